"""Optical flow from a keyframe: finding its corners again in a later picture, in any light."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

import cv2
import numpy as np

from assistant.geometry import Area
from assistant.table import Box
from assistant.vision.calibration.landmarks import Landmarks, Matches, shrunk
from assistant.vision.calibration.mapping import Array, Calibration
from assistant.vision.capture.pictures import Frame

WIDTH = 640
MOST_CORNERS, ENOUGH_CORNERS = 300, 75
SAME_PX, MARGIN_PX = 0.8, 25  # in the small picture
FAINT, PLAIN = 4e-5, 2e-3  # of a corner that is just more than noise, and of one that any light will show
LEAST_CORRELATION, SAME_TOY = 0.6, 0.8
_PATCH = np.mgrid[-5:6, -5:6].reshape(2, -1).T.astype(np.float32)


class Flow(NamedTuple):
    matches: Matches
    kept: float  # the share of the corners that were found, or of the toys if that is less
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


def _corners(detail: Array, mask: Array) -> Array:
    """The x, y and strength of each."""
    corners, strengths = cv2.goodFeaturesToTrackWithQuality(detail, MOST_CORNERS, 0.001, 6, mask, blockSize=5)
    rows = (
        np.zeros((0, 3))
        if corners is None
        else np.column_stack([corners.reshape(-1, 2), np.ravel(strengths)])
    )
    return np.asarray(rows[rows[:, 2] > FAINT], np.float32)


def _patches(detail: Array, points: Array) -> Array:
    probes = points[:, None] + _PATCH
    patches = cv2.remap(detail, probes[..., 0], probes[..., 1], cv2.INTER_LINEAR).astype(np.float32)
    patches -= patches.mean(axis=1, keepdims=True)
    return np.asarray(patches / (np.linalg.norm(patches, axis=1, keepdims=True) + 1e-6))


class Keyframe:
    """It costs nothing until it is used, since a table with markers seldom needs it."""

    def __init__(
        self, frame: Frame, calibration: Calibration, hands: Array | None = None, toys: Sequence[Box] = ()
    ) -> None:
        """`hands` is a mask, of any size, of what will not stay."""
        self.calibration, self._frame, self._hands, self.toys = calibration, frame, hands, toys

    @cached_property
    def _detail(self) -> Array:
        return _detail(self._frame)

    @property
    def _zoom(self) -> float:
        return float(self._frame.shape[1] / self._detail.shape[1])

    @cached_property
    def _clear(self) -> Array:
        clear = np.ones_like(self._detail) if self._hands is None else (~self._hands).view(np.uint8)
        return cv2.resize(clear, self._detail.shape[::-1], interpolation=cv2.INTER_NEAREST)

    @cached_property
    def _play_area(self) -> Array:
        outline = self.calibration.to_pixels(self.calibration.area) / self._zoom
        area = cv2.fillPoly(np.zeros_like(self._detail), [outline.clip(-1e4, 1e4).astype(np.int32)], 1)
        return np.asarray(cv2.dilate(area, np.ones((MARGIN_PX,) * 2, np.uint8)) & self._clear)

    @cached_property
    def _found(self) -> Array:
        # What counts is the play area, which may be a board that slides about on the table.
        corners = _corners(self._detail, self._play_area)
        return corners if len(corners) >= ENOUGH_CORNERS else _corners(self._detail, self._clear)

    @property
    def witnesses(self) -> int:
        """How many corners are so plain that only a change would hide them."""
        return int(np.count_nonzero(self._found[:, 2] > PLAIN))

    def landmarks(self, markers: dict[int, Area]) -> Landmarks:
        return Landmarks.of(shrunk(self._frame), self._play_area, self.calibration, markers)

    def follow(self, frame: Frame) -> Flow:
        old, new, corners = self._detail, _detail(frame), len(self._found)
        middles = np.reshape([box.middle for box in self.toys], (-1, 2)) / self._zoom - 0.5
        before = now = np.vstack([self._found[:, :2], middles], dtype=np.float32)
        alike = np.zeros(len(before))

        def track(start: Array, end: Array, points: Array) -> Array:
            later = cv2.calcOpticalFlowPyrLK(start, end, points, points.copy(), winSize=(15, 15))[0]
            return np.asarray(later.reshape(-1, 2))

        if len(before):
            now = track(old, new, before)
            alike = (_patches(old, before) * _patches(new, now)).sum(axis=1)
            alike *= np.linalg.norm(track(new, old, now) - before, axis=1) < SAME_PX
        # The toys' middles are matches too, since a smooth toy may have no corner.
        found = alike > np.where(np.arange(len(alike)) < corners, LEAST_CORRELATION, SAME_TOY)
        pixels, was = ((points + 0.5) * self._zoom - 0.5 for points in (now, before))
        places = self.calibration.to_table(was)
        shares = (some.mean() for some in np.split(found, [corners]) if len(some))
        return Flow(
            Matches(pixels[found], places[found], places),
            min(shares, default=0),
            _level(frame) / _level(self._frame),
        )
