"""A picture set against the empty table, from a camera that has not moved, or hardly."""

import cv2
import numpy as np

from assistant.table import Box
from assistant.vision.capture.pictures import Frame
from assistant.vision.detection.boxes import Array
from assistant.vision.tracking.background import log_levels, relit

LEAST_CHANGE = 0.07, 0.14  # for a good camera, and for a noisy one
# Scenery is still recognised after the camera has shifted by this many of its own sizes.
SLACK = 0.6
SAME_PLACE = 0.93


def _soft(frame: Frame) -> Array:
    return cv2.GaussianBlur(frame.astype(np.float32), (0, 0), 1)


def changes(empty: Frame, frame: Frame) -> tuple[Array, Array]:
    """Where the picture differs, and where no shadow could have made it differ so."""
    now = _soft(frame)
    before = relit(_soft(empty), now)
    difference = log_levels(now) - log_levels(before)
    least = np.clip(5 * np.median(abs(difference[::5, ::5])), *LEAST_CHANGE)
    changed = abs(difference).max(axis=2) > least
    # A shadow dims every colour by about the same share, and seldom to less than half.
    share = (now.sum(axis=2, keepdims=True) / (before.sum(axis=2, keepdims=True) + 1)).clip(0.5, 1)
    solid = abs(log_levels(now) - log_levels(before * share)).max(axis=2) > least
    return changed, changed & solid


def was_there(empty: Frame, frame: Frame, box: Box, slack: float = SLACK) -> bool:
    """Whether what is in a box was on the table when it was empty."""
    patch, around = frame[box.slices], empty[box.grown(box.size * slack).slices]
    if empty.shape != frame.shape or min(patch.shape[:2]) < 4:
        return False
    match = cv2.matchTemplate(_soft(around), _soft(patch), cv2.TM_CCOEFF_NORMED)
    return bool(match.max() > SAME_PLACE)
