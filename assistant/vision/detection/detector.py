"""Finding figures in a picture of any size, at the scale that suits the model."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from statistics import median

import cv2
import numpy as np

from assistant.table import Box, Detection
from assistant.vision.capture.pictures import Frame
from assistant.vision.detection.armies import LEAST_HINT, SURE, with_army_matches
from assistant.vision.detection.base_points import all_sharpened
from assistant.vision.detection.boxes import NESTED, SAME_FIGURE
from assistant.vision.detection.model import LEAST_SCORE, STRIDE, Model

# A first look is no larger than a 1080p frame.
FIRST_LOOK_PIXELS = 1920 * 1088
# Most figures in training were 20 to 70 pixels across, and none over 230.
GOOD_SIZES = (26, 110)
BEST_SIZE = 48
# Small figures are placed better when magnified towards this size.
SHARPEST_SIZE, MOST_MAGNIFIED = 60, 1.5
# Larger pictures are cut into tiles, which bounds the model's memory.
TILE = 1088, 640
TILE_OVERLAP = 128


def typical_size(found: Sequence[Detection]) -> float | None:
    """The median size of the surer half, since false figures are mostly the unsure ones."""
    surest = sorted(found, key=lambda figure: -figure.confidence)[: (len(found) + 1) // 2]
    return median(figure.box.size for figure in surest) if surest else None


def scale_for(figure_px: float, present: float) -> float:
    """The present scale if it suits figures of this size. A picture is never enlarged."""
    return (
        present if GOOD_SIZES[0] <= figure_px * present <= GOOD_SIZES[1] else min(1.0, BEST_SIZE / figure_px)
    )


class Detector:
    def __init__(self, model: Model) -> None:
        self.model = model

    def detect(self, frame: Frame, careful: bool = False, armies: bool = False) -> list[Detection]:
        """`armies` says that it is a table set for a game, where a faint figure that matches many counts."""
        found, scale = self.survey(frame, LEAST_HINT if armies else LEAST_SCORE)
        found = _without_parts(with_army_matches(found, frame, LEAST_SCORE))
        return all_sharpened(self.with_more_votes(frame, found, scale) if careful else found, frame)

    def with_more_votes(self, frame: Frame, found: list[Detection], scale: float) -> list[Detection]:
        """Three more looks, in mirrors and magnified, which place the bases better."""
        if size := typical_size(found):
            for again in self.in_mirrors(
                frame, max(scale, min(scale * MOST_MAGNIFIED, SHARPEST_SIZE / size))
            ):
                found = [_with_votes(figure, again) for figure in found]
        return found

    def in_mirrors(self, frame: Frame, scale: float, least: float = LEAST_SCORE) -> Iterator[list[Detection]]:
        for picture, back in mirrors(frame):
            found = self._in_part(np.ascontiguousarray(picture), scale, None, least)
            yield [figure.mapped(back) for figure in found]

    def survey(self, frame: Frame, least: float = LEAST_SCORE) -> tuple[list[Detection], float]:
        """The figures in a picture about which nothing is known, and the scale that found them."""

        def look(scale: float) -> list[Detection]:
            return self.at_scale(frame, scale, None, least)

        height, width = frame.shape[:2]
        scale = min(1.0, math.sqrt(FIRST_LOOK_PIXELS / (width * height)))
        found = look(scale)
        if max(width, height) * scale > 800 and not any(f.confidence > 0.7 for f in found):
            # In a close-up, whole figures are too large to be seen at all.
            distant = look(scale / 3)
            if any(f.confidence > 0.8 for f in distant):
                found, scale = distant, scale / 3
        likely = [figure for figure in found if figure.confidence > LEAST_SCORE]
        if (size := typical_size(likely)) and (better := scale_for(size, scale)) != scale:
            return look(better), better
        return found, scale

    def at_scale(
        self, frame: Frame, scale: float, within: Box | None = None, least: float = LEAST_SCORE
    ) -> list[Detection]:
        """The figures in the whole picture or a part of it, in the whole picture's pixels."""
        found = self._in_part(frame, scale, within, least)
        return [figure for figure in found if not self.is_scenery(frame, figure.box)]

    def is_scenery(self, frame: Frame, box: Box) -> bool:
        """Only a detector that has been shown the empty table can tell."""
        return False

    def _in_part(self, frame: Frame, scale: float, within: Box | None, least: float) -> list[Detection]:
        left, top = (max(0, int(within.left)), max(0, int(within.top))) if within else (0, 0)
        part = frame[top : math.ceil(within.bottom), left : math.ceil(within.right)] if within else frame
        height, width = part.shape[:2]
        size = max(1, round(width * scale)), max(1, round(height * scale))
        method = cv2.INTER_AREA if scale < 1 else cv2.INTER_CUBIC
        shown = part if size == (width, height) else cv2.resize(part, size, interpolation=method)
        found = self._tiled(shown, least)
        return [_moved(figure, left, top, width / size[0], height / size[1]) for figure in found]

    def _tiled(self, frame: Frame, least: float) -> list[Detection]:
        wide, high = self.model.fixed_size or TILE
        found: list[Detection] = []
        twice = least >= LEAST_HINT  # or else even the doubtful ones are wanted
        for top, bottom, own_top, own_bottom in _spans(frame.shape[0], high):
            for left, right, own_left, own_right in _spans(frame.shape[1], wide):
                own = Box(own_left, own_top, own_right, own_bottom)
                seen = [
                    _moved(f, left, top) for f in self.model.find(frame[top:bottom, left:right], least, twice)
                ]
                # Neighbours may disagree on which side of a seam a figure stands, so both keep it at first.
                found += [figure for figure in seen if own.grown(8).holds(figure.box.middle)]
        found.sort(key=lambda figure: -figure.confidence)
        boxes = [(f.box.left, f.box.top, f.box.right - f.box.left, f.box.bottom - f.box.top) for f in found]
        return [found[i] for i in cv2.dnn.NMSBoxes(boxes, [f.confidence for f in found], 0, 0.5)]


def mirrors(frame: Frame) -> Iterator[tuple[Frame, Callable[[float, float], tuple[float, float]]]]:
    """For test-time augmentation: a picture turned over in three ways, each with the way back."""
    height, width = frame.shape[:2]
    yield frame[:, ::-1], lambda x, y: (width - 1 - x, y)
    yield frame[::-1], lambda x, y: (x, height - 1 - y)
    yield frame.swapaxes(0, 1), lambda x, y: (y, x)


def _without_parts(found: list[Detection]) -> list[Detection]:
    """A doubtful box that is mostly inside a better one, or round it, is of the same toy."""

    def is_part(figure: Detection) -> bool:
        better = (other for other in found if other.confidence > figure.confidence)
        return figure.confidence < SURE and any(figure.box.inside(other.box) > NESTED for other in better)

    return [figure for figure in found if not is_part(figure)]


def _with_votes(figure: Detection, others: Sequence[Detection]) -> Detection:
    twins = (
        other for other in others if other.pose is figure.pose and figure.box.overlap(other.box) > SAME_FIGURE
    )
    return replace(figure, votes=figure.votes + tuple(vote for twin in twins for vote in twin.votes))


def _spans(length: int, tile: int) -> Iterator[tuple[int, int, float, float]]:
    """Overlapping spans that cover a length: start, end, and the part that each answers for."""
    overlap = min(TILE_OVERLAP, tile // 2 // STRIDE * STRIDE)
    count = max(1, math.ceil((length - overlap) / (tile - overlap)))
    # Whole strides keep every tile on the same grid as a single pass would have.
    step = math.ceil((length - overlap) / count / STRIDE) * STRIDE
    for index in range(count):
        start, last = index * step, index == count - 1
        own_start = start + overlap / 2 if index else -math.inf
        own_end = math.inf if last else start + step + overlap / 2
        yield start, length if last else start + step + overlap, own_start, own_end


def _moved(figure: Detection, left: int, top: int, wider: float = 1, taller: float = 1) -> Detection:
    return figure.mapped(lambda x, y: ((x + 0.5) * wider - 0.5 + left, (y + 0.5) * taller - 0.5 + top))
