"""Something that may be a figure, and what the networks say of it."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import NamedTuple

import numpy as np
from scipy.special import logit

from assistant.table import Box, Detection, Pose
from assistant.vision.detection.appearance import Appearance
from assistant.vision.detection.armies import SURE
from assistant.vision.detection.boxes import Array, pairwise_iou
from assistant.vision.detection.model import LEAST_SCORE
from assistant.vision.detection.objects import Found
from assistant.vision.detection.silhouette import Silhouette
from assistant.vision.detection.stored import Unstored

# A box from each network is of the same thing if they overlap by this much.
PAIRED = 0.45
AGREED = 0.65  # and by less than this, one of them has taken in a neighbour


class Proposal(NamedTuple):
    """One thing, as the figure model and the object head have it. At least one of them does."""

    by_model: Detection | None
    by_head: Found | None = None
    head_asked: bool = True

    @property
    def detection(self) -> Detection:
        """The figure model places a base better, for toys that it knows."""
        figure, thing = self.by_model, self.by_head and self.by_head.detection
        if figure and thing:
            agreed = figure.box.overlap(thing.box) > AGREED
            least = LEAST_SCORE if agreed else max(LEAST_SCORE, min(SURE, thing.confidence))
            return figure if figure.confidence > least else thing
        only = figure or thing
        assert only
        return only


class Scores(NamedTuple):
    """Each is 0 from a network that saw nothing there."""

    model: float
    head: float  # that it is one whole thing
    head_figure: float  # and a figure
    close_up: float  # the figure model's second opinion, at the scale that suits this thing best
    agreement: float  # of the two networks' boxes
    close_up_agreement: float
    model_fallen: float  # these three are log odds, scaled by how sure the network is of a figure
    head_fallen: float
    close_up_fallen: float
    head_asked: float

    @classmethod
    def of(cls, proposal: Proposal, close_ups: Sequence[Detection | None]) -> "Scores":
        figure, found, asked = proposal
        thing = found.detection if found else None
        model, head, *again = (each.confidence if each else 0 for each in (figure, thing, *close_ups))
        agreements = _overlap(figure, thing), fmean(_overlap(proposal.detection, each) for each in close_ups)
        odds = _fallen_odds(figure), _fallen_odds(thing), fmean(map(_fallen_odds, close_ups))
        return cls(model, head, head * found.figure if found else 0, fmean(again), *agreements, *odds, asked)


@dataclass(frozen=True, eq=False)
class Candidate:
    detection: Detection
    scores: Scores
    appearance: Appearance
    silhouette: Unstored[Silhouette | None] = None

    @property
    def box(self) -> Box:
        return self.detection.box


def scores_of(candidates: Sequence[Candidate]) -> dict[str, Array]:
    columns = np.reshape([each.scores for each in candidates], (-1, len(Scores._fields))).T
    return dict(zip(Scores._fields, columns, strict=True))


def overlaps(some: Sequence[Box], others: Sequence[Box]) -> dict[str, Array]:
    """For each with each: the area in common as a share of both, of the first, and of the second."""
    a, b = (np.reshape([box.centred for box in group], (-1, 4)) for group in (some, others))
    both, first, second = pairwise_iou(a, b), a[:, 2:].prod(axis=1)[:, None], b[:, 2:].prod(axis=1)
    common = both * (first + second) / (1 + both)
    return {"overlap": both, "inside": common / (first + 1e-6), "round": common / (second + 1e-6)}


def paired(figures: Sequence[Detection], things: Sequence[Found]) -> list[Proposal]:
    spare, proposals = list(things), []
    for figure in sorted(figures, key=lambda figure: -figure.confidence):
        twin = max(spare, key=lambda thing: thing.detection.box.overlap(figure.box), default=None)
        if twin and twin.detection.box.overlap(figure.box) > PAIRED:
            spare.remove(twin)
        else:
            twin = None
        proposals.append(Proposal(figure, twin))
    return proposals + [Proposal(None, thing) for thing in spare]


def _overlap(a: Detection | None, b: Detection | None) -> float:
    return a.box.overlap(b.box) if a and b else 0


def _fallen_odds(seen: Detection | None) -> float:
    if seen is None:
        return 0
    odds = seen.confidence * float(logit(np.clip(seen.pose_chance, 0.5, 0.999)))
    return odds if seen.pose is Pose.FALLEN else -odds
