"""The camera, its calibration and the tracker, joined up for live play."""

import logging
import math
import threading
import time
from collections.abc import Callable, Sequence
from concurrent.futures import Executor, ThreadPoolExecutor, wait
from dataclasses import replace
from pathlib import Path

import cv2

from assistant.errors import UserError, WriteError
from assistant.geometry import Point
from assistant.language import Message, Text
from assistant.table import Box, Pixel, Priors, Snapshot, Status
from assistant.vision.calibration.drift import DriftMonitor
from assistant.vision.calibration.fitting import from_markers
from assistant.vision.calibration.keeper import CalibrationKeeper
from assistant.vision.calibration.keyframe import Keyframe
from assistant.vision.calibration.mapping import Calibration
from assistant.vision.calibration.optics import Optics
from assistant.vision.capture import quality
from assistant.vision.capture.camera import Camera, Opener, Shot
from assistant.vision.capture.names import unnamed
from assistant.vision.capture.pictures import Frame
from assistant.vision.capture.sources import Photos
from assistant.vision.detection.detector import Detector
from assistant.vision.detection.figures import Example
from assistant.vision.detection.inference import Networks
from assistant.vision.detection.objects import ObjectFinder
from assistant.vision.plate import Plate, Plates
from assistant.vision.tracking.glance import Glance
from assistant.vision.tracking.memory import Memory
from assistant.vision.tracking.tracker import Tap, Tracker

LOOKS_A_SECOND = 10
STILL_SHOWN_S = 1.0
PHOTO_PIXELS = 6_000_000
# The picture's quality is checked more often while something is wrong with it.
QUALITY_EVERY_S, POOR_QUALITY_EVERY_S = 20.0, 5.0
TAP_TIMEOUT_S = 30
KEEP_EVERY_S = 10
# A longer gap between looks means that the computer is struggling.
USUAL_GAP_S = 0.15
UNSAVED = Message("live-unsaved")

Listener = Callable[[Snapshot, Calibration], None]
# Takes our own lights out of a picture, at a time, before the tracker is given it. It alters none in place.
LightFilter = Callable[[float, Frame, Tracker], Frame]


class LiveTable:
    def __init__(
        self,
        camera: Camera,
        detector: Detector,
        profiles: Path,
        marker_mm: float | None = None,
        optics: Optics | None = None,
        memory: Path | None = None,
    ) -> None:
        """With `marker_mm`, it calibrates from the markers unasked. The toys are kept in `memory`."""
        self.camera = camera
        self.networks = Networks(detector)
        self.ready = True  # false while what it looks with is being loaded, or it would read the table twice
        self.awaited_at = -math.inf  # when a press or a tap last needed the table as it is
        self.filters: list[LightFilter] = []
        self.followers: list[Callable[[float, Tracker], None]] = []  # told after it, and after the listener
        self._examples: list[Example] = []
        self._known = Priors()
        self._memory = Memory(memory)
        self._keeper = CalibrationKeeper(profiles, marker_mm, optics)
        self._plates = Plates()
        self._photo: Frame | None = None
        self._lock = threading.RLock()
        self._tracker: Tracker | None = None
        self._monitor: DriftMonitor | None = None
        self._kept: tuple[float, Calibration, Keyframe | None] | None = (
            None  # when the profile was last saved
        )
        self._still: Shot | None = None
        self._fault: Text = ""
        self._unsaved: Text = ""
        self._notes: list[Text] = []
        self._checked_at, self._looked_at = -math.inf, 0.0
        self._busy = False  # as the tracker is, but only once the listener has been told
        self._watched_s = 0.0  # a clock that leaves out the time lost to a slow computer

    @property
    def calibration(self) -> Calibration | None:
        """None unless it is believed."""
        tracker, monitor = self._tracker, self._monitor
        return (
            tracker.calibration if tracker and monitor and monitor.keyframe and not tracker.problem else None
        )

    @property
    def _was_believed(self) -> bool:
        return bool(self._monitor and self._monitor.keyframe)

    @property
    def plate(self) -> Plate | None:
        """What may be stored or sent on. There is none until the play area is known."""
        return self._plates.of(self.calibration)

    @property
    def in_doubt(self) -> bool:
        """Whether measuring has stopped for want of a sign that the camera has not moved."""
        tracker, shot = self._tracker, self.camera.shot
        return bool(
            tracker and shot and tracker.problem and shot.frame.shape[1::-1] == tracker.calibration.size
        )

    @property
    def detector(self) -> Detector:
        return self.networks.detector

    @property
    def tracker(self) -> Tracker | None:
        return self._tracker

    @property
    def marker_mm(self) -> float:
        return self._keeper.marker_mm

    @property
    def starting(self) -> bool:
        """True until it is known whether this camera has a saved profile that fits."""
        checking = self._tracker is not None and not (self.calibration or self.problem)
        return (
            self.camera.name is not None
            and not self.camera.problem
            and (checking or not self._keeper.recalled)
        )

    @property
    def problem(self) -> Text:
        tracker = self._tracker
        return self.camera.problem or self._fault or (tracker.problem if tracker else "")

    @property
    def status(self) -> Status | None:
        tracker = self._tracker
        return Status.LOST if self.problem else tracker.status if tracker else None

    @property
    def notes(self) -> list[Text]:
        starved = tracker.detail.problem if (tracker := self._tracker) else ""
        return [
            *self._notes,
            *self.camera.notes,
            *filter(None, (starved, self._memory.problem or self._unsaved)),
        ]

    @property
    def picture_number(self) -> int | None:
        """Changes when a page should fetch the picture again: seldom, while only the noise changes."""
        shot = self.camera.shot
        return (self._still_like(shot) or shot).number if shot else None

    def _still_like(self, shot: Shot) -> Shot | None:
        still = self._still
        recent = still and still.camera == shot.camera and shot.time_s - still.time_s < STILL_SHOWN_S
        return still if recent else None

    @property
    def scale(self) -> float:
        tracker = self._tracker
        return tracker.scale.model if tracker else 1

    @property
    def examples(self) -> Sequence[Example]:
        """All that has been pointed out, oldest first."""
        return self._examples

    @property
    def surveying(self) -> bool:
        """True while more figures may yet be found on a still table."""
        tracker = self._tracker
        return tracker is not None and tracker.surveying and not self.problem

    @property
    def lifted(self) -> frozenset[str]:
        """The keys of toys that have left their places, and have yet to be put down."""
        toys = tracker.world.toys if (tracker := self._tracker) else []
        return frozenset(toy.sighting.toy for toy in toys if toy.there < 0 and not toy.behind)

    def can_measure(self, pixels: Sequence[tuple[float, float]]) -> bool:
        """Whether the first and the last of these show ground whose height is known."""
        tracker = self._tracker
        return tracker is not None and not any(tracker.world.land.doubts(Pixel(*pixels[n])) for n in (0, -1))

    def glance(self) -> Glance:
        tracker, plate = self._tracker, self.plate
        if not (tracker and plate):
            return Glance()
        toys = [toy for toy in tracker.world.toys if toy.there > 0]
        boxes, templates = (
            {toy.sighting: toy.box for toy in toys},
            {toy.sighting: toy.template for toy in toys},
        )
        return Glance(plate.picture, tracker.world.land.ground, tracker.scale.model, boxes, templates)

    def use(self, detector: Detector, afresh: bool) -> None:
        """`afresh` reads the whole table again."""
        with self._lock:
            if detector is not self.detector:
                self._use(replace(self.networks, detector=detector), afresh)

    def use_finder(self, finder: ObjectFinder | None) -> None:
        """Once the backbone has been loaded, or fetched."""
        with self._lock:
            self._use(replace(self.networks, finder=finder), afresh=True)

    def _use(self, networks: Networks, afresh: bool) -> None:
        self.networks = networks
        if self._tracker and self._monitor and afresh:
            self._track(self._monitor)
        elif self._tracker:
            self._tracker.networks = networks

    def remember(self, examples: Sequence[Example]) -> None:
        """In place of all that there have been."""
        with self._lock:
            self._examples = list(examples)
            if self._tracker:
                self._tracker.remember(self._examples)

    def know(self, priors: Priors) -> None:
        with self._lock:
            self._known = priors
            if self._tracker:
                self._tracker.know(priors)

    def tap(self, pixel: Pixel, toy: bool = True) -> bool:
        """On a toy, or on a wrong ring. Says whether anything was there, once the game knows."""
        self.catch_up()
        tap, asked, deadline = Tap(pixel, toy), None, time.monotonic() + TAP_TIMEOUT_S
        while not tap.done.done():
            if (tracker := self._tracker) is None or self.problem:
                raise UserError(unnamed(self.problem, self.camera.name) or Message("live-not-ready"))
            if time.monotonic() > deadline:
                raise UserError(Message("live-tap-unanswered"))
            self.camera.wake()
            if tracker is not asked and (plate := self.plate):  # one that has been replaced will never answer
                if not plate.shows(Box(*pixel, *pixel).grown(tracker.scale.figure_px / 4)):
                    raise UserError(Message("live-tap-covered"))
                (asked := tracker).tap(tap := Tap(pixel, toy, plate=plate.picture))
            wait([tap.done], 0.1)
        if tap.done.result() and asked:
            self._examples = list(asked.world.taps)
        self._await_look(1, settled=False)
        return tap.done.result()

    def follow(self, at: Point) -> None:
        """A figure has been added by hand. If a toy stands there, it is tracked from now on."""
        if tracker := self._tracker:
            tracker.tap(Tap(tracker.world.land.ground.pixel(at), alone=True))

    def choose(
        self, opener: Opener | None, awaited: str = "", remember: Callable[[], None] = lambda: None
    ) -> None:
        """As `Camera.choose`."""
        self.camera.choose(opener, awaited, remember)
        with self._lock:
            self._plates = Plates()
            self._keeper.change_camera()
            self._tracker, self._fault, self._notes = None, "", []
            self._checked_at = time.monotonic() - QUALITY_EVERY_S + 1  # a first frame is often dark

    def calibrate(self, fit: Callable[[Frame, Optics | None], Calibration]) -> None:
        """Afresh, from the picture and the camera's lens."""
        shot = self.shot()
        with self._lock:
            self._track(self._keeper.adopt(shot.camera, shot.frame, fit(shot.frame, self._keeper.lens(shot))))

    def amend(self, change: Callable[[Calibration], Calibration], vouched: bool = False) -> None:
        """In the same millimetres. One that is `in_doubt` must be `vouched` for by the players."""
        shot = self.shot()
        with self._lock:
            if not (self._tracker and (self.calibration or (vouched and self.in_doubt))):
                raise UserError(Message("live-uncalibrated"))
            monitor = DriftMonitor(change(self._tracker.calibration), shot.frame)
            self._keeper.keep(shot.camera, monitor)
            self._track(monitor)

    def take_photo(self, frame: Frame, marker_mm: float | None) -> None:
        """Every photo is calibrated from its own markers. A phone's lens is not the one that was measured."""
        if self.camera.name not in (None, Photos.name):
            raise UserError(Message("live-camera-in-use"))
        if (shrink := math.sqrt(PHOTO_PIXELS / (frame.shape[0] * frame.shape[1]))) < 1:
            frame = cv2.resize(frame, None, fx=shrink, fy=shrink, interpolation=cv2.INTER_AREA)
        with self._lock:
            self._track(
                self._keeper.adopt(Photos.name, frame, from_markers(frame, marker_mm or self.marker_mm))
            )
            self._photo, self._plates = frame, Plates()
            self.camera.choose(lambda: Photos(frame))

    def catch_up(self, timeout_s: float = 3) -> None:
        """Wait for a toy that has just been put down to be read, so that a quick tap does not overtake it.

        The timeout is for a table that will not keep still. A slow computer is given longer.
        """
        self._await_look(timeout_s, settled=True)

    def _await_look(self, timeout_s: float, settled: bool) -> None:
        """Until the game has heard of a picture taken from now on; with `settled`, of one wholly read."""
        self.camera.wake()
        asked = self.awaited_at = time.monotonic()
        patience = self._watched_s + timeout_s
        while self._tracker and not self.problem and (self._looked_at <= asked or (settled and self._busy)):
            if self._watched_s >= patience or time.monotonic() > asked + TAP_TIMEOUT_S:
                return
            time.sleep(0.02)

    def run(self, stop: threading.Event, listener: Listener) -> None:
        """The frame loop, for a thread of its own. The networks have another, so that no hand goes unseen."""
        with ThreadPoolExecutor(1, "inference") as worker:
            self._keep_looking(stop, listener, worker)

    def _keep_looking(self, stop: threading.Event, listener: Listener, worker: Executor) -> None:
        shot = None
        while not stop.is_set():
            began = time.monotonic()
            if fresh := self.camera.wait(shot, 0.2):
                shot = fresh
                try:
                    self.look(shot, listener, worker)
                    self._fault = ""
                except UserError as error:
                    self._fault = error.text
                except Exception:  # the game must go on by hand, and say that it has to
                    if not self._fault:
                        logging.getLogger(__name__).exception("reading the table failed")
                    self._fault = Message("live-failed")
            stop.wait(max(0, began + 1 / LOOKS_A_SECOND - time.monotonic()))

    def look(self, shot: Shot, listener: Listener, worker: Executor | None = None) -> None:
        with self._lock:
            if shot.camera != self.camera.name or (
                shot.camera == Photos.name and shot.frame is not self._photo
            ):
                return
            unbelieved = self._tracker is None or (self._tracker.problem and not self._was_believed)
            if not self._keeper.recalled or unbelieved:
                find = self._keeper.await_markers if self._keeper.recalled else self._keeper.recall
                if found := find(shot):
                    self._track(found)
            tracker, plates = self._tracker, self._plates
        if tracker and self.ready:
            frame = shot.frame
            for without_light in self.filters:
                frame = without_light(shot.time_s, frame, tracker)
            tracker.feed(shot.time_s, frame, worker)
            plates.feed(shot.time_s, frame, (self._still_like(shot) or shot).number, tracker)
            if not tracker.busy:
                self._memory.keep(tracker.world)
            if tracker is self._tracker and tracker.snapshot and tracker.status is not Status.LOST:
                listener(tracker.snapshot, tracker.calibration)
            for follow in self.followers:
                follow(shot.time_s, tracker)
            with self._lock:
                if tracker is self._tracker and not tracker.busy:
                    self._keep_profile(shot)
        self._busy = tracker is not None and (tracker.busy or self.plate is None)
        if not (tracker and tracker.behind):
            self._watched_s += min(max(0, shot.time_s - self._looked_at), USUAL_GAP_S)
        quiet = tracker and self.ready and tracker.scene and tracker.scene.quiet
        self.camera.quiet = bool(quiet) and not self._busy
        self._still, self._looked_at = (self._still_like(shot) or shot) if quiet else None, shot.time_s
        if shot.time_s - self._checked_at > (POOR_QUALITY_EVERY_S if self._notes else QUALITY_EVERY_S):
            self._checked_at = shot.time_s
            self._notes = quality.problems(
                shot.frame, tracker.scale.figure_px if tracker and tracker.world.toys else None
            )

    def _keep_profile(self, shot: Shot) -> None:
        """Once the camera has been followed, or the table looks different. Its landmarks are slow to find."""
        assert self._monitor and self._kept
        (when, *kept), now = self._kept, (self._monitor.calibration, self._monitor.keyframe)
        if tuple(kept) != now and shot.time_s - when > KEEP_EVERY_S:
            try:
                self._keeper.keep(shot.camera, self._monitor)
                self._kept, self._unsaved = (shot.time_s, *now), ""
            except WriteError:  # play goes on, and it is tried again
                self._kept, self._unsaved = (shot.time_s, *self._kept[1:]), UNSAVED

    def _track(self, monitor: DriftMonitor) -> None:
        if monitor is not self._monitor:
            self._monitor, self._kept = monitor, (-math.inf, monitor.calibration, monitor.keyframe)
            self._unsaved = ""
        tracker = Tracker(self.networks, monitor, self._memory.recall(monitor.calibration))
        tracker.remember(self._examples)
        tracker.know(self._known)
        self._tracker, self._checked_at = tracker, time.monotonic() - QUALITY_EVERY_S + POOR_QUALITY_EVERY_S

    def shot(self) -> Shot:
        if self.camera.name and (shot := self.camera.wait(None, 2)):
            return shot
        raise UserError(Message("live-no-picture"))
