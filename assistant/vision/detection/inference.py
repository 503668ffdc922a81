"""The one way in to the networks: a request goes in and a reading comes out, on whichever thread."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import islice

import numpy as np

from assistant.table import Box, Colour, Detection, Pixel
from assistant.vision.capture.pictures import Frame
from assistant.vision.detection.armies import LEAST_HINT, with_army_matches
from assistant.vision.detection.base_points import Lean, fit_lean, sharpened
from assistant.vision.detection.boxes import Array
from assistant.vision.detection.candidates import Candidate, fused
from assistant.vision.detection.detector import Detector, mirrors, scale_for
from assistant.vision.detection.likeness import WHOLE, Exemplar
from assistant.vision.detection.measuring import colour_in
from assistant.vision.detection.model import LEAST_SCORE
from assistant.vision.detection.objects import BEST_SIZE, Found, ObjectFinder, object_scale
from assistant.vision.detection.outline import outlined_at

# A tap gives no size, so it is tried at these multiples of the size that is expected.
TAP_SIZES = 1, 0.5, 2, 4, 0.25
# The head's base is this far out at worst, in sizes of the toy, 19 times in 20.
HEAD_ERROR = 0.22


@dataclass(frozen=True, eq=False)
class Example:
    """A small picture of something that was pointed out, which is how a tap is kept."""

    picture: Frame
    box: Box
    toy: bool

    @classmethod
    def cut(cls, frame: Frame, box: Box, toy: bool) -> "Example":
        rows, columns = box.grown(1.5 * box.size).slices
        return cls(frame[rows, columns].copy(), box.shifted(-columns.start, -rows.start), toy)


@dataclass(frozen=True)
class Survey:
    """A first look at a whole picture with the pose model, which also chooses its scale."""

    careful: bool = False


@dataclass(frozen=True)
class Regions:
    """A look at some parts of a picture, with whichever networks are given a scale."""

    boxes: Sequence[Box]
    figure_px: float
    model_scale: float | None = None
    object_scale: float | None = None
    lean: Lean | None = None
    mirror: int | None = None  # which of `mirrors` to look in, for a second opinion


@dataclass(frozen=True)
class Probe:
    """What is under a finger."""

    pixel: Pixel
    figure_px: float


@dataclass(frozen=True)
class Study:
    examples: Sequence[Example]


@dataclass(frozen=True)
class Request:
    frame: Frame
    question: Survey | Regions | Probe | Study
    light: Callable[[Box], Array | float] = lambda _: 1  # that falls on a place, and is taken out of colours


@dataclass(frozen=True)
class Reading:
    candidates: Sequence[Candidate] = ()
    scale: float = 1  # that a survey chose
    exemplars: Sequence[Exemplar] = ()  # that were studied


@dataclass(frozen=True)
class Networks:
    detector: Detector
    finder: ObjectFinder | None = None  # there is none until the backbone has been fetched

    def read(self, request: Request) -> Reading:
        frame = request.frame

        def colour(box: Box) -> Colour:
            return colour_in(frame, box, request.light(box))

        match request.question:
            case Survey(careful):
                return self._survey(frame, careful, colour)
            case Regions() as regions:
                return Reading(
                    [c for box in regions.boxes for c in self._region(frame, box, regions, colour)]
                )
            case Probe(pixel, figure_px):
                return Reading(self._probe(frame, pixel, figure_px, colour))
            case Study(examples):
                return Reading(exemplars=list(map(self._studied, examples)))

    def _survey(self, frame: Frame, careful: bool, colour: Callable[[Box], Colour]) -> Reading:
        found, scale = self.detector.survey(frame, LEAST_HINT)
        likely = with_army_matches(found, frame, LEAST_SCORE)
        faint = [figure for figure in found if figure not in likely]
        likely = self.detector.with_more_votes(frame, likely, scale) if careful else likely
        lean, matched = (
            fit_lean(likely),
            {figure.box for figure in likely if figure.confidence <= LEAST_SCORE},
        )
        candidates = fused([sharpened(figure, lean) for figure in likely + faint], None, colour)
        return Reading([replace(each, in_army=each.box in matched) for each in candidates], scale)

    def _region(
        self, frame: Frame, box: Box, asked: Regions, colour: Callable[[Box], Colour]
    ) -> list[Candidate]:
        picture, within, back = frame, box, lambda x, y: (x, y)
        if asked.mirror is not None:
            picture, within, back = _in_mirror(frame, box, 1.5 * asked.figure_px, asked.mirror)
        figures = things = None
        if asked.model_scale:
            seen = self.detector.at_scale(
                picture, asked.model_scale, within.grown(asked.figure_px), LEAST_HINT
            )
            figures = [sharpened(figure.mapped(back), asked.lean) for figure in seen]
        if asked.object_scale and self.finder:
            found = self.finder.find(picture, asked.object_scale, within)
            things = [_with_error(replace(thing, detection=thing.detection.mapped(back))) for thing in found]
            things = [thing for thing in things if not self.detector.is_scenery(frame, thing.detection.box)]
        return [
            each
            for each in fused(figures, things, colour)
            if box.grown(asked.figure_px / 3).holds(each.box.middle)
        ]

    def _probe(
        self, frame: Frame, pixel: Pixel, figure_px: float, colour: Callable[[Box], Colour]
    ) -> list[Candidate]:
        if not Box(0, 0, *frame.shape[1::-1]).holds(pixel):
            return []
        thing = self._thing_at(frame, pixel, figure_px)
        size = thing.detection.box.size if thing else figure_px
        seen = self.detector.at_scale(
            frame, scale_for(size, 1), Box(*pixel, *pixel).grown(2 * size), LEAST_HINT
        )
        figures = [sharpened(figure, None) for figure in seen if _touches(figure, pixel)]
        if thing:
            return [each for each in fused(figures, [thing], colour) if each.thing]
        # The head would have seen a toy, so with it only the pose model's firm word counts.
        figures = [figure for figure in figures if figure.confidence > LEAST_SCORE or not self.finder]
        if not figures and not self.finder and (outlined := outlined_at(frame, pixel, size)):
            figures = [outlined]
        return fused(figures, None, colour)[:1]

    def _thing_at(self, frame: Frame, pixel: Pixel, figure_px: float) -> Found | None:
        best, best_fit = None, WHOLE[0] / 2
        for scale in dict.fromkeys(object_scale(figure_px * times) for times in TAP_SIZES):
            near = Box(*pixel, *pixel).grown(1.2 * BEST_SIZE / scale)
            for thing in self.finder.find(frame, scale, near) if self.finder else ():
                box = thing.detection.box
                # At the wrong scale a part of a toy, or a row of them, passes for one thing.
                odd = (
                    math.log2(box.size * scale / BEST_SIZE) ** 2
                    + (math.dist(box.middle, pixel) / box.size) ** 2
                )
                if (
                    _touches(thing.detection, pixel)
                    and (fit := thing.detection.confidence - odd / 4) > best_fit
                ):
                    best, best_fit = thing, fit
            if best_fit > WHOLE[0]:
                break
        return best and _with_error(best)

    def _studied(self, example: Example) -> Exemplar:
        thing = self._thing_at(example.picture, example.box.middle, example.box.size)
        colour = colour_in(example.picture, example.box)
        return Exemplar(example.toy, example.box, colour, thing.embedding if thing else None)


def _touches(figure: Detection, pixel: Pixel) -> bool:
    return figure.box.grown(figure.box.size / 8).holds(pixel)


def _with_error(thing: Found) -> Found:
    return replace(thing, detection=replace(thing.detection, error=HEAD_ERROR * thing.detection.box.size))


def _in_mirror(
    frame: Frame, box: Box, context: float, which: int
) -> tuple[Frame, Box, Callable[[float, float], tuple[float, float]]]:
    """A cut-out round a box, turned over; the box in it; and the way back to the whole picture."""
    rows, columns = box.grown(context).slices
    picture, flip = next(islice(mirrors(frame[rows, columns]), which, None))
    own = box.shifted(-columns.start, -rows.start)
    xs, ys = (
        sorted(sides) for sides in zip(flip(own.left, own.top), flip(own.right, own.bottom), strict=True)
    )

    def back(x: float, y: float) -> tuple[float, float]:
        x, y = flip(x, y)
        return x + columns.start, y + rows.start

    return np.ascontiguousarray(picture), Box(xs[0], ys[0], xs[1], ys[1]), back
