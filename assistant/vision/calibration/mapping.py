"""The only step from pixels to millimetres."""

from collections.abc import Sequence
from typing import Annotated, Any, NamedTuple, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray
from pydantic import BaseModel, ConfigDict, Field, model_validator
from shapely import MultiPoint, Polygon

from assistant.errors import UserError
from assistant.geometry import Area, Homography, Point, centre
from assistant.language import Message
from assistant.table import Pixel
from assistant.vision.calibration.optics import Optics, unbent

Array = NDArray[Any]

MAX_PICTURE_SIDE = 100_000
MOST_EARLIER = 30


def straighten(pixels: Array, size: tuple[int, int], lens: float, lens2: float = 0) -> Array:
    """Pixels as a perfect lens would place them, from the picture's centre, in units of its longer side."""
    centred = (pixels - (np.array(size) - 1) / 2) / max(size)
    squared = (centred**2).sum(axis=-1, keepdims=True)
    return np.asarray(centred * (1 + squared * (lens + lens2 * squared)))


def project(points: Array, matrix: Array) -> Array:
    mapped = points @ matrix[:, :2].T + matrix[:, 2]
    # Beyond the horizon there is no table: such points land far away instead of behind the camera.
    return np.asarray(mapped[..., :2] / np.maximum(mapped[..., 2:], 1e-6))


class Earlier(NamedTuple):
    """An earlier calibration, known by its play area, and the map from its millimetres to ours."""

    area: Area
    homography: Homography


class Calibration(BaseModel):
    """Two radial lens terms, then a homography onto the table's plane."""

    model_config = ConfigDict(frozen=True, allow_inf_nan=False)

    width: Annotated[int, Field(gt=0, le=MAX_PICTURE_SIDE)]
    height: Annotated[int, Field(gt=0, le=MAX_PICTURE_SIDE)]
    lens: Annotated[float, Field(ge=-1, le=4)] = 0
    lens2: Annotated[float, Field(ge=0, le=20)] = 0  # which only a fisheye needs
    homography: Homography
    area: Area  # that is played on, going round
    marker_mm: Annotated[float, Field(gt=0)] | None = None
    optics: Optics | None = None  # comes first, where the lens has been measured
    markers: Area | None = None  # their centres, by id
    earlier: tuple[Earlier, ...] = ()
    rectangle: Area | None = None  # that was measured, if there are no markers; else it is the play area
    # Standard errors: of each corner that was measured, and of the area's from following a moved camera.
    slack_mm: Annotated[float, Field(gt=0, le=100)] | None = None
    drift_mm: Annotated[float, Field(ge=0, le=100)] = 0
    focal: Annotated[float, Field(ge=0.1, le=20)] | None = None  # in longer sides, from a typed height

    @model_validator(mode="after")
    def _invertible(self) -> Self:
        if np.linalg.matrix_rank(self.homography) < 3:
            raise ValueError(Message("error-homography"))
        return self

    @property
    def size(self) -> tuple[int, int]:
        return self.width, self.height

    @property
    def mm_a_pixel(self) -> float:
        """In the middle of the play area."""
        return self.mm_a_pixel_at(self.pixel(centre(self.area)))

    def mm_a_pixel_at(self, pixel: Pixel) -> float:
        here, *beside = self.to_table([pixel, (pixel.x + 1, pixel.y), (pixel.x, pixel.y + 1)])
        return float(np.linalg.norm(beside - here, axis=1).mean())

    def straight(self, pixels: ArrayLike) -> Array:
        return straighten(
            unbent(np.asarray(pixels, float), self.size, self.optics), self.size, self.lens, self.lens2
        )

    def to_table(self, pixels: ArrayLike) -> Array:
        return project(self.straight(pixels), np.array(self.homography))

    def to_pixels(self, points: ArrayLike) -> Array:
        straight = project(np.asarray(points, float), np.linalg.inv(self.homography))
        wanted = np.linalg.norm(straight, axis=-1, keepdims=True)
        # The lens term means nothing far outside the picture, where its inverse would not converge.
        lens, lens2 = self.lens, self.lens2
        radius = near = np.clip(wanted, 1e-9, 1 if lens >= 0 else min(0.75, 0.36 / np.sqrt(-lens)))
        for _ in range(8 if lens or lens2 else 0):
            second, fourth = lens * radius**2, lens2 * radius**4
            radius = radius - (radius * (1 + second + fourth) - near) / (1 + 3 * second + 5 * fourth)
        pixels = np.asarray(straight * radius / near * max(self.size) + (np.array(self.size) - 1) / 2)
        return self.optics.distort(pixels, self.size) if self.optics else pixels

    def point(self, pixel: Pixel) -> Point:
        return Point(*self.to_table(pixel).tolist())

    def pixel(self, point: Point) -> Pixel:
        return Pixel(*self.to_pixels(point).tolist())

    def resized(self, width: int, height: int) -> "Calibration":
        """The same view at another resolution. Another shape means another crop of the sensor."""
        if abs(width / height * self.height / self.width - 1) > 0.01:
            raise UserError(
                Message(
                    "fit-profile-size",
                    width=str(width),
                    height=str(height),
                    madeWidth=str(self.width),
                    madeHeight=str(self.height),
                )
            )
        return self.model_copy(update={"width": width, "height": height})

    def playing_on(self, area: Area) -> "Calibration":
        """Another play area, in the same millimetres."""
        earlier = (*self.earlier, Earlier(self.area, as_rows(np.eye(3))))[-MOST_EARLIER:]
        rectangle = None if self.markers else self.rectangle or self.area
        return self.model_copy(update={"area": area, "rectangle": rectangle, "earlier": earlier})


def as_rows(matrix: Array) -> Homography:
    first, second, third = ((x, y, w) for x, y, w in (matrix / matrix[2, 2]).tolist())
    return first, second, third


def as_area(points: Array | Sequence[tuple[float, float]]) -> Area:
    a, b, c, d = (Point(round(float(x), 2), round(float(y), 2)) for x, y in points)
    return a, b, c, d


def spanned(points: Array) -> float:
    """The area of their convex hull."""
    return MultiPoint(points).convex_hull.area


def going_round(corners: Area) -> Area:
    """The corners in an order whose sides do not cross: their own, if it will do."""
    a, b, c, d = corners
    return next((way for way in (corners, (a, b, d, c), (a, c, b, d)) if Polygon(way).is_valid), corners)


def plan_view(area: Sequence[Point]) -> Calibration:
    """A table drawn from straight above, for play without a camera."""
    low, high = np.min(area, axis=0), np.max(area, axis=0)
    extent = high - low + 80  # with a margin
    width, height = np.maximum(extent / extent.max() * 1600, 1).round().astype(int).tolist()
    x, y = (low + high) / 2
    return Calibration(
        width=width,
        height=height,
        homography=as_rows(np.array([[extent.max(), 0, x], [0, extent.max(), y], [0, 0, 1]])),
        area=as_area(area),
    )
