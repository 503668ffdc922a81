"""A track for each thing on the table, and what a fresh look at part of the picture does to them."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from assistant.table import Box, Colour, Detection, Pixel, Pose, Sighting
from assistant.vision.calibration.mapping import Array, Calibration
from assistant.vision.capture.pictures import Frame
from assistant.vision.detection.base_points import Lean, sharpened
from assistant.vision.detection.boxes import SAME_FIGURE
from assistant.vision.detection.candidates import Candidate
from assistant.vision.detection.measuring import colour_in, placed
from assistant.vision.detection.model import LEAST_SCORE
from assistant.vision.detection.silhouette import Shape, Silhouette
from assistant.vision.tracking.background import Grid
from assistant.vision.tracking.lighting import Lighting
from assistant.vision.tracking.settings import TrackerSettings
from assistant.vision.tracking.templates import Template

# No two figures stand closer than this, base to base, in sizes of a figure.
SAME_BASE = 0.15
WHOLLY_INSIDE = 0.8
# As log odds of a pose: what no look outweighs, what needs no question, and what the networks' own are worth.
CERTAIN, SURE, NETWORK_TRUST = 100.0, 1.4, 0.6


@dataclass(eq=False)
class Track:
    """A thing in one place. When it is moved, its id and what is known of it pass to a new track."""

    candidate: Candidate
    detection: Detection
    sighting: Sighting
    template: Template
    silhouette: Silhouette
    mm_a_pixel: float
    arrived_s: float = -math.inf  # if it was put there, and not found there
    id: int | None = None  # only a figure has one
    chance: float = 0  # of being a figure, on the networks' evidence
    said: bool | None = None  # whether the players have said that it is one
    handled: bool = False  # it has been picked up and put down, which shows it to be a toy
    standing_bias: float = 0  # how far the networks lean towards "fallen" for this toy when it is not
    pose_prior: float = 0  # log odds of lying down, from how it came to be here
    stood: Shape | None = None  # how this toy looked when it last stood somewhere else
    label: Pose | None = None  # the pose that the game knows it to have
    doomed: bool = False  # the game has asked for it to be tipped over
    reviews: int = 0
    hidden: bool = False  # under something that has been left there
    left_s: float | None = None  # when it was found to have gone from its place
    missed_s: float = field(default=0, repr=False)  # for how long it could have been seen since
    _placed_from: tuple[Detection, Pose] | None = field(default=None, repr=False)

    @classmethod
    def of(cls, candidate: Candidate, frame: Frame, calibration: Calibration) -> "Track":
        found = candidate.detection
        looks = Template.of(frame, found.box), Silhouette.of(frame, found.box)
        sighting = placed(found, candidate.colour, calibration)
        return cls(candidate, found, sighting, *looks, calibration.mm_a_pixel_at(found.base))

    @property
    def box(self) -> Box:
        return self.detection.box

    @property
    def out_of_sight(self) -> bool:
        return self.hidden or self.left_s is not None

    @property
    def belief(self) -> float:
        """The chance that it is a figure, all told."""
        return float(self.said) if self.said is not None else max(self.chance, 0.5 * self.handled)

    @property
    def network_odds(self) -> float:
        return NETWORK_TRUST * self.candidate.fallen

    @property
    def fallen(self) -> float:
        """The log odds that it lies down."""
        return self.network_odds + self.pose_prior

    @property
    def stands(self) -> bool:
        return (self.label or self.detection.pose) is Pose.STANDING

    @property
    def known_standing(self) -> bool:
        return self.label is Pose.STANDING if self.label else self.fallen <= -SURE

    @property
    def unsure(self) -> bool:
        return self.label is None and abs(self.fallen) < SURE

    def shape(self, lean: Lean | None) -> Shape:
        leaning = lean.of(np.array(self.box.middle), lean.size) if lean else np.zeros(2)
        return Shape(self.silhouette, self.mm_a_pixel, leaning)

    def settle(self, calibration: Calibration, lean: Lean | None) -> None:
        """Take the pose that the evidence favours, and until it is known as a figure, the best place too."""
        pose, found = Pose.FALLEN if self.fallen > 0 else Pose.STANDING, self.candidate.detection
        if self.label or (pose is self.detection.pose if self.id else self._placed_from == (found, pose)):
            return
        self._placed_from, self.detection = (found, pose), replace(found, pose=pose)
        if found.votes:
            better = sharpened(self.detection, lean, self.silhouette)
            by_head = found is not self.candidate.by_model
            self.detection = replace(better, error=max(better.error, found.error * by_head))
        self.sighting = placed(self.detection, self.sighting.colour, calibration)

    def carry(self, before: Calibration, after: Calibration) -> None:
        """Into the picture of a camera that has moved."""
        dx, dy = np.subtract(after.pixel(before.point(self.detection.base)), self.detection.base).tolist()
        self.detection = self.detection.mapped(lambda x, y: (x + dx, y + dy))
        self.template = replace(self.template, box=self.template.box.shifted(dx, dy))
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
    light: Lighting
    found: Sequence[Candidate] = ()
    nothing: Candidate = field(default_factory=lambda: Candidate(Colour(0, 0, 0)))  # the scores of a miss
    for_changes: bool = False  # it is no fair look at the neighbours, which its edge cuts through
    first: bool = False  # these networks have not seen this part before, or not in this light
    jolted: bool = False  # the camera has moved, so every figure looks a little different

    def read(self, pixel: Pixel) -> bool:
        return self.grid.holds(self.zone, pixel)


def _on_one_base(a: Detection, b: Detection) -> bool:
    """A box jumps when the model notices a spear, but the base stays."""
    return a.pose is b.pose and math.dist(a.base, b.base) < SAME_BASE * min(a.box.size, b.box.size)


def within_error(a: Detection, b: Detection) -> bool:
    return a.pose is b.pose and math.dist(a.base, b.base) < max(a.error, b.error)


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
        if twin and look.first and _was_a_guess(track, twin):
            kept.append(replace(Track.of(twin, look.frame, look.calibration), id=track.id))
            spare.remove(twin)
        elif not look.read(track.box.middle) or _stays(track, twin, look, settings):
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
        successor = any(twin_of(track, [found], settings) for track in left)
        if not (successor or look.read(found.box.middle)) or any(
            _is_part_of(found, figure, look, settings) for figure in figures
        ):
            continue
        arrived = look.grid.share(look.changed, found.box) > settings.changed_share
        # Where nothing has changed, the earlier look that missed it is evidence too.
        track = Track.of(
            found if arrived or successor or look.first else found.with_look(look.nothing),
            look.frame,
            look.calibration,
        )
        track.arrived_s = look.time_s if arrived else -math.inf
        kept.append(track)
    return kept, left


def _is_part_of(found: Candidate, figure: Track, look: Look, settings: TrackerSettings) -> bool:
    """Nothing can have been put down inside a figure's box without changing its edges."""
    inside = found.box.area < figure.box.area and found.box.inside(figure.box) > WHOLLY_INSIDE
    return _on_one_base(found.detection, figure.detection) or (
        inside and not look.first and figure.template.persistence(look.frame) > settings.untouched
    )


def _was_a_guess(track: Track, twin: Candidate) -> bool:
    """It could barely be made out in the dark, and now the light has come."""
    return track.said is None and track.detection.confidence < LEAST_SCORE < twin.model_score


def _was_a_glimpse(track: Track, look: Look, settings: TrackerSettings) -> bool:
    """Only a part of a toy stuck out from under something, and now the whole toy has come into view."""
    return any(
        whole.box.area > track.box.area
        and track.box.inside(whole.box) > WHOLLY_INSIDE
        and whole.detection.confidence > 0.5
        and whole.colour.difference(track.sighting.colour) < settings.same_colour
        and look.grid.share(look.changed, whole.box) > settings.changed_share
        for whole in look.found
    )


def _stays(track: Track, twin: Candidate | None, look: Look, settings: TrackerSettings) -> bool:
    """Whether it is the same thing in the same place. If so, the look adds to its evidence."""
    if twin is None and track.id and not track.said and _was_a_glimpse(track, look, settings):
        return False
    was, kept = track.detection, track.template.persistence(look.frame)
    changed = look.grid.share(look.changed, was.box)
    if changed < settings.changed_share:
        stays = kept > settings.unrelated or (twin is not None and within_error(was, twin.detection))
    elif track.id is None and track.said is None:
        stays = False  # the fresh look is better evidence
    elif (
        colour_in(look.frame, was.box, look.light(was.box)).difference(track.sighting.colour)
        > settings.same_colour
    ):
        stays = twin is not None and kept > settings.untouched and changed < settings.replaced_share
    elif twin:  # a neighbour or a shadow has come or gone, or the camera has moved
        stays = kept > (settings.unrelated if within_error(was, twin.detection) else settings.still_there)
        stays |= look.jolted and twin.box.overlap(was.box) > SAME_FIGURE
    else:
        stays = kept > settings.untouched
    if stays:
        track.hidden = False
        if not look.for_changes:
            if track.id and track.fallen <= -SURE:  # nothing has touched it, so no later look can topple it
                track.pose_prior = -CERTAIN
            track.candidate = track.candidate.with_look(twin or look.nothing)
        if twin and (kept < settings.untouched or track.template.box != was.box):
            track.template = Template.of(look.frame, was.box)
    return stays
