"""Lines to and from the board, as firmware/protocol.md describes them."""

import binascii
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

VERSION = 1
BAUD = 115200
LONGEST_LINE, MOST_RUNS, MOST_LEDS = 100, 14, 300

Rgb = tuple[int, int, int]
Runs = tuple[tuple[Rgb, int], ...]  # a colour, and how many LEDs in a row have it


def _checksum(text: bytes) -> bytes:
    return b"%04X" % binascii.crc_hqx(text, 0xFFFF)


def frame(sequence: int, message: str) -> bytes:
    """The first line end closes whatever noise came before."""
    text = f"{sequence} {message}".encode("ascii")
    return b"\n%s*%s\n" % (text, _checksum(text))


class Lines:
    """Sound lines out of a stream of anything, in bounded memory."""

    def __init__(self) -> None:
        self._partial = b""

    def feed(self, data: bytes) -> Iterator[tuple[int, str]]:
        *lines, partial = re.split(rb"[\r\n]", self._partial + data)
        self._partial = partial[: LONGEST_LINE + 1]
        for line in lines:
            found = re.fullmatch(rb"(([0-9]{1,10}) ([ -~]+))\*([0-9A-F]{4})", line)
            if found and len(line) <= LONGEST_LINE and _checksum(found[1]) == found[4]:
                yield int(found[2]), found[3].decode()


@dataclass(frozen=True)
class Identity:
    version: int
    gate: bool
    beam: bool
    leds: int


@dataclass(frozen=True)
class Report:
    session: int
    drop: int
    state: str
    presses: int


def parse(message: str) -> Identity | Report | None:
    if found := re.fullmatch(r"TABLETOP ([0-9]+)((?: [a-z]+)*) leds=([0-9]+)( .*)?", message):
        has = found[2].split()
        return Identity(int(found[1]), "gate" in has, "beam" in has, min(MOST_LEDS, int(found[3])))
    if found := re.fullmatch(
        r"OK ([0-9]+) ([0-9]+) (idle|moving|dropped|opened|empty|jam|blocked) ([0-9]+)", message
    ):
        return Report(int(found[1]), int(found[2]), found[3], int(found[4]))
    return None


def led_command(runs: Runs, brightness: int) -> str:
    words = (
        "".join(f"{round(part / 17):X}" for part in colour) + f"{length:02X}"
        for colour, length in runs[:MOST_RUNS]
    )
    return " ".join([f"LED {brightness}", *words])


def pixels(runs: Runs, brightness: int, count: int) -> list[Rgb]:
    lit = [
        (r * brightness // 255, g * brightness // 255, b * brightness // 255)
        for (r, g, b), n in runs
        for _ in range(n)
    ]
    return (lit + [(0, 0, 0)] * count)[:count]


def adalight_frame(colours: Sequence[Rgb]) -> bytes:
    high, low = divmod(len(colours) - 1, 256)
    return (
        b"Ada" + bytes([high, low, high ^ low ^ 0x55]) + bytes(part for colour in colours for part in colour)
    )
