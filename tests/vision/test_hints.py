"""Weak evidence of a figure that has gone missing."""

from dataclasses import replace

import numpy as np
import pytest

from assistant.table import Box, Colour, Detection, Pixel, Pose
from assistant.vision.calibration.fitting import from_corners
from assistant.vision.detection.candidates import Candidate
from assistant.vision.tracking.identity import Identities
from assistant.vision.tracking.poses import hand_on
from assistant.vision.tracking.settings import TrackerSettings
from assistant.vision.tracking.tracks import Track

CORNERS = [Pixel(0, 0), Pixel(400, 0), Pixel(400, 400), Pixel(0, 400)]
CALIBRATION, NOW = from_corners((400, 400), CORNERS, 400, 400), 60


def track(box, base, top, score, **known):
    seen = Detection(Box(*box), Pose.STANDING, score, Pixel(*base), Pixel(*top))
    candidate = Candidate(Colour(50, 0, 0), seen, model_scores=(score,), fallen_odds=(-5,))
    return replace(Track.of(candidate, np.zeros((400, 400, 3), np.uint8), CALIBRATION), chance=score, **known)


@pytest.mark.parametrize(
    ("top", "arrived_s", "believed"),
    [((110, 105), NOW, True), ((160, 110), NOW, False), ((110, 105), 0, False)],
    ids=["a neighbour in a huddle", "the head of a toy seen at a slant", "inside an untouched toy's box"],
)
def test_a_faint_box_inside_a_figures(top, arrived_s, believed):
    identities = Identities(TrackerSettings())
    faint = track((145, 95, 175, 125), (160, 110), (160, 105), 0.2, arrived_s=NOW)
    identities.present = [track((95, 95, 175, 125), (110, 110), top, 0.9, id=1, arrived_s=arrived_s), faint]
    identities.absent = [track((300, 300, 330, 330), (315, 315), (315, 310), 0.9, id=2, left_s=NOW)]
    identities.identify(NOW, CALIBRATION, lambda _: False)
    assert faint.id == (2 if believed else None)


def test_a_glimpse_of_a_toy_from_under_a_sleeve_does_not_topple_it():
    whole = track((100, 100, 160, 150), (130, 130), (130, 110), 0.95, id=1)
    part = track((140, 110, 160, 145), (150, 130), (150, 120), 0.25)
    part.candidate = replace(part.candidate, fallen_odds=(0,))
    hand_on(whole, part, [whole], None, TrackerSettings())
    assert part.fallen < 0
