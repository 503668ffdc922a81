"""What the world model makes of a filmed table: which toy is which, and what is no toy."""

import math
import re
from dataclasses import replace
from pathlib import Path

import pytest

from assistant.geometry import INCH, Point
from assistant.practice.line_ups import BLUE, RED
from assistant.practice.scene import MARKERS, Toy
from assistant.table import Pixel, Prior, Priors
from assistant.vision.calibration.fitting import from_corners
from assistant.vision.tracking import settings
from assistant.vision.tracking.memory import Memory
from assistant.vision.tracking.tracker import Tap, Tracker
from tests.filming import Film
from tests.scenes import SMALL

FILE = [Toy("sword", RED, Point(0, 4 * INCH * n - 170), 0) for n in range(3)]


def moved(toys, x, y):
    return {n: replace(toy, at=Point(toy.at.x + x, toy.at.y + y)) for n, toy in enumerate(toys)}


def exchanged(a, b):
    return {0: replace(a, at=Point(b.at.x, b.at.y + 45)), 1: replace(b, at=Point(a.at.x, a.at.y + 45))}


def played(detector, toys, changes, priors=None):
    """The film, and its ids before."""
    film = Film(detector, SMALL, toys)
    before = film.ids()
    assert None not in before
    if priors:
        looks = [film.listed()[number] for number in before]
        film.tracker.know(Priors({look.toy: priors(n, look) for n, look in enumerate(looks)}, begun=True))
    film.handle(changes)
    film.rest(2)
    return film, before


def test_a_file_of_twins_that_moves_by_more_than_its_spacing_keeps_its_order(detector):
    film, before = played(detector, FILE, moved(FILE, 0.5 * INCH, 4.3 * INCH))
    assert film.ids() == before


def test_looks_outweigh_nearness(detector):
    pair = [Toy("sword", RED, Point(-45, 0), 0), Toy("sword", BLUE, Point(45, 0), 0)]
    film, before = played(detector, pair, exchanged(*pair))
    assert film.ids() == before


@pytest.mark.parametrize("apart", [120, -120, 30, -30])
def test_twins_go_where_the_game_sent_them_even_side_by_side(apart, detector):
    pair = [Toy("sword", RED, Point(x, 0), 0) for x in (-60, 60)]
    ends = {n: replace(pair[n], at=Point(0, apart * (n - 0.5))) for n in (0, 1)}
    places = Film(detector, SMALL, []).place
    film, before = played(detector, pair, ends, lambda n, look: Prior(look, sent=places(ends[n])))
    assert film.ids() == before and not film.tracker.snapshot.doubts


def test_twins_that_could_as_well_be_each_other_are_a_doubt(detector):
    pair = [Toy("sword", RED, Point(x, 0), 0) for x in (-60, 60)]
    film, _ = played(detector, pair, {n: replace(pair[n], at=Point(0, 120 * n - 60)) for n in (0, 1)})
    assert [set(doubt) for doubt in film.tracker.snapshot.doubts] == [
        {each.toy for each in film.listed().values()}
    ]


def test_a_toy_of_another_colour_does_not_take_the_id_of_one_that_has_left(detector):
    toys = [*FILE, Toy("bow", BLUE, Point(200, 0), 0)]
    film, before = played(detector, toys, {0: Toy("bow", BLUE, Point(-90, -150), 0)})
    assert film.ids()[0] not in (None, *before) and film.ids()[1:] == before[1:]


def test_neighbours_that_a_hand_jostles_keep_their_ids(detector):
    rank = [Toy("sword", RED, Point(40 * n, 0), 0) for n in range(4)]
    changes = {1: replace(rank[1], at=Point(-180, -120))} | {
        n: replace(rank[n], at=Point(rank[n].at.x + 2, 7), facing=15) for n in (0, 2)
    }
    film, before = played(detector, rank, changes)
    assert film.ids() == before


@pytest.mark.parametrize("mould", ["sword", "bow", "spear"])
def test_a_twin_of_the_other_colour_that_takes_a_place_is_not_the_toy_that_was_there(mould, detector):
    film = Film(
        detector, SMALL, [*FILE, Toy(mould, RED, Point(90, 0), 0), Toy(mould, BLUE, Point(220, 90), 0)]
    )
    *rest, _, taker = film.ids()
    film.toys[3:] = [replace(film.toys[3], colour=BLUE)]
    film.rest(5)
    assert film.ids() == [*rest, taker] and len(film.listed()) == 4


def test_in_set_up_toys_are_measured_again_once_wrong_lengths_are_put_right(detector):
    toys = [Toy("sword", RED, Point(-138, 0), 20), Toy("bow", BLUE, Point(138, 0), 160)]
    film = Film(detector, SMALL, toys, markers=())
    networks, right, fresh = film.tracker.networks, film.tracker.calibration, film.listed()
    corners = [Pixel(*pixel) for pixel in right.to_pixels(right.area).tolist()]
    film.set_up(networks, from_corners(SMALL.size, corners, 460, 800))
    film.rest()
    film.tracker = Tracker(networks, right, film.tracker.world)
    film.rest()
    assert film.listed().keys() == fresh.keys()
    assert max(math.dist(film.listed()[n].at, fresh[n].at) for n in fresh) < 1


def test_few_values_are_set_by_hand():
    files = Path(settings.__file__).parent.glob("*.py")
    numbers = [
        name for file in files for name in re.findall(r"^([A-Z_]+) = [\d.]+", file.read_text(), re.MULTILINE)
    ]
    assert 0 < len(numbers) <= 25, numbers


def test_a_tap_takes_no_ring_away(detector):
    film = Film(detector, SMALL, FILE)
    before = film.ids()
    film.tracker.tap(tap := Tap(Pixel(*SMALL.project([*MARKERS[0][:2], 0])[:2].tolist())))
    film.rest(2)
    assert tap.done.result(0) and film.ids() == before and None not in before


def test_what_players_rule_out_in_a_battle_does_not_come_back_as_a_newcomer(detector):
    statue = Toy("bow", BLUE, Point(200, 0), 0)
    film, before = played(detector, [*FILE, statue], {0: replace(FILE[0], at=Point(-60, -170))})
    film.tracker.tap(replace(film.tap_on(statue), toy=False))
    film.rest()
    film.handle(film.shifted(1, -60))
    film.rest(2)
    assert film.ids() == [*before[:3], None]


def test_a_full_disk_stops_nothing_and_is_told_once(detector, tmp_path, caplog):
    (tmp_path / "file").touch()
    memory, world = Memory(tmp_path / "file" / "world.json"), Film(detector, SMALL, FILE).tracker.world
    for world.changes in (101, 102):
        memory.keep(world)
    assert caplog.text.count("cannot be written") == 1


def test_an_army_that_was_set_out_before_the_camera_started_is_no_scenery(detector):
    film = Film(detector, SMALL, FILE)
    before = film.ids()
    film.toys += [Toy("bow", BLUE, Point(200, 60 * n - 150), 180) for n in range(6)]
    film.rest(2)
    assert film.ids()[:3] == before and None not in film.ids()
