"""Noticing that the camera has moved, and finding the table again: by the markers, or by the scene."""

from collections.abc import Sequence
from itertools import combinations

import cv2
import numpy as np
from scipy.spatial.distance import pdist

from assistant.errors import UserError
from assistant.table import Box, Pixel
from assistant.vision.calibration.keyframe import LEAST_FEATURES, Keyframe
from assistant.vision.calibration.mapping import Array, Calibration, as_rows
from assistant.vision.calibration.markers import find_markers
from assistant.vision.capture.pictures import Frame

MOVED_MM = 1.2
# The scene gives a rougher fit than the markers do, so it has to show a larger move.
SCENE_MOVED_MM = 1.5
WORST_FIT_MM = 2.5
LEAST_MARKERS = 3  # two would fix the far side of the table poorly
MOST_SKEW = 0.08
DARKNESS = 3  # a picture with this many times less light than another shows little but noise


class LostError(UserError):
    def __init__(self) -> None:
        super().__init__(
            "The camera has moved, so measuring has stopped. "
            "Put it back, let it see the markers again, or calibrate anew."
        )


class DriftMonitor:
    """Remembers where on the table each marker lies, and how the scene looked."""

    def __init__(self, frame: Frame, calibration: Calibration) -> None:
        self.calibration = calibration
        self._places = {marker: calibration.to_table(quad) for marker, quad in _markers(frame).items()}
        self._key(frame)

    def _key(self, frame: Frame) -> None:
        self._keyframe, self._keyed = Keyframe(frame, self.calibration), self.calibration
        self._on_toys: set[int] = set()  # which of its corners, though the toy may have gone since

    def boxes(self) -> list[Box]:
        quads = (self.calibration.to_pixels(place) for place in self._places.values())
        return [Box(*quad.min(axis=0).tolist(), *quad.max(axis=0).tolist()) for quad in quads]

    def check(self, frame: Frame, toys: Sequence[Box], clear: bool) -> bool:
        """True if the camera moved and `calibration` is new. `clear` says that no hand is in view."""
        seen = _markers(frame) if self._places or self.calibration.marker_mm else {}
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
                # What the fit leaves over must not count as another move in the next frame.
                fitted = {marker: self.calibration.to_table(seen[marker]) for marker in known}
                self._places.update(
                    (marker, place)
                    for marker, place in fitted.items()
                    if np.linalg.norm(place - self._places[marker], axis=1).mean() > MOVED_MM
                )
                self._key(frame)
                return True
        if moved == len(known) and self._follow_scene(frame, toys, clear):
            return True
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
        pixels = np.concatenate([seen[marker] for marker in known])
        places = np.concatenate([self._places[marker] for marker in known])
        fitted = self._fitted(pixels, places)
        if fitted is None or np.linalg.norm(fitted.to_table(pixels) - places, axis=1).max() > WORST_FIT_MM:
            return False
        self.calibration = fitted
        return True

    def _fitted(self, pixels: Array, places: Array) -> Calibration | None:
        straight = self.calibration.straight(pixels)
        matrix, _ = cv2.findHomography(straight, places)
        return None if matrix is None else self.calibration.model_copy(update={"homography": as_rows(matrix)})

    def _follow_scene(self, frame: Frame, toys: Sequence[Box], clear: bool) -> bool:
        """Always against the keyframe, so that neither a slow creep nor the fits' own errors add up."""
        flow = self._keyframe.follow(frame)
        places = self._keyed.to_table(flow.before)
        away = np.linalg.norm(self.calibration.to_table(flow.now) - places, axis=1)
        stayed = np.count_nonzero(away < SCENE_MOVED_MM)
        as_one = flow.widespread and flow.agreeing.sum() >= max(LEAST_FEATURES, 1.5 * stayed)
        if as_one and (fitted := self._fitted(flow.now[flow.agreeing], places[flow.agreeing])):
            self.calibration = fitted
            return True
        if flow.light > DARKNESS:
            self._key(frame)
        if not 1 / DARKNESS <= flow.light <= DARKNESS:
            return False
        # Toys come and go; only a clear view of other scenery is a move.
        corners = enumerate(flow.sought.tolist())
        self._on_toys.update(n for n, at in corners if any(toy.holds(Pixel(*at)) for toy in toys))
        scenery = len(flow.sought) - len(self._on_toys)
        # With the markers gone from view as well, the toys are witnesses enough.
        witnesses = len(flow.sought) if self._places else scenery
        if witnesses >= LEAST_FEATURES and stayed < 0.1 * witnesses and flow.detailed:
            raise LostError
        outdated = stayed < 0.7 * len(flow.sought) and (stayed >= LEAST_FEATURES or scenery < LEAST_FEATURES)
        if clear and outdated:
            self._key(frame)
        return False


def _markers(frame: Frame) -> dict[int, Array]:
    try:
        return find_markers(frame)
    except UserError:  # a spare sheet on the table is no reason to stop
        return {}
