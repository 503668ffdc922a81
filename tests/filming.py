"""A table that is played on in front of a noisy camera, and followed as `tabletop watch` follows it."""

import math
from dataclasses import replace

from assistant.geometry import Point
from assistant.practice.scene import MARKER_MM, MARKERS, draw
from assistant.table import Pose
from assistant.vision.calibration.fitting import from_markers
from assistant.vision.detection.inference import Networks
from assistant.vision.tracking.change_log import ChangeLog
from assistant.vision.tracking.tracker import Tracker
from tests.scenes import noisy, with_hand, with_lamp

FPS = 10


class Film:
    def __init__(self, detector, view, toys, markers=MARKERS, finder=None):
        self.view, self.toys, self.markers, self.lamp = view, list(toys), markers, False
        self.tracker = Tracker(Networks(detector, finder), from_markers(self.picture(), MARKER_MM))
        self.log, self.frames, self.reports, self.statuses = ChangeLog(), 0, [], set()
        self.rest(0.5)

    @property
    def time_s(self):
        return self.frames / FPS

    def picture(self, hand=None, toys=None):
        picture = draw(self.view, self.toys if toys is None else toys, self.markers)
        if hand is not None:
            picture = with_hand(picture, self.view, hand, from_top=hand[1] < 0)
        return with_lamp(picture) if self.lamp else picture

    def show(self, picture, seconds):
        self.statuses = set()
        for _ in range(round(seconds * FPS)):
            self.tracker.feed(self.time_s, noisy(picture, self.frames))
            self.statuses.add(self.tracker.status)
            if self.log.update(self.tracker) is not None:
                self.reports.append((self.time_s, self.listed()))
            self.frames += 1

    def rest(self, seconds=1.2):
        self.show(self.picture(), seconds)

    def handle(self, changes):
        """A hand covers the toys, carries them, and sets them down. `changes` has new toys by index."""
        first = next(iter(changes))
        self.show(self.picture(self.toys[first].at), 0.2)
        held = [toy for index, toy in enumerate(self.toys) if index not in changes]
        halfway = self.toys[first].at.towards(
            changes[first].at, math.dist(self.toys[first].at, changes[first].at) / 2
        )
        self.show(self.picture(halfway, held), 0.2)
        self.toys = [changes.get(index, toy) for index, toy in enumerate(self.toys)]
        self.show(self.picture(self.toys[first].at), 0.3)

    def bump(self, mm=14, degrees=1.5):
        aim = Point(self.view.aim.x + mm, self.view.aim.y - mm / 2)
        self.view = replace(
            self.view, aim=aim, roll=self.view.roll + degrees, tilt=self.view.tilt + degrees / 2
        )

    def listed(self):
        return {track.id: track.sighting for track in self.tracker.identities.listed}

    def place(self, toy):
        """Where a toy truly is, in the calibration's frame."""
        origin, along = (complex(*marker[:2]) for marker in self.markers[:2])
        turned = (complex(*toy.at) - origin) * abs(along - origin) / (along - origin)
        return Point(turned.real, turned.imag)

    def ids(self):
        """Each toy's id, or None if nothing in its pose is listed where it is."""
        listed = self.listed()

        def id_of(toy):
            away, number = min((math.dist(seen.at, self.place(toy)), n) for n, seen in listed.items())
            return (
                number
                if away < (15 if toy.fallen else 6) and (listed[number].pose is Pose.FALLEN) == toy.fallen
                else None
            )

        return [id_of(toy) for toy in self.toys]
