"""Points, lengths and footprints on the table's plane, in millimetres."""

import cmath
import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple, cast

from shapely import LineString, Polygon
from shapely import Point as Spot
from shapely.geometry.base import BaseGeometry
from shapely.ops import nearest_points

INCH = 25.4
MOST_HEIGHT_MM = 500  # of terrain
# A place that may be this far out gives no length at all.
UNMEASURED_MM = 50


class Point(NamedTuple):
    x: float
    y: float

    def towards(self, other: "Point", length: float) -> "Point":
        share = length / (math.dist(self, other) or 1)
        return Point(self.x + (other.x - self.x) * share, self.y + (other.y - self.y) * share)


Area = tuple[Point, Point, Point, Point]
Outline = tuple[Point, ...]
Row = tuple[float, float, float]
Homography = tuple[Row, Row, Row]


def widened(shape: BaseGeometry, mm: float, quad_segs: int = 16) -> Polygon:
    """A shape of one piece, grown all round. Growing cannot split it, which shapely's types do not know."""
    return cast(Polygon, shape.buffer(mm, quad_segs=quad_segs))


@dataclass(frozen=True)
class Oblong:
    """A base that is not round."""

    width: float
    depth: float
    oval: bool
    heading: float = 0  # in radians from the x axis; its depth lies that way

    @property
    def extent(self) -> float:
        """From its middle to the farthest point of its edge."""
        return (max(self.width, self.depth) if self.oval else math.hypot(self.width, self.depth)) / 2


@lru_cache(maxsize=2048)
def _laid(oblong: Oblong, at: Point) -> Polygon:
    unit = circle(Point(0, 0), 1, 32) if oblong.oval else [(1, 1), (-1, 1), (-1, -1), (1, -1)]
    turn = cmath.rect(1, oblong.heading)
    corners = (complex(*at) + turn * complex(x * oblong.depth, y * oblong.width) / 2 for x, y in unit)
    return Polygon([(corner.real, corner.imag) for corner in corners])


@dataclass(frozen=True)
class Footprint:
    """What a figure covers: its base, or a disc that is drawn out to its head when it lies down."""

    at: Point
    radius: float
    head: Point | None = None
    oblong: Oblong | None = None  # in place of the disc

    @property
    def spine(self) -> BaseGeometry:
        """It covers all that is within its `margin` of this."""
        if self.oblong:
            return _laid(self.oblong, self.at)
        return LineString([self.at, self.head]) if self.head and self.head != self.at else Spot(self.at)

    @property
    def margin(self) -> float:
        return 0 if self.oblong else self.radius

    def shape(self) -> Polygon:
        return widened(self.spine, self.margin, quad_segs=6)

    def ring(self, mm: float) -> list[Point]:
        """The places that are so far from its edge."""
        edge = widened(self.spine, self.margin + mm, quad_segs=12).exterior
        return [Point(x, y) for x, y in edge.coords[:-1]]


def span(a: Footprint, b: Footprint) -> tuple[Point, Point]:
    """The ends of the shortest line from edge to edge, whose length is their `gap`."""
    near, far = (Point(spot.x, spot.y) for spot in nearest_points(a.spine, b.spine))
    start = near.towards(far, min(a.margin, math.dist(near, far)))
    return start, start.towards(far, gap(a, b))


def gap(a: Footprint, b: Footprint) -> float:
    """From nearest edge to nearest edge; zero when they touch or overlap."""
    discs = not (a.head or b.head or a.oblong or b.oblong)
    between = math.dist(a.at, b.at) if discs else a.spine.distance(b.spine)
    return max(0.0, between - a.margin - b.margin)


def inches(mm: float) -> float:
    """Rounded half up to a tenth, so that the number shown is the number judged."""
    return math.floor(mm / INCH * 10 + 0.5 + 1e-9) / 10


def crossing(start: Point, end: Point, body: Footprint) -> Point | None:
    """Where a straight move is on top of a body. Ending on it counts; only stepping off does not."""
    shape = body.shape()
    if shape.covers(Spot(start)):
        return None
    if shape.covers(Spot(end)):
        return end
    over = LineString([start, end]).intersection(shape)
    return None if over.is_empty else Point(over.centroid.x, over.centroid.y)


def as_outline(points: Iterable[Sequence[float]]) -> Outline:
    return tuple(Point(round(float(x), 1), round(float(y), 1)) for x, y in points)


def coincide(a: BaseGeometry, b: BaseGeometry) -> bool:
    """Whether two shapes are outlines of the same thing: their intersection is most of their union."""
    return bool((a & b).area > (a | b).area / 2)


def centre(points: Sequence[Point]) -> Point:
    return Point(sum(p.x for p in points) / len(points), sum(p.y for p in points) / len(points))


def circle(at: Point, radius: float, corners: int = 48) -> list[Point]:
    angles = (2 * math.pi * step / corners for step in range(corners))
    return [Point(at.x + radius * math.cos(a), at.y + radius * math.sin(a)) for a in angles]
