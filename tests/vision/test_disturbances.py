"""Tremble, light and shadows change every pixel, and nothing on the table."""

import cv2
import numpy as np
import pytest

from assistant.practice.scene import MARKERS
from assistant.table import Status
from assistant.vision.tracking.background import BackgroundModel
from tests.filming import Film
from tests.scenes import SMALL, as_jpeg, battle, noisy, scattered, with_shadow
from tests.vision.films import battle_film, nothing_happened, standing

pytestmark = pytest.mark.long


def trembling(picture, count, random):
    for x, y in random.uniform(-0.5, 0.5, (count, 2)):
        shift = np.float32([[1, 0, x], [0, 1, y]])
        yield cv2.warpAffine(picture, shift, SMALL.size, borderMode=cv2.BORDER_REPLICATE)


def flickering(picture, count, random, depth=0.04):
    """Mains light under a rolling shutter: bands that crawl, over a level that wavers."""
    rows = np.arange(len(picture), dtype=np.float32)[:, None, None]
    for number in range(count):
        gain = random.uniform(0.93, 1.07) + depth * np.sin(rows / 40 + 2 * number)
        yield (picture * gain).clip(0, 255).astype(np.uint8)


def flickering_deeply(picture, count, random):
    return flickering(picture, count, random, depth=0.2)


@pytest.mark.parametrize("disturbed", [trembling, flickering, flickering_deeply])
def test_a_restless_picture_is_no_event_and_a_move_is_followed_through_it(disturbed, detector):
    film, random = battle_film(detector), np.random.default_rng(0)
    film.play(disturbed(film.picture(), 20, random))
    assert nothing_happened(film) and film.statuses == {Status.SETTLED}
    film.handle(film.shifted(standing(film)))
    film.play(disturbed(film.picture(), 12, random))
    assert len(film.reports) == 2 and film.ids() == film.first
    assert film.tracker.status is Status.SETTLED


def test_the_noise_of_jpeg_needs_no_comparing_but_a_moved_toy_does(detector):
    film = battle_film(detector)
    jpegs = [as_jpeg(noisy(film.picture(), number)) for number in range(3)]
    background = BackgroundModel(jpegs[0])
    assert not any(background.feed(1, jpeg, film.tracker.scale.figure_px) for jpeg in jpegs)
    ((index, moved),) = film.shifted(standing(film), 5).items()
    film.toys[index] = moved
    assert background.feed(2, as_jpeg(noisy(film.picture(), 0)), film.tracker.scale.figure_px)


@pytest.mark.parametrize("light", [0, 0.04, 0.08])
def test_a_camera_that_starts_in_the_dark_finds_the_table_when_the_light_comes(light, detector):
    film = Film(detector, SMALL, battle()[0], light=light)
    film.rest(3)
    assert None not in film.ids() and len(film.listed()) == len(film.toys)
    assert film.tracker.status is Status.SETTLED


def test_a_lamp_that_goes_on_and_off_is_no_event_and_a_move_under_it_is_followed(detector):
    film = battle_film(detector)
    for film.lamp in (True, False, True):
        film.rest(1)
    assert nothing_happened(film)
    film.handle(film.shifted(standing(film)))
    film.rest()
    assert len(film.reports) == 2 and film.ids() == film.first


@pytest.mark.parametrize(
    ("markers", "blur"),
    [((), 90), ((), 15), (MARKERS, 15)],
    ids=["corners, soft", "corners, hard", "markers"],
)
def test_the_shadow_of_a_body_is_no_moved_camera(markers, blur, detector):
    film = battle_film(detector, markers=markers)
    calibration, table = film.tracker.calibration, film.picture()
    leaning_in = [with_shadow(table, (600, y), 520, blur, 0.5) for y in range(1200, 600, -100)]
    film.play([*leaning_in, *leaning_in[-1:] * 30, *leaning_in[::-1], *[table] * 15])
    assert Status.LOST not in film.statuses and film.tracker.calibration is calibration
    assert nothing_happened(film) and film.tracker.status is Status.SETTLED


def test_moving_the_toys_one_by_one_on_a_plain_table_is_no_moved_camera(detector):
    film = battle_film(detector, markers=())
    calibration = film.tracker.calibration
    for index in range(len(film.toys)):
        film.handle(film.shifted(index, 0, 50))
        film.rest(0.6)
    film.rest(11)
    assert film.statuses == {Status.SETTLED} and film.tracker.calibration is calibration
    assert film.ids() == film.first


def test_setting_out_every_toy_anew_on_a_plain_table_is_no_moved_camera(detector):
    film = battle_film(detector, markers=())
    film.toys = scattered(len(film.toys), seed=1)
    film.rest(12)
    assert Status.LOST not in film.statuses and None not in film.ids()
