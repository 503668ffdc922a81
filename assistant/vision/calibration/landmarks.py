"""What a table is known again by, from another side or on another day. It holds numbers, and no picture."""

import base64
from dataclasses import dataclass
from typing import Annotated, Self

import cv2
import numpy as np
from pydantic import BaseModel, ConfigDict, Field, model_validator

from assistant.geometry import Area, Point
from assistant.language import Message
from assistant.vision.calibration.mapping import Array, Calibration

MATCHING_PX = 1000  # pictures are shrunk to this
MOST_KEPT, MOST_SOUGHT = 700, 3000
DESCRIPTOR = 128  # bytes
ALIKE = 220  # two descriptors of one thing are this near
LOWE = 0.75  # a match is unique if it is this much nearer than the next


@dataclass(frozen=True)
class Matches:
    """Known points that have been found again."""

    pixels: Array
    places: Array  # on the table
    sought: Array  # the places of all that were looked for


class Landmarks(BaseModel):
    """The markers' corners, and SIFT features of the table and of what is on it."""

    model_config = ConfigDict(frozen=True, allow_inf_nan=False)

    markers: dict[int, Area] = {}
    places: Annotated[tuple[Point, ...], Field(max_length=MOST_SOUGHT)] = ()
    descriptors: str = ""  # in Base64

    @model_validator(mode="after")
    def _paired(self) -> Self:
        if len(base64.b64decode(self.descriptors)) != DESCRIPTOR * len(self.places):
            raise ValueError(Message("error-descriptors"))
        return self

    @classmethod
    def of(cls, grey: Array, mask: Array, calibration: Calibration, markers: dict[int, Area]) -> Self:
        """From a picture that has been `shrunk`, where a `mask` of any size is set."""
        pixels, descriptors = _features(grey, calibration.width, MOST_KEPT, mask)
        return cls(
            markers=markers,
            places=calibration.to_table(pixels).round(2).tolist(),
            descriptors=base64.b64encode(descriptors.astype(np.uint8).tobytes()).decode(),
        )

    def matches(self, frame: Array, calibration: Calibration) -> tuple[Matches, Matches]:
        """Those that are unique; and all, each at the like feature that is nearest to where it should be."""
        places, (pixels, found) = (
            np.reshape(self.places, (-1, 2)),
            _features(shrunk(frame), frame.shape[1], MOST_SOUGHT),
        )
        if not len(places) or len(pixels) < 2:
            return (none := Matches(pixels[:0], places[:0], places)), none
        wanted = (
            np.frombuffer(base64.b64decode(self.descriptors), np.uint8)
            .reshape(-1, DESCRIPTOR)
            .astype(np.float32)
        )
        unlike = np.sqrt(
            ((wanted**2).sum(axis=1)[:, None] + (found**2).sum(axis=1) - 2 * wanted @ found.T).clip(0)
        )
        best, second = np.partition(unlike, 1, axis=1)[:, :2].T
        unique, alike = (best < LOWE * second) & (best < 1.5 * ALIKE), best < ALIKE
        away = abs((calibration.to_pixels(places) @ [1, 1j])[:, None] - pixels @ [1, 1j])
        nearest = np.where(unlike < ALIKE, away, np.inf).argmin(axis=1)
        return (
            Matches(pixels[unlike.argmin(axis=1)[unique]], places[unique], places),
            Matches(pixels[nearest[alike]], places[alike], places),
        )


def shrunk(frame: Array) -> Array:
    shrink = min(1, MATCHING_PX / max(frame.shape))
    grey = cv2.cvtColor(frame, cv2.COLOR_BGR2GRAY)
    return cv2.resize(grey, [round(side * shrink) for side in grey.shape[::-1]], interpolation=cv2.INTER_AREA)


def _features(grey: Array, width: int, most: int, mask: Array | None = None) -> tuple[Array, Array]:
    """Their pixels in a picture of the whole `width`, and their descriptors."""
    exposed = cv2.convertScaleAbs(grey, alpha=max(1, 120 / (grey.mean() + 1)))
    if mask is not None:
        mask = cv2.resize(mask, grey.shape[::-1], interpolation=cv2.INTER_NEAREST)
    sift = cv2.SIFT.create(
        0, 3, 0.012, 10, 1.6, True
    )  # with an exact enlargement, or a half turn is 1 px out
    strongest = sorted(sift.detect(exposed, mask), key=lambda point: -point.response)[:most]
    points, descriptors = sift.compute(exposed, strongest)
    pixels = (np.reshape([point.pt for point in points], (-1, 2)) + 0.5) * width / grey.shape[1] - 0.5
    return pixels, np.zeros((0, DESCRIPTOR), np.float32) if descriptors is None else descriptors
