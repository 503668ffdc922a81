"""Where each player sits, and clear places on the table for what they are to read."""

from collections.abc import Iterable
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np
import shapely
from numpy.typing import ArrayLike
from shapely.geometry.base import BaseGeometry

from assistant.geometry import Outline, Point, as_outline, centre
from assistant.situation import Situation

TOY_MM = 38  # round a toy: its ring, a burst, and its own leaning
MARKER_MM = 65  # round each corner of the play area
GAP_MM, STEP_MM = 7, 12
_TRIES = np.mgrid[-20:21, -20:21].reshape(2, -1).T * STEP_MM
_TRIES = _TRIES[np.argsort(np.hypot(*_TRIES.T), kind="stable")]


class Seat(NamedTuple):
    """An edge of the table, from the player's left to their right."""

    left: Point
    right: Point

    @property
    def axes(self) -> np.ndarray[Any, Any]:
        """To the player's right, and towards the player, as a page's x and y run."""
        x, y = np.subtract(self.right, self.left) / (self.width or 1)
        return np.array([(x, y), (-y, x)])

    @property
    def width(self) -> float:
        return float(np.linalg.norm(np.subtract(self.right, self.left)))

    def drawn(self, points: ArrayLike, at: Point) -> Outline:
        """A drawing that is the right way up for this player."""
        return as_outline(np.asarray(points) @ self.axes + at)

    def ahead(self, mm: float, aside: float = 0) -> Point:
        return self.drawn([(aside, -mm)], centre(self))[0]


def seats(situation: Situation[Any]) -> list[Seat]:
    """For each side, the edge behind its army as the battle began."""
    state = situation.state
    corners = shapely.Polygon(state.area).exterior
    corners = corners.reverse() if corners.is_ccw else corners  # y runs down, as in a picture
    edges, found = [Seat(Point(*a), Point(*b)) for a, b in pairwise(corners.coords)], list[Seat]()
    middle = centre(state.area)
    for side in range(len(state.sides)):
        own = (figure for figure in state.figures.values() if figure.side == side)
        home = centre([situation.line_up.get(figure.id, figure).at for figure in own] or [middle])

        def behind(edge: Seat, home: Point = home) -> tuple[bool, float]:
            outwards, depth = np.subtract([home, centre(edge)], middle) @ edge.axes[1]
            return edge not in found, outwards / (depth or 1)

        found.append(max(edges, key=behind))
    return found


class Space:
    """Hands out parts of the table that have no toy, terrain, marker or earlier lettering on them."""

    def __init__(self, situation: Situation[Any], lit: BaseGeometry, ghosts: Iterable[Point]) -> None:
        state = situation.state
        self._area = shapely.Polygon(state.area) & lit
        shapely.prepare(self._area)
        looks = [*(toy.look for toy in situation.toys.values() if not toy.unseen), *situation.scenery]
        bodies = [at for look in looks for at in (look.at, look.head) if at]
        self._toys = np.reshape([*bodies, *ghosts], (-1, 2))
        self._taken = list(shapely.buffer(shapely.points(state.area), MARKER_MM, quad_segs=2))
        self.reserve(piece.outline for piece in state.terrain)

    def reserve(self, outlines: Iterable[Outline]) -> None:
        self._taken += [shapely.MultiPoint(outline).convex_hull for outline in outlines]

    def take(
        self, seat: Seat, near: Point, size: tuple[float, float], within: float = np.inf
    ) -> Point | None:
        """The middle of the nearest clear box, turned to face the seat."""
        half, axes, tries = np.divide(size, 2), seat.axes, _TRIES[np.hypot(*_TRIES.T) <= within]
        box = (half + GAP_MM / 2) * [(-1, -1), (1, -1), (1, 1), (-1, 1)]
        toys = (self._toys - near) @ axes.T
        toys = toys[(abs(toys) < half + TOY_MM + abs(tries).max()).all(axis=1)]
        for some in np.array_split(tries, range(100, len(tries), 400)):
            some = some[~(abs(some[:, None] - toys) < half + TOY_MM).all(axis=2).any(axis=1)]
            corners = (some[:, None] + box) @ axes + near
            inside = np.asarray(shapely.contains_xy(self._area, corners[..., 0], corners[..., 1])).all(axis=1)
            boxes = np.asarray(shapely.polygons(corners[inside]))
            clear = ~shapely.intersects(np.array(self._taken)[:, None], boxes).any(axis=0)
            if clear.any():
                self._taken.append(taken := boxes[clear.argmax()])
                return Point(*taken.centroid.coords[0])
        return None
