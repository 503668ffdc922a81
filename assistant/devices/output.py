"""What every way to a strip shares: the newest picture, the test picture, and a thread's loop."""

import threading
import time
from abc import ABC, abstractmethod
from typing import Literal, get_args

from assistant.devices.protocol import BRIGHTEST, Rgb, Runs, pixels
from assistant.language import Message, Text

STEP_S = 0.01
TEST_STAGE_S = 1.2

Picture = tuple[Runs, int]  # and its brightness
# The colours show whether red and green are swapped, and the ends whether the number of LEDs is right.
Stage = Literal["red", "green", "blue", "ends"]
STAGES: tuple[Stage, ...] = get_args(Stage)


def _test_runs(stage: Stage, leds: int) -> Runs:
    if stage == "ends":
        return ((255, 255, 255), 1), ((0, 0, 0), max(0, leds - 2)), ((255, 255, 255), 1)
    return (({"red": (255, 0, 0), "green": (0, 255, 0), "blue": (0, 0, 255)}[stage], leds),)


class Output(ABC):
    """Only `step` and `close` touch the device, so nothing else ever waits for it."""

    def __init__(self) -> None:
        self.name = ""
        self.problem: Text = Message("device-looking")
        self.fault: Text = ""  # the last failure, kept while it is being tried again
        self.has_worked = False
        self.led_count: int | None = None  # as the player gave it
        self.test_stage: Stage | None = None
        self._shown: Picture = (), 0
        self._stage_ends: float | None = None

    @property
    @abstractmethod
    def leds(self) -> int:
        """How many can be lit just now."""

    @property
    @abstractmethod
    def parts(self) -> Text:
        """What is at the other end."""

    @property
    def picture(self) -> Picture:
        stage = self.test_stage
        return (_test_runs(stage, self.leds), BRIGHTEST // 2) if stage else self._shown

    def show(self, runs: Runs, brightness: int) -> None:
        self._shown = runs, brightness

    def test(self) -> None:
        """Asking during a test does not begin it again, so that no impatient finger makes it flash."""
        self.test_stage = self.test_stage or STAGES[0]

    def run(self, stop: threading.Event) -> None:
        """For a thread of its own."""
        while not stop.wait(STEP_S):
            self.step(time.monotonic())
        self.close()

    def step(self, now: float) -> None:
        if not self.problem:
            self.fault, self.has_worked = "", True
        if stage := self.test_stage:
            self._stage_ends = self._stage_ends or now + TEST_STAGE_S
            if now >= self._stage_ends:
                self._stage_ends, self.test_stage = None, (*STAGES, None)[STAGES.index(stage) + 1]

    @abstractmethod
    def close(self) -> None:
        """The strip goes dark."""


class Frames:
    """For a strip that takes whole frames and never answers.

    WLED goes back to its own effect after 2.5 s with none, so even a still picture is repeated.
    """

    def __init__(self, repeat_s: float, gap_s: float) -> None:
        self._repeat_s, self._gap_s = repeat_s, gap_s
        self._sent: Picture | None = None
        self._leds, self._sent_at = 0, -repeat_s

    def due(self, now: float, picture: Picture, leds: int) -> list[Rgb]:
        """The frame to send now, if any. A strip that has been shortened has its old end put out."""
        same = (picture, leds) == (self._sent, self._leds)
        if now < self._sent_at + (self._repeat_s if same else self._gap_s):
            return []
        frame = pixels(*picture, leds) + [(0, 0, 0)] * (self._leds - leds)
        self._sent, self._leds, self._sent_at = picture, leds, now
        return frame
