"""Each shape as the camera sees it, from being asked for until its light has been seen to go."""

import math
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from assistant.shapes import Shape
from assistant.vision.calibration.mapping import Array
from assistant.vision.projection.probes import probes_along
from assistant.vision.projection.removal import LEAST_RISE, LightRemover
from assistant.vision.tracking.grid import Grid, grown

SPILL_MM = 25  # how far from its place a line may be seen, where it falls on a toy
BLUR_MM = 1.5
FIRST_DELAY_S = 1.0
SHORTEST_S = 0.7  # that a shape stays away for, so that nothing flashes
MOST_STRIKES = 2


@dataclass(frozen=True, eq=False)
class Imprint:
    """Of a shape in the camera's picture. Cells are flat indices into the tracker's grid."""

    thrown: Shape  # in the projector's pixels
    cells: Array  # that it lights
    near: Array  # and that it may
    probes: Array

    @classmethod
    def of(
        cls, shape: Shape, thrown: Shape, lines: Sequence[Array], grid: Grid, mm_a_pixel: float
    ) -> "Imprint":
        """`lines` are in the camera's pixels."""
        mm_a_cell, size = mm_a_pixel * grid.cell, np.array(grid.shape[::-1])
        spill, cells = (
            SPILL_MM / mm_a_cell,
            [((line + 0.5) / grid.cell - 0.5).clip(-2000, 2000) for line in lines],
        )
        low = (np.concatenate(cells).min(axis=0) - spill - 2).clip(0, size - 1).astype(int)
        high = (np.concatenate(cells).max(axis=0) + spill + 4).clip(low + 1, size).astype(int)
        mask, corners = (
            np.zeros((high - low)[::-1], np.uint8),
            [((c - low) * 16).astype(np.int32) for c in cells],
        )
        cv2.polylines(mask, corners, False, 1, math.ceil((shape.width + 2 * BLUR_MM) / mm_a_cell), shift=4)
        if shape.text:
            cv2.fillPoly(mask, corners, 1, shift=4)

        def indices(own: Array) -> Array:
            rows, columns = np.nonzero(own)
            return np.asarray((rows + low[1]) * grid.shape[1] + columns + low[0])

        solid = () if shape.text or shape.dashed or shape.kind == "die" else lines
        probes = np.concatenate([np.zeros((0, 4)), *(probes_along(line, mm_a_pixel) for line in solid)])
        return cls(thrown, indices(mask), indices(grown(mask.view(bool), spill)), probes)


@dataclass(eq=False)
class Glow:
    imprint: Imprint
    shown_at: float = math.inf  # when the page had drawn it
    hidden_at: float = math.inf  # and had taken it down
    spill: Array | None = None  # the cells near it that it really lights, once it has arrived
    last_lit: tuple[Array, Array] | None = None  # cells, and their brightness, as it was withdrawn

    def note_brightness(self, remover: LightRemover) -> None:
        lit = self.imprint.cells[remover.rise.ravel()[self.imprint.cells] > LEAST_RISE]
        self.last_lit = lit, remover.change.reshape(-1, 3)[lit]

    def has_faded(self, remover: LightRemover, others: Array) -> bool:
        """Whether the camera has seen it go. Cells that `others` light cannot tell."""
        if self.last_lit is None:
            return False
        cells, before = (each[~others.ravel()[self.last_lit[0]]] for each in self.last_lit)
        dimmer = (before - remover.change.reshape(-1, 3)[cells]).max(axis=1) > LEAST_RISE
        # A toy that has come or gone makes cells bright too, and those stay so.
        return bool(6 * np.count_nonzero(dimmer) >= len(cells))


class Glows:
    def __init__(self) -> None:
        self.on: dict[Shape, Glow] = {}
        self.fading: list[Glow] = []
        self.delay_s = FIRST_DELAY_S  # from the page's drawing a slide to the camera's seeing it
        self.strikes: Counter[Shape] = Counter()  # how often each has been taken for a change itself
        self._back_at: dict[Shape, float] = {}

    @property
    def every(self) -> list[Glow]:
        return [*self.on.values(), *self.fading]

    def has_arrived(self, glow: Glow, now_s: float) -> bool:
        return now_s > glow.shown_at + 1.5 * self.delay_s

    def show(
        self, wanted: Mapping[Shape, Imprint], unread: Array | None, remover: LightRemover, now_s: float
    ) -> None:
        """All of them that are not near an `unread` place. Any others are withdrawn."""
        self._back_at = {shape: at for shape, at in self._back_at.items() if at > now_s}
        before, self.on = self.on, {}
        for shape, imprint in wanted.items():
            glow = before.get(shape)
            if unread is not None and unread.ravel()[imprint.near].any():
                # One that brings a change with it each time, as on a mirror, would keep the table unsettled.
                if glow and shape.lines and now_s < glow.shown_at + self.delay_s + SHORTEST_S:
                    self.strikes[shape] += 1
            elif shape not in self._back_at and self.strikes[shape] < MOST_STRIKES:
                self.on[shape] = glow or Glow(imprint)
        for shape in before.keys() - self.on:
            self.fading.append(glow := before[shape])
            self._back_at[shape] = now_s + SHORTEST_S
            if self.has_arrived(glow, now_s):
                glow.note_brightness(remover)

    def drawn(self, now_s: float) -> None:
        for glow in self.on.values():
            glow.shown_at = min(glow.shown_at, now_s)
        for glow in self.fading:
            glow.hidden_at = min(glow.hidden_at, now_s)

    def abandon(self, remover: LightRemover) -> None:
        """The page has gone, or has frozen. Whatever it lit is removed until it is seen to go."""
        self.on, self.fading = {}, self.every
        for glow in self.fading:
            if glow.last_lit is None:
                glow.note_brightness(remover)

    def watch(self, remover: LightRemover, now_s: float, blind: bool) -> None:
        """After each frame. Once a shape's spill is known, a thin toy near it cannot pass for light.

        While the camera is `blind` to where the shapes are, they are taken to fade in the usual time.
        """
        for glow in self.fading if blind else ():
            glow.last_lit = None
        arrived = [
            glow
            for glow in self.on.values()
            if glow.spill is None and self.has_arrived(glow, now_s - SHORTEST_S)
        ]
        bright = grown(remover.rise > LEAST_RISE / 2, 1).ravel() if arrived else np.zeros(0, bool)
        for glow in arrived:
            glow.spill = glow.imprint.near[bright[glow.imprint.near]]
        if self.fading:
            others, late = (
                masked(remover.grid, (g.imprint.cells for g in self.on.values())),
                now_s - 1.5 * self.delay_s,
            )
            self.fading = [
                glow
                for glow in self.fading
                if not glow.has_faded(remover, others)
                and glow.hidden_at > late - SHORTEST_S * bool(glow.last_lit)
            ]


def masked(grid: Grid, cells: Iterable[Array]) -> Array:
    mask = grid.empty()
    for own in cells:
        mask.ravel()[own] = True
    return mask
