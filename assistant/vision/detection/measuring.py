"""From a figure in the picture to a figure on the table."""

import math

import cv2
import numpy as np

from assistant.geometry import Point
from assistant.table import Box, Colour, Detection, Pose, Sighting
from assistant.vision.calibration.mapping import Array, Calibration
from assistant.vision.capture.pictures import Frame

SMALLEST_RADIUS_MM = 4.0
LARGEST_RADIUS_MM = 60.0
CENTRAL = np.outer(*[cv2.getGaussianKernel(18, 6)] * 2).ravel()


def measure(figure: Detection, frame: Frame, calibration: Calibration) -> Sighting:
    return placed(figure, colour_in(frame, figure.box), calibration)


def placed(figure: Detection, colour: Colour, calibration: Calibration) -> Sighting:
    at = _rounded(calibration.point(figure.base))
    error = round(calibration.mm_a_pixel_at(figure.base) * figure.error, 1)
    if figure.pose is Pose.FALLEN:
        head = _rounded(calibration.point(figure.top))
        # A lying body, arms and base included, is about half as wide as it is long.
        return Sighting(at, _plausible(math.dist(at, head) / 4), figure.pose, colour, head, error)
    # The base lies inside the box, and touches the sides that no arm or weapon pushes out.
    box, (x, y) = figure.box, figure.base
    sides = calibration.to_table([(box.left, y), (box.right - 1, y), (x, box.top), (x, box.bottom - 1)])
    nearest = np.sort(np.linalg.norm(sides - at, axis=1))[:2].mean()
    return Sighting(at, _plausible(float(nearest)), figure.pose, colour, None, error)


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
