"""Books and walls in front of the real tracker and the terrain model."""

from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from multiprocessing import get_context

import cv2
import numpy as np
import pytest

from assistant.geometry import UNMEASURED_MM, Point
from assistant.practice.blocks import Block
from assistant.practice.line_ups import BLUE, RED
from assistant.practice.scene import Toy, draw
from assistant.scenes.view import View
from assistant.table import Priors
from assistant.vision.calibration.ground import hill_from
from assistant.vision.capture.quality import Detail
from assistant.vision.detection.inference import Networks
from tests.filming import Film
from tests.landscapes import judged, landscape
from tests.scenes import SMALL, battle, noisy, top_of

BOOK = Block(Point(150, -20), (210, 150), 60)
WALL = Block(Point(-130, -60), (150, 40), 130, hill=False)
TOYS = [Toy("sword", RED, Point(-250, 70 * n - 100), 20) for n in range(3)] + [
    Toy("bow", BLUE, Point(180, -40), 160)
]


class HillFilm(Film):
    def __init__(self, detector, blocks, toys=TOYS, view=SMALL):
        self.blocks = blocks
        super().__init__(detector, view, toys)

    def picture(self, hand=None, toys=None):
        return draw(self.view, self.toys, self.markers, self.blocks)

    def declare(self, *blocks):
        hills = (
            hill_from(self.tracker.calibration, top_of(self.view, block), block.height) for block in blocks
        )
        self.tracker.know(Priors(hills=tuple(hills)))
        self.rest(0.3)

    def unmeasured(self):
        return [number for number, seen in self.listed().items() if seen.error >= UNMEASURED_MM]


def test_a_toy_on_an_undeclared_book_has_no_length_until_the_book_is_declared(detector):
    film = HillFilm(detector, (BOOK,))
    (doubted,), (outline,) = film.unmeasured(), film.tracker.snapshot.undeclared
    before = film.listed()[doubted]
    assert len(outline) >= 4 and film.ids()[3] is None
    film.declare(BOOK)
    assert film.ids()[3] == doubted and not film.unmeasured() and not film.tracker.snapshot.undeclared
    assert film.listed()[doubted].corrects(before) and film.listed()[doubted].height == 60


def test_a_book_that_comes_in_mid_game_is_noticed_and_so_is_its_going(detector):
    film = HillFilm(detector, ())
    film.blocks = (BOOK,)
    film.rest(5)
    assert len(film.unmeasured()) == len(film.tracker.snapshot.undeclared) == 1
    film.declare(BOOK)
    film.blocks = ()
    film.rest(5)
    assert len(film.unmeasured()) == len(film.tracker.snapshot.cleared) == 1
    film.declare()
    assert None not in film.ids() and not film.unmeasured()


def test_toys_on_a_hill_stay_true_when_the_camera_is_moved(detector):
    film = HillFilm(detector, (BOOK,))
    film.declare(BOOK)
    before = film.listed()
    film.bump(40, 8)
    film.rest(5)
    assert None not in film.ids() and all(film.listed()[n].corrects(before[n]) for n in before)


@pytest.mark.parametrize(("walls", "hidden"), [((WALL,), 1), ((), 0)])
def test_a_toy_that_steps_behind_a_wall_is_hidden_and_with_no_wall_it_is_gone(walls, hidden, detector):
    film = HillFilm(detector, walls, view=View(SMALL.size, 1150, 35))
    first = film.ids()
    film.tracker.world.begin()
    film.toys[0] = replace(TOYS[0], at=Point(-135, -96))
    film.toys = film.toys if walls else film.toys[1:]
    film.rest(6)
    assert sum(figure.behind for figure in film.tracker.snapshot.figures) == hidden == len(film.listed()) - 3
    film.toys = [replace(TOYS[0], at=Point(-20, -150)), *TOYS[1:]]
    film.rest()
    assert film.ids() == first and not any(figure.hidden for figure in film.tracker.snapshot.figures)


def test_a_toy_that_comes_out_from_behind_a_wall_into_a_scrum_is_itself(detector):
    rank = [Toy(mould, RED, Point(-290, 20 + 55 * n), 20) for n, mould in enumerate(("bow", "spear", "bow"))]
    scout = Toy("sword", RED, Point(-290, -96), 20)
    film = HillFilm(detector, (WALL,), [scout, *rank, TOYS[3]], View(SMALL.size, 1150, 35))
    first = film.ids()
    film.tracker.world.begin()
    for x, at, facing, hidden in ((-135, Point(-135, -96), 20, 1), (20, Point(20, 110), 90, 0)):
        advanced = [replace(toy, at=Point(x, toy.at.y)) for toy in rank]
        film.toys = [replace(scout, at=at, facing=facing), *advanced, TOYS[3]]
        film.rest(5)
        assert sum(figure.behind for figure in film.tracker.snapshot.figures) == hidden
    assert film.ids() == first and len(film.listed()) == 5


def test_a_stream_that_keeps_losing_its_detail_is_told_of_and_a_steady_one_is_not():
    sharp = noisy(battle()[1], 0)
    for poorest, told in ((cv2.GaussianBlur(sharp, (0, 0), 0.7), True), (noisy(battle()[1], 1), False)):
        detail = Detail()
        for number in range(50):
            detail.feed(number / 10, poorest if number % 10 < 4 else sharp, still=True)
        assert ("bit rate" in str(detail.problem)) == told


def test_a_table_whose_first_picture_was_poor_is_looked_over_again(detector):
    class Starting(Film):
        def show(self, picture, seconds):
            super().show(picture if self.frames else cv2.GaussianBlur(picture, (0, 0), 6), seconds)

    film = Starting(detector, SMALL, battle()[0])
    film.rest(2)
    assert None not in film.ids()


@pytest.mark.long
def test_rendered_landscapes(detector):
    """All of `benchmarks.ground`'s tables: mistakes come a hill at a time, so a few would say little."""
    with ProcessPoolExecutor(2, get_context("spawn")) as renderers:
        results = [judged(land, Networks(detector)) for land in renderers.map(landscape, range(100))]
    counts = sum((each[0] for each in results), Counter())
    heights, distances = (np.abs([row for each in results for row in each[part]]) for part in (1, 2))
    assert counts["high asked"] > 0.9 * counts["high"] > 300
    assert counts["flat asked"] < 0.01 * counts["flat"]
    assert len(heights) > 100 and heights[:, 0].max() <= 3
    assert (distances[:, 0] <= distances[:, 1]).mean() >= 0.95
