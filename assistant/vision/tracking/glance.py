"""One picture and the figures in it. It is cheap to take, so slow work can be done on it later."""

import math
from dataclasses import dataclass

from assistant.table import JITTER_MM, Box, Sighting
from assistant.vision.calibration.mapping import Calibration
from assistant.vision.capture.pictures import Frame
from assistant.vision.tracking.tracks import Track


@dataclass(frozen=True)
class Glance:
    frame: Frame | None = None
    tracks: tuple[tuple[Sighting, Track], ...] = ()
    calibration: Calibration | None = None
    scale: float = 1
    still_there: float = 1  # how like its template a figure must look, for nothing to be in the way

    def track_of(self, seen: Sighting | None) -> Track | None:
        """By its place, since a sighting from before a restart is the same only nearly."""
        near = (
            (math.dist(own.at, seen.at), track)
            for own, track in self.tracks
            if seen and own.pose is seen.pose
        )
        mm, track = min(near, key=lambda pair: pair[0], default=(math.inf, None))
        return track if mm <= JITTER_MM else None

    def showing(self, seen: Sighting | None) -> tuple[Frame, Box] | None:
        """The picture and a figure's box in it, if nothing is in the way."""
        track = self.track_of(seen)
        if self.frame is not None and track and track.template.persistence(self.frame) > self.still_there:
            return self.frame, track.box
        return None
