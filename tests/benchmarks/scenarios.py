"""python -m tests.benchmarks.scenarios: whether each of our scenarios is fair, and rewards good play."""

from argparse import ArgumentParser
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from itertools import islice, product

from assistant.game.designs.library import game_at
from assistant.game.opponent.simulation import set_up, winners
from assistant.game.scenarios.library import OURS, scenario_at

GAMES = ("ed", "monkey", "yazan", "giants", "squads", "warbands")
PAIRS = (("hard", "hard"), ("hard", "random"), ("random", "hard"))
EVEN, STRONG = (0.35, 0.65), 0.8


def row(name, scenario, games, against_random, seed):
    game = game_at(name)
    table = set_up(game.rules, scenario_at(scenario, game))
    even, first, second = (
        Counter(islice(winners(game.rules, table, levels, seed), number))
        for levels, number in zip(PAIRS, (games, against_random, against_random), strict=True)
    )
    shares, strength = [even[side,] / games for side in (0, 1)], [first[0,], second[1,]]
    strength, stalls = [won / against_random for won in strength], even[None] + first[None] + second[None]
    met = all(EVEN[0] <= share <= EVEN[1] for share in shares) and min(strength) >= STRONG and not stalls
    cells = (" : ".join(f"{100 * share:g}" for share in pair) for pair in (shares, strength))
    return f"| {name} | {scenario} | {' | '.join(cells)} | {stalls} |{' MISSED' * (not met)}"


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--game", nargs="+", default=GAMES)
    parser.add_argument("--scenario", nargs="+", default=[*OURS])
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--against-random", type=int, help="games from each side, if not as many as --games")
    parser.add_argument("--seed", type=int, default=0)
    asked = parser.parse_args()
    print("| Game | Scenario | Hard : Hard, % | Hard against random from each side, % | Stalls |")
    print("|---|---|---|---|---|")
    numbers = asked.games, asked.against_random or asked.games, asked.seed
    with ProcessPoolExecutor() as pool:
        for job in [pool.submit(row, *pair, *numbers) for pair in product(asked.game, asked.scenario)]:
            print(job.result(), flush=True)
