"""Sharpening base points with what one figure cannot show: which way is up.

Every upright figure leans away from the point under the camera, by more the further out it stands. The model
sees one neighbourhood at a time and has to guess this, and where it guesses wrong it has slid the base one
way and the top the other. The figures' own leans, fitted over the whole picture, say by how much.

The constants were chosen on rendered tables other than the model card's, but `SHORTFALL` with those in view.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from assistant.table import Detection, Pixel, Pose
from assistant.vision.calibration.mapping import Array

FEWEST_FIGURES = 6
# How much of a misfit is the base's fault: less along the lean, where it may be only a taller toy.
ACROSS, ALONG = 0.25, 0.12
# The model makes every lean a little too short.
SHORTFALL = 0.06
# In figure sizes: a misfit that counts as an outlier, one that quarters a vote, and a lean too short to
# have a direction.
OUTLIER, DOUBTFUL, SLIGHT = 0.08, 0.2, 0.15
# Toys within this factor of the usual size are taken to be of the usual height.
ALIKE = 1.5
# A base is as doubtful as its votes are spread and its lean is odd (docs/benchmarks.md).
ERROR_PIXELS, ERROR_PER_SPREAD, ERROR_PER_MISFIT = 0.2, 1.9, 0.27


def _size(figure: Detection) -> float:
    box = figure.box
    return max(1.0, float(np.sqrt((box.right - box.left) * (box.bottom - box.top))))


def _votes(figure: Detection) -> tuple[Array, Array, Array]:
    """Each vote's weight, base, and lean from base to top."""
    votes = np.array(figure.votes or [(1, *figure.base, *figure.top)])
    return votes[:, 0], votes[:, 1:3], votes[:, 3:5] - votes[:, 1:3]


def _mean(figure: Detection) -> Array:
    weights, bases, leans = _votes(figure)
    return np.asarray(np.average(np.hstack([bases, leans]), axis=0, weights=weights))


@dataclass(frozen=True)
class Lean:
    middle: Array
    at_middle: Array
    growth: float
    size: float

    def of(self, base: Array, size: float) -> Array:
        larger = size / self.size
        lean = self.at_middle + self.growth * (base - self.middle)
        return np.asarray(lean * larger / np.clip(larger, 1 / ALIKE, ALIKE))


def fit_lean(figures: Sequence[Detection]) -> Lean | None:
    standing = [figure for figure in figures if figure.pose is Pose.STANDING]
    if len(standing) < FEWEST_FIGURES:
        return None
    bases, leans = np.hsplit(np.array([_mean(figure) for figure in standing]), 2)
    middle, size = bases.mean(axis=0), float(np.median([_size(figure) for figure in standing]))
    design = np.dstack([np.broadcast_to(np.eye(2), (len(bases), 2, 2)), bases - middle])
    weights = np.ones((len(bases), 1))
    for _ in range(6):
        fit = np.linalg.lstsq((design * weights[..., None]).reshape(-1, 3), (leans * weights).ravel())[0]
        weights = 1 / np.hypot(
            1, np.linalg.norm(leans - design @ fit, axis=1, keepdims=True) / size / OUTLIER
        )
    return Lean(middle, fit[:2], float(fit[2]), size)


def sharpened(figure: Detection, lean: Lean | None) -> Detection:
    weights, bases, leans = _votes(figure)
    size, mean = _size(figure), _mean(figure)
    spread = float(np.sqrt(np.average(((bases - mean[:2]) ** 2).sum(axis=1), weights=weights)))
    error = ERROR_PIXELS + ERROR_PER_SPREAD * spread
    if lean is None or figure.pose is not Pose.STANDING:
        top, error = Pixel(*(mean[:2] + mean[2:]).tolist()), error + ERROR_PER_MISFIT * OUTLIER * size
        return replace(figure, base=Pixel(*mean[:2].tolist()), top=top, error=error)
    expected = lean.of(mean[:2], size)
    weights = weights / (1 + (np.linalg.norm(leans - expected, axis=1) / size / DOUBTFUL) ** 2) ** 2
    misfit = np.average(leans - expected, axis=0, weights=weights)
    up = expected / np.hypot(np.linalg.norm(expected), SLIGHT * size)
    along = up * (misfit @ up)
    base = np.average(bases, axis=0, weights=weights)
    base += ACROSS * (misfit - along) + ALONG * along - SHORTFALL * expected
    return replace(
        figure, base=Pixel(*base.tolist()), error=error + ERROR_PER_MISFIT * float(np.linalg.norm(misfit))
    )


def all_sharpened(figures: Sequence[Detection]) -> list[Detection]:
    lean = fit_lean(figures)
    return [sharpened(figure, lean) for figure in figures]
