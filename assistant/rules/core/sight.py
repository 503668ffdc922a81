"""Lines of sight across the table."""

from collections.abc import Container
from typing import NamedTuple

from shapely import LineString, MultiPoint
from shapely import Point as Spot
from shapely.ops import nearest_points

from assistant.geometry import Point
from assistant.rules.core.state import Terrain
from assistant.rules.core.terrain import lie_of


class Block(NamedTuple):
    kind: str  # of terrain
    at: Point  # where the line meets it


def block(terrain: tuple[Terrain, ...], kinds: Container[str], start: Point, end: Point) -> Block | None:
    """The first piece of these kinds that is in the way. Anyone can see into a piece, and out of it."""
    pieces = [
        (p.kind, shape) for p, shape in zip(terrain, lie_of(terrain).shapes, strict=True) if p.kind in kinds
    ]
    if not pieces:
        return None
    line, ends = LineString([start, end]), MultiPoint([start, end])
    met = [
        (nearest_points(line.intersection(shape), Spot(start))[0], kind)
        for kind, shape in pieces
        if shape.intersects(line) and not shape.intersects(ends)
    ]
    blocks = (
        Block(kind, Point(spot.x, spot.y)) for spot, kind in sorted(met, key=lambda m: line.project(m[0]))
    )
    return next(blocks, None)
