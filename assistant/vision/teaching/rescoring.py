"""Correcting the model's scores near things that it has been shown, and leaving them alone elsewhere.

Each correction is a Gaussian process over `traits`, added to the model's own log odds. The constants were
chosen on rendered tables other than the benchmark's.
"""

from collections.abc import Sequence

import numpy as np
from scipy.linalg import solve
from scipy.special import expit, logit

from assistant.table import Pose
from assistant.vision.capture.pictures import Frame
from assistant.vision.detection.boxes import Array, pairwise_iou
from assistant.vision.detection.model import LEAST_SCORE
from assistant.vision.teaching.study import Samples
from assistant.vision.teaching.traits import outline_of, traits_of, unit

MOST_SAMPLES = 1600
# How fast likeness fades, and how far the log odds may be moved: for being a toy, and for the pose.
TOY, POSE = (4.5, 100.0), (4.0, 100.0)
TRUST_IN_POSE, OUTLINE_WEIGHT = 0.8, 1.3
# A box is of part of a toy if this much of it, or of the toy's own box, is in common.
PART = 0.35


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


def _without_parts(rows: Array, odds: Array, correction: Array) -> Array:
    """The chance of a toy. A part of a toy is very like it, so only the best box on each is marked up."""
    chances, raised = expit(odds + correction), np.zeros(len(rows), bool)
    free = chances > LEAST_SCORE / 2
    for best in np.argsort(-(odds + correction / 2)):
        if free[best]:
            raised[best] = True
            free &= pairwise_iou(rows[[best]], rows, of_smaller=True)[0] < PART
    return np.where(raised, chances, expit(odds + np.minimum(correction, 0)))


class TaughtRescorer:
    def __init__(self, classes: Sequence[str], studied: Sequence[Samples]) -> None:
        self._order = [classes.index(pose) for pose in Pose]
        traits, rows, toys, fallen = (np.concatenate(part) for part in zip(*studied, strict=True))
        scores = rows[:, 4:6][:, self._order]
        # With too many to solve for in a second, what the model already knows to be no toy matters least.
        worth = np.where(toys, 1, scores.sum(axis=1) + 0.05)
        kept = np.argsort(np.random.default_rng(0).exponential(size=len(rows)) / worth)[:MOST_SAMPLES]
        posed = kept[toys[kept]]
        if len(set(fallen[posed])) < len(Pose):  # shown one pose alone, it would take every toy to be in it
            posed = posed[:0]
        self._middle = traits[kept].mean(axis=0)
        likeness, posture = self._described(traits, rows)
        self._toy = _Correction(likeness[kept], _toy_odds(scores[kept]), toys[kept], *TOY)
        self._pose = _Correction(posture[posed], _fallen_odds(scores[posed]), fallen[posed], *POSE)

    def _described(self, traits: Array, rows: Array) -> tuple[Array, Array]:
        likeness = unit(traits - self._middle)
        return likeness, unit(np.hstack([likeness, outline_of(rows) * OUTLINE_WEIGHT]))

    def __call__(self, frame: Frame, layers: Sequence[Array], rows: Array) -> Array:
        scores = rows[:, 4:6][:, self._order]
        if not len(rows):
            return scores
        likeness, posture = self._described(traits_of(frame, layers, rows[:, :4]), rows)
        toy = _without_parts(rows, _toy_odds(scores), self._toy(likeness))
        fallen = expit(_fallen_odds(scores) + self._pose(posture))
        return np.asarray(np.column_stack([toy * (1 - fallen), toy * fallen])[:, self._order])
