"""What a box in a picture looks like, as numbers that are close for things that look alike."""

from collections.abc import Sequence

import cv2
import numpy as np

from assistant.vision.capture.pictures import Frame
from assistant.vision.detection.boxes import Array

COLOUR_BINS = np.array([4, 7, 7])
COLOUR_WEIGHT, SIZE_WEIGHT = 1.2, 0.5


def _inside(boxes: Array, across: int, reach: float) -> tuple[Array, Array]:
    """A grid of points over the middle of each box, which is given as centre and size."""
    xs, ys = (grid.ravel() for grid in np.meshgrid(*[np.linspace(-reach, reach, across)] * 2))
    return boxes[:, :1] + boxes[:, 2:3] * xs, boxes[:, 1:2] + boxes[:, 3:4] * ys


def _at(grid: Array, xs: Array, ys: Array) -> Array:
    return np.asarray(grid[ys.astype(int).clip(0, len(grid) - 1), xs.astype(int).clip(0, grid.shape[1] - 1)])


def unit(rows: Array) -> Array:
    return np.asarray(rows / (np.linalg.norm(rows, axis=1, keepdims=True) + 1e-6))


def _dials(numbers: Array) -> Array:
    """Plain numbers as a row of length 1, so that they can be compared like the rest."""
    return unit(np.hstack([np.cos(numbers), np.sin(numbers)])).astype(np.float32)


def outline_of(rows: Array) -> Array:
    """Each candidate's width, height and lean from base to top."""
    sides, points = rows[:, 2:4].clip(1), rows[:, 6:].reshape(len(rows), 2, -1)[..., :2]
    lean = (points[:, 1] - points[:, 0]) / sides.max(axis=1, keepdims=True)
    return _dials(np.hstack([np.log(sides) * 3, lean * 1.5]))


def _colours(frame: Frame, boxes: Array) -> Array:
    """Which colours the box holds more of than the table round it does."""

    def counted(xs: Array, ys: Array) -> Array:
        lab = cv2.cvtColor(_at(frame, xs, ys), cv2.COLOR_BGR2Lab).astype(int)
        bins = ((lab - [0, 72, 72]) // [64, 16, 16]).clip(0, COLOUR_BINS - 1)
        cells = bins @ [COLOUR_BINS[1:].prod(), COLOUR_BINS[2], 1]
        cells += np.arange(len(boxes))[:, None] * COLOUR_BINS.prod()
        counts = np.bincount(cells.ravel(), minlength=len(boxes) * COLOUR_BINS.prod())
        return np.asarray(counts.reshape(len(boxes), -1) / xs.shape[1])

    rim = np.pad(np.zeros((5, 5), bool), 1, constant_values=True).ravel()
    table = counted(*(part[:, rim] for part in _inside(boxes, 7, 0.65)))
    return np.asarray(np.sqrt((counted(*_inside(boxes, 8, 0.38)) - table / 2).clip(0)))


def traits_of(frame: Frame, maps: Sequence[Array], boxes: Array) -> Array:
    """A row of length 1 for each box. `maps` are the model's inner layers, which a user's model may lack."""
    parts = [unit(_colours(frame, boxes)) * COLOUR_WEIGHT]
    size = np.log(boxes[:, 2:4].clip(1).prod(axis=1)) / 2
    parts.append(_dials(size[:, None] * 2) * SIZE_WEIGHT)
    for layer in maps:
        grid = np.ascontiguousarray(layer[0].transpose(1, 2, 0))
        stride = 2 ** round(np.log2(max(1, frame.shape[1] / grid.shape[1])))
        xs, ys = _inside(boxes / stride, 3, 0.25)
        parts.append(unit(_at(grid, xs, ys).mean(axis=1)))
    return unit(np.hstack(parts)).astype(np.float32)
