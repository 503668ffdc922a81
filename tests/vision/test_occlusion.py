"""An arm hides what it covers, and nothing else."""

from dataclasses import replace

import pytest

from assistant.geometry import Point
from assistant.table import Status
from tests.arms import CLOTHS, SKINS, Arm
from tests.filming import Film
from tests.scenes import SMALL, battle, scattered
from tests.vision.films import battle_film, nothing_happened, number_of, standing

pytestmark = pytest.mark.long


@pytest.fixture
def film(detector):
    return battle_film(detector)


def in_snapshot(film):
    """What a game is given, which has no grace for a figure that has only just gone."""
    return {number_of(figure): figure.sighting for figure in film.tracker.snapshot.figures}


@pytest.mark.parametrize("tone", SKINS)
def test_an_arm_hides_and_never_kills(tone, film):
    skin, before = SKINS[tone], in_snapshot(film)
    arms = (
        Arm(skin, None, edge="bottom", slant=10, penumbra_mm=25),
        Arm(skin, CLOTHS[1], "striped", "top", -15, penumbra_mm=2, shadow=0.45),
        Arm(skin, CLOTHS[5], "checked", "left", penumbra_mm=8),
    )
    for arm, toy in zip(arms, battle()[0], strict=False):
        film.arm = arm
        film.show(film.picture(toy.at), 1.5)
        assert in_snapshot(film) == before, film.arm
        assert film.tracker.status is Status.HAND and not film.tracker.snapshot.is_read(film.place(toy))
    film.rest()
    assert nothing_happened(film) and in_snapshot(film) == before
    assert film.tracker.status is Status.SETTLED


@pytest.mark.parametrize("tone", ["like the table", "olive"])
def test_the_fingers_of_a_hand_near_the_tables_colour_hide_too(tone, film):
    before, film.arm = (
        in_snapshot(film),
        Arm(SKINS[tone], CLOTHS[5], edge="right", penumbra_mm=25, shadow=0.35),
    )
    for toy in (film.toys[1], film.toys[5], film.toys[10]):
        film.show(film.picture(Point(toy.at.x + 50, toy.at.y + 15)), 1)
        assert in_snapshot(film) == before
    film.rest()
    assert nothing_happened(film)


@pytest.fixture
def crowd(detector):
    film = Film(detector, SMALL, scattered(30, 0, 0, 45, (200, 130)))
    film.lamp = True
    film.rest(3)
    film.first = film.ids()
    return film


def test_a_hand_in_a_sleeve_of_the_tables_colour_is_no_huddle_of_toys(crowd):
    crowd.arm = Arm(SKINS["very dark"], CLOTHS[5], edge="left", penumbra_mm=8, shadow=0.4)
    for toy in (crowd.toys[2], crowd.toys[7]):
        crowd.show(crowd.picture(toy.at), 1)
        assert crowd.tracker.status is Status.HAND and not crowd.tracker.snapshot.is_read(crowd.place(toy))
        crowd.rest()


def test_toys_that_come_back_from_under_an_unnoticed_arm_are_not_taken_for_a_hand(crowd):
    crowd.arm = Arm(SKINS["like the table"], None, edge="top", penumbra_mm=2, shadow=0.2)
    for toy in (crowd.toys[1], crowd.toys[6]):
        crowd.show(crowd.picture(toy.at), 1)
        crowd.rest()
        assert crowd.tracker.status is Status.SETTLED and crowd.ids() == crowd.first


def test_a_toy_in_a_hand_that_pauses_is_not_gone(film):
    index = standing(film)
    film.handle(film.shifted(index, 200, 30), linger_s=1)
    assert film.first[index] in in_snapshot(film)
    film.rest()
    assert film.ids() == film.first


def test_a_toy_is_moved_out_from_beside_a_resting_elbow(film):
    index = standing(film)
    toy = film.toys[index]
    film.arm, elbow = Arm(SKINS["brown"], CLOTHS[2], "checked"), Point(toy.at.x + 110, toy.at.y - 200)
    film.show(film.picture(elbow), 1)
    film.toys[index] = replace(toy, at=Point(toy.at.x - 50, toy.at.y))
    film.show(film.picture(elbow), 1)
    assert film.tracker.status is Status.HAND and film.ids() == film.first
    snapshot = film.tracker.snapshot
    assert snapshot.is_read(film.place(film.toys[index]))
    assert not snapshot.is_read(film.place(replace(toy, at=elbow)))


def test_a_toy_that_is_slid_out_from_under_a_resting_arm_keeps_its_id(film):
    index = standing(film)
    toy = film.toys[index]
    film.arm, elbow = Arm(SKINS["brown"], CLOTHS[2], "checked"), Point(toy.at.x - 15, toy.at.y - 200)
    film.show(film.picture(elbow), 1)
    film.toys[index] = replace(toy, at=Point(toy.at.x - 110, toy.at.y))
    film.show(film.picture(elbow), 2)
    assert len(film.listed()) == len(film.toys)
    film.rest()
    assert film.ids() == film.first and len(film.listed()) == len(film.toys)
