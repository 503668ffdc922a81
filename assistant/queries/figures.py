"""Which figures are in a picture, and where they stand."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import partial
from itertools import zip_longest
from pathlib import Path

from assistant.errors import UserError
from assistant.queries.results import FigureJson
from assistant.table import Detection, Sighting
from assistant.vision.calibration.drift import DriftMonitor, Verdict
from assistant.vision.calibration.fitting import check_marker_mm, from_markers
from assistant.vision.calibration.mapping import Calibration
from assistant.vision.calibration.optics import load_optics
from assistant.vision.calibration.profiles import Profile, load_profile
from assistant.vision.capture.pictures import Frame
from assistant.vision.detection.detector import Detector
from assistant.vision.detection.land import Land
from assistant.vision.detection.measuring import colour_in
from assistant.vision.detection.terrain import Relief

Calibrator = Callable[[Frame], Calibration]
LandOf = Callable[[Frame], Land]


def calibrator(
    marker_mm: float | None, profile: Path | None, lens: Path | None = None, span_mm: float | None = None
) -> Calibrator:
    if profile and (lens or span_mm):
        raise UserError(
            "a profile holds its own lens and scale: give --lens and --span-mm to calibrate instead"
        )
    if profile:
        return partial(_checked, load_profile(profile))
    if marker_mm is None:
        raise UserError("give --marker-mm (the side of a marker's black square) or --profile")
    check_marker_mm(marker_mm)
    optics = load_optics(lens)
    return lambda frame: from_markers(frame, marker_mm, optics, span_mm)


def _checked(profile: Profile, frame: Frame) -> Calibration:
    """A camera that has moved is followed. If nothing tells, it is the user's word that the profile fits."""
    monitor = DriftMonitor(profile.calibration.resized(frame.shape[1], frame.shape[0]), profile.landmarks)
    known = profile.landmarks.places or profile.calibration.markers
    if known and monitor.check(frame) is Verdict.UNKNOWN and profile.landmarks.places:
        logging.getLogger(__name__).warning(
            "nothing in the picture is as the profile remembers it; if the camera has moved, calibrate again"
        )
    return monitor.calibration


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


def find_figures(detector: Detector, name: str, frame: Frame, land_of: LandOf | None, careful: bool) -> Found:
    with naming(name):
        land = land_of(frame) if land_of else None
    found = sorted(detector.detect(frame, careful, armies=land is not None), key=lambda figure: figure.base)
    if land is None:
        return Found(found, [], None)
    land = replace(land, relief=Relief.of(frame, land.calibration))
    return Found(found, [land.placed(each, colour_in(frame, each.box)) for each in found], land.calibration)


def figure_json(figure: Detection, sighting: Sighting | None) -> FigureJson:
    described: FigureJson = {
        "box": [round(side, 1) for side in figure.box],
        "pose": figure.pose.value,
        "confidence": round(figure.confidence, 3),
        "base_px": [round(value, 2) for value in figure.base],
    }
    if sighting:
        described |= {"base_mm": list(sighting.at), "radius_mm": sighting.radius, "error_mm": sighting.error}
        described["height_mm"] = sighting.height
    return described
