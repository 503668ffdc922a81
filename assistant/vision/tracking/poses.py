"""Whether a toy that has been handled now lies down, from what this table has shown and no network knows.

Each witness gives log odds. Their weights are a logistic regression on `tests/benchmarks/unseen.py`.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from assistant.table import Pose
from assistant.vision.detection.base_points import Lean, misfit
from assistant.vision.detection.model import LEAST_SCORE
from assistant.vision.detection.silhouette import Shape
from assistant.vision.tracking.settings import TrackerSettings
from assistant.vision.tracking.tracks import SURE, Track

MOST_TWINS = 24
GLIMPSE = 0.4  # a faint box with less than this of a toy's area shows only a part, and nothing of its pose
USUAL_STANDING = -2.0  # the networks' log odds of lying down, for most toys that stand
ALIKE, UNLIKE = 0.02, 0.4  # two pictures of one toy differ by the first; past the second, more says nothing


class Witnesses(NamedTuple):
    constant: float
    misread: float  # how much more than usual the networks leant towards "fallen" when it was known to stand
    unlike_itself: float  # as it last stood, allowing for a turn
    other_footprint: float
    off_upright: float  # its base and top are not in line with the way that is up
    like_casualty: float  # more than like any twin that stands


WEIGHTS = Witnesses(-1.5, -0.5, 4, 8, 1.7, 6)


def witnesses(new: Track, lifted: Sequence[Shape], army: Sequence[Track], lean: Lean | None) -> Witnesses:
    """`lifted` are the toys that it may be, as they stood: of several moved at once, ids can be exchanged."""
    now = new.shape(lean)

    def unlike(others: Sequence[Shape]) -> float:
        return ALIKE + min(map(now.unlikeness, others[:MOST_TWINS]))

    # The more slanting the view, the less a turn of the toy is a turn of its picture.
    overhead = math.exp(-2 * now.slant)
    standing = [twin.shape(lean) for twin in army if twin.known_standing]
    casualties = [twin.shape(lean) for twin in army if twin.label is Pose.FALLEN]
    return Witnesses(
        1,
        new.standing_bias,
        overhead * min(UNLIKE, unlike(lifted)),
        overhead * min(UNLIKE, *(abs(math.log(now.footprint_mm / shape.footprint_mm)) for shape in lifted)),
        min(1, misfit(new.candidate.detection, lean)) if lean else 0,
        max(0, math.log(unlike([*lifted, *standing]) / unlike(casualties))) if casualties else 0,
    )


def hand_on(
    old: Track, new: Track, others: Sequence[Track], lean: Lean | None, settings: TrackerSettings
) -> None:
    """Give a toy in its new place what was known of its pose, and the odds that follow from that.

    `others` are the figures on the table and in the air.
    """
    new.stood = old.shape(lean) if old.stands else old.stood
    new.standing_bias = old.network_odds - USUAL_STANDING if old.known_standing else old.standing_bias
    new.pose_prior, faint = 0, new.candidate.model_score < LEAST_SCORE
    if new.box.area * new.mm_a_pixel**2 < GLIMPSE * old.box.area * old.mm_a_pixel**2 and faint:
        new.pose_prior = -SURE if old.stands else SURE
    elif new.stood:
        army = [t for t in others if t.sighting.colour.difference(old.sighting.colour) < settings.same_colour]
        army.sort(key=lambda twin: math.dist(twin.box.middle, new.box.middle))  # the near are seen alike
        in_the_air = [twin for twin in army if twin.out_of_sight and twin.stands]
        lifted = [new.stood, *(twin.shape(lean) for twin in in_the_air)]
        lifted += [
            t.stood for t in army if t.stood and abs(t.arrived_s - new.arrived_s) < settings.gone_after_s
        ]
        new.pose_prior += float(np.dot(WEIGHTS, witnesses(new, lifted, army, lean)))
        new.pose_prior += _by_place(old, new, in_the_air, settings) if old.stands else 0


def _by_place(old: Track, new: Track, in_the_air: Sequence[Track], settings: TrackerSettings) -> float:
    """A toy is knocked over where it stands, and carried upright."""
    if old.doomed:
        return settings.doomed_odds
    far = all(
        math.dist(toy.box.middle, new.box.middle) > settings.carried_figures * toy.box.size
        for toy in (old, *in_the_air)
    )
    return -settings.carried_odds if far else settings.in_place_odds
