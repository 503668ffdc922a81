"""What the camera sees, as opposed to what the rules say."""

import math
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from assistant.geometry import Point


class Pose(StrEnum):
    STANDING = "standing"
    FALLEN = "fallen"


class Pixel(NamedTuple):
    """A place in the upright picture. Whole numbers are the centres of pixels."""

    x: float
    y: float


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def size(self) -> float:
        return max(self.right - self.left, self.bottom - self.top)

    @property
    def middle(self) -> Pixel:
        return Pixel((self.left + self.right) / 2, (self.top + self.bottom) / 2)

    def holds(self, pixel: Pixel) -> bool:
        return self.left <= pixel.x < self.right and self.top <= pixel.y < self.bottom

    def grown(self, by: float) -> "Box":
        return Box(self.left - by, self.top - by, self.right + by, self.bottom + by)


class Colour(NamedTuple):
    """CIELAB."""

    light: float
    a: float
    b: float

    def difference(self, other: "Colour") -> float:
        # Lightness counts for half: it changes as a toy turns towards a lamp or away.
        return math.hypot((self.light - other.light) / 2, self.a - other.a, self.b - other.b)


@dataclass(frozen=True)
class Detection:
    """A figure in a picture."""

    box: Box
    pose: Pose
    confidence: float
    base: Pixel
    top: Pixel


@dataclass(frozen=True)
class Sighting:
    """A figure on the table. `head` is known only when it lies down."""

    at: Point
    radius: float
    pose: Pose
    colour: Colour
    head: Point | None = None


class Status(StrEnum):
    SETTLED = "settled"
    LOOKING = "looking"
    HAND = "hand"
    LOST = "lost"


@dataclass(frozen=True)
class Snapshot:
    """The table as last seen at rest. A figure that is hidden for the moment stays in it."""

    sightings: tuple[Sighting, ...]
