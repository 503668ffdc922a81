"""What the players point out, with a finger or by carrying a toy about, and what is learnt from it."""

import math
from concurrent.futures import Future
from dataclasses import dataclass, field

from assistant.table import Pixel
from assistant.vision.capture.pictures import Frame
from assistant.vision.detection.inference import Example
from assistant.vision.detection.likeness import Exemplar
from assistant.vision.tracking.identity import Identities
from assistant.vision.tracking.settings import TrackerSettings
from assistant.vision.tracking.tracks import Look, Track, twin_of


@dataclass(frozen=True)
class Tap:
    pixel: Pixel
    toy: bool = True  # or else a wrong ring
    alone: bool = False  # it says nothing of others like it
    done: Future[bool] = field(default_factory=Future)  # whether there was anything there


def tapped_track(tap: Tap, look: Look, identities: Identities, settings: TrackerSettings) -> Track | None:
    """The track under the finger, which is a new one if the look found something untracked there."""
    track = None
    for found in look.found:
        twins = (t for t in identities.present if not t.hidden and twin_of(t, [found], settings))
        if track := next(twins, None):
            track.candidate = track.candidate.with_look(found)
        else:
            identities.present.append(track := Track.of(found, look.frame, look.calibration))
    if tap.toy or (track and track.id):
        return track
    ringed = [t for t in identities.figures if t.box.grown(t.box.size / 4).holds(tap.pixel)]
    return min(ringed, key=lambda t: math.dist(t.box.middle, tap.pixel), default=None)


def learn(track: Track, frame: Frame, toy: bool, identities: Identities) -> Example:
    """The later word stands."""
    new = Exemplar.of(track.candidate, toy)
    identities.exemplars = [*(e for e in identities.exemplars if e.toy is toy or not e.resembles(new)), new]
    for other in identities.present:
        if other.said is (not toy) and Exemplar.of(other.candidate, toy).resembles(new):
            other.said = None
    return Example.cut(frame, track.box, toy)
