"""Something that may be a figure, and the evidence of the two networks about it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from statistics import fmean

import numpy as np
from scipy.special import logit

from assistant.table import Box, Colour, Detection, Pose
from assistant.vision.detection.armies import SURE
from assistant.vision.detection.model import LEAST_SCORE
from assistant.vision.detection.objects import Found

# A box from each network is of the same thing if they overlap by this much.
PAIRED = 0.45
AGREED = 0.65  # and by less than this, one of them has taken in a neighbour
MOST_LOOKS = 6
SUREST_POSE = 0.995
HEAD_TRUST = 0.35  # on pose, beside the pose model: it is wrong more often, and mostly when that is too


@dataclass(frozen=True, eq=False)
class Candidate:
    """Each network has a score for every time that it has looked here, which is 0 if it saw nothing."""

    colour: Colour
    by_model: Detection | None = None  # the pose model's
    thing: Found | None = None  # the object head's
    model_scores: tuple[float, ...] = ()
    object_scores: tuple[float, ...] = ()
    fallen_odds: tuple[float, ...] = ()
    in_army: bool = False  # it scores low, but matches several sure figures in colour and size

    @property
    def detection(self) -> Detection:
        """The pose model places a base better, for toys that it knows."""
        if self.by_model and (self.thing is None or _is_better(self.by_model, self.thing.detection)):
            return self.by_model
        assert self.thing
        return self.thing.detection

    @property
    def box(self) -> Box:
        return self.detection.box

    @property
    def model_score(self) -> float:
        return fmean(self.model_scores or [0])

    @property
    def object_score(self) -> float:
        return fmean(self.object_scores or [0])

    @property
    def fallen(self) -> float:
        """As log odds."""
        return fmean(self.fallen_odds or [0])

    def with_look(self, again: "Candidate") -> "Candidate":
        """The same untouched thing, seen once more. Where it stands is not revised, lest that seem a move."""
        return replace(
            self,
            by_model=self.by_model or again.by_model,
            thing=self.thing or again.thing,
            model_scores=(self.model_scores + again.model_scores)[-MOST_LOOKS:],
            object_scores=(self.object_scores + again.object_scores)[-MOST_LOOKS:],
            fallen_odds=(self.fallen_odds + again.fallen_odds)[-MOST_LOOKS:],
            in_army=self.in_army or again.in_army,
        )

    def unscored_by_head(self) -> "Candidate":
        return replace(self, object_scores=())

    def mapped(self, move: Callable[[float, float], tuple[float, float]]) -> "Candidate":
        thing = self.thing and replace(self.thing, detection=self.thing.detection.mapped(move))
        return replace(self, by_model=self.by_model and self.by_model.mapped(move), thing=thing)


def _is_better(by_model: Detection, by_head: Detection) -> bool:
    agreed = by_model.box.overlap(by_head.box) > AGREED
    return by_model.confidence > (LEAST_SCORE if agreed else max(LEAST_SCORE, min(SURE, by_head.confidence)))


def _fallen_odds(seen: Detection | None) -> float:
    """A network counts by how sure it is that there is a figure at all."""
    if seen is None:
        return 0
    odds = seen.confidence * float(logit(np.clip(seen.pose_chance, 0.5, SUREST_POSE)))
    return odds if seen.pose is Pose.FALLEN else -odds


def fused(
    figures: Sequence[Detection] | None, things: Sequence[Found] | None, colour: Callable[[Box], Colour]
) -> list[Candidate]:
    """One candidate for each thing that either network saw. A network that has not looked gives None."""

    def candidate(figure: Detection | None, thing: Found | None) -> Candidate:
        found = Candidate(
            Colour(0, 0, 0),
            figure,
            thing,
            () if figures is None else (figure.confidence if figure else 0,),
            () if things is None else (thing.detection.confidence if thing else 0,),
            (_fallen_odds(figure) + HEAD_TRUST * _fallen_odds(thing.detection if thing else None),),
        )
        return replace(found, colour=colour(found.box))

    spare, candidates = list(things or ()), []
    for figure in sorted(figures or (), key=lambda figure: -figure.confidence):
        twin = max(spare, key=lambda thing: thing.detection.box.overlap(figure.box), default=None)
        if twin and twin.detection.box.overlap(figure.box) > PAIRED:
            spare.remove(twin)
        else:
            twin = None
        candidates.append(candidate(figure, twin))
    return candidates + [candidate(None, thing) for thing in spare]
