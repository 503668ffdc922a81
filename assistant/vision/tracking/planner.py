"""What to ask the networks next, so that they look only at what needs it."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import median

import numpy as np

from assistant.geometry import Point
from assistant.table import Box
from assistant.vision.calibration.mapping import Array, Calibration
from assistant.vision.detection.detector import scale_for
from assistant.vision.detection.inference import Probe, Regions, Study, Survey
from assistant.vision.detection.objects import object_scale, tiles
from assistant.vision.tracking.background import grown
from assistant.vision.tracking.identity import Identities
from assistant.vision.tracking.scene import Scene
from assistant.vision.tracking.settings import TrackerSettings

# The backbone's scale is changed, and the table searched again, when it is out by more than this.
SCALE_SLACK = 1.5


@dataclass(frozen=True)
class Job:
    question: Survey | Regions | Probe | Study
    zone: Array  # the part of the picture that the answer speaks for
    first: bool = False  # these two are as in `Look`
    for_changes: bool = False


class Planner:
    def __init__(
        self,
        scene: Scene,
        identities: Identities,
        calibration: Calibration,
        settings: TrackerSettings,
        time_s: float,
        has_backbone: bool,
    ) -> None:
        self._scene, self._identities, self._settings = scene, identities, settings
        self._has_backbone, self._size = has_backbone, calibration.size
        self.scale = 1.0  # at which the pose model is shown the picture
        self.surveyed_in: float | None = None  # how bright the light was
        self.unsearched = scene.grid.empty()  # by the backbone
        self.search_from = calibration.pixel(Point(*np.mean(calibration.area, axis=0).tolist()))
        self._tiles: list[Box] = []
        self._patrols, self._patrolled_at, self._reviewed_at = 0, time_s, -math.inf
        self.take_stock(calibration)
        self._object_scale = object_scale(self.figure_px)

    def take_stock(self, calibration: Calibration) -> None:
        """Whatever follows from the tracks, worked out once and not for every frame."""
        settings, identities, grid = self._settings, self._identities, self._scene.grid
        # A toy's box grows as it falls, and casualties should not change what counts as a hand.
        sizes = [t.box.size for t in identities.in_view if t.stands] or [
            t.box.size for t in identities.in_view
        ]
        self.figure_px = median(sizes or [settings.usual_figure_mm / calibration.mm_a_pixel])
        self.scale = scale_for(self.figure_px, self.scale)
        self._doubts = [track for track in identities.doubtful if track.reviews < settings.most_looks - 1]
        area = grid.filled(calibration.to_pixels(calibration.area))
        self.area = grown(area, settings.area_margin_figures * self.figure_px / grid.cell)
        self.in_play = area | grid.mask(*(track.box for track in identities.listed))

    def survey(self) -> Job | None:
        """At the start, and again if that was in the dark."""
        masks, brightness = self._scene.masks, self._scene.light.brightness
        if self.surveyed_in is None or (
            brightness > self.surveyed_in * self._settings.new_light and not masks.stirring.any()
        ):
            return Job(Survey(), ~masks.blocked, first=True)
        return None

    def routine(self, time_s: float) -> Job | None:
        """The most urgent first."""
        return self._changes() or self._search() or self._review(time_s) or self._patrol(time_s)

    def search_again(self, toy_px: float | None, anyway: bool = False) -> None:
        """With the backbone, if toys of this size need another scale."""
        wanted, grid = object_scale(toy_px) if toy_px else self._object_scale, self._scene.grid
        if rescale := not 1 / SCALE_SLACK < wanted / self._object_scale < SCALE_SLACK:
            for track in self._identities.present:  # what it said at the wrong scale is no evidence
                track.candidate = track.candidate.unscored_by_head()
        if self._has_backbone and (rescale or anyway):
            self._tiles = [tile for whole in grid.rectangles(self.area) for tile in tiles(whole, wanted)]
            self._object_scale, self.unsearched = wanted, self.area & grid.mask(*self._tiles)

    def _regions(self, boxes: Sequence[Box], with_backbone: bool, mirror: int | None = None) -> Regions:
        backbone = self._object_scale if with_backbone and self._has_backbone else None
        return Regions(boxes, self.figure_px, self.scale, backbone, self._identities.lean, mirror)

    def _changes(self) -> Job | None:
        grid, masks = self._scene.grid, self._scene.masks
        if self._scene.quiet or not (ready := masks.changed & ~masks.blocked).any():
            return None
        zone = grown(ready, self.figure_px * self._settings.context_figures / grid.cell) & ~masks.blocked
        asked = self._regions(grid.rectangles(zone), bool((zone & self.area).any()))
        return Job(asked, zone, for_changes=True)

    def _search(self) -> Job | None:
        """The backbone goes over the play area a tile at a time, outwards from the last tap."""
        grid = self._scene.grid
        if not self.unsearched.any() or not (open_ := self.unsearched & ~self._scene.masks.blocked).any():
            return None
        waiting = [tile for tile in self._tiles if grid.share(open_, tile)]
        tile = min(waiting, key=lambda tile: math.dist(tile.middle, self.search_from))
        zone = grid.mask(tile) & open_
        self.unsearched &= ~zone
        return Job(Regions([tile], self.figure_px, None, self._object_scale), zone, first=True)

    def _review(self, time_s: float) -> Job | None:
        """The same pixels would give the same answer, so each further look is in another mirror."""
        settings, grid = self._settings, self._scene.grid
        if not self._doubts or time_s - self._reviewed_at < settings.look_again_s:
            return None
        clear = [track for track in self._doubts if not grid.share(self._scene.masks.blocked, track.box)]
        turn = min((track.reviews for track in clear), default=0)
        if not (chosen := [track for track in clear if track.reviews == turn][: settings.most_reviewed]):
            return None
        self._reviewed_at = time_s
        for track in chosen:
            track.reviews += 1
        spots = [Box(*track.box.middle, *track.box.middle).grown(grid.cell) for track in chosen]
        with_backbone = any(track.candidate.thing for track in chosen)
        asked = self._regions([track.box for track in chosen], with_backbone, (turn + 1) % 3)
        return Job(asked, grid.mask(*spots))

    def _patrol(self, time_s: float) -> Job | None:
        if not self._scene.quiet or time_s - self._patrolled_at < self._settings.patrol_s:
            return None
        (across, down), (width, height) = self._settings.patrol_grid, self._size
        row, column = divmod(self._patrols % (across * down), across)
        self._patrols, self._patrolled_at = self._patrols + 1, time_s
        part = Box(0, 0, width / across, height / down).shifted(column * width / across, row * height / down)
        return Job(self._regions([part], False), self._scene.grid.mask(part))
