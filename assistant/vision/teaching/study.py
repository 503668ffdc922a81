"""What the model makes of a picture whose toys are known, in each of several mirrors."""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

import numpy as np

from assistant.table import Box, Pose
from assistant.vision.capture.pictures import Frame
from assistant.vision.detection.boxes import SAME_FIGURE, Array, non_maximum_suppression, pairwise_iou
from assistant.vision.detection.model import LEAST_CANDIDATE, Model
from assistant.vision.teaching.traits import traits_of

# A box that overlaps a toy by more than the first is of it, and one under the second is not.
OF_IT, NOT_OF_IT = 0.55, 0.4
BOXES_A_THING = 2

Mark = tuple[Box, Pose | None]  # None: not a toy


class Samples(NamedTuple):
    traits: Array
    rows: Array  # the model's own
    toys: Array  # whether each is one
    fallen: Array


def _turns(frame: Frame, boxes: Sequence[Box], count: int) -> Iterator[tuple[Frame, Array]]:
    """Up to eight ways of mirroring a picture, each with its boxes as centre and size."""
    centred = np.array([box.centred for box in boxes]).reshape(-1, 4)
    for swap, down, across in list(product((False, True), repeat=3))[:count]:
        picture, moved = frame[:: -1 if down else 1, :: -1 if across else 1], centred.copy()
        moved[:, :2] = np.where([across, down], frame.shape[1::-1] - centred[:, :2], centred[:, :2])
        if swap:
            picture, moved = picture.swapaxes(0, 1), moved[:, [1, 0, 3, 2]]
        yield np.ascontiguousarray(picture), moved


def study(model: Model, frame: Frame, marks: Sequence[Mark], complete: bool, turns: int = 8) -> list[Samples]:
    """The picture is at the model's scale. If `complete`, no other toy is in it."""
    studied = []
    for picture, boxes in _turns(frame, [box for box, _ in marks], turns):
        rows, layers = model.candidates(picture, LEAST_CANDIDATE, layers=True)
        fits, scores = pairwise_iou(rows, boxes), rows[:, 4:6].sum(axis=1)
        chosen: dict[int, Pose | None] = {}
        for (_, pose), fit in zip(marks, fits.T, strict=True):
            chosen |= dict.fromkeys(
                non_maximum_suppression(rows, scores * (fit > OF_IT), 0, 0.85)[:BOXES_A_THING], pose
            )
        if complete:
            chosen |= dict.fromkeys(
                non_maximum_suppression(rows, scores * (fits < NOT_OF_IT).all(axis=1), 0, SAME_FIGURE)
            )
        if chosen:
            rows, poses = rows[list(chosen)], list(chosen.values())
            toys, fallen = np.array([(pose is not None, pose is Pose.FALLEN) for pose in poses]).T
            studied.append(Samples(traits_of(picture, layers, rows[:, :4]), rows, toys, fallen))
    return studied


def looks_of(model: Model, frame: Frame, box: Box, turns: int) -> Array:
    """One thing's traits in each of several mirrors."""
    mirrored = _turns(frame, [box], turns)
    return np.vstack(
        [traits_of(picture, model.candidates(picture, 1, True)[1], own) for picture, own in mirrored]
    )
