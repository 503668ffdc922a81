"""Everything that the rules know about a game."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any, Generic, Literal, TypeVar

from assistant.geometry import UNMEASURED_MM, Footprint, Oblong, Point
from assistant.rules.core.frozen import Freezable
from assistant.rules.core.objections import RuleError, Why
from assistant.rules.core.options import Value

if TYPE_CHECKING:
    from assistant.rules.core.scenario import Ours, Scenario

Play = TypeVar("Play")
TerrainKind = Literal["hill", "fort", "obstacle", "wood", "objective"]
STOOD_ON = "hill", "fort"
# What ended a scenario.
Decided = Literal["last_standing", "marked_fell", "got_through", "points", "held_out", "army_left"]

MAX_FIGURES = 400
MAX_SIDES = 6
MAX_NAME = 30
USUAL_RADIUS = 11.0
PLAIN_TABLE = (Point(0, 0), Point(1200, 0), Point(1200, 750), Point(0, 750))


@dataclass(frozen=True)
class Side:
    name: str
    team: int  # sides on one team are allies
    colour: str = "#888888"
    real_dice: bool = False
    named: bool = False  # by a player, so that no guess replaces it
    computer: Literal["", "easy", "hard"] = ""  # how well it plays this side, if it does


@dataclass(frozen=True, slots=True)
class Figure:
    id: int
    side: int
    at: Point
    radius: float = USUAL_RADIUS
    tags: frozenset[str] = frozenset()
    down: bool = False
    placed: bool = True  # false while it waits in reserve
    origin: Point | None = None  # where its present move began
    head: Point | None = None  # the far end of a body that lies on the table
    error: float = 0  # how far out `at` may be, for close calls
    blind: bool = False  # its present move began at a place that was not measured
    oblong: Oblong | None = None  # its base, if that is not round
    shaken: bool = False  # its unit has failed a test of morale

    @property
    def measured(self) -> bool:
        return self.error < UNMEASURED_MM

    @property
    def active(self) -> bool:
        return self.placed and not self.down

    @property
    def footprint(self) -> Footprint:
        return Footprint(self.at, self.radius, self.head, None if self.down or self.head else self.oblong)


@dataclass(frozen=True, slots=True)
class Attack:
    kind: str
    attacker: int
    target: int
    allowed: bool = False  # by the players, against the rules


@dataclass(frozen=True)
class Terrain:
    kind: TerrainKind
    outline: tuple[Point, ...]
    height: float | None = None  # above the table; 0 if it only stands for something raised
    error: float = 0  # of the height

    @property
    def top(self) -> float:
        """How high a figure on it is."""
        return (self.height or 0) * (self.kind in STOOD_ON)


@dataclass(frozen=True)
class Ending:
    winners: tuple[int, ...]  # none for a draw


@dataclass
class Progress(Freezable):
    """How the scenario is laid on the table, and how it has gone so far."""

    ours: Ours | None = None
    first: int = 0  # which of the teams, in the order of the sides, has its first role
    turned: bool = False  # end for end
    area: tuple[Point, ...] = ()  # that it is laid on; in play, a new calibration moves none of its places
    turn: int = 1  # once the game is over, the last that was played
    marked: dict[int, int] = field(default_factory=dict)  # the figure that each team escorts
    waiting: dict[int, int] = field(default_factory=dict)  # the turn in which each of these figures arrives
    points: dict[int, int] = field(default_factory=dict)  # by team
    holders: dict[int, int] = field(default_factory=dict)  # each objective's team, as the last turn ended
    taken: set[int] = field(default_factory=set)  # objectives that are gone
    decided: Decided | None = None  # None if the game or its players ended it


@dataclass
class State(Freezable, Generic[Play]):
    """Changed only through an `Act`, which works on a fork."""

    play: Play  # the game's own `Freezable`
    options: dict[str, Value]
    sides: tuple[Side, ...]
    version: int  # of the rules; it is older only while an older game is replayed
    figures: dict[int, Figure] = field(default_factory=dict)
    next_id: int = 1
    area: tuple[Point, ...] = PLAIN_TABLE
    terrain: tuple[Terrain, ...] = ()
    started: bool = False
    plan: tuple[Attack, ...] | None = None  # None: whatever the game proposes
    ending: Ending | None = None
    scenario: Scenario | None = None
    progress: Progress = field(default_factory=Progress)

    @property
    def in_play(self) -> bool:
        return self.started and not self.ending

    def figure(self, figure: int) -> Figure:
        if figure not in self.figures:
            raise RuleError(Why.UNKNOWN_FIGURE)
        return self.figures[figure]

    def change(self, figure: int, **changes: Any) -> Figure:
        self.figures[figure] = replace(self.figure(figure), **changes)
        return self.figures[figure]

    def side(self, side: int) -> Side:
        if not 0 <= side < len(self.sides):
            raise RuleError(Why.UNKNOWN_SIDE)
        return self.sides[side]

    def number(self, option: str) -> float:
        return float(self.options[option])

    def foes(self, a: Figure, b: Figure) -> bool:
        return self.sides[a.side].team != self.sides[b.side].team

    def army(self, side: int) -> list[Figure]:
        return [figure for figure in self.figures.values() if figure.side == side and figure.active]

    def enemies(self, side: int) -> list[Figure]:
        allies = self.members({self.sides[side].team})
        return [figure for figure in self.figures.values() if figure.side not in allies and figure.active]

    def teams_left(self) -> set[int]:
        """Teams with a figure upright or still to place."""
        return {self.sides[side].team for side in {f.side for f in self.figures.values() if not f.down}}

    def members(self, teams: set[int]) -> tuple[int, ...]:
        return tuple(index for index, side in enumerate(self.sides) if side.team in teams)

    def close_moves(self) -> None:
        for figure in [figure for figure in self.figures.values() if figure.origin]:
            self.change(figure.id, origin=None)
