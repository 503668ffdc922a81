"""Rendered games between two armies of unfamiliar toys, among clutter, through one poor fixed camera each."""

import math

import cv2
import numpy as np

from assistant.geometry import Point
from assistant.scenes.faults import through_any_camera
from assistant.scenes.generator import FIGURE_MM, Dresser, Supplies
from assistant.scenes.paint import any_colour, any_paint, plastic
from assistant.scenes.shapes import CLUTTER, TERRAIN, sculpt
from assistant.scenes.toy_box import chequered
from assistant.scenes.view import View
from assistant.table import Pixel, Pose
from assistant.vision.calibration.fitting import from_corners

LYING_ABOUT = {name: kind for name, kind in CLUTTER.items() if name != "hand"}
# No network has been trained on the first four kinds, nor on these designs of the others.
KINDS = "robot", "penguin", "snowman", "rocket", "turned piece", "turned piece", "soldier", "beast"
WIDTH, DEPTH, PITCH = 520, 340, 42


class ToyBox:
    def __init__(self, seed, a_side=10, toy_px=(26, 50), steepest=35):
        self._seed, self._random = seed, np.random.default_rng([seed, 10])
        random = self._random
        zoom = random.uniform(*toy_px) / FIGURE_MM
        size = round(640 * zoom / 2) * 2, round(440 * zoom / 2) * 2
        tilt = random.uniform(0, steepest)
        self.view = View(size, 640, tilt, random.normal() * 2, lens=random.uniform(0.9, 1.5))
        corners = [(x * WIDTH / 2, y * DEPTH / 2, 0) for x, y in ((-1, -1), (1, -1), (1, 1), (-1, 1))]
        self.corners = [Pixel(*pixel) for pixel in self.view.project(corners)[:, :2].tolist()]
        self.calibration = from_corners(size, self.corners, WIDTH, DEPTH)
        self._scenery, self.toys, self.armies = self._table(), [], []
        for side in (0, 1):
            for number, looks in enumerate(self._army(a_side)):
                rank, file = divmod(number, 6)
                at = Point((side * 2 - 1) * PITCH * (3.5 - rank), PITCH * (file - 2.5))
                if self._stage([*self.toys, toy := (*looks, at, random.uniform(0, math.tau), Pose.STANDING)]):
                    self.toys.append(toy)
                    self.armies.append(side)

    def _table(self):
        dresser = Dresser(self._random, self.view, Supplies())
        if self._seed % 2:
            dresser.stage.cloths.append(chequered(self._random, Point(0, 0), PITCH, 0))
        dresser.scenery(TERRAIN, 2)
        dresser.scenery(LYING_ABOUT, 6)
        return dresser.stage

    def _army(self, count, kinds=KINDS):
        """Each toy's shape, paint and size."""
        random = self._random
        kind = random.choice(kinds)
        plain = kind == "turned piece" or random.random() < 0.5
        paint = plastic(any_colour(random), random.random()) if plain else any_paint(random, 0)
        moulds = [
            (sculpt(kind, 5000 + 10 * self._seed + n), paint, FIGURE_MM * (1 + n / 10)) for n in range(4)
        ]
        return [moulds[number % 4] for number in range(count)]

    def _stage(self, toys):
        stage = self._scenery.copy()
        # How a toy comes to rest depends on the way that it faces, so it lies still from picture to picture.
        fit = all(stage.put(*toy[:5], np.random.default_rng(round(toy[4] * 1e6)), toy[5]) for toy in toys)
        return stage if fit else None

    def change(self, number, pose=Pose.STANDING):
        """Move a toy, or tip it over. Some moves are short, and some toys are laid down far off."""
        random, (*looks, at, _, _) = self._random, self.toys[number]
        in_place = random.random() < (0.8 if pose is Pose.FALLEN else 0.25)
        for _ in range(200):
            near = Point(*(at + random.normal(0, 12 if pose is Pose.FALLEN else 25, 2)).tolist())
            anywhere = Point(*(random.uniform(-0.45, 0.45, 2) * (WIDTH, DEPTH)).tolist())
            toy = (*looks, near if in_place else anywhere, random.uniform(0, math.tau), pose)
            if self._stage([*self.toys[:number], toy, *self.toys[number + 1 :]]):
                self.toys[number] = toy
                return

    def picture(self):
        """And the label of each toy that shows, by its number."""
        light, labels = self._stage(self.toys).render()
        first = len(self._scenery.things)
        picture = through_any_camera(light, np.random.default_rng(self._seed))
        drifted = cv2.convertScaleAbs(picture, alpha=self._random.uniform(0.94, 1.06))
        return drifted, {number - first: label for number, label in labels.items()}
