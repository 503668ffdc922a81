"""What the camera sees, as opposed to what the rules say."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import NamedTuple

from shapely import Polygon, contains_xy

from assistant.geometry import Outline, Point

# Two readings of a figure that nobody touched can differ by this much.
JITTER_MM = 5.0
# A toy this near where a figure is, or has been sent, is on that spot.
SAME_SPOT_MM = 30
# Two readings of one toy differ by less than this, even in another light.
SAME_COLOUR = 30
# Toys whose colours are this near may be of one army.
ARMY_COLOUR = 12


class Pose(StrEnum):
    STANDING = "standing"
    FALLEN = "fallen"


class Pixel(NamedTuple):
    """A place in the upright picture. Whole numbers are the centres of pixels."""

    x: float
    y: float


UNKNOWN = Pixel(math.nan, math.nan)


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def size(self) -> float:
        return max(self.right - self.left, self.bottom - self.top)

    @property
    def area(self) -> float:
        return (self.right - self.left) * (self.bottom - self.top)

    @property
    def middle(self) -> Pixel:
        return Pixel((self.left + self.right) / 2, (self.top + self.bottom) / 2)

    @property
    def centred(self) -> tuple[float, float, float, float]:
        """Its middle, width and height, as the models give a box."""
        return *self.middle, self.right - self.left, self.bottom - self.top

    @property
    def slices(self) -> tuple[slice, slice]:
        """Its rows and columns in a picture."""
        left, top, right, bottom = (max(0, round(side)) for side in self)
        return slice(top, bottom), slice(left, right)

    def holds(self, pixel: Pixel) -> bool:
        return self.left <= pixel.x < self.right and self.top <= pixel.y < self.bottom

    def overlap(self, other: "Box") -> float:
        """Intersection over union (IoU)."""
        common = self._common(other)
        return common / (self.area + other.area - common) if common else 0

    def inside(self, other: "Box") -> float:
        """The area in common, as a share of the smaller box."""
        return self._common(other) / max(1, min(self.area, other.area))

    def _common(self, other: "Box") -> float:
        wide = max(0, min(self.right, other.right) - max(self.left, other.left))
        return wide * max(0, min(self.bottom, other.bottom) - max(self.top, other.top))

    def shifted(self, right: float, down: float) -> "Box":
        return Box(self.left + right, self.top + down, self.right + right, self.bottom + down)

    def scaled(self, by: float) -> "Box":
        return Box(*(side * by for side in self))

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


class Vote(NamedTuple):
    """One of the model's many estimates of where a figure's base and top are."""

    weight: float
    base_x: float
    base_y: float
    top_x: float
    top_y: float


@dataclass(frozen=True)
class Detection:
    """A figure in a picture."""

    box: Box
    pose: Pose
    confidence: float
    base: Pixel
    top: Pixel
    votes: tuple[Vote, ...] = ()
    error: float = 0  # how far out `base` may be along any one direction, 19 times in 20
    pose_chance: float = 1  # that `pose` is right, if this is a figure

    def mapped(self, move: Callable[[float, float], tuple[float, float]]) -> "Detection":
        """The same figure in a shifted, resized or mirrored picture."""
        left, top, right, bottom = (side - 0.5 for side in self.box)  # a box counts from pixels' corners
        xs, ys = (
            sorted(side + 0.5 for side in sides)
            for sides in zip(move(left, top), move(right, bottom), strict=True)
        )
        votes = (Vote(v.weight, *move(v.base_x, v.base_y), *move(v.top_x, v.top_y)) for v in self.votes)
        base, head = Pixel(*move(*self.base)), Pixel(*move(*self.top))
        return replace(self, box=Box(xs[0], ys[0], xs[1], ys[1]), base=base, top=head, votes=tuple(votes))


@dataclass(frozen=True)
class Sighting:
    """A figure on the table. `head` is known only when it lies down.

    `error` is how far out `at` may be along any one direction, 19 times in 20.
    """

    at: Point
    radius: float
    pose: Pose
    colour: Colour
    head: Point | None = None
    error: float = 0
    toy: str = ""  # the tracker's key for this toy, which outlives moves, restarts and new calibrations
    height: float = 0  # of the ground that it is on
    # Counts the toy's moves and falls from 1. A reading with the same count is only a better measurement.
    visit: int = 0

    def corrects(self, other: "Sighting") -> bool:
        return self.visit == other.visit > 0 and self.toy == other.toy


class Hill(NamedTuple):
    """Raised ground with a level top."""

    outline: Outline  # on the map
    height: float
    error: float = 0  # of the height, 19 times in 20


class Status(StrEnum):
    SETTLED = "settled"
    LOOKING = "looking"
    HAND = "hand"
    LOST = "lost"


class Tracked(NamedTuple):
    sighting: Sighting
    hidden: bool = False  # under something that has been left there
    unsure: bool = False  # its pose is only a guess, and looking again will not help
    mould: int = 0  # in set-up, toys that look as if they came from one mould share a number; 0 if unknown
    behind: bool = False  # it has left its place, and scenery may be hiding it


@dataclass(frozen=True)
class Prior:
    """What the game expects of one toy."""

    look: Sighting  # as the game last heard of it. `pose` holds only until the toy is moved from there
    pose: Pose | None = None  # that it is known to have
    asked: Pose | None = None  # that the players have been asked to give it
    reach: tuple[Point, float] | None = None  # it may be moved now, to within so many millimetres of a point
    sent: Point | None = None  # where the players have been asked to put it


@dataclass(frozen=True)
class Priors:
    toys: Mapping[str, Prior] = field(default_factory=dict)  # by `Sighting.toy`
    begun: bool = False  # set-up is over, so the toys are known and a newcomer is unlikely
    hills: tuple[Hill, ...] = ()
    overlooked: tuple[Outline, ...] = ()  # whatever the camera makes of these, the game has them right


@dataclass(frozen=True)
class Snapshot:
    """The table as last seen at rest.

    A figure behind a hand stays among the `figures`, and one that nobody has touched is the very same value
    from one snapshot to the next.
    """

    figures: tuple[Tracked, ...] = ()
    unread: tuple[Outline, ...] = ()  # round each part that is covered or waiting to be read
    doubts: tuple[tuple[str, str], ...] = ()  # toys that moved together, and may have exchanged their keys
    undeclared: tuple[Outline, ...] = ()  # tops that the game has no hill for, as they hide the table
    cleared: tuple[Outline, ...] = ()  # the game's hills that seem to have been taken away

    @property
    def sightings(self) -> tuple[Sighting, ...]:
        return tuple(figure.sighting for figure in self.figures if not figure.hidden)

    def is_read(self, at: Point) -> bool:
        return not any(contains_xy(Polygon(outline), *at) for outline in self.unread)
