"""The shortest way across the table round things that are in it: A* on a visibility graph."""

import heapq
import math
from collections.abc import Callable, Mapping, Sequence
from itertools import pairwise

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely import LineString, Polygon
from shapely.geometry.base import BaseGeometry as Geometry

from assistant.geometry import Point

# Obstacles are this much smaller than their corners say, so that a route may run along an edge.
GRAZE_MM = 0.05

Points = NDArray[np.float64]


def route_length(route: Sequence[Point]) -> float:
    return sum(math.dist(a, b) for a, b in pairwise(route))


def shortest_route(
    start: Point, end: Point, obstacles_near: Callable[[Geometry], Mapping[int, Polygon]]
) -> list[Point] | None:
    """Obstacles that hold either end are ignored. None if there is no way round.

    Most obstacles are nowhere near, so each is considered only once some route has run into it, or into
    one that it touches. `obstacles_near` gives, by number, at least all those that touch a shape.
    """
    ends = shapely.multipoints([start, end])
    route: list[Point] | None = [start, end]
    met: set[int] = set()
    corners: list[Points] = []
    solids: list[Geometry] = []
    while route:
        known = len(met)
        probe: Geometry = LineString(route)
        while struck := _struck(
            probe, ends, {n: o for n, o in obstacles_near(probe).items() if n not in met}
        ):
            met |= struck.keys()
            corners += [_convex_corners(shape) for shape, _ in struck.values()]
            solids.append(probe := shapely.union_all([solid for _, solid in struck.values()]))
        if len(met) == known:
            return route
        route = _search(start, end, np.concatenate(corners), shapely.union_all(solids))
    return None


def _struck(
    probe: Geometry, ends: Geometry, shapes: Mapping[int, Polygon]
) -> dict[int, tuple[Polygon, Geometry]]:
    """Each with its solid part."""
    shapely.prepare(probe)
    near = (
        (n, shape) for n, shape in shapes.items() if probe.intersects(shape) and not shape.intersects(ends)
    )
    return {n: (shape, solid) for n, shape in near if probe.intersects(solid := shape.buffer(-GRAZE_MM))}


def _convex_corners(shape: Polygon) -> Points:
    """Each corner, and the steps from it to the two beside it. A route bends at no other."""
    ring = shapely.get_coordinates(shape.exterior)[:-1]
    back, on = np.roll(ring, 1, axis=0) - ring, np.roll(ring, -1, axis=0) - ring
    convex = _cross(on, back) * (1 if shape.exterior.is_ccw else -1) >= 0
    corners: Points = np.stack([ring, back, on], axis=1)[convex]
    return corners


def _cross(a: Points, b: Points) -> Points:
    return a[..., 0] * b[..., 1] - a[..., 1] * b[..., 0]


def _glancing(ways: Points, corners: Points) -> NDArray[np.bool_]:
    """Whether a line through a corner leaves its obstacle on one side, or nearly so."""
    slack = 4 * GRAZE_MM * np.hypot(ways[..., 0], ways[..., 1])
    back, on = _cross(ways, corners[..., 1, :]), _cross(ways, corners[..., 2, :])
    glancing: NDArray[np.bool_] = (np.minimum(back, on) >= -slack) | (np.maximum(back, on) <= slack)
    return glancing


def _search(start: Point, end: Point, corners: Points, blocked: Geometry) -> list[Point] | None:
    # Only the open ground that the route starts in is of any use, and the end may be walled off from it.
    around = shapely.envelope(
        shapely.union_all([shapely.envelope(blocked), shapely.multipoints([start, end])])
    )
    grounds = shapely.get_parts(around.buffer(10).difference(blocked))
    ground = next(part for part in grounds if shapely.intersects_xy(part, *start))
    if not shapely.intersects_xy(ground, *end):
        return None
    shapely.prepare([blocked, ground])
    corners = corners[shapely.contains_xy(ground, corners[:, 0])]
    nodes = np.concatenate([corners, [[at, (0, 0), (0, 0)] for at in (end, start)]])
    spots, last = [Point(x, y) for x, y in nodes[:, 0].tolist()], len(corners)
    left = np.ones(len(nodes), bool)
    frontier = [(0.0, 0.0, [start], last + 1)]
    while frontier:
        _, gone, route, node = heapq.heappop(frontier)
        if node == last:
            return route
        if not left[node]:
            continue
        left[node], here, ways = False, route[-1], nodes[:, 0] - nodes[node, 0]
        onward = np.flatnonzero(left & _glancing(ways, nodes) & _glancing(ways, nodes[node]))
        lines = shapely.linestrings(np.stack(np.broadcast_arrays(nodes[node, 0], nodes[onward, 0]), axis=1))
        for there in onward[~shapely.intersects(blocked, lines)].tolist():
            further = gone + math.dist(here, spots[there])
            heapq.heappush(
                frontier, (further + math.dist(spots[there], end), further, [*route, spots[there]], there)
            )
    return None
