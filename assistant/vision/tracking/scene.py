"""The cheap work that is done on every frame: what has changed, what is covered, and what may be read."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import reduce

import cv2
import numpy as np

from assistant.table import Box
from assistant.vision.calibration.mapping import Array, Calibration
from assistant.vision.capture.pictures import Frame
from assistant.vision.tracking import settings
from assistant.vision.tracking.background import BackgroundModel
from assistant.vision.tracking.grid import grown
from assistant.vision.tracking.lighting import Lighting
from assistant.vision.tracking.occlusion import Cover, find_covers


@dataclass(frozen=True)
class Masks:
    """On the background model's grid."""

    changed: Array  # since it was last read: covered, or changed in a way that light alone does not explain
    hands: Array
    stirring: Array  # near recent motion, or out of focus
    blocked: Array  # that, or near a hand, or a change that our own light is still on


class Scene:
    def __init__(self, frame: Frame, calibration: Calibration) -> None:
        self._background = BackgroundModel(frame)
        self.grid = self._background.grid
        self._mm_a_cell = calibration.mm_a_pixel * self.grid.cell
        self.light = Lighting(self.grid, self._background.first, self._background.current)
        self._nothing = self.grid.empty()
        self._quiet = self.masks = Masks(*[self._nothing] * 4)
        self._changed = self._shaded = self._nothing
        # For the next frame: where our own light may be, and where some of it has just gone.
        self.lit = self.unveiled = self._nothing
        self._covers: list[Cover] = []
        self._examined_at = -math.inf
        self._stale = self._blurred = False
        self._absorbed_at = self._unveiled_at = self.stirred_at = self._sharp_at = -math.inf

    @property
    def quiet(self) -> bool:
        return self.masks is self._quiet

    def stirred_since(self, time_s: float, within: Array) -> bool:
        return self.stirred_at > time_s and bool((within & self.stirred_after(time_s)).any())

    def stirred_after(self, time_s: float) -> Array:
        return self._background.stirred > time_s

    def feed(self, time_s: float, frame: Frame, figure_px: float, familiar: Sequence[Box]) -> None:
        """`familiar` are the figures and markers, whose outlines are no sign of a hand."""
        background, figure = self._background, figure_px / self.grid.cell
        if not self._blurred:
            self._sharp_at = time_s
        unveiled, self.unveiled = self.unveiled, self._nothing
        if background.feed(time_s, frame, figure_px, unveiled) or self._stale:
            difference = background.difference(figure_px)
            self._changed, self._shaded = difference.unexplained, difference.changed
            known = self.grid.mask(*familiar)
            self._covers = find_covers(difference, background.first, figure, self._mm_a_cell, known)
            # Our light may have hidden a toy's going, or part of a change. Anything else has only just come.
            if unveiled.any():
                known = grown(known | self.masks.changed, figure * settings.CLEARANCE_FIGURES)
                background.stirred[unveiled & self._changed & ~known] = time_s
            self.light = Lighting(self.grid, background.first, background.current)
            self._stale, self._blurred = False, background.is_blurred()
            self.stirred_at = float(background.stirred.max())
        if self._blurred and time_s - self._sharp_at < settings.PATIENCE_S:
            background.stirred[:] = self.stirred_at = time_s
        recently = time_s - settings.SETTLE_S + 1e-6
        if not (self._shaded.any() or self.stirred_at > recently):
            self.masks = self._quiet
            return
        hands = self._joined([cover for cover in self._covers if cover.is_hand(time_s, background.stirred)])
        stirring = grown(self.stirred_after(recently), figure * settings.CLEARANCE_FIGURES)
        blocked = stirring | grown(hands, figure * settings.CLEARANCE_FIGURES) if self._covers else stirring
        changed = self._changed | self._joined(self._covers)
        self.masks = Masks(changed, hands, stirring, self._with_veiled(time_s, changed, blocked, figure))

    def _with_veiled(self, time_s: float, changed: Array, blocked: Array, figure: float) -> Array:
        """A change is not read with our light on it. For a moment the rest wait too, to be read with it."""
        veiled = changed & self.lit
        if not (veiled & ~blocked).any():
            self._unveiled_at = time_s
        elif time_s - self._unveiled_at < settings.IN_HAND_S / 2:
            veiled = changed
        return blocked | grown(veiled, figure * settings.CLEARANCE_FIGURES) if veiled.any() else blocked

    def resting(self, time_s: float) -> Array | None:
        """What has lain as still as no hand does for long. It is given once, to be looked at for toys."""
        stirred, lately = self._background.stirred, time_s - settings.IN_HAND_S
        covers = [
            c for c in self._covers if self._examined_at < stirred[c.mask].max() < lately and c.from_edge
        ]
        self._examined_at = lately if covers else self._examined_at
        return self._joined(covers) if covers else None

    def dismiss(self, mask: Array, toys: Sequence[Box]) -> None:
        """If it is full of toys, it is an army at the picture's edge and no arm."""
        if sum(self.grid.share(mask, box) > settings.EDGES_KEPT for box in toys) >= settings.FEWEST_IN_ARMY:
            self._background.stirred[mask] = -np.inf

    def _joined(self, covers: Sequence[Cover]) -> Array:
        return reduce(np.logical_or, (cover.mask for cover in covers), self._nothing)

    def small_pictures(self) -> tuple[Frame, Frame]:
        """As each place was when it was last read, and as it is now."""
        return cv2.convertScaleAbs(self._background.reference), self._background.current

    def accept(self, zone: Array) -> None:
        """This part is being read, so later changes count from how it is now."""
        self._background.accept(zone)
        self._stale = bool(self._covers)
        self._changed, self._shaded = self._changed & ~zone, self._shaded & ~zone
        self.masks = replace(self.masks, changed=self.masks.changed & ~zone)

    def absorb(self, time_s: float, figure_px: float) -> None:
        """Shadows and slow changes of light become the new normal."""
        masks = self.masks
        if (
            not self.quiet
            and time_s - self._absorbed_at > 2 * settings.SETTLE_S
            and masks.stirring.mean() < 0.2
        ):
            self._absorbed_at = time_s
            self.accept(~(masks.blocked | grown(masks.changed, figure_px / self.grid.cell)))

    def follow(self, time_s: float, before: Calibration, after: Calibration) -> None:
        """The camera has moved, and that is what stirred."""
        self._background.stirred.clip(max=time_s - settings.SETTLE_S, out=self._background.stirred)
        self._mm_a_cell = after.mm_a_pixel * self.grid.cell
        rows, columns = np.indices(self.grid.shape)
        pixels = (np.stack([columns, rows], axis=-1) + 0.5) * self.grid.cell - 0.5
        self._background.follow(before.to_pixels(after.to_table(pixels)))
        self._stale = True
