"""The cheap work that is done on every frame: what has changed, what is covered, and what may be read."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import reduce

import numpy as np

from assistant.table import Box
from assistant.vision.calibration.mapping import Array, Calibration
from assistant.vision.capture.pictures import Frame
from assistant.vision.tracking.background import BackgroundModel, grown
from assistant.vision.tracking.lighting import Lighting
from assistant.vision.tracking.occlusion import Cover, find_covers
from assistant.vision.tracking.settings import TrackerSettings


@dataclass(frozen=True)
class Masks:
    """On the background model's grid."""

    changed: Array  # since it was last read, in a way that light alone does not explain
    covered: Array  # by anything large
    hands: Array
    stirring: Array  # near recent motion
    blocked: Array  # that, or near a hand


class Scene:
    def __init__(self, frame: Frame, calibration: Calibration, settings: TrackerSettings) -> None:
        self._settings = settings
        self._background = BackgroundModel(frame, settings)
        self.grid = self._background.grid
        self._mm_a_cell = calibration.mm_a_pixel * self.grid.cell
        self.light = Lighting(self.grid, self._background.first, self._background.current)
        self._nothing = self.grid.empty()
        self._quiet = self.masks = Masks(*[self._nothing] * 5)
        self._changed, self._covers, self._shaded = self._nothing, list[Cover](), False
        self._stale = False
        self._absorbed_at = self._stirred_at = -math.inf

    @property
    def quiet(self) -> bool:
        return self.masks is self._quiet

    def stirred_since(self, time_s: float, within: Array) -> bool:
        return self._stirred_at > time_s and bool((within & (self._background.stirred > time_s)).any())

    def feed(self, time_s: float, frame: Frame, figure_px: float, familiar: Sequence[Box]) -> None:
        """`familiar` are the figures and markers, whose outlines are no sign of a hand."""
        settings, background, figure = self._settings, self._background, figure_px / self.grid.cell
        if background.feed(time_s, frame, figure_px) or self._stale:
            difference = background.difference(figure_px)
            self._changed, self._shaded = difference.unexplained, bool(difference.changed.any())
            self._covers = find_covers(
                difference, figure, self._mm_a_cell, self.grid.mask(*familiar), settings
            )
            self.light = Lighting(self.grid, background.first, background.current)
            self._stale, self._stirred_at = False, float(background.stirred.max())
        recently = time_s - settings.settle_s + 1e-6
        if not (self._shaded or self._stirred_at > recently):
            self.masks = self._quiet
            return
        hands = self._joined([c for c in self._covers if c.is_hand(time_s, background.stirred, settings)])
        stirring = grown(background.stirred > recently, figure * settings.clearance_figures)
        blocked = stirring | grown(hands, figure * settings.clearance_figures)
        covered = self._joined(self._covers)
        self.masks = Masks(self._changed | covered, covered, hands, stirring, blocked)

    def _joined(self, covers: Sequence[Cover]) -> Array:
        return reduce(np.logical_or, (cover.mask for cover in covers), self._nothing)

    def accept(self, zone: Array) -> None:
        """This part is being read, so later changes count from how it is now."""
        self._background.accept(zone)
        self._stale = True
        masks, rest = self.masks, ~zone
        self.masks = Masks(
            masks.changed & rest, masks.covered & rest, masks.hands, masks.stirring, masks.blocked
        )

    def absorb(self, time_s: float, figure_px: float) -> None:
        """Shadows and slow changes of light become the new normal."""
        masks = self.masks
        if self._shaded and time_s - self._absorbed_at > 1 and masks.stirring.mean() < 0.2:
            self._absorbed_at = time_s
            self.accept(~(masks.blocked | grown(masks.changed, figure_px / self.grid.cell)))

    def follow(self, before: Calibration, after: Calibration) -> None:
        """The camera has moved."""
        rows, columns = np.indices(self.grid.shape)
        pixels = (np.stack([columns, rows], axis=-1) + 0.5) * self.grid.cell - 0.5
        self._background.follow(before.to_pixels(after.to_table(pixels)))
        self._stale = True
