"""Lines to and from the board, as firmware/protocol.md describes them."""

import binascii
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

VERSION, OLDEST_VERSION = 2, 1
BAUD = 115200
LONGEST_LINE, MOST_RUNS, MOST_LEDS = 100, 14, 300
USUAL_LEDS, MOST_DEGREES = 30, 180
BRIGHTEST = 100  # of 255
# The most that every LED's red, green and blue may add up to. As in the sketch: 1.9 A, at 20 mA a colour.
MOST_LIGHT = 1900 * 255 // 20

Rgb = tuple[int, int, int]
Runs = tuple[tuple[Rgb, int], ...]  # a colour, and how many LEDs in a row have it
Angles = tuple[int, int]  # of the gate when it is closed and open, in degrees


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
    angles: Angles | None  # version 1 has none, and can be told neither these nor its LEDs


@dataclass(frozen=True)
class Report:
    session: int
    drop: int
    state: str
    presses: int


def parse(message: str) -> Identity | Report | None:
    if found := re.fullmatch(r"TABLETOP ([0-9]+)((?: [a-z]+)*) leds=([0-9]+)( .*)?", message):
        has = found[2].split()
        given = re.match(r" closed=([0-9]+) open=([0-9]+)", found[4] or "")
        angles = (int(given[1]), int(given[2])) if given else None
        return Identity(int(found[1]), "gate" in has, "beam" in has, min(MOST_LEDS, int(found[3])), angles)
    if found := re.fullmatch(
        r"OK ([0-9]+) ([0-9]+) (idle|moving|dropped|opened|empty|jam|blocked) ([0-9]+)", message
    ):
        return Report(int(found[1]), int(found[2]), found[3], int(found[4]))
    return None


def _cut(runs: Runs, count: int) -> Iterator[tuple[Rgb, int]]:
    """As much of them as `count` LEDs can show."""
    for colour, length in runs:
        if (shown := min(length, count)) > 0:
            yield colour, shown
            count -= shown


def led_command(runs: Runs, brightness: int, count: int) -> str:
    """Only one run of 300 LEDs can need a third digit, so the line always fits."""
    words = [
        "".join(f"{round(part / 17):X}" for part in colour) + f"{length:02X}"
        for colour, length in _cut(runs, count)
    ]
    return " ".join([f"LED {brightness}", *words[:MOST_RUNS]])


def pixels(runs: Runs, brightness: int, count: int) -> list[Rgb]:
    """Each LED's colour, dimmed as the sketch would to stay within the supply."""

    def scaled(runs: Iterable[tuple[Rgb, int]], by: int, of: int) -> Runs:
        return tuple(((r * by // of, g * by // of, b * by // of), length) for (r, g, b), length in runs)

    runs = scaled(_cut(runs, count), min(brightness, BRIGHTEST), 255)
    if (light := sum(sum(colour) * length for colour, length in runs)) > MOST_LIGHT:
        runs = scaled(runs, MOST_LIGHT, light)
    lit = [colour for colour, length in runs for _ in range(length)]
    return lit + [(0, 0, 0)] * (count - len(lit))
