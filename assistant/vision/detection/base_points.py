"""Sharpening base points with what one figure cannot show: which way is up.

Every upright figure leans away from the point under the camera, by more the further out it stands. The model
sees one neighbourhood at a time and has to guess this, and where it guesses wrong it has slid the base one
way and the top the other. The figures' own leans, fitted over the whole picture, say by how much.

The constants were chosen on the battles of `tests/benchmarks/unseen.py` and on the practice table.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from assistant.table import Detection, Pixel, Pose
from assistant.vision.calibration.mapping import Array, Calibration
from assistant.vision.calibration.viewpoint import viewpoint
from assistant.vision.capture.pictures import Frame
from assistant.vision.detection.silhouette import Silhouette

FEWEST_FIGURES = 6
# How much of a misfit is the base's fault: less along the lean, where it may be only a taller toy.
ACROSS, ALONG = 0.25, 0.1
# In figure sizes: a misfit that counts as an outlier, one that quarters a vote, and a lean too short to
# have a direction.
OUTLIER, DOUBTFUL, SLIGHT = 0.08, 0.2, 0.15
# Toys within this factor of the usual size are taken to be of the usual height.
ALIKE = 1.5
TALLNESS = 1.2  # a usual height, in sizes of the figure
CORNER_TRUST = 2  # each corner of a calibration counts as this number, squared, of figures
# A toy is thickest at about this share of the way from its base to its top.
THICKEST = 0.5
# The outline has no say at the first of these misfits, and its most at the second.
OUTLINE_FROM, MOST_OUTLINE = (0.2, 0.4), 0.8
# A base is as doubtful as its toy is large, its votes are spread and its lean is odd (docs/benchmarks.md).
ERROR_PER_SIZE, ERROR_PER_SPREAD, ERROR_PER_MISFIT = 0.05, 2.0, 0.4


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


def fit_lean(figures: Sequence[Detection], calibration: Calibration | None = None) -> Lean | None:
    """A calibration says how toys should lean. The toys give the height, and outvote a cropped picture."""
    standing = [figure for figure in figures if figure.pose is Pose.STANDING]
    if len(standing) < (1 if calibration else FEWEST_FIGURES):
        return None
    bases, leans = np.hsplit(np.array([_mean(figure) for figure in standing]), 2)
    size, trust = float(np.median([_size(figure) for figure in standing])), np.ones(len(bases))
    if calibration:
        corners = calibration.to_pixels(calibration.area)
        ups = viewpoint(calibration).up_at(np.vstack([bases, corners]))
        heights = (leans * ups[:-4]).sum(axis=1) / ((ups[:-4] ** 2).sum(axis=1) + 1e-9)
        # From straight above no height shows, and a toy is taken to be somewhat taller than it is wide.
        usual = TALLNESS * size * calibration.mm_a_pixel
        height = np.median([*heights, usual, usual]).clip(usual / ALIKE, usual * ALIKE)
        bases, leans = np.vstack([bases, corners]), np.vstack([leans, ups[-4:] * height])
        trust = np.append(trust, [CORNER_TRUST] * 4)
    middle = bases.mean(axis=0)
    design = np.dstack([np.broadcast_to(np.eye(2), (len(bases), 2, 2)), bases - middle])
    weights = trust[:, None]
    for _ in range(6):
        fit = np.linalg.lstsq((design * weights[..., None]).reshape(-1, 3), (leans * weights).ravel())[0]
        weights = (trust / np.hypot(1, np.linalg.norm(leans - design @ fit, axis=1) / size / OUTLIER))[
            :, None
        ]
    return Lean(middle, fit[:2], float(fit[2]), size)


def misfit(figure: Detection, lean: Lean) -> float:
    """How far its top is from where a standing toy's would be, in sizes of the figure."""
    size, mean = _size(figure), _mean(figure)
    return float(np.linalg.norm(mean[2:] - lean.of(mean[:2], size))) / size


def sharpened(figure: Detection, lean: Lean | None, silhouette: Silhouette | None = None) -> Detection:
    """Only the votes are read, so this can be done again if the pose is overruled."""
    weights, bases, leans = _votes(figure)
    size, mean = _size(figure), _mean(figure)
    spread = float(np.sqrt(np.average(((bases - mean[:2]) ** 2).sum(axis=1), weights=weights)))
    error = ERROR_PER_SIZE * size + ERROR_PER_SPREAD * spread
    if lean is None or figure.pose is not Pose.STANDING:
        top, error = Pixel(*(mean[:2] + mean[2:]).tolist()), error + ERROR_PER_MISFIT * OUTLIER * size
        return replace(figure, base=Pixel(*mean[:2].tolist()), top=top, error=error)
    expected, odd = lean.of(mean[:2], size), misfit(figure, lean)
    weights = weights / (1 + (np.linalg.norm(leans - expected, axis=1) / size / DOUBTFUL) ** 2) ** 2
    off = np.average(leans - expected, axis=0, weights=weights)
    up = expected / np.hypot(np.linalg.norm(expected), SLIGHT * size)
    along = up * (off @ up)
    base = np.average(bases, axis=0, weights=weights)
    base += ACROSS * (off - along) + ALONG * along
    if silhouette:
        # The odder the lean, the less the model has understood this toy, and the more its outline counts.
        by_outline = np.subtract(figure.box.middle, 0.5) + silhouette.thickest - THICKEST * expected
        base += (by_outline - base) * np.interp(odd, OUTLINE_FROM, (0, MOST_OUTLINE))
    return replace(figure, base=Pixel(*base.tolist()), error=error + ERROR_PER_MISFIT * odd * size)


def all_sharpened(figures: Sequence[Detection], frame: Frame | None = None) -> list[Detection]:
    lean = fit_lean(figures)
    return [
        sharpened(figure, lean, None if frame is None else Silhouette.of(frame, figure.box))
        for figure in figures
    ]
