"""Lines of sight across the table."""

from collections.abc import Container
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from shapely import LineString, MultiPoint, get_coordinates

from assistant.geometry import Point
from assistant.rules.core.outlines import Array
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
    index, line = index_of(terrain), LineString([start, end])
    if not (pieces := [n for n in index.near(line) if terrain[n].kind in kinds]):
        return None
    ends, met = MultiPoint([start, end]), []
    eyes = [index.height_at(spot) + EYE_MM for spot in (start, end)]
    for piece, shape in ((terrain[n], index.shapes[n]) for n in pieces):
        if shape.intersects(line) and not shape.intersects(ends):
            across = np.linalg.norm(get_coordinates(line.intersection(shape)) - start, axis=1)
            if not piece.height or np.interp(across, (0, line.length), eyes).min() < piece.height:
                met.append((float(across.min()), piece.kind))
    return Block(min(met)[1], start.towards(end, min(met)[0])) if met else None


def hidden(
    terrain: tuple[Terrain, ...], kinds: Container[str], starts: Array, ends: Array
) -> NDArray[np.bool_]:
    """As `block`, with a row for each start and a column for each end. It may see past a grazed corner."""
    found, wanted = np.zeros((len(starts), len(ends)), bool), np.array([p.kind in kinds for p in terrain])
    if not (wanted.any() and found.size):
        return found
    index, (rows, columns) = index_of(terrain), np.indices(found.shape).reshape(2, -1)
    line, piece, share, _ = index.edges.crossings(starts[rows], ends[columns], wanted)
    row, column = rows[line], columns[line]
    here, there = np.split(index.covering(np.concatenate([starts, ends])), [len(starts)])
    tops, heights = np.array([(each.top, each.height or np.inf) for each in terrain]).T
    eye = EYE_MM + (here * tops).max(1)[row] * (1 - share) + (there * tops).max(1)[column] * share
    blocks = (eye < heights[piece] - 1e-6) & ~here[row, piece] & ~there[column, piece]
    found[row[blocks], column[blocks]] = True
    return found
