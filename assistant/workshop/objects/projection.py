"""The projection that likeness is measured in, by within-class covariance normalisation.

It shrinks whatever varies within one army, such as the ground and the crop, and keeps the rest. Unlike a
trained embedding, it has no reason to drop what tells real toys apart and never came up in a render.
"""

from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

import numpy as np
from safetensors.numpy import save
from scipy.linalg import eigh

from assistant.storage import write_file
from assistant.vision.detection.backbone import PATCH
from assistant.vision.detection.boxes import Array
from assistant.vision.detection.objects import CELL
from assistant.workshop.objects.examples import ARMY, THING, WEIGHT, Example

DIMENSIONS, SHRINKAGE = 48, 0.5


def _armies(table: list[Example]) -> list[Array]:
    """The features of each thing in each picture of one table, by army."""
    armies = defaultdict(list)
    for features, target in table:
        for thing in np.unique(target[target[..., ARMY] > 0, THING]):
            cells = np.argwhere(target[..., THING] == thing)
            weights = target[*cells.T, WEIGHT] ** 2
            pooled = weights @ features[*(cells * CELL // PATCH).T].astype(np.float32) / weights.sum()
            armies[target[*cells[0], ARMY]].append(pooled)
    return [np.array(things) for things in armies.values()]


def fit_projection(tables: Iterable[list[Example]], out: Path) -> None:
    armies = [army for table in tables for army in _armies(table)]
    things = np.vstack([army[:: max(1, len(army) // 4)] for army in armies])
    usual, spread = things.mean(axis=0), things.std(axis=0)
    within = np.vstack([army - army.mean(axis=0) for army in armies if len(army) > 1])
    nuisance = np.cov(within / spread, rowvar=False)
    _, directions = eigh(np.cov(things / spread, rowvar=False), nuisance + SHRINKAGE * np.eye(len(usual)))
    matrix = directions[:, -DIMENSIONS:] / spread[:, None]
    write_file(out, save({"usual": usual, "matrix": np.ascontiguousarray(matrix, np.float16)}))
