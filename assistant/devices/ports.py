"""Serial ports: which look like a board, and finding one again under a new name."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

import serial
from serial.tools import list_ports

from assistant.devices.protocol import BAUD
from assistant.language import Message

# The USB makers of Arduinos and of the chips on their clones.
MAKERS = {0x2341: "Arduino", 0x2A03: "Arduino", 0x1A86: "CH340", 0x0403: "FTDI", 0x10C4: "CP210x"}
AUTO = "auto"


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
    identity: tuple[object, ...] | None  # stays the same when the name changes


@dataclass(frozen=True)
class Opened:
    port: Port
    name: str
    chosen: bool  # by the user. Any other is written to only after it has said that it is ours


Connector = Callable[[], Opened]


def listed() -> list[Listed]:
    return [
        Listed(
            p.device,
            p.description,
            MAKERS.get(p.vid or 0),
            (p.vid, p.pid, p.serial_number or p.location) if p.vid else None,
        )
        for p in sorted(list_ports.comports(), key=lambda p: p.device)
    ]


def open_port(name: str) -> Port:
    try:
        return serial.Serial(name, BAUD, timeout=0, write_timeout=0.5, exclusive=True)
    except (ValueError, OSError) as error:
        causes = {2: Message("error-unplugged", name=name), 13: Message("device-forbidden", name=name)}
        raise OSError(causes.get(getattr(error, "errno", 0), Message("device-in-use", name=name))) from error


class Finder:
    """A connector. Each call tries the next likely port."""

    def __init__(self, name: str, avoid: str | None = None) -> None:
        self._name, self._avoid = name, avoid
        self._identity: tuple[object, ...] | None = None
        self._tries = 0

    def __call__(self) -> Opened:
        ports = listed()
        if self._name != AUTO:
            self._identity = self._identity or next((p.identity for p in ports if p.name == self._name), None)
            if self._identity is None:
                return Opened(open_port(self._name), self._name, True)
            if same := next((p for p in ports if p.identity == self._identity), None):
                return Opened(open_port(same.name), same.name, True)
            ports = [
                p for p in ports if p.identity and p.identity[:2] == self._identity[:2]
            ]  # in another socket?
        if not (likely := [p for p in ports if (p.maker or self._identity) and p.name != self._avoid]):
            raise OSError(
                Message("device-no-board")
                if self._name == AUTO
                else Message("error-unplugged", name=self._name)
            )
        self._tries += 1
        name = likely[(self._tries - 1) % len(likely)].name
        return Opened(open_port(name), name, False)
