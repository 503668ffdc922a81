"""Which candidates are figures: those that the pose model knows, and those like the toys that were tapped.

The constants were chosen on rendered tables of our own (`tests/benchmarks/taps.py`).
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.spatial.distance import cdist
from scipy.special import expit, logit

from assistant.table import Box, Colour
from assistant.vision.detection.armies import SURE, same_mould
from assistant.vision.detection.boxes import Array
from assistant.vision.detection.candidates import Candidate
from assistant.vision.detection.model import LEAST_SCORE

# Likeness is the cosine of two embeddings, with up to this much more for the same colour.
SAME_COLOUR, COLOUR_SPREAD = 0.25, 12.0
# Each of these gives an even chance, and the second number is how quickly the chance changes.
LIKE, WHOLE = (0.63, 13.0), (0.6, 14.0)
# How much the head's own opinion, figure or clutter, moves the likeness.
FIGURE_LIKE = 0.1
# A wrong ring rules out only what is very like it.
VERY_LIKE = 0.9
# With no taps, this many things that are very alike, and plainly figures, are an army.
FEWEST_IN_ARMY, PLAINLY_A_FIGURE = 4, 0.75
# The pose model knows these toys if it is sure of this share of those that the head finds.
KNOWN_SHARE = 0.7
# Even so, what the head has looked at and not seen, such as a shadow, loses this much in log odds.
UNSEEN = 2.5
# The chance of a faint figure that matches others in colour and size.
MATCHED = 0.6


@dataclass(frozen=True, eq=False)
class Exemplar:
    """Something that the players have pointed out."""

    toy: bool
    box: Box
    colour: Colour
    embedding: Array | None = None  # there is none without the backbone

    @classmethod
    def of(cls, candidate: Candidate, toy: bool) -> "Exemplar":
        return cls(
            toy, candidate.box, candidate.colour, candidate.thing.embedding if candidate.thing else None
        )

    def resembles(self, other: "Exemplar") -> bool:
        if self.embedding is None or other.embedding is None:
            return same_mould(self.box, other.box, (self.colour, other.colour))
        return bool(likeness([self], [other])[0, 0] > VERY_LIKE)


def likeness(some: Sequence[Exemplar], others: Sequence[Exemplar]) -> Array:
    """Of each to each. All must have embeddings."""
    if not (some and others):
        return np.zeros((len(some), len(others)))
    first, second = (np.array([each.embedding for each in group]) for group in (some, others))
    apart = cdist(*(np.array([each.colour for each in group]) * [0.5, 1, 1] for group in (some, others)))
    return np.asarray(first @ second.T + SAME_COLOUR * np.exp(-((apart / COLOUR_SPREAD) ** 2)))


def _by_backbone(things: Sequence[Candidate], exemplars: Sequence[Exemplar]) -> tuple[Array, Array]:
    """Each one's chance of being like the toys, and whether it is more like a wrong ring."""
    own = [Exemplar.of(thing, True) for thing in things]
    whole = np.array([thing.object_score for thing in things])
    figure = np.array([thing.thing.figure for thing in things if thing.thing])
    toys, wrong = (
        likeness(own, [e for e in exemplars if e.toy is toy and e.embedding is not None]).max(
            axis=1, initial=0
        )
        for toy in (True, False)
    )
    ruled_out = wrong > np.maximum(VERY_LIKE, toys)
    mutual, plain = likeness(own, own), (whole * figure > PLAINLY_A_FIGURE) & ~ruled_out
    soldiers = plain & ((mutual[:, plain] > VERY_LIKE).sum(axis=1) >= FEWEST_IN_ARMY)
    best = np.maximum(toys, mutual[:, soldiers].max(axis=1, initial=0)) + FIGURE_LIKE * (figure - 1)
    return np.minimum(expit((best - LIKE[0]) * LIKE[1]), expit((whole - WHOLE[0]) * WHOLE[1])), ruled_out


def chances(candidates: Sequence[Candidate], exemplars: Sequence[Exemplar]) -> Array:
    """The chance that each is a figure, which is exactly 0 for one that the players have ruled out."""
    scores = np.array([candidate.model_score for candidate in candidates])
    by_model = np.interp(scores, [0, LEAST_SCORE, 1], [1e-3, 0.5, 1])
    by_head, ruled_out = np.zeros(len(candidates)), np.zeros(len(candidates), bool)
    if things := [index for index, candidate in enumerate(candidates) if candidate.thing]:
        by_head[things], ruled_out[things] = _by_backbone([candidates[i] for i in things], exemplars)
    for index, candidate in enumerate(candidates):
        own = Exemplar.of(candidate, True)
        alike = [e.toy for e in exemplars if e.embedding is None and e.resembles(own)]
        ruled_out[index] |= bool(alike) and not alike[-1] and scores[index] < SURE
        if candidate.in_army or (alike and alike[-1] and _stands_clear(candidate, candidates)):
            by_model[index] = max(by_model[index], MATCHED)

    # Where the two disagree, the pose model is right about toys that it knows: it parts those that touch.
    known = scores > LEAST_SCORE
    if known[by_head > 0.5].sum() >= KNOWN_SHARE * (by_head > 0.5).sum():
        for index in np.flatnonzero((by_head > 0.1) & ~known).tolist():
            box = candidates[index].box
            by_head[index] *= not any(
                candidates[i].box.inside(box) > 0.5 for i in np.flatnonzero(known).tolist()
            )
        by_model = expit(logit(by_model.clip(max=0.999)) - UNSEEN * _unseen_by_head(candidates))
    else:
        by_model *= [each.object_score + 1e-3 if each.object_scores else 1 for each in candidates]
    return np.asarray(np.maximum(by_model, by_head) * ~ruled_out)


def _unseen_by_head(candidates: Sequence[Candidate]) -> Array:
    """From 0 to 1. The head has seen a toy that it took for one with a neighbour, too."""
    seen = [(each.thing.detection.box, each.object_score) for each in candidates if each.thing]

    def score(each: Candidate) -> float:
        if not each.object_scores or each.object_score > WHOLE[0]:
            return 1
        return max([each.object_score, *(whole for box, whole in seen if box.holds(each.box.middle))])

    return np.asarray(np.interp(list(map(score, candidates)), [0, WHOLE[0]], [1, 0]))


def _stands_clear(candidate: Candidate, others: Sequence[Candidate]) -> bool:
    """A faint box on a better one is only a part of that."""
    return not any(
        o.model_score > candidate.model_score and o.box.inside(candidate.box) > 0.2 for o in others
    )
