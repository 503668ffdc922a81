"""Where in the camera's picture a shape's light falls."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from assistant.geometry import Point
from assistant.shapes import Shape
from assistant.vision.calibration.mapping import Array
from assistant.vision.projection import dots
from assistant.vision.projection.probes import probes_along
from assistant.vision.tracking.grid import Grid, grown

SPILL_MM = 25  # how far from its place a line may be seen, where it falls on a toy
BLUR_MM = 1.5
DOTS = Shape("dot", "#ffffff", ())  # stands for the pattern, which has no place on the table


@dataclass(frozen=True, eq=False)
class Imprint:
    """Cells are flat indices into the tracker's grid."""

    thrown: Shape  # in the projector's pixels
    cells: Array  # that it lights
    near: Array  # and that it may
    probes: Array

    @classmethod
    def of(
        cls, shape: Shape, thrown: Shape, lines: Sequence[Array], grid: Grid, mm_a_cell: float
    ) -> "Imprint":
        """`lines` are in the camera's pixels."""
        mm_a_pixel, size = mm_a_cell / grid.cell, np.array(grid.shape[::-1])
        spill, cells = (
            SPILL_MM / mm_a_cell,
            [((line + 0.5) / grid.cell - 0.5).clip(-2000, 2000) for line in lines],
        )
        low = (np.concatenate(cells).min(axis=0) - spill - 2).clip(0, size - 1).astype(int)
        high = (np.concatenate(cells).max(axis=0) + spill + 4).clip(low + 1, size).astype(int)
        mask, corners = (
            np.zeros((high - low)[::-1], np.uint8),
            [((c - low) * 16).astype(np.int32) for c in cells],
        )
        cv2.polylines(mask, corners, False, 1, math.ceil((shape.width + 2 * BLUR_MM) / mm_a_cell), shift=4)
        if shape.text:
            cv2.fillPoly(mask, corners, 1, shift=4)

        def indices(own: Array) -> Array:
            rows, columns = np.nonzero(own)
            return np.asarray((rows + low[1]) * grid.shape[1] + columns + low[0])

        solid = () if shape.text or shape.dashed or shape.kind == "die" else lines
        probes = np.concatenate([np.zeros((0, 4)), *(probes_along(line, mm_a_pixel) for line in solid)])
        return cls(thrown, indices(mask), indices(grown(mask.view(bool), spill)), probes)

    @classmethod
    def of_dots(cls, size: tuple[int, int], grid: Grid) -> "Imprint":
        lines = tuple((Point(*dot),) * 2 for dot in dots.pattern(size).tolist())
        everywhere = np.arange(math.prod(grid.shape))
        thrown = DOTS._replace(lines=lines, width=dots.WIDTH * dots.spacing(size))
        return cls(thrown, everywhere, everywhere, np.zeros((0, 4)))
