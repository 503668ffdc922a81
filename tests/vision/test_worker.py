"""Inference runs beside the frame loop."""

import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest

from assistant.table import Status
from tests.tools import until
from tests.vision.films import battle_film, standing


@pytest.fixture
def film(detector):
    film = battle_film(detector)
    with ThreadPoolExecutor(1) as film.worker:
        yield film


@contextmanager
def held_up(worker):
    """Whatever it is given meanwhile has to wait."""
    go_on = threading.Event()
    waited = worker.submit(go_on.wait, 60)
    try:
        yield
    finally:
        go_on.set()
    assert waited.result(), "the frames waited for the networks"


def catch_up(film):
    def caught_up():
        film.worker.submit(int).result()
        film.rest(0.1)
        return film.tracker.status is Status.SETTLED and not film.tracker.busy

    until(caught_up)


def test_frames_are_judged_while_the_networks_are_busy(film):
    index = standing(film)
    with held_up(film.worker):
        film.handle(film.shifted(index))
        film.rest()
        assert film.tracker.status is Status.LOOKING and film.tracker.busy and film.tracker.behind
        assert not film.tracker.snapshot.is_read(film.place(film.toys[index]))
        film.show(film.picture(film.toys[standing(film, leftmost=False)].at), 0.5)
        assert film.tracker.status is Status.HAND
        film.show(film.picture(film.toys[index].at), 0.2)
        assert film.tracker.busy and not film.tracker.behind  # a press does not wait long for a hand
        assert len(film.reports) == 1 and film.tracker.networks.detector.pixels == 0
    catch_up(film)
    assert film.ids() == film.first


def test_a_toy_that_moves_again_before_the_answer_comes_ends_in_its_last_place(film):
    with held_up(film.worker):
        for _ in range(2):
            film.handle(film.shifted(standing(film), -30))
            film.rest(0.8)
    catch_up(film)
    assert film.ids() == film.first and len(film.listed()) == len(film.toys)
