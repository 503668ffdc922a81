"""Rendered battles in which the toys, the ground and the light are all of kinds that training never sees."""

import math

import cv2
import numpy as np

from assistant.geometry import Point
from assistant.scenes.generator import FIGURE_MM, Dresser
from assistant.scenes.mesh import xyz
from assistant.scenes.paint import any_colour, any_paint, plastic
from assistant.scenes.shapes import STRANGERS, TERRAIN
from assistant.scenes.stage import away, cloth_at
from assistant.scenes.tracer import Lamp, Light
from assistant.table import Pose
from tests.benchmarks.toy_boxes import LYING_ABOUT, ToyBox

TURNS, MOVED, TIPPED = 4, 3, 2


def terrazzo(random):
    ground = np.full((900, 900, 3), random.uniform(90, 210) * random.uniform(0.8, 1.1, 3), np.float32)
    usual, contrast = ground[0, 0].copy(), random.uniform(0.05, 0.3)
    for _ in range(2500):
        chip = random.uniform(0, 900, 2) + random.normal(size=(4, 2)) * random.uniform(1, 6)
        cv2.fillPoly(ground, [chip.astype(np.int32)], (usual * random.normal(1, contrast)).tolist())
    return ground.clip(0, 255).astype(np.uint8)


def three_lamps(random):
    """Warm, cool and white, so that every toy has three shadows of different colours."""
    lamps = []
    for tint, share in zip(
        ([0.5, 0.9, 1.4], [1.4, 1, 0.7], [1, 1, 1]), random.dirichlet([1, 1, 2]), strict=True
    ):
        rise = random.uniform(0.45, 0.95)
        towards = xyz(*away(Point(0, 0), random.uniform(0, math.tau), math.sqrt(1 - rise**2)), rise)
        lamps.append(Lamp(towards, np.array(tint) * share * 0.7, random.uniform(0.03, 0.25)))
    return Light(np.full(3, 0.4), tuple(lamps))


class UnseenBattle(ToyBox):
    """Three armies in four are of the supplied sculpts, if there are any, and the rest are the strangers."""

    def __init__(self, seed, supplies):
        self._supplies = supplies
        super().__init__(seed, a_side=12, toy_px=(34, 56), steepest=50 if seed % 4 == 3 else 30)

    def _table(self):
        random, grounds = self._random, self._supplies.grounds
        dresser = Dresser(random, self.view, self._supplies)
        ground = terrazzo(random)
        if grounds and self._seed % 3 == 0:  # printed on a mat, which is duller than the photograph
            ground = cv2.convertScaleAbs(grounds[self._seed // 3 % len(grounds)], alpha=0.45, beta=70)
        dresser.stage.cloths[:] = [cloth_at(ground, Point(0, 0), 700, 0, endless=True)]
        dresser.stage.light = three_lamps(random)
        dresser.scenery(TERRAIN, self._seed % 2 * 2)
        dresser.scenery(LYING_ABOUT, self._seed % 2 * 4)
        return dresser.stage

    def _army(self, count):
        random, sculpts = self._random, self._supplies.figures
        if not sculpts or random.random() < 0.25:
            return super()._army(count, list(STRANGERS))
        one_colour, army = (
            plastic(any_colour(random), random.random(), 0.2) if random.random() < 0.6 else None,
            [],
        )
        for number in random.choice(len(sculpts), count):
            shape = sculpts[number].on_base(random) if random.random() < 0.6 else sculpts[number]
            paint = one_colour or any_paint(random, 0, shape.solid.colours is not None)
            army.append((shape, paint, FIGURE_MM * random.uniform(0.9, 1.2)))
        return army

    def played(self):
        """The picture and the labels at the start, and after each turn."""
        steps = [self.picture()]
        for _ in range(TURNS):
            standing = [number for number, toy in enumerate(self.toys) if toy[-1] is Pose.STANDING]
            for order, number in enumerate(self._random.permutation(standing)[: MOVED + TIPPED]):
                self.change(number, Pose.STANDING if order < MOVED else Pose.FALLEN)
            steps.append(self.picture())
        return steps
