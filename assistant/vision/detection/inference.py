"""The one way in to the networks. It keeps no state of the table, so any thread may call it."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

import cv2
import numpy as np

from assistant.table import Box, Detection, Pixel, Pose
from assistant.vision.capture.pictures import Frame
from assistant.vision.detection.appearance import Appearance
from assistant.vision.detection.armies import LEAST_HINT
from assistant.vision.detection.boxes import SAME_FIGURE, SURE_OF_POSE, Array, square_round
from assistant.vision.detection.candidates import PAIRED, Candidate, Proposal, Scores, paired
from assistant.vision.detection.detector import Detector, scale_for, typical_size
from assistant.vision.detection.figures import Example
from assistant.vision.detection.measuring import colour_in
from assistant.vision.detection.model import LEAST_SCORE, LEAST_VOTE
from assistant.vision.detection.objects import BEST_SIZE, Found, ObjectFinder, object_scale
from assistant.vision.detection.outline import outlined_at
from assistant.vision.detection.silhouette import Silhouette
from assistant.vision.detection.weights import Weigher, load_weights

# A tap gives no size, so it is tried at these multiples of the size that is expected.
TAP_SIZES = 1, 0.5, 2, 4, 0.25
WHOLE = 0.6  # the head's score for something that is plainly one thing
# The side of a close-up and of the thing in it, in pixels: for the figure model, and for the backbone.
CLOSE_UP, PORTRAIT = (96, 52), (84, 72)
OTHER_SIZES = 38, 68  # for a pose that is still in doubt
LEAST_TINT = 12  # levels. A video codec leaves a few in a grey picture
FEWEST_TO_SIZE_BY = 3


@dataclass(frozen=True)
class Picture:
    frame: Frame
    light: Callable[[Box], Array | float] = lambda _: 1  # that falls on a place, and is taken out of colours
    mm_a_pixel: Callable[[Pixel], float] = lambda _: 1

    @cached_property
    def monochrome(self) -> bool:
        return bool(np.ptp(self.frame[::16, ::16], axis=2).max() < LEAST_TINT)


class Scale(NamedTuple):
    figure_px: float  # how large a toy is
    model: float = 1  # how far the picture is shrunk for the figure model


@dataclass(frozen=True)
class Networks:
    detector: Detector
    finder: ObjectFinder | None = None  # there is none until the backbone has been fetched

    @property
    def weigher(self) -> Weigher:
        """With the weights that were fitted to what these networks say."""
        return load_weights().weigher(self.finder is not None)

    def survey(
        self, picture: Picture, taps: Sequence[Pixel], usual_px: float, within: Box, careful: bool = False
    ) -> tuple[list[Proposal], Scale]:
        """A first look at a picture, which also chooses its scale. The head looks only `within` a part."""
        frame = picture.frame
        figures, shrink = self.detector.survey(frame, LEAST_HINT)
        if careful:
            figures = self.detector.with_more_votes(frame, figures, shrink)
        sure = [figure for figure in figures if figure.confidence > WHOLE]
        if len(sure) < FEWEST_TO_SIZE_BY:
            sure = [found.detection for tap in taps if (found := self.probe(frame, tap, usual_px))]
        scale = Scale(typical_size(sure) or usual_px, shrink)
        return paired(figures, self._things(frame, within, scale.figure_px)), scale

    def look(self, frame: Frame, regions: Sequence[Box], scale: Scale, wanted: float) -> list[Proposal]:
        """The head is slow, so it is not asked if the figure model is sure of just as many as `wanted`."""
        # Asking for even the faintest skips the model's second look, which close-ups make needless.
        found = [
            figure
            for region in regions
            for figure in self.detector.at_scale(
                frame, scale.model, region.grown(scale.figure_px / 2), LEAST_VOTE
            )
            if figure.confidence > LEAST_HINT and region.holds(figure.box.middle)
        ]
        if sum(figure.confidence > WHOLE for figure in found) == wanted:
            return [Proposal(figure, head_asked=False) for figure in found]
        return paired(
            found, [thing for region in regions for thing in self._things(frame, region, scale.figure_px)]
        )

    def outlined(self, frame: Frame, pixel: Pixel, scale: Scale) -> Detection | None:
        """What stands out from the table here. An outline has no base, so the figure model has the last word.

        It may have been shown only a part of this toy, at the edge of a region.
        """
        if not (outline := outlined_at(frame, pixel, scale.figure_px)):
            return None
        near = self.detector.at_scale(frame, scale.model, outline.box.grown(scale.figure_px / 2))
        within = (figure for figure in near if outline.box.holds(figure.box.middle))
        return max(within, key=lambda figure: figure.box.overlap(outline.box), default=outline)

    def probe(self, frame: Frame, pixel: Pixel, figure_px: float) -> Proposal | None:
        """What is under a finger, whatever its size, and even if no network can see it."""
        if not Box(0, 0, *frame.shape[1::-1]).holds(pixel):
            return None
        thing = self._thing_at(frame, pixel, figure_px)
        size = thing.detection.box.size if thing else figure_px
        near = self.detector.at_scale(
            frame, scale_for(size, 1), Box(*pixel, *pixel).grown(2 * size), LEAST_HINT
        )
        touched = [figure for figure in near if _touches(figure, pixel)]
        if thing:
            return next(each for each in paired(touched, [thing]) if each.by_head)
        best = max(touched, key=lambda figure: figure.confidence, default=None)
        seen = best if best and best.confidence > LEAST_SCORE else outlined_at(frame, pixel, size) or best
        return Proposal(seen) if seen else None

    def study(self, example: Example) -> Candidate:
        return self.describe(Picture(example.picture), unseen(example.box))

    def describe(self, picture: Picture, proposal: Proposal) -> Candidate:
        """Close-ups give a second opinion, a better base, and the features that looks are compared by."""
        frame, found = picture.frame, proposal.detection
        box, (again, layers) = found.box, self._close_up(frame, found.box, CLOSE_UP[1])
        close_ups = [again]
        if again and not all(
            each.pose is again.pose and each.pose_chance > SURE_OF_POSE for each in (found, again)
        ):
            close_ups += [self._close_up(frame, box, size)[0] for size in OTHER_SIZES]
        alike = [e for e in close_ups if e and e.pose is found.pose and e.box.overlap(box) > SAME_FIGURE]
        found = replace(found, votes=sum((each.votes for each in alike), found.votes))
        embeddings = {
            f"model {n}": _pooled(layer[0].transpose(1, 2, 0), CLOSE_UP) for n, layer in enumerate(layers)
        }
        if self.finder:
            embeddings |= self.finder.embeddings(
                _pooled(self.finder.features(_cut(frame, box, *PORTRAIT)[0]), PORTRAIT)
            )
        silhouette, mm = Silhouette.of(frame, box), picture.mm_a_pixel(box.middle)
        appearance = Appearance(
            {
                name: np.asarray(each / (np.linalg.norm(each) + 1e-6), np.float32)
                for name, each in embeddings.items()
            },
            colour_in(frame, box, picture.light(box)),
            picture.monochrome,
            silhouette.spectrum,
            *(mm * max(1, side) for side in (*sorted(box.centred[2:], reverse=True), silhouette.spread)),
        )
        return Candidate(found, Scores.of(proposal, close_ups), appearance, silhouette)

    def _close_up(self, frame: Frame, box: Box, size: int) -> tuple[Detection | None, list[Array]]:
        picture, back = _cut(frame, box, CLOSE_UP[0], size)
        seen, layers = self.detector.model.find_with_layers(picture, LEAST_HINT)
        again = max(
            (each.mapped(back) for each in seen), key=lambda each: each.box.overlap(box), default=None
        )
        return again if again and again.box.overlap(box) > PAIRED / 2 else None, layers

    def _things(self, frame: Frame, within: Box, figure_px: float) -> list[Found]:
        found = self.finder.find(frame, object_scale(figure_px), within) if self.finder else []
        return [thing for thing in found if not self.detector.is_scenery(frame, thing.detection.box)]

    def _thing_at(self, frame: Frame, pixel: Pixel, figure_px: float) -> Found | None:
        best, best_fit = None, WHOLE / 2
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
            if best_fit > WHOLE:
                break
        return best


def unseen(box: Box) -> Proposal:
    """For a box that no network proposed."""
    return Proposal(Detection(box, Pose.STANDING, 0, box.middle, box.middle, error=box.size / 3))


def _touches(figure: Detection, pixel: Pixel) -> bool:
    return figure.box.grown(figure.box.size / 8).holds(pixel)


def _cut(
    frame: Frame, box: Box, side: int, size: int
) -> tuple[Frame, Callable[[float, float], tuple[float, float]]]:
    """A square round a box, resized and mirrored so that it is a fresh look; and the way back."""
    square, (x, y), zoom = square_round(frame, box, side / size, side)
    middle = (side - 1) / 2
    return cv2.flip(square, 1), lambda u, v: (x - (u - middle) * zoom, y + (v - middle) * zoom)


def _pooled(features: Array, close_up: tuple[int, int]) -> Array:
    """The average over the middle of a close-up, where the thing is and its neighbours are not."""
    (rows, columns, _), (side, size) = features.shape, close_up
    down, across = (
        cv2.getGaussianKernel(count, count * size / side / 3.7).ravel() for count in (rows, columns)
    )
    return np.asarray(across @ np.tensordot(down, features, 1))
