"""What a strip shows, whatever its length, and how quickly that may change."""

import math
from collections import deque
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Protocol

from assistant.devices.protocol import MOST_RUNS, Rgb, Runs
from assistant.devices.strip_layout import Edge
from assistant.geometry import Point

DARK, WHITE, GOLD = (0, 0, 0), (255, 255, 255), (255, 170, 0)
# No picture is up for less than the first, or a blink's second: under three a second, even if one is late.
SHORTEST_S, BLINK_S = 0.8, 0.5
GATE_MM = 18  # from a place to the LEDs on either side of it: room for a base
FULL_BRIGHTNESS = 100  # of 255, as in the firmware


class Strip(Protocol):
    @property
    def leds(self) -> int: ...

    def show(self, runs: Runs, brightness: int) -> None:
        """It never waits, and only the newest picture is sent."""


@dataclass(frozen=True)
class Stripes:
    """Equal shares of the strip."""

    colours: tuple[Rgb, ...]
    seconds: float = SHORTEST_S

    def runs(self, leds: int) -> Runs:
        colours = self.colours[:MOST_RUNS]
        ends = [leds * index // len(colours) for index in range(len(colours) + 1)]
        return tuple((colour, ends[index + 1] - ends[index]) for index, colour in enumerate(colours))


@dataclass(frozen=True)
class Pips:
    """For each die, as many LEDs as it shows, and then a dark one."""

    dice: tuple[tuple[int, Rgb], ...]
    seconds: float = 1.6

    def runs(self, leds: int) -> Runs:
        return tuple(run for face, colour in self.dice for run in ((colour, face), (DARK, 1)))

    def pages(self, leds: int) -> list["Pips"]:
        pages: list[list[tuple[int, Rgb]]] = [[]]
        for die in self.dice:
            if pages[-1] and (
                sum(face + 1 for face, _ in pages[-1]) + die[0] > leds or 2 * len(pages[-1]) >= MOST_RUNS
            ):
                pages.append([])
            pages[-1].append(die)
        return [Pips(tuple(page)) for page in pages if page]


@dataclass(frozen=True)
class Dots:
    """These LEDs, by number, and no others."""

    colours: Mapping[int, Rgb]
    seconds: float = SHORTEST_S

    def runs(self, leds: int) -> Runs:
        each = (self.colours.get(number, DARK) for number in range(max(self.colours, default=0) + 1))
        return tuple((colour, len(list(alike))) for colour, alike in groupby(each))


Scene = Stripes | Pips | Dots


def spot(edges: Sequence[Edge], at: Point, colour: Rgb) -> dict[int, Rgb]:
    """Its row and its column."""
    return {number: colour for edge in edges if (number := edge.pointing_at(at)) is not None}


def gate(edges: Sequence[Edge], at: Point, colour: Rgb) -> dict[int, Rgb]:
    """An LED on either side of its row, and of its column. They close in as an edge runs out."""
    lit: dict[int, Rgb] = {}
    for edge in edges:
        if (middle := edge.pointing_at(at)) is not None:
            half = min(math.ceil(GATE_MM / edge.pitch), middle - edge.first.number, edge.last.number - middle)
            lit |= {middle - half: colour, middle + half: colour}
    return lit


def bar(edges: Sequence[Edge], outline: Sequence[Point], colour: Rgb) -> dict[int, Rgb]:
    """Every row and column that an outline takes in. An end is white, unless the edge stops short of it."""
    lit: dict[int, Rgb] = {}
    for edge in edges:
        levels = [edge.level_with(at) for at in outline]
        first, last = round(min(levels)), round(max(levels))
        lit |= {n: WHITE if n in (first, last) else colour for n in range(first, last + 1) if edge.holds(n)}
    return lit


class Lights:
    def __init__(self, link: Strip) -> None:
        self._link = link
        self._queue: deque[Scene] = deque()
        self._pointing: Sequence[Scene] = ()
        self._turn = 0  # how many of those have been shown
        self._since = self._until = -math.inf
        self._playing: Scene | None = None  # if what is up came from the queue
        self._shown: tuple[Runs, int] | None = None

    def play(self, scenes: Sequence[Scene]) -> None:
        """In place of whatever was still to come."""
        leds = self._link.leds
        self._queue = deque(page for s in scenes for page in (s.pages(leds) if isinstance(s, Pips) else [s]))

    def point(self, scenes: Sequence[Scene]) -> None:
        """These go round in place of the resting scene. New ones wait for one page of pips at most."""
        if scenes == self._pointing:
            return
        self._pointing, self._turn = scenes, 0
        if scenes:
            pages = [scene for scene in self._queue if isinstance(scene, Pips)]
            rest = [scene for scene in self._queue if not isinstance(scene, Pips)]
            self._queue = deque(rest if isinstance(self._playing, Pips) else pages[:1] + rest)
        if not self._playing:
            self._until = min(self._until, self._since + BLINK_S)

    def step(self, now: float, resting: Scene, percent: int) -> None:
        if now < self._until:
            return
        scene = self._playing = self._queue.popleft() if self._queue else None
        if not scene and self._pointing:
            scene, self._turn = self._pointing[self._turn % len(self._pointing)], self._turn + 1
        self._show(now, scene or resting, percent, again=self._playing is not None)

    def interrupt(self, now: float, scene: Scene, percent: int) -> None:
        """In place of everything else, as soon as that is safe."""
        self._queue.clear()
        self._playing, self._until = None, self._since + BLINK_S
        if now >= self._until:
            self._show(now, scene, percent)

    def _show(self, now: float, scene: Scene, percent: int, again: bool = False) -> None:
        wanted = scene.runs(self._link.leds), FULL_BRIGHTNESS * min(100, percent) // 100
        if wanted != self._shown or again:
            self._link.show(*wanted)
            self._shown, self._since, self._until = wanted, now, now + max(BLINK_S, scene.seconds)
