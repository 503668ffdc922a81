"""A dozen mixed toys on a carpet, as a family would set them out."""

from typing import NamedTuple

import cv2
import numpy as np

from assistant.geometry import Point
from assistant.practice.scene import LIGHT
from assistant.scenes.mats import clouds
from assistant.scenes.paint import any_paint, plastic
from assistant.scenes.shapes import sculpt
from assistant.scenes.stage import Stage, cloth_at
from assistant.scenes.view import View
from assistant.table import Pose
from tests.scenes import with_sheet

VIEW = View((1280, 720), 900, tilt=30)
SHEET = Point(0, 0)


class Toy(NamedTuple):
    kind: str
    design: int
    colour: tuple[float, float, float] | None  # of its plastic, unless it is painted
    has: str = ""  # the tags that a family would give it


TOYS = (
    Toy("soldier", 1, (0.03, 0.3, 0.04), "armed"),
    Toy("brick person", 2, None),
    Toy("beast", 3, (0.02, 0.25, 0.85), "four-footed"),
    Toy("winged", 1, (0.6, 0.25, 0.9), "winged magical"),
    Toy("doll", 4, None),
    Toy("peg doll", 2, (0.02, 0.65, 0.85)),
    Toy("rider", 2, (0.8, 0.8, 0.8), "mounted"),
    Toy("miniature", 5, None, "armed"),
    Toy("dragon", 1, (0.02, 0.02, 0.6), "four-footed winged"),
    Toy("action figure", 3, None),
    Toy("brick person", 7, None),
    Toy("meeple", 1, (0.6, 0.12, 0.02)),
)


def places(evening):
    """Six toys at each end. On each evening they stand elsewhere, and some have changed ends."""
    random = np.random.default_rng(evening)
    spots = [(way * x, y) for way in (-1, 1) for x in (215, 305) for y in (-130, -10, 110)]
    order = random.permutation(len(spots)) if evening else range(len(spots))
    return [Point(*(spots[n] + random.uniform(-18, 18, 2)).tolist()) for n in order]


def pixel(at):
    return VIEW.project([*at, 0])[:2]


def _carpet():
    random = np.random.default_rng(3)
    pile = cv2.GaussianBlur(random.normal(0, 0.12, (1024, 1024)), (0, 0), 1)
    dye = clouds(random, 14, 14, (1024, 1024))[..., 0]
    return ((1 + pile + 0.05 * dye)[..., None] * (132, 142, 152)).clip(0, 255).astype(np.uint8)


def picture(spots, evening=0, sheet=False):
    """Each evening, the toys face other ways."""
    random = np.random.default_rng(evening)
    stage = Stage(VIEW, LIGHT, [cloth_at(_carpet(), Point(0, 0), 1300, 0, True)])
    for toy, at in zip(TOYS, spots, strict=True):
        paint = (
            plastic(np.array(toy.colour)) if toy.colour else any_paint(np.random.default_rng(toy.design), 0)
        )
        facing = random.uniform(0, 2 * np.pi)
        stage.put(sculpt(toy.kind, toy.design), paint, 48, at, facing, random, Pose.STANDING, leeway=1)
    frame = (np.sqrt(stage.trace()[0].clip(0, 1)) * 255).astype(np.uint8)
    return with_sheet(frame, VIEW, SHEET, (297, 210), 84) if sheet else frame
