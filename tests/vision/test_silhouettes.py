import cv2
import numpy as np
import pytest

from assistant.table import Box, Colour
from assistant.vision.detection.appearance import Appearance, resemblance
from assistant.vision.detection.silhouette import Silhouette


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
    return Silhouette.of(picture, box), box


def unlikeness(*silhouettes):
    a, b = ([Appearance({}, Colour(0, 0, 0), False, each.spectrum, 1, 1, 1)] for each in silhouettes)
    return np.exp(resemblance(a, b)["outlines apart"].item())


@pytest.mark.parametrize(("degrees", "zoom"), [(37, 1), (150, 1.4), (265, 0.8)])
def test_a_toy_is_like_itself_turned_and_nearer_but_unlike_itself_lying(degrees, zoom):
    before, turned, fallen = toy()[0], toy(degrees, zoom)[0], toy(degrees, zoom, lying=True)[0]
    assert 3 * unlikeness(before, turned) < unlikeness(before, fallen)
    assert turned.spread / zoom == pytest.approx(before.spread, rel=0.12)
    assert fallen.spread / zoom > 1.4 * before.spread


def test_a_spear_pulls_the_box_aside_but_not_the_thickest_point():
    silhouette, box = toy()
    assert box.middle.x > 110
    assert box.middle + silhouette.thickest == pytest.approx((100.5, 100.5), abs=1.5)


def test_a_box_with_nothing_in_it_or_off_the_edge_has_a_finite_shape():
    blank = np.zeros((50, 50, 3), np.uint8)
    for box in (Box(10, 10, 30, 30), Box(-20, 45, 1, 70), Box(5, 5, 5.5, 5.5)):
        silhouette = Silhouette.of(blank, box)
        assert np.isfinite(
            [*silhouette.thickest, silhouette.spread, unlikeness(silhouette, silhouette)]
        ).all()
