"""One look at a part of the table: what the networks found there, and what had changed."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from assistant.table import Box, Pixel
from assistant.vision.calibration.mapping import Array
from assistant.vision.capture.pictures import Frame
from assistant.vision.detection.candidates import PAIRED, Candidate, Proposal
from assistant.vision.detection.inference import Networks, Picture, Scale, unseen
from assistant.vision.tracking.grid import Grid
from assistant.vision.tracking.templates import Template


@dataclass(eq=False)
class Thing:
    """A candidate that is in view, and is not known to be a toy."""

    candidate: Candidate
    template: Template
    novelty: float = 0  # the share of its edges that were not there before
    since: int = 0  # the episode in which it came; 0 if it was in the first picture
    odds: float = 0  # of being a whole figure, as log odds
    number: int = 0  # that it had, if it was once taken for a toy

    @property
    def box(self) -> Box:
        return self.candidate.box


@dataclass(frozen=True, eq=False)
class Observation:
    frame: Frame
    grid: Grid
    zone: Array  # the part that was read
    changed: Array
    first: bool = False  # nothing is known of how the table was a moment ago
    things: Sequence[Thing] = field(default_factory=list)

    def touches(self, box: Box) -> bool:
        """Nothing has happened where nothing has changed."""
        return self.grid.holds(self.zone, box.middle) and self.grid.share(self.changed, box) > 0


def survey(
    networks: Networks,
    picture: Picture,
    blank: Observation,
    taps: Sequence[Pixel],
    usual_px: float,
    within: Box,
    expected: Sequence[Box],
) -> tuple[Observation, Scale]:
    """Of the whole table. Where a toy is `expected`, there is a candidate even if no network proposes one."""
    proposals, scale = networks.survey(picture, taps, usual_px, within)
    missed = [box for box in expected if all(box.overlap(p.detection.box) < PAIRED for p in proposals)]
    proposals += map(unseen, missed)
    return replace(blank, things=_things(networks, picture, blank, proposals)), scale


def read_changes(
    networks: Networks,
    picture: Picture,
    blank: Observation,
    scale: Scale,
    toys: Sequence[Box | None],
    before: Frame,
    now: Frame,
) -> tuple[Observation, Scale]:
    """In a battle, `toys` has each one's box, or None if it is lifted. The small pictures are the scene's."""
    frame, grid, regions = picture.frame, blank.grid, blank.grid.rectangles(blank.zone)
    wanted = sum(box is None or any(region.holds(box.middle) for region in regions) for box in toys)
    proposals = networks.look(frame, regions, scale, wanted or math.inf)
    # A toy that no network can see still shows as a change.
    for change in grid.rectangles(blank.changed & blank.zone):
        found = _holds_none(change, proposals) and networks.outlined(frame, change.middle, scale)
        if found and _holds_none(found.box, proposals):
            proposals.append(Proposal(found))
    things = _things(networks, picture, blank, proposals)
    for thing in things:
        new, old = (Template.of(small, thing.box.scaled(1 / grid.cell)) for small in (now, before))
        thing.novelty = 1 - new.kept_in(old)
    return replace(blank, things=things), scale


def _holds_none(box: Box, proposals: Sequence[Proposal]) -> bool:
    return not any(box.holds(each.detection.box.middle) for each in proposals)


def _things(
    networks: Networks, picture: Picture, blank: Observation, found: Sequence[Proposal]
) -> list[Thing]:
    candidates = (networks.describe(picture, each) for each in found if blank.touches(each.detection.box))
    return [Thing(each, Template.of(picture.frame, each.box)) for each in candidates]
