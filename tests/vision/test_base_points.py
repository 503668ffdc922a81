import math

from assistant.table import Box, Detection, Pixel, Pose
from assistant.vision.detection.base_points import all_sharpened


def figure(x, y, slip=0.0):
    """It leans away from (900, 500). With `slip`, the model has guessed a lean that it does not have."""
    top = Pixel(x + (x - 900) / 40, y + (y - 500) / 40 - slip)
    return Detection(Box(x - 20, y - 20, x + 20, y + 20), Pose.STANDING, 0.9, Pixel(x, y + slip), top)


def test_a_figure_that_leans_unlike_the_rest_is_drawn_back_and_is_less_sure():
    *others, odd = all_sharpened(
        [*(figure(x, y) for x in (200, 900, 1600) for y in (100, 900)), figure(1500, 500, 6)]
    )
    assert math.dist(odd.base, (1500, 500)) < 3.5
    assert odd.error > 3 * max(other.error for other in others)


def test_too_few_figures_say_nothing_about_which_way_is_up():
    assert all_sharpened([figure(200, 100), figure(1500, 500, 6)])[1].base == (1500, 506)
