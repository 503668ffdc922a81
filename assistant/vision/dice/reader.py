"""Reading dice in a picture: one small network finds them, and another reads each from several angles."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations

import cv2
import numpy as np

from assistant.table import Box
from assistant.vision.capture.pictures import Frame
from assistant.vision.detection.boxes import Array
from assistant.vision.detection.manifest import shipped_model
from assistant.vision.detection.model import load_network

# The finder knows dice of these sizes in pixels, so a picture is searched at several scales.
FINDER_SIZES = 18, 46
FINDER_STRIDE = 8
LARGEST_SEARCH = 1280
LEAST_FOUND, LEAST_SUPPORT = 0.2, 0.5
OUTVOTING = 4  # the further support that outweighs the face network's being sure that nothing is there
HOLDER = 2.5  # a box this many times the size of a die inside it is no face of that die
MOST_DICE = 120
CROP, CROP_MARGIN = 48, 1.2
TURNS = 12
FACES = (*((6, value) for value in range(1, 7)), *((10, value) for value in range(1, 11)))
CLASSES = (*(f"d{sides} {value}" for sides, value in FACES), "cocked d6", "other die", "nothing")
COCKED, OTHER, NOTHING = range(len(FACES), len(CLASSES))
# How sure of a face it must be, and how many pixels across a die, or the player is asked.
SURE = 0.6
# A die is left out only if it is this surely of a kind that no game uses. Otherwise the player is asked.
ANOTHER_KIND = 0.8
FEWEST_PIXELS = {6: 16, 10: 26}


@dataclass(frozen=True)
class Die:
    box: Box
    sides: int
    value: int | None  # None when unsure
    confidence: float

    @property
    def too_small(self) -> bool:
        return self.box.size < FEWEST_PIXELS[self.sides]


@dataclass(frozen=True)
class _Seen:
    box: Box
    support: float  # the finder's squared scores, summed over its cells and scales
    chances: Array  # of each of CLASSES

    @cached_property
    def die(self) -> Die:
        chances = self.chances
        sides = 6 if chances[:6].sum() + chances[COCKED] >= chances[6:COCKED].sum() else 10
        best = max((index for index, face in enumerate(FACES) if face[0] == sides), key=lambda i: chances[i])
        sure = chances[best] >= SURE and self.box.size >= FEWEST_PIXELS[sides]
        return Die(self.box, sides, FACES[best][1] if sure else None, float(chances[best]))

    @property
    def is_a_die(self) -> bool:
        """Of any kind. The more the face network doubts it, the surer the finder must be."""
        return bool(self.die.value or self.support >= LEAST_SUPPORT + OUTVOTING * self.chances[NOTHING])


def cut_out(frame: Frame, box: Box, degrees: float = 0, side: int = CROP) -> Frame:
    span = box.size * CROP_MARGIN
    x, y = box.middle.x - 0.5, box.middle.y - 0.5
    if span > 1.5 * side:  # a warp alone would alias
        wide = round(span * 1.5)
        patch = cv2.getRectSubPix(
            frame, (wide, wide), (min(max(x, 0), frame.shape[1] - 1), min(max(y, 0), frame.shape[0] - 1))
        )
        frame = cv2.resize(patch, (2 * side, 2 * side), interpolation=cv2.INTER_AREA)
        x, y, span = side - 0.5, side - 0.5, span * 2 * side / wide
    warp = cv2.getRotationMatrix2D((x, y), degrees, side / span)
    warp[:, 2] = warp[:, 2] + np.subtract((side - 1) / 2, (x, y))
    return cv2.warpAffine(frame, warp, (side, side), borderMode=cv2.BORDER_REPLICATE)


def as_batch(pictures: list[Frame]) -> Array:
    return np.asarray(cv2.dnn.blobFromImages(pictures, 1 / 255, swapRB=True))


@dataclass(frozen=True)
class DiceReader:
    finder: Callable[
        [Array], Array
    ]  # for each cell: a score's logit, x and y in the cell, log width and height
    faces: Callable[[Array], Array]  # a logit for each of CLASSES

    def read(self, frame: Frame) -> list[Die]:
        seen = [_Seen(box, support, self._chances(frame, box)) for support, box in self.find(frame)]
        seen = [each for each in seen if each.is_a_die]
        read = [each.box for each in seen if each.die.value and each.support >= LEAST_SUPPORT]
        kept: list[_Seen] = []
        for each in seen:
            # From far enough off, a tray or a board with dice on it looks like one die with pips.
            holder = any(each.box.holds(box.middle) and box.size < each.box.size / HOLDER for box in read)
            if (each.die.value or not holder) and not any(_one_die(each.box, other.box) for other in kept):
                kept.append(each)
        dice = [each.die for each in kept if each.chances[OTHER:].sum() < ANOTHER_KIND][:MOST_DICE]
        # The two faces of a cocked d6 can be found as two dice, closer together than two dice can lie.
        for a, b in combinations([die for die in dice if die.sides == 6], 2):
            both = Box(*np.minimum(a.box, b.box)[:2].tolist(), *np.maximum(a.box, b.box)[2:].tolist())
            huddled = a in dice and b in dice and both.size < 1.6 * max(a.box.size, b.box.size)
            if huddled and (cocked := self._chances(frame, both)[COCKED]) > 0.7:
                dice = [*(die for die in dice if die not in (a, b)), Die(both, 6, None, float(cocked))]
        return sorted(dice, key=lambda die: die.box.middle)

    def find(self, frame: Frame) -> list[tuple[float, Box]]:
        """Where dice may be, and with what support, the likeliest first. Some of the boxes overlap."""
        height, width = frame.shape[:2]
        found: list[tuple[float, Box]] = []
        scale = min(1.0, LARGEST_SEARCH / max(width, height))
        while min(width, height) * scale >= FINDER_SIZES[0]:
            small = cv2.resize(frame, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
            padding = (0, -small.shape[0] % FINDER_STRIDE, 0, -small.shape[1] % FINDER_STRIDE)
            cells = self.finder(as_batch([cv2.copyMakeBorder(small, *padding, cv2.BORDER_REPLICATE)]))[0]
            scores = 1 / (1 + np.exp(-cells[0].clip(-30, 30)))
            for row, column in np.argwhere(scores > LEAST_FOUND):
                middle = (np.array([column, row]) + cells[1:3, row, column]) * FINDER_STRIDE / scale
                half = np.exp(cells[3:5, row, column]) * FINDER_STRIDE / scale / 2
                found.append(
                    (float(scores[row, column]), Box(*(middle - half).tolist(), *(middle + half).tolist()))
                )
            scale /= math.sqrt(2)
        return _merged(found)

    def _chances(self, frame: Frame, box: Box) -> Array:
        looks = ((box.grown(box.size * (turn % 3 - 1) * 0.04), 360 * turn / TURNS) for turn in range(TURNS))
        logits = self.faces(as_batch([cut_out(frame, *look) for look in looks]))
        odds = np.exp(logits - logits.max(axis=1, keepdims=True))
        return np.asarray((odds / odds.sum(axis=1, keepdims=True)).mean(axis=0))


def _one_die(box: Box, other: Box) -> bool:
    return other.grown(-other.size / 8 * (2 * box.size > other.size)).holds(box.middle) or box.holds(
        other.middle
    )


def _merged(found: list[tuple[float, Box]]) -> list[tuple[float, Box]]:
    """Cells and scales that agree are averaged, and support each other."""
    groups: list[list[tuple[float, Box]]] = []
    for score, box in sorted(found, reverse=True)[: 20 * MOST_DICE]:
        group = next((group for group in groups if group[0][1].overlap(box) > 0.45), None)
        if group is None:
            groups.append(group := [])
        group.append((score, box))
    merged = []
    for group in groups:
        weights, boxes = [score**2 for score, _ in group], [box for _, box in group]
        merged.append((sum(weights), Box(*np.average(boxes, axis=0, weights=weights).tolist())))
    return sorted(merged, reverse=True)[: 2 * MOST_DICE]


def load_dice_reader() -> DiceReader:
    return DiceReader(*(load_network(shipped_model(f"dice-{part}")).forward for part in ("finder", "faces")))
