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
KINDS = "robot", "penguin", "peg doll", "rocket", "turned piece", "turned piece", "soldier", "beast"
WIDTH, DEPTH, PITCH = 520, 340, 42


class ToyBox:
    def __init__(self, seed, kinds=None, a_side=10, things=8, toy_px=None):
        self._seed, self._random = seed, np.random.default_rng([seed, 10])
        random = self._random
        zoom = (toy_px or random.uniform(26, 50)) / FIGURE_MM
        size = round(640 * zoom / 2) * 2, round(440 * zoom / 2) * 2
        self.view = View(size, 640, random.uniform(0, 35), random.normal() * 2, lens=random.uniform(0.9, 1.5))
        corners = [(x * WIDTH / 2, y * DEPTH / 2, 0) for x, y in ((-1, -1), (1, -1), (1, 1), (-1, 1))]
        self.corners = [Pixel(*pixel) for pixel in self.view.project(corners)[:, :2].tolist()]
        self.calibration = from_corners(size, self.corners, WIDTH, DEPTH)
        dresser = Dresser(random, self.view, Supplies())
        if seed % 2:
            dresser.stage.cloths.append(chequered(random, Point(0, 0), PITCH, 0))
        dresser.scenery(TERRAIN, things // 4)
        dresser.scenery(LYING_ABOUT, things - things // 4)
        self._scenery, self.toys, self.armies = dresser.stage, [], []
        for side, kind in enumerate(kinds or random.choice(KINDS, 2)):
            plain = kind == "turned piece" or random.random() < 0.5
            paint = plastic(any_colour(random), random.random()) if plain else any_paint(random, 0)
            for number in range(a_side):
                rank, file = divmod(number, 6)
                at = Point((side * 2 - 1) * PITCH * (3.5 - rank), PITCH * (file - 2.5))
                shape, scale = sculpt(kind, 5000 + 10 * seed + number % 4), FIGURE_MM * (1 + number % 4 / 10)
                if self._fits(toy := (shape, paint, scale, at, random.uniform(0, math.tau), Pose.STANDING)):
                    self.toys.append(toy)
                    self.armies.append(side)

    def _stage(self, toys):
        stage = self._scenery.copy()
        fit = all(stage.put(*toy[:5], np.random.default_rng(0), toy[5]) for toy in toys)
        return stage if fit else None

    def _fits(self, toy, instead_of=None):
        return self._stage([*(other for n, other in enumerate(self.toys) if n != instead_of), toy])

    def change(self, number, pose=Pose.STANDING):
        """Move a toy anywhere, or tip it over near where it stands."""
        random, (*looks, at, _, _) = self._random, self.toys[number]
        for _ in range(200):
            near = Point(*(at + random.normal(0, 12, 2)).tolist())
            anywhere = Point(*(random.uniform(-0.45, 0.45, 2) * (WIDTH, DEPTH)).tolist())
            toy = (*looks, near if pose is Pose.FALLEN else anywhere, random.uniform(0, math.tau), pose)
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

    def taps(self, labels, a_side=2):
        """Somewhere on the bodies of a few toys of each army."""
        chosen = [
            n for side in (0, 1) for n in [n for n in labels if self.armies[n] == side][: 2 * a_side : 2]
        ]
        return [Pixel(*((np.array(labels[n].base) * 2 + labels[n].top) / 3).tolist()) for n in chosen]
