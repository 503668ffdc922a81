"""Following a table through a stream of frames, asking the networks only about what needs it."""

import math
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import Executor, Future
from dataclasses import dataclass, field, replace

import numpy as np

from assistant.geometry import Point
from assistant.table import Box, Colour, Pixel, Snapshot, Status, Tracked
from assistant.vision.calibration.drift import DriftMonitor, LostError
from assistant.vision.calibration.mapping import Array, Calibration
from assistant.vision.capture.pictures import Frame
from assistant.vision.detection.base_points import fit_lean
from assistant.vision.detection.candidates import Candidate
from assistant.vision.detection.detector import scale_for, typical_size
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
from assistant.vision.detection.likeness import Exemplar
from assistant.vision.detection.objects import object_scale, tiles
from assistant.vision.tracking import tracks
from assistant.vision.tracking.background import grown
from assistant.vision.tracking.identity import Identities
from assistant.vision.tracking.leftovers import leftovers
from assistant.vision.tracking.scene import Scene
from assistant.vision.tracking.settings import TrackerSettings
from assistant.vision.tracking.tracks import Look, Track

# The backbone's scale is changed, and the table searched again, when it is out by more than this.
SCALE_SLACK = 1.5


@dataclass(frozen=True)
class Tap:
    pixel: Pixel
    toy: bool = True  # or else a wrong ring
    alone: bool = False  # it says nothing of others like it
    done: Future[bool] = field(default_factory=Future)  # whether there was anything there


@dataclass(frozen=True)
class _Job:
    question: Survey | Regions | Probe | Study
    use: Callable[[Look, Reading], None]
    zone: Array
    first: bool = False
    for_changes: bool = False


class Tracker:
    """Every method is for the thread that feeds it, but `tap` and `remember`, which any may call."""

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
        self._running: tuple[_Job, Look, Future[Reading]] | None = None
        self._surveyed_in: float | None = None  # how bright the light was
        self._object_scale = object_scale(self.figure_px)
        self._search_from = calibration.pixel(Point(*np.mean(calibration.area, axis=0).tolist()))
        self._jolted = False
        self._patrols = 0
        self._time_s = self._reviewed_at = -math.inf

    def tap(self, tap: Tap) -> None:
        self._taps.append(tap)

    def remember(self, examples: Sequence[Example]) -> None:
        """These take the place of all that has been pointed out so far."""
        self._remembered.append(examples)

    def feed(self, time_s: float, frame: Frame, worker: Executor | None = None) -> None:
        """With a `worker`, inference runs there while frames go on. Without, this waits for it."""
        self._worker = worker
        if (frame.shape[1], frame.shape[0]) != self.calibration.size:
            self.status, self.problem = Status.LOST, "The picture has changed size; calibrate again."
            return
        if self.scene is None:
            self.scene = self._begin(time_s, frame)
        else:
            self.scene.feed(time_s, frame, self.figure_px, self._familiar)
        try:
            self._follow(time_s, frame, self.scene)
        except LostError as error:
            self.status, self.problem = Status.LOST, str(error)
        self._time_s = time_s

    def _begin(self, time_s: float, frame: Frame) -> Scene:
        scene = Scene(frame, self.calibration, self.settings)
        self._drift = DriftMonitor(frame, self.calibration)
        self._patrolled_at = self._checked_at = time_s
        self._unsearched = scene.grid.empty()  # by the backbone
        self._take_stock(scene)
        return scene

    def _follow(self, time_s: float, frame: Frame, scene: Scene) -> None:
        news = self._collect()
        if self._running is None and self._camera_moved(time_s, frame, scene):
            self.status, self.problem, self.busy = Status.LOOKING, "", True
            return
        scene.absorb(time_s, self.figure_px)
        while self._running is None and (job := self._next_job(time_s, scene)):
            self._start(job, time_s, frame, scene)
            news |= self._collect()
        if news or self.identities.newcomers:
            self._identify(time_s, frame, scene)
        self._publish(time_s, scene)

    # What to ask the networks.

    def _next_job(self, time_s: float, scene: Scene) -> _Job | None:
        """The most urgent first."""
        grid, masks, brightness = scene.grid, scene.masks, scene.light.brightness
        if self._surveyed_in is None or (
            brightness > self._surveyed_in * self.settings.new_light and not masks.stirring.any()
        ):
            return _Job(Survey(), self._surveyed, ~masks.blocked, first=True)
        if self._remembered:
            return _Job(Study(self._remembered.popleft()), self._studied, grid.empty())
        if self._taps:
            tap = self._taps.popleft()
            return _Job(
                Probe(tap.pixel, self.figure_px), lambda *seen: self._tapped(tap, *seen), grid.empty()
            )
        if not scene.quiet and (ready := masks.changed & ~masks.blocked).any():
            zone = grown(ready, self.figure_px * 0.6 / grid.cell) & ~masks.blocked
            return _Job(
                self._regions(grid.rectangles(zone), bool((zone & self._area).any())),
                self._looked,
                zone,
                for_changes=True,
            )
        return self._search(scene) or self._review(time_s, scene) or self._patrol(time_s, scene)

    def _regions(self, boxes: Sequence[Box], with_backbone: bool, mirror: int | None = None) -> Regions:
        lean = fit_lean([track.detection for track in self.identities.figures if track.candidate.by_model])
        backbone = self._object_scale if with_backbone and self.networks.finder else None
        return Regions(boxes, self.figure_px, self.scale, backbone, lean, mirror)

    def _search(self, scene: Scene) -> _Job | None:
        """The backbone goes over the play area a tile at a time, outwards from the last tap."""
        if not self._unsearched.any() or not (open_ := self._unsearched & ~scene.masks.blocked).any():
            return None
        waiting = [tile for tile in self._tiles if scene.grid.share(open_, tile)]
        tile = min(waiting, key=lambda tile: math.dist(tile.middle, self._search_from))
        zone = scene.grid.mask(tile) & open_
        self._unsearched &= ~zone
        return _Job(Regions([tile], self.figure_px, None, self._object_scale), self._looked, zone, first=True)

    def _review(self, time_s: float, scene: Scene) -> _Job | None:
        """The same pixels would give the same answer, so each further look is in another mirror."""
        settings, grid = self.settings, scene.grid
        if not self._doubts or time_s - self._reviewed_at < settings.look_again_s:
            return None
        clear = [track for track in self._doubts if not grid.share(scene.masks.blocked, track.box)]
        turn = min((track.reviews for track in clear), default=0)
        if not (chosen := [track for track in clear if track.reviews == turn][: settings.most_reviewed]):
            return None
        self._reviewed_at = time_s
        for track in chosen:
            track.reviews += 1
        spots = [Box(*track.box.middle, *track.box.middle).grown(grid.cell) for track in chosen]
        with_backbone = any(track.candidate.thing for track in chosen)
        asked = self._regions([track.box for track in chosen], with_backbone, (turn + 1) % 3)
        return _Job(asked, self._looked, grid.mask(*spots))

    def _patrol(self, time_s: float, scene: Scene) -> _Job | None:
        if not scene.quiet or time_s - self._patrolled_at < self.settings.patrol_s:
            return None
        (across, down), (width, height) = self.settings.patrol_grid, self.calibration.size
        row, column = divmod(self._patrols % (across * down), across)
        self._patrols, self._patrolled_at = self._patrols + 1, time_s
        part = Box(0, 0, width / across, height / down).shifted(column * width / across, row * height / down)
        return _Job(self._regions([part], False), self._looked, scene.grid.mask(part))

    def _start(self, job: _Job, time_s: float, frame: Frame, scene: Scene) -> None:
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
        if self._worker:
            future = self._worker.submit(self.networks.read, request)
        else:
            (future := Future[Reading]()).set_result(self.networks.read(request))
        self._running = job, look, future

    # What to do with the answers.

    def _collect(self) -> bool:
        if self._running is None or not self._running[2].done():
            return False
        (job, look, future), self._running = self._running, None
        job.use(look, future.result())
        self.identities.weigh(look.time_s, self.calibration)
        assert self.scene
        self._take_stock(self.scene)
        return True

    def _looked(self, look: Look, reading: Reading) -> None:
        identities = self.identities
        identities.present, left = tracks.update(
            identities.present, replace(look, found=reading.candidates), self.settings
        )
        identities.absent += left
        if self.networks.finder is None:
            identities.present += leftovers(look, identities, self.settings)

    def _surveyed(self, look: Look, reading: Reading) -> None:
        self._surveyed_in, self.scale = look.light.brightness, reading.scale
        self._looked(look, reading)
        sure = [each.detection for each in reading.candidates if each.model_score > 0.5 + self.settings.doubt]
        self._search_again(typical_size(sure) if len(sure) > 2 else None, anyway=True)

    def _studied(self, look: Look, reading: Reading) -> None:
        self.identities.exemplars = list(reading.exemplars)

    def _tapped(self, tap: Tap, look: Look, reading: Reading) -> None:
        identities, track = self.identities, None
        for found in reading.candidates:
            twins = (
                t for t in identities.present if not t.hidden and tracks.twin_of(t, [found], self.settings)
            )
            if track := next(twins, None):
                track.candidate = track.candidate.with_look(found)
            else:
                identities.present.append(track := Track.of(found, look.frame, self.calibration))
        ringed = [t for t in identities.figures if t.box.grown(t.box.size / 4).holds(tap.pixel)]
        if not tap.toy and not (track and track.id):
            track = min(ringed, key=lambda t: math.dist(t.box.middle, tap.pixel), default=None)
        if track:
            track.said, self._search_from = tap.toy, tap.pixel
            if tap.toy and not tap.alone:
                identities.stand(track, self.calibration)
                self._search_again(track.box.size if not any(e.toy for e in identities.exemplars) else None)
            if not tap.alone:
                self._learn(track, look.frame, tap.toy)
        self._answered.append((tap.done, track is not None))

    def _learn(self, track: Track, frame: Frame, toy: bool) -> None:
        """The later word stands."""
        new, identities = Exemplar.of(track.candidate, toy), self.identities
        identities.exemplars = [e for e in identities.exemplars if e.toy is toy or not e.resembles(new)] + [
            new
        ]
        for other in identities.present:
            if other.said is (not toy) and Exemplar.of(other.candidate, toy).resembles(new):
                other.said = None
        self.learned.append(Example.cut(frame, track.box, toy))

    def _search_again(self, toy_px: float | None, anyway: bool = False) -> None:
        wanted = object_scale(toy_px) if toy_px else self._object_scale
        if rescale := not 1 / SCALE_SLACK < wanted / self._object_scale < SCALE_SLACK:
            for track in self.identities.present:  # what it said at the wrong scale is no evidence
                track.candidate = replace(track.candidate, object_scores=())
        if self.networks.finder and (rescale or anyway):
            assert self.scene
            grid = self.scene.grid
            self._tiles = [tile for whole in grid.rectangles(self._area) for tile in tiles(whole, wanted)]
            self._object_scale, self._unsearched = wanted, self._area & grid.mask(*self._tiles)

    def _identify(self, time_s: float, frame: Frame, scene: Scene) -> None:
        identities, unread = self.identities, self._unread(scene)
        if self._all_standing and not self._unsearched.any():
            self._all_standing = False
            for track in identities.present:
                identities.stand(track, self.calibration)
        carried = identities.identify(
            time_s, self.calibration, lambda t: scene.grid.share(unread, t.box) > 0.3
        )
        for track in carried:
            self._learn(track, frame, True)
        if carried:
            identities.weigh(time_s, self.calibration)
        self._take_stock(scene)

    def _take_stock(self, scene: Scene) -> None:
        """Whatever follows from the tracks, worked out once and not for every frame."""
        settings, identities = self.settings, self.identities
        in_view = [track.detection for track in identities.figures + identities.newcomers if not track.hidden]
        self.figure_px = typical_size(in_view) or settings.usual_figure_mm / self.calibration.mm_a_pixel
        self.scale = scale_for(self.figure_px, self.scale)
        self._markers = self._drift.boxes()
        self._familiar = [f.box.grown(f.box.size * 0.4) for f in in_view] + [
            b.grown(8) for b in self._markers
        ]
        self._doubts = [track for track in identities.doubtful if track.reviews < settings.most_looks - 1]
        self._figures = tuple(Tracked(t.id, t.sighting, t.hidden) for t in identities.figures if t.id)
        area = scene.grid.filled(self.calibration.to_pixels(self.calibration.area))
        self._area = grown(area, settings.area_margin_figures * self.figure_px / scene.grid.cell)

    # What to tell.

    def _unread(self, scene: Scene) -> Array:
        masks, reading = scene.masks, self._running and self._running[1]
        unread = masks.hands | masks.changed
        return np.asarray(unread | (reading.zone & reading.changed) if reading else unread)

    def _publish(self, time_s: float, scene: Scene) -> None:
        masks, settings = scene.masks, self.settings
        surveying = self._surveyed_in is None or bool((self._unsearched & ~masks.blocked).any())
        surveying |= bool(self._taps or self._remembered or (self._running and self._running[0].first))
        self.surveying = surveying
        outlines, waiting, hand = list[Array](), False, False
        if not scene.quiet or self._running or surveying:
            unread = self._area if surveying else self._unread(scene) & self._area
            outlines, hand = scene.grid.outlines(unread), bool((masks.hands & self._area).any())
            waiting = surveying or bool(
                (unread & ~grown(masks.hands, self.figure_px / scene.grid.cell)).any()
            )
        self._jolted &= waiting or hand
        self.status, self.problem = Status.HAND if hand else Status.LOOKING if waiting else Status.SETTLED, ""
        self.busy = waiting or (hand and scene.stirred_since(time_s - settings.hand_busy_s, self._area))
        if not self.busy and self._time_s > -math.inf:
            for track in self.identities.absent:
                track.missed_s += time_s - self._time_s
        if self._surveyed_in is not None:
            in_mm = (self.calibration.to_table(outline).round().tolist() for outline in outlines)
            self.snapshot = Snapshot(
                self._figures, tuple(tuple(map(Point._make, o)) for o in in_mm), self._token
            )
        while self._answered:
            done, found = self._answered.pop()
            done.set_result(found)

    # The camera.

    def _camera_moved(self, time_s: float, frame: Frame, scene: Scene) -> bool:
        if not self._may_have_moved(time_s, scene):
            if self.status is Status.LOST:
                raise LostError
            return False
        self._checked_at, everything = time_s, self.identities.present + self.identities.absent
        toys = [track.box.grown(track.box.size / 2) for track in everything if track.id]
        if not self._drift.check(frame, toys, clear=not scene.masks.blocked.any()):
            return False
        before, self.calibration, self._jolted = self.calibration, self._drift.calibration, True
        scene.follow(before, self.calibration)
        for track in everything:
            track.carry(before, self.calibration)
        self._take_stock(scene)
        return True

    def _may_have_moved(self, time_s: float, scene: Scene) -> bool:
        since, masks, grid = time_s - self._checked_at, scene.masks, scene.grid
        if self.status is Status.LOST:
            return since >= self.settings.retry_lost_s
        if scene.quiet:
            return since >= self.settings.drift_check_s  # a slow creep shows as no change at all
        # A shifted scene can look like one large hand, so stillness counts here and hands do not.
        at_rest = masks.changed & ~masks.stirring
        if not (at_rest & ~masks.blocked).any() and since < self.settings.retry_lost_s:
            return False
        if not self._markers:
            return bool(at_rest.any())
        touched = [grid.share(at_rest, track.box) > 0 for track in self.identities.figures]
        return any(grid.share(at_rest, box) for box in self._markers) or 2 * sum(touched) > len(touched)
