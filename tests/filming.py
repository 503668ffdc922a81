"""A table that is played on in front of a noisy camera, and followed as `tabletop watch` follows it."""

import math
from dataclasses import replace

import cv2

from assistant.geometry import Point
from assistant.practice.scene import MARKER_MM, MARKERS, draw
from assistant.table import Pixel, Pose
from assistant.vision.calibration.fitting import from_corners, from_markers
from assistant.vision.detection.inference import Networks
from assistant.vision.tracking.change_log import ChangeLog
from assistant.vision.tracking.tracker import Tap, Tracker
from tests.arms import Arm, with_arm
from tests.scenes import noisy, with_lamp

FPS = 10
CORNERS = Point(-400, -230), Point(400, -230), Point(400, 230), Point(-400, 230)


def by_corners(view, corners):
    taps = [Pixel(*view.project([*corner, 0])[:2].tolist()) for corner in corners]
    return from_corners(view.size, taps, math.dist(*corners[:2]), math.dist(*corners[1:3]))


class Film:
    def __init__(self, detector, view, toys, markers=MARKERS, finder=None, light=1):
        """With no `markers`, it is calibrated by its corners. `light` is how bright the first frames are."""
        self.view, self.toys, self.markers, self.lamp = view, list(toys), markers, False
        self.arm = None  # or else a plain one, from the nearer of the top and the bottom
        self.frames, self.reports, self.statuses, self.worker = 0, [], set(), None
        self.axis = [complex(*place[:2]) for place in (markers or CORNERS)[:2]]
        calibration = from_markers(self.picture(), MARKER_MM) if markers else by_corners(view, CORNERS)
        self.set_up(Networks(detector, finder), calibration)
        self.show(cv2.convertScaleAbs(self.picture(), alpha=light), 0.5)

    def set_up(self, networks, calibration):
        self.tracker, self.log = Tracker(networks, calibration), ChangeLog()

    def feed(self, frame):
        """Says whether it led to a report."""
        self.tracker.feed(self.time_s, frame, self.worker)
        return self.log.update(self.tracker) is not None

    @property
    def time_s(self):
        return self.frames / FPS

    def picture(self, hand=None, toys=None):
        picture = draw(self.view, self.toys if toys is None else toys, self.markers)
        if hand is not None:
            arm = self.arm or Arm(edge="top" if hand[1] < 0 else "bottom")
            picture = with_arm(picture, self.view, hand, arm)
        return with_lamp(picture) if self.lamp else picture

    def show(self, picture, seconds):
        self.play([picture] * round(seconds * FPS))

    def play(self, pictures):
        self.statuses = set()
        for picture in pictures:
            if self.feed(noisy(picture, self.frames)):
                self.reports.append((self.time_s, self.listed()))
            self.statuses.add(self.tracker.status)
            self.frames += 1

    def rest(self, seconds=1.2):
        self.show(self.picture(), seconds)

    def handle(self, changes, linger_s=0.3):
        """A hand covers the toys, carries them, and sets them down. `changes` has new toys by index."""
        first = next(iter(changes))
        self.show(self.picture(self.toys[first].at), 0.2)
        held = [toy for index, toy in enumerate(self.toys) if index not in changes]
        halfway = self.toys[first].at.towards(
            changes[first].at, math.dist(self.toys[first].at, changes[first].at) / 2
        )
        self.show(self.picture(halfway, held), 0.2)
        self.toys = [changes.get(index, toy) for index, toy in enumerate(self.toys)]
        self.show(self.picture(self.toys[first].at), linger_s)

    def shifted(self, index, x=30, y=0):
        toy = self.toys[index]
        return {index: replace(toy, at=Point(toy.at.x + x, toy.at.y + y))}

    def tap_on(self, toy):
        return Tap(Pixel(*self.view.project([*toy.at, 8])[:2].tolist()))

    def bump(self, mm=14, degrees=1.5):
        aim = Point(self.view.aim.x + mm, self.view.aim.y - mm / 2)
        self.view = replace(
            self.view, aim=aim, roll=self.view.roll + degrees, tilt=self.view.tilt + degrees / 2
        )

    def listed(self):
        return {toy.number: toy.sighting for toy in self.tracker.world.listed}

    def place(self, toy):
        """Where a toy truly is, in the calibration's frame."""
        origin, along = self.axis
        turned = (complex(*toy.at) - origin) * abs(along - origin) / (along - origin)
        return Point(turned.real, turned.imag)

    def ids(self):
        """Each toy's id, or None if nothing in its pose is listed where it is."""
        listed = self.listed()

        def id_of(toy):
            away, number = min(
                ((math.dist(seen.at, self.place(toy)), n) for n, seen in listed.items()),
                default=(math.inf, 0),
            )
            return (
                number
                if away < (15 if toy.fallen else 6) and (listed[number].pose is Pose.FALLEN) == toy.fallen
                else None
            )

        return [id_of(toy) for toy in self.toys]
