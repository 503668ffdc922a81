"""A WLED strip on the network, by the Distributed Display Protocol (DDP) over UDP."""

import socket
import struct
import threading
from collections.abc import Sequence
from concurrent.futures import Future
from contextlib import suppress

from assistant.devices.addresses import host_and_port
from assistant.devices.output import Frames, Output
from assistant.devices.protocol import USUAL_LEDS, Rgb, pixels
from assistant.errors import UserError, reason
from assistant.language import Message, Text

VERSION_1, PUSH, RGB24, DISPLAY = 0x40, 0x01, 0x0B, 1
# Wi-Fi loses packets. At this rate, three in a row can go before WLED's 2.5 s are up.
REPEAT_S, GAP_S = 0.5, 0.025
# A router may give the strip another number, so even a name that works is looked up again.
LOOK_UP_S, LOOK_UP_AGAIN_S = 3.0, 30.0
# Nothing says that a packet arrived, so a complaint holds until this long has passed without another.
COMPLAINT_S = 2.5

Destination = tuple[socket.AddressFamily, tuple[object, ...]]


def ddp_packet(sequence: int, colours: Sequence[Rgb]) -> bytes:
    """A packet holds 480 LEDs, so each is a whole frame: at offset 0, and pushed to the strip at once."""
    data = bytes(part for colour in colours for part in colour)
    return struct.pack(">BBBBIH", VERSION_1 | PUSH, sequence, RGB24, DISPLAY, 0, len(data)) + data


def _look_up(address: str) -> Future[Destination]:
    """In a thread of its own, since a name server can take many seconds and cannot be interrupted."""
    answer: Future[Destination] = Future()

    def ask() -> None:
        try:
            found = socket.getaddrinfo(*host_and_port(address), type=socket.SOCK_DGRAM)
            # WLED listens on IPv4.
            family, *_, where = min(found, key=lambda each: each[0] != socket.AF_INET)
            answer.set_result((family, where))
        except (OSError, UnicodeError):
            answer.set_exception(UserError(Message("device-unknown-host", name=address)))
        except UserError as error:
            answer.set_exception(error)

    threading.Thread(target=ask, daemon=True).start()
    return answer


class DdpLink(Output):
    def __init__(self, address: str) -> None:
        super().__init__()
        self.name = address
        self._lookup: Future[Destination] | None = None
        self._destination: Destination | None = None
        self._socket: socket.socket | None = None
        self._frames, self._sequence = Frames(REPEAT_S, GAP_S), 0
        self._look_up_at = self._complain_until = 0.0
        self._lost = False  # its name was not found

    @property
    def leds(self) -> int:
        return (self.led_count or USUAL_LEDS) if self._destination else 0

    @property
    def parts(self) -> Text:
        return Message("device-ddp", leds=Message("device-leds", count=self.leds))

    def step(self, now: float) -> None:
        super().step(now)
        self._find(now)
        if not self._destination:
            return
        try:
            if colours := self._frames.due(now, self.picture, self.leds):
                self._send(self._destination, colours)
            if self._socket:
                with suppress(BlockingIOError):
                    self._socket.recv(2048)  # WLED says nothing, but a refusal comes this way
        except OSError as error:
            refused = isinstance(error, ConnectionRefusedError | ConnectionResetError)  # Windows says reset
            self.fault = Message("device-refused" if refused else "device-unreachable", name=self.name)
            self.problem = self.fault
            self._complain_until = now + COMPLAINT_S
            self._hang_up()  # a socket is tied to the network that the laptop was on
        if now >= self._complain_until and not self._lost:
            self.problem = ""

    def close(self) -> None:
        if self._destination:
            with suppress(OSError):
                self._send(self._destination, pixels((), 0, self.leds))
        self._hang_up()
        self._destination, self.problem = None, Message("device-stopped")

    def _find(self, now: float) -> None:
        if self._lookup is None and now >= self._look_up_at:
            self._lookup = _look_up(self.name)
        if not (self._lookup and self._lookup.done()):
            return
        lookup, self._lookup = self._lookup, None
        try:
            if (found := lookup.result()) != self._destination:
                self._hang_up()
            self._destination, self._look_up_at, self._lost = found, now + LOOK_UP_AGAIN_S, False
        except UserError as error:
            # A strip that is off no longer answers to its name. Its last number is still worth sending to.
            self.problem = self.fault = reason(error)
            self._look_up_at, self._lost = now + LOOK_UP_S, True

    def _send(self, destination: Destination, colours: Sequence[Rgb]) -> None:
        if self._socket is None:
            self._socket = socket.socket(destination[0], socket.SOCK_DGRAM)
            self._socket.setblocking(False)
            self._socket.connect(destination[1])
        self._sequence = self._sequence % 15 + 1  # 0 would mean that packets are not numbered
        self._socket.send(ddp_packet(self._sequence, colours))

    def _hang_up(self) -> None:
        if self._socket:
            self._socket.close()
        self._socket = None
