"""The actions that every game understands.

Saved games store each action's `name` and its fields: add fields, with defaults, and never rename one.
"""

from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from assistant.geometry import Area, Point
from assistant.rules.core.options import Value
from assistant.rules.core.scenario import Ours, Scenario
from assistant.rules.core.state import USUAL_RADIUS, Attack, Side, Terrain


@dataclass(frozen=True)
class Action:
    name: ClassVar[str]

    def __init_subclass__(cls, name: str) -> None:
        cls.name = name


@dataclass(frozen=True)
class SetSides(Action, name="set_sides"):
    sides: tuple[Side, ...]


@dataclass(frozen=True)
class SetOptions(Action, name="set_options"):
    options: dict[str, Value]


@dataclass(frozen=True)
class SetArea(Action, name="set_area"):
    corners: Area


@dataclass(frozen=True)
class AddTerrain(Action, name="add_terrain"):
    terrain: Terrain
    replaces: int | None = None


@dataclass(frozen=True)
class RemoveTerrain(Action, name="remove_terrain"):
    index: int


@dataclass(frozen=True)
class Add(Action, name="add"):
    side: int
    at: tuple[Point, ...]
    tags: frozenset[str] | None = None


class Base(NamedTuple):
    """Where a new figure stands."""

    at: Point
    radius: float = USUAL_RADIUS
    error: float = 0


@dataclass(frozen=True)
class Remove(Action, name="remove"):
    figures: tuple[int, ...]


@dataclass(frozen=True)
class Correct(Action, name="correct"):
    """Put the record right. It costs nothing and is no move; what is left out stays as it is."""

    figures: tuple[int, ...]
    side: int | None = None
    tags: frozenset[str] | None = None
    tag: str | None = None
    untag: str | None = None
    down: bool | None = None
    at: Point | None = None
    radius: float | None = None

    @property
    def marks(self) -> bool:
        """Whether it says what the figures are."""
        return self.tags is not None or bool(self.tag or self.untag)


@dataclass(frozen=True)
class Swap(Action, name="swap"):
    """Two figures were taken for each other: each is really where the other is."""

    figures: tuple[int, int]


@dataclass(frozen=True)
class ChooseScenario(Action, name="choose_scenario"):
    """It carries its own copy, so that a saved game needs no file. See `Progress` for the rest."""

    scenario: Scenario | None
    ours: Ours | None = None
    first: int = 0
    turned: bool = False


@dataclass(frozen=True)
class MarkFigure(Action, name="mark_figure"):
    """This is the one that its side escorts."""

    figure: int


@dataclass(frozen=True)
class HoldBack(Action, name="hold_back"):
    figures: tuple[int, ...]
    turn: int | None  # in which they arrive; None if they are there from the start


@dataclass(frozen=True)
class Start(Action, name="start"):
    pass


@dataclass(frozen=True)
class Move(Action, name="move"):
    figure: int
    to: Point


@dataclass(frozen=True)
class Orders(Action, name="orders"):
    """Moves that the computer or the big button chose. They are made at once, and the toys follow."""

    side: int
    moves: tuple[Move, ...]


@dataclass(frozen=True)
class Declare(Action, name="declare"):
    attacks: tuple[Attack, ...] | None  # None goes back to what the game proposes


@dataclass(frozen=True)
class Resolve(Action, name="resolve"):
    attacks: tuple[Attack, ...]


@dataclass(frozen=True)
class End(Action, name="end"):
    winners: tuple[int, ...] = ()


SHARED: tuple[type[Action], ...] = (
    *(SetSides, SetOptions, SetArea, AddTerrain, RemoveTerrain, Add, Remove, Correct, Swap),
    *(ChooseScenario, MarkFigure, HoldBack),
    *(Start, Move, Orders, Declare, Resolve, End),
)


def still_ordered(sides: frozenset[int], action: Action, steps: tuple[type[Action], ...]) -> frozenset[int]:
    """The sides that have given their orders, after an action. Any of the game's `steps` clears them."""
    if isinstance(action, Orders):
        return sides | {action.side}
    return frozenset() if isinstance(action, steps) else sides
