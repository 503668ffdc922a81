"""Following a table through a stream of frames, running the model only where something changed."""

import cv2
import numpy as np

from assistant.table import Box, Snapshot, Status
from assistant.vision.calibration.drift import DriftMonitor, LostError
from assistant.vision.calibration.mapping import Array, Calibration
from assistant.vision.capture.pictures import Frame
from assistant.vision.detection.armies import LEAST_HINT, army_matches
from assistant.vision.detection.base_points import all_sharpened, fit_lean, sharpened
from assistant.vision.detection.detector import Detector, scale_for, typical_size
from assistant.vision.tracking import tracks
from assistant.vision.tracking.background import ChangeFinder, Changes, grown
from assistant.vision.tracking.tracks import Look, Track

# Low, so that a figure known to be missing can be found on weak evidence.
LEAST_CANDIDATE = 0.15
# When all is quiet, one of these parts is read again every so often, in case something was missed.
PATROL_GRID = 4, 3
PATROL_EVERY_S = 10.0
RETRY_LOST_S = 0.5
USUAL_FIGURE_MM = 40
MOST_TRACKS = 1000


class Tracker:
    def __init__(self, detector: Detector, calibration: Calibration) -> None:
        self.calibration = calibration
        self.status = Status.LOOKING
        self.problem = ""
        self.snapshot: Snapshot | None = None
        self.tracks: list[Track] = []
        self.figure_px = USUAL_FIGURE_MM / calibration.mm_a_pixel
        self.detector = detector
        self.scale = 1.0  # at which the model is shown the picture
        self._familiar: Array = np.zeros(0, bool)  # the cells that show figures and markers
        self._scene: tuple[ChangeFinder, DriftMonitor] | None = None
        self._most_seen = 0
        self._jolted = False
        self._patrols = 0
        self._patrolled_at = self._checked_at = -np.inf

    def feed(self, time_s: float, frame: Frame) -> None:
        if (frame.shape[1], frame.shape[0]) != self.calibration.size:
            self.status, self.problem = Status.LOST, "The picture has changed size; calibrate again."
        elif self._scene is None:
            self._begin(time_s, frame)
        else:
            try:
                self.status, self.problem = self._follow(time_s, frame, *self._scene), ""
            except LostError as error:
                self.status, self.problem = Status.LOST, str(error)
        if self.status is not Status.LOST:
            in_view, hidden = (tuple(t.sighting for t in self.tracks if t.hidden == h) for h in (False, True))
            self.snapshot = Snapshot(in_view, hidden, self.status is Status.SETTLED)

    def _begin(self, time_s: float, frame: Frame) -> None:
        found, self.scale = self.detector.survey(frame, armies=True)
        found = all_sharpened(found)
        self._scene = ChangeFinder(frame, self.calibration.mm_a_pixel), DriftMonitor(frame, self.calibration)
        self._keep(
            [
                tracks.new_track(figure, frame, self.calibration)
                for figure in sorted(found, key=lambda f: f.base)
            ]
        )
        self.status, self._patrolled_at = Status.SETTLED, time_s

    def _keep(self, found: list[Track]) -> None:
        assert self._scene
        finder, anchor = self._scene
        self.tracks = found[:MOST_TRACKS]
        in_view = [track.detection for track in self.tracks if not track.hidden]
        self._most_seen = max(self._most_seen, len(in_view))
        self.figure_px = typical_size(in_view) or USUAL_FIGURE_MM / self.calibration.mm_a_pixel
        self.scale = scale_for(self.figure_px, self.scale)
        self._familiar = np.zeros(finder.shape, bool)
        for box in [f.box.grown(f.box.size * 0.4) for f in in_view] + [b.grown(8) for b in anchor.boxes()]:
            self._familiar[finder.cells(box)] = True

    def _follow(self, time_s: float, frame: Frame, finder: ChangeFinder, anchor: DriftMonitor) -> Status:
        changes = finder.feed(time_s, frame, self.figure_px, self._familiar)
        if changes is None:
            self._patrol(time_s, frame, finder)
            return Status.SETTLED
        ready = changes.dirty & ~changes.blocked
        if self._may_have_moved(time_s, finder, anchor, changes):
            self._checked_at = time_s
            if anchor.check(frame, finder.reference, finder.current, changes.hands):
                self._carry_over(finder, anchor.calibration)
                return Status.LOOKING
        elif self.status is Status.LOST:
            raise LostError
        finder.absorb(time_s, changes, self.figure_px)
        if ready.any():
            zone = grown(ready, self.figure_px * 0.6 / finder.cell) & ~changes.blocked
            self._read(frame, finder, zone, changes.dirty)
        if changes.hands.any():
            return Status.HAND
        if (changes.dirty & changes.blocked).any():
            return Status.LOOKING
        self._jolted = False
        return Status.SETTLED

    def _may_have_moved(
        self, time_s: float, finder: ChangeFinder, anchor: DriftMonitor, changes: Changes
    ) -> bool:
        if self.status is Status.LOST:
            return bool(time_s - self._checked_at >= RETRY_LOST_S)
        # A shifted scene can look like one large hand, so stillness counts here and hands do not.
        at_rest = changes.dirty & ~changes.stirring
        if not (at_rest & ~changes.blocked).any() and time_s - self._checked_at < RETRY_LOST_S:
            return False
        touched = [at_rest[finder.cells(box)].any() for box in anchor.boxes()]
        figures = [at_rest[finder.cells(track.detection.box)].any() for track in self.tracks]
        return bool(any(touched) or 2 * sum(figures) > len(figures) if touched else at_rest.any())

    def _carry_over(self, finder: ChangeFinder, after: Calibration) -> None:
        rows, columns = np.indices(finder.shape)
        pixels = (np.stack([columns, rows], axis=-1) + 0.5) * finder.cell - 0.5
        finder.follow(self.calibration.to_pixels(after.to_table(pixels)))
        moved = [tracks.carried(track, self.calibration, after) for track in self.tracks]
        self.calibration, self._jolted = after, True
        self._keep(moved)

    def _patrol(self, time_s: float, frame: Frame, finder: ChangeFinder) -> None:
        if time_s - self._patrolled_at < PATROL_EVERY_S:
            return
        across, down = PATROL_GRID
        row, column = divmod(self._patrols % (across * down), across)
        self._patrols, self._patrolled_at = self._patrols + 1, time_s
        width, height = frame.shape[1] / across, frame.shape[0] / down
        zone = np.zeros(finder.shape, bool)
        zone[finder.cells(Box(column * width, row * height, (column + 1) * width, (row + 1) * height))] = True
        self._read(frame, finder, zone, np.zeros(finder.shape, bool))

    def _read(self, frame: Frame, finder: ChangeFinder, zone: Array, dirty: Array) -> None:
        lean = fit_lean([track.detection for track in self.tracks])
        found = [
            sharpened(figure, lean)
            for crop, own in _crops(zone, finder.cell, self.figure_px, frame)
            for figure in self.detector.at_scale(frame, self.scale, crop, LEAST_HINT)
            if own.holds(figure.box.middle)
        ]
        faint = [figure for figure in found if figure.confidence <= LEAST_CANDIDATE]
        found = [figure for figure in found if figure.confidence > LEAST_CANDIDATE]
        unread = [t.detection for t in self.tracks if not finder.holds(zone, t.detection.box.middle)]
        found += army_matches(faint, found + unread, frame)
        look = Look(
            frame,
            self.calibration,
            found,
            read=lambda box: finder.holds(zone, box.middle),
            changed=lambda box: bool(dirty[finder.cells(box)].sum() > 0.12 * dirty[finder.cells(box)].size),
            before=lambda box: tracks.cut_patch(finder.reference, Box(*(side / finder.cell for side in box))),
            jolted=self._jolted,
        )
        short_of = self._most_seen - sum(not track.hidden for track in self.tracks)
        self._keep(tracks.update(self.tracks, look, short_of))
        finder.accept(zone)


def _crops(zone: Array, cell: int, figure_px: float, frame: Frame) -> list[tuple[Box, Box]]:
    """Separate rectangles that cover a zone, each after a larger one that gives the model context."""
    mask = zone.astype(np.uint8)
    while True:
        stats = cv2.connectedComponentsWithStats(mask)[2][1:].tolist()
        if all(width * height == area for _, _, width, height, area in stats):
            break
        for left, top, width, height, _ in stats:
            mask[top : top + height, left : left + width] = 1
    owns = [
        Box(x * cell, y * cell, (x + width) * cell, (y + height) * cell) for x, y, width, height, _ in stats
    ]
    crops = [own.grown(figure_px) for own in owns]
    whole = Box(0, 0, frame.shape[1], frame.shape[0])
    if sum((c.right - c.left) * (c.bottom - c.top) for c in crops) > whole.right * whole.bottom:
        return [(whole, whole)]
    return list(zip(crops, owns, strict=True))
