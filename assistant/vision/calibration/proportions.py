"""Whether the side lengths that were typed fit the rectangle that was tapped."""

from typing import Literal

import numpy as np

from assistant.vision.calibration.mapping import Array, Calibration

# Focal lengths of ordinary cameras, in units of the picture's longer side: views from 90 to 37 degrees.
FOCAL_LENGTHS = np.geomspace(0.5, 1.5, 25)
# Hasty taps and a bulging lens stretch a table by less than this.
SLIGHT_STRETCH = 1.12
# No lens explains this much.
GROSS_STRETCH = 1.4


def doubt(calibration: Calibration) -> Literal["swapped", "misshapen"] | None:
    """For a calibration from corners. Any four taps fit any two lengths, but not through a real camera."""
    a, b, _, d = np.array(calibration.area)
    to_picture = np.linalg.inv(calibration.homography)
    sides = to_picture[:, :2] @ np.column_stack([b - a, d - a])
    lengths = np.linalg.norm([b - a, d - a], axis=1)
    as_typed, swapped = _stretch(sides / lengths), _stretch(sides / lengths[::-1])
    if as_typed > SLIGHT_STRETCH and swapped < min(np.sqrt(as_typed), GROSS_STRETCH):
        return "swapped"
    return "misshapen" if as_typed > GROSS_STRETCH else None


def _stretch(axes: Array) -> float:
    """Seen from the camera, a millimetre along each side is equally long and at right angles, which makes
    this 1. The focal length is unknown, so the kindest is taken."""
    return min(float(np.linalg.cond(axes * [[1], [1], [focal]])) for focal in FOCAL_LENGTHS)
