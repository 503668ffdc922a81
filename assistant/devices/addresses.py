"""Where a player says that a device is: at a serial port, or at a host on the network."""

import ipaddress
import re
from dataclasses import dataclass

from assistant.errors import UserError
from assistant.language import Message

NONE = "none"
AUTO = "auto"  # whichever port announces our firmware
TOWER = "tower"  # the strip is on the tower's board
DDP_PORT = 4048
LONGEST_ADDRESS = 260
WINDOWS_PORT = re.compile(r"(?:\\\\\.\\)?(COM[0-9]+):?", re.IGNORECASE)
_PATH = re.compile(r"\.*[/\\]|dev/|tty|cu\.")
_HOST_NAME = re.compile(r"(?:[A-Za-z0-9_][A-Za-z0-9_-]{0,62}(?:\.|\Z))+")


@dataclass(frozen=True)
class Choice:
    """A device, and how to know it again when its port has another name."""

    address: str
    usb: str | None = None
    socket: str | None = None
    twins: tuple[str, ...] = ()  # the sockets of other devices that were seen with the same USB identity

    def is_at(self, other: "Choice") -> bool:
        if self.usb and other.usb and (self.usb, self.socket) != (other.usb, other.socket):
            return False
        return bool(self.socket and other.socket) or self.address == other.address


def is_port(address: str) -> bool:
    return address == AUTO or bool(WINDOWS_PORT.fullmatch(address) or _PATH.match(address))


def host_and_port(address: str) -> tuple[str, int]:
    """Of HOST, HOST:PORT or [IPv6]:PORT. Nothing is looked up."""
    found = re.fullmatch(r"\[(.*)\](?::(.*))?", address) or re.fullmatch(r"([^:]*):([^:/]*)", address)
    host, port = found.groups() if found else (address, None)
    try:
        number = ipaddress.ip_address(host)
        sound = not (number.is_multicast or number.is_unspecified or host == "255.255.255.255")
    except ValueError:
        # The system would read 4, or 192.168.1, as some other address.
        sound = bool(_HOST_NAME.fullmatch(host)) and not host.rstrip(".").split(".")[-1].isdigit()
    if not sound:
        raise UserError(Message("device-bad-address", address=address))
    if port is not None and not (re.fullmatch("[0-9]{1,5}", port) and 0 < int(port) < 65536):
        raise UserError(Message("device-bad-port", address=address))
    return host, int(port or DDP_PORT)


def _tidied(typed: str) -> str:
    if len(typed) > LONGEST_ADDRESS or not (typed := typed.strip()) or not typed.isprintable():
        raise UserError(Message("device-no-address", most=LONGEST_ADDRESS))
    if found := WINDOWS_PORT.fullmatch(typed):
        return found[1].upper()
    return typed.lower() if typed.lower() in (NONE, AUTO, TOWER) else typed


def tower_address(typed: str) -> str:
    """Whatever it is called, it is a serial port."""
    return _tidied(typed)


def strip_address(typed: str) -> str:
    """That of WLED's own page will do, as copied from a browser."""
    address = _tidied(typed)
    if copied := re.fullmatch(r"https?://([^/:@]+)(?:/.*)?", address, re.IGNORECASE):
        address = copied[1]
    if not is_port(address):
        host_and_port(address)
    return address
