"""Whether the side lengths that were typed fit the rectangle that was tapped."""

import math
from typing import Literal

import numpy as np

from assistant.vision.calibration.mapping import Calibration
from assistant.vision.calibration.viewpoint import slack_of

# Focal lengths of ordinary cameras, in units of the picture's longer side: views from 90 to 28 degrees.
FOCAL_LENGTHS = np.geomspace(0.5, 2, 120)
# Hasty taps and a bulging lens stretch a table by less than this.
SLIGHT_STRETCH = 1.12
# No lens explains this much.
GROSS_STRETCH = 1.4


def doubt(calibration: Calibration) -> Literal["swapped", "misshapen"] | None:
    """For a calibration from corners. Any four taps fit any two lengths, but not through a real camera."""
    if (as_typed := stretch(calibration)) <= SLIGHT_STRETCH:
        return None
    return "swapped" if stretch(calibration, -1) < min(np.sqrt(as_typed), GROSS_STRETCH) else "misshapen"


def allowing_for_stretch(calibration: Calibration) -> Calibration:
    """Whatever of the lengths does not fit is part of the error."""
    unfitted = (stretch(calibration) - 1) * math.dist(*calibration.area[::2]) / 6
    slack = min(100, math.hypot(slack_of(calibration), unfitted))
    return calibration.model_copy(update={"slack_mm": round(slack, 2)})


def stretch(calibration: Calibration, way: int = 1) -> float:
    """Seen from the camera, a millimetre along each side is equally long and at right angles, which makes
    this 1. The focal length is unknown, so the kindest is taken. A `way` of -1 swaps the lengths."""
    a, b, _, d = np.array(calibration.area)
    sides = np.column_stack([b - a, d - a])
    axes = np.linalg.inv(calibration.homography)[:, :2] @ sides / np.linalg.norm(sides, axis=0)[::way]
    return min(float(np.linalg.cond(axes * [[1], [1], [focal]])) for focal in FOCAL_LENGTHS)
