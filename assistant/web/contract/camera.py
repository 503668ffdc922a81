"""Choosing a camera, sending its frames, calibrating it, its clips, and what it makes of the table."""

from typing import Annotated, Literal

from pydantic import Field

from assistant.web.contract.base import Body, Model, Outline, Text
from assistant.web.contract.limits import LIMITS

Coordinate = Annotated[float, Field(ge=-1e5, le=1e5)]
RegionKind = Literal["waiting", "changed", "covered"]
ThingKind = Literal["hidden", "doubtful", "candidate"]


class Webcam(Model):
    index: int
    name: str


class Cameras(Model):
    webcams: tuple[Webcam, ...]


class Source(Body):
    source: Annotated[str, Field(max_length=LIMITS.path, pattern=r"^[^\x00]*$")]  # empty for no camera


class Starting(Body):
    label: Annotated[str, Field(min_length=1, max_length=LIMITS.camera_label)]


class Admitted(Model):
    key: str


class FrameTaken(Model):
    recording: bool


class Markers(Body):
    marker_mm: float
    span_mm: float | None = None


class Pixels(Body):
    pixels: Annotated[
        tuple[tuple[Coordinate, Coordinate], ...], Field(min_length=1, max_length=LIMITS.stroke_points)
    ]


class Corners(Pixels):
    width_mm: float
    depth_mm: float
    sure: bool = False  # of the lengths, though they do not fit the shape


class SheetTap(Body):
    pixel: tuple[Coordinate, Coordinate]
    paper: Literal["a4", "letter"]


class CameraHeight(Body):
    height_mm: float


class Calibrated(Model):
    doubt: Literal["swapped", "misshapen"] | None  # with one, nothing has changed


class Located(Model):
    points: Outline  # in millimetres


class Touch(Body):
    """On the practice table."""

    pixel: tuple[Coordinate, Coordinate]


class Touched(Model):
    touched: bool


class Clip(Model):
    name: str
    mb: float


class Clips(Model):
    clips: tuple[Clip, ...]
    folder: str
    most_seconds: int
    most_mb: int
    notice: Text


class Thing(Model):
    kind: ThingKind
    box: tuple[int, int, int, int]
    text: Text


class Tracking(Model):
    regions: dict[RegionKind, tuple[Outline, ...]]
    things: tuple[Thing, ...]
