"""A game under a camera that is moved, followed by a real `LiveTable`. A seed always gives the same one."""

import math
from collections import Counter
from dataclasses import replace
from itertools import combinations, product

import cv2
import numpy as np

from assistant.geometry import UNMEASURED_MM, Point
from assistant.practice.scene import MARKER_MM, MARKERS, WOOD, draw, lay_marker, with_toys
from assistant.scenes.mats import any_mat
from assistant.scenes.view import View
from assistant.table import Prior, Priors, Status
from assistant.vision.calibration.fitting import from_markers
from assistant.vision.capture.camera import Camera, Shot
from assistant.vision.live import LiveTable
from tests.filming import CORNERS, by_corners
from tests.scenes import scattered

TABLES = "plain", "wood", "chequered", "printed"
MOVES = "nudge", "bump", "put back", "half turn", "zoom", "upright", "sag", "glide", "none", "far side"
CASES = list(product(MOVES, TABLES, ("markers", "corners"), ("in a game", "across a restart")))


def _moved(view, move, random):
    """The views on the way, of which the last stays."""

    def shifted(mm, degrees, **more):
        aim = Point(*(view.aim + random.uniform(-mm, mm, 2)).tolist())
        turns = random.uniform(-degrees, degrees, 2)
        return replace(view, aim=aim, roll=view.roll + turns[0], tilt=view.tilt + turns[1], **more)

    def turned(degrees, zoom, shift):
        """On the spot, which is a warp of the picture."""
        warp = np.vstack(
            [cv2.getRotationMatrix2D(np.divide(view.size, 2).tolist(), degrees, zoom), [0, 0, 1]]
        )
        return np.array([[1, 0, shift[0]], [0, 1, shift[1]], [0, 0, 1]]) @ warp

    way, zoom = random.uniform(-1, 1, 2), random.choice([0.82, 1.1])
    return {
        "none": lambda: [view],
        "nudge": lambda: [shifted(6, 0.6)],
        "bump": lambda: [shifted(35, 4)],
        "put back": lambda: [shifted(40, 8, span_mm=view.span_mm * 1.12)],
        "half turn": lambda: [replace(view, roll=view.roll + 180)],
        "far side": lambda: [replace(shifted(30, 5), tilt=-random.uniform(10, 30), roll=view.roll + 180)],
        "zoom": lambda: [replace(view, span_mm=view.span_mm / zoom, lens=view.lens * zoom)],
        "upright": lambda: [
            shifted(20, 3, size=view.size[::-1], span_mm=view.span_mm * 0.72, lens=view.lens / 0.5625)
        ],
        "sag": lambda: [turned(0.5 * t * way[0], 1, (0, 20 * t)) for t in np.linspace(0, 1, 60)],
        "glide": lambda: [turned(0, 1 + (zoom - 1) * t, 30 * way * t) for t in np.linspace(0, 1, 12)],
    }[move]()


class Game:
    def __init__(self, detector, folder, seed, move, table, calibrated, when):
        self.random = random = np.random.default_rng([seed, 26])
        self.detector, self.folder, self.move, self.table, self.restarts = (
            detector,
            folder,
            move,
            table,
            "restart" in when,
        )
        self.view, self.warp = View((1280, 720), 1100, random.uniform(0, 30), random.normal() * 2), None
        self.markers, self.toys = (
            MARKERS * (calibrated == "markers"),
            scattered(12, seed % 4, 0, 75, (310, 170)),
        )
        self.mat = any_mat(np.random.default_rng(seed), 1) if table == "printed" else None
        self.time_s, self.counts, self.snapshot, self._drawn = 0.0, Counter(), None, {}
        self._grain = [random.normal(0, 2, (1280, 1280, 3)).astype(np.int16) for _ in range(7)]

    def _empty(self):
        view, side = self.view, 512
        if self.table == "wood":
            return draw(view, [], self.markers)
        band = np.arange(side) // 16 % 2
        mat = np.full((side, side, 3), WOOD, np.uint8) if self.mat is None else self.mat // 3 + np.uint8(130)
        if self.table == "chequered":
            mat = (mat * (1 - 0.3 * (band[:, None] == band))[..., None]).astype(np.uint8)
        to_table = np.array([[2.5, 0, -1.25 * len(mat)], [0, 2.5, -1.25 * len(mat)], [0, 0, 1]])
        picture = cv2.warpPerspective(mat, view.ground @ to_table, view.size, borderMode=cv2.BORDER_WRAP)
        for marker, place in enumerate(self.markers):
            lay_marker(picture, view, marker, *place)
        return picture

    def picture(self):
        if (key := (self.view, self.markers, *self.toys)) not in self._drawn:
            self._drawn[key] = with_toys(self._empty(), self.view, self.toys)
        picture = self._drawn[key]
        if self.warp is not None:
            picture = cv2.warpPerspective(picture, self.warp, self.view.size, borderMode=cv2.BORDER_REPLICATE)
        grain = self._grain[self.random.integers(7)][: picture.shape[0], : picture.shape[1]]
        return cv2.add(picture, grain, dtype=cv2.CV_8U)

    def start(self):
        self.live, self.snapshot = (
            LiveTable(Camera(), self.detector, self.folder / "profiles", memory=self.folder / "world.json"),
            None,
        )
        self.live.camera.name = "webcam"

    def show(self, seconds, step=0.1, truth=True):
        for _ in range(round(seconds / step)):
            self.time_s += step
            self.live.camera.shot = shot = Shot("webcam", self.time_s, self.picture(), 0)
            self.live.look(shot, lambda snapshot, _: setattr(self, "snapshot", snapshot))
            if truth and self.live.status is Status.SETTLED and self.snapshot:
                self._check_lengths()

    def sightings(self):
        return {each.sighting.toy: each.sighting for each in self.snapshot.figures} if self.snapshot else {}

    def _check_lengths(self):
        seen = self.sightings()
        known = [
            (seen[key], self.toys[n].at)
            for key, n in self.keys.items()
            if key in seen and seen[key].error < UNMEASURED_MM
        ]
        wrong = (
            abs(math.dist(a.at, b.at) - math.dist(here, there)) > 2 * math.hypot(a.error, b.error)
            for (a, here), (b, there) in combinations(known, 2)
        )
        self.counts["wrong lengths"] |= any(wrong)

    def played(self):
        """Half an army advances, the camera is moved, and then one toy goes a long way."""
        self.start()
        self.live.camera.shot = Shot("webcam", 0, self.picture(), 0)
        self.live.calibrate(
            lambda frame, _: (
                from_markers(frame, MARKER_MM) if self.markers else by_corners(self.view, CORNERS)
            )
        )
        self.show(0.6, truth=False)
        spots = [self.live.calibration.to_table(self.view.project([*toy.at, 0])[:2]) for toy in self.toys]
        self.keys = {
            key: min(range(len(spots)), key=lambda n: math.dist(spots[n], seen.at))
            for key, seen in self.sightings().items()
            if min(math.dist(spot, seen.at) for spot in spots) < 10
        }
        self.toys[:6:2] = [replace(toy, at=Point(toy.at.x + 28, toy.at.y)) for toy in self.toys[:6:2]]
        self.show(1.2, truth=False)
        self.show(12, step=2)
        before = self.sightings()
        if self.markers and self.random.random() < 0.5:
            self.markers = MARKERS[:3]
        for step in _moved(self.view, self.move, self.random):
            self.view, self.warp = (step, None) if isinstance(step, View) else (self.view, step)
            if not self.restarts:
                self.show(0.1)
        if self.restarts:
            self.start()
            self.live.know(
                Priors({key: Prior(seen, reach=(seen.at, math.inf)) for key, seen in before.items()}, True)
            )
        self.show(4.5 if self.restarts else 2.5)
        self.toys[1] = replace(self.toys[1], at=Point(-math.copysign(350, self.toys[1].at.x), 0))
        self.show(1.5, truth=False)
        self.show(1)
        after, followed = self.sightings(), self.live.status not in (None, Status.LOST)
        moved = {
            n
            for key, n in self.keys.items()
            if self.snapshot and not (key in after and after[key].corrects(before[key]))
        }
        self.counts.update(
            {"false moves": bool(moved - {1}), "followed": followed, "missed": followed and 1 not in moved}
        )
        return self.counts
