"""Taps on single pictures, where there is no tracker to keep them."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from scipy.special import expit

from assistant.table import Box, Detection, Pixel, Pose
from assistant.vision.capture.pictures import Frame
from assistant.vision.detection.base_points import all_sharpened
from assistant.vision.detection.candidates import PAIRED, Candidate
from assistant.vision.detection.detector import Detector
from assistant.vision.detection.figures import Example, figure_odds, first_pose, under_finger
from assistant.vision.detection.inference import Networks, Picture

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
        self._weigh = networks.weigher
        self._studied = {example: networks.study(example) for example in examples}

    def detect(self, frame: Frame, careful: bool = False, armies: bool = False) -> list[Detection]:
        networks, picture, (taps, self._taps) = self._networks, Picture(frame), (self._taps, ())
        sizes = [each.box.size for example, each in self._studied.items() if example.toy]
        usual_px = sizes[-1] if sizes else max(frame.shape) / TOYS_ACROSS
        proposals, scale = networks.survey(picture, taps, usual_px, Box(0, 0, *frame.shape[1::-1]), careful)
        candidates, tapped = [networks.describe(picture, each) for each in proposals], list[Candidate]()
        untapped = figure_odds(self._weigh, candidates, self._studied)
        for tap in taps:
            found = under_finger(
                tap, [each for each, odds in zip(candidates, untapped, strict=True) if odds > 0]
            )
            if not found and (proposal := networks.probe(frame, tap, scale.figure_px)):
                found = networks.describe(picture, proposal)
            if not found:
                self._missed(tap)
            elif all(found.box.overlap(other.box) < PAIRED for other in tapped):
                tapped.append(found)
                self._studied[Example.cut(frame, found.box, toy=True)] = found
        rest = [each for each in candidates if all(each.box.overlap(other.box) < PAIRED for other in tapped)]
        chances = expit(figure_odds(self._weigh, rest, self._studied, tapped, [1] * len(tapped))).tolist()
        lying = first_pose(self._weigh, rest) > 0
        figures = [replace(each.detection, confidence=1, pose=Pose.STANDING) for each in tapped] + [
            replace(each.detection, confidence=chance, pose=Pose.FALLEN if lies else Pose.STANDING)
            for each, chance, lies in zip(rest, chances, lying, strict=True)
            if chance > 0.5
        ]
        return all_sharpened(figures, frame)
