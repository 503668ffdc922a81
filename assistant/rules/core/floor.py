"""Where a real toy can be sent."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

import numpy as np
import shapely
from numpy.typing import NDArray
from scipy.spatial.distance import cdist

from assistant.geometry import Footprint, Point
from assistant.rules.core.distance import extent
from assistant.rules.core.outlines import Array
from assistant.rules.core.state import Figure, State
from assistant.rules.core.terrain import TerrainIndex, index_of

Mask = NDArray[np.bool_]

# Room for fingers between two toys, and how far two that touch may overlap, in millimetres.
CLEARANCE, TOUCHING = 4, -1
NO_FIGURE = -1
MOST_DISCS = 24


@lru_cache(maxsize=32)
def _open_ground(area: tuple[Point, ...], index: TerrainIndex, margin: int) -> shapely.Geometry:
    solid = shapely.make_valid(index.shapes[[piece.kind == "obstacle" for piece in index.terrain]])
    table = shapely.Polygon(area).convex_hull.buffer(-margin)
    ground = table.difference(shapely.union_all(shapely.buffer(solid, margin, quad_segs=4)))
    shapely.prepare(ground)
    shapely.contains_xy(ground, ground.point_on_surface().coords[:1] or [(0, 0)])  # before threads share it
    return ground


def _radius(thing: Footprint) -> float:
    return thing.oblong.extent if thing.oblong else thing.radius


def _discs(thing: Footprint) -> list[Point]:
    """A toy that lies down is a row of them, from its base to its head."""
    if not thing.head:
        return [thing.at]
    length = math.dist(thing.at, thing.head)
    gaps = min(MOST_DISCS, int(2 * length / max(1, thing.radius))) + 1
    return [thing.at.towards(thing.head, length * step / gaps) for step in range(gaps + 1)]


class Floor:
    """On the table, off any obstacle, and clear of everything else."""

    def __init__(self, state: State[Any], fallen_stay: bool, clutter: Sequence[Footprint]) -> None:
        """A figure in reserve takes up room like any other."""
        self._area, self._index = state.area, index_of(state.terrain)
        things = [(f.id, f.footprint) for f in state.figures.values() if fallen_stay or not f.down]
        things += [(NO_FIGURE, thing) for thing in clutter]
        discs = [(owner, *at, _radius(thing)) for owner, thing in things for at in _discs(thing)]
        table = np.array(discs, float).reshape(-1, 4)
        self._owners, self._spots, self._radii = table[:, 0], table[:, 1:3], table[:, 3]

    def fits(self, spots: Array, radius: float, movers: Sequence[int]) -> Mask:
        ground = _open_ground(self._area, self._index, math.ceil(radius))
        fits: Mask = shapely.contains_xy(ground, spots[..., 0], spots[..., 1])
        return fits & self.is_clear(spots, radius, movers, CLEARANCE)

    def fits_all(self, spots: Array, movers: Sequence[Figure]) -> Mask:
        """Which columns of spots will do, when each of the movers has a row."""
        fits = self.fits(spots, max(map(extent, movers)), [mover.id for mover in movers])
        return np.asarray(fits.all(0))

    def is_clear(self, spots: Array, radius: float, movers: Sequence[int], gap: float = TOUCHING) -> Mask:
        """Of all but the movers."""
        flat, room = spots.reshape(-1, 2), self._radii + radius + gap
        low, high = flat.min(0, initial=math.inf), flat.max(0, initial=-math.inf)
        near = (np.maximum(low - self._spots, self._spots - high).max(1) <= room).nonzero()[0]
        near = near[
            self._owners[near] != movers[0] if len(movers) == 1 else ~np.isin(self._owners[near], movers)
        ]
        clear: Mask = (cdist(flat, self._spots[near]) > room[near]).all(1).reshape(spots.shape[:-1])
        return clear

    def move(self, figure: int, to: Array | Point) -> None:
        self._spots[self._owners == figure] = to
