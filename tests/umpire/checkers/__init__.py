"""The umpire: the three games written out again, from the authors' texts and docs/games.md.

It imports nothing from `assistant`, so that a mistake in the rules cannot hide in both. It reads a record of
plain data, keeps its own book, and raises `Disagreement` at the first thing that it would rule otherwise.

A record has the `game`, each side's team in `teams`, the house rules in `options`, the table's `size`, its
`terrain`, the `figures` and the `steps`. Lengths are in millimetres. Each step has:

do       An action's name, beside its fields; or `undo`, `redo`, or `look` for the toys as the camera saw them
seen     It was done with toys, so it was no press, and undo passes over it
refused  The game refused it, or warned of it and the toy was put back
events   What the game said had happened, each with its `figures`, its `rolls` and any `inches`
thrown   The real dice that the players threw for it
after    Where the game then had each figure, and whether it was down

A corrected die is an undo with no `after`, and then the same action with its new dice.
"""

import pickle
from collections import Counter

from tests.umpire.checkers.book import Disagreement
from tests.umpire.checkers.ed import Ed
from tests.umpire.checkers.monkey import Monkey
from tests.umpire.checkers.yazan import Yazan

BOOKS = {"ed": Ed, "monkey": Monkey, "yazan": Yazan}


def check(record):
    """Returns how many checks of each kind were made."""
    book, checks = BOOKS[record["game"]](record), Counter()
    past, future = [], []
    for number, step in enumerate(record["steps"]):
        trial = pickle.loads(pickle.dumps(book))
        try:
            if step["do"] == "undo":
                future.append(book)
                book = past.pop()
            elif step["do"] == "redo":
                past.append(book)
                book = future.pop()
            elif trial.judge(step, checks):
                if not step.get("seen"):
                    past.append(book)
                    future.clear()
                book = trial
            if step["do"] in ("undo", "redo"):
                checks[step["do"] if step["after"] else "corrected die"] += 1
            if step["after"]:
                book.compare(step, checks)
        except Disagreement as disagreement:
            disagreement.step = number
            raise
    return checks
