"""Recalling, making and saving the calibrations of live play, so that each carries on from the last."""

import logging
import threading
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from assistant.errors import UserError
from assistant.table import Pixel
from assistant.vision.calibration.fitting import from_corners, from_markers
from assistant.vision.calibration.mapping import Calibration
from assistant.vision.calibration.markers import DEFAULT_MARKER_MM
from assistant.vision.calibration.optics import Optics
from assistant.vision.calibration.profiles import latest_profile, load_profile, profile_path, save_profile
from assistant.vision.calibration.registration import Calibrated, continued
from assistant.vision.capture.camera import Shot
from assistant.vision.capture.pictures import Frame

# The first frames of a webcam are dark and out of focus.
MARKER_SEARCH_S = 2.0


class CalibrationKeeper:
    """Every calibration that it returns has been saved. It may be used from any thread."""

    def __init__(self, profiles: Path, marker_mm: float | None = None, optics: Optics | None = None) -> None:
        """With `marker_mm`, `recall` looks for markers even if the camera has no profile."""
        self.recalled = False  # whether it is known yet if this camera can be calibrated unasked
        self._profiles, self._marker_mm, self._optics = profiles, marker_mm, optics
        self._search_until: float | None = None
        self._lock = threading.RLock()
        latest = latest_profile(profiles)
        self._last = Calibrated(latest.camera, latest.calibration) if latest else None

    @property
    def marker_mm(self) -> float:
        """The width of marker to offer: the one last used, in this run or an earlier one."""
        last = self._last
        return (last.calibration.marker_mm if last else None) or DEFAULT_MARKER_MM

    def change_camera(self) -> None:
        with self._lock:
            self.recalled, self._search_until = False, None

    def recall(self, shot: Shot) -> Calibration | None:
        """Give it each shot until `recalled`. The camera has probably shifted since its profile was saved,
        so markers in view come first."""
        with self._lock:
            saved = self._saved(shot.camera, shot.frame)
            if marker_mm := self._marker_mm or (saved and saved.marker_mm):
                self._search_until = self._search_until or shot.time_s + MARKER_SEARCH_S
                with suppress(UserError):
                    found = from_markers(shot.frame, marker_mm, self._lens(saved))
                    return self._adopt(shot.camera, shot.frame, found)
                if shot.time_s < self._search_until:
                    return None
            self.recalled = True
            if saved and not (self._last and self._last.calibration == saved):
                self._last = Calibrated(shot.camera, saved)
            return saved

    def from_markers(
        self, camera: str, picture: Frame, marker_mm: float, span_mm: float | None = None
    ) -> Calibration:
        lens = self._lens(self._saved(camera, picture))
        return self._adopt(camera, picture, from_markers(picture, marker_mm, lens, span_mm))

    def from_corners(
        self, camera: str, picture: Frame, taps: Sequence[Pixel], width_mm: float, depth_mm: float
    ) -> Calibration:
        lens = self._lens(self._saved(camera, picture))
        return self._adopt(camera, picture, from_corners(_size(picture), taps, width_mm, depth_mm, lens))

    def from_photo(self, camera: str, photo: Frame, marker_mm: float | None) -> Calibration:
        """A phone is held differently each time, and its lens is not the one that was measured."""
        return self._adopt(camera, photo, from_markers(photo, marker_mm or self.marker_mm))

    def keep(self, camera: str, picture: Frame, calibration: Calibration) -> None:
        """Save a calibration that is in the table's present coordinates, as after a bump was followed."""
        with self._lock:
            save_profile(profile_path(self._profiles, camera, calibration.size), camera, calibration)
            self._last, self.recalled = Calibrated(camera, calibration, picture), True

    def _adopt(self, camera: str, picture: Frame, calibration: Calibration) -> Calibration:
        with self._lock:
            if self._last:
                calibration = continued(self._last, Calibrated(camera, calibration, picture))
            self.keep(camera, picture, calibration)
            return calibration

    def _saved(self, camera: str, picture: Frame) -> Calibration | None:
        path = profile_path(self._profiles, camera, _size(picture))
        try:
            return load_profile(path) if path.exists() else None
        except UserError as error:
            logging.getLogger(__name__).warning("%s", error)
            return None

    def _lens(self, saved: Calibration | None) -> Optics | None:
        """Given once, a lens stays with its camera's profile."""
        return self._optics or (saved.optics if saved else None)


def _size(picture: Frame) -> tuple[int, int]:
    return picture.shape[1], picture.shape[0]
