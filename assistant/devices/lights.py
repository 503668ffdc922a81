"""What a strip shows, whatever its length, and how quickly that may change."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from assistant.devices.protocol import MOST_RUNS, Rgb, Runs

DARK, WHITE, GOLD = (0, 0, 0), (255, 255, 255), (255, 170, 0)
# No picture is up for less than this, which is far below any rate that strobes.
SHORTEST_S = 0.8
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


Scene = Stripes | Pips


class Lights:
    def __init__(self, link: Strip) -> None:
        self._link = link
        self._queue: deque[Scene] = deque()
        self._until = 0.0
        self._shown: tuple[Runs, int] | None = None

    def play(self, scenes: Sequence[Scene]) -> None:
        """In place of whatever was still to come."""
        leds = self._link.leds
        self._queue = deque(page for s in scenes for page in (s.pages(leds) if isinstance(s, Pips) else [s]))

    def step(self, now: float, resting: Scene, percent: int) -> None:
        if now < self._until:
            return
        scene = self._queue.popleft() if self._queue else resting
        wanted = scene.runs(self._link.leds), FULL_BRIGHTNESS * min(100, percent) // 100
        if wanted != self._shown or scene is not resting:
            self._link.show(*wanted)
            self._shown, self._until = wanted, now + max(SHORTEST_S, scene.seconds)
