"""Two volleys at one unit, rolled together. The first takes off the only figure that the second could reach.

`python -m tests.umpire.volleys` prints the record. That of commit 61a540e is in `tests/umpire/samples`.
"""

import json
from pathlib import Path
from tempfile import TemporaryDirectory

from assistant.geometry import Point
from assistant.rules.core.actions import Resolve
from assistant.rules.core.phases import Begin
from assistant.rules.core.state import Attack, Side
from tests.umpire.games import new_session
from tests.umpire.recorder import Recorder

RED = [Point(400, y) for y in (130, 160, 190, 260, 290, 320)]
BLUE = [Point(x, 220) for x in (560, 590, 620, 650)]


def sixes(pool):
    return (6,) * pool.requests[0].roll.number, None, False


def two_volleys(folder):
    sides = Side("Red", 0, real_dice=True), Side("Blue", 1)
    armies = [(side, at, 11, frozenset({"infantry"})) for side, army in enumerate((RED, BLUE)) for at in army]
    with new_session(folder) as session:
        table = Recorder(session, "yazan", sides, {}, (1200, 750), [], armies, sixes)
        table.do(Begin(0))
        table.do(Resolve((Attack("fire", 1, 7), Attack("fire", 4, 7))))
    return table.record


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        print(json.dumps(two_volleys(Path(folder))))
