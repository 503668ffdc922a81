"""Outlines of terrain: what a saved one stands for, and where straight lines cross them."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray
from scipy.sparse import coo_array
from scipy.sparse.csgraph import shortest_path
from shapely import LinearRing, Polygon
from shapely.geometry.base import BaseGeometry

from assistant.geometry import Outline, Point, as_outline

LEAST_AREA = 100  # in square millimetres
WOBBLE_MM = 2
# Up to this many crossings, `make_valid` is quick. Its time grows with their square.
FEW_CROSSINGS = 300
# No release could open a game with more, so only a file that was made by other means has them.
MOST_CROSSINGS = 50_000
# Edges are searched in runs of this many, and so many pairs of a line and a run at once.
RUN, BATCH = 4, 200_000

Array = NDArray[np.float64]


def tidied(points: Sequence[Point]) -> Outline | None:
    """Without its wobbles, or None if it goes round nothing.

    Only older games have outlines that cross themselves. Such a one stands for the largest patch that it
    goes round an odd number of times.
    """
    if len(points) < 3:
        return None
    ring = LinearRing(points)
    crossings = 0 if ring.is_simple else _crossings(ring)
    if crossings > MOST_CROSSINGS:
        patches: BaseGeometry = ring.convex_hull
    else:
        patches = shapely.make_valid(Polygon(ring)) if crossings <= FEW_CROSSINGS else _odd_patches(ring)
    largest = max(shapely.get_parts(patches.buffer(0)), key=lambda patch: patch.area, default=Polygon())
    if largest.area < LEAST_AREA:
        return None
    return smoothed(largest, WOBBLE_MM)


def smoothed(shape: Polygon, mm: float) -> Outline:
    return as_outline(shapely.get_coordinates(shapely.get_exterior_ring(shape.simplify(mm)))[:-1].tolist())


def _crossings(ring: LinearRing) -> int:
    """The count stops soon after it is over the most."""
    corners = shapely.get_coordinates(shapely.remove_repeated_points(ring.simplify(0)))
    edges = np.asarray(shapely.linestrings(np.stack([corners[:-1], corners[1:]], axis=1)))
    tree, met = shapely.STRtree(edges), 0
    for some in np.array_split(edges, len(edges) // 100 + 1):
        # Each edge meets itself and its two neighbours, and each crossing is found twice.
        if (met := met + tree.query(some, "intersects").shape[1] - 3 * len(some)) > 2 * MOST_CROSSINGS + 1:
            break
    return met // 2


def _odd_patches(ring: LinearRing) -> BaseGeometry:
    """As `make_valid`, in one pass: those that are an odd number of lines away from the outside."""
    patches = shapely.get_parts(shapely.polygonize(shapely.get_parts(shapely.union_all(ring))))
    rings, owners = shapely.get_rings(patches, return_index=True)
    corners, of_ring = shapely.get_coordinates(rings, return_index=True)
    places, joined = corners @ [1, 1j], of_ring[:-1] == of_ring[1:]
    ends = np.unique(places, return_inverse=True)[1]
    ends = np.sort(np.column_stack([ends[:-1], ends[1:]])[joined])
    edge, patch = np.unique(ends @ [len(places), 1], return_inverse=True)[1], owners[of_ring[:-1][joined]]
    outside = len(patches)  # is on the other side of each edge that only one patch has
    sides = np.full((2, edge.max(initial=-1) + 1), outside)
    np.minimum.at(sides[0], edge, patch)
    sides[1, edge[patch != sides[0, edge]]] = patch[patch != sides[0, edge]]
    graph = coo_array((np.ones(sides.shape[1]), tuple(sides.astype(np.int32))), shape=(outside + 1,) * 2)
    odd = shortest_path(graph.tocsr(), directed=False, unweighted=True, indices=outside) % 2 == 1
    kept = patches[odd[:-1]]
    # Where a line was drawn twice, the patches on both sides of it may be kept, and are then one.
    return shapely.union_all(kept) if odd[sides].all(axis=0).any() else shapely.MultiPolygon(list(kept))


class Crossings(NamedTuple):
    """An element for each place where a line crosses an outline."""

    line: NDArray[np.intp]
    outline: NDArray[np.intp]
    share: Array  # of the way along the line
    entering: NDArray[np.bool_]


class Edges:
    """For thousands of lines at once. Shapely is as quick only with shapes that no other thread may use."""

    def __init__(self, outlines: Sequence[Outline]) -> None:
        runs = [np.zeros((0, RUN + 1), complex)]
        for outline in outlines:
            ring = np.array([*outline, outline[0]], float)[:: 1 if LinearRing(outline).is_ccw else -1] @ [
                1,
                1j,
            ]
            firsts = np.arange(0, len(outline), RUN)[:, None]
            runs.append(ring[np.minimum(firsts + np.arange(RUN + 1), len(outline))])
        # Places are complex numbers, so one product gives how far along a line each is, and how far aside.
        self._runs = np.concatenate(runs)
        self._outline = np.repeat(np.arange(len(outlines)), [len(each) for each in runs[1:]])
        self._centres = self._runs.mean(axis=1)
        self._radii = abs(self._runs - self._centres[:, None]).max(axis=1)

    def crossings(self, starts: Array, ends: Array, wanted: NDArray[np.bool_]) -> Crossings:
        """Of the wanted outlines. A line that only grazes one may be found to cross it, or not."""
        start, way = starts @ [1, 1j], (ends - starts) @ [1, 1j]
        length, runs = abs(way), wanted[self._outline].nonzero()[0]
        turn = np.divide(way.conj(), length, out=np.zeros_like(way), where=length > 0)
        radii, pairs = self._radii[runs], []
        for some in np.array_split(np.arange(len(start)), len(start) * len(runs) // BATCH + 1):
            seen, half = (self._centres[runs] - start[some, None]) * turn[some, None], length[some, None] / 2
            row, column = ((abs(seen.imag) <= radii) & (abs(seen.real - half) <= half + radii)).nonzero()
            pairs.append((some[row], runs[column]))
        line, run = np.concatenate(pairs, axis=1)
        corners = (self._runs[run] - start[line, None]) * turn[line, None]
        pair, edge = ((corners.imag[:, :-1] > 0) != (corners.imag[:, 1:] > 0)).nonzero()
        a, b, line = corners[pair, edge], corners[pair, edge + 1], line[pair]
        share = (a.real + (b.real - a.real) * a.imag / (a.imag - b.imag)) / length[line]
        on_it = (share > 0) & (share < 1)
        return Crossings(line[on_it], self._outline[run[pair]][on_it], share[on_it], (a.imag > 0)[on_it])
