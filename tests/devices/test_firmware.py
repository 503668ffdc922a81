"""The real host code against the real sketch. It has run in this simulator, and not on a board."""

import sqlite3
import threading
import time
from contextlib import ExitStack, closing, contextmanager
from random import Random

import cv2
import numpy as np
import pytest
import serial
from typer.testing import CliRunner

from assistant.cli import app, rooms
from assistant.devices import protocol
from assistant.devices.link import Link, links_to
from assistant.devices.ports import Opened, open_port
from assistant.practice.tray import draw_tray
from assistant.presentation.overview import big_button
from assistant.web import create_app
from tests.devices.simulator import FIRST_SKETCH, Simulator, build
from tests.game.playing import do, journal, melee, state, throws
from tests.tools import until

pytestmark = pytest.mark.long

OFF, WHITE, RED = (0, 0, 0), (255, 255, 255), (255, 0, 0)
DARK = [OFF] * 30


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    return build(tmp_path_factory.mktemp("firmware"))


@pytest.fixture
def board(built):
    with closing(Simulator(built)) as board:
        until(lambda: board.pulses)
        yield board
    assert not board.faults
    assert all(min(abs(pulse - 1000), abs(pulse - 2000)) < 10 for pulse in board.pulses[1:]), (
        "the servo twitched"
    )


@contextmanager
def linked(link):
    stop = threading.Event()
    thread = threading.Thread(target=link.run, args=(stop,))
    thread.start()
    try:
        until(lambda: link.board)
        yield link
    finally:
        stop.set()
        thread.join()


def press(board, link):
    before = link.presses
    time.sleep(0.3)
    board.tell("button 0")
    until(lambda: link.presses > before)
    board.tell("button 1")


def terminal(port):
    def ask(line):
        port.reset_input_buffer()
        port.write(line)
        answers = (answer.decode().strip() for answer in iter(port.readline, b""))
        return next((answer for answer in answers if answer and not answer.startswith("0 ")), None)

    return ask


def test_a_person_at_a_terminal(board):
    with serial.Serial(board.port, timeout=2) as port:
        ask = terminal(port)
        assert ask(b"1 hello*????\r").startswith("1 TABLETOP 2 gate beam button leds=30 closed=40 open=140*")
        assert ask(b"2 DROP 7 1*????\r").startswith("2 OK 0 0 idle 0*")  # not claimed
        assert ask(b"3 CLAIM 7*????\r").startswith("3 OK 7 0 idle 0*")
        assert ask(b"4 DROP 7 1*????\r").startswith("4 OK 7 1 moving")
        until(lambda: "empty" in ask(b"4 DROP 7 1*????\r"))
        assert ask(b"5 DANCE*????\r").startswith("5 ERROR*")
        for wrong in (b"301 40 140", b"30 181 140", b"30 40 -1", b"65566 40 140", b"30 40"):
            assert ask(b"5 SET %s*????\r" % wrong).startswith("5 ERROR*")
        noise = b"6 DROP 7 2*0000\n" + b"6 DROP 7 2" + b" " * 300 + b"*????\n" + Random(0).randbytes(500)
        assert (
            ask(noise + protocol.frame(7, "STATUS")) == protocol.frame(7, "OK 7 1 empty 0").decode().strip()
        )
    assert board.openings == 1 and abs(board.pulses[-1] - 1000) < 10


@pytest.mark.parametrize(
    ("before", "during", "fate"),
    [
        ([], ["beam 0", "beam 1"], "dropped"),
        ([], ["beam 0"], "jam"),
        (["beam 0"], None, "blocked"),
        ([], ["reset"], "unknown"),
    ],
)
def test_the_fates_of_a_drop(before, during, fate, board):
    board.tell(*before or ["beam 1"])
    with linked(links_to(board.port, None, 0)[0]) as link:
        drop = link.drop()
        if during:
            until(lambda: board.openings)
            board.tell(*during)
        until(lambda: drop.fate != "moving")
        press(board, link)  # it is still talking
    assert (drop.fate, board.openings) == (fate, int(bool(during)))


def test_the_lights_are_limited_and_go_out_when_the_host_falls_silent(board):
    with linked(links_to(board.port, None, 0)[0]) as link:
        link.show((((255, 0, 0), 2), ((0, 255, 0), 1), ((17, 0, 255), 200)), 255)
        until(lambda: board.frames[-1] == [(100, 0, 0)] * 2 + [(0, 100, 0)] + [(6, 0, 100)] * 27)
    until(lambda: board.frames[-1] == DARK)


def milliamps(frame):
    """By the WS2812's data sheet, with a servo that is being held."""
    return 800 + sum(1 + 20 * sum(led) / 255 for led in frame)


def test_300_leds_stay_within_the_supply_and_a_few_stay_bright(board):
    with linked(links_to(board.port, None, 300)[0]) as link:
        link.show(((WHITE, 3), (OFF, 294), (RED, 3)), 255)
        until(lambda: board.frames[-1] == [(100, 100, 100)] * 3 + [OFF] * 294 + [(100, 0, 0)] * 3)
        link.show(((WHITE, 300),), 255)
        full = until(lambda: any(board.frames[-1][150]) and board.frames[-1])
        assert len(set(full)) == 1 and 2900 < milliamps(full) <= 3000
        random = Random(0)
        for _ in range(12):
            runs = tuple((tuple(random.choices((0, 255), k=3)), random.randrange(1, 60)) for _ in range(14))
            link.show(runs, 255)
            until(lambda runs=runs: board.frames[-1] == protocol.pixels(runs, 255, 300))  # as the host dims
    assert max(map(milliamps, board.frames)) <= 3000


def test_a_smaller_supply_holds_whatever_is_typed(tmp_path):
    built = build(tmp_path, ("SUPPLY_MA = 3000", "SUPPLY_MA = 2000"))
    with closing(Simulator(built)) as board, serial.Serial(board.port, timeout=2) as port:
        ask = terminal(port)
        until(lambda: b"TABLETOP" in port.readline())  # it has started
        assert "leds=300" in ask(b"1 SET 300 40 140*????\r")
        assert ask(b"2 LED 9999 FFFFFF FFFFFF FFFFFF*????\r").startswith("2 OK")
        full = until(lambda: any(board.frames[-1][0]) and board.frames[-1])
    assert len(full) == 300 and 1900 < milliamps(full) <= 2000


class LateRepeats:
    """Every other line meets a refresh, since the last picture is repeated before it, as by a late retry."""

    def __init__(self, port):
        self.read, self.close, self._write = port.read, port.close, port.write
        self._picture, self._lines = b"", 0

    def write(self, line):
        self._lines += 1
        self._write(self._picture * (self._lines % 2) + line)
        if b" LED " in line:
            self._picture = protocol.frame(0, next(protocol.Lines().feed(line))[1])


def test_pointing_with_300_leds_loses_no_command_though_each_refresh_loses_bytes(board):
    link = Link(lambda: Opened(LateRepeats(open_port(board.port)), board.port, True))
    link.led_count = 300
    places = [(0, 299), (1, 2), (0, 257), (256, 299), (298, 299), (149, 150), (17, 290), (255, 256)]
    with linked(link):
        for number, (column, row) in enumerate(places * 3):
            link.show(((OFF, column), (RED, 1), (OFF, row - column - 1), (WHITE, 1)), 100)
            wanted = [{column: (100, 0, 0), row: (100, 100, 100)}.get(led, OFF) for led in range(300)]
            drop = link.drop() if number % 8 == 1 else None
            until(lambda wanted=wanted: board.frames[-1] == wanted)
            until(lambda drop=drop: drop is None or drop.fate == "empty")
        longest = ((OFF, 274), *((RED, 1), (WHITE, 1)) * 6, (RED, 1))
        link.show(longest, 100)
        until(lambda: board.frames[-1] == protocol.pixels(longest, 100, 300))
        press(board, link)
    assert (board.openings, link.presses) == (3, 1) and board.lost > 300


@contextmanager
def page_for(board, detector, folder):
    """What the page is told of the devices, and a way to ask for things, with the tower chosen there."""
    room = rooms.real_room(folder, detector, "none")
    client = create_app(room).test_client()
    melee(room.session)

    def devices():
        return client.get("/api/pulse").json["rolling"]["devices"]

    with rooms.running(room):
        assert client.post("/api/devices/tower", json={"address": board.port}).status_code == 200
        until(lambda: devices()["tower"]["found"])
        yield devices, lambda path, **body: client.post(f"/api/devices/{path}", json=body)


def test_the_page_sets_the_angles_and_the_leds_and_the_board_keeps_them(built, detector, tmp_path):
    def servo_at(degrees, last=1):
        return any(abs(pulse - (600 + 10 * degrees)) < 10 for pulse in board.pulses[-last:])

    with closing(Simulator(built)) as board:
        with page_for(board, detector, tmp_path) as (devices, post):
            post("angles", closed=170, open=140)
            until(lambda: servo_at(170))
            post("angles", closed=170, open=15)
            until(lambda: servo_at(15, last=2))
            until(lambda: devices()["tower"]["test"] == "The gate opened and shut." and servo_at(170))
            post("leds", count=300)
            until(lambda: len(board.frames[-1]) == 300 and any(board.frames[-1][-1]))
            post("leds", count=120)
            until(lambda: len(board.frames[-1]) == 120)
            assert [frame for frame in board.frames if len(frame) == 300][-1] == [OFF] * 300
        pulses = len(board.pulses)
        board.tell("reset")
        with linked(links_to(board.port, None, None)[0]) as link:
            assert (link.angles, link.leds) == ((170, 15), 120)
            press(board, link)
        assert servo_at(170) and len(board.pulses) == pulses, "the gate stirred"


def test_the_first_firmware_still_works_and_the_page_says_what_it_lacks(detector, tmp_path):
    built = build(tmp_path, sketch=FIRST_SKETCH)
    with closing(Simulator(built)) as board, page_for(board, detector, tmp_path / "data") as (devices, post):
        tower, strip = devices()["tower"], devices()["strip"]
        assert tower["old_firmware"] and strip["old_firmware"] and tower["angles"] is None
        assert post("angles", closed=10, open=20).status_code == 400
        post("leds", count=300)
        post("test/strip")
        until(lambda: [(50, 50, 50), *[OFF] * 28, (50, 50, 50)] in board.frames)
        post("test/tower")
        until(lambda: devices()["tower"]["test"] == "The gate opened and shut.")
        assert board.openings == 1 and [(0, 50, 0)] * 30 in board.frames
        assert "30 LEDs" in devices()["strip"]["found"]


def test_a_board_with_only_a_strip_on_the_leds_port(tmp_path):
    built = build(tmp_path, ("HAS_GATE = true", "HAS_GATE = false"), ("LED_COUNT = 30", "LED_COUNT = 60"))
    with closing(Simulator(built)) as board:
        printed = CliRunner().invoke(app, ["devices", "--leds", board.port]).stdout
    assert "60 LEDs, a button" in printed and [(0, 50, 0)] * 60 in board.frames and not board.pulses


def test_a_board_with_only_a_gate(tmp_path):
    built = build(tmp_path, ("HAS_BEAM = true", "HAS_BEAM = false"), ("LED_COUNT = 30", "LED_COUNT = 0"))
    with closing(Simulator(built)) as board:
        printed = CliRunner().invoke(app, ["devices", "--tower", board.port]).stdout
    assert "The gate opened and shut." in printed and board.openings == 1 and not board.frames


def test_from_an_attack_to_the_lights(board, detector, tmp_path):
    def tray_shows(number, *dice):
        cv2.imwrite(str(tmp_path / "next.png"), draw_tray(dice, np.random.default_rng(number)))
        (tmp_path / "next.png").rename(tmp_path / "tray" / f"{number}.png")

    (tmp_path / "tray").mkdir()
    tray_shows(0)
    room = rooms.real_room(tmp_path / "data", detector, "none", Random(1), dice_camera=str(tmp_path / "tray"))
    room.accessories.override(board.port, None, None)
    links = room.accessories.connections.links
    session = room.session
    with ExitStack() as stack:
        stack.enter_context(rooms.running(room))
        melee(session, real_dice=(0,))
        until(lambda: board.frames and board.frames[-1][0][0] > 40 > board.frames[-1][0][2])  # Red's go
        press(board, links[0])  # declares the attack that the page proposes
        until(lambda: session.now.position.waiting)
        assert not board.openings
        press(board, links[0])
        until(lambda: board.openings)
        board.tell("beam 0", "beam 1")
        tray_shows(1, (10, 8))
        until(lambda: not session.now.position.waiting)

        ours, theirs = throws(session)
        assert (ours.faces, ours.source, theirs.faces) == ((8,), "tower", (3,)) and state(session).figures[
            3
        ].down
        pips = [True] * 8 + [False] + [True] * 3 + [False] * 18
        shown = until(lambda: next((f for f in board.frames if [any(led) for led in f] == pips), None))
        assert shown[0][0] > shown[0][2] and shown[9][2] > shown[9][0]  # eight red, three blue
        until(lambda: [(50, 33, 0)] * 30 in board.frames)  # a hit
        with closing(sqlite3.connect(journal(session).path)) as db:
            assert (
                "rolled 8 against 3" in db.execute("SELECT told FROM entries ORDER BY id DESC").fetchone()[0]
            )
        assert board.openings == 1

        before = state(session)
        board._process.terminate()  # the cable is pulled
        until(lambda: links[0].problem)
        assert state(session) == before
        do(session, big_button(session.now.game.guide(session.now.situation)).action)
