"""The right port among several, and the same device again under another name."""

import os
import sys

import pytest
import serial

from assistant.devices import ports
from assistant.devices.link import Link, links_to
from assistant.devices.ports import Finder
from assistant.devices.virtual import VirtualBoard
from assistant.errors import reason
from tests.devices.usb import CH340, CP2102, UNO, Usb
from tests.devices.wled import SerialWled

A, B, C, D = (f"/dev/ttyUSB{number}" for number in range(4))
MARLIN = b"start\necho:Marlin 2.1\n"


@pytest.fixture
def usb(monkeypatch):
    return Usb(monkeypatch)


class Clock:
    now = 100.0

    def __call__(self):
        return self.now

    def run(self, *links, seconds=20):
        """Gives every problem that was told of on the way."""
        problems = set()
        for _ in range(seconds * 20):
            self.now += 0.05
            for link in links:
                link.step(self.now)
                problems.add(link.problem)
        return " ".join(map(str, problems))


@pytest.fixture
def clock():
    return Clock()


@pytest.mark.parametrize("sockets", [("1-1", "1-2"), (None, None)])
@pytest.mark.parametrize("chip", [CP2102, CH340])
def test_of_two_with_one_serial_number_the_named_one_is_used_and_never_the_other(chip, sockets, usb, clock):
    first, second = usb.plug(A, chip, sockets[0], SerialWled()), usb.plug(B, chip, sockets[1], SerialWled())
    link = links_to(None, B, 30)[1]
    clock.run(link)
    assert second.frames
    usb.unplug(second)
    clock.run(link)
    assert str(link.problem) == f"{B} is not plugged in" and not first.opened


def test_twins_that_swap_names_are_told_apart_by_their_sockets(usb, clock):
    first, second = usb.plug(A, CP2102, "1-1", SerialWled()), usb.plug(B, CP2102, "1-2", SerialWled())
    link = links_to(None, B, 30)[1]
    clock.run(link)
    usb.plug(A, CP2102, "1-2", second)
    usb.plug(B, CP2102, "1-1", first)
    clock.run(link)
    assert (link.name, link.problem, first.opened) == (A, "", 0)


def test_a_twin_that_comes_later_is_not_taken_for_the_strip(usb, clock):
    strip = usb.plug(A, CP2102, "1-1", SerialWled())
    link = links_to(None, A, 30)[1]
    clock.run(link)
    twin = usb.plug(B, CP2102, "1-2", SerialWled())
    clock.run(link)
    usb.unplug(strip)
    clock.run(link)
    assert not twin.opened


@pytest.mark.parametrize("greeting", [b"", b"\xfe\x00rl\x9cAda\r\n"])
@pytest.mark.parametrize("name", [A, C])
@pytest.mark.parametrize("chip", [CH340, CP2102])
def test_a_strip_in_another_socket_lights_again_and_is_never_asked_about_our_sketch(
    chip, name, greeting, usb, clock
):
    strip = usb.plug(A, chip, "1-1", SerialWled(greeting=greeting))
    printer = usb.plug(B, chip, "1-2", SerialWled(greeting=MARLIN))
    link = links_to(None, A, 30)[1]
    clock.run(link)
    usb.plug(name, chip, "1-3", strip)
    link.show((((255, 0, 0), 30),), 100)
    strip.frames.clear()
    assert "sketch" not in clock.run(link)
    assert strip.frames[-1] == [(100, 0, 0)] * 30 and not strip.refused and not printer.opened

    later = usb.plug(D, chip, "1-1", SerialWled(greeting=MARLIN))  # where the strip used to be
    usb.unplug(strip)
    clock.run(link)
    assert not later.heard


def test_a_printer_that_comes_after_the_strip_has_gone_is_opened_once_and_never_written_to(usb, clock):
    strip = usb.plug(A, CH340, "1-1", SerialWled())
    link = links_to(None, A, 30)[1]
    clock.run(link)
    usb.unplug(strip)
    printer = usb.plug(A, CH340, "1-2", SerialWled(greeting=MARLIN))
    assert "sketch" not in clock.run(link, seconds=60)
    assert (printer.opened, printer.heard) == (1, 0)


def test_of_two_newcomers_neither_is_guessed_to_be_the_strip(usb, clock):
    strip = usb.plug(A, CH340, "1-1", SerialWled())
    link = links_to(None, A, 30)[1]
    clock.run(link)
    strip.heard, other = 0, usb.plug(C, CH340, "2-2", SerialWled())
    usb.plug(B, CH340, "2-1", strip)
    clock.run(link)
    assert link.problem and not strip.heard + other.heard


@pytest.mark.parametrize("names", [(A, B), (B, A), (C, D), (D, C)])
def test_a_tower_and_a_strip_with_one_chip_are_both_found_on_another_hub(names, usb, clock):
    board = usb.plug(A, CH340, "1-1", VirtualBoard(lambda: True, clock))
    wled = usb.plug(B, CH340, "1-2", SerialWled())
    tower, strip = links_to(A, B, 30)
    clock.run(tower, strip)
    usb.plug(names[0], CH340, "2-1", board)
    usb.plug(names[1], CH340, "2-2", wled)
    clock.run(tower, strip, seconds=30)
    assert (tower.name, strip.name) == names and tower.has_gate and not (strip.problem or wled.refused)


def test_another_board_in_the_same_place_is_used_once_it_says_that_it_is_ours(usb, clock):
    usb.plug(A, UNO, "1-1", VirtualBoard(lambda: True, clock))
    link = Link(Finder(A))
    clock.run(link)
    usb.plug(A, CH340, "1-1", VirtualBoard(lambda: True, clock, leds=7))
    clock.run(link)
    assert link.leds == 7


@pytest.mark.parametrize(
    ("error", "plugged", "words"),
    [
        (
            "FileNotFoundError(2, 'Datei nicht gefunden', None, 2)",
            False,
            "is not plugged in",
        ),
        (
            "FileNotFoundError(2, 'Cannot find the file', None, 2)",
            True,
            "is not plugged in",
        ),
        (
            "OSError(22, 'No such device', None, 433)",
            False,
            "is not plugged in",
        ),
        ("PermissionError(13, 'Access is denied.', None, 5)", True, "is in use"),
    ],
)
def test_windows_tells_an_unplugged_port_from_a_busy_one(error, plugged, words, usb, monkeypatch):
    def fail(name, *_, **__):
        raise serial.SerialException(f"could not open port {name!r}: {error}")  # as serialwin32.py does

    if plugged:
        usb.plug("COM4", CH340, "1-1", SerialWled())
    monkeypatch.setattr(serial, "Serial", fail)
    with pytest.raises(OSError) as raised:
        ports.open_port("COM4")
    assert str(reason(raised.value)).startswith(f"COM4 {words}")


@pytest.mark.skipif(sys.platform == "win32", reason="it needs a pseudo-terminal")
def test_a_port_that_takes_nothing_is_called_stalled(clock):
    far, near = os.openpty()
    link = links_to(None, os.ttyname(near), 300)[1]
    while not link.fault:
        link.show((((255, 0, 0), round(clock.now) % 300),), 100)
        clock.run(link, seconds=1)
    link.close()
    os.close(far)
    os.close(near)
    assert "has stopped taking data" in str(link.fault)
