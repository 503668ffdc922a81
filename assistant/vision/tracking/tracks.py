"""A track for each thing on the table, and what a fresh look at part of the picture does to them."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

import cv2
import numpy as np

from assistant.table import Box, Colour, Detection, Pixel, Pose, Sighting
from assistant.vision.calibration.mapping import Array, Calibration
from assistant.vision.capture.pictures import Frame
from assistant.vision.detection.candidates import Candidate
from assistant.vision.detection.measuring import colour_in, placed
from assistant.vision.tracking.background import Grid, log_levels
from assistant.vision.tracking.settings import TrackerSettings

PATCH = 20  # cells across the small copy of a figure's pixels
# No two figures stand closer than this, base to base, in sizes of a figure.
SAME_BASE = 0.15


def cut_patch(frame: Frame, box: Box) -> Array:
    side = max(4, round(0.85 * box.size))
    x, y = (min(max(0, at), length - 1) for at, length in zip(box.middle, frame.shape[1::-1], strict=True))
    square = cv2.getRectSubPix(frame, (side, side), (x, y))
    patch = log_levels(cv2.resize(square, (PATCH, PATCH), interpolation=cv2.INTER_AREA))
    patch -= patch.mean(axis=(0, 1))
    return np.asarray(patch / (np.linalg.norm(patch) + 1e-6))


@dataclass(eq=False)
class Track:
    """A thing in one place. When it is moved, its id and what is known of it pass to a new track."""

    candidate: Candidate
    detection: Detection
    sighting: Sighting
    patch: Array
    arrived_s: float = -math.inf  # if it was put there, and not found there
    id: int | None = None  # only a figure has one
    chance: float = 0  # of being a figure, on the networks' evidence
    said: bool | None = None  # whether the players have said that it is one
    handled: bool = False  # it has been picked up and put down, which shows it to be a toy
    standing_bias: float = 0  # how far the networks lean towards "fallen" for this toy when it is not
    pose_prior: float = 0  # log odds of lying down, from how it came to be here
    reviews: int = 0
    hidden: bool = False  # under something that has been left there
    left_s: float | None = None  # when it was found to have gone from its place
    missed_s: float = field(default=0, repr=False)  # for how long it could have been seen since

    @classmethod
    def of(cls, candidate: Candidate, frame: Frame, calibration: Calibration) -> "Track":
        found = candidate.detection
        return cls(
            candidate, found, placed(found, candidate.colour, calibration), cut_patch(frame, found.box)
        )

    @property
    def box(self) -> Box:
        return self.detection.box

    @property
    def belief(self) -> float:
        """The chance that it is a figure, all told."""
        return float(self.said) if self.said is not None else max(self.chance, 0.5 * self.handled)

    @property
    def fallen(self) -> float:
        """The log odds that it lies down."""
        return self.candidate.fallen - self.standing_bias + self.pose_prior

    def correlation(self, frame: Frame) -> float:
        """Of its pixels with how they were."""
        return float((self.patch * cut_patch(frame, self.box)).sum())

    def settle(self, calibration: Calibration) -> None:
        """Take the pose that the evidence favours, and until it is known as a figure, the best place too."""
        found = self.candidate.detection if self.id is None else self.detection
        found = replace(found, pose=Pose.FALLEN if self.fallen > 0 else Pose.STANDING)
        if found != self.detection:
            self.detection, self.sighting = found, placed(found, self.sighting.colour, calibration)

    def carry(self, before: Calibration, after: Calibration) -> None:
        """Into the picture of a camera that has moved."""
        dx, dy = np.subtract(after.pixel(before.point(self.detection.base)), self.detection.base).tolist()
        self.detection = self.detection.mapped(lambda x, y: (x + dx, y + dy))
        self.candidate = self.candidate.mapped(lambda x, y: (x + dx, y + dy))


@dataclass(frozen=True)
class Look:
    """What the networks found in a part of one frame, and what the background model knew of it."""

    time_s: float
    frame: Frame
    calibration: Calibration
    grid: Grid
    zone: Array  # the part that was read
    changed: Array
    covered: Array
    light: Array
    found: Sequence[Candidate] = ()
    nothing: Candidate = field(default_factory=lambda: Candidate(Colour(0, 0, 0)))  # the scores of a miss
    first: bool = False  # these networks have not seen this part before, or not in this light
    jolted: bool = False  # the camera has moved, so every figure looks a little different

    def read(self, pixel: Pixel) -> bool:
        return self.grid.holds(self.zone, pixel)


def _on_one_base(a: Detection, b: Detection) -> bool:
    """A box jumps when the model notices a spear, but the base stays."""
    return a.pose is b.pose and math.dist(a.base, b.base) < SAME_BASE * min(a.box.size, b.box.size)


def twin_of(track: Track, found: Sequence[Candidate], settings: TrackerSettings) -> Candidate | None:
    """The candidate that stands where a track does."""
    box = track.box

    def fits(other: Detection) -> bool:
        near = math.dist(other.box.middle, box.middle) < settings.same_place_figures * box.size
        return (near and other.box.overlap(box) > 0.35) or _on_one_base(other, track.detection)

    twins = [each for each in found if each.box.inside(box) > 0 and fits(each.detection)]
    return max(twins, key=lambda each: each.box.overlap(box), default=None)


def update(tracks: Sequence[Track], look: Look, settings: TrackerSettings) -> tuple[list[Track], list[Track]]:
    """The tracks that are on the table now, and those that have left it."""
    kept, left, spare = list[Track](), list[Track](), list(look.found)
    # Figures choose their twins before mere candidates do.
    for track in sorted(tracks, key=lambda track: (track.id is None, -track.chance)):
        twin = twin_of(track, spare, settings)
        if not look.read(track.box.middle) or _stays(track, twin, look, settings):
            kept.append(track)
            spare = [each for each in spare if each is not twin]
        elif track.id and look.grid.share(look.covered, track.box) > 0.5:
            track.hidden = True
            kept.append(track)
        elif track.hidden and look.grid.share(look.changed, track.box) < settings.changed_share:
            kept.append(track)
        else:
            track.left_s, track.hidden = look.time_s, False
            left.append(track)
    for found in spare:
        figures = (track for track in kept if track.id and not track.hidden)
        if not look.read(found.box.middle) or any(
            _on_one_base(found.detection, t.detection) for t in figures
        ):
            continue
        arrived = look.grid.share(look.changed, found.box) > settings.changed_share
        # Where nothing has changed, the earlier look that missed it is evidence too.
        track = Track.of(
            found if arrived or look.first else found.with_look(look.nothing), look.frame, look.calibration
        )
        track.arrived_s = look.time_s if arrived else -math.inf
        kept.append(track)
    return kept, left


def _stays(track: Track, twin: Candidate | None, look: Look, settings: TrackerSettings) -> bool:
    """Whether it is the same thing in the same place. If so, the look adds to its evidence."""
    was, changed = track.detection, look.grid.share(look.changed, track.box)
    alike = track.correlation(look.frame)
    agrees = twin is not None and twin.detection.pose is was.pose
    shift = math.dist(twin.detection.base, was.base) / was.box.size if twin else math.inf
    quiet = changed < settings.changed_share
    if (
        not quiet
        and colour_in(look.frame, was.box, look.light).difference(track.sighting.colour)
        > settings.same_colour
    ):
        return False  # another toy of the same shape may stand there
    untouched = alike > settings.untouched or (quiet and alike > 0.5)
    nudged = (
        (agrees and shift < 0.04 and alike > 0.5)
        or (
            alike > settings.still_there
            and not agrees
            and (twin is not None or changed < settings.replaced_share)
        )
        or (look.jolted and shift < 0.2)
    )
    if untouched:
        track.candidate = track.candidate.with_look(twin or look.nothing)
    if untouched or nudged:
        track.hidden = False
        if alike < settings.untouched and agrees:  # remember it in the new light
            track.patch = cut_patch(look.frame, was.box)
    return untouched or nudged
