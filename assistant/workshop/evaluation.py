"""How a model does on labelled pictures, counted the way that play would meet its mistakes."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
from rich.console import Console
from rich.progress import track

from assistant.table import Detection, Pose
from assistant.vision.capture.pictures import read_picture
from assistant.vision.detection.detector import Detector
from assistant.vision.detection.model import Model
from assistant.workshop import dataset

SAME_FIGURE = 0.3


def _share(part: float, whole: float) -> float | None:
    return round(part / whole, 3) if whole else None


@dataclass
class Score:
    pictures: int = 0
    missed: int = 0
    false: int = 0
    pairs: list[tuple[Detection, Detection]] = field(default_factory=list)  # a label, and what was found

    def add(self, labels: Sequence[Detection], found: Sequence[Detection]) -> None:
        """Labels and detections are paired one to one, the best overlap first."""
        overlaps = np.array([[a.box.overlap(b.box) for b in found] for a in labels]).reshape(
            len(labels), len(found)
        )
        paired = 0
        while overlaps.size and overlaps.max() >= SAME_FIGURE:
            label, detection = divmod(int(overlaps.argmax()), len(found))
            overlaps[label] = overlaps[:, detection] = 0
            self.pairs.append((labels[label], found[detection]))
            paired += 1
        self.pictures += 1
        self.missed += len(labels) - paired
        self.false += len(found) - paired

    @property
    def wrong_pose(self) -> int:
        return sum(label.pose is not found.pose for label, found in self.pairs)

    @property
    def errors(self) -> int:
        return self.missed + self.false + self.wrong_pose

    def summary(self) -> dict[str, float | None]:
        count = len(self.pairs)
        posed = {pose: [found.pose for label, found in self.pairs if label.pose is pose] for pose in Pose}
        misses = [
            math.dist(label.base, found.base) for label, found in self.pairs if label.pose is Pose.STANDING
        ]
        misses = [miss for miss in misses if not math.isnan(miss)]
        return {
            "pictures": self.pictures,
            "figures": count + self.missed,
            "recall": _share(count, count + self.missed),
            "precision": _share(count, count + self.false),
            **{f"{pose}_right": _share(said.count(pose), len(said)) for pose, said in posed.items()},
            "errors": self.errors,
            "base_px": round(float(np.median(misses)), 2) if misses else None,
        }


def evaluate(model: Model, data: Path) -> Score:
    found, detector, score = dataset.open_dataset(data), Detector(model), Score()
    for path in track(found.checked(found.val), "Evaluating", console=Console(stderr=True), transient=True):
        frame = read_picture(path)
        score.add(dataset.read_labels(path, (frame.shape[1], frame.shape[0])), detector.detect(frame))
    return score
