"""Which terrain lies under a place, and how high that is."""

from collections import deque
from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray

from assistant.geometry import Point
from assistant.rules.core.outlines import Edges
from assistant.rules.core.state import MAX_FIGURES, Terrain

SAME_HEIGHT_MM = 5
# Beside a measured hill, one that is only drawn counts as this much above whatever it is drawn on.
DRAWN_MM = 25


class Pieces(NamedTuple):
    """By their places in the table's list of terrain."""

    hills: frozenset[int]
    forts: frozenset[int]
    obstacles: frozenset[int]


class TerrainIndex:
    """It remembers each place, since most figures stay where they are."""

    def __init__(self, terrain: tuple[Terrain, ...]) -> None:
        self.terrain = terrain
        self.shapes = np.array([shapely.Polygon(piece.outline) for piece in terrain], object)
        self._tree = shapely.STRtree(self.shapes)
        self.pieces_at = lru_cache(maxsize=4 * MAX_FIGURES)(self._pieces_at)
        self.at = lru_cache(maxsize=4 * MAX_FIGURES)(self._look_under)
        self._steps: list[float] = []  # the least height of each level
        for height in sorted(piece.top for piece in terrain if piece.top):
            self._steps += [height] * (not self._steps or height > self._steps[-1] + SAME_HEIGHT_MM)

    @cached_property
    def edges(self) -> Edges:
        return Edges([piece.outline for piece in self.terrain])

    def near(self, shape: shapely.Geometry) -> list[int]:
        """In order, the pieces whose bounding boxes meet that of a shape."""
        return sorted(self._tree.query(shape).tolist())

    def covering(self, spots: NDArray[np.float64]) -> NDArray[np.bool_]:
        """A row for each spot, and a column for each piece. A piece covers its own edge."""
        found = np.zeros((len(spots), len(self.terrain)), bool)
        spot, piece = self._tree.query(shapely.points(spots))
        found[spot, piece] = shapely.intersects_xy(self.shapes[piece], *spots[spot].T)
        return found

    def _pieces_at(self, spot: Point) -> list[int]:
        point = shapely.Point(spot)
        return [piece for piece in self.near(point) if self.shapes[piece].contains(point)]

    def _look_under(self, spot: Point) -> Pieces:
        found, kinds = self.pieces_at(spot), ("hill", "fort", "obstacle")
        return Pieces(*(frozenset(n for n in found if self.terrain[n].kind == kind) for kind in kinds))

    def height_at(self, spot: Point) -> float:
        hills, forts, _ = self.at(spot)
        return max((self.terrain[piece].top for piece in hills | forts), default=0)

    def rank(self, height: float) -> int:
        """Among the table's measured heights: 0 for the table itself, and 1 for the lowest."""
        return sum(step <= height for step in self._steps)

    def level(self, pieces: Iterable[int]) -> int:
        """On top of all these. A hill that has no height is one level above whatever it is drawn on."""
        own = [self.terrain[piece] for piece in pieces]
        highest = max((piece.top for piece in own), default=0)
        return self.rank(highest) + sum(piece.kind == "hill" and not piece.top for piece in own)

    def height(self, pieces: Iterable[int]) -> float:
        """The same in millimetres, which no other piece on the table can change."""
        own = [self.terrain[piece] for piece in pieces]
        drawn = sum(piece.kind == "hill" and not piece.top for piece in own)
        return max((piece.top for piece in own), default=0) + DRAWN_MM * drawn


_recent: deque[TerrainIndex] = deque(maxlen=4)


def index_of(terrain: tuple[Terrain, ...]) -> TerrainIndex:
    """They are found by comparing, which is instant for the same pieces. A hash would read every corner."""
    for index in tuple(_recent):
        if index.terrain == terrain:
            return index
    _recent.appendleft(index := TerrainIndex(terrain))
    return index


def under(terrain: tuple[Terrain, ...], spots: Sequence[Point]) -> list[Pieces]:
    return list(map(index_of(terrain).at, spots))
