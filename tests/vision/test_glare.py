"""A strip's own light, in view of the camera, is nothing to the tracker."""

from dataclasses import replace
from random import Random
from types import SimpleNamespace

import pytest

from assistant.devices.strip_layout import Led
from assistant.game.hardware.placing import DARK_S, Placing
from assistant.game.settings import SettingsFile
from assistant.geometry import Point
from assistant.practice.line_ups import BLUE, RED
from assistant.practice.scene import Toy, lay_marker, with_toys
from assistant.scenes.view import View
from assistant.table import Status
from tests.filming import Film
from tests.scenes import as_jpeg
from tests.strips import bare_table, developed, laid, lit_by

VIEW = View((1280, 720), 1150, 20)
STRIP = laid(out=(75, 50))  # the far edge is at y = -280, and the left at x = -475
COUNT = len(STRIP.places)
# The first three stand in its glow.
TOYS = [
    Toy("sword", BLUE, Point(-100, -245), 160),
    Toy("spear", RED, Point(120, -250), 20),
    Toy("bow", BLUE, Point(-440, 10), 160),
    Toy("sword", RED, Point(200, 60), 20),
]
DARK = ((0, 0, 0),) * COUNT
# Stripes, a blink at the toys, and pips, at the firmware's full brightness.
PICTURES = [
    leds
    for colour in ((100, 0, 0), (0, 0, 100), (100, 66, 0), (100, 100, 100))
    for leds in (
        (colour,) * COUNT,
        tuple(colour if n in (33, 55, 121) else (0, 0, 0) for n in range(COUNT)),
        DARK,
        tuple(Random(0).choices((colour, (0, 0, 0)), k=COUNT)),
    )
]


class LitFilm(Film):
    def __init__(self, detector, folder, cloth="wood", bloom_mm=6):
        self.leds, self.exposure, self.cloth, self.bloom_mm = DARK, 1.0, cloth, bloom_mm
        self.live = SimpleNamespace(filters=[], calibration=None)
        self.placing = Placing(None, self.live, SettingsFile(folder / "settings.json"))
        super().__init__(detector, VIEW, TOYS)
        self.rest()
        assert None not in self.ids() and len(self.listed()) == len(TOYS)

    def picture(self, hand=None, toys=None):
        if self.cloth == "wood":
            picture = super().picture(hand, toys)
        else:
            table = bare_table(self.view, self.cloth).copy()
            for marker, place in enumerate(self.markers):
                lay_marker(table, self.view, marker, *place)
            picture = with_toys(table, self.view, self.toys)
        leds = self.leds if self.placing.lit(self.time_s) is None else DARK
        return as_jpeg(developed(lit_by(picture, self.view, STRIP, leds, self.bloom_mm), self.exposure))

    def feed(self, frame):
        return super().feed(self.placing.without_light(self.time_s, frame, self.tracker))

    def say_where_it_is(self):
        self.live.calibration = self.tracker.calibration
        self.placing.step(self.time_s, COUNT)
        ends = {n: STRIP.places[n] for n in (0, STRIP.corner, COUNT - 1)}
        self.placing.tell(
            [Led(n, self.place(SimpleNamespace(at=(at.real, at.imag)))) for n, at in ends.items()]
        )
        self.rest(DARK_S + 0.3)

    def blink(self, pictures=PICTURES):
        """Returns every status that the tracker had meanwhile."""
        statuses = set()
        for number, self.leds in enumerate(pictures):
            self.exposure = 1 - 0.08 * (number % 3)
            self.rest(0.4)
            statuses |= self.statuses
        return statuses


@pytest.fixture
def film(detector, tmp_path):
    return LitFilm(detector, tmp_path)


@pytest.mark.long
def test_it_would_keep_the_table_from_settling_if_it_were_left_in(film):
    assert film.blink(PICTURES[:2]) != {Status.SETTLED}


@pytest.mark.parametrize(
    ("cloth", "bloom_mm"),
    [("dark", 11), *(pytest.param(c, 6, marks=pytest.mark.long) for c in ("wood", "checked"))],
)
def test_it_changes_no_figure_and_the_table_stays_settled(cloth, bloom_mm, detector, tmp_path):
    film = LitFilm(detector, tmp_path, cloth, bloom_mm)
    before = film.listed()
    film.say_where_it_is()
    assert film.blink() == {Status.SETTLED} and film.listed() == before


@pytest.mark.long
@pytest.mark.parametrize("by_hand", [True, False])
def test_toys_in_its_glow_are_still_seen_to_move_and_fall(film, by_hand):
    ids = film.ids()
    film.say_where_it_is()
    film.tracker.world.begin()
    changes = [
        film.shifted(0, 60, 3),
        {1: replace(TOYS[1], fallen=True, facing=10)},
        {3: replace(TOYS[3], at=Point(250, -240))},
        film.shifted(2, 90, 40),
    ]
    for change, film.leds in zip(changes, PICTURES[::4], strict=True):
        if by_hand:
            film.handle(change)
            assert Status.HAND in film.statuses
        film.toys = [change.get(index, toy) for index, toy in enumerate(film.toys)]
        film.rest()
        assert film.ids() == ids and len(film.listed()) == len(TOYS)
        assert film.blink(PICTURES[:3]) == {Status.SETTLED}


@pytest.mark.long
@pytest.mark.parametrize("upset", ["bump", "lamp"])
def test_it_is_still_left_out_once_the_camera_is_bumped_or_the_room_is_dimmed(film, upset):
    ids = film.ids()
    film.say_where_it_is()
    film.tracker.world.begin()
    film.blink(PICTURES[:1])
    if upset == "bump":
        film.bump()
    else:
        film.exposure = 0.3
    for _ in range(12):
        film.rest(0.4)
    for film.leds in PICTURES[:4]:
        film.rest(0.4)
        assert film.statuses == {Status.SETTLED} and film.ids() == ids and len(film.listed()) == len(TOYS)
