"""No single look decides for good."""

import math
from dataclasses import replace

import pytest

from assistant.table import Pose
from assistant.vision.detection.detector import Detector
from tests.filming import FPS, Film
from tests.scenes import SMALL, battle

pytestmark = pytest.mark.long


class MistakenAtFirst(Detector):
    """The real model, with a mistake in its first look at the table."""

    def __init__(self, model, mistake):
        super().__init__(model)
        self._mistake = mistake

    def survey(self, frame, least):
        found, scale = super().survey(frame, least)
        return self._mistake(found), scale


def with_a_ghost(confidence):
    def mistake(found):
        model = max(found, key=lambda figure: figure.confidence)
        dx, dy = SMALL.project([0, 240, 0])[:2] - model.base
        return [*found, replace(model.mapped(lambda x, y: (x + dx, y + dy)), confidence=confidence)]

    return mistake


def with_one_tipped(chance):
    def mistake(found):
        upright = (figure for figure in found if figure.pose is Pose.STANDING)
        victim = max(upright, key=lambda figure: figure.confidence)
        return [replace(f, pose=Pose.FALLEN, pose_chance=chance) if f is victim else f for f in found]

    return mistake


def fallen(listed):
    return sum(seen.pose is Pose.FALLEN for seen in listed.values())


def wait_for_the_patrols(film, rounds=4):
    """One frame for each is enough, since nothing happens in between."""
    settings = film.tracker.settings
    for _ in range(rounds * math.prod(settings.patrol_grid)):
        film.frames += round(settings.patrol_s * FPS)
        film.rest(1 / FPS)


def test_a_doubtful_false_figure_is_looked_at_again_and_dropped(detector):
    film = Film(MistakenAtFirst(detector.model, with_a_ghost(0.6)), SMALL, battle()[0])
    film.rest(2)
    (ghost,) = (track for track in film.tracker.identities.present if 0.6 in track.candidate.model_scores)
    assert ghost.id is None and len(ghost.candidate.model_scores) > 1
    assert len(film.listed()) == len(film.toys) and None not in film.ids()


def test_a_false_figure_that_seemed_sure_is_dropped_by_the_patrols(detector):
    film = Film(MistakenAtFirst(detector.model, with_a_ghost(0.95)), SMALL, battle()[0])
    assert len(film.listed()) == len(film.toys) + 1
    wait_for_the_patrols(film)
    assert len(film.listed()) == len(film.toys) and None not in film.ids()


@pytest.mark.parametrize(("chance", "patrols"), [(0.65, False), (0.95, True)], ids=["doubtful", "sure"])
def test_a_wrong_pose_is_put_right_and_the_figure_keeps_its_id(chance, patrols, detector):
    film = Film(MistakenAtFirst(detector.model, with_one_tipped(chance)), SMALL, battle()[0])
    first = film.reports[0][1]
    assert fallen(first) == sum(toy.fallen for toy in film.toys) + 1
    if patrols:
        wait_for_the_patrols(film)
    film.rest(2)
    assert set(film.ids()) == film.listed().keys() == first.keys()
