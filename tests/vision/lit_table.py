"""A tracker and a projector in a closed loop, on a clock of their own. It lights a ring round each toy."""

import math
from collections import deque

import numpy as np

from assistant.geometry import Point, circle
from assistant.practice.projector import painted
from assistant.practice.scene import MARKER_MM
from assistant.shapes import Shape
from assistant.table import JITTER_MM, Pose, Status
from assistant.vision.calibration.fitting import from_markers
from assistant.vision.detection.inference import Networks
from assistant.vision.projection.projector import Projector
from assistant.vision.tracking.change_log import ChangeLog
from assistant.vision.tracking.tracker import Tracker


def ring(at, radius, colour="#ff4040", kind="ring"):
    points = circle(at, radius, 28)
    return Shape(kind, colour, ((*points, points[0]),), level=at if kind == "ring" else None)


class LitTable:
    def __init__(self, detector, rig, delay=3):
        """What the page draws is filmed `delay` frames later."""
        self.rig, self.projector, self.time_s = rig, Projector(), 0.0
        self.tracker = Tracker(Networks(detector), from_markers(rig.film(), MARKER_MM))
        self.more, self.changes, self.statuses, self.slides = [], [], [], []
        self.answering = self.switched_on = True
        self._log, self._coming, self.slide, self._picture = ChangeLog(), deque([None] * delay), None, None
        self.until(lambda: self.tracker.status is Status.SETTLED)
        self.tracker.world.begin()
        self.changes.clear()

    @property
    def state(self):
        return self.projector.state(self.time_s)

    def step(self):
        self.time_s += 0.1
        if self.answering:
            self._draw()
        self._coming.append(self._picture)
        shown = self._coming.popleft()
        self.frame = self.rig.film(shown if self.switched_on else None, self.time_s)
        self.clean = self.projector.remove_light(self.time_s, self.frame, self.tracker)
        self.tracker.feed(self.time_s, self.clean)
        self.projector.follow(self.time_s, self.tracker)
        self.changes += self._log.update(self.tracker) or []
        self.statuses.append(self.tracker.status)

    def _draw(self):
        size = self.rig.projector.size
        standing = (t.sighting for t in self.tracker.world.listed if t.sighting.pose is Pose.STANDING)
        shapes = [*(ring(seen.at, seen.radius + 7) for seen in standing), *self.more]
        self.projector.drawn(self.slide.number if self.slide else -1, size, self.time_s)
        if (slide := self.projector.slide(shapes, self.time_s)) is not self.slide:
            self.slide, self._picture = slide, painted(slide, np.eye(3), size)
            self.projector.drawn(slide.number, size, self.time_s)
        self.slides.append(slide)

    def lag(self, frames):
        """From now on the light is so much later."""
        self._coming.extend([self._coming[-1]] * frames)

    def wait(self, seconds):
        for _ in range(round(seconds * 10)):
            self.step()

    def until(self, condition, most_s=20):
        """How long it took."""
        began = self.time_s
        while self.step() or not condition():
            assert self.time_s < began + most_s, (self.state, self.tracker.status)
        return round(self.time_s - began, 1)

    def rings(self):
        """Where the middle of each really falls."""
        lines = (shape.lines[0][:-1] for shape in self.slide.shapes if shape.kind == "ring")
        return [Point(*self.rig.ground(np.mean(line, axis=0))) for line in lines]

    def errors(self):
        """From each standing toy's true base to the nearest ring."""
        rings, toys = self.rings(), (toy for toy in self.rig.toys if not toy.fallen)
        return [min((math.dist(toy.at, at) for at in rings), default=math.inf) for toy in toys]

    def is_ringed(self, mm=3):
        return self.tracker.status is Status.SETTLED and max(self.errors()) < mm

    def is_ringed_as_seen(self):
        """In a scrum the tracker's own bases can be 4 mm out, so the rings are held to 1 mm of those."""
        seen = [toy.sighting.at for toy in self.tracker.world.listed]
        true = all(min(math.dist(self.rig.place(at), own) for own in seen) < 1 for at in self.rings())
        return true and self.is_ringed(JITTER_MM)
