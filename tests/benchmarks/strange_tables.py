"""Cluttered tables with toys of kinds that no model was trained on, through one fixed camera each."""

import math

import numpy as np

from assistant.scenes.faults import through_any_camera
from assistant.scenes.generator import FIGURE_MM, Dresser, Supplies
from assistant.scenes.paint import any_paint
from assistant.scenes.shapes import CLUTTER, STRANGERS, TERRAIN, sculpt
from assistant.scenes.view import View
from assistant.table import Pixel, Pose

LYING_ABOUT = {name: kind for name, kind in CLUTTER.items() if name != "hand"}


class StrangeTable:
    def __init__(self, seed, size=(1152, 640), toys=12, things=18, kinds=STRANGERS):
        self._seed, self._random = seed, np.random.default_rng([seed, 6])
        random = self._random
        tall = random.uniform(36, 56)
        view = View(size, size[0] * FIGURE_MM / tall, random.uniform(10, 42), random.normal() * 5)
        self._dresser = Dresser(random, view, Supplies())
        self._dresser.scenery(TERRAIN, things // 2)
        self._dresser.scenery(LYING_ABOUT, things // 2)
        shapes = [sculpt([*kinds][n % len(kinds)], 1000 * (seed + 1) + n) for n in range(toys)]
        self.toys = [(s, any_paint(random, s.plain), FIGURE_MM * random.uniform(0.9, 1.15)) for s in shapes]

    def empty(self):
        return self._picture(self._dresser.stage, [])[0]

    def laid_out(self, fallen, apart=0, dice=0):
        """A picture, and each toy's label by its number. Every toy has a new place and faces a new way."""
        random, stage = self._random, self._dresser.stage.copy()
        spots, numbers = [], []

        def put(toy, pose):
            for _ in range(200):
                at = stage.view.point(Pixel(*random.uniform(0.08, 0.92, 2) * stage.view.size))
                clear = all(math.dist(at, other) >= apart for other in spots)
                if clear and stage.put(*toy, at, random.uniform(0, math.tau), random, pose):
                    spots.append(at)
                    return len(stage.things) - 1
            raise AssertionError("the table is too full")

        for toy in self.toys:
            numbers.append(put(toy, Pose.FALLEN if random.random() < fallen else Pose.STANDING))
        for _ in range(dice):  # which were not there when the table was shown empty
            die = sculpt(random.choice(["pip die", "numbered die"]), int(random.integers(1000, 2000)))
            put((die, any_paint(random, 0), FIGURE_MM), None)
        return self._picture(stage, numbers)

    def lesson(self):
        """The toys are set out a little apart, as the page asks."""
        return self.empty(), *(self.laid_out(fallen, apart=2 * FIGURE_MM)[0] for fallen in (0, 1))

    def _picture(self, stage, numbers):
        light, labels = stage.render()
        picture = through_any_camera(light, np.random.default_rng(self._seed))
        drifted = picture * self._random.uniform(0.94, 1.06) + self._random.normal(size=picture.shape) * 2
        shown = {toy: labels[number] for toy, number in enumerate(numbers) if number in labels}
        return drifted.clip(0, 255).astype(np.uint8), shown
