"""A game between red counters and blue bricks, which are nobody's idea of a figure until they are tapped."""

from functools import cache

import numpy as np

from assistant.geometry import Point
from assistant.practice.scene import LIGHT, WOOD
from assistant.scenes.paint import plastic
from assistant.scenes.shapes import sculpt
from assistant.scenes.stage import Stage, cloth_at
from assistant.scenes.view import View
from assistant.table import Box, Pixel

VIEW = View((640, 400), 560, tilt=15)
WIDTH, DEPTH = 440, 260
CORNERS = [Point(x * WIDTH / 2, y * DEPTH / 2) for x, y in ((-1, -1), (1, -1), (1, 1), (-1, 1))]
COUNTERS = (Point(-150, -80), Point(-140, 0), Point(-155, 80))
BRICKS = (Point(150, -80), Point(140, 0), Point(155, 80))


def pixel(at):
    return Pixel(*VIEW.project([*at, 0])[:2].tolist())


@cache
def picture(counters=COUNTERS, bricks=BRICKS):
    random = np.random.default_rng(0)
    wood = (WOOD * random.normal(1, 0.03, (64, 64, 1))).astype(np.uint8)
    stage = Stage(VIEW, LIGHT, [cloth_at(wood, Point(0, 0), 900, 0, True)])
    for kind, colour, places in (("token", (0.02, 0.02, 0.7), counters), ("brick", (0.6, 0.1, 0.02), bricks)):
        for number, at in enumerate(places):
            assert stage.put(sculpt(kind, 2), plastic(np.array(colour)), 30, at, number / 3, random)
    return (np.sqrt(stage.trace()[0].clip(0, 1)) * 255).astype(np.uint8)


def around(at):
    """A box that fits a brick."""
    return Box(*pixel(at), *pixel(at)).grown(15)
