"""Optical flow from a keyframe: finding its corners again in a later picture, in any light."""

from dataclasses import dataclass

import cv2
import numpy as np

from assistant.vision.calibration.mapping import Array, Calibration
from assistant.vision.capture.pictures import Frame

WIDTH = 640
MOST_FEATURES, LEAST_FEATURES = 300, 25
SAME_PX, MARGIN_PX = 0.8, 25  # in the small picture


@dataclass(frozen=True)
class Flow:
    """The features that were found again, in pixels of the whole frames."""

    before: Array
    now: Array
    agreeing: Array  # which of them moved as one, as they do when the camera moves
    widespread: bool  # those cover much of the scene, and are not one thing that slid across it
    sought: Array  # all that were looked for
    detailed: bool  # both pictures have detail enough for a failure to match to mean something
    light: float  # as a multiple of the keyframe's


def _detail(frame: Frame) -> Array:
    """Each pixel against its neighbours, as a ratio, which a lamp or a shadow hardly changes."""
    grey = cv2.cvtColor(frame, cv2.COLOR_BGR2GRAY)
    shrink = min(1, WIDTH / max(grey.shape))
    levels = cv2.log(
        cv2.resize(grey, None, fx=shrink, fy=shrink, interpolation=cv2.INTER_AREA) + np.float32(16)
    )
    return np.asarray(
        ((cv2.blur(levels, (3, 3)) - cv2.blur(levels, (15, 15))) * 250 + 128).clip(0, 255), np.uint8
    )


def _level(frame: Frame) -> float:
    return float(frame[::16, ::16].mean()) + 1


class Keyframe:
    def __init__(self, frame: Frame, calibration: Calibration) -> None:
        self._detail, self._level = _detail(frame), _level(frame)
        self._zoom = frame.shape[1] / self._detail.shape[1]
        # What counts is the play area, which may be a board that slides about on the table.
        outline = (calibration.to_pixels(calibration.area) / self._zoom).clip(-1e4, 1e4).astype(np.int32)
        area = cv2.fillPoly(np.zeros_like(self._detail), [outline], 1)
        for mask in (cv2.dilate(area, np.ones((MARGIN_PX,) * 2, np.uint8)), None):
            corners = cv2.goodFeaturesToTrack(self._detail, MOST_FEATURES, 0.02, 10, mask=mask)
            self._corners: Array = np.zeros((0, 2), np.float32) if corners is None else corners.reshape(-1, 2)
            if len(self._corners) >= 3 * LEAST_FEATURES:
                break

    def follow(self, frame: Frame) -> Flow:
        old, new, before = self._detail, _detail(frame), self._corners
        light = _level(frame) / self._level
        if len(before) < LEAST_FEATURES:
            return Flow(before[:0], before[:0], np.zeros(0, bool), False, before, False, light)

        def track(start: Array, end: Array, points: Array) -> tuple[Array, Array]:
            later, found, _ = cv2.calcOpticalFlowPyrLK(start, end, points, points.copy(), winSize=(15, 15))
            return later.reshape(-1, 2), found.ravel() == 1

        now, found = track(old, new, before)
        back, found_back = track(new, old, now)
        kept = found & found_back & (np.linalg.norm(back - before, axis=1) < SAME_PX)
        before, now, agreeing = before[kept], now[kept], np.zeros(kept.sum(), bool)
        if len(before) >= LEAST_FEATURES:
            agreeing = np.ravel(cv2.findHomography(before, now, cv2.RANSAC, SAME_PX)[1]) == 1
        return Flow(
            (before + 0.5) * self._zoom - 0.5,
            (now + 0.5) * self._zoom - 0.5,
            agreeing,
            _spanned(before[agreeing]) > _spanned(self._corners) / 2,
            (self._corners + 0.5) * self._zoom - 0.5,
            bool(new.std() > old.std() / 2),
            light,
        )


def _spanned(points: Array) -> float:
    return float(cv2.contourArea(cv2.convexHull(points))) if len(points) > 2 else 0
