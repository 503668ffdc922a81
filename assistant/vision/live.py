"""The camera, its calibration and the tracker, joined up for live play."""

import logging
import math
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

import cv2

from assistant.errors import UserError
from assistant.table import Box, Pixel, Sighting, Snapshot, Status
from assistant.vision.calibration.fitting import from_corners, from_markers
from assistant.vision.calibration.mapping import Calibration
from assistant.vision.calibration.markers import DEFAULT_MARKER_MM
from assistant.vision.calibration.optics import Optics
from assistant.vision.calibration.profiles import load_profile, profile_path, save_profile
from assistant.vision.capture import quality
from assistant.vision.capture.camera import Camera, Opener, Shot
from assistant.vision.capture.pictures import Frame
from assistant.vision.capture.sources import Photos
from assistant.vision.detection.detector import Detector
from assistant.vision.tracking.tracker import Tracker
from assistant.vision.tracking.tracks import STILL_THERE, cut_patch, likeness

LOOKS_A_SECOND = 10
PHOTO_PIXELS = 6_000_000
CHECKUP_EVERY_S = 5.0
# The first frames of a webcam are dark and out of focus.
MARKER_SEARCH_S = 2.0

Listener = Callable[[Snapshot, Calibration], None]


class LiveTable:
    def __init__(
        self,
        camera: Camera,
        detector: Detector,
        profiles: Path,
        marker_mm: float | None = None,
        optics: Optics | None = None,
    ) -> None:
        """With `marker_mm`, it calibrates from the markers without being asked."""
        self.camera = camera
        self.detector, self._profiles, self._marker_mm = detector, profiles, marker_mm
        self._optics = optics
        self._photo: Frame | None = None
        self._lock = threading.RLock()
        self._tracker: Tracker | None = None
        self._recalled = False
        self._recall_until: float | None = None
        self._fault = ""
        self._notes: list[str] = []
        self._checked_at = self._judged_at = 0.0

    @property
    def calibration(self) -> Calibration | None:
        tracker = self._tracker
        return tracker.calibration if tracker else None

    @property
    def marker_mm(self) -> float:
        """The width of marker to offer."""
        calibration = self.calibration
        return (calibration and calibration.marker_mm) or DEFAULT_MARKER_MM

    @property
    def starting(self) -> bool:
        """True until it is known whether this camera has a saved profile."""
        return self.camera.name is not None and not self._recalled

    @property
    def problem(self) -> str:
        tracker = self._tracker
        return self.camera.problem or self._fault or (tracker.problem if tracker else "")

    @property
    def status(self) -> Status | None:
        tracker = self._tracker
        return Status.LOST if self.problem else tracker.status if tracker else None

    @property
    def notes(self) -> list[str]:
        return self._notes + self.camera.notes

    @property
    def scale(self) -> float:
        tracker = self._tracker
        return tracker.scale if tracker else 1

    def showing(self, seen: Sighting) -> tuple[Frame, Box] | None:
        """The present picture and a figure's box in it, if nothing is in the way."""
        tracker, shot = self._tracker, self.camera.shot
        track = next((t for t in tracker.tracks if t.sighting == seen), None) if tracker else None
        if shot and track and likeness(track.patch, cut_patch(shot.frame, track.detection.box)) > STILL_THERE:
            return shot.frame, track.detection.box
        return None

    def use(self, detector: Detector, afresh: bool) -> None:
        """`afresh` reads the whole table again."""
        with self._lock:
            if detector is not self.detector and self._tracker:
                self._tracker.detector = detector
                self._tracker = Tracker(detector, self._tracker.calibration) if afresh else self._tracker
            self.detector = detector

    def choose(self, opener: Opener | None) -> None:
        self.camera.choose(opener)
        with self._lock:
            self._tracker, self._recalled, self._recall_until, self._fault, self._notes = (
                None,
                False,
                None,
                "",
                [],
            )

    def calibrate_from_markers(self, marker_mm: float, span_mm: float | None = None) -> None:
        shot = self._shot()
        self._adopt(shot, from_markers(shot.frame, marker_mm, self._lens(self.calibration), span_mm))

    def calibrate_from_corners(self, taps: Sequence[Pixel], width_mm: float, depth_mm: float) -> None:
        shot = self._shot()
        self._adopt(shot, from_corners(_size(shot), taps, width_mm, depth_mm, self._lens(self.calibration)))

    def take_photo(self, frame: Frame, marker_mm: float | None) -> None:
        """A phone is held differently each time, so every photo is calibrated from its own markers."""
        if self.camera.name not in (None, Photos.name):
            raise UserError("A camera is in use. To send photos, choose no camera on the laptop first.")
        if (shrink := math.sqrt(PHOTO_PIXELS / (frame.shape[0] * frame.shape[1]))) < 1:
            frame = cv2.resize(frame, None, fx=shrink, fy=shrink, interpolation=cv2.INTER_AREA)
        last = self.calibration
        calibration = from_markers(frame, marker_mm or (last and last.marker_mm) or DEFAULT_MARKER_MM)
        self.camera.choose(lambda: Photos(frame))
        with self._lock:
            self._photo, self._tracker, self._recalled = frame, Tracker(self.detector, calibration), True

    def catch_up(self, timeout_s: float = 3) -> None:
        """Wait for a toy that has just been put down to be read, so that a quick tap does not overtake it."""
        asked = time.monotonic()
        while self._tracker and not self.problem and time.monotonic() < asked + timeout_s:
            if self._judged_at > asked and self.status is not Status.LOOKING:
                return
            time.sleep(0.02)

    def run(self, stop: threading.Event, listener: Listener) -> None:
        """The tracker's loop, for a thread of its own."""
        shot = None
        while not stop.is_set():
            began = time.monotonic()
            if fresh := self.camera.wait(shot, 0.2):
                shot = fresh
                try:
                    self.look(shot, listener)
                    self._fault = ""
                except UserError as error:
                    self._fault = str(error)
                except Exception:  # the game must go on by hand, and say that it has to
                    if not self._fault:
                        logging.getLogger(__name__).exception("reading the table failed")
                    self._fault = "Reading the table failed; the terminal has the details. Play on by hand."
            stop.wait(max(0, began + 1 / LOOKS_A_SECOND - time.monotonic()))

    def look(self, shot: Shot, listener: Listener) -> None:
        with self._lock:
            if shot.camera != self.camera.name or (
                shot.camera == Photos.name and shot.frame is not self._photo
            ):
                return
            if not self._recalled:
                self._recall(shot)
            tracker = self._tracker
        if tracker:
            before = tracker.calibration
            tracker.feed(shot.time_s, shot.frame)
            if tracker is self._tracker and tracker.snapshot and tracker.status is not Status.LOST:
                listener(tracker.snapshot, tracker.calibration)
                if tracker.calibration is not before:
                    save_profile(self._path(shot), shot.camera, tracker.calibration)
        self._judged_at = shot.time_s
        if shot.time_s - self._checked_at > CHECKUP_EVERY_S:
            self._checked_at = shot.time_s
            self._notes = quality.problems(
                shot.frame, tracker.figure_px if tracker and tracker.tracks else None
            )

    def _recall(self, shot: Shot) -> None:
        """The camera has probably shifted since its profile was saved, so markers in view come first."""
        saved = None
        try:
            saved = load_profile(self._path(shot)) if self._path(shot).exists() else None
        except UserError as error:
            logging.getLogger(__name__).warning("%s", error)
        if marker_mm := self._marker_mm or (saved and saved.marker_mm):
            self._recall_until = self._recall_until or shot.time_s + MARKER_SEARCH_S
            with suppress(UserError):
                self._adopt(shot, from_markers(shot.frame, marker_mm, self._lens(saved)))
                return
            if shot.time_s < self._recall_until:
                return
        self._tracker, self._recalled = Tracker(self.detector, saved) if saved else None, True

    def _lens(self, last: Calibration | None) -> Optics | None:
        """Given once, a lens stays with its camera's profile."""
        return self._optics or (last.optics if last else None)

    def _adopt(self, shot: Shot, calibration: Calibration) -> None:
        save_profile(self._path(shot), shot.camera, calibration)
        with self._lock:
            self._tracker, self._recalled = Tracker(self.detector, calibration), True

    def _path(self, shot: Shot) -> Path:
        return profile_path(self._profiles, shot.camera, _size(shot))

    def _shot(self) -> Shot:
        if self.camera.name and (shot := self.camera.wait(None, 2)):
            return shot
        raise UserError("There is no picture to calibrate from; choose a camera first.")


def _size(shot: Shot) -> tuple[int, int]:
    return shot.frame.shape[1], shot.frame.shape[0]
