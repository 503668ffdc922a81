"""Ground with height: a base is where its ray meets whatever it stands on."""

import math
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import ArrayLike
from shapely import Polygon

from assistant.errors import UserError, plain_number
from assistant.geometry import MOST_HEIGHT_MM, Point, as_outline
from assistant.language import Message
from assistant.table import Hill, Pixel
from assistant.vision.calibration.mapping import Array, Calibration
from assistant.vision.calibration.viewpoint import Viewpoint, viewpoint

RIM_MM = 2  # a base that is this near to a top's edge could be on either side of it
LEAST_TOP_MM2 = 100
TYPED_ERROR_MM = 2


class Footing(NamedTuple):
    at: Point
    height: float
    error: float  # from the calibration and the ground, along any one direction, 19 times in 20


def hill_from(
    calibration: Calibration, pixels: ArrayLike, height: float, error: float = TYPED_ERROR_MM
) -> Hill:
    """From its top as the picture shows it."""
    camera, corners = viewpoint(calibration), np.asarray(pixels, float)
    most = min(MOST_HEIGHT_MM, camera.place[2] * 0.6)
    if not 0 < height <= most:
        raise UserError(Message("fit-height-range", most=plain_number(round(most, 0))))
    if len(corners) < 3 or not shapely.box(0, 0, *calibration.size).intersects(
        shapely.MultiPoint(corners).convex_hull
    ):
        raise UserError(Message("fit-top-corners"))
    top = camera.in_front(calibration.to_table(corners), height)
    if shapely.MultiPoint(top).convex_hull.area < LEAST_TOP_MM2:
        raise UserError(Message("fit-top-small"))
    return Hill(as_outline(top), height, error)


class Ground:
    def __init__(self, calibration: Calibration, hills: Sequence[Hill] = ()) -> None:
        self.calibration, self.hills = calibration, tuple(sorted(hills, key=lambda hill: -hill.height))
        self._tops = [Polygon(hill.outline) for hill in self.hills]
        self._heights = np.array([*(hill.height for hill in self.hills), 0])

    @cached_property
    def camera(self) -> Viewpoint:
        return viewpoint(self.calibration)

    def _misfits(self, flat: Array) -> Array:
        """For each level and each ray, how far the ray is from where that level can be seen."""
        crossings = [shapely.points(self.camera.in_front(flat, height)) for height in self._heights]
        misfits = np.zeros((len(self._heights), len(flat)))
        for level, (top, points) in enumerate(zip(self._tops, crossings, strict=False)):
            misfits[level] += shapely.distance(top, points)
            for lower in np.flatnonzero(self._heights < self._heights[level]):
                # Its top or its side is in the way.
                rays = np.array([points, crossings[lower]])
                misfits[lower] += (shapely.distance(top.exterior, rays) * shapely.contains(top, rays)).max(
                    axis=0
                )
        return misfits

    def heights(self, pixels: ArrayLike) -> Array:
        """Of the ground that each of these shows."""
        flat = self.calibration.to_table(pixels).reshape(-1, 2)
        return np.asarray(
            self._heights[self._misfits(flat).argmin(axis=0)] if self.hills else np.zeros(len(flat))
        )

    def to_table(self, pixels: ArrayLike, height: ArrayLike | None = None) -> Array:
        """On the map. Each pixel is taken to show the ground, unless its `height` is given."""
        flat = self.calibration.to_table(pixels)
        if height is None and self.hills:
            height = self.heights(pixels)
        return self.camera.in_front(flat, height) if height is not None and np.any(height) else flat

    def height_at(self, points: ArrayLike) -> Array:
        x, y = np.reshape(points, (-1, 2)).T
        on = [*(shapely.intersects_xy(top, x, y) for top in self._tops), np.ones(len(x), bool)]
        return np.asarray(self._heights[np.array(on).argmax(axis=0)])

    def to_pixels(self, points: ArrayLike, height: ArrayLike | None = None) -> Array:
        """Each point is taken to be on the ground, unless its `height` is given."""
        if height is None and self.hills:
            height = self.height_at(points)
        if height is not None and np.any(height):
            points = self.camera.behind(points, height)
        return self.calibration.to_pixels(points)

    def pixel(self, point: Point) -> Pixel:
        return Pixel(*self.to_pixels([point])[0].tolist())

    def footing(self, base: Pixel) -> Footing:
        flat = self.calibration.to_table([base])
        if not self.hills:
            return Footing(Point(*flat[0].tolist()), 0, self.camera.error_at(base))
        misfits = self._misfits(flat)[:, 0]
        level, places = int(misfits.argmin()), self.camera.in_front(flat, self._heights)
        at, (_, height, height_error) = places[level], (*self.hills, Hill((), 0))[level]
        other = np.linalg.norm(places[misfits < misfits[level] + RIM_MM] - at, axis=1).max()
        if height and not (inner := self._tops[level].buffer(-1)).is_empty:
            # The rules go by the outline, so it must be within that.
            at = shapely.get_coordinates(shapely.shortest_line(inner, shapely.points(at)))[0]
        return Footing(
            Point(*at.tolist()), height, math.hypot(self.camera.error_at(base, height, height_error), other)
        )
