"""Finding things of any kind, with the object head, our own small network on the backbone's features."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

import cv2
import numpy as np
from safetensors.numpy import load_file
from scipy.special import expit

from assistant.table import Box, Detection, Pixel, Pose, Vote
from assistant.vision.capture.pictures import Frame
from assistant.vision.detection.backbone import KEPT_BLOCKS, PATCH, Backbone
from assistant.vision.detection.boxes import NESTED, SAME_FIGURE, Array, non_maximum_suppression, pairwise_iou
from assistant.vision.detection.manifest import checked_manifest, shipped_model
from assistant.vision.detection.runtime import open_session

# The head answers once for each cell of this many pixels, and gives lengths in this unit.
CELL, UNIT = 7, 28
# A picture is resized until toys are about three patches across, but is not enlarged more than this.
BEST_SIZE, MOST_ENLARGED = 40, 3.0
# The backbone's cost grows faster than the area, so it is shown tiles, each with a rim for context.
TILE, RIM = 26 * PATCH, 2 * PATCH
PROJECTION = "objects-likeness.safetensors"
LEAST_OBJECT = 0.12
MOST_OVERLAP = 0.35
ERROR = 0.22  # the head's base is this far out at worst, in sizes of the toy, 19 times in 20


@dataclass(frozen=True, eq=False)
class Found:
    """A thing on the table, which may be a die or a cup as well as a toy."""

    detection: Detection  # its confidence is that this is one whole thing
    figure: float  # the chance that it is a figure


def object_scale(toy_px: float) -> float:
    return min(MOST_ENLARGED, BEST_SIZE / toy_px)


def tiles(region: Box, scale: float) -> list[Box]:
    """Equal parts of a region, each small enough for one pass of the backbone."""

    def cuts(start: float, end: float) -> Iterator[tuple[float, float]]:
        count = max(1, math.ceil((end - start) * scale / TILE))
        return pairwise(np.linspace(start, end, count + 1).tolist())

    return [
        Box(left, top, right, bottom)
        for top, bottom in cuts(region.top, region.bottom)
        for left, right in cuts(region.left, region.right)
    ]


class ObjectFinder:
    def __init__(self, backbone: Backbone) -> None:
        path = shipped_model("objects")
        checked_manifest(path, content := path.read_bytes())
        self._backbone, self._head = backbone, open_session(content)
        projection = load_file(path.with_name(PROJECTION))
        self._usual, self._matrix = (projection[name].astype(np.float32) for name in ("usual", "matrix"))

    def features(self, frame: Frame) -> Array:
        return self._backbone.features(frame)

    def embeddings(self, features: Array) -> dict[str, Array]:
        """One thing's features from each block, and projected to tell less of the ground and the light."""
        centred = features - self._usual
        blocks = {f"backbone {n}": block for n, block in enumerate(centred.reshape(len(KEPT_BLOCKS), -1))}
        return blocks | {"backbone projected": centred @ self._matrix}

    def find(self, frame: Frame, scale: float, within: Box) -> list[Found]:
        """The things whose middles are in a part of the picture."""
        # Neighbouring tiles may disagree on which side of a seam a thing stands, so both keep it at first.
        found = [
            thing
            for tile in tiles(within, scale)
            for thing in self._in_tile(frame, scale, tile.grown(RIM / scale))
            if tile.grown(RIM / 2 / scale).holds(thing.detection.box.middle)
        ]
        rows = np.array([thing.detection.box.centred for thing in found]).reshape(-1, 4)
        return [found[i] for i in _separate(rows, np.array([thing.detection.confidence for thing in found]))]

    def _in_tile(self, frame: Frame, scale: float, tile: Box) -> list[Found]:
        rows, columns = tile.slices
        part = frame[rows, columns]
        if not part.size:
            return []
        size = [max(1, round(side * scale / PATCH)) * PATCH for side in part.shape[1::-1]]
        shown = cv2.resize(part, size, interpolation=cv2.INTER_AREA if scale < 1 else cv2.INTER_CUBIC)
        features = self._backbone.features(shown)
        (cells,) = self._head.run(["cells"], {"features": features[None]})
        wider, taller = part.shape[1] / size[0], part.shape[0] / size[1]

        def back(x: float, y: float) -> tuple[float, float]:
            return (x + 0.5) * wider - 0.5 + columns.start, (y + 0.5) * taller - 0.5 + rows.start

        return [replace(found, detection=found.detection.mapped(back)) for found in _decode(cells[0])]


def _separate(rows: Array, scores: Array) -> list[int]:
    """Non-maximum suppression, which also drops a box that is mostly inside a better one, or round it."""
    best = non_maximum_suppression(rows, scores, LEAST_OBJECT, MOST_OVERLAP)
    inside = pairwise_iou(rows[best], rows[best], of_smaller=True) > NESTED
    kept: list[int] = []
    for index in range(len(best)):
        if not inside[index, kept].any():
            kept.append(index)
    return [best[index] for index in kept]


def _decode(cells: Array) -> Iterator[Found]:
    places = np.argwhere(expit(cells[..., 0]) > LEAST_OBJECT / 2)
    said, middles = cells[*places.T], (places[:, ::-1] + 0.5) * CELL
    scores = expit(said[:, 0])
    rows = np.hstack([middles + said[:, 1:3] * UNIT, np.exp(said[:, 3:5]) * UNIT])
    points = np.tile(middles, 2) + said[:, 5:9] * UNIT - 0.5
    chosen = _separate(rows, scores)
    for best, overlap in zip(chosen, pairwise_iou(rows[chosen], rows), strict=True):
        voters = overlap > SAME_FIGURE
        weights = scores[voters] ** 2 / (scores[voters] ** 2).sum()
        middle, half = weights @ rows[voters, :2], weights @ rows[voters, 2:] / 2
        base, top = (weights @ points[voters]).reshape(2, 2).tolist()
        figure, fallen = expit(weights @ said[voters, 9:]).tolist()
        detection = Detection(
            Box(*(middle - half).tolist(), *(middle + half).tolist()),
            Pose.FALLEN if fallen > 0.5 else Pose.STANDING,
            float(scores[best]),
            Pixel(*base),
            Pixel(*top),
            tuple(map(Vote._make, np.column_stack([weights, points[voters]]).tolist())),
            error=ERROR * 2 * float(half.max()),
            pose_chance=max(fallen, 1 - fallen),
        )
        yield Found(detection, figure)
