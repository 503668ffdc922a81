"""Random games, played and then read by the umpire."""

from collections import Counter
from contextlib import closing
from random import Random

from assistant.game.session import Session
from assistant.game.storage.saves import Saves
from tests.umpire.checkers import Disagreement, check

# Each game must have had these many times over, or its players have become too dull to show anything.
EVERY_GAME = (
    *("range", "distance", "dice pool", "casualty", "move allowance", "rolled together", "called off"),
    *("real dice", "unused dice", "correction", "corrected die", "undo", "redo", "computer's move"),
    *("toy's place", "toy's pose", "refused: range", "refused: move allowance", "refused: turn order"),
)
SEVERAL = 10


def new_session(folder, seed=0):
    return closing(Session(Saves(folder / "games"), folder / "house-rules.toml", Random(seed)))


def played(players, seed, folder):
    with new_session(folder / f"{players.game}-{seed}", seed) as session:
        return players(session, seed).play()


def agree(players, games, folder):
    """Returns how many checks of each kind were made."""
    checks, disagreements = Counter(), []
    for seed in range(games):
        try:
            checks += check(played(players, seed, folder))
        except Disagreement as disagreement:
            disagreements.append(f"seed {seed}, step {disagreement.step}: {disagreement}")
    assert not disagreements, "\n".join(disagreements)
    return checks


def seldom(checks, *kinds):
    return {kind: checks[kind] for kind in (*EVERY_GAME, *kinds) if checks[kind] < SEVERAL}
