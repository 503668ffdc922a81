"""Serial ports: which look like a board, and finding one again under a new name."""

import errno
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Protocol

import serial

from assistant.devices.addresses import AUTO, WINDOWS_PORT, Choice
from assistant.devices.protocol import BAUD
from assistant.language import Message

# The USB makers of Arduinos and of the chips on their clones.
MAKERS = {0x2341: "Arduino", 0x2A03: "Arduino", 0x1A86: "CH340", 0x0403: "FTDI", 0x10C4: "CP210x"}


class Port(Protocol):
    """Neither call waits. Both raise OSError once the cable is out."""

    def read(self, size: int, /) -> bytes: ...

    def write(self, data: bytes, /) -> object: ...

    def close(self) -> None: ...


@dataclass(frozen=True)
class Listed:
    name: str
    description: str
    maker: str | None
    usb: str | None  # the maker's, the product's and the serial number. Cheap chips share all three
    socket: str | None = None  # which USB socket it is in


@dataclass(frozen=True)
class Opened:
    port: Port
    name: str
    chosen: bool  # by the user. Any other is listened to before it is written to
    moved: bool = False  # the chosen one has gone, and this is the only newcomer with its USB identity
    confirm: Callable[[], None] = field(default=lambda: None, compare=False)  # call it while the device works


Connector = Callable[[], Opened]


def listed() -> list[Listed]:
    from serial.tools import list_ports  # it loads the system's libraries, and the practice table needs none

    try:
        found = list_ports.comports()
    except (OSError, TypeError, ValueError):  # one was pulled out while pyserial read about it
        return []
    return [
        Listed(
            p.device,
            p.description,
            MAKERS.get(p.vid or 0),
            f"{p.vid:04X}:{p.pid or 0:04X}:{p.serial_number or ''}" if p.vid else None,
            p.location,
        )
        for p in sorted(found, key=lambda p: p.device)
    ]


def choice_of(address: str, ports: list[Listed]) -> Choice:
    """With what it takes to find it again, if it is one of the USB `ports`."""
    port = next((p for p in ports if p.name == address and p.usb), None)
    if port is None:
        return Choice(address)
    twins = tuple(p.socket or p.name for p in ports if p.usb == port.usb and p is not port)
    return Choice(address, port.usb, port.socket, twins)


def _why_not(name: str, error: Exception) -> Message:
    number = getattr(error, "errno", None)
    # On Windows pyserial gives no errno, but quotes the system's error.
    gone_from_windows = WINDOWS_PORT.fullmatch(name) and (
        "FileNotFoundError" in str(error) or all(port.name != name for port in listed())
    )
    if number in (errno.ENOENT, errno.ENODEV, errno.ENXIO) or gone_from_windows:
        return Message("error-unplugged", name=name)
    return Message("device-forbidden" if number == errno.EACCES else "device-in-use", name=name)


def open_port(name: str) -> Port:
    try:
        return serial.Serial(name, BAUD, timeout=0, write_timeout=0.5, exclusive=True)
    except Exception as error:  # termios has an error of its own, which pyserial lets through
        raise OSError(_why_not(name, error)) from error


class Finder:
    """A connector. Each call opens the chosen port, or else the next that may be it."""

    def __init__(self, choice: Choice | str) -> None:
        self.choice = Choice(choice) if isinstance(choice, str) else choice  # it follows the device
        self.is_taken: Callable[[Listed, list[Listed]], bool] = lambda _port, _ports: False
        self._tried: frozenset[tuple[Listed, bool]] = frozenset()
        self._tries = 0

    def __call__(self) -> Opened:
        ports = listed()
        free = [port for port in ports if not self.is_taken(port, ports)]
        if self.choice.address == AUTO:
            if not (likely := [port for port in free if port.maker]):
                raise OSError(Message("device-no-board"))
            return self._open(self._next_of(likely).name, chosen=False)
        if not self.choice.usb:
            self.choice = choice_of(self.choice.address, ports)
        if not self.choice.usb:
            return self._open(self.choice.address, chosen=True)
        if port := self.own(ports):
            return self._open(port.name, chosen=True)
        # Opening a port resets most boards, so one that may be something else is opened only once.
        self._tried = frozenset(tried for tried in self._tried if tried[0] in ports)
        likely = self._likely(free)
        moved = [port.usb for port in likely] == [self.choice.usb]
        if not (untried := [port for port in likely if (port, moved) not in self._tried]):
            raise OSError(Message("error-unplugged", name=self.choice.address))
        opened = self._open((port := self._next_of(untried)).name, chosen=False, moved=moved)
        self._tried |= {(port, moved)}
        return opened

    def own(self, ports: list[Listed]) -> Listed | None:
        """The port that is surely the chosen one."""
        choice = self.choice
        if not choice.usb:
            return next((port for port in ports if port.name == choice.address), None)
        same = [
            port
            for port in ports
            if (port.usb, port.socket) == (choice.usb, choice.socket) and port.name not in choice.twins
        ]
        return min(same, key=lambda port: port.name != choice.address, default=None)

    def claims(self, port: Listed, ports: list[Listed]) -> bool:
        """It is the chosen one, or may be and has yet to be tried."""
        if own := self.own(ports):
            return port == own
        return port in self._likely(ports) and all(port != tried for tried, _ in self._tried)

    def _likely(self, ports: list[Listed]) -> list[Listed]:
        """The device in another socket, or another device in its place."""
        choice = self.choice
        return [
            port
            for port in ports
            if (choice.usb and port.usb == choice.usb and (port.socket or port.name) not in choice.twins)
            or (port.name, port.socket) == (choice.address, choice.socket)
        ]

    def _next_of(self, ports: list[Listed]) -> Listed:
        self._tries += 1
        return ports[(self._tries - 1) % len(ports)]

    def _open(self, name: str, chosen: bool, moved: bool = False) -> Opened:
        def confirm() -> None:
            if self.choice.usb and (now := choice_of(name, listed())).usb:
                self.choice, self._tried = now, frozenset()

        return Opened(open_port(name), name, chosen, moved, confirm)


def pair(tower: Finder, strip: Finder) -> None:
    """Neither takes the other's port. The tower looks first, since it can tell its board from a strip."""
    tower.is_taken = lambda port, ports: port == strip.own(ports)
    strip.is_taken = tower.claims
