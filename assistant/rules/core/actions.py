"""The actions that every game understands.

Class and field names are stored in saved games: add to them, with defaults, and never rename one.
"""

from dataclasses import dataclass

from assistant.geometry import Area, Homography, Point
from assistant.rules.core.options import Value
from assistant.rules.core.state import Attack, Grouping, Side, Terrain, Units
from assistant.table import Sighting


@dataclass(frozen=True)
class Action:
    pass


@dataclass(frozen=True)
class SetSides(Action):
    sides: tuple[Side, ...]


@dataclass(frozen=True)
class Regroup(Action):
    """Deal the figures out to sides: `members` holds a tuple of figures for each."""

    sides: tuple[Side, ...]
    members: tuple[tuple[int, ...], ...]
    by: Grouping


@dataclass(frozen=True)
class SetOptions(Action):
    options: dict[str, Value]


@dataclass(frozen=True)
class SetUnits(Action):
    units: Units


@dataclass(frozen=True)
class SetArea(Action):
    corners: Area


@dataclass(frozen=True)
class AddTerrain(Action):
    terrain: Terrain


@dataclass(frozen=True)
class RemoveTerrain(Action):
    index: int


@dataclass(frozen=True)
class Add(Action):
    """New figures: at points given by hand, or as the camera saw them."""

    side: int
    at: tuple[Point, ...] = ()
    seen: tuple[Sighting, ...] = ()
    tags: frozenset[str] | None = None


@dataclass(frozen=True)
class Remove(Action):
    figures: tuple[int, ...]


@dataclass(frozen=True)
class MarkScenery(Action):
    seen: tuple[Sighting, ...]


@dataclass(frozen=True)
class Correct(Action):
    """Put the record right. It costs nothing and is no move; what is left out stays as it is."""

    figures: tuple[int, ...]
    side: int | None = None
    tags: frozenset[str] | None = None
    tag: str | None = None
    untag: str | None = None
    down: bool | None = None
    at: Point | None = None
    radius: float | None = None


@dataclass(frozen=True)
class Swap(Action):
    """Two look-alikes were taken for each other: each is really where the other is shown."""

    figures: tuple[int, int]


@dataclass(frozen=True)
class Confirm(Action):
    """The players say that these toys are as the game has them, whatever the camera thinks."""

    figures: tuple[int, ...]


@dataclass(frozen=True)
class Seen:
    figure: int
    sighting: Sighting | None  # None: it has gone from view


@dataclass(frozen=True)
class See(Action):
    changes: tuple[Seen, ...]
    put_back: bool = False  # these are the same toys after a break, so nothing has moved


@dataclass(frozen=True)
class Remap(Action):
    """The table was calibrated again: the same places have other coordinates."""

    homography: Homography  # from the old millimetres to the new
    area: Area
    seen: tuple[Seen, ...] = ()  # toys that have not moved, as they are now measured


@dataclass(frozen=True)
class Start(Action):
    pass


@dataclass(frozen=True)
class Move(Action):
    figure: int
    to: Point


@dataclass(frozen=True)
class Declare(Action):
    attacks: tuple[Attack, ...] | None  # None goes back to what the game proposes


@dataclass(frozen=True)
class Resolve(Action):
    attacks: tuple[Attack, ...]


@dataclass(frozen=True)
class End(Action):
    winners: tuple[int, ...] = ()


SHARED: tuple[type[Action], ...] = (
    *(SetSides, Regroup, SetOptions, SetUnits, SetArea, AddTerrain, RemoveTerrain),
    *(Add, Remove, MarkScenery, Correct, Swap, Confirm, See, Remap),
    *(Start, Move, Declare, Resolve, End),
)
