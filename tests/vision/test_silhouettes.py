import cv2
import numpy as np
import pytest

from assistant.table import Box
from assistant.vision.detection.silhouette import Shape, Silhouette


def toy(degrees=0, zoom=1, lying=False):
    """A red soldier on green cloth, from straight above: a base and a spear, or else his whole length."""
    picture = np.full((200, 200, 3), (60, 110, 70), np.uint8)
    mask = np.zeros((200, 200), np.uint8)
    if lying:
        cv2.ellipse(mask, (100, 100), (33, 9), 0, 0, 360, 255, -1)
    else:
        cv2.line(cv2.circle(mask, (100, 100), 14, 255, -1), (100, 100), (135, 100), 255, 2)
    mask = cv2.warpAffine(mask, cv2.getRotationMatrix2D((100, 100), degrees, zoom), (200, 200))
    picture[mask > 127] = 40, 40, 200
    left, top, width, height = cv2.boundingRect(mask)
    box = Box(left, top, left + width, top + height)
    return Shape(Silhouette.of(picture, box), 1 / zoom, np.zeros(2)), box


@pytest.mark.parametrize(("degrees", "zoom"), [(37, 1), (150, 1.4), (265, 0.8)])
def test_a_toy_is_like_itself_turned_and_nearer_but_unlike_itself_lying(degrees, zoom):
    before, turned, fallen = toy()[0], toy(degrees, zoom)[0], toy(degrees, zoom, lying=True)[0]
    assert 3 * before.unlikeness(turned) < before.unlikeness(fallen)
    assert turned.footprint_mm == pytest.approx(before.footprint_mm, rel=0.12)
    assert fallen.footprint_mm > 1.4 * before.footprint_mm


def test_a_spear_pulls_the_box_aside_but_not_the_thickest_point():
    shape, box = toy()
    assert box.middle.x > 110
    assert box.middle + shape.silhouette.thickest == pytest.approx((100.5, 100.5), abs=1.5)


def test_a_box_with_nothing_in_it_or_off_the_edge_has_a_finite_shape():
    blank = np.zeros((50, 50, 3), np.uint8)
    for box in (Box(10, 10, 30, 30), Box(-20, 45, 1, 70), Box(5, 5, 5.5, 5.5)):
        shape = Shape(Silhouette.of(blank, box), 1, np.ones(2))
        assert np.isfinite([*shape.silhouette.thickest, shape.footprint_mm, shape.unlikeness(shape)]).all()
