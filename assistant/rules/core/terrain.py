"""Which terrain lies under a place."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import shapely

from assistant.geometry import Point
from assistant.rules.core.state import MAX_FIGURES, Terrain


class Pieces(NamedTuple):
    """By their places in the table's list of terrain."""

    hills: frozenset[int]
    forts: frozenset[int]
    obstacles: frozenset[int]


class Lie:
    """The lie of the land. It remembers each place, since most figures stay where they are."""

    def __init__(self, terrain: tuple[Terrain, ...]) -> None:
        self._kinds = [piece.kind for piece in terrain]
        self.shapes = [shapely.Polygon(piece.outline) for piece in terrain]
        self.at = lru_cache(maxsize=4 * MAX_FIGURES)(self._look_under)

    def _look_under(self, spot: Point) -> Pieces:
        found = shapely.contains_xy(self.shapes, *spot).nonzero()[0].tolist() if self.shapes else []
        kinds = "hill", "fort", "obstacle"
        return Pieces(*(frozenset(piece for piece in found if self._kinds[piece] == kind) for kind in kinds))


@lru_cache(maxsize=4)
def lie_of(terrain: tuple[Terrain, ...]) -> Lie:
    return Lie(terrain)


def under(terrain: tuple[Terrain, ...], spots: Sequence[Point]) -> list[Pieces]:
    return list(map(lie_of(terrain).at, spots))
