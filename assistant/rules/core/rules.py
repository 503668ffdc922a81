"""What a game must provide, in three parts. docs/architecture.md says how to add one."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass
from typing import Generic, Literal, NamedTuple

from assistant.geometry import Point
from assistant.pathfinding import route_length
from assistant.rules.core import options
from assistant.rules.core.act import Act
from assistant.rules.core.actions import Action
from assistant.rules.core.objections import Objection
from assistant.rules.core.options import Option
from assistant.rules.core.state import Attack, Figure, Play, Side, State, TerrainKind


class Tag(NamedTuple):
    key: str
    group: str = ""  # a figure has at most one tag of a group


class Turns(ABC, Generic[Play]):
    """The order of play, and a game's own actions."""

    actions: tuple[type[Action], ...]

    @abstractmethod
    def new_play(self) -> Play:
        """A `Freezable` dataclass, for whatever this game remembers."""

    @abstractmethod
    def start(self, act: Act[Play]) -> None: ...

    @abstractmethod
    def perform(self, act: Act[Play], action: Action) -> None:
        """Carry out one of `actions`."""

    @abstractmethod
    def acting(self, state: State[Play]) -> tuple[int, ...]:
        """The sides whose go it is."""

    def turn(self, state: State[Play]) -> int:
        """The one that is being played, or is about to be. It is over once every side has had its go."""
        return 1

    def admit(self, act: Act[Play], figures: Sequence[Figure]) -> None:
        """Figures have been added during play."""

    def described(self, act: Act[Play], figure: Figure) -> None:
        """A player has said what a figure is."""

    def review(self, act: Act[Play]) -> None:
        """Called after every action in play, corrections included."""

    def condition(self, state: State[Play], figure: Figure) -> Hashable:
        """Whatever, besides side and tags, sets a figure apart from its like."""
        return None

    def minutes(self, state: State[Play]) -> float | None:
        """A time limit. The rules have no clock, so the caller keeps it."""
        return None


class Movement(ABC, Generic[Play]):
    @abstractmethod
    def judge(self, act: Act[Play], figure: Figure) -> None:
        """A figure has gone from `origin` to `at`: charge for it, or refuse."""

    @abstractmethod
    def allowances(self, state: State[Play], figures: Sequence[Figure]) -> list[float]:
        """How many inches from where its move began each may rightly be; 0 if it may not move."""

    def farthest(self, state: State[Play], figures: Sequence[Figure]) -> list[float]:
        """The same, if it were to make the longest kind of move."""
        return self.allowances(state, figures)

    def route(self, state: State[Play], figure: Figure) -> list[Point]:
        return [figure.origin or figure.at, figure.at]

    def length(self, state: State[Play], figure: Figure, route: Sequence[Point]) -> float:
        """How many millimetres a route counts as."""
        return route_length(route)


class Combat(Generic[Play]):
    """As it stands, this is a game with no attacks."""

    kinds: tuple[str, ...] = ()
    pooled: tuple[str, ...] = ()  # kinds of roll whose like dice may be thrown in one handful
    # Whether the fallen stay on the table or leave it. With none, lying down means nothing.
    casualties: Literal["stay", "leave", "none"] = "none"

    def objection(self, state: State[Play], attack: Attack) -> Objection | None:
        return None

    def new_objection(
        self, state: State[Play], attack: Attack, excused: Objection | None
    ) -> Objection | None:
        """One that has arisen since an attack was declared. The players allowed only what was `excused`."""
        return None if (objection := self.objection(state, attack)) == excused else objection

    def propose(self, state: State[Play]) -> list[Attack]:
        """A sensible attack for everyone who has one."""
        return []

    def resolve(self, act: Act[Play], attacks: Sequence[Attack]) -> None:
        pass

    def attacks(self, state: State[Play], figure: Figure) -> Iterable[Attack]:
        """All that a figure may make now."""
        return ()

    def unit(self, state: State[Play], figure: Figure) -> Hashable:
        """Any figure of a unit may be lost in another's place. None if it is in no unit."""
        return None


@dataclass(frozen=True, eq=False)
class Rules(Generic[Play]):
    key: str
    # Raise it with any change of results, and keep the old way where `State.version` is lower.
    version: int
    turns: Turns[Play]
    movement: Movement[Play]
    combat: Combat[Play]
    house_rules: tuple[Option, ...]
    tags: tuple[Tag, ...] = ()
    default_tags: frozenset[str] = frozenset()
    terrain: tuple[TerrainKind, ...] = ("hill", "fort", "obstacle")

    @property
    def options(self) -> tuple[Option, ...]:
        return self.house_rules + options.SHARED

    def new_state(self, sides: tuple[Side, ...]) -> State[Play]:
        return State(self.turns.new_play(), options.defaults(self.options), sides, self.version)
