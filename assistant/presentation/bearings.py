"""Front, back, left and right, as one army has them.

They are fixed by how it stood when the battle began, so they never change during a game.
"""

from itertools import pairwise
from typing import Any, NamedTuple

from assistant.geometry import Point, centre
from assistant.situation import Situation

WAYS = {"left": (0, 1), "right": (0, -1), "front": (1, 0), "back": (-1, 0)}


class Step(NamedTuple):
    """From one place to another, in millimetres."""

    forward: float
    left: float

    def along(self, way: str) -> float:
        return self.forward * WAYS[way][0] + self.left * WAYS[way][1]

    def across(self, way: str) -> float:
        return abs(self.forward * WAYS[way][1] + self.left * WAYS[way][0])


class Facing(NamedTuple):
    x: float
    y: float

    def step(self, start: Point, end: Point) -> Step:
        x, y = end.x - start.x, end.y - start.y
        return Step(x * self.x + y * self.y, x * self.y - y * self.x)


def facing(situation: Situation[Any], side: int) -> Facing:
    """Along whichever edge of the table leads most nearly to the other armies."""
    line_up, (a, b, c, *_) = situation.line_up, situation.state.area
    spots = [(f.side, line_up[n].at if n in line_up else f.at) for n, f in situation.state.figures.items()]
    ours, theirs = (
        centre([at for its, at in spots if (its == side) == own] or [centre((a, c))]) for own in (True, False)
    )
    edges = (Point(0, 0).towards(Point(q.x - p.x, q.y - p.y), 1) for p, q in pairwise((a, b, c, b, a)))
    return Facing(*max(edges, key=lambda way: way.x * (theirs.x - ours.x) + way.y * (theirs.y - ours.y)))
