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
from assistant.devices.link import links_to
from assistant.practice.tray import draw_tray
from assistant.presentation.overview import big_button
from tests.devices.simulator import Simulator, build
from tests.game.playing import do, journal, melee, state, throws
from tests.tools import until

pytestmark = pytest.mark.long

DARK = [(0, 0, 0)] * 30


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
        assert ask(b"1 hello*????\r").startswith("1 TABLETOP 1 gate beam button leds=30*")
        assert ask(b"2 DROP 7 1*????\r").startswith("2 OK 0 0 idle 0*")  # not claimed
        assert ask(b"3 CLAIM 7*????\r").startswith("3 OK 7 0 idle 0*")
        assert ask(b"4 DROP 7 1*????\r").startswith("4 OK 7 1 moving")
        until(lambda: "empty" in ask(b"4 DROP 7 1*????\r"))
        assert ask(b"5 DANCE*????\r").startswith("5 ERROR*")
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
    links = links_to(board.port, None, 0)
    room = rooms.real_room(
        tmp_path / "data", detector, "none", Random(1), None, links, str(tmp_path / "tray")
    )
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
