"""The camera, its calibration and the tracker, joined up for live play."""

import logging
import math
import threading
import time
from collections.abc import Callable, Sequence
from pathlib import Path

import cv2

from assistant.errors import UserError
from assistant.table import Box, Pixel, Sighting, Snapshot, Status
from assistant.vision.calibration.keeper import CalibrationKeeper
from assistant.vision.calibration.mapping import Calibration
from assistant.vision.calibration.optics import Optics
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
        self.detector = detector
        self._keeper = CalibrationKeeper(profiles, marker_mm, optics)
        self._photo: Frame | None = None
        self._lock = threading.RLock()
        self._tracker: Tracker | None = None
        self._fault = ""
        self._notes: list[str] = []
        self._checked_at = self._judged_at = 0.0

    @property
    def calibration(self) -> Calibration | None:
        tracker = self._tracker
        return tracker.calibration if tracker else None

    @property
    def marker_mm(self) -> float:
        return self._keeper.marker_mm

    @property
    def starting(self) -> bool:
        """True until it is known whether this camera has a saved profile."""
        return self.camera.name is not None and not self._keeper.recalled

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
            self._keeper.change_camera()
            self._tracker, self._fault, self._notes = None, "", []

    def calibrate_from_markers(self, marker_mm: float, span_mm: float | None = None) -> None:
        shot = self._shot()
        with self._lock:
            self._track(self._keeper.from_markers(shot.camera, shot.frame, marker_mm, span_mm))

    def calibrate_from_corners(self, taps: Sequence[Pixel], width_mm: float, depth_mm: float) -> Calibration:
        shot = self._shot()
        with self._lock:
            return self._track(self._keeper.from_corners(shot.camera, shot.frame, taps, width_mm, depth_mm))

    def take_photo(self, frame: Frame, marker_mm: float | None) -> None:
        """Every photo is calibrated from its own markers."""
        if self.camera.name not in (None, Photos.name):
            raise UserError("A camera is in use. To send photos, choose no camera on the laptop first.")
        if (shrink := math.sqrt(PHOTO_PIXELS / (frame.shape[0] * frame.shape[1]))) < 1:
            frame = cv2.resize(frame, None, fx=shrink, fy=shrink, interpolation=cv2.INTER_AREA)
        with self._lock:
            self._track(self._keeper.from_photo(Photos.name, frame, marker_mm))
            self._photo = frame
            self.camera.choose(lambda: Photos(frame))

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
            if not self._keeper.recalled and (recalled := self._keeper.recall(shot)):
                self._track(recalled)
            tracker = self._tracker
        if tracker:
            before = tracker.calibration
            tracker.feed(shot.time_s, shot.frame)
            if tracker is self._tracker and tracker.snapshot and tracker.status is not Status.LOST:
                listener(tracker.snapshot, tracker.calibration)
            with self._lock:
                if tracker is self._tracker and tracker.calibration is not before:
                    self._keeper.keep(shot.camera, shot.frame, tracker.calibration)
        self._judged_at = shot.time_s
        if shot.time_s - self._checked_at > CHECKUP_EVERY_S:
            self._checked_at = shot.time_s
            self._notes = quality.problems(
                shot.frame, tracker.figure_px if tracker and tracker.tracks else None
            )

    def _track(self, calibration: Calibration) -> Calibration:
        self._tracker = Tracker(self.detector, calibration)
        return calibration

    def _shot(self) -> Shot:
        if self.camera.name and (shot := self.camera.wait(None, 2)):
            return shot
        raise UserError("There is no picture to calibrate from; choose a camera first.")
