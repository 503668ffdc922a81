"""Where the camera is, heights from a marker, and a sheet of paper as the only ruler."""

import math
from itertools import combinations

import numpy as np
import pytest

from assistant.errors import UserError
from assistant.geometry import Point
from assistant.practice.blocks import Block
from assistant.practice.scene import MARKER_MM, MARKERS, draw, lay_marker
from assistant.scenes.view import View
from assistant.table import Pixel
from assistant.vision.calibration.drift import DriftMonitor, Verdict
from assistant.vision.calibration.fitting import from_markers, with_play_area
from assistant.vision.calibration.ground import Ground, hill_from
from assistant.vision.calibration.heights import height_of
from assistant.vision.calibration.paper import SIDES_MM, Paper, from_sheet
from assistant.vision.calibration.viewpoint import at_height, viewpoint
from tests.filming import CORNERS, by_corners
from tests.scenes import as_jpeg, noisy, on_table, top_of, with_sheet

SPOTS = np.array([[-300, -150, 0], [0, 100, 0], [320, 180, 0]])


def lifted(view):
    pixels, camera = view.project(SPOTS)[:, :2], viewpoint(by_corners(view, CORNERS))
    return camera.up_at(pixels), view.project(SPOTS + np.array([0, 0, 1]))[:, :2] - pixels


@pytest.mark.parametrize(("tilt", "roll", "lens"), [(25, 0, 1.15), (45, 30, 0.8), (35, 200, 1.6)])
def test_a_slanting_camera_knows_which_way_is_up_and_by_how_much(tilt, roll, lens):
    found, true = lifted(View(tilt=tilt, roll=roll, lens=lens))
    assert np.linalg.norm(found - true, axis=1).max() < 0.12 * np.linalg.norm(true, axis=1).max()


def test_from_straight_above_up_is_away_from_the_middle():
    found, true = lifted(View(tilt=0))
    assert np.arctan2(*found.T) == pytest.approx(np.arctan2(*true.T), abs=0.02)


def book_table(tilt, height, lens=1.15):
    """The view, the book, the picture, and that with a marker on the book."""
    view, book = View((1600, 900), 1250, tilt, 3, lens=lens), Block(Point(170, 20), (230, 170), height)
    picture = draw(view, [], blocks=(book,))
    lay_marker(marked := picture.copy(), view, 0, *book.middle, 20, height)
    return view, book, *(as_jpeg(noisy(each, 0)) for each in (picture, marked))


@pytest.mark.parametrize(("tilt", "height", "lens"), [(20, 20, 1.15), (30, 150, 0.8), (45, 85, 1.4)])
def test_a_marker_on_a_book_gives_its_height_and_a_base_on_it_is_then_true(tilt, height, lens):
    view, book, picture, marked = book_table(tilt, height, lens)
    calibration = from_markers(picture, MARKER_MM)
    found, error = height_of(marked, calibration, top_of(view, book))
    assert abs(found - height) < min(3, error)
    ground = Ground(calibration, [hill_from(calibration, top_of(view, book), found, error)])
    for spot, level in (((240, -30), height), ((-200, 0), 0), ((170, 125), 0)):
        footing = ground.footing(pixel := Pixel(*view.project([*spot, level])[:2]))
        assert math.dist(footing.at, on_table(spot)) < min(2, footing.error)
        assert ground.pixel(footing.at) == pytest.approx(pixel, abs=0.01)


@pytest.mark.parametrize("lens", [0.65, 1.5])
def test_from_straight_above_the_cameras_height_is_asked_for_and_the_error_is_wide_until_then(lens):
    view, book, picture, marked = book_table(0, 100, lens)
    calibration, base = from_markers(picture, MARKER_MM), Pixel(*view.project([260, 80, 100])[:2])

    def footing(calibration):
        return Ground(calibration, [hill_from(calibration, top_of(view, book), 100)]).footing(base)

    with pytest.raises(UserError, match="give its own height"):
        height_of(marked, calibration, top_of(view, book))
    assert 5 < math.dist(footing(calibration).at, on_table((260, 80))) < footing(calibration).error
    typed = at_height(calibration, view.span_mm * lens)
    assert math.dist(footing(typed).at, on_table((260, 80))) < 1 and footing(typed).error < 4
    assert height_of(marked, typed, top_of(view, book))[0] == pytest.approx(100, abs=3)


def test_a_cameras_height_that_cannot_be_is_refused():
    calibration = from_markers(book_table(40, 30)[2], MARKER_MM)
    for mm in (0, -5, 110, 4000, 1e9):
        with pytest.raises(UserError, match="would not see this picture"):
            at_height(calibration, mm)


def test_a_folded_sheet_will_do_for_a_marker_and_a_bare_top_is_told():
    view, book, picture, _ = book_table(25, 60)
    calibration = from_markers(picture, MARKER_MM)
    with pytest.raises(UserError, match="nothing to measure by"):
        height_of(picture, calibration, top_of(view, book))
    folded = with_sheet(picture, view, book.middle, (210, 148.5), 2, 60)
    assert height_of(folded, calibration, top_of(view, book))[0] == pytest.approx(60, abs=3)


def test_a_marker_left_on_a_book_is_no_landmark():
    view, book, picture, _ = book_table(25, 20)
    monitor = DriftMonitor(calibration := from_markers(picture, MARKER_MM), picture)
    lay_marker(moved := draw(view, [], MARKERS[:3], (book,)), view, 3, *book.middle, 0, 20)
    places = monitor.landmarks.markers
    assert monitor.check(moved) is Verdict.STAYED and monitor.calibration is calibration
    assert monitor.has_raised_marker(moved) and monitor.landmarks.markers == places


@pytest.mark.parametrize("seed", range(8))
def test_a_sheet_of_paper_measures_the_whole_floor_with_an_honest_error(seed):
    random, paper = np.random.default_rng(seed), list(Paper)[seed % 2]
    view = View((1600, 900), 1100, 6 * seed, random.normal() * 4, lens=random.uniform(0.8, 1.3))
    middle, curl = random.uniform(-100, 100, 2), random.uniform(0, 1.5, 4)
    picture = with_sheet(draw(view, [], ()), view, middle, SIDES_MM[paper], random.uniform(0, 180), curl)
    tap = Pixel(*view.project([*middle, 0])[:2])
    ground = Ground(with_play_area(from_sheet(as_jpeg(noisy(picture, 0)), tap, paper)))
    spots = [(x, y) for x in (-400, -130, 130, 400) for y in (-220, 0, 200)]
    found = [ground.footing(Pixel(*view.project([*spot, 0])[:2])) for spot in spots]
    for (here, a), (there, b) in combinations(zip(spots, found, strict=True), 2):
        assert abs(math.dist(a.at, b.at) - math.dist(here, there)) < math.hypot(a.error, b.error) < 45
    assert min(footing.error for footing in found) < 3
    corners = ground.calibration.to_pixels(ground.calibration.area)
    assert np.ptp(corners, axis=0) == pytest.approx(view.size, rel=0.05)


def test_the_wrong_paper_and_no_paper_are_told():
    view = View(tilt=0)
    picture = with_sheet(draw(view, [], ()), view, (0, 0), SIDES_MM[Paper.A4], 10)
    with pytest.raises(UserError, match="not the shape of Letter"):
        from_sheet(picture, Pixel(800, 450), Paper.LETTER)
    with pytest.raises(UserError, match="no sheet of paper"):
        from_sheet(picture, Pixel(100, 100), Paper.A4)
