"""Poses and parts, when the networks are mistaken about a toy and the table knows better."""

from dataclasses import replace

import pytest

from assistant.table import Box, Pose, Prior, Priors
from assistant.vision.detection.detector import Detector
from assistant.vision.detection.model import Model
from tests.filming import Film
from tests.scenes import SMALL, scattered

pytestmark = pytest.mark.long


class Mistaken(Model):
    """The real model, with a mistake in every look from some moment on."""

    def _decode(self, *arguments):
        return self.mistakes[-1](super()._decode(*arguments))


def mistaken(detector, how=lambda found: found):
    model = Mistaken(**vars(detector.model))
    model.mistakes = [how]
    return Detector(model)


def calling_all(pose, chance):
    return lambda found: [replace(figure, pose=pose, pose_chance=chance) for figure in found]


@pytest.fixture
def film(detector):
    return Film(mistaken(detector), SMALL, scattered(8, fallen=0))


def mistake(film, how):
    film.tracker.networks.detector.model.mistakes.append(how)


def test_a_toy_that_no_hand_has_been_near_has_not_fallen(film):
    before = film.listed()
    mistake(film, calling_all(Pose.FALLEN, 0.99))
    film.lamp = True
    film.bump()
    film.rest(3)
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


def test_a_doubtful_pose_is_said_to_be_unsure_until_the_game_knows(detector):
    film = Film(mistaken(detector, calling_all(Pose.FALLEN, 0.55)), SMALL, scattered(3, fallen=0))
    assert [figure.unsure for figure in film.tracker.snapshot.figures] == [True] * 3
    first = film.tracker.snapshot.figures[0].sighting
    film.tracker.know(Priors({first.toy: Prior(first, Pose.STANDING)}))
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
