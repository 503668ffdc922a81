"""python -m tests.benchmarks.child: what a child gets who plays Monkey's by the big button alone.

The automatic count is on, so it rolls for each round and ends a turn that has no actions left. Toys are
taken to be carried where they are sent. A fight is any press that rolls dice for a toy.
"""

from argparse import ArgumentParser
from collections import Counter
from statistics import median

from tests.child import ARMIES, TABLES, arriving, fighting, played

AIM = 2 / 3


def report(name, games):
    counts = sum((counts for counts, _ in games), Counter())
    firsts, each = [first for _, first in games if first], len(games)
    return (
        f"{name}: {arriving(counts):.0%} of {counts['charge'] + counts['short']} charges arrive"
        f"{', MISSED' * (arriving(counts) < AIM)}; {fighting(counts):.0%} of {counts.total() / each:.0f}"
        f" presses a game are fights; the first is press {median(firsts):g}, at worst {max(firsts)};"
        f" {counts['revive'] / each:.1f} revivals and {counts['fire'] / each:.1f} catapult shots a game"
    )


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=50, help="for each table and army")
    seeds, every = range(parser.parse_args().games), []
    for table in TABLES:
        for army in ARMIES:
            every += (games := [played(table, army, seed) for seed in seeds])
            print(report(f"{table}, {army}", games), flush=True)
    print(report("all", every))
