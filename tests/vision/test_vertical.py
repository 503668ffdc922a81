import numpy as np
import pytest
from assistant.vision.calibration.vertical import up_at

from assistant.scenes.view import View
from tests.filming import CORNERS, by_corners

SPOTS = np.array([[-300, -150, 0], [0, 100, 0], [320, 180, 0]])


def lifted(view):
    pixels = view.project(SPOTS)[:, :2]
    return up_at(by_corners(view, CORNERS), pixels), view.project(SPOTS + np.array([0, 0, 1]))[:, :2] - pixels


@pytest.mark.parametrize(("tilt", "roll", "lens"), [(25, 0, 1.15), (45, 30, 0.8), (35, 200, 1.6)])
def test_a_slanting_camera_knows_which_way_is_up_and_by_how_much(tilt, roll, lens):
    found, true = lifted(View(tilt=tilt, roll=roll, lens=lens))
    assert np.linalg.norm(found - true, axis=1).max() < 0.12 * np.linalg.norm(true, axis=1).max()


def test_from_straight_above_up_is_away_from_the_middle():
    found, true = lifted(View(tilt=0))
    assert np.arctan2(*found.T) == pytest.approx(np.arctan2(*true.T), abs=0.02)
