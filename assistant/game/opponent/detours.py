"""The way round an obstacle, for a figure that would otherwise stand behind it for ever."""

import math
from itertools import pairwise
from typing import Any

import numpy as np
import shapely
from shapely import LineString, Polygon

from assistant.geometry import INCH, Point, widened
from assistant.pathfinding import shortest_route
from assistant.rules.core.floor import CLEARANCE
from assistant.rules.core.neighbours import Bases
from assistant.rules.core.outlines import Array
from assistant.rules.core.state import State
from assistant.rules.core.terrain import index_of

# Routes are slow to find, so only this many are found for one choice.
MOST_DETOURS = 12


class Detours:
    def __init__(self, state: State[Any], enemies: Bases, wanted: bool) -> None:
        """Unless they are `wanted`, there are none."""
        solid = [wanted and piece.kind == "obstacle" for piece in state.terrain]
        self._obstacles = list(index_of(state.terrain).shapes[np.array(solid, bool)])
        self._edges = [LineString(edge) for edge in pairwise((*state.area, state.area[0]))]
        self._enemies, self._left = enemies, MOST_DETOURS

    def step(self, movers: Bases, inches: float, hops: bool = True) -> Array | None:
        """A move for them all, along the way to the nearest enemy. None if they can head straight there.

        With `hops`, an obstacle that is narrower than a move is not in the way.
        """
        if not (self._obstacles and self._enemies.figures and self._left):
            return None
        start = Point(*movers.spots.mean(0))
        end = self._enemies.figures[int(self._enemies.inches_from(start, 0).argmin())].at
        radius = max(math.dist(start, f.at) + f.radius for f in movers.figures) + CLEARANCE
        line = LineString([start, end])
        across = max(line.intersection(shapely.make_valid(shape)).length for shape in self._obstacles)
        if across <= max(0, inches * INCH / 2 - radius) * hops:
            return None
        self._left -= 1
        ends, things = shapely.multipoints([start, end]), dict[int, Polygon]()
        for number, thing in enumerate([*self._obstacles, *self._edges]):
            things[number] = widened(thing, max(0.1, min(radius, thing.distance(ends) - 0.5)), quad_segs=2)
        if not (route := shortest_route(start, end, lambda _: things)):
            return None
        return np.subtract(LineString(route).interpolate(inches * INCH).coords[0], start)
