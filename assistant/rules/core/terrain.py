"""Which terrain lies under a place, and how high that is."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

import shapely

from assistant.geometry import Point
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
        self._terrain = terrain
        self.shapes = [shapely.Polygon(piece.outline) for piece in terrain]
        self.at = lru_cache(maxsize=4 * MAX_FIGURES)(self._look_under)
        self._steps: list[float] = []  # the least height of each level
        for height in sorted(piece.top for piece in terrain if piece.top):
            self._steps += [height] * (not self._steps or height > self._steps[-1] + SAME_HEIGHT_MM)

    def _look_under(self, spot: Point) -> Pieces:
        found = shapely.contains_xy(self.shapes, *spot).nonzero()[0].tolist() if self.shapes else []
        kinds = "hill", "fort", "obstacle"
        return Pieces(*(frozenset(n for n in found if self._terrain[n].kind == kind) for kind in kinds))

    def height_at(self, spot: Point) -> float:
        hills, forts, _ = self.at(spot)
        return max((self._terrain[piece].top for piece in hills | forts), default=0)

    def rank(self, height: float) -> int:
        """Among the table's measured heights: 0 for the table itself, and 1 for the lowest."""
        return sum(step <= height for step in self._steps)

    def level(self, pieces: Iterable[int]) -> int:
        """On top of all these. A hill that has no height is one level above whatever it is drawn on."""
        own = [self._terrain[piece] for piece in pieces]
        highest = max((piece.top for piece in own), default=0)
        return self.rank(highest) + sum(piece.kind == "hill" and not piece.top for piece in own)

    def height(self, pieces: Iterable[int]) -> float:
        """The same in millimetres, which no other piece on the table can change."""
        own = [self._terrain[piece] for piece in pieces]
        drawn = sum(piece.kind == "hill" and not piece.top for piece in own)
        return max((piece.top for piece in own), default=0) + DRAWN_MM * drawn


@lru_cache(maxsize=4)
def index_of(terrain: tuple[Terrain, ...]) -> TerrainIndex:
    return TerrainIndex(terrain)


def under(terrain: tuple[Terrain, ...], spots: Sequence[Point]) -> list[Pieces]:
    return list(map(index_of(terrain).at, spots))
