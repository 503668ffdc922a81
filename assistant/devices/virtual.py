"""A tower and strip in software, behind a port: the same protocol as firmware/tower."""

import re
import time
from collections.abc import Callable

from assistant.devices import protocol
from assistant.devices.protocol import Rgb

DROP_S, SILENCE_S, BANNER_S = 1.2, 3.0, 0.5
BRIGHTEST = 100


class VirtualBoard:
    def __init__(
        self, release: Callable[[], bool], clock: Callable[[], float] = time.monotonic, leds: int = 30
    ) -> None:
        """`release` is called as the gate opens, and says whether any dice fell."""
        self._release, self._clock, self._count = release, clock, leds
        self.reset()

    def reset(self) -> None:
        self.leds: list[Rgb] = protocol.pixels((), 0, self._count)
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
            self.leds, self._banner_at = protocol.pixels((), 0, self._count), now
            self._out += protocol.frame(0, self._obey("HELLO"))
        data, self._out = self._out[:size], self._out[size:]
        return data

    def write(self, data: bytes) -> None:
        for sequence, command in self._lines.feed(data):
            self._heard_at = self._clock()
            self._out += protocol.frame(sequence, self._obey(command))

    def close(self) -> None:
        self._out = b""

    def _obey(self, command: str) -> str:
        if command == "HELLO":
            return f"TABLETOP {protocol.VERSION} gate beam button leds={self._count}"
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
            self.leds = protocol.pixels(runs, min(BRIGHTEST, int(found[1])), self._count)
        elif command != "STATUS":
            return "ERROR"
        return f"OK {self._session} {self._drop} {'moving' if self.gate_open else self._fate} {self._presses}"
