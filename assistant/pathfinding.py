"""The shortest way across the table round things that are in it."""

import heapq
import math
from collections.abc import Sequence
from itertools import pairwise

import shapely
from shapely import LineString, Polygon

from assistant.geometry import Point


def route_length(route: Sequence[Point]) -> float:
    return sum(math.dist(a, b) for a, b in pairwise(route))


def shortest_route(start: Point, end: Point, obstacles: Sequence[Polygon]) -> list[Point]:
    """Obstacles that hold either end are ignored. With no way round at all, the straight line is given."""
    ends = shapely.points([start, end])
    # Slightly smaller, so that a route may run along an obstacle's edge.
    solid = {
        index: shape.buffer(-0.05)
        for index, shape in enumerate(obstacles)
        if not shape.intersects(ends).any()
    }
    route: list[Point] | None = [start, end]
    met: list[int] = []
    # Most obstacles are nowhere near, so each is considered only once some route has run into it.
    while route and (struck := [i for i in solid if i not in met and solid[i].intersects(LineString(route))]):
        met += struck
        corners = [Point(x, y) for index in met for x, y in obstacles[index].exterior.coords[:-1]]
        route = _search(start, end, corners, shapely.union_all([solid[index] for index in met]))
    return route or [start, end]


def _search(start: Point, end: Point, corners: list[Point], blocked: shapely.Geometry) -> list[Point] | None:
    """A* from corner to corner."""
    shapely.prepare(blocked)
    left = {end, *corners}
    frontier = [(0.0, 0.0, [start])]
    while frontier:
        _, gone, route = heapq.heappop(frontier)
        here = route[-1]
        if here == end:
            return route
        if here not in left and len(route) > 1:
            continue
        left.discard(here)
        onward = sorted(left)
        hits = shapely.intersects(blocked, shapely.linestrings([[here, there] for there in onward]))
        for there in (there for there, hit in zip(onward, hits, strict=True) if not hit):
            further = gone + math.dist(here, there)
            heapq.heappush(frontier, (further + math.dist(there, end), further, [*route, there]))
    return None
