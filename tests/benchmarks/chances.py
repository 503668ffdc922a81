"""How well the story's estimate of who will win foretells simulated games, and the weights that fit best.

python -m tests.benchmarks.chances [GAMES] [SEED]
"""

import sys
import tempfile
from itertools import product
from pathlib import Path
from random import Random

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit

from assistant.game.designs.library import Library
from assistant.game.opponent import tactics_for
from assistant.game.opponent.simulation import play_out, set_up
from assistant.game.scenarios.library import Scenarios
from assistant.game.story.chances import WEIGHTS, Features, features
from assistant.presentation import game_named


def turns_of(game, state, seed):
    """The first team's lead in each feature after each turn, and whether it won. A draw gives none."""
    players, states = [tactics_for(game.rules, "hard", Random(f"{seed}/{side}")) for side in range(2)], {}
    turn = players[0].turn

    def noting(state):
        states.setdefault(turn(state), state)
        return turn(state)

    players[0].turn = noting
    ending = play_out(game.rules, state, players, seed % 2, Random(seed), lambda: False).ending
    if not (ending and ending.winners):
        return []
    _, *later = (state for state in states.values() if state.in_play)
    return [(np.subtract(*features(game, each).values()), 0 in ending.winners) for each in later]


def loss(weights, leads, won):
    """The log loss, with a little against large weights."""
    return np.logaddexp(0, leads @ weights * (1 - 2 * won)).sum() + weights @ weights / 4


def main(games=10, seed=0):
    folder, found = Path(tempfile.gettempdir()) / "no-such-folder", {}
    shelf, library = Scenarios(folder), Library(folder)
    played = [*map(game_named, ("ed", "monkey", "yazan")), *map(library.game, library.paths())]
    for key, game in product(shelf.paths(), played):
        state = set_up(game.rules, shelf.choice(key, game))
        for number in range(games):
            found.setdefault(key, []).extend(turns_of(game, state, 1000 * seed + number))
    found["all"] = [turn for turns in found.values() for turn in turns]
    for key, turns in found.items():
        leads, won = map(np.array, zip(*turns, strict=True))
        chance = expit(leads @ WEIGHTS)
        sure = abs(chance - 0.5) > 0.3
        print(
            f"{key}: {len(won)} turns, Brier score {np.mean((chance - won) ** 2):.3f} (a coin's is 0.25); "
            f"favourites of over 80% were given {np.maximum(chance, 1 - chance)[sure].mean():.0%} "
            f"and won {np.mean((chance > 0.5)[sure] == won[sure]):.0%}"
        )
    best = minimize(lambda weights: loss(weights, leads, won), WEIGHTS).x
    print("best fit:", Features(*best.round(1).tolist()))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
