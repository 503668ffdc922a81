"""The terrain model: which parts of a picture are table, which are raised tops, and which stand upright."""

from dataclasses import dataclass
from functools import cache
from typing import Any

import cv2
import numpy as np
import shapely
from scipy.special import softmax
from shapely import Polygon
from shapely.affinity import rotate
from shapely.geometry.base import BaseGeometry

from assistant.table import Pixel
from assistant.vision.calibration.mapping import Array, Calibration
from assistant.vision.capture.pictures import Frame
from assistant.vision.detection.manifest import checked_manifest, shipped_model
from assistant.vision.detection.runtime import open_session

CLASSES = "ground", "top", "upright"
GROUND, TOP, UPRIGHT = range(3)
MM_A_PIXEL = 3  # in the picture that it is shown
STRIDE, LONGER_SIDE = 32, (192, 640)  # each side of that is a multiple of the first
RECTANGULAR = 0.87  # of the rectangle round it that a shape fills; an oval fills 0.79
EDGE = 0.7  # the chance at an outline: at one half it takes in some of the side
FINER = 2  # outlines are traced on a grid this much finer than that picture


def levels_of(picture: Array) -> Array:
    """As logarithms, so that shade looks the same on any colour."""
    levels = np.log(picture + np.float32(12))
    return np.asarray((levels - levels.mean(axis=(0, 1))) * 2)


@cache
def _session() -> Any:
    path = shipped_model("terrain")
    checked_manifest(path, content := path.read_bytes())
    return open_session(content)


@dataclass(frozen=True, eq=False)
class Relief:
    """Its shapes are in millimetres, of the part of the table that each hides."""

    calibration: Calibration
    chances: Array  # of each class, over the whole picture

    @classmethod
    def of(cls, frame: Frame, calibration: Calibration, hands: Array | None = None) -> "Relief":
        """`hands` is a mask, of any size, of what is to be left out."""
        longer = np.clip(max(calibration.size) * calibration.mm_a_pixel / MM_A_PIXEL, *LONGER_SIDE)
        size = [
            max(1, round(side * longer / max(calibration.size) / STRIDE)) * STRIDE
            for side in calibration.size
        ]
        levels = levels_of(cv2.resize(frame, size, interpolation=cv2.INTER_AREA)).transpose(2, 0, 1)
        (odds,) = _session().run(None, {"levels": levels[None]})
        chances = np.ascontiguousarray(softmax(odds[0], axis=0).transpose(1, 2, 0))
        if hands is not None:
            chances[
                cv2.resize(hands.view(np.uint8), chances.shape[1::-1], interpolation=cv2.INTER_NEAREST) > 0
            ] = 0
        return cls(calibration, chances)

    @property
    def _cell(self) -> Array:
        return np.divide(self.calibration.size, self.chances.shape[1::-1])

    def shapes(self, *classes: int, least: float = 0.5) -> list[Polygon]:
        """Each part of the picture that has the `least` chance, or more, of being of these classes."""
        chance = cv2.resize(self.chances[..., classes].sum(axis=2), None, fx=2 * FINER, fy=2 * FINER)
        contours = cv2.findContours(
            (chance > least).view(np.uint8), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE
        )[0]
        corners = (cv2.approxPolyDP(contour, 1, True)[:, 0] for contour in contours)
        outlines = (
            self.calibration.to_table((c + 0.5) * self._cell / 2 / FINER - 0.5) for c in corners if len(c) > 2
        )
        # A contour runs through the middles of the outermost cells.
        parts = shapely.get_parts(
            [Polygon(outline).buffer(MM_A_PIXEL / FINER / 2, 1) for outline in outlines]
        )
        return [Polygon(part.exterior) for part in parts if not part.is_empty]

    def chance(self, shape: BaseGeometry, *classes: int) -> float:
        """The mean over a shape; NaN if hardly any of it shows."""
        cells = (self.calibration.to_pixels(shapely.get_coordinates(shape)) + 0.5) / self._cell - 0.5
        inside = cv2.fillPoly(
            np.zeros(self.chances.shape[:2], np.uint8), [cells.round().astype(np.int32)], (1,)
        )
        chances = self.chances[(inside > 0) & self.chances.any(axis=2)]
        shows = len(chances) > Polygon(cells).area / 2
        return float(chances[:, classes].sum(axis=1).mean()) if shows else np.nan

    def outline_at(self, pixel: Pixel, *classes: int) -> Array | None:
        """In pixels, round whatever is under a finger."""
        spot = shapely.points(self.calibration.point(pixel))
        shape = min(self.shapes(*classes, least=EDGE), key=spot.distance, default=None)
        if shape is None or spot.distance(shape) > 2 * MM_A_PIXEL:
            return None
        return self.calibration.to_pixels(shapely.get_coordinates(_tidied(shape))[:-1])


def _tidied(shape: Polygon) -> BaseGeometry:
    """The model rounds corners and wavers along edges, so what is nearly a rectangle is made one."""
    edges = np.diff(shapely.get_coordinates(shape.simplify(0)) @ [1, 1j])
    turn = np.angle((edges**4 / abs(edges) ** 3).sum(), deg=True) / 4  # their mean, give or take right angles
    box = rotate(rotate(shape, -turn, (0, 0)).envelope, turn, (0, 0))
    if shape.area < RECTANGULAR * box.area:
        return shape.simplify(1)
    return box.buffer((shape.area - box.area) / box.length, join_style="mitre")
