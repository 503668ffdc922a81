"""Poses and parts, when the networks are mistaken about a toy and the table knows better."""

from dataclasses import replace

import pytest

from assistant.table import Box, KnownPoses, Pose
from assistant.vision.detection.detector import Detector
from tests.filming import Film
from tests.scenes import SMALL, scattered
from tests.vision.test_revising import wait_for_the_patrols

pytestmark = pytest.mark.long


class Mistaken(Detector):
    """The real model, with a mistake in every look from some moment on."""

    def __init__(self, model):
        super().__init__(model)
        self.mistake = lambda found: found

    def at_scale(self, *args, **kwargs):
        return self.mistake(super().at_scale(*args, **kwargs))


def calling_all(pose, chance):
    return lambda found: [replace(figure, pose=pose, pose_chance=chance) for figure in found]


@pytest.fixture
def film(detector):
    return Film(Mistaken(detector.model), SMALL, scattered(8, fallen=0))


def mistake(film, how):
    film.tracker.networks.detector.mistake = how


def test_a_toy_that_no_hand_has_been_near_has_not_fallen(film):
    before = film.listed()
    mistake(film, calling_all(Pose.FALLEN, 0.99))
    wait_for_the_patrols(film, rounds=3)
    assert film.listed() == before


def test_a_toy_that_is_carried_and_looks_as_it_did_still_stands(film):
    ids = film.ids()
    mistake(film, calling_all(Pose.FALLEN, 0.9))
    film.handle({0: replace(film.toys[0], at=film.toys[0].at._replace(y=235))})
    film.rest(3)
    assert film.ids() == ids


def test_a_toy_that_has_changed_shape_where_it_stood_has_fallen(film):
    ids = film.ids()
    mistake(film, calling_all(Pose.STANDING, 0.7))
    film.handle({0: replace(film.toys[0], fallen=True)})
    film.rest(3)
    assert film.ids() == ids


def test_a_pose_that_more_looks_do_not_settle_is_said_to_be_unsure_until_the_game_knows(detector):
    doubting = Mistaken(detector.model)
    doubting.mistake = calling_all(Pose.STANDING, 0.55)
    film = Film(doubting, SMALL, scattered(3, fallen=0))
    assert not any(figure.unsure for figure in film.tracker.snapshot.figures)
    film.rest(3)
    assert [figure.unsure for figure in film.tracker.snapshot.figures] == [True] * 3
    first = film.tracker.snapshot.figures[0]
    film.tracker.know(KnownPoses({first.sighting: Pose.STANDING}))
    film.rest(0.2)
    assert [figure.unsure for figure in film.tracker.snapshot.figures] == [False, True, True]


def test_a_part_of_a_fallen_toy_is_no_new_figure(film):
    def with_parts(found):
        halves = [Box(f.box.left, f.box.top, *f.box.middle) for f in found if f.pose is Pose.FALLEN]
        return found + [
            replace(found[0], box=half, base=half.middle, votes=(), confidence=0.7) for half in halves
        ]

    ids = film.ids()
    mistake(film, with_parts)
    film.handle({0: replace(film.toys[0], fallen=True)})
    film.rest(3)
    assert film.ids() == ids and len(film.listed()) == len(ids)
