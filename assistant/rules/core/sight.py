"""Lines of sight across the table."""

from collections.abc import Container
from typing import NamedTuple

import numpy as np
from shapely import LineString, MultiPoint, get_coordinates

from assistant.geometry import Point
from assistant.rules.core.state import Terrain
from assistant.rules.core.terrain import index_of

EYE_MM = 30  # above the ground, for every figure


class Block(NamedTuple):
    kind: str  # of terrain
    at: Point  # where the line meets it


def block(terrain: tuple[Terrain, ...], kinds: Container[str], start: Point, end: Point) -> Block | None:
    """The first piece of these kinds that is in the way. Anyone can see into a piece, and out of it.

    One that has a height is seen over, if the line from eye to eye stays above it.
    """
    index = index_of(terrain)
    if not (
        pieces := [(p, shape) for p, shape in zip(terrain, index.shapes, strict=True) if p.kind in kinds]
    ):
        return None
    line, ends, met = LineString([start, end]), MultiPoint([start, end]), []
    eyes = [index.height_at(spot) + EYE_MM for spot in (start, end)]
    for piece, shape in pieces:
        if shape.intersects(line) and not shape.intersects(ends):
            across = np.linalg.norm(get_coordinates(line.intersection(shape)) - start, axis=1)
            if not piece.height or np.interp(across, (0, line.length), eyes).min() < piece.height:
                met.append((float(across.min()), piece.kind))
    return Block(min(met)[1], start.towards(end, min(met)[0])) if met else None
