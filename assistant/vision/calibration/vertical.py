"""Which way is up in the picture. A homography tells of the table's plane alone, so this finds the camera."""

import numpy as np
from numpy.typing import ArrayLike

from assistant.vision.calibration.mapping import Array, Calibration

# Focal lengths to try, in longer sides of the picture. A view from straight above suits them all alike, and
# then the usual one for a webcam is taken.
FOCALS, USUAL_FOCAL = np.geomspace(0.4, 4, 80), 0.9
# How far from square the table's two axes may seem, for no worse reason than roughly tapped corners.
SKEW = 0.03


def camera_place(calibration: Calibration) -> Array:
    """The point of the table that is under the camera, and the camera's height, in millimetres."""
    to_picture = np.linalg.inv(calibration.homography)
    views = to_picture / np.column_stack([FOCALS, FOCALS, np.ones_like(FOCALS)])[..., None]
    longer, shorter = np.linalg.svd(views[..., :2], compute_uv=False).T
    best = np.argmin((np.log(longer / shorter) / SKEW) ** 2 + np.log(FOCALS / USUAL_FOCAL) ** 2)
    across, along, origin = views[best].T / np.sqrt(longer[best] * shorter[best])
    x, y, z = np.linalg.solve(np.column_stack([across, along, np.cross(across, along)]), -origin)
    return np.array([x, y, abs(z)])


def up_at(calibration: Calibration, pixels: ArrayLike) -> Array:
    """How far each of these pixels shifts for every millimetre that a point there is lifted off the table."""
    camera, points = camera_place(calibration), calibration.to_table(pixels)
    behind = points + (points - camera[:2]) / camera[2]
    return np.asarray(calibration.to_pixels(behind) - calibration.to_pixels(points))
