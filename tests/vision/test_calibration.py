import json
import math
from itertools import combinations
from pathlib import Path

import cv2
import numpy as np
import pypdfium2
import pytest
from shapely import Polygon

from assistant.errors import UserError
from assistant.practice.scene import MARKERS, draw
from assistant.scenes.view import View
from assistant.table import Pixel
from assistant.vision.calibration.drift import DriftMonitor
from assistant.vision.calibration.fitting import from_corners, from_markers
from assistant.vision.calibration.mapping import straighten
from assistant.vision.calibration.markers import find_markers
from assistant.vision.calibration.paper import Paper
from assistant.vision.calibration.profiles import load_profile, save_profile
from assistant.vision.calibration.proportions import doubt
from assistant.vision.calibration.sheets import marker_sheets
from tests.scenes import SMALL, battle, noisy

ROOT = Path(__file__).parents[2]
SPOTS = [(x, y) for x in (-300, 0, 300) for y in (-180, 180)]


def worst_error(calibration, pixels):
    measured = calibration.to_table(pixels)
    pairs = combinations(range(len(SPOTS)), 2)
    return max(abs(math.dist(measured[a], measured[b]) - math.dist(SPOTS[a], SPOTS[b])) for a, b in pairs)


def pixels_of(view, points):
    return view.project([(*point, 0) for point in points])[:, :2]


@pytest.mark.parametrize(("tilt", "roll"), [(0, 0), (22, 180), (45, 4)])
def test_markers_laid_by_eye_measure_the_table(tilt, roll):
    view = View((1920, 1080), 1200, tilt, roll)
    picture = cv2.GaussianBlur(noisy(draw(view, []), 0), (0, 0), 1)
    assert worst_error(from_markers(picture, 80), pixels_of(view, SPOTS)) < 1


def test_a_bulging_lens_is_fitted_too():
    view, lens = View((1920, 1080), 1150, 10), 0.25
    grid = np.dstack(np.meshgrid(np.arange(1920.0), np.arange(1080.0)))
    sources = (straighten(grid, view.size, lens) * 1920 + [959.5, 539.5]).astype(np.float32)
    calibration = from_markers(cv2.remap(draw(view, []), sources, None, cv2.INTER_CUBIC), 80)
    bent = [
        np.unravel_index(np.linalg.norm(sources - p, axis=2).argmin(), (1080, 1920))[::-1]
        for p in pixels_of(view, SPOTS)
    ]
    assert calibration.lens == pytest.approx(lens, abs=0.02)
    assert worst_error(calibration, bent) < 1.5
    assert np.allclose(calibration.to_pixels(calibration.to_table(bent)), bent, atol=0.01)


@pytest.mark.parametrize("corner_angle", [0.9, 1.1])
def test_a_fisheye_lens_is_fitted(corner_angle):
    view, middle, half = View((1920, 1080), 1150, 8), np.array([959.5, 539.5]), math.hypot(960, 540)
    grid = np.dstack(np.meshgrid(np.arange(1920.0), np.arange(1080.0))) - middle
    angles = np.linalg.norm(grid, axis=2, keepdims=True) / half * corner_angle
    sources = (middle + grid * np.tan(angles) / angles * 0.9).astype(np.float32)
    calibration = from_markers(noisy(cv2.remap(draw(view, []), sources, None, cv2.INTER_LINEAR), 0), 80)
    straight = (pixels_of(view, SPOTS) - middle) / 0.9
    tangents = np.linalg.norm(straight, axis=1, keepdims=True) / half * corner_angle
    bent = middle + straight * np.arctan(tangents) / tangents
    assert worst_error(calibration, bent) < 2
    assert np.allclose(calibration.to_pixels(calibration.to_table(bent)), bent, atol=0.01)


@pytest.mark.parametrize("axis", [0, 1])
def test_a_mirrored_picture_measures_as_the_plain_one_does(axis):
    picture = battle()[1]
    mirrored = np.ascontiguousarray(np.flip(picture, 1 - axis))

    def in_mirror(pixels):
        pixels = np.array(pixels)
        pixels[:, axis] = SMALL.size[axis] - 1 - pixels[:, axis]
        return pixels

    found = find_markers(mirrored)
    for marker, corners in find_markers(picture).items():
        assert np.allclose(found[marker], in_mirror(corners), atol=0.3)
    spots = pixels_of(SMALL, SPOTS)
    plain = from_markers(picture, 80).to_table(spots)
    assert np.allclose(from_markers(mirrored, 80).to_table(in_mirror(spots)), plain, atol=0.5)


@pytest.mark.parametrize("order", [(0, 1, 3, 2), (0, 2, 1, 3), (0, 3, 2, 1)])
def test_markers_in_any_order_enclose_the_table_even_in_a_profile_that_lists_them_by_id(order, tmp_path):
    calibration = from_markers(draw(SMALL, [], [MARKERS[place] for place in order]), 80)
    whole = Polygon([marker[:2] for marker in MARKERS]).area
    assert Polygon(calibration.area).area == pytest.approx(whole, rel=0.01)
    by_id = calibration.model_dump(exclude={"markers", "earlier"}) | {"area": calibration.markers}
    (tmp_path / "p.json").write_text(json.dumps({"version": 1, "camera": "Kitchen", "calibration": by_id}))
    assert load_profile(tmp_path / "p.json").calibration == calibration


@pytest.mark.parametrize("turn", [0, 9, 30])
def test_a_marker_by_the_edge_of_the_picture_is_found_unless_it_is_cut(turn):
    picture = draw(SMALL, [], [(0, 0, turn)])
    corners = find_markers(picture)[0]
    left = int(corners[:, 0].min())
    for margin in range(5, 30):
        found = find_markers(picture[:, left - margin :])
        assert np.allclose(found[0], corners - (left - margin, 0), atol=0.3)
    for margin in range(-4, 1):
        assert not find_markers(picture[:, left - margin :])


def test_too_few_markers_are_named():
    with pytest.raises(UserError, match=r"found 2 of the 4 markers \(missing: 2, 3\)"):
        from_markers(draw(SMALL, [], MARKERS[:2]), 80)


def test_a_marker_printed_at_another_size_is_noticed():
    picture = battle()[1].copy()
    picture[470:690, 20:240] = cv2.resize(picture[490:670, 20:200], (220, 220))
    with pytest.raises(UserError, match="do not fit one flat table"):
        from_markers(picture, 80)


@pytest.mark.parametrize("way", [1, -1])
def test_four_tapped_corners_either_way_round(way):
    corners = [(-400, -200), (400, -200), (400, 200), (-400, 200)][::way]
    calibration = from_corners(SMALL.size, [Pixel(*p) for p in pixels_of(SMALL, corners)], 800, 400)
    assert worst_error(calibration, pixels_of(SMALL, SPOTS)) < 0.1
    assert np.linalg.det(calibration.homography) > 0


@pytest.mark.parametrize("lens", [0.6, 1.15])
@pytest.mark.parametrize(("tilt", "roll"), [(0, 0), (22, 90), (45, 0), (45, 30)])
@pytest.mark.parametrize(
    ("typed", "verdict"), [((900, 500), None), ((500, 900), "swapped"), ((3000, 500), "misshapen")]
)
def test_side_lengths_are_checked_against_the_tapped_shape(typed, verdict, tilt, roll, lens):
    view = View((1920, 1080), 1800, tilt, roll, lens=lens)
    taps = pixels_of(view, [(-450, -250), (450, -250), (450, 250), (-450, 250)])
    taps += [(5, -4), (-3, 5), (4, 4), (-5, 0)]  # a finger's aim
    assert doubt(from_corners(view.size, [Pixel(*tap) for tap in taps], *typed)) == verdict


def test_corners_tapped_crosswise_are_refused():
    with pytest.raises(UserError, match="going round"):
        from_corners((1000, 600), [Pixel(0, 0), Pixel(900, 500), Pixel(900, 0), Pixel(0, 500)], 800, 400)


def test_a_profile_comes_back_whole_and_fits_only_its_own_shape_of_picture(tmp_path):
    calibration = from_markers(battle()[1], 80)
    written = save_profile(
        tmp_path / "p.json", "Kitchen", calibration, DriftMonitor(calibration, battle()[1]).landmarks
    )
    assert load_profile(tmp_path / "p.json") == written
    saved = load_profile(tmp_path / "p.json").calibration
    assert saved.resized(2560, 1440).point(Pixel(200.5, 200.5)) == pytest.approx(saved.point(Pixel(100, 100)))
    with pytest.raises(UserError, match="640 x 480 but the profile was made for 1280 x 720"):
        saved.resized(640, 480)


@pytest.mark.parametrize(("paper", "width"), [(Paper.A4, 210), (Paper.LETTER, 215.9)])
def test_printed_markers_are_the_stated_size_and_the_kept_copy_is_current(paper, width):
    for sheets in (marker_sheets(paper, 100), (ROOT / f"calibration/markers-{paper}.pdf").read_bytes()):
        with pypdfium2.PdfDocument(sheets) as document:
            assert len(document) == 4
            for marker, page in enumerate(document):
                assert page.get_width() / 72 * 25.4 == pytest.approx(width, abs=0.1)
                assert "15 cm" in page.get_textpage().get_text_bounded()
                found = find_markers(page.render(scale=4 * 25.4 / 72).to_numpy()[..., :3].copy())
                assert list(found) == [marker]
                assert math.dist(*found[marker][:2]) / 4 == pytest.approx(100, abs=0.4)
