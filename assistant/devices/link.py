"""The host's end of a serial cable. Only `step` touches the port, so nothing else ever waits for it."""

import threading
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from random import Random
from typing import Literal, cast

from serial import SerialTimeoutException

from assistant.devices import protocol
from assistant.devices.addresses import NONE, TOWER, is_port, strip_address, tower_address
from assistant.devices.output import Frames, Output
from assistant.devices.ports import Connector, Finder, Opened, Port, pair
from assistant.devices.protocol import MOST_LEDS, USUAL_LEDS, Angles, Identity, Report, Rgb
from assistant.devices.wled import DdpLink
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
# Adalight frames are repeated, and spaced so that none queues: one of 300 LEDs is 79 ms on the wire.
REFRESH_S, FRAME_S = 1.0, 0.1
# While a device works, the ports beside it are noted this often, so that none is later taken for it.
CONFIRM_S = 5.0

Fate = Literal["moving", "dropped", "opened", "empty", "jam", "blocked", "unknown", "unsent"]


@dataclass
class Drop:
    fate: Fate = "moving"
    number: int = 0  # 0 until it has been sent
    deadline: float | None = None


def adalight_frame(colours: Sequence[Rgb]) -> bytes:
    high, low = divmod(len(colours) - 1, 256)
    return (
        b"Ada" + bytes([high, low, high ^ low ^ 0x55]) + bytes(part for colour in colours for part in colour)
    )


class Link(Output):
    def __init__(self, connect: Connector, stock_leds: int = 0, random: Random | None = None) -> None:
        """With `stock_leds`, a chosen port that announces nothing is an Adalight strip of that length."""
        super().__init__()
        self.board: Identity | None = None
        self.presses = 0
        self._connect, self._stock_leds, self._random = connect, stock_leds, random or Random()
        self._opened: Opened | None = None
        self._lines, self._greeting = protocol.Lines(), b""
        self._stock: Frames | None = None
        self._lock = threading.Lock()
        self._drop: Drop | None = None
        self._angles: Angles | None = None  # until the board has them
        self._lit = ""  # the command that the board last acknowledged
        self._session, self._claimed, self._drops, self._board_presses = (
            self._random.randrange(1, 10**6),
            False,
            0,
            0,
        )
        self._sequence, self._command, self._tries = 0, "", 0
        self._answered = True
        self._heard_at = self._noise_at = self._next_at = self._confirm_at = 0.0

    @property
    def leds(self) -> int:
        if board := self.board:
            # Any but the oldest firmware is told the number before it is sent a picture.
            return min(self.led_count or board.leds, board.leds if self.is_old else MOST_LEDS)
        return (self.led_count or self._stock_leds) if self._stock else 0

    @property
    def is_old(self) -> bool:
        """Its firmware can be told neither angles nor a number of LEDs."""
        board = self.board
        return board is not None and board.angles is None

    @property
    def angles(self) -> Angles | None:
        """None unless the board can be told them."""
        board = self.board
        return (self._angles or board.angles) if board and board.gate and board.angles else None

    def set_angles(self, angles: Angles) -> None:
        """The gate moves to the closed one, and the board keeps both. The next drop waits for that."""
        with self._lock:
            self._angles = angles

    @property
    def has_gate(self) -> bool:
        board = self.board
        return board is not None and board.gate

    @property
    def parts(self) -> Text:
        leds = Message("device-leds", count=self.leds)
        if (board := self.board) is None:
            return Message("device-adalight", leds=leds)
        fitted = {Message("device-gate"): board.gate, Message("device-beam"): board.beam, leds: self.leds}
        return joined([*(part for part, there in fitted.items() if there), Message("device-button")], ", ")

    def drop(self) -> Drop:
        """Its `fate` changes when the board has answered. Asking during a drop gives that same one."""
        with self._lock:
            if not (self._drop and self._drop.fate == "moving"):
                self._drop = Drop("moving" if self.has_gate else "unsent")
            return self._drop

    def close(self) -> None:
        if self._stock and self._opened:  # our own board goes dark by itself
            with suppress(OSError):
                self._opened.port.write(adalight_frame(protocol.pixels((), 0, self.leds)))
        self._close(Message("device-stopped"))
        if drop := self._dropping():
            drop.fate = "unknown" if drop.number else "unsent"

    def step(self, now: float) -> None:
        super().step(now)
        if drop := self._dropping():
            drop.deadline = drop.deadline or now + DROP_S
            if now > drop.deadline:
                drop.fate = "unknown" if drop.number else "unsent"
        try:
            if self._opened:
                self._converse(self._opened, now)
            elif now >= self._next_at:
                self._opened, self._lines, self._heard_at = self._connect(), protocol.Lines(), now
                self.name, self.problem = self._opened.name, Message("device-starting")
                self._command, self._lit, self._greeting, self._confirm_at = "", "", b"", now
        except OSError as error:
            if isinstance(error, SerialTimeoutException):
                self.fault = Message("device-stalled", name=self.name)
            elif self._opened is None or isinstance(error, TimeoutError):
                self.fault = reason(error)
            else:
                self.fault = Message("device-unplugged", name=self.name)
            self._close(self.fault)
            self._next_at = now + RECONNECT_S

    def _close(self, problem: Text) -> None:
        opened, self._opened, self.board, self._stock, self.problem = self._opened, None, None, None, problem
        if opened:
            with suppress(OSError):
                opened.port.close()

    def _converse(self, opened: Opened, now: float) -> None:
        if data := opened.port.read(4096):
            self._noise_at, self._greeting = now, (self._greeting + data)[-4096:]
        for sequence, message in self._lines.feed(data):
            if reply := protocol.parse(message):
                self._hear(sequence, reply, now)
        if not self.problem and now >= self._confirm_at:
            opened.confirm()
            self._confirm_at = now + CONFIRM_S
        quiet = now - self._heard_at
        if self.board is None and self._stock_leds:
            # WLED takes stray letters as commands, so this port is listened to and never asked.
            if quiet > BOOT_S:
                self._feed_stock(self._trusted(opened), now)
        elif quiet > self._patience(opened, now):
            raise TimeoutError(Message("device-silent", name=self.name))
        elif (self.board or opened.chosen) and (now >= self._next_at or (self._answered and self._urgent())):
            self._send(opened, now)

    def _patience(self, opened: Opened, now: float) -> float:
        if not (self.board or opened.chosen):
            return BOOT_S
        return GARBLED_S if now - self._noise_at < SILENT_S else SILENT_S + BOOT_S * (self.board is None)

    def _trusted(self, opened: Opened) -> Port:
        """As it starts, a strip says "Ada" or nothing. A 3D printer with the same chip says more."""
        like_a_strip = self._stock or not self._greeting or b"Ada" in self._greeting
        if not (opened.chosen or (opened.moved and like_a_strip)):
            raise TimeoutError(Message("device-stranger", name=self.name))
        return opened.port

    def _feed_stock(self, port: Port, now: float) -> None:
        self._stock, self.problem = self._stock or Frames(REFRESH_S, FRAME_S), ""
        if colours := self._stock.due(now, self.picture, self.leds):
            port.write(adalight_frame(colours))

    def _urgent(self) -> bool:
        if drop := self._dropping():
            return not (self._claimed and drop.number)
        return not self._claimed or bool(self._setting() or self._lighting())

    def _setting(self) -> str:
        """The command for whatever the board has yet to be told of its LEDs and angles."""
        if not ((board := self.board) and board.angles):
            return ""
        leds, (closed, opened) = self.led_count or board.leds, self._angles or board.angles
        return (
            "" if (leds, (closed, opened)) == (board.leds, board.angles) else f"SET {leds} {closed} {opened}"
        )

    def _lighting(self) -> str:
        command = protocol.led_command(*self.picture, self.leds)
        return command if self.leds and command != self._lit else ""

    def _dropping(self) -> Drop | None:
        return drop if (drop := self._drop) and drop.fate == "moving" else None

    def _wanted(self) -> str:
        if self.board is None:
            return "HELLO"
        if not self._claimed:
            return f"CLAIM {self._session}"
        drop, setting = self._dropping(), self._setting()
        if setting and not (drop and drop.number):
            return setting
        if drop:
            if not drop.number:
                drop.number = self._drops = self._drops + 1
            return f"DROP {self._session} {drop.number}"
        given_up = not self._answered and (self._command == "STATUS" or self._tries >= LIGHT_TRIES)
        return "STATUS" if given_up else self._lighting() or "STATUS"

    def _send(self, opened: Opened, now: float) -> None:
        if (command := self._wanted()) != self._command or self._answered:
            self._sequence, self._command, self._tries = self._sequence % 99 + 1, command, 0
        if command.startswith("LED"):
            self._lit = ""  # it may be obeyed and the answer lost
        self._answered, self._tries, self._next_at = False, self._tries + 1, now + RETRY_S
        opened.port.write(protocol.frame(self._sequence, command))

    def _hear(self, sequence: int, reply: Identity | Report, now: float) -> None:
        if isinstance(reply, Identity):
            if not protocol.OLDEST_VERSION <= reply.version <= protocol.VERSION:
                raise TimeoutError(Message("device-protocol", name=self.name, version=reply.version))
            if self.board is None or sequence:  # a board that only ever announces itself is deaf
                self._heard_at = now
            self.board, self.problem, self._stock, self._lit = reply, "", None, ""
            with self._lock:
                self._angles = None if reply.angles == self._angles else self._angles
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


def strip_link(address: str, finder: Finder) -> Output:
    return Link(finder, USUAL_LEDS) if is_port(address) else DdpLink(address)


def links_to(tower: str | None, leds: str | None, led_count: int | None) -> tuple[Link | None, Output | None]:
    """The tower's link and the strip's, for what the user typed. One board may be both."""
    tower, leds = tower_address(tower or NONE), strip_address(leds or NONE)
    tower_finder, strip_finder = Finder(tower), Finder(leds)
    if leds != tower:
        pair(tower_finder, strip_finder)
    links = (
        None if tower == NONE else Link(tower_finder),
        None if leds in (NONE, TOWER, tower) else strip_link(leds, strip_finder),
    )
    if lit := links[1] or links[0]:
        lit.led_count = led_count
    return links
