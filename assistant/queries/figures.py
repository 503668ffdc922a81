"""Which figures are in a picture, and where they stand."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import zip_longest
from pathlib import Path

from assistant.errors import UserError
from assistant.queries.results import FigureJson
from assistant.table import Detection, Sighting
from assistant.vision.calibration.fitting import check_marker_mm, from_markers
from assistant.vision.calibration.mapping import Calibration
from assistant.vision.calibration.optics import load_optics
from assistant.vision.calibration.profiles import load_profile
from assistant.vision.capture.pictures import Frame
from assistant.vision.detection.detector import Detector
from assistant.vision.detection.measuring import measure

Calibrator = Callable[[Frame], Calibration]


def calibrator(
    marker_mm: float | None, profile: Path | None, lens: Path | None = None, span_mm: float | None = None
) -> Calibrator:
    if profile and (lens or span_mm):
        raise UserError(
            "a profile holds its own lens and scale: give --lens and --span-mm to calibrate instead"
        )
    if profile:
        saved = load_profile(profile)
        return lambda frame: saved.resized(frame.shape[1], frame.shape[0])
    if marker_mm is None:
        raise UserError("give --marker-mm (the side of a marker's black square) or --profile")
    check_marker_mm(marker_mm)
    optics = load_optics(lens)
    return lambda frame: from_markers(frame, marker_mm, optics, span_mm)


@contextmanager
def naming(source: str) -> Iterator[None]:
    """Say which picture a problem is in."""
    try:
        yield
    except UserError as error:
        raise UserError(f"{source}: {error}") from error


@dataclass(frozen=True)
class Found:
    detections: list[Detection]
    sightings: list[Sighting]  # one for each detection, or none without a calibration
    calibration: Calibration | None

    def as_json(self) -> list[FigureJson]:
        return [figure_json(*pair) for pair in zip_longest(self.detections, self.sightings)]


def find_figures(
    detector: Detector, name: str, frame: Frame, calibrate: Calibrator | None, careful: bool
) -> Found:
    with naming(name):
        calibration = calibrate(frame) if calibrate else None
    found = sorted(
        detector.detect(frame, careful, armies=calibration is not None), key=lambda figure: figure.base
    )
    seen = [measure(figure, frame, calibration) for figure in found] if calibration else []
    return Found(found, seen, calibration)


def figure_json(figure: Detection, sighting: Sighting | None) -> FigureJson:
    described: FigureJson = {
        "box": [round(side, 1) for side in figure.box],
        "pose": figure.pose.value,
        "confidence": round(figure.confidence, 3),
        "base_px": [round(value, 2) for value in figure.base],
    }
    if sighting:
        described |= {"base_mm": list(sighting.at), "radius_mm": sighting.radius, "error_mm": sighting.error}
    return described
