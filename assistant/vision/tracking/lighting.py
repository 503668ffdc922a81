"""How the light has changed since the first frame, so that a toy keeps its colour in a lamp or a shadow."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from assistant.table import Box
from assistant.vision.calibration.mapping import Array
from assistant.vision.tracking.background import BLACK, Grid, gain

# A first picture whose brightest parts are darker than this is taken to be underexposed.
WELL_LIT = 150
# A place that has changed by more than this has had something put on it, or taken off.
LOCAL_RANGE = 0.35, 2.0


@dataclass(frozen=True, eq=False)
class Lighting:
    grid: Grid
    first: Array
    now: Array

    @cached_property
    def _gain(self) -> Array:
        return gain(self.first, self.now)

    @cached_property
    def _first_exposure(self) -> float:
        return min(1.0, max(20, float(np.percentile(self.first[::9, ::9], 95))) / WELL_LIT)

    @cached_property
    def brightness(self) -> float:
        return float(self._gain.mean())

    def __call__(self, box: Box) -> Array:
        """The light on the table round a box, for each colour."""
        around = self.grid.cells(box.grown(1.5 * box.size))
        ratios = (self.now[around].mean(axis=2) + BLACK) / (self.first[around] @ self._gain / 3 + BLACK)
        return np.asarray(self._gain * self._first_exposure * np.clip(np.median(ratios), *LOCAL_RANGE))
