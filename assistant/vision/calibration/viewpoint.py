"""Where the camera is, and how sure that is. A homography tells of the table's plane alone.

A slanting camera gives its focal length away, since only one makes the table's two axes square. From straight
above every lens fits. What is unknown is carried as a sample of cameras that could have taken the picture.
"""

import math
from functools import lru_cache

import cv2
import numpy as np
from numpy.typing import ArrayLike

from assistant.errors import UserError, plain_number
from assistant.geometry import INCH
from assistant.language import Message
from assistant.table import Pixel
from assistant.vision.calibration.mapping import Array, Calibration, spanned

SAMPLES = 64
COVERING = 1.96  # standard errors, for 19 times in 20
# Focal lengths are in longer sides of the picture, and their standard errors are shares.
FOCALS = np.geomspace(0.25, 5, 600)
USUAL_FOCAL, ANY_FOCAL, TYPED_FOCAL, MEASURED_FOCAL = 0.9, 0.35, 0.02, 0.005
# Standard errors of an ordinary lens's centre and bulge, and of a finger's aim, in longer sides.
OFF_CENTRE, BULGE, TAP = 0.008, 0.02, 0.0012
MARKER_SLACK_MM = 0.5  # printers stretch a page by this much over a table
# A camera whose height is less sure than this share measures no hill, and is asked about.
KNOWN_HEIGHT = 0.1


def slack_of(calibration: Calibration) -> float:
    if calibration.slack_mm:
        return calibration.slack_mm
    if calibration.marker_mm:
        return MARKER_SLACK_MM * (1 + calibration.lens**2)
    return TAP * max(calibration.size) * calibration.mm_a_pixel


class Viewpoint:
    """`place` is the point of the table under the camera, and then its height, in millimetres."""

    def __init__(self, calibration: Calibration) -> None:
        self._calibration, optics = calibration, calibration.optics
        # The first of the sample is the best guess.
        noise = np.random.default_rng(0).standard_normal((SAMPLES, 20))
        noise = np.vstack([np.zeros(20), (noise - noise.mean(axis=0)) / noise.std(axis=0)])
        self._bulges = noise[:, 16] * (0 if optics or calibration.marker_mm else BULGE)
        slack, area = slack_of(calibration), np.array(calibration.area)
        measured = np.array(calibration.markers or calibration.rectangle or area)
        seen = calibration.straight(calibration.to_pixels(measured))
        self._homographies = np.array(
            [
                _homography(area, area + calibration.drift_mm * own[8:16].reshape(4, 2))
                @ _homography(_bulged(seen, bulge), measured + slack * own[:8].reshape(4, 2))
                for own, bulge in zip(noise, self._bulges, strict=True)
            ]
        )
        centres, focal, doubt = noise[:, 18:] * OFF_CENTRE, USUAL_FOCAL, ANY_FOCAL
        if calibration.focal:
            focal, doubt = calibration.focal, TYPED_FOCAL
        elif optics:
            centres = centres / 4 + (np.add(optics.centre, 0.5) - np.divide(optics.size, 2)) / max(
                optics.size
            )
            focal, doubt = float(np.mean(optics.focal)) / max(optics.size), MEASURED_FOCAL
        self._to_picture = np.linalg.inv(self._homographies)
        self._to_picture[:, :2] -= centres[..., None] * self._to_picture[:, 2:]
        skew = 4 * math.hypot(slack, calibration.drift_mm) / math.sqrt(spanned(measured))
        expected = math.log(focal) + doubt * noise[:, 17:18]
        costs = (self._skews() / skew) ** 2 + ((np.log(FOCALS) - expected) / doubt) ** 2
        self._places = _places(self._to_picture, FOCALS[costs.argmin(axis=1)])
        self.place: Array = self._places[0]

    @property
    def height_known(self) -> bool:
        return bool(COVERING * _spread(self._places[:, 2:]) < KNOWN_HEIGHT * self.place[2])

    def _skews(self) -> Array:
        """How far from square each of the sample would see the table's axes, through each lens."""
        across, down = self._to_picture[:, :, 0], self._to_picture[:, :, 1]
        a, b, both = (
            terms[:, :2].sum(axis=1, keepdims=True) / FOCALS**2 + terms[:, 2:]
            for terms in (across * across, down * down, across * down)
        )
        return np.asarray(np.hypot(a - b, 2 * both) / (a + b))

    def focal_for(self, height_mm: float) -> float:
        """That puts the camera at a height that was typed."""
        heights = _places(self._to_picture[:1].repeat(len(FOCALS), axis=0), FOCALS)[:, 2]
        best, skews = int(abs(heights - height_mm).argmin()), self._skews()[0]
        if not abs(heights[best] - height_mm) < TYPED_FOCAL * height_mm or skews[best] > skews.min() + 0.1:
            raise UserError(
                Message(
                    "fit-camera-height",
                    cm=plain_number(height_mm / 10),
                    inches=plain_number(round(height_mm / INCH, 0)),
                )
            )
        return float(FOCALS[best])

    def in_front(self, points: ArrayLike, height: ArrayLike) -> Array:
        """Where the rays to these points of the table are at a height."""
        share = np.asarray(height)[..., None] / self.place[2]
        return np.asarray(np.asarray(points) * (1 - share) + self.place[:2] * share)

    def behind(self, points: ArrayLike, height: ArrayLike) -> Array:
        """The points of the table that are hidden by these, at a height."""
        share = np.minimum(np.asarray(height)[..., None] / self.place[2], 0.9)
        return np.asarray((np.asarray(points) - self.place[:2] * share) / (1 - share))

    def up_at(self, pixels: ArrayLike) -> Array:
        """How far each of these pixels shifts for every millimetre that a point there is lifted."""
        points, to_pixels = self._calibration.to_table(pixels), self._calibration.to_pixels
        return np.asarray(to_pixels(self.behind(points, 1)) - to_pixels(points))

    def _on_table(self, pixels: ArrayLike) -> Array:
        """For each of the sample, each pixel's point."""
        seen = _bulged(self._calibration.straight(pixels), self._bulges[:, None, None])
        mapped = seen @ self._homographies[:, :, :2].swapaxes(1, 2) + self._homographies[:, None, :, 2]
        return np.asarray(mapped[..., :2] / np.maximum(mapped[..., 2:], 1e-6))

    def error_at(self, pixel: Pixel, height: float = 0, height_error: float = 0) -> float:
        """How far out a point at a height may be put, along any one direction, 19 times in 20."""
        points = self._on_table([pixel])[:, 0]
        leans = (self._places[:, :2] - points) / self._places[:, 2:]
        return math.hypot(COVERING * _spread(points + leans * height), math.hypot(*leans[0]) * height_error)

    def height_of(self, corners: Array, enlarged: float) -> tuple[float, float]:
        """Of a level thing that seems so many times as wide as it is; and the error, 19 times in 20."""
        x, y = np.moveaxis(self._on_table(corners), -1, 0)
        widths = np.sqrt(abs((x * np.roll(y, 1, axis=1) - y * np.roll(x, 1, axis=1)).sum(axis=1)))
        heights = self._places[:, 2] * (1 - widths[0] / widths / enlarged)
        return float(heights[0]), COVERING * _spread(heights[:, None])


@lru_cache(maxsize=8)
def viewpoint(calibration: Calibration) -> Viewpoint:
    return Viewpoint(calibration)


def at_height(calibration: Calibration, height_mm: float) -> Calibration:
    """With the camera's height as it was typed."""
    return calibration.model_copy(update={"focal": viewpoint(calibration).focal_for(height_mm)})


def with_focal(before: Calibration, after: Calibration) -> Calibration:
    """A typed height holds until the table looks larger or smaller, which a zoom and a lift do alike."""
    if before.focal is None:
        return after
    middles = (Pixel(each.width / 2, each.height / 2) for each in (before, after))
    old, new = (c.mm_a_pixel_at(at) * max(c.size) for c, at in zip((before, after), middles, strict=True))
    return after.model_copy(update={"focal": before.focal if abs(new / old - 1) < TYPED_FOCAL else None})


def _bulged(seen: Array, bulge: ArrayLike) -> Array:
    return np.asarray(seen * (1 + bulge * (seen**2).sum(axis=-1, keepdims=True)))


def _homography(corners: Array, targets: Array) -> Array:
    matrix = cv2.getPerspectiveTransform(corners.astype(np.float32), targets.astype(np.float32))
    return np.asarray(matrix * np.sign(matrix[2] @ [*corners.mean(axis=0), 1]))


def _places(to_picture: Array, focals: Array) -> Array:
    views = to_picture / np.column_stack([focals, focals, np.ones_like(focals)])[..., None]
    scale = np.sqrt(np.linalg.norm(np.cross(views[..., 0], views[..., 1]), axis=1))
    across, along, origin = np.moveaxis(views / scale[:, None, None], -1, 0)
    axes = np.stack([across, along, np.cross(across, along)], axis=-1)
    places = np.linalg.solve(axes, -origin[..., None])[..., 0]
    return np.column_stack([places[:, :2], abs(places[:, 2])])


def _spread(sample: Array) -> float:
    """Round the first of them, along the direction in which it is widest."""
    off = sample[1:] - sample[0]
    return float(np.sqrt(np.linalg.eigvalsh(off.T @ off / len(off))[-1]))
