"""Recalling, making and saving the calibrations of live play, so that each carries on from the last."""

import logging
import threading
from pathlib import Path

from assistant.errors import UserError, WriteError
from assistant.vision.calibration.drift import DriftMonitor
from assistant.vision.calibration.fitting import from_markers
from assistant.vision.calibration.landmarks import Landmarks
from assistant.vision.calibration.mapping import Calibration
from assistant.vision.calibration.markers import DEFAULT_MARKER_MM
from assistant.vision.calibration.optics import Optics
from assistant.vision.calibration.profiles import (
    Profile,
    latest_profile,
    load_profile,
    profile_path,
    save_profile,
)
from assistant.vision.calibration.registration import continued
from assistant.vision.calibration.viewpoint import with_focal
from assistant.vision.capture.camera import Shot
from assistant.vision.capture.pictures import Frame
from assistant.vision.capture.sources import Photos

# The first frames of a webcam are dark and out of focus.
MARKER_SEARCH_S = 2.0


class CalibrationKeeper:
    """Each calibration that it returns has been saved, and comes in a monitor. Any thread may use it."""

    def __init__(self, profiles: Path, marker_mm: float | None = None, optics: Optics | None = None) -> None:
        """With `marker_mm`, `recall` looks for markers even if the camera has no profile."""
        self.recalled = False  # whether it is known yet if this camera can be calibrated unasked
        self._profiles, self._marker_mm, self._optics = profiles, marker_mm, optics
        self._search_until: float | None = None
        self._lock = threading.RLock()
        self._last = latest_profile(profiles)

    @property
    def marker_mm(self) -> float:
        """The width of marker to offer: the one last used, in this run or an earlier one."""
        last = self._last
        return (last.calibration.marker_mm if last else None) or DEFAULT_MARKER_MM

    def change_camera(self) -> None:
        with self._lock:
            self.recalled, self._search_until = False, None

    def recall(self, shot: Shot) -> DriftMonitor | None:
        """Give it each shot until `recalled`. Markers come first. A profile has yet to be checked."""
        with self._lock:
            # A phone that has been turned upright gives another size, and may still be followed.
            last = self._last if self._last and self._last.camera == shot.camera else None
            saved = self._saved(shot.camera, shot.frame) or last
            monitor = DriftMonitor(saved.calibration, saved.landmarks) if saved else None
            marker_mm = self._marker_mm or (saved and saved.calibration.marker_mm)
            if marker_mm and not (monitor and monitor.has_raised_marker(shot.frame)):
                self._search_until = self._search_until or shot.time_s + MARKER_SEARCH_S
                try:
                    found = from_markers(shot.frame, marker_mm, self.lens(shot))
                    return self.adopt(shot.camera, shot.frame, found)
                except WriteError:
                    raise
                except UserError:
                    if shot.time_s < self._search_until:
                        return None
            self.recalled, self._last = True, saved or self._last
            return monitor

    def await_markers(self, shot: Shot) -> DriftMonitor | None:
        """For a camera that `recall` could not calibrate, if a size of marker was given."""
        with self._lock:
            if not self._marker_mm or shot.time_s < (self._search_until or 0):
                return None
            self._search_until = shot.time_s + MARKER_SEARCH_S / 2
            try:
                found = from_markers(shot.frame, self._marker_mm, self.lens(shot))
            except UserError:
                return None
            return self.adopt(shot.camera, shot.frame, found)

    def lens(self, shot: Shot) -> Optics | None:
        """Given once, a lens stays with its camera's profile."""
        saved = self._saved(shot.camera, shot.frame)
        return self._optics or (saved.calibration.optics if saved else None)

    def adopt(self, camera: str, picture: Frame, calibration: Calibration) -> DriftMonitor:
        """One that has just been made from this picture, in coordinates of its own."""
        with self._lock:
            if last := self._last:
                calibration = continued(last, camera, calibration, picture)
                calibration = (
                    with_focal(last.calibration, calibration) if last.camera == camera else calibration
                )
            self.keep(camera, monitor := DriftMonitor(calibration, picture))
            return monitor

    def keep(self, camera: str, monitor: DriftMonitor) -> None:
        """Save a calibration that is in the table's present coordinates, as after a bump was followed."""
        with self._lock:
            calibration = monitor.calibration
            # Every photo has its markers, so nothing more is kept of it.
            landmarks = Landmarks() if camera == Photos.name else monitor.landmarks
            self._last = save_profile(
                profile_path(self._profiles, camera, calibration.size), camera, calibration, landmarks
            )
            self.recalled = True

    def _saved(self, camera: str, picture: Frame) -> Profile | None:
        path = profile_path(self._profiles, camera, (picture.shape[1], picture.shape[0]))
        try:
            return load_profile(path) if path.exists() else None
        except UserError as error:
            logging.getLogger(__name__).warning("%s", error)
            return None
