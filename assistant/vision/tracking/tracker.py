"""Following a table through a stream of frames: the one tracker, for `watch` and for play."""

from collections import deque
from collections.abc import Sequence
from concurrent.futures import Executor, Future
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from assistant.geometry import Point
from assistant.table import Box, Colour, KnownPoses, Snapshot, Status, Tracked
from assistant.vision.calibration.drift import LostError
from assistant.vision.calibration.mapping import Array, Calibration
from assistant.vision.capture.pictures import Frame
from assistant.vision.detection.candidates import Candidate
from assistant.vision.detection.detector import typical_size
from assistant.vision.detection.inference import (
    Example,
    Networks,
    Probe,
    Reading,
    Regions,
    Request,
    Study,
    Survey,
)
from assistant.vision.tracking import tracks
from assistant.vision.tracking.background import grown
from assistant.vision.tracking.camera_motion import CameraMotion
from assistant.vision.tracking.identity import Identities
from assistant.vision.tracking.leftovers import leftovers
from assistant.vision.tracking.planner import Job, Planner
from assistant.vision.tracking.scene import Scene
from assistant.vision.tracking.settings import TrackerSettings
from assistant.vision.tracking.taps import Tap, learn, tapped_track
from assistant.vision.tracking.tracks import Look

__all__ = ["Tap", "Tracker"]


class _Running(NamedTuple):
    job: Job
    look: Look
    reading: Future[Reading]


class Tracker:
    """Every method is for the thread that feeds it, but `tap`, `remember` and `know`, which any may call."""

    def __init__(
        self,
        networks: Networks,
        calibration: Calibration,
        settings: TrackerSettings | None = None,
        all_standing: bool = False,
    ) -> None:
        self.networks, self.calibration, self.settings = networks, calibration, settings or TrackerSettings()
        self.status, self.problem = Status.LOOKING, ""
        self.busy = True  # something has changed that is not in the snapshot yet
        self.behind = False  # busy only because the networks have yet to answer
        self.surveying = True  # it has yet to go over the whole table
        self.snapshot: Snapshot | None = None
        self.identities = Identities(self.settings)
        self.figure_px = self.settings.usual_figure_mm / calibration.mm_a_pixel
        self.scale = 1.0  # at which the pose model is shown the picture
        self.learned: deque[Example] = deque(maxlen=100)  # from taps and hands, for whoever keeps them
        self.scene: Scene | None = None
        self._all_standing, self._token = all_standing, object()
        self._taps: deque[Tap] = deque()
        self._answered: list[tuple[Future[bool], bool]] = []  # told once the snapshot shows them
        self._remembered: deque[Sequence[Example]] = deque(maxlen=1)
        self._known: deque[KnownPoses] = deque(maxlen=1)
        self._running: _Running | None = None
        self._familiar: list[Box] = []
        self._figures: tuple[Tracked, ...] = ()
        self._jolted = False

    def tap(self, tap: Tap) -> None:
        self._taps.append(tap)

    def remember(self, examples: Sequence[Example]) -> None:
        """These take the place of all that has been pointed out so far."""
        self._remembered.append(examples)

    def know(self, poses: KnownPoses) -> None:
        self._known.append(poses)

    def feed(self, time_s: float, frame: Frame, worker: Executor | None = None) -> None:
        """With a `worker`, inference runs there while frames go on. Without, this waits for it."""
        if (frame.shape[1], frame.shape[0]) != self.calibration.size:
            self.status, self.problem = Status.LOST, "The picture has changed size; calibrate again."
            return
        if self.scene is None:
            self.scene = self._begin(time_s, frame)
        else:
            self.scene.feed(time_s, frame, self.figure_px, self._familiar)
        try:
            self._follow(time_s, frame, self.scene, worker)
        except LostError as error:
            self.status, self.problem = Status.LOST, str(error)
        self._time_s = time_s

    def _begin(self, time_s: float, frame: Frame) -> Scene:
        scene, has_backbone = Scene(frame, self.calibration, self.settings), self.networks.finder is not None
        self._camera = CameraMotion(time_s, frame, self.calibration, self.settings)
        self._planner = Planner(scene, self.identities, self.calibration, self.settings, time_s, has_backbone)
        self._time_s = time_s
        self._take_stock()
        return scene

    def _follow(self, time_s: float, frame: Frame, scene: Scene, worker: Executor | None) -> None:
        if self._known:
            self.identities.know(self._known.popleft())
            self._list_figures()
        news = self._collect()
        if self._running is None and self._camera_moved(time_s, frame, scene):
            self.status, self.problem, self.busy = Status.LOOKING, "", True
            return
        scene.absorb(time_s, self.figure_px)
        while self._running is None and (job := self._next_job(time_s, scene)):
            self._running = self._start(job, time_s, frame, scene, worker)
            news |= self._collect()
        if news or self.identities.newcomers:
            self._identify(time_s, frame, scene)
        self._publish(time_s, scene)

    def _camera_moved(self, time_s: float, frame: Frame, scene: Scene) -> bool:
        after = self._camera.check(time_s, frame, scene, self.identities, self.status is Status.LOST)
        if after:
            before, self.calibration, self._jolted = self.calibration, after, True
            scene.follow(before, after)
            for track in self.identities.present + self.identities.absent:
                track.carry(before, after)
            self._take_stock()
        return after is not None

    def _next_job(self, time_s: float, scene: Scene) -> Job | None:
        if survey := self._planner.survey():
            return survey
        if self._remembered:
            return Job(Study(self._remembered.popleft()), scene.grid.empty())
        if self._taps:
            self._tap = self._taps.popleft()
            return Job(Probe(self._tap.pixel, self.figure_px), scene.grid.empty())
        return self._planner.routine(time_s)

    def _start(
        self, job: Job, time_s: float, frame: Frame, scene: Scene, worker: Executor | None
    ) -> _Running:
        masks, asked = scene.masks, job.question
        by_model = isinstance(asked, Survey) or (isinstance(asked, Regions) and asked.model_scale is not None)
        by_head = isinstance(asked, Regions) and asked.object_scale is not None
        nothing = Candidate(Colour(0, 0, 0), model_scores=(0,) * by_model, object_scores=(0,) * by_head)
        look = Look(
            time_s, frame, self.calibration, scene.grid, job.zone, masks.changed, masks.covered, scene.light,
            nothing=nothing, for_changes=job.for_changes, first=job.first, jolted=self._jolted,
        )  # fmt: skip
        if job.for_changes or isinstance(asked, Survey):
            scene.accept(job.zone)
        request = Request(frame, asked, scene.light)
        if worker:
            return _Running(job, look, worker.submit(self.networks.read, request))
        (done := Future[Reading]()).set_result(self.networks.read(request))
        return _Running(job, look, done)

    def _collect(self) -> bool:
        """Use the networks' answer, if there is one."""
        if self._running is None or not self._running.reading.done():
            return False
        (job, look, future), self._running = self._running, None
        reading = future.result()
        look = replace(look, found=reading.candidates)
        match job.question:
            case Study():
                self.identities.exemplars = list(reading.exemplars)
            case Probe():
                self._tapped(self._tap, look)
            case Regions():
                self._looked(look)
            case Survey():
                self._planner.surveyed_in, self._planner.scale = look.light.brightness, reading.scale
                self._looked(look)
                sure = [each.detection for each in look.found if each.model_score > 0.5 + self.settings.doubt]
                self._planner.search_again(typical_size(sure) if len(sure) > 2 else None, anyway=True)
        self.identities.weigh(look.time_s, self.calibration)
        self._take_stock()
        return True

    def _looked(self, look: Look) -> None:
        identities = self.identities
        identities.present, left = tracks.update(identities.present, look, self.settings)
        identities.absent += left
        if self.networks.finder is None:
            identities.present += leftovers(look, identities, self.settings)

    def _tapped(self, tap: Tap, look: Look) -> None:
        identities = self.identities
        if track := tapped_track(tap, look, identities, self.settings):
            track.said, self._planner.search_from = tap.toy, tap.pixel
            if tap.toy and not tap.alone:
                identities.stand(track, self.calibration)
                first = not any(each.toy for each in identities.exemplars)
                self._planner.search_again(track.box.size if first else None)
            if not tap.alone:
                self.learned.append(learn(track, look.frame, tap.toy, identities))
        self._answered.append((tap.done, track is not None))

    def _identify(self, time_s: float, frame: Frame, scene: Scene) -> None:
        identities, unread = self.identities, self._unread(scene)
        if self._all_standing and not self._planner.unsearched.any():
            self._all_standing = False
            for track in identities.present:
                identities.stand(track, self.calibration)
        carried = identities.identify(
            time_s, self.calibration, lambda t: scene.grid.share(unread, t.box) > self.settings.unread_share
        )
        if carried:
            self.learned.extend([learn(track, frame, True, identities) for track in carried])
            identities.weigh(time_s, self.calibration)
        self._take_stock()

    def _take_stock(self) -> None:
        self._planner.take_stock(self.calibration)
        self.figure_px, self.scale = self._planner.figure_px, self._planner.scale
        # Those out of sight too, or their coming back into view would look like a hand's arrival.
        expected = self.identities.listed + self.identities.newcomers
        self._familiar = [track.box.grown(track.box.size * 0.4) for track in expected]
        self._familiar += [box.grown(8) for box in self._camera.markers]
        self._list_figures()

    def _list_figures(self) -> None:
        self._figures = tuple(
            Tracked(t.id, t.sighting, t.out_of_sight, t.unsure and t.reviews >= self.settings.most_looks - 1)
            for t in self.identities.listed
            if t.id
        )

    def _unread(self, scene: Scene) -> Array:
        masks, look = scene.masks, self._running and self._running.look
        unread = masks.hands | masks.changed
        return np.asarray(unread | (look.zone & look.changed) if look else unread)

    def _publish(self, time_s: float, scene: Scene) -> None:
        masks, planner, area = scene.masks, self._planner, self._planner.area
        surveying = planner.surveyed_in is None or bool((planner.unsearched & ~masks.blocked).any())
        surveying |= bool(self._taps or self._remembered or (self._running and self._running.job.first))
        outlines, waiting, hand = list[Array](), surveying, False
        if not scene.quiet or self._running or surveying:
            unread = area if surveying else self._unread(scene) & area
            outlines, hand = scene.grid.outlines(unread), bool((masks.hands & area).any())
            # Neither a resting hand nor someone who fidgets beside the table is waited for.
            fidgets = masks.stirring & ~planner.in_play
            waiting |= bool((unread & ~fidgets & ~grown(masks.hands, self.figure_px / scene.grid.cell)).any())
        self.surveying, self._jolted = surveying, self._jolted and (waiting or hand)
        self.status, self.problem = Status.HAND if hand else Status.LOOKING if waiting else Status.SETTLED, ""
        self.busy = waiting or (hand and scene.stirred_since(time_s - self.settings.hand_busy_s, area))
        at_work = self.busy and self._running is not None and not surveying
        self.behind = at_work and not scene.stirred_since(time_s - self.settings.settle_s, area)
        if not self.busy and self.identities.miss(time_s - self._time_s):
            self._take_stock()
        if planner.surveyed_in is not None:
            in_mm = (self.calibration.to_table(outline).round().tolist() for outline in outlines)
            self.snapshot = Snapshot(
                self._figures, tuple(tuple(map(Point._make, o)) for o in in_mm), self._token
            )
        while self._answered:
            done, found = self._answered.pop()
            done.set_result(found)
