"""python -m tests.benchmarks.odds: exact odds of large Yazan fights, beside icepool's for the same."""

import icepool

from assistant.presentation import PRESENTERS
from assistant.queries.odds import Question, outcomes
from assistant.rules.core import odds
from assistant.rules.core.options import defaults
from tests.benchmarks.timing import seconds


def ours(action, size):
    odds.ways_of.cache_clear()
    game = PRESENTERS["yazan"]
    outcomes(
        game, Question(action, None, f"{size}:cavalry", f"{size}:infantry"), defaults(game.rules.options)
    )


def theirs(size):
    struck, lost = (size @ (icepool.d6 >= needs) for needs in (4, 6))
    icepool.map(lambda *losses: losses, lost, struck).probabilities()


if __name__ == "__main__":
    for size in (50, 200):
        melee, charge, peer = (
            seconds(work)
            for work in (
                lambda n=size: ours("melee", n),
                lambda n=size: ours("charge", n),
                lambda n=size: theirs(n),
            )
        )
        print(f"{size} a side: melee {melee:.3f} s ({melee / peer:.2f} of icepool's), charge {charge:.3f} s")
