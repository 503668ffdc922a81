"""Noticing that the camera has been bumped, and finding the table again."""

from itertools import combinations

import cv2
import numpy as np
from scipy.spatial.distance import pdist

from assistant.errors import UserError
from assistant.table import Box
from assistant.vision.calibration.mapping import Array, Calibration, as_rows, project
from assistant.vision.calibration.markers import find_markers
from assistant.vision.capture.pictures import Frame

MOVED_MM = 1.2
WORST_FIT_MM = 2.5
LEAST_MARKERS = 3  # two would fix the far side of the table poorly
LEAST_FEATURES = 25
MOST_SKEW = 0.08


class LostError(UserError):
    def __init__(self) -> None:
        super().__init__(
            "The camera has moved, so measuring has stopped. Let it see the markers again, or calibrate anew."
        )


class DriftMonitor:
    """Remembers where on the table each marker lies."""

    def __init__(self, frame: Frame, calibration: Calibration) -> None:
        self.calibration = calibration
        self._places = {marker: calibration.to_table(quad) for marker, quad in _markers(frame).items()}

    def boxes(self) -> list[Box]:
        quads = (self.calibration.to_pixels(place) for place in self._places.values())
        return [Box(*quad.min(axis=0).tolist(), *quad.max(axis=0).tolist()) for quad in quads]

    def check(self, frame: Frame, before: Array, now: Array, hands: Array) -> bool:
        """True if the camera moved and `calibration` is new. `before` and `now` are the scene, small."""
        seen = _markers(frame)
        places = {marker: self.calibration.to_table(quad) for marker, quad in seen.items()}
        # A marker that a finger or a glint has bitten into is still found, with a corner far out.
        places = {marker: place for marker, place in places.items() if self._is_whole(marker, place)}
        known = [marker for marker in places if marker in self._places]
        shifts = [np.linalg.norm(places[m] - self._places[m], axis=1).mean() for m in known]
        moved = sum(shift > MOVED_MM for shift in shifts)
        # A camera that turns about one marker leaves that one in place.
        if moved >= max(2, len(known) - 1):
            # One marker may have been nudged unseen, or have been what bumped it.
            choices = [known, *map(list, combinations(known, len(known) - 1))]
            if any(len(some) >= LEAST_MARKERS and self._refit(seen, some) for some in choices):
                return True
        if moved == len(known) and _scene_moved(before, now, hands):
            raise LostError
        # The camera is where it was, so a marker that is not has been nudged.
        self._places.update(
            (marker, place)
            for marker, place in places.items()
            if marker not in known or shifts[known.index(marker)] > MOVED_MM
        )
        return False

    def _is_whole(self, marker: int, place: Array) -> bool:
        if marker not in self._places:
            return True
        stretch = pdist(place) / pdist(self._places[marker])
        return bool(np.ptp(stretch) < MOST_SKEW and abs(stretch.mean() - 1) < 2 * MOST_SKEW)

    def _refit(self, seen: dict[int, Array], known: list[int]) -> bool:
        old = self.calibration
        straight = old.straight(np.concatenate([seen[marker] for marker in known]))
        places = np.concatenate([self._places[marker] for marker in known])
        matrix, _ = cv2.findHomography(straight, places)
        if matrix is None or np.linalg.norm(project(straight, matrix) - places, axis=1).max() > WORST_FIT_MM:
            return False
        self.calibration = old.model_copy(update={"homography": as_rows(matrix)})
        return True


def _markers(frame: Frame) -> dict[int, Array]:
    try:
        return find_markers(frame)
    except UserError:  # a spare sheet on the table is no reason to stop
        return {}


def _scene_moved(before: Array, now: Array, hands: Array) -> bool:
    """Without markers: whether the scene has shifted as a whole, or hardly anything is where it was."""

    def detail(scene: Array) -> Array:
        grey = scene.mean(axis=2)
        return np.asarray(((grey - cv2.blur(grey, (15, 15))) * 200 + 128).clip(0, 255), np.uint8)

    old, new = detail(before), detail(now)
    features = cv2.goodFeaturesToTrack(old, 200, 0.02, 12, mask=(~hands).view(np.uint8))
    if features is None or len(features) < LEAST_FEATURES:
        return False
    later, found, error = cv2.calcOpticalFlowPyrLK(old, new, features, features.copy(), winSize=(11, 11))
    stayed = (
        (np.linalg.norm(later - features, axis=-1).ravel() < 0.4)
        & (found.ravel() == 1)
        & (error.ravel() < 20)
    )
    # Grain and stripes seem to stay put when they slide along themselves, so a common shift counts too.
    shifted = (found.ravel() == 1) & (np.linalg.norm(later - features, axis=-1).ravel() > 1)
    agreeing = 0
    if shifted.sum() >= LEAST_FEATURES:
        _, inliers = cv2.estimateAffinePartial2D(features[shifted], later[shifted], ransacReprojThreshold=0.5)
        agreeing = int(np.sum(inliers))
    return bool(stayed.mean() < 0.1 or agreeing > max(LEAST_FEATURES, 2 * stayed.sum()))
