"""Everything that the rules know about a game."""

import copy
from dataclasses import dataclass, field, fields, is_dataclass, replace
from typing import Any, Generic, Literal, TypeVar

from assistant.errors import UserError
from assistant.geometry import Footprint, Point
from assistant.rules.core.options import Value
from assistant.table import Sighting

Play = TypeVar("Play")
Units = Literal["inches", "cm", "hands"]
Grouping = Literal["auto", "colour", "end", "hand"]

MAX_FIGURES = 400
MAX_SIDES = 6
MAX_NAME = 30
HAND_SIZED_RADIUS = 11.0
PLAIN_TABLE = (Point(0, 0), Point(1200, 0), Point(1200, 750), Point(0, 750))


@dataclass(frozen=True)
class Side:
    name: str
    team: int  # sides on one team are allies
    colour: str = "#888888"
    real_dice: bool = False
    named: bool = False  # by a player, so that no guess replaces it


@dataclass(frozen=True)
class Figure:
    id: int
    side: int
    at: Point
    radius: float = HAND_SIZED_RADIUS
    tags: frozenset[str] = frozenset()
    # What the rules say.
    down: bool = False
    placed: bool = True  # false while it waits in reserve
    origin: Point | None = None  # where its present move began
    # What the toy is doing, which may lag behind the rules.
    lying: bool = False
    head: Point | None = None
    sent: bool = False  # the rules put it at `at`, and the toy has yet to follow
    look: Sighting | None = None  # as the camera last saw it
    unseen: bool = False
    error: float = 0
    radius_typed: bool = False  # by a player, so that no calibration changes it

    @property
    def active(self) -> bool:
        return self.placed and not self.down

    @property
    def footprint(self) -> Footprint:
        return Footprint(self.at, self.radius, self.head)


@dataclass(frozen=True)
class Attack:
    kind: str
    attacker: int
    target: int
    allowed: bool = False  # by the players, against the rules


@dataclass(frozen=True)
class Terrain:
    kind: Literal["hill", "fort", "obstacle"]
    outline: tuple[Point, ...]


@dataclass(frozen=True)
class Ending:
    winners: tuple[int, ...]  # none for a draw


@dataclass
class State(Generic[Play]):
    """Changed only through an `Act`, which works on a fork. Whatever the containers hold is immutable."""

    play: Play  # the game's own dataclass
    options: dict[str, Value]
    sides: tuple[Side, ...] = (Side("Red", 0, "#d8372f"), Side("Blue", 1, "#2f6fd8"))
    figures: dict[int, Figure] = field(default_factory=dict)
    next_id: int = 1
    grouping: Grouping = "auto"
    area: tuple[Point, ...] = PLAIN_TABLE
    remaps: int = 0  # how many new calibrations it has been carried over to
    terrain: tuple[Terrain, ...] = ()
    scenery: tuple[Sighting, ...] = ()  # things that the camera takes for figures
    units: Units = "inches"
    started: bool = False
    plan: tuple[Attack, ...] | None = None  # None: whatever the game proposes
    ending: Ending | None = None

    def fork(self) -> "State[Play]":
        return _forked(self)

    def figure(self, figure: int) -> Figure:
        if figure not in self.figures:
            raise UserError("That figure is no longer in the game.")
        return self.figures[figure]

    def change(self, figure: int, **changes: Any) -> Figure:
        self.figures[figure] = replace(self.figure(figure), **changes)
        return self.figures[figure]

    def side(self, side: int) -> Side:
        if not 0 <= side < len(self.sides):
            raise UserError("There is no such side.")
        return self.sides[side]

    def number(self, option: str) -> float:
        return float(self.options[option])

    def foes(self, a: Figure, b: Figure) -> bool:
        return self.sides[a.side].team != self.sides[b.side].team

    def army(self, side: int) -> list[Figure]:
        return [figure for figure in self.figures.values() if figure.active and figure.side == side]

    def enemies(self, of: Figure) -> list[Figure]:
        return [figure for figure in self.figures.values() if figure.active and self.foes(of, figure)]

    def teams_left(self) -> set[int]:
        """Teams with a figure upright or still to place."""
        return {self.sides[figure.side].team for figure in self.figures.values() if not figure.down}

    def survivors(self) -> tuple[int, ...] | None:
        """The sides that are left, once all other teams have fallen. One yet to bring a figure has not."""
        beaten = {self.sides[figure.side].team for figure in self.figures.values()} - self.teams_left()
        left = {side.team for side in self.sides} - beaten
        return self.members(left) if len(left) < 2 else None

    def members(self, teams: set[int]) -> tuple[int, ...]:
        return tuple(index for index, side in enumerate(self.sides) if side.team in teams)

    def names(self, sides: tuple[int, ...]) -> str:
        return " and ".join(self.sides[side].name for side in sides)

    def close_moves(self) -> None:
        for figure in list(self.figures.values()):
            if figure.origin:
                self.change(figure.id, origin=None)


Forked = TypeVar("Forked")


def _forked(value: Forked) -> Forked:
    twin = copy.copy(value)
    assert is_dataclass(twin)
    for name in (part.name for part in fields(twin)):
        held = getattr(twin, name)
        if name == "play":
            setattr(twin, name, _forked(held))
        elif isinstance(held, dict | set | list):
            setattr(twin, name, held.copy())
    return twin
