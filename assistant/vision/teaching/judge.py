"""Correcting the model's scores near things that it has been shown, and leaving them alone elsewhere.

Each correction is a Gaussian process over `traits`, added to the model's own log odds.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product

import numpy as np
from scipy.linalg import solve
from scipy.special import expit, logit

from assistant.table import Box, Pose
from assistant.vision.guesses import SAME_FIGURE, Array, distinct, overlaps
from assistant.vision.model import LEAST_GUESS, Model
from assistant.vision.pictures import Frame
from assistant.vision.teaching.traits import traits_of

# A guess that overlaps a toy by more than the first is of it, and one under the second is not.
OF_IT, NOT_OF_IT = 0.55, 0.3
GUESSES_A_THING = 2
MOST_SAMPLES = 1600
# How fast likeness fades, and how far the log odds may be moved: for being a toy, and for the pose.
TOY, POSE = (3.0, 150.0), (3.0, 150.0)
TRUST_IN_POSE = 0.6

Mark = tuple[Box, Pose | None]  # None: not a toy


@dataclass(frozen=True)
class Samples:
    traits: Array
    scores: Array  # the model's own: standing, fallen
    answers: Array  # 0 standing, 1 fallen, -1 not a toy


def _turns(frame: Frame, boxes: Array, count: int) -> Iterator[tuple[Frame, Array]]:
    """Up to eight ways of mirroring a picture. Boxes are centre and size."""
    for swap, down, across in list(product((False, True), repeat=3))[:count]:
        picture, moved = frame[:: -1 if down else 1, :: -1 if across else 1], boxes.copy()
        moved[:, :2] = np.where([across, down], frame.shape[1::-1] - boxes[:, :2], boxes[:, :2])
        if swap:
            picture, moved = picture.swapaxes(0, 1), moved[:, [1, 0, 3, 2]]
        yield np.ascontiguousarray(picture), moved


def centred(box: Box) -> list[float]:
    return [*box.middle, box.right - box.left, box.bottom - box.top]


def study(model: Model, frame: Frame, marks: Sequence[Mark], complete: bool, turns: int = 8) -> list[Samples]:
    """What the model makes of a marked picture at its own scale. If `complete`, no other toy is in it."""
    studied, order = [], [model.classes.index(pose) for pose in Pose]
    for picture, boxes in _turns(frame, np.array([centred(box) for box, _ in marks]).reshape(-1, 4), turns):
        rows, layers = model.guesses(picture, LEAST_GUESS, layers=True)
        fits, scores, chosen = overlaps(rows, boxes), rows[:, 4:6].sum(axis=1), {}
        for (_, pose), fit in zip(marks, fits.T, strict=True):
            for index in distinct(rows, scores * (fit > OF_IT), 0, 0.85)[:GUESSES_A_THING]:
                chosen[index] = list(Pose).index(pose) if pose else -1
        if complete:
            chosen |= dict.fromkeys(
                distinct(rows, scores * (fits < NOT_OF_IT).all(axis=1), 0, SAME_FIGURE), -1
            )
        if chosen:
            rows = rows[list(chosen)]
            traits = traits_of(picture, layers, rows[:, :4])
            studied.append(Samples(traits, rows[:, 4:6][:, order], np.array(list(chosen.values()))))
    return studied


def looks_of(model: Model, frame: Frame, box: Box, turns: int) -> Array:
    """One thing's traits in each of several mirrors."""
    mirrored = _turns(frame, np.array([centred(box)]), turns)
    return np.vstack(
        [traits_of(picture, model.guesses(picture, 1, True)[1], own) for picture, own in mirrored]
    )


def _toy_odds(scores: Array) -> Array:
    return np.asarray(logit(scores.sum(axis=1).clip(1e-4, 0.97)))


def _fallen_odds(scores: Array) -> Array:
    return np.asarray(np.log((scores[:, 1] + 1e-6) / (scores[:, 0] + 1e-6)).clip(-6, 6) * TRUST_IN_POSE)


class _Correction:
    def __init__(self, traits: Array, odds: Array, truths: Array, fading: float, reach: float) -> None:
        """The most probable correction, by Newton's method."""
        self._traits, self._fading, self._reach = traits, fading, reach
        kernel, self._weights = self._kernel(traits), np.zeros(len(traits))
        for _ in range(8 if len(traits) else 0):
            shift = kernel @ self._weights
            chances = expit(odds + shift)
            slopes = (chances * (1 - chances)).clip(0.02)
            wanted = shift + (truths - chances) / slopes
            self._weights = solve(kernel + np.diag(1 / slopes), wanted, assume_a="pos", check_finite=False)

    def _kernel(self, traits: Array) -> Array:
        return np.asarray(self._reach * np.exp(self._fading * (traits @ self._traits.T - 1)))

    def __call__(self, traits: Array) -> Array:
        return np.asarray(self._kernel(traits) @ self._weights.astype(np.float32))


class TaughtJudge:
    def __init__(self, classes: Sequence[str], studied: Sequence[Samples]) -> None:
        self._order = [classes.index(pose) for pose in Pose]
        traits, scores = np.vstack([s.traits for s in studied]), np.vstack([s.scores for s in studied])
        answers = np.concatenate([s.answers for s in studied])
        # With too many to solve for in a second, those that the model already gets right matter least.
        toys = answers >= 0
        wrongness = np.where(toys, 1 - scores[np.arange(len(scores)), answers], scores.sum(axis=1))
        luck = np.random.default_rng(0).exponential(size=len(answers)) / (
            wrongness + np.where(toys, 0.3, 0.02)
        )
        kept = np.argsort(luck)[:MOST_SAMPLES]
        traits, scores, answers, toys = traits[kept], scores[kept], answers[kept], toys[kept]
        self._middle = traits.mean(axis=0)
        traits = self._centred(traits)
        self._toy = _Correction(traits, _toy_odds(scores), toys, *TOY)
        self._pose = _Correction(traits[toys], _fallen_odds(scores[toys]), answers[toys], *POSE)

    def _centred(self, traits: Array) -> Array:
        traits = traits - self._middle
        return np.asarray(traits / (np.linalg.norm(traits, axis=1, keepdims=True) + 1e-6))

    def __call__(self, frame: Frame, layers: Sequence[Array], rows: Array) -> Array:
        scores = rows[:, 4:6][:, self._order]
        if not len(rows):
            return scores
        traits = self._centred(traits_of(frame, layers, rows[:, :4]))
        toy = expit(_toy_odds(scores) + self._toy(traits))
        fallen = expit(_fallen_odds(scores) + self._pose(traits))
        return np.asarray(np.column_stack([toy * (1 - fallen), toy * fallen])[:, self._order])
