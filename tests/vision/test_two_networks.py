"""When the pose model and the object head disagree."""

import numpy as np

from assistant.table import Box, Colour, Detection, Pose
from assistant.vision.detection.candidates import fused
from assistant.vision.detection.likeness import chances
from assistant.vision.detection.objects import Found


def figure(left, score, wide=40):
    box = Box(left, 0, left + wide, 40)
    return Detection(box, Pose.STANDING, score, box.middle, box.middle)


def thing(left, wide=40):
    return Found(detection=figure(left, 0.95, wide), figure=1.0, embedding=np.ones(4) / 2)


def believed(figures, things):
    """The left and right of each figure, beside an army that both networks know."""
    army = range(1000, 1600, 100)
    found = fused(
        [*figures, *(figure(left, 0.95) for left in army)],
        [*things, *map(thing, army)],
        lambda _: Colour(50, 0, 0),
    )
    boxes = [each.box for each, chance in zip(found, chances(found, []), strict=True) if chance > 0.5]
    return sorted((box.left, box.right) for box in boxes if box.left < army[0])


def test_a_shadow_that_the_head_does_not_see_is_no_figure():
    assert believed([figure(0, 0.9), figure(42, 0.7)], [thing(0)]) == [(0, 40)]


def test_a_toy_that_the_pose_model_is_very_sure_of_needs_no_head():
    assert believed([figure(0, 0.97)], []) == [(0, 40)]


def test_the_pose_model_parts_two_toys_that_the_head_takes_for_one():
    assert believed([figure(0, 0.9), figure(40, 0.7)], [thing(0, 80)]) == [(0, 40), (40, 80)]


def test_the_head_parts_two_toys_that_the_pose_model_doubtfully_takes_for_one():
    assert believed([figure(0, 0.6, 70)], [thing(0), thing(40)]) == [(0, 40), (40, 80)]
