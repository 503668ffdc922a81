"""Taps on single pictures, where there is no tracker to keep them."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from statistics import median

from assistant.table import Box, Detection, Pixel, Pose
from assistant.vision.capture.pictures import Frame
from assistant.vision.detection.candidates import PAIRED, Candidate, fused
from assistant.vision.detection.detector import Detector, typical_size
from assistant.vision.detection.inference import Example, Networks, Probe, Regions, Request, Study, Survey
from assistant.vision.detection.likeness import Exemplar, chances
from assistant.vision.detection.measuring import colour_in
from assistant.vision.detection.model import LEAST_SCORE
from assistant.vision.detection.objects import object_scale

# With nothing else to go by, this many toys would fit across a picture.
TOYS_ACROSS = 25


class TappedDetector(Detector):
    """The taps are on the first picture that it is shown, and hold for the later ones, as `examples` do."""

    def __init__(
        self,
        networks: Networks,
        taps: Sequence[Pixel],
        missed: Callable[[Pixel], None],
        examples: Sequence[Example] = (),
    ) -> None:
        super().__init__(networks.detector.model)
        self._networks, self._taps, self._missed = networks, taps, missed
        studied = networks.read(Request(examples[0].picture, Study(examples))).exemplars if examples else ()
        self._exemplars = list(studied)
        self._tapped_px: float | None = None

    def detect(self, frame: Frame, careful: bool = False, armies: bool = False) -> list[Detection]:
        read = self._networks.read
        candidates = list(read(Request(frame, Survey(careful))).candidates)
        sure = [each.detection for each in candidates if each.model_score > LEAST_SCORE]
        tapped = self._tapped(frame, typical_size(sure) or max(frame.shape) / TOYS_ACROSS)
        if self._networks.finder and self._exemplars:
            size = self._toy_px(sure)
            whole = Regions([Box(0, 0, *frame.shape[1::-1])], size, object_scale=object_scale(size))
            things = [each.thing for each in read(Request(frame, whole)).candidates if each.thing]
            candidates = fused([each.detection for each in candidates], things, partial(colour_in, frame))
        believed = [
            (each, chance)
            for each, chance in zip(candidates, chances(candidates, self._exemplars).tolist(), strict=True)
            if chance > 0.5
        ]
        believed += [
            (t, 1) for t in tapped if not any(t.box.overlap(each.box) > PAIRED for each, _ in believed)
        ]

        def pose(each: Candidate) -> Pose:
            lying = each.fallen > 0 and not any(each.box.overlap(t.box) > PAIRED for t in tapped)
            return Pose.FALLEN if lying else Pose.STANDING

        return [replace(each.detection, confidence=chance, pose=pose(each)) for each, chance in believed]

    def _toy_px(self, sure: Sequence[Detection]) -> float:
        """Kept examples come last, since they may be from another camera."""
        toys = [each for each in self._exemplars if each.toy] or self._exemplars
        by_model = typical_size(sure) if len(sure) > 2 else None
        return self._tapped_px or by_model or median(each.box.size for each in toys)

    def _tapped(self, frame: Frame, figure_px: float) -> list[Candidate]:
        tapped: list[Candidate] = []
        taps, self._taps = self._taps, ()
        for tap in taps:
            found = self._networks.read(Request(frame, Probe(tap, figure_px))).candidates
            if not found:
                self._missed(tap)
            elif not any(found[0].box.overlap(other.box) > PAIRED for other in tapped):
                tapped.append(found[0])
        self._exemplars += [Exemplar.of(each, True) for each in tapped]
        if tapped:
            self._tapped_px = median(each.box.size for each in tapped)
        return tapped
