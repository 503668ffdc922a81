"""The umpire's ruler. Places are in millimetres, and lengths in inches."""

import heapq
import math
from itertools import combinations

import shapely

INCH = 25.4


def inches(mm):
    """To the nearest tenth, with halves going up."""
    return math.floor(mm / INCH * 10 + 0.5 + 1e-9) / 10 if mm < math.inf else mm


def towards(start, end, mm):
    share = mm / (math.dist(start, end) or 1)
    return [a + (b - a) * share for a, b in zip(start, end, strict=True)]


def spine(figure):
    """A base is a disc round its middle, and a body is as wide from there to its head."""
    return shapely.LineString([figure.at, figure.head]) if figure.head else shapely.Point(figure.at)


def gap_mm(a, b):
    middles = spine(a).distance(spine(b)) if a.head or b.head else math.dist(a.at, b.at)
    return max(0, middles - a.radius - b.radius)


def gap(a, b):
    return inches(gap_mm(a, b))


def inside(at, outline):
    return bool(shapely.contains_xy(shapely.Polygon(outline), *at))


def way_round(start, end, shapes):
    """The shortest way, in millimetres, that enters none of these. It is infinite if there is none."""
    in_the_way, path = [], [tuple(start), tuple(end)]
    while path:
        line = shapely.LineString(path)
        met = [s for s in shapes if s not in in_the_way and line.intersects(s)]
        if not met:
            return line.length
        in_the_way += met
        path = _shortest(tuple(start), tuple(end), shapely.union_all(in_the_way))
    return math.inf


def _shortest(start, end, blocked):
    """Dijkstra's search, over every pair of corners that can see each other."""
    corners = list({start, end, *map(tuple, shapely.get_coordinates(blocked).tolist())})
    pairs, core = list(combinations(corners, 2)), blocked.buffer(-0.01, join_style="mitre")
    shapely.prepare(core)
    neighbours = {corner: [] for corner in corners}
    for (a, b), hidden in zip(pairs, shapely.intersects(core, shapely.linestrings(pairs)), strict=True):
        if not hidden:
            neighbours[a].append(b)
            neighbours[b].append(a)
    queue, reached = [(0, [start])], set()
    while queue:
        length, path = heapq.heappop(queue)
        if (here := path[-1]) == end:
            return path
        if here not in reached:
            reached.add(here)
            for there in set(neighbours[here]) - reached:
                heapq.heappush(queue, (length + math.dist(here, there), [*path, there]))
    return None
