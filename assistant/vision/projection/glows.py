"""Each shape's light, from being asked for until the camera has seen it go."""

import math
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from assistant.shapes import Shape
from assistant.vision.calibration.mapping import Array
from assistant.vision.projection.imprint import DOTS, Imprint
from assistant.vision.projection.removal import LightRemover
from assistant.vision.projection.separation import ARRIVING, LEAST_RISE, Cover, Separation
from assistant.vision.tracking.grid import grown

STREAK_MM, DOT_MM = 11, 22  # the widest that each is seen
FIRST_DELAY_S, MOST_DELAY_S = 1.0, 2.5
STEADY_S = 0.4  # longer than the page takes to fade a shape in
SHORTEST_S = 0.7  # that a shape stays away for, so that nothing flashes
FEWEST_CELLS = 5


class Brightness(NamedTuple):
    """Of the cells that a shape lit as it was withdrawn."""

    cells: Array
    faded: Array  # what each comes down to, or below, as it goes
    plain: Array  # whether the table there is as it was, or else it may be bright for another reason


@dataclass(eq=False)
class Glow:
    imprint: Imprint
    shown_at: float = math.inf  # when the page had drawn it
    seen_at: float = math.inf  # by the camera
    withdrawn_at: float = math.inf
    hidden_at: float = math.inf  # when the page had taken it down
    steady: bool = False
    last: Brightness | None = None

    def note_brightness(self, seen: Separation, unread: Array | None, going: Array) -> None:
        """Cells whose light is `going` already would say too soon that this has gone."""
        rise, cells = seen.rise.ravel(), self.imprint.cells
        cells = cells[(rise[cells] > seen.least) & ~going.ravel()[cells]]
        plain = np.ones(len(cells), bool) if unread is None else ~unread.ravel()[cells]
        self.last = Brightness(cells, seen.gain(cells) - (rise[cells, None] / 2).clip(LEAST_RISE), plain)

    def has_faded(self, seen: Separation, others: Array) -> bool | None:
        """None if the camera cannot tell, as when it is faint, or `others` light the same cells."""
        if self.last is None:
            return None
        cells, faded, plain = (each[~others.ravel()[self.last.cells]] for each in self.last)
        dimmer = np.count_nonzero((seen.gain(cells) <= faded).any(axis=1))
        if dimmer >= max(plain.sum() / 2, len(cells) / 6, FEWEST_CELLS):
            return True
        return False if plain.sum() >= 2 * FEWEST_CELLS else None


class Glows:
    def __init__(self, remover: LightRemover, mm_a_pixel: float) -> None:
        self.remover, self.grid, self.mm_a_cell = remover, remover.grid, mm_a_pixel * remover.grid.cell
        self.on: dict[Shape, Glow] = {}
        self.fading: list[Glow] = []
        self.delay_s = FIRST_DELAY_S  # from the page's drawing a slide to the camera's seeing it
        self._least_delay_s = FIRST_DELAY_S
        self.strikes: Counter[Shape] = Counter()  # how often each has been taken for a change itself
        self.back_at: dict[Shape, float] = {}
        self._watched_at = -math.inf
        self._cover: Cover | None = None

    @property
    def dark(self) -> bool:
        return not (self.on or self.fading)

    @property
    def dotted(self) -> bool:
        return DOTS in self.on or any(glow.imprint.thrown.kind == "dot" for glow in self.fading)

    @property
    def cover(self) -> Cover:
        if self._cover is None:
            every = [*self.on.values(), *self.fading]
            glows = [glow for glow in every if glow.imprint.thrown.kind != "dot"]
            lines, dotted = self.grid.marked(glow.imprint.cells for glow in glows), self.dotted
            near = self.grid.marked(glow.imprint.near for glow in glows)
            coming = [(glow.imprint.cells, glow.imprint.near) for glow in glows if not glow.steady]
            thin = max(3, round((DOT_MM if dotted else STREAK_MM) / self.mm_a_cell)) | 1
            self._cover = Cover(lines, near | dotted, thin, coming, astray=dotted)
        return self._cover

    def arrived(self, ago_s: float = 0) -> list[Glow]:
        """Those that were surely in the last frame."""
        by = self._watched_at - 1.5 * self.delay_s - ago_s
        return [glow for glow in self.on.values() if glow.shown_at < by]

    def show(self, wanted: Mapping[Shape, Imprint], unread: Array | None, now_s: float) -> None:
        """All of them that are not near an `unread` place. Any others are withdrawn."""
        self.back_at = {shape: at for shape, at in self.back_at.items() if at > now_s}
        arrived, before, self.on = self.arrived(), self.on, {}
        # More of a toy may show once the light has left it, and a second withdrawal would take as long again.
        barred = None if unread is None else grown(unread, 3).ravel()
        for shape, imprint in wanted.items():
            glow = before.get(shape)
            if barred is not None and barred[imprint.near].any():
                # One that brings a change with it each time, as on a mirror, would keep the table unsettled.
                if glow and shape != DOTS and now_s < glow.shown_at + self.delay_s + SHORTEST_S:
                    self.strikes[shape] += 1
            elif shape not in self.back_at:
                self.on[shape], self._cover = glow or Glow(imprint), self._cover if glow else None
        withdrawn = before.keys() - self.on
        going = self.grid.marked(glow.imprint.cells for glow in self.fading if withdrawn)
        for shape in withdrawn:
            self.fading.append(glow := before[shape])
            away_s = SHORTEST_S * 4 ** max(0, self.strikes[shape] - 1)
            glow.withdrawn_at, self.back_at[shape] = now_s, now_s + away_s
            if glow in arrived or glow.steady:
                glow.note_brightness(self.remover.seen, unread, going)

    def forgive(self, now_s: float) -> None:
        """The changes were real after all."""
        self.strikes.clear()
        self.back_at = {shape: min(at, now_s + SHORTEST_S) for shape, at in self.back_at.items()}

    def drawn(self, now_s: float) -> None:
        for glow in self.on.values():
            glow.shown_at = min(glow.shown_at, now_s)
        for glow in self.fading:
            glow.hidden_at = min(glow.hidden_at, now_s)

    def abandon(self, now_s: float) -> None:
        """The page has gone, or has frozen. Whatever it lit is removed until it is seen to go."""
        self.on, self.fading, nothing = {}, [*self.on.values(), *self.fading], self.grid.empty()
        for glow in self.fading:
            glow.withdrawn_at = min(glow.withdrawn_at, now_s)
            if glow.last is None:
                glow.note_brightness(self.remover.seen, None, nothing)
            if glow.has_faded(self.remover.seen, nothing) is None:  # too faint to matter
                glow.hidden_at = -math.inf

    def time(self, delay_s: float) -> None:
        """As the dots showed it to be."""
        self.delay_s = self._least_delay_s = min(max(delay_s, 0.2), MOST_DELAY_S)

    def _note_arrivals(self, time_s: float) -> None:
        """A busy computer may be far later than it was, so a shape is watched for until it is seen."""
        new = [glow for shape, glow in self.on.items() if not glow.steady and shape != DOTS]
        reached, begun = self.remover.seen.reached.ravel(), {g.shown_at for g in new if g.seen_at < math.inf}
        for glow in new:
            cells, late_s = glow.imprint.cells, time_s - glow.shown_at
            if glow.seen_at == math.inf and np.count_nonzero(reached[cells]) > ARRIVING * len(cells):
                glow.seen_at = time_s
                if glow.shown_at not in begun:  # the first of its slide
                    begun.add(glow.shown_at)
                    eased_s = (3 * self.delay_s + self._least_delay_s) / 4
                    self.delay_s = min(max(late_s, eased_s), MOST_DELAY_S)
            seen = time_s > glow.seen_at + STEADY_S and late_s > 1.5 * self._least_delay_s + STEADY_S
            if seen or late_s > 2 * MOST_DELAY_S:
                glow.steady, self._cover = True, None

    def watch(self, time_s: float, blind: bool) -> list[Glow]:
        """After each frame. Returns those that have just gone.

        While the camera is `blind` to where the shapes are, they are taken to go in the usual time.
        """
        self._watched_at = time_s
        self._note_arrivals(time_s)
        if not self.fading:
            return []
        others = self.grid.marked(glow.imprint.cells for glow in self.on.values())
        faded = {glow: None if blind else glow.has_faded(self.remover.seen, others) for glow in self.fading}
        # A projector shows whole slides, so those that were withdrawn together vote, and go together.
        votes: Counter[float] = Counter()
        for glow, seen in faded.items():
            votes[glow.withdrawn_at] += 0 if seen is None else 1 if seen else -1
        latest = max((slide for slide in votes if votes[slide] > 0), default=-math.inf)
        late = time_s - 1.5 * self.delay_s
        gone = [
            glow
            for glow in self.fading
            if glow.withdrawn_at <= latest
            or glow.hidden_at < late - SHORTEST_S * (votes[glow.withdrawn_at] < 0)
        ]
        if gone:
            self.fading, self._cover = [glow for glow in self.fading if glow not in gone], None
        return gone
