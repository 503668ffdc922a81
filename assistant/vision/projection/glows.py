"""Each shape's light, from being asked for until the camera has seen it go."""

import math
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from assistant.shapes import Shape
from assistant.vision.calibration.mapping import Array
from assistant.vision.projection.imprint import DOTS, Imprint
from assistant.vision.projection.removal import LEAST_RISE, LightRemover
from assistant.vision.tracking.grid import grown

FIRST_DELAY_S = 1.0
SHORTEST_S = 0.7  # that a shape stays away for, so that nothing flashes
MOST_STRIKES = 2


class Cover(NamedTuple):
    """Masks, of all the light that the camera may see."""

    lines: Array
    lit: Array  # those, and their spill as far as it is known
    near: Array  # all that they could spill on
    dotted: bool


class Brightness(NamedTuple):
    """Of the cells that a shape lit as it was withdrawn."""

    cells: Array
    faded: Array  # what each comes down to, or below, as it goes
    steady: Array  # whether the table there is as it was, or else it may be bright for another reason


@dataclass(eq=False)
class Glow:
    imprint: Imprint
    shown_at: float = math.inf  # when the page had drawn it
    hidden_at: float = math.inf  # and had taken it down
    spill: Array | None = None  # the cells near it that it really lights, once it has arrived
    last: Brightness | None = None

    def note_brightness(self, remover: LightRemover, unread: Array | None) -> None:
        rise = remover.rise.ravel()
        cells = self.imprint.cells[rise[self.imprint.cells] > remover.least]
        steady = np.ones(len(cells), bool) if unread is None else ~unread.ravel()[cells]
        self.last = Brightness(cells, remover.gain(cells) - (rise[cells, None] / 2).clip(LEAST_RISE), steady)

    def has_faded(self, remover: LightRemover, others: Array) -> bool:
        """Whether the camera has seen it go. Cells that `others` light cannot tell."""
        if self.last is None:
            return False
        cells, faded, steady = (each[~others.ravel()[self.last.cells]] for each in self.last)
        dimmer = np.count_nonzero((remover.gain(cells) <= faded).any(axis=1))
        return bool(dimmer >= max(np.count_nonzero(steady) / 2, len(cells) / 6))


class Glows:
    def __init__(self, remover: LightRemover) -> None:
        self.remover = remover
        self.on: dict[Shape, Glow] = {}
        self.fading: list[Glow] = []
        self.delay_s = FIRST_DELAY_S  # from the page's drawing a slide to the camera's seeing it
        self.strikes: Counter[Shape] = Counter()  # how often each has been taken for a change itself
        self.back_at: dict[Shape, float] = {}
        self._watched_at = -math.inf
        self._cover: Cover | None = None

    @property
    def dark(self) -> bool:
        return not (self.on or self.fading)

    @property
    def cover(self) -> Cover:
        if self._cover is None:
            every = [*self.on.values(), *self.fading]
            glows = [glow for glow in every if glow.imprint.thrown.kind != "dot"]
            lines, dotted = self.mask(glow.imprint.cells for glow in glows), len(glows) < len(every)
            lit = self.mask(glow.imprint.near if glow.spill is None else glow.spill for glow in glows)
            near = self.mask(glow.imprint.near for glow in glows)
            self._cover = Cover(lines, lines | lit | dotted, near | dotted, dotted)
        return self._cover

    def mask(self, cells: Iterable[Array]) -> Array:
        mask = self.remover.grid.empty()
        mask.ravel()[np.concatenate([np.zeros(0, int), *cells])] = True
        return mask

    def arrived(self, ago_s: float = 0) -> list[Glow]:
        """Those that were surely in the last frame."""
        by = self._watched_at - 1.5 * self.delay_s - ago_s
        return [glow for glow in self.on.values() if glow.shown_at < by]

    def show(self, wanted: Mapping[Shape, Imprint], unread: Array | None, now_s: float) -> None:
        """All of them that are not near an `unread` place. Any others are withdrawn."""
        self.back_at = {shape: at for shape, at in self.back_at.items() if at > now_s}
        arrived, before, self.on = self.arrived(), self.on, {}
        for shape, imprint in wanted.items():
            glow = before.pop(shape, None)
            if unread is not None and unread.ravel()[imprint.near].any():
                # One that brings a change with it each time, as on a mirror, would keep the table unsettled.
                if glow and shape != DOTS and now_s < glow.shown_at + self.delay_s + SHORTEST_S:
                    self.strikes[shape] += 1
                before |= {shape: glow} if glow else {}
            elif glow or not (shape in self.back_at or self.strikes[shape] >= MOST_STRIKES):
                self.on[shape], self._cover = glow or Glow(imprint), self._cover if glow else None
        for shape, glow in before.items():
            self.fading.append(glow)
            self.back_at[shape] = now_s + SHORTEST_S
            if glow in arrived:
                glow.note_brightness(self.remover, unread)

    def drawn(self, now_s: float) -> None:
        for glow in self.on.values():
            glow.shown_at = min(glow.shown_at, now_s)
        for glow in self.fading:
            glow.hidden_at = min(glow.hidden_at, now_s)

    def abandon(self) -> None:
        """The page has gone, or has frozen. Whatever it lit is removed until it is seen to go."""
        self.on, self.fading = {}, [*self.on.values(), *self.fading]
        for glow in self.fading:
            if glow.last is None:
                glow.note_brightness(self.remover, None)

    def watch(self, time_s: float, blind: bool) -> list[Glow]:
        """After each frame. Returns those that have just gone.

        While the camera is `blind` to where the shapes are, they are taken to go in the usual time.
        """
        self._watched_at = time_s
        # Once a shape's spill is known, a thin toy near it cannot pass for light.
        if new := [glow for glow in self.arrived(SHORTEST_S) if glow.spill is None]:
            bright, self._cover = grown(self.remover.rise > LEAST_RISE / 2, 1).ravel(), None
            for glow in new:
                glow.spill = glow.imprint.near[bright[glow.imprint.near]]
        if not self.fading:
            return []
        others, late = self.mask(glow.imprint.cells for glow in self.on.values()), time_s - 1.5 * self.delay_s

        def has_gone(glow: Glow) -> bool:
            if blind or glow.last is None:
                return glow.hidden_at < late
            return glow.hidden_at < late - SHORTEST_S or glow.has_faded(self.remover, others)

        if gone := list(filter(has_gone, self.fading)):
            self.fading, self._cover = [glow for glow in self.fading if glow not in gone], None
        return gone
