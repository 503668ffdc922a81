"""WLED by DDP on loopback, and by Adalight. No real strip has been tried."""

import socket
import threading
from contextlib import closing
from itertools import pairwise

import pytest
from typer.testing import CliRunner

from assistant.cli import app
from assistant.devices import output
from assistant.devices.addresses import host_and_port, is_port, strip_address
from assistant.devices.link import Link, links_to
from assistant.devices.ports import Opened
from assistant.errors import UserError
from tests.devices.wled import TIMEOUT_S, DdpReceiver, SerialWled
from tests.tools import until

OFF, RED, WHITE = (0, 0, 0), (255, 0, 0), (255, 255, 255)
ENDS = ((RED, 1), (OFF, 298), ((0, 51, 255), 1))
ENDS_LIT = [(100, 0, 0), *[OFF] * 298, (0, 20, 100)]


@pytest.fixture
def wled():
    with closing(DdpReceiver(300)) as wled:
        yield wled


@pytest.fixture
def link(wled):
    with closing(links_to(None, wled.address, 300)[1]) as link:
        until(lambda: link.step(0) or link.leds)
        yield link


def test_a_picture_is_one_packet_with_the_header_of_ddp(wled, link):
    link.show(ENDS, 100)
    link.step(0.1)
    until(lambda: wled.leds == ENDS_LIT)
    assert wled.packets[-1][:10] == bytes.fromhex("41 02 0B 01 00000000 0384") and len(wled.packets) == 2


def test_no_packet_is_taken_for_a_late_one_as_the_sequence_wraps(wled, link):
    for lit in range(1, 50):
        link.show(((RED, lit),), 100)
        link.step(lit / 10)
        until(lambda lit=lit: wled.leds.count((100, 0, 0)) == lit)
    assert not wled.refused and {packet[1] for packet in wled.packets} == set(range(1, 16))


def test_a_still_picture_outlasts_three_lost_packets_and_goes_out_at_the_end(wled, link):
    link.show(ENDS, 100)
    times = []
    for tick in range(1, 200):
        before = wled.leds and len(wled.packets)
        link.step(tick / 20)
        times += [tick / 20] * (wled.leds and len(wled.packets) > before)
    assert 10 < len(times) < 30 and max(b - a for a, b in zip(times, times[4:], strict=False)) < TIMEOUT_S
    link.close()
    until(lambda: wled.leds == [OFF] * 300)


def test_a_full_strip_is_held_to_the_same_current_as_by_our_firmware(wled, link):
    link.show(((WHITE, 300),), 100)
    link.step(1)
    lit = until(lambda: any(wled.leds[0]) and wled.leds)
    assert 1800 < sum(map(sum, lit)) * 20 / 255 <= 1900


def test_a_shortened_strip_leaves_nothing_lit_past_its_end(wled, link):
    link.show(ENDS, 100)
    link.step(1)
    link.led_count = 60
    link.step(2)
    until(lambda: len(wled.packets) == 3 or not wled.leds)
    assert wled.leds == [(100, 0, 0), *[OFF] * 299]


def test_a_strip_that_is_off_is_told_of_steadily_until_it_is_on(wled, link):
    wled.close()
    link.show(ENDS, 100)
    problems = [link.step(tick / 10) or str(link.problem) for tick in range(1, 100)]
    assert all(f"{wled.address} refuses" in problem for problem in problems[10:])
    with closing(DdpReceiver(300, wled.port)) as again:
        for tick in range(100, 140):
            link.step(tick / 10)
        assert not (link.problem or link.fault) and until(lambda: again.leds) == ENDS_LIT


def test_a_name_server_that_hangs_or_fails_holds_nothing_up(wled, monkeypatch):
    answer, known, real = threading.Event(), {}, socket.getaddrinfo

    def name_server(host, port, **how):
        answer.wait()
        if host not in known:
            raise socket.gaierror(socket.EAI_NONAME, "Name or service not known")
        return [(socket.AF_INET6, 2, 17, "", ("::1", port, 0, 0)), *real(known[host], port, **how)]

    monkeypatch.setattr(socket, "getaddrinfo", name_server)
    with closing(links_to(None, f"wled.test:{wled.port}", 300)[1]) as link:
        link.show(ENDS, 100)
        link.step(0)
        link.step(1)
        assert (str(link.problem), link.leds) == ("looking for it", 0)
        answer.set()
        until(lambda: link.step(2) or "was not found on the network" in str(link.problem))
        known["wled.test"] = "127.0.0.1"
        until(lambda: link.step(10) or wled.leds == ENDS_LIT)
        assert not link.problem


def test_adalight_takes_300_leds_no_faster_than_the_wire_can():
    strip, times = SerialWled(300), []
    link = Link(lambda: Opened(strip, "wled", True), 300)
    for tick in range(800):
        before = strip.heard
        link.show(((RED, tick % 300),) if tick < 700 else ENDS, 100)
        link.step(tick / 100)
        times += [tick / 100] * (strip.heard > before)
    assert strip.frames[-1] == ENDS_LIT and not strip.refused
    assert len(times) > 20 and min(b - a for a, b in pairwise(times)) > 906 * 10 / 115200


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("COM4", "COM4"),
        (" com12 ", "COM12"),
        (r"\\.\COM12", "COM12"),
        ("/dev/ttyUSB0", "/dev/ttyUSB0"),
        (
            "/dev/serial/by-path/usb-0:1:1.0",
            "/dev/serial/by-path/usb-0:1:1.0",
        ),
        ("ttyUSB0", "ttyUSB0"),
        ("wled", ("wled", 4048)),
        ("comet.local", ("comet.local", 4048)),
        ("WLED-kitchen.local:21324", ("WLED-kitchen.local", 21324)),
        ("192.168.1.50", ("192.168.1.50", 4048)),
        ("http://192.168.1.50/#Colors", ("192.168.1.50", 4048)),
        ("fd00::5", ("fd00::5", 4048)),
        ("[fd00::5]:99", ("fd00::5", 99)),
    ],
)
def test_a_port_is_told_from_a_host(typed, meant):
    address = strip_address(typed)
    assert (address if is_port(address) else host_and_port(address)) == meant


@pytest.mark.parametrize(
    ("words", "mistakes"),
    [
        (
            "from 1 to 65535",
            ["wled:", "wled:0", "wled:65536", "wled:ddp", "wled:-1", "wled:٤٠", "[::1]:x"],
        ),
        (
            "neither",
            ["4", "192.168.1", "192.168.1.300", ":4048", "my strip", "a..b", "me@wled", "udp://wled"],
        ),
        ("neither", ["0.0.0.0", "255.255.255.255", "239.1.1.1", "x" * 64, "http://wled:80/", "wled:1:2"]),
        ("at most 260", ["", " ", "a\0b", "a\nb", "\ud800", "a." * 500_000]),
    ],
)
def test_a_bad_address_is_refused_in_words(words, mistakes):
    for typed in mistakes:
        with pytest.raises(UserError, match=words):
            strip_address(typed)


def test_the_command_tests_a_strip_on_the_network(wled, monkeypatch):
    monkeypatch.setattr(output, "TEST_STAGE_S", 0.3)
    result = CliRunner().invoke(app, ["devices", "--leds", wled.address, "--led-count", "300"])
    assert result.exit_code == 0 and "300 LEDs, by DDP" in result.stdout and wled.leds == [OFF] * 300
    assert [(0, 50, 0)] * 300 in wled.frames and [(50,) * 3, *[OFF] * 298, (50,) * 3] in wled.frames


def test_play_refuses_a_bad_strip_before_it_starts(tmp_path):
    def play(*flags):
        return CliRunner().invoke(app, ["play", "--no-browser", "--data-dir", str(tmp_path / "data"), *flags])

    assert "from 1 to 65535" in str(play("--leds", "127.0.0.1:99999").exception)
    assert play("--led-count", "301").exit_code == 2 and not (tmp_path / "data").exists()
