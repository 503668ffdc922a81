"""Following a table through a stream of frames: the one tracker, for `watch` and for play.

Each frame goes one way through: schedule a look, observe, and hand the observation to the world model.
"""

from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import Executor, Future, wait
from dataclasses import dataclass, field, replace
from functools import partial
from statistics import median
from typing import Any, NamedTuple

import numpy as np

from assistant.geometry import Point
from assistant.language import Text
from assistant.table import Box, Pixel, Priors, Snapshot, Status, Tracked
from assistant.vision.calibration.drift import DriftMonitor, Verdict
from assistant.vision.calibration.mapping import Array, Calibration
from assistant.vision.capture.pictures import Frame
from assistant.vision.capture.quality import Detail
from assistant.vision.detection.detector import scale_for
from assistant.vision.detection.figures import Example, Studied, under_finger
from assistant.vision.detection.inference import WHOLE, Networks, Picture, Scale
from assistant.vision.detection.terrain import Relief
from assistant.vision.tracking import settings
from assistant.vision.tracking.camera_motion import CameraMotion
from assistant.vision.tracking.grid import grown
from assistant.vision.tracking.observation import Observation, Thing, read_changes, survey
from assistant.vision.tracking.scene import Scene
from assistant.vision.tracking.templates import Template
from assistant.vision.tracking.world import World


@dataclass(frozen=True)
class Tap:
    pixel: Pixel
    toy: bool = True  # or else a wrong ring
    alone: bool = False  # it says nothing of others like it
    plate: Frame | None = None  # what its example is cut from, in place of the frame
    done: Future[bool] = field(default_factory=Future)  # whether there was anything there


class _Job(NamedTuple):
    work: Callable[[], Any]  # for the networks, on any thread
    use: Callable[[Any], None]
    reading: Array | None = None  # the changes that it is to read, if that is what it is for


class Tracker:
    """Every method is for the thread that feeds it, but `tap`, `remember` and `know`, which any may call."""

    def __init__(
        self,
        networks: Networks,
        calibration: Calibration | DriftMonitor,
        world: World | None = None,
        all_standing: bool = False,
    ) -> None:
        """It carries on from a `world` that an earlier tracker had.

        A bare calibration is taken to fit the first frame. One in a monitor is checked against it.
        """
        monitor = calibration if isinstance(calibration, DriftMonitor) else DriftMonitor(calibration)
        self.networks, self.calibration, self._camera = networks, monitor.calibration, CameraMotion(monitor)
        self.world = world or World(self.calibration)
        self.status = Status.LOOKING
        self.problem: Text = ""
        self.busy = True  # something has changed that is not in the snapshot yet
        self.behind = False  # busy only because the networks have yet to answer
        self.surveying = True  # it has yet to go over the whole table, or to answer a tap
        self.snapshot: Snapshot | None = None
        self.scene: Scene | None = None
        self.scale = Scale(settings.USUAL_FIGURE_MM / self.calibration.mm_a_pixel)
        self._all_standing = all_standing
        self._taps: deque[Tap] = deque()
        self._answered: list[tuple[Future[bool], bool]] = []  # told once the snapshot shows them
        self._remembered: deque[Sequence[Example]] = deque(maxlen=1)
        self._known: deque[Priors] = deque(maxlen=1)
        self._running: tuple[_Job, Future[Any]] | None = None
        self._surveyed_in: float | None = None  # how bright the light was
        self.detail, self._detail = Detail(), 0.0  # and how much of that there was
        self._stock: int | None = None  # the world's count of changes, when stock was last taken
        self._table, self._boxes = Snapshot(), list[Box]()
        self._sized_up = False  # the terrain model has seen what is about to be read
        self._reshaped = False  # the ground may have changed since the terrain model last saw all of it

    @property
    def unread(self) -> Array:
        """What is covered, or has changed and is not in the snapshot yet."""
        assert self.scene
        masks, reading = self.scene.masks, self._running and self._running[0].reading
        return np.asarray(masks.hands | masks.changed | (False if reading is None else reading))

    def tap(self, tap: Tap) -> None:
        self._taps.append(tap)

    def remember(self, examples: Sequence[Example]) -> None:
        """These take the place of all that has been pointed out so far."""
        self._remembered.append(examples)

    def know(self, priors: Priors) -> None:
        self._known.append(priors)

    def feed(self, time_s: float, frame: Frame, worker: Executor | None = None) -> None:
        """With a `worker`, inference runs there while frames go on. Without, this waits for it."""
        if self.scene and frame.shape[1::-1] != self.calibration.size:
            wait([self._running[1]] if self._running else [])
            self._collect()
            self.scene = self._surveyed_in = None
        if self.scene:
            self.scene.feed(time_s, frame, self.scale.figure_px, self._familiar)
        self.detail.feed(time_s, frame, self.scene is None or not self.scene.masks.hands.any())
        self._collect()
        if not self._running:
            self._check_camera(time_s, frame)
        if self.scene and not self._camera.problem:
            self._follow(time_s, frame, self.scene, worker)
        else:
            self.problem, self.busy = self._camera.problem, True
            self.status = Status.LOST if self.problem else Status.LOOKING
        self._time_s = time_s

    def _check_camera(self, time_s: float, frame: Frame) -> None:
        scene, before, camera = self.scene, self.calibration, self._camera
        verdict = camera.check(time_s, frame, scene, self._boxes)
        if not (verdict is Verdict.MOVED or (verdict is Verdict.STAYED and scene is None)):
            return
        self.calibration = after = camera.monitor.calibration
        self.scale = self.scale._replace(
            figure_px=self.scale.figure_px * before.mm_a_pixel / after.mm_a_pixel
        )
        self.scene, self._reshaped = scene or Scene(frame, after), True
        self._seat(self.scene)
        if scene:
            scene.follow(time_s, before, after)
            scene.feed(time_s, frame, self.scale.figure_px, self._familiar)
            self.world.recut(frame, lambda box: not scene.grid.share(scene.masks.changed, box))
        else:
            self._time_s = time_s

    def _follow(self, time_s: float, frame: Frame, scene: Scene, worker: Executor | None) -> None:
        if self._known:
            self.world.know(self._known.popleft())
            self._take_stock(scene)
        scene.absorb(time_s, self.scale.figure_px)
        while not self._running and (job := self._next_job(time_s, frame, scene)):
            self._running = job, worker.submit(job.work) if worker else Future()
            if not worker:
                self._running[1].set_result(job.work())
            self._collect()
        self._publish(time_s, scene)

    def _collect(self) -> None:
        if self._running and self._running[1].done():
            (job, answer), self._running = self._running, None
            job.use(answer.result())

    def _next_job(self, time_s: float, frame: Frame, scene: Scene) -> _Job | None:
        """The most urgent first."""
        networks, masks, grid = self.networks, scene.masks, scene.grid
        picture = Picture(frame, scene.light, self.calibration.mm_a_pixel_at)
        if self._remembered:
            examples = self._remembered.popleft()
            studied = self.world.taps if self._surveyed_in else Studied()
            return _Job(lambda: {e: studied.get(e) or networks.study(e) for e in examples}, self.world.teach)
        if self._camera.doubted:
            return None
        ready = None if scene.quiet or self._camera.shaking(scene) else masks.changed & ~masks.blocked
        large = ready is not None and ready.sum() > (2 * self.scale.figure_px / grid.cell) ** 2
        if (large and not self._sized_up) or (self._reshaped and not masks.blocked.any()):
            self._reshaped, self._sized_up = bool(masks.blocked.any()), True
            return _Job(partial(Relief.of, frame, self.calibration, masks.hands), self._relieved, ready)
        brightness = scene.light.brightness
        # A table that was first seen in the dark, or with little detail, is surveyed again.
        clearer = brightness > (self._surveyed_in or 0) * settings.MOST_LIGHT or self.detail.has_risen(
            self._detail
        )
        if not self._surveyed_in or (clearer and not masks.stirring.any()):
            self._detail = self.detail.level
            blank = Observation(frame, grid, ~masks.blocked, ~grid.empty(), first=True)
            self._reshaped |= bool(self._surveyed_in)
            scene.accept(blank.zone)
            taps = [tap.pixel for tap in tuple(self._taps)]
            (within,) = grid.rectangles(self._area) or [Box(0, 0, 0, 0)]
            work = partial(survey, networks, picture, blank, taps, self.scale.figure_px, within, self._boxes)
            return _Job(work, partial(self._observed, brightness))
        if self._taps:
            tap = self._taps.popleft()
            toy = under_finger(tap.pixel, [toy for toy in self.world.toys if toy.there > 0])
            ringed, probe = toy and toy.as_thing(), partial(self._probe, tap.pixel, picture)
            return _Job(
                probe if tap.toy and not ringed else lambda: ringed, partial(self._tapped, tap, frame)
            )
        if (resting := scene.resting(time_s)) is not None:
            parts, detector, shrink = grid.rectangles(resting), networks.detector, self.scale.model
            return _Job(
                lambda: [f.box for part in parts for f in detector.at_scale(frame, shrink, part, WHOLE)],
                partial(scene.dismiss, resting),
            )
        if ready is None or not ready.any():
            return None
        zone = grown(ready, self.scale.figure_px * settings.CLEARANCE_FIGURES / grid.cell) & ~masks.blocked
        blank = Observation(frame, grid, zone, masks.changed)
        sought = [toy.box if toy.there > 0 else None for toy in self.world.listed] if self.world.begun else []
        work = partial(read_changes, networks, picture, blank, self.scale, sought, *scene.small_pictures())
        scene.accept(zone)
        return _Job(work, partial(self._observed, None), ready)

    def _relieved(self, relief: Relief) -> None:
        self.world.reshape(replace(self.world.land, relief=relief))

    def _observed(self, brightness: float | None, answer: tuple[Observation, Scale]) -> None:
        (seen, self.scale), self._sized_up = answer, False
        self._surveyed_in = brightness or self._surveyed_in
        self.world.update(seen, self.unread)

    def _probe(self, pixel: Pixel, picture: Picture) -> Thing | None:
        proposal = self.networks.probe(picture.frame, pixel, self.scale.figure_px)
        found = proposal and self.networks.describe(picture, proposal)
        return Thing(found, Template.of(picture.frame, found.box)) if found else None

    def _tapped(self, tap: Tap, frame: Frame, found: Thing | None) -> None:
        if found:
            shown = frame if tap.plate is None else tap.plate
            self.world.point_out(found, None if tap.alone else Example.cut(shown, found.box, tap.toy))
        self._answered.append((tap.done, found is not None))

    def _seat(self, scene: Scene) -> None:
        calibration, grid = self.calibration, scene.grid
        self.world.seat(calibration, self.networks.weigher)
        self._play_area = grid.filled(calibration.to_pixels(calibration.area))
        self._area = grown(self._play_area, settings.HAND_LENGTH_MM / calibration.mm_a_pixel / grid.cell)
        self._take_stock(scene)

    def _take_stock(self, scene: Scene) -> None:
        """Whatever follows from the toys, worked out once and not for every frame."""
        world, listed = self.world, sorted(self.world.listed, key=lambda toy: toy.number)
        # A toy's box grows as it falls, and casualties should not change what counts as a hand.
        if sizes := [toy.box.size for toy in listed if not toy.lies]:
            self.scale = Scale(median(sizes), scale_for(median(sizes), self.scale.model))
        self._boxes = [toy.box for toy in listed]
        self._camera.monitor.note_toys([toy.box for toy in listed if toy.in_view])
        # Those out of sight too, or their coming back into view would look like a hand's arrival.
        self._familiar = [
            box.grown(box.size * settings.CLEARANCE_FIGURES / 2) for box in self._boxes
        ] + self._camera.markers
        self._in_play = self._play_area | scene.grid.mask(*self._boxes)
        if self._stock != world.changes:
            self._moulds = {} if world.begun else world.moulds()
        keys = {toy.number: toy for toy in listed}
        figures = (
            Tracked(t.sighting, not t.in_view, t.unsure, self._moulds.get(t, 0), t.behind) for t in listed
        )
        doubts = (
            (toy.sighting.toy, keys[other].sighting.toy)
            for toy in listed
            for other in sorted(toy.mistakable & keys.keys())
            if other > toy.number and toy.number in keys[other].mistakable
        )
        self._table = Snapshot(tuple(figures), (), tuple(doubts), *world.land.outlines)
        self._stock = world.changes

    def _publish(self, time_s: float, scene: Scene) -> None:
        masks, area, running = scene.masks, self._area, self._running
        surveying = bool(self._taps or self._remembered or (running and running[0].reading is None))
        outlines, waiting, hand = list[Array](), surveying, False
        if not scene.quiet or running or surveying:
            unread = area if surveying else self.unread & area
            outlines, hand = scene.grid.outlines(unread), bool((masks.hands & area).any())
            # Neither a resting hand nor someone who fidgets beside the table is waited for.
            excused = masks.stirring & ~self._in_play
            excused |= grown(masks.hands, self.scale.figure_px / scene.grid.cell) if hand else False
            waiting |= bool((unread & ~excused).any())
        waiting |= self._camera.doubted
        self.surveying, self.problem = surveying, ""
        self.status = Status.HAND if hand else Status.LOOKING if waiting else Status.SETTLED
        self.busy = waiting or (hand and scene.stirred_since(time_s - settings.IN_HAND_S / 2, area))
        at_work = self.busy and running is not None and not surveying
        self.behind = at_work and not scene.stirred_since(time_s - settings.SETTLE_S, area)
        if not self.busy:
            shares = (scene.grid.share(masks.hands, box) for box in self._boxes if hand)
            self.world.rest(time_s - self._time_s, clear=max(shares, default=0) < settings.EDGES_KEPT)
            if self._all_standing and self.world.toys:
                self._all_standing = False
                self.world.begin()
        if self._stock != self.world.changes:
            self._take_stock(scene)
        if self._surveyed_in:
            in_mm = (self.calibration.to_table(outline).round().tolist() for outline in outlines)
            unread_mm = tuple(tuple(map(Point._make, outline)) for outline in in_mm)
            self.snapshot = replace(self._table, unread=unread_mm)
        while self._answered:
            done, found = self._answered.pop()
            done.set_result(found)
