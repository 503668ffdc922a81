import numpy as np
import pytest

from assistant.table import Box, Detection, Pixel, Pose
from assistant.vision.detection.armies import with_army_matches

RED, BLUE = (40, 40, 200), (200, 80, 40)


def believed(things):
    """Each thing is a square: its left side, size, colour and score."""
    frame, found = np.full((120, 600, 3), 180, np.uint8), []
    for left, size, colour, score in things:
        frame[20 : 20 + size, left : left + size] = colour
        base = Pixel(left + size / 2, 20 + size / 2)
        found.append(Detection(Box(left, 20, left + size, 20 + size), Pose.STANDING, score, base, base))
    return [figure.box.left for figure in with_army_matches(found, frame, 0.6)]


ARMY = [(20, 30, RED, 0.9), (100, 32, RED, 0.9), (180, 28, RED, 0.9)]


def test_a_doubtful_figure_like_the_army_is_believed():
    assert believed([*ARMY, (300, 34, RED, 0.1)]) == [20, 100, 180, 300]


@pytest.mark.parametrize(
    "doubt",
    [(300, 30, BLUE, 0.5), (300, 14, RED, 0.5), (300, 70, RED, 0.5), (195, 28, RED, 0.5)],
    ids=["another colour", "smaller", "larger", "part of a figure"],
)
def test_other_doubtful_things_are_not(doubt):
    assert believed([*ARMY, doubt]) == [20, 100, 180]


def test_doubtful_things_do_not_vouch_for_each_other():
    assert believed([*ARMY[:2], *((left, 30, RED, 0.5) for left in (260, 340, 420, 500))]) == [20, 100]
