"""The host's end of the cable. Only `step` touches the port, so nothing else ever waits for it."""

import threading
import time
from contextlib import suppress
from dataclasses import dataclass
from random import Random
from typing import Literal, cast

from assistant.devices import protocol
from assistant.devices.ports import Connector, Finder, Opened
from assistant.devices.protocol import Identity, Report, Runs
from assistant.errors import reason
from assistant.language import Message, Text, joined

RETRY_S, POLL_S, RECONNECT_S = 0.05, 0.1, 1.0
# An Arduino is deaf for up to 3 s after its port opens.
BOOT_S = 4.0
# Opening it again resets it, so a noisy line is borne with for much longer than a silent one.
SILENT_S, GARBLED_S = 4.0, 20.0
# The gate takes 1.2 s. After this long with no word, a drop is never sent again.
DROP_S = 10.0
# Lights are not worth holding up a drop or the button for.
LIGHT_TRIES = 8
# Stock strips go back to their own effects unless they are told again.
REFRESH_S = 1.0

Fate = Literal["moving", "dropped", "opened", "empty", "jam", "blocked", "unknown", "unsent"]


@dataclass
class Drop:
    fate: Fate = "moving"
    number: int = 0  # 0 until it has been sent
    deadline: float | None = None


class Link:
    def __init__(self, connect: Connector, stock_leds: int = 0, random: Random | None = None) -> None:
        """With `stock_leds`, a chosen port that announces nothing is an Adalight strip of that length."""
        self.board: Identity | None = None
        self.name = ""
        self.problem: Text = Message("device-looking")
        self.presses = 0
        self._connect, self._stock_leds, self._random = connect, stock_leds, random or Random()
        self._opened: Opened | None = None
        self._lines = protocol.Lines()
        self._stock = False
        self._lock = threading.Lock()
        self._drop: Drop | None = None
        self._lights: tuple[Runs, int] = (), 0
        self._lit = ""  # the command that the board last acknowledged
        self._session, self._claimed, self._drops, self._board_presses = (
            self._random.randrange(1, 10**6),
            False,
            0,
            0,
        )
        self._sequence, self._command, self._tries = 0, "", 0
        self._answered = True
        self._heard_at = self._noise_at = self._next_at = 0.0

    @property
    def leds(self) -> int:
        board = self.board
        return board.leds if board else self._stock_leds * self._stock

    @property
    def has_gate(self) -> bool:
        board = self.board
        return board is not None and board.gate

    @property
    def parts(self) -> Text:
        """What is at the other end."""
        leds = Message("device-leds", count=self.leds)
        if (board := self.board) is None:
            return leds
        fitted = {Message("device-gate"): board.gate, Message("device-beam"): board.beam, leds: board.leds}
        return joined([*(part for part, there in fitted.items() if there), Message("device-button")], ", ")

    def show(self, runs: Runs, brightness: int) -> None:
        self._lights = runs, brightness

    def drop(self) -> Drop:
        """Its `fate` changes when the board has answered. Asking during a drop gives that same one."""
        with self._lock:
            if not (self._drop and self._drop.fate == "moving"):
                self._drop = Drop("moving" if self.has_gate else "unsent")
            return self._drop

    def run(self, stop: threading.Event) -> None:
        """For a thread of its own."""
        while not stop.wait(0.01):
            self.step(time.monotonic())
        if self._stock and self._opened:  # our own board goes dark by itself
            with suppress(OSError):
                self._opened.port.write(protocol.adalight_frame(protocol.pixels((), 0, self.leds)))
        self._close(Message("device-stopped"))

    def step(self, now: float) -> None:
        if (drop := self._drop) and drop.fate == "moving":
            drop.deadline = drop.deadline or now + DROP_S
            if now > drop.deadline:
                drop.fate = "unknown" if drop.number else "unsent"
        try:
            if self._opened:
                self._converse(self._opened, now)
            elif now >= self._next_at:
                self._opened, self._lines, self._heard_at = self._connect(), protocol.Lines(), now
                self.name, self.problem, self._command, self._lit = (
                    self._opened.name,
                    Message("device-starting"),
                    "",
                    "",
                )
        except OSError as error:
            self._close(
                reason(error)
                if self._opened is None or isinstance(error, TimeoutError)
                else Message("device-unplugged", name=self.name)
            )
            self._next_at = now + RECONNECT_S

    def _close(self, problem: Text) -> None:
        opened, self._opened, self.board, self._stock, self.problem = self._opened, None, None, False, problem
        if opened:
            with suppress(OSError):
                opened.port.close()

    def _converse(self, opened: Opened, now: float) -> None:
        if data := opened.port.read(4096):
            self._noise_at = now
        for sequence, message in self._lines.feed(data):
            if reply := protocol.parse(message):
                self._hear(sequence, reply, now)
        quiet = now - self._heard_at
        if self.board is None and self._stock_leds and opened.chosen:
            # WLED takes stray letters as commands, so this port is listened to and never asked.
            if quiet > BOOT_S:
                self._feed_stock(opened, now)
        elif quiet > self._patience(opened, now):
            raise TimeoutError(Message("device-silent", name=self.name))
        elif (self.board or opened.chosen) and (now >= self._next_at or (self._answered and self._urgent())):
            self._send(opened, now)

    def _patience(self, opened: Opened, now: float) -> float:
        if not (self.board or opened.chosen):
            return BOOT_S
        return GARBLED_S if now - self._noise_at < SILENT_S else SILENT_S + BOOT_S * (self.board is None)

    def _feed_stock(self, opened: Opened, now: float) -> None:
        self._stock, self.problem = True, ""
        lights = self._lights
        if now >= self._next_at or str(lights) != self._lit:
            opened.port.write(protocol.adalight_frame(protocol.pixels(*lights, self.leds)))
            self._lit, self._next_at = str(lights), now + REFRESH_S

    def _urgent(self) -> bool:
        return not self._claimed or bool((drop := self._drop) and drop.fate == "moving" and not drop.number)

    def _wanted(self) -> str:
        if self.board is None:
            return "HELLO"
        if not self._claimed:
            return f"CLAIM {self._session}"
        if (drop := self._drop) and drop.fate == "moving":
            if not drop.number:
                drop.number = self._drops = self._drops + 1
            return f"DROP {self._session} {drop.number}"
        lights = protocol.led_command(*self._lights)
        given_up = not self._answered and (self._command == "STATUS" or self._tries >= LIGHT_TRIES)
        return lights if self.board.leds and lights != self._lit and not given_up else "STATUS"

    def _send(self, opened: Opened, now: float) -> None:
        if (command := self._wanted()) != self._command or self._answered:
            self._sequence, self._command, self._tries = self._sequence % 99 + 1, command, 0
        if command.startswith("LED"):
            self._lit = ""  # it may be obeyed and the answer lost
        self._answered, self._tries, self._next_at = False, self._tries + 1, now + RETRY_S
        opened.port.write(protocol.frame(self._sequence, command))

    def _hear(self, sequence: int, reply: Identity | Report, now: float) -> None:
        if isinstance(reply, Identity):
            if reply.version != protocol.VERSION:
                raise TimeoutError(Message("device-protocol", name=self.name, version=reply.version))
            if self.board is None or sequence:  # a board that only ever announces itself is deaf
                self._heard_at = now
            self.board, self.problem, self._stock, self._lit = reply, "", False, ""
        elif self.board:
            self._heard_at = now
            self._take(reply)
        if sequence == self._sequence and not self._answered:
            self._answered, self._next_at = True, now + POLL_S
            self._lit = self._command if self._command.startswith("LED") else self._lit

    def _take(self, report: Report) -> None:
        drop = self._drop if self._drop and self._drop.fate == "moving" and self._drop.number else None
        if report.session == self._session:
            if self._claimed and report.presses != self._board_presses:
                self.presses += 1
            self._claimed, self._board_presses = True, report.presses
            if drop and report.drop == drop.number and report.state != "idle":
                drop.fate = cast(Fate, report.state)
        elif self._claimed:  # it has been reset, and no longer knows whether it dropped
            self._session, self._claimed, self._lit = self._session % 10**6 + 1, False, ""
            if drop:
                drop.fate = "unknown"


def links_to(tower: str | None, leds: str | None, led_count: int) -> tuple[Link | None, Link | None]:
    """The tower's link and the strip's, for the ports that the user named. One board may be both."""
    return (
        Link(Finder(tower, avoid=leds)) if tower else None,
        Link(Finder(leds, avoid=tower), led_count) if leds and leds != tower else None,
    )
