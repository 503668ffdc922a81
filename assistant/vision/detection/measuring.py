"""From a figure in the picture to a figure on the table."""

import math

import cv2
import numpy as np

from assistant.geometry import Point
from assistant.table import Box, Colour, Detection, Pose, Sighting
from assistant.vision.calibration.ground import Ground
from assistant.vision.calibration.mapping import Array
from assistant.vision.capture.pictures import Frame

SMALLEST_RADIUS_MM = 4.0
LARGEST_RADIUS_MM = 60.0
CENTRAL = np.outer(*[cv2.getGaussianKernel(18, 6)] * 2).ravel()


def placed(figure: Detection, colour: Colour, ground: Ground) -> Sighting:
    footing, box, (x, y) = ground.footing(figure.base), figure.box, figure.base
    pixels = [figure.base, figure.top, (box.left, y), (box.right - 1, y), (x, box.top), (x, box.bottom - 1)]
    base, top, *sides = ground.to_table(pixels, footing.height)
    error = math.hypot(ground.calibration.mm_a_pixel_at(figure.base) * figure.error, footing.error)
    if figure.pose is Pose.FALLEN:
        # A lying body, arms and base included, is about half as wide as it is long.
        head, radius = _rounded(Point(*top.tolist())), math.dist(base, top) / 4
    else:
        # The base lies inside the box, and touches the sides that no arm or weapon pushes out.
        head, radius = None, float(np.sort(np.linalg.norm(sides - base, axis=1))[:2].mean())
    at = _rounded(footing.at)
    return Sighting(at, _plausible(radius), figure.pose, colour, head, round(error, 1), height=footing.height)


def _rounded(point: Point) -> Point:
    return Point(round(point.x, 2), round(point.y, 2))


def _plausible(radius: float) -> float:
    return round(min(LARGEST_RADIUS_MM, max(SMALLEST_RADIUS_MM, radius)), 1)


def colour_in(frame: Frame, box: Box, light: Array | float = 1) -> Colour:
    """The colour of whatever in a box differs most from the table round it, less a change of `light`."""
    outer = box.grown(box.size * 0.15 + 1)
    left, top = (
        min(max(0, int(outer.left)), frame.shape[1] - 1),
        min(max(0, int(outer.top)), frame.shape[0] - 1),
    )
    patch = frame[top : max(top, int(outer.bottom)) + 1, left : max(left, int(outer.right)) + 1]
    small = cv2.resize(patch, (26, 26), interpolation=cv2.INTER_AREA)
    lab = cv2.cvtColor((small / 255 / light).clip(max=1).astype(np.float32), cv2.COLOR_BGR2Lab)
    table = np.median(np.concatenate([lab[0], lab[-1], lab[:, 0], lab[:, -1]]), axis=0)
    inside = lab[4:-4, 4:-4].reshape(-1, 3)
    apart = np.linalg.norm((inside - table) * [0.5, 1, 1], axis=1)  # shadows differ in lightness alone
    apart *= CENTRAL  # and lie beside a toy
    toy = np.median(inside[apart >= np.percentile(apart, 65)], axis=0)
    return Colour(*(round(float(value), 1) for value in toy))
