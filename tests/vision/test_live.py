"""What the frame loop tells the page and the game."""

import time
from concurrent.futures import ThreadPoolExecutor, wait
from dataclasses import replace
from itertools import count

import pytest

from assistant.geometry import Point
from assistant.practice.scene import MARKER_MM, draw
from assistant.vision.capture.camera import Camera, Shot
from assistant.vision.live import LiveTable
from tests.scenes import SMALL, battle, noisy
from tests.tools import until
from tests.vision.test_worker import held_up


def test_a_still_table_is_sent_to_the_page_once_a_second_and_a_changing_one_at_once(detector, tmp_path):
    live, toys = LiveTable(Camera(), detector, tmp_path, MARKER_MM), battle()[0]
    live.camera.name = "webcam"

    def show(number, picture):
        live.camera.shot = Shot("webcam", number / 8, noisy(picture, number), number)
        live.look(live.camera.shot, lambda *_: None)
        return live.picture_number

    still, changed = draw(SMALL, toys), draw(SMALL, toys[1:])
    show(1, still)
    assert {show(number, still) for number in range(2, 20)} == {2, 10, 18}
    assert [show(number, changed) for number in (20, 21)] == [20, 21]


class Watched:
    """A live table that is shown one picture at a time, each dated `ahead_s` later than any press."""

    def __init__(self, live, worker, ahead_s=3600):
        self.live, self.worker, self.told = live, worker, None
        self._numbers, self._time_s, self._toys = count(), time.monotonic() + ahead_s, battle()[0]
        live.camera.name = "webcam"
        self.until(0, lambda: not live.tracker.busy)

    def show(self, moved_mm, gap_s=0.1, listener=None):
        first, *others = self._toys
        picture = draw(SMALL, [replace(first, at=Point(first.at.x + moved_mm, first.at.y)), *others])
        number, self._time_s = next(self._numbers), self._time_s + gap_s
        shot = Shot("webcam", self._time_s, noisy(picture, number), number)
        self.live.look(shot, listener or self._note, self.worker)

    def until(self, moved_mm, condition, **how):
        until(lambda: self.show(moved_mm, **how) or condition())

    def _note(self, snapshot, _):
        self.told = snapshot.figures


@pytest.fixture
def table(detector, tmp_path):
    with ThreadPoolExecutor(1) as worker:
        yield Watched(LiveTable(Camera(), detector, tmp_path, MARKER_MM), worker)


@pytest.fixture
def player():
    with ThreadPoolExecutor(1) as player:
        yield player


def waits(press):
    return not wait([press], 0.2).done


def test_a_press_waits_for_slow_networks_and_then_for_the_game_to_be_told(table, player):
    waited = []

    def listener(snapshot, _):
        if snapshot.figures != table.told:
            waited.append(waits(press))

    with held_up(table.worker):
        table.until(30, lambda: table.live.tracker.behind)
        press = player.submit(table.live.catch_up, timeout_s=0.3)
        for _ in range(6):
            table.show(30)
        assert waits(press)
    table.until(30, lambda: waited, listener=listener)
    assert waited == [True]
    table.until(30, press.done)


def test_a_press_waits_through_late_frames_but_not_for_a_table_that_keeps_stirring(table, player):
    table.show(30)
    press = player.submit(table.live.catch_up, timeout_s=1)
    assert waits(press)
    for moved_mm in (-30, 30, -30):
        table.show(moved_mm, gap_s=2)
    assert waits(press)
    for moved_mm in (30, -30) * 4:
        table.show(moved_mm)
    press.result(timeout=10)
    assert table.live.tracker.busy


def test_a_tap_is_not_answered_before_a_slow_game_has_been_told(detector, tmp_path, player):
    live, waited = LiveTable(Camera(), detector, tmp_path, MARKER_MM), []
    table = Watched(live, None, ahead_s=-3600)
    tap = player.submit(live.tap, live.calibration.pixel(live.tracker.world.toys[0].sighting.at))

    def listener(*_):
        if live.examples and not waited:
            waited.append(not wait([tap], 1.5).done)

    table.until(0, tap.done, listener=listener)
    assert waited == [True] and tap.result()
