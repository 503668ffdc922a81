"""Toys that no network knows become figures by a tap, or by being added by hand."""

import math

import pytest

from assistant.geometry import Point
from assistant.vision.detection.inference import Networks
from assistant.vision.tracking.memory import Memory
from assistant.vision.tracking.tracker import Tap, Tracker
from tests import counters
from tests.counters import BRICKS, CORNERS, COUNTERS, VIEW
from tests.filming import FPS, by_corners
from tests.scenes import noisy, with_hand

pytestmark = pytest.mark.long

ELSEWHERE = Point(20, 40)


class Table:
    def __init__(self, detector, finder, world=None):
        self.tracker = Tracker(Networks(detector, finder), by_corners(VIEW, CORNERS), world)
        self.frames, self.picture = 0, counters.picture()
        self.show(self.picture, 2)

    def show(self, picture, seconds):
        for _ in range(round(seconds * FPS)):
            self.tracker.feed(self.frames / FPS, noisy(picture, self.frames))
            self.frames += 1

    def tap(self, at, **how):
        self.tracker.tap(tap := Tap(counters.pixel(at), **how))
        self.show(self.picture, 2)
        return tap.done.result(0)

    def carry(self, toy):
        self.show(with_hand(self.picture, VIEW, toy), 0.3)
        self.picture = counters.picture(
            *(tuple(ELSEWHERE if at == toy else at for at in army) for army in (COUNTERS, BRICKS))
        )
        self.show(with_hand(self.picture, VIEW, ELSEWHERE), 0.3)
        self.show(self.picture, 2)

    def rings(self):
        """The id of each figure, by the true place of its toy. One that is on no toy is by its own place."""

        def place(seen):
            at = Point(seen.at.x + CORNERS[0].x, seen.at.y + CORNERS[0].y)
            return next((toy for toy in (*COUNTERS, *BRICKS, ELSEWHERE) if math.dist(toy, at) < 10), at)

        figures = self.tracker.snapshot.figures
        rings = {place(figure.sighting): figure.sighting.toy for figure in figures}
        assert len(rings) == len(figures), "a toy has two rings"
        return rings


@pytest.fixture
def table(detector, finder):
    table = Table(detector, finder)
    assert not table.rings()
    return table


def test_a_tap_finds_its_like_and_a_tap_on_a_wrong_ring_removes_its_like(table):
    assert table.tap(BRICKS[0])
    assert table.rings().keys() == {*BRICKS}
    assert table.tap(COUNTERS[0])
    both = table.rings()
    assert both.keys() == {*BRICKS, *COUNTERS}
    assert table.tap(COUNTERS[1], toy=False)
    assert table.rings() == {at: both[at] for at in BRICKS}
    assert [example.toy for example in table.tracker.world.taps] == [True, False]


def test_rings_taken_away_by_mistake_come_back_for_good(table):
    table.tap(BRICKS[0])
    before = table.rings()
    table.tap(BRICKS[0], toy=False)
    table.tap(BRICKS[0])
    table.tap(ELSEWHERE)  # any later look weighs the evidence again
    assert table.rings() == before


def test_a_tap_on_the_bare_table_finds_and_teaches_nothing(table):
    assert not table.tap(ELSEWHERE)
    assert not table.rings() and not table.tracker.world.taps


def test_what_was_tapped_is_found_in_the_next_game(table, detector, finder):
    table.tap(BRICKS[0])
    later = Table(detector, finder)
    later.tracker.remember(list(table.tracker.world.taps))
    later.show(later.picture, 2)
    assert later.rings().keys() == {*BRICKS}


@pytest.mark.parametrize("backbone", [True, False], ids=["with the backbone", "without"])
def test_a_figure_added_by_hand_is_followed_when_it_is_moved(backbone, detector, request):
    table = Table(detector, request.getfixturevalue("finder") if backbone else None)
    assert table.tap(BRICKS[0], alone=True)
    before = table.rings()
    assert before.keys() == {BRICKS[0]} and not table.tracker.world.taps
    table.carry(BRICKS[0])
    assert table.rings() == {ELSEWHERE: before[BRICKS[0]]}


def test_clutter_that_is_carried_about_does_not_join_the_game(table):
    table.tap(BRICKS[0])
    table.tracker.world.begin()
    table.carry(COUNTERS[0])
    assert table.rings().keys() == {*BRICKS}


@pytest.mark.parametrize("backbone", [True, False], ids=["with the backbone", "without"])
def test_a_figure_added_by_hand_is_still_followed_after_a_restart(backbone, detector, request, tmp_path):
    finder = request.getfixturevalue("finder") if backbone else None
    table = Table(detector, finder)
    table.tap(BRICKS[0], alone=True)
    Memory(tmp_path / "world.json").keep(table.tracker.world)
    later = Table(detector, finder, Memory(tmp_path / "world.json").recall(table.tracker.calibration))
    (added,) = table.tracker.snapshot.figures
    assert added.sighting in [
        figure.sighting for figure in later.tracker.snapshot.figures if not figure.hidden
    ]
    later.carry(BRICKS[0])
    assert later.rings()[ELSEWHERE] == added.sighting.toy and BRICKS[0] not in later.rings()
