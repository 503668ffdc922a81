"""A tower and strip in software, behind a port: the same protocol as firmware/tower."""

import re
import time
from collections.abc import Callable

from assistant.devices import protocol
from assistant.devices.protocol import MOST_DEGREES, MOST_LEDS, USUAL_LEDS, Rgb, Runs

DROP_S, SILENCE_S, BANNER_S = 1.2, 3.0, 0.5


class VirtualBoard:
    def __init__(
        self, release: Callable[[], bool], clock: Callable[[], float] = time.monotonic, leds: int = USUAL_LEDS
    ) -> None:
        """`release` is called as the gate opens, and says whether any dice fell."""
        self._release, self._clock, self._length = release, clock, leds
        self._settings = leds, 40, 140  # they outlive a reset
        self.reset()

    def reset(self) -> None:
        self._light((), 0)
        self._lines, self._out = protocol.Lines(), b""
        self._session = self._drop = self._presses = 0
        self._fate, self._done_at = "idle", 0.0
        self._heard_at = self._banner_at = -SILENCE_S

    @property
    def gate_open(self) -> bool:
        return self._clock() < self._done_at

    def press(self) -> None:
        self._presses += 1

    def read(self, size: int) -> bytes:
        now = self._clock()
        if now - self._heard_at >= SILENCE_S and now - self._banner_at >= BANNER_S:
            self._light((), 0)
            self._banner_at = now
            self._out += protocol.frame(0, self._obey("HELLO"))
        data, self._out = self._out[:size], self._out[size:]
        return data

    def write(self, data: bytes) -> None:
        for sequence, command in self._lines.feed(data):
            self._heard_at = self._clock()
            self._out += protocol.frame(sequence, self._obey(command))

    def close(self) -> None:
        self._out = b""

    def _light(self, runs: Runs, brightness: int) -> None:
        """The board may have been told of more or fewer LEDs than the strip has."""
        sent = protocol.pixels(runs, brightness, self._settings[0])
        self.leds: list[Rgb] = (sent + [(0, 0, 0)] * self._length)[: self._length]

    def _obey(self, command: str) -> str:
        if found := re.fullmatch(r"SET ([0-9]+) ([0-9]+) ([0-9]+)", command):
            leds, closed, opened = map(int, found.groups())
            if leds > MOST_LEDS or max(closed, opened) > MOST_DEGREES:
                return "ERROR"
            if leds < self._settings[0]:
                self._light((), 0)
            self._settings = leds, closed, opened
        if found or command == "HELLO":
            return "TABLETOP {} gate beam button leds={} closed={} open={}".format(
                protocol.VERSION, *self._settings
            )
        if found := re.fullmatch(r"CLAIM ([1-9][0-9]*)", command):
            self._drop *= int(found[1]) == self._session
            self._session = int(found[1])
        elif found := re.fullmatch(r"DROP ([0-9]+) ([0-9]+)", command):
            if 0 < int(found[1]) == self._session and int(found[2]) > self._drop and not self.gate_open:
                self._drop, self._done_at = int(found[2]), self._clock() + DROP_S
                self._fate = "dropped" if self._release() else "empty"
        elif found := re.fullmatch(r"LED ([0-9]+)((?: [0-9A-F]{5,6})*)", command):
            runs = tuple(
                ((17 * int(w[0], 16), 17 * int(w[1], 16), 17 * int(w[2], 16)), int(w[3:], 16))
                for w in found[2].split()
            )
            self._light(runs, int(found[1]))
        elif command != "STATUS":
            return "ERROR"
        return f"OK {self._session} {self._drop} {'moving' if self.gate_open else self._fate} {self._presses}"
