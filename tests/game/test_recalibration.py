"""Real calibrations of drawn pictures, with toys that are found without mistakes."""

import math
from contextlib import closing
from dataclasses import replace
from functools import cache
from io import BytesIO
from random import Random

import numpy as np
import pytest

from assistant.errors import UserError
from assistant.game import commands
from assistant.game.referee import Referee
from assistant.game.storage.exchange import export_game, import_game
from assistant.game.sync import recalibration
from assistant.game.sync.follower import Sight
from assistant.game.sync.remapping import Remap
from assistant.geometry import Point
from assistant.practice.scene import MARKERS, draw
from assistant.rules.core import actions
from assistant.rules.core.state import Terrain
from assistant.rules.ed.turn import Initiative
from assistant.rules.monkey.placing import zone
from assistant.scenes.view import View
from assistant.situation import SetUnits
from assistant.table import Pixel, Pose, Sighting, Snapshot, Tracked
from assistant.vision.calibration.fitting import from_corners, from_markers, play_area, with_play_area
from assistant.vision.calibration.keeper import CalibrationKeeper
from assistant.vision.capture.camera import Shot
from tests.game.camera import BLUE_PLASTIC, RED_PLASTIC
from tests.game.playing import do, melee, press, state
from tests.scenes import SMALL, battle

MOVED = View(SMALL.size, 1200, 30, 8, Point(30, -10))
CORNERS = [(-450, -250), (450, -250), (450, 250), (-450, 250)]
INNER = [(-300, -200), (400, -200), (400, 200), (-300, 200)]
NUDGED = ((-380, -190, 30), *MARKERS[1:])
HILL = [(-100, -100), (100, -100), (0, 100)]
SPOTS = [(x, y) for x in (-300, 300) for y in (-150, -50, 50, 150)]
RADIUS = 12


@cache
def picture(view, markers):
    return draw(view, battle()[0], markers)


class Table:
    """Places are given as they truly are, and the game is checked in the pixels that the page would show."""

    def __init__(self, open_session, folder):
        self._open_session, self._folder = open_session, folder
        self.view, self.laid, self.spots = SMALL, MARKERS, list(SPOTS)
        self.tracker = "first"  # another would give the toys other keys
        self.restart()

    def restart(self):
        self.session, self.keeper = self._open_session(), CalibrationKeeper(self._folder)

    def pixel(self, spot):
        return Pixel(*self.view.project([*spot, 0])[:2].tolist())

    def point(self, spot):
        return self.calibration.point(self.pixel(spot))

    def markers(self, mm=80):
        self.adopt(from_markers(picture(self.view, self.laid), mm))

    def corners(self, taps=CORNERS, sides=(900, 500)):
        self.adopt(with_play_area(from_corners(self.view.size, list(map(self.pixel, taps)), *sides)))

    def adopt(self, calibration):
        self.calibration = self.keeper.adopt("Camera", picture(self.view, self.laid), calibration).calibration
        self.show()

    def show(self):
        def seen(key, x, y):
            at = self.point((x, y))
            radius = math.dist(at, self.point((x + RADIUS, y)))
            return Sighting(at, radius, Pose.STANDING, RED_PLASTIC if x < 0 else BLUE_PLASTIC, toy=key)

        snapshot = Snapshot(
            tuple(Tracked(seen(f"{self.tracker}{n}", *spot)) for n, spot in enumerate(self.spots))
        )
        self.session.submit(commands.See(Sight(snapshot, self.calibration.area, self.calibration.earlier)))

    def play(self):
        """With a hill, a toy that is scenery, an archer, and a move under way."""
        self.toys = {self.figure_on(spot): index for index, spot in enumerate(self.spots)}
        self.mover, statue = self.figure_on(self.spots[0]), self.figure_on(self.spots[-1])
        del self.toys[statue]
        hill = actions.AddTerrain(Terrain("hill", tuple(map(self.point, HILL))))
        do(self.session, hill, actions.Remove((statue,)), actions.Correct((self.mover,), tag="bow"))
        do(self.session, actions.Start(), Initiative(state(self.session).figures[self.mover].side))
        self.spots[0] = (-220, -150)
        self.show()

    def figure_on(self, spot):
        return min(state(self.session).figures.values(), key=lambda f: math.dist(f.at, self.point(spot))).id

    def assert_in_place(self, within_mm=2):
        now = state(self.session)

        def off(point, spot):
            return math.dist(point, self.point(spot))

        assert now.figures.keys() == self.toys.keys() and not self.session.now.queries.newcomers
        for figure in now.figures.values():
            assert off(figure.at, self.spots[self.toys[figure.id]]) < 0.1
            assert figure.radius == pytest.approx(RADIUS, abs=0.2)
            assert (figure.origin is None) == (figure.id != self.mover)
        assert off(now.figures[self.mover].origin, SPOTS[0]) < within_mm
        assert all(min(off(point, spot) for point in now.terrain[0].outline) < within_mm for spot in HILL)
        assert off(self.session.now.situation.scenery[0].at, SPOTS[-1]) < within_mm


@pytest.fixture
def table(open_session, tmp_path):
    return Table(open_session, tmp_path / "profiles")


WAYS = {
    "markers": Table.markers,
    "markers too wide": lambda table: table.markers(100),
    "corners": Table.corners,
    "from the opposite corner": lambda table: table.corners(CORNERS[2:] + CORNERS[:2]),
    "the other way round": lambda table: table.corners(CORNERS[::-1][1:] + CORNERS[-1:], (500, 900)),
    "lengths swapped": lambda table: table.corners(sides=(500, 900)),
    "another rectangle": lambda table: table.corners(INNER, (700, 400)),
    "a small rectangle": lambda table: table.corners(
        [(-150, -100), (150, -100), (150, 100), (-150, 100)], (300, 200)
    ),
}


@pytest.mark.parametrize(
    ("first", "second", "meanwhile"),
    [
        ("markers too wide", "markers", ""),
        ("markers too wide", "markers", "moved restart"),
        ("markers", "markers", "nudged moved restart"),
        ("markers too wide", "from the opposite corner", ""),
        ("markers too wide", "corners", "restart"),
        ("markers", "corners", "moved"),
        ("corners", "markers", "moved"),
        ("corners", "from the opposite corner", ""),
        ("corners", "from the opposite corner", "moved restart"),
        ("corners", "the other way round", "restart"),
        ("corners", "another rectangle", "restart"),
        ("corners", "another rectangle", "moved restart"),
        ("markers", "a small rectangle", "moved restart"),
        ("a small rectangle", "corners", "moved"),
        ("lengths swapped", "corners", ""),
        ("lengths swapped", "corners", "restart"),
    ],
)
@pytest.mark.parametrize("tracker", ["first", pytest.param("another", marks=pytest.mark.long)])
def test_everything_stays_on_its_toy_or_place(first, second, meanwhile, tracker, table):
    WAYS[first](table)
    table.play()
    table.tracker = tracker
    table.view = MOVED if "moved" in meanwhile else SMALL
    table.laid = NUDGED if "nudged" in meanwhile else MARKERS
    if "restart" in meanwhile:
        table.restart()
    WAYS[second](table)
    table.assert_in_place()
    assert not table.session.now.queries.missing


def test_it_outlasts_undo_redo_resuming_and_export_with_no_camera(table):
    table.markers(100)
    table.play()
    do(table.session, SetUnits("cm"), SetUnits("hands"))
    press(table.session, commands.Undo)
    table.markers(80)
    for step in (commands.Undo, commands.Redo, commands.Redo, commands.Undo, commands.Undo):
        press(table.session, step)
        table.assert_in_place()
    table.restart()
    table.assert_in_place()
    saves = table.session.saves
    name = import_game(saves, BytesIO(export_game(table.session.now).encode()), "game.json")
    with closing(saves.open(name)) as saved:
        assert Referee(saved, Random()).position.situation == table.session.now.situation


def test_a_game_that_was_put_aside_follows_several_calibrations(table):
    table.markers(100)
    table.play()
    name = table.session.now.name
    table.session.submit(commands.NewGame("measure"))
    table.markers(90)
    table.corners(INNER, (700, 400))
    table.restart()
    table.calibration = table.keeper.recall(Shot("Camera", 0, picture(SMALL, MARKERS), 0)).calibration
    table.session.submit(commands.Resume(name))
    table.show()
    table.assert_in_place()


def test_marking_the_play_area_moves_nothing(table):
    table.markers()
    table.play()
    table.calibration = play_area(table.calibration, list(map(table.pixel, CORNERS)))
    table.show()
    table.assert_in_place(within_mm=0.1)
    assert state(table.session).area == table.calibration.area


def test_a_base_that_was_typed_keeps_its_size(table):
    table.markers(100)
    do(table.session, actions.Correct((1,), radius=20))
    table.markers(80)
    assert state(table.session).figures[1].radius == 20


def test_monkeys_sides_keep_their_ends(table):
    table.session.submit(commands.NewGame("monkey"))
    table.corners()
    do(table.session, actions.Start())

    def home():
        return table.calibration.to_pixels(zone(state(table.session), 0)).mean(axis=0)

    before = home()
    WAYS["from the opposite corner"](table)
    assert np.allclose(home(), before, atol=1)


def test_a_waiting_roll_is_drawn_in_place_and_then_carried_over(table):
    table.spots = []
    table.markers(100)
    do(table.session, melee(table.session, real_dice=(0,)))
    was = table.calibration.pixel(state(table.session).figures[4].at)
    table.markers(80)
    calibration = table.calibration
    drawn = recalibration.as_calibrated(
        table.session.now.situation, calibration.area, calibration.earlier
    ).state
    press(table.session, commands.GiveDice, [5])
    table.show()
    for shown in (drawn, state(table.session)):
        assert calibration.pixel(shown.figures[4].at) == pytest.approx(was, abs=0.1)


def test_a_game_from_another_table_is_laid_out_from_the_first_corner(table):
    far = tuple(Point(5000 - y, 5000 + x) for x, y in ((0, 0), (900, 0), (900, 500), (0, 500)))
    do(table.session, actions.SetArea(far), actions.Add(0, (Point(4900, 5200),)))
    table.spots = []
    table.corners()
    assert state(table.session).figures[1].at == pytest.approx((200, 100))


def test_finding_the_same_markers_again_changes_nothing_in_the_game(table):
    table.markers()
    before = table.calibration
    table.view = replace(SMALL, roll=2)
    table.markers()
    assert (table.calibration.area, table.calibration.earlier) == (before.area, ())


def test_a_player_cannot_remap_the_table(table):
    with pytest.raises(UserError, match="Only calibrating"):
        do(table.session, Remap(((2, 0, 0), (0, 2, 0), (0, 0, 1)), state(table.session).area))
