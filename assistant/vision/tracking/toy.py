"""All that is known of one toy."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import NamedTuple

import numpy as np
from scipy.special import expit

from assistant.geometry import UNMEASURED_MM
from assistant.table import SAME_COLOUR, Box, Detection, Pixel, Pose, Prior, Sighting
from assistant.vision.calibration.mapping import Array
from assistant.vision.detection.base_points import Lean, sharpened
from assistant.vision.detection.candidates import AGREED, Candidate
from assistant.vision.detection.figures import CERTAIN
from assistant.vision.detection.land import Land
from assistant.vision.detection.stored import Unstored
from assistant.vision.tracking import settings
from assistant.vision.tracking.observation import Thing
from assistant.vision.tracking.templates import Template

FARTHEST_HIDDEN_MM = settings.USUAL_FIGURE_MM * 5  # a usual move, for when no game says how far one may be


class View(NamedTuple):
    candidate: Candidate
    pose: Pose


@dataclass(eq=False)
class Toy:
    """Its chances are log odds. One that is not `there` has been lifted."""

    number: int
    detection: Detection
    sighting: Sighting
    template: Template
    gallery: list[View]  # how it looked at first, and in its last few places
    fallen: float
    figure: float  # that it is a figure at all
    there: float = CERTAIN
    hidden: bool = False  # it is there, and something is in the way
    behind: bool = False  # it is not there, and scenery may be hiding it
    missed_s: float = 0  # for how long the table has been at rest without it
    since: Unstored[int] = 0  # the episode in which it came, or was lifted
    kept: bool = False  # the players have seen its ring and let it be
    by_hand: bool = False  # they have said that it is a toy, whatever it is like
    mistakable: set[int] = field(default_factory=set)  # toys that it may have been exchanged with
    prior: Unstored[Prior | None] = None

    @property
    def candidate(self) -> Candidate:
        return self.gallery[-1].candidate

    @property
    def box(self) -> Box:
        return self.detection.box

    @property
    def confidence(self) -> float:
        """One that the players have let be, or moved, is no longer in doubt."""
        return max(float(expit(self.figure)), 0.5 * self.kept)

    @property
    def in_view(self) -> bool:
        return self.there > 0 and not self.hidden

    @property
    def listed(self) -> bool:
        """One that has only just been lifted may be in a hand."""
        return self.behind or self.missed_s < settings.IN_HAND_S

    @property
    def known_pose(self) -> Pose | None:
        return self.prior.pose if self.prior and self.prior.look == self.sighting else None

    @property
    def lies(self) -> bool:
        return (self.known_pose or self.sighting.pose) is Pose.FALLEN

    @property
    def unsure(self) -> bool:
        return self.known_pose is None and abs(self.fallen) < settings.SURE

    def needs(self, twin: Thing, episode: int) -> bool:
        """Whether a fresh look may settle its pose, or mend a last move that was read from a part of it."""
        old, new = self.candidate.scores, twin.candidate.scores
        better = new.model > old.model and new.close_up > old.close_up and twin.box.overlap(self.box) < AGREED
        return self.unsure or (better and self.since >= episode - 1)

    def is_coloured_as(self, thing: Thing) -> bool:
        return self.candidate.appearance.colour.difference(thing.candidate.appearance.colour) < SAME_COLOUR

    def may_be_behind(self, land: Land) -> bool:
        """Now that it is nowhere to be seen. A game knows who may have been moved, and how far."""
        size, prior = self.candidate.appearance.length, self.prior
        if prior and not (prior.sent or prior.reach):
            return False
        near, reach = (
            (prior.sent, size)
            if prior and prior.sent
            else (prior and prior.reach) or (self.sighting.at, math.inf)
        )
        return land.could_hide(size, near, (FARTHEST_HIDDEN_MM if math.isinf(reach) else reach) + size)

    def as_thing(self) -> Thing:
        own = self.candidate
        own = own if own.box == self.box else replace(own, detection=self.detection)
        return Thing(own, self.template, since=self.since, odds=self.figure, number=self.number)

    def remember(self, candidate: Candidate, pose: Pose) -> None:
        """The first view stays, so that one mistake cannot turn it into another toy for good."""
        views = [*self.gallery[:-1], View(self.candidate, Pose.FALLEN if self.lies else Pose.STANDING)]
        self.gallery = [views[0], *views[1:][2 - settings.GALLERY_VIEWS :], View(candidate, pose)]

    def carry(self, move: Callable[[Array, Array], Array]) -> float:
        """Into the picture of a camera that has moved. `move` takes old pixels, at heights, to the new.

        Returns how far it has gone in the picture, in its own sizes.
        """
        tall = self.candidate.appearance.length * (1 / 3 if self.lies else 1)
        was, (x, y, wide, high) = self.detection, self.box.centred
        pixels = [
            was.base,
            was.top,
            (x - 0.5, y - 0.5),
            (x - 0.5 + wide / 2, y - 0.5),
            (x - 0.5, y - 0.5 + high / 2),
        ]
        base, top, middle, *sides = move(
            np.array(pixels), self.sighting.height + tall * np.array([0, 1, 0.5, 0.5, 0.5])
        )
        half = np.linalg.norm(sides - middle, axis=0)  # of the ellipse that fits its box
        box = Box(*(middle + 0.5 - half).tolist(), *(middle + 0.5 + half).tolist())
        self.detection = replace(was, box=box, base=Pixel(*base.tolist()), top=Pixel(*top.tolist()))
        return float(np.linalg.norm(base - was.base)) / was.box.size

    def measure_again(self, land: Land, anyway: bool = False) -> None:
        """If the ground under it is not as was thought. That is no move."""
        old, new = self.sighting, land.placed(self.detection, self.sighting.colour)
        in_doubt = (old.error < UNMEASURED_MM) != (new.error < UNMEASURED_MM)
        raised = (old.height or new.height) and np.abs(
            np.subtract((*old.at, old.error), (*new.at, new.error))
        ).max() > 1
        if anyway or in_doubt or raised or old.height != new.height:
            self.sighting = replace(new, toy=old.toy, visit=old.visit)


def measured(
    candidate: Candidate, pose: Pose, key: str, visit: int, land: Land, lean: Lean | None
) -> tuple[Detection, Sighting]:
    found = replace(candidate.detection, pose=pose)
    if found.votes:
        better = sharpened(found, lean, candidate.silhouette)
        found = replace(better, error=max(better.error, found.error), votes=())
    return found, replace(land.placed(found, candidate.appearance.colour), toy=key, visit=visit)
