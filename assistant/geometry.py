"""Points, lengths and footprints on the table's plane, in millimetres."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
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


@dataclass(frozen=True)
class Footprint:
    """What a figure covers: a disc round its base, drawn out to its head when it lies down."""

    at: Point
    radius: float
    head: Point | None = None

    @property
    def spine(self) -> Spot | LineString:
        return LineString([self.at, self.head]) if self.head and self.head != self.at else Spot(self.at)

    def shape(self) -> Polygon:
        return widened(self.spine, self.radius, quad_segs=6)

    def ring(self, mm: float) -> list[Point]:
        """The places that are so far from its edge."""
        edge = widened(self.spine, self.radius + mm, quad_segs=12).exterior
        return [Point(x, y) for x, y in edge.coords[:-1]]


def span(a: Footprint, b: Footprint) -> tuple[Point, Point]:
    """The ends of the shortest line from edge to edge, whose length is their `gap`."""
    near, far = (Point(spot.x, spot.y) for spot in nearest_points(a.spine, b.spine))
    start = near.towards(far, min(a.radius, math.dist(near, far)))
    return start, start.towards(far, gap(a, b))


def gap(a: Footprint, b: Footprint) -> float:
    """From nearest edge to nearest edge; zero when they touch or overlap."""
    between = a.spine.distance(b.spine) if a.head or b.head else math.dist(a.at, b.at)
    return max(0.0, between - a.radius - b.radius)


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
