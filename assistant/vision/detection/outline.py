"""The outline of a toy that no network can see, from how its colour differs from the table round it."""

import cv2
import numpy as np

from assistant.table import Box, Detection, Pixel, Pose
from assistant.vision.capture.pictures import Frame

SIDE = 64  # of the small picture that is searched, which is three figures wide
LEAST_CONTRAST = 7.0  # in CIELAB


def outlined_at(frame: Frame, pixel: Pixel, figure_px: float) -> Detection | None:
    """With no confidence, and a base that is only its middle."""
    across = max(8, round(3 * figure_px))
    small = cv2.resize(
        cv2.getRectSubPix(frame, (across, across), pixel), (SIDE, SIDE), interpolation=cv2.INTER_AREA
    )
    lab = cv2.cvtColor(small.astype(np.float32) / 255, cv2.COLOR_BGR2Lab) * [0.5, 1, 1]  # shadows count less
    rim = np.pad(np.zeros((SIDE - 2, SIDE - 2), bool), 1, constant_values=True)
    apart = np.linalg.norm(lab - np.median(lab[rim], axis=0), axis=2)
    finger = np.s_[SIDE // 2 - 5 : SIDE // 2 + 5, SIDE // 2 - 5 : SIDE // 2 + 5]
    toy = apart > max(LEAST_CONTRAST, np.percentile(apart[finger], 90) / 2)
    _, pieces, stats, _ = cv2.connectedComponentsWithStats(toy.view(np.uint8))
    touched = np.bincount(pieces[finger].ravel(), minlength=2)[1:]
    if touched.max() < 10 or (pieces[rim] == touched.argmax() + 1).any():
        return None
    left, top, width, height = stats[touched.argmax() + 1, :4].tolist()
    box = Box(left, top, left + width, top + height).scaled(across / SIDE)
    box = box.shifted(pixel.x - (across - 1) / 2, pixel.y - (across - 1) / 2)
    return Detection(box, Pose.STANDING, 0, box.middle, box.middle, error=box.size / 3)
