"""Working on boxes, and on the model's raw rows, each of which begins with a box's centre and size."""

from collections.abc import Callable
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from assistant.table import Box, Pixel
from assistant.vision.capture.pictures import Frame

Array = NDArray[Any]

# Boxes that overlap by this much are of the same figure.
SAME_FIGURE = 0.6
# So are two, if this much of the smaller is inside the larger.
NESTED = 0.7
# A figure gets a second look if its score is between these, or the likelier pose has less than this share.
DOUBTFUL, SURE_OF_POSE = (0.15, 0.8), 0.85
CONTEXT_PX = 40


def square_round(frame: Frame, box: Box, times: float, side: int) -> tuple[Frame, Pixel, float]:
    """A square some `times` the size of a box, resized to `side` cells; its middle; and a cell's width."""
    across = max(4, round(box.size * times))
    middle = Pixel(*np.clip(np.subtract(box.middle, 0.5), 0, np.subtract(frame.shape[1::-1], 1)).tolist())
    method = cv2.INTER_AREA if across > side else cv2.INTER_CUBIC
    square = cv2.resize(
        cv2.getRectSubPix(frame, (across, across), middle), (side, side), interpolation=method
    )
    return square, middle, across / side


def pairwise_iou(a: Array, b: Array, of_smaller: bool = False) -> Array:
    """For each row of `a` and each of `b`, the area in common as a share of both, or of the smaller."""
    a, b = a[:, None, :4], b[None, :, :4]
    high = np.minimum(a[..., :2] + a[..., 2:] / 2, b[..., :2] + b[..., 2:] / 2)
    low = np.maximum(a[..., :2] - a[..., 2:] / 2, b[..., :2] - b[..., 2:] / 2)
    common = (high - low).clip(0).prod(axis=-1)
    first, second = a[..., 2:].prod(axis=-1), b[..., 2:].prod(axis=-1)
    return np.asarray(
        common / ((np.minimum(first, second) if of_smaller else first + second - common) + 1e-6)
    )


def non_maximum_suppression(rows: Array, scores: Array, least: float, overlap: float) -> list[int]:
    """The rows that score over `least`, best first, leaving out any that overlaps a better one."""
    boxes = np.hstack([rows[:, :2] - rows[:, 2:4] / 2, rows[:, 2:4]])
    return [int(index) for index in cv2.dnn.NMSBoxes(boxes.tolist(), scores.tolist(), least, overlap)]


def second_look(
    frame: Frame, rows: Array, chances: Array, look: Callable[[Frame], tuple[Array, Array]]
) -> Array:
    """Each class's chance, averaged for doubtful figures with what a mirror shows.

    A real figure is one in the mirror too, and the model's flukes seldom are.
    """
    scores = chances.sum(axis=1)
    doubts = [
        rows[index]
        for index in non_maximum_suppression(rows, scores, DOUBTFUL[0], SAME_FIGURE)
        if scores[index] < DOUBTFUL[1] or chances[index].max() < SURE_OF_POSE * scores[index]
    ]
    if not doubts:
        return chances
    seen = []
    for left, top, right, bottom in _windows(np.array(doubts), frame):
        others, theirs = look(np.ascontiguousarray(frame[top:bottom, left:right][:, ::-1]))
        seen.append(np.column_stack([right - others[:, 0], top + others[:, 1], others[:, 2:4], theirs]))
    mirrored = np.vstack([*seen, np.zeros((1, 6))])
    asked = pairwise_iou(rows, np.array(doubts)).max(axis=1) > SAME_FIGURE / 2
    backing = (pairwise_iou(rows[asked], mirrored) > SAME_FIGURE - 0.1) * mirrored[:, 4:].sum(axis=1)
    chances = chances.copy()
    chances[asked] = (
        chances[asked] + mirrored[backing.argmax(axis=1), 4:] * backing.any(axis=1)[:, None]
    ) / 2
    return chances


def _windows(doubts: Array, frame: Frame) -> list[list[int]]:
    """Rectangles round the doubtful figures, or the whole picture if that is less work."""
    size = frame.shape[1::-1]
    reach = doubts[:, 2:4] / 2 + CONTEXT_PX
    windows = np.hstack([(doubts[:, :2] - reach).clip(0), (doubts[:, :2] + reach).clip(max=size)]).astype(int)
    fresh = non_maximum_suppression(np.hstack([doubts[:, :2], 2 * reach]), reach.prod(axis=1), 0, 0.75)
    work = (windows[fresh, 2:] - windows[fresh, :2] + 16).prod(axis=1).sum()
    return list(windows[fresh].tolist()) if work < size[0] * size[1] else [[0, 0, *size]]
