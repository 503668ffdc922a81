"""How the light has changed since the first frame, so that a toy keeps its colour in a lamp or a shadow."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from assistant.table import Box
from assistant.vision.calibration.mapping import Array
from assistant.vision.tracking.background import gain, ratio
from assistant.vision.tracking.grid import Grid
from assistant.vision.tracking.settings import LIGHT_FIGURES, MOST_LIGHT


@dataclass(frozen=True, eq=False)
class Lighting:
    grid: Grid
    first: Array
    now: Array

    @cached_property
    def gain(self) -> Array:
        return gain(self.first, self.now)

    @cached_property
    def brightness(self) -> float:
        return float(self.gain.mean())

    def __call__(self, box: Box) -> Array:
        """The light on the table round a box, for each colour."""
        around = self.grid.cells(box.grown(LIGHT_FIGURES / 2 * box.size))
        ratios = ratio(self.now[around].mean(axis=2), self.first[around] @ self.gain / 3)
        return np.asarray(self.gain * np.clip(np.median(ratios), 1 / MOST_LIGHT, MOST_LIGHT))
