"""What a game must provide. docs/architecture.md says how to add one."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass
from types import MappingProxyType
from typing import Generic

from assistant.geometry import Point
from assistant.rules.core import options
from assistant.rules.core.act import Act
from assistant.rules.core.actions import Action
from assistant.rules.core.distance import HAND_INCHES
from assistant.rules.core.odds import Odds, Question
from assistant.rules.core.options import Option, Options
from assistant.rules.core.prompt import Alert, Mark, Offer, Preview, Prompt
from assistant.rules.core.state import Attack, Figure, Play, State, Units


@dataclass(frozen=True)
class Tag:
    key: str
    label: str
    icon: str = ""
    group: str = ""  # a figure has at most one tag of a group


class Game(ABC, Generic[Play]):
    key: str
    title: str
    credit: str
    summary: str
    tags: tuple[Tag, ...]
    house_rules: tuple[Option, ...]
    actions: tuple[type[Action], ...]
    attack_kinds: tuple[str, ...]
    odds_actions: tuple[str, ...]
    default_tags: frozenset[str] = frozenset()
    presets: Mapping[str, frozenset[str]] = MappingProxyType({})
    units: Units = "inches"
    start_label = "Start the battle"
    # Whether casualties stay on the table. If not, lying down means nothing and they are lifted off.
    fallen_stay = True

    @property
    def options(self) -> tuple[Option, ...]:
        return self.house_rules + options.SHARED

    def new_state(self) -> State[Play]:
        return State(self.new_play(), options.defaults(self.options), units=self.units)

    def name(self, state: State[Play], figure: Figure) -> str:
        return f"{state.sides[figure.side].name} {self.noun(figure)}"

    def names(self, state: State[Play]) -> dict[int, str]:
        return {figure.id: self.name(state, figure) for figure in state.figures.values()}

    @abstractmethod
    def new_play(self) -> Play:
        """A dataclass. Its dicts, sets and lists must hold only immutable values."""

    @abstractmethod
    def noun(self, figure: Figure) -> str: ...

    @abstractmethod
    def odds(self, question: Question, options: Options) -> Odds: ...

    # Changing the game.

    @abstractmethod
    def start(self, act: Act[Play]) -> None: ...

    @abstractmethod
    def perform(self, act: Act[Play], action: Action) -> None:
        """Carry out one of this game's own `actions`."""

    @abstractmethod
    def judge_move(self, act: Act[Play], figure: Figure) -> None:
        """A figure has gone from `origin` to `at`: charge for it, or refuse."""

    @abstractmethod
    def resolve(self, act: Act[Play], declared: Sequence[Attack]) -> None: ...

    def admit(self, act: Act[Play], figures: Sequence[Figure]) -> None:
        """Figures have been added during play."""

    def described(self, act: Act[Play], figure: Figure) -> None:
        """A player has said what a figure is."""

    def notice(self, act: Act[Play], before: Figure, after: Figure) -> None:
        """The camera has seen a toy change."""

    def review(self, act: Act[Play]) -> None:
        """Called after every action in play, corrections included."""

    # Showing the game.

    @abstractmethod
    def prompt(self, state: State[Play]) -> Prompt: ...

    @abstractmethod
    def offers(self, state: State[Play], chosen: Sequence[Figure]) -> list[Offer]:
        """For the figures that a player has tapped, in the order tapped."""

    @abstractmethod
    def propose(self, state: State[Play]) -> list[Attack]: ...

    @abstractmethod
    def objection(self, state: State[Play], attack: Attack) -> str | None: ...

    @abstractmethod
    def preview(self, state: State[Play], declared: Sequence[Attack]) -> list[Preview]: ...

    @abstractmethod
    def allowance(self, state: State[Play], figure: Figure) -> float:
        """How many inches from where its move began a figure may rightly be; 0 if it may not move."""

    def farthest(self, state: State[Play], figure: Figure) -> float:
        """The same for any kind of move. It tells the camera which look-alike is likely to be which."""
        return self.allowance(state, figure)

    def hand(self, state: State[Play], side: int) -> float:
        """In inches, for showing distances in hands."""
        return HAND_INCHES

    def bond(self, state: State[Play], figure: Figure) -> Hashable:
        """Whatever, besides side and tags, makes it matter which of two look-alikes this is."""
        return None

    def route(self, state: State[Play], figure: Figure) -> list[Point]:
        return [figure.origin or figure.at, figure.at]

    def ranges(self, state: State[Play], figure: Figure) -> list[tuple[float, str]]:
        """Inches from the edge of a chosen figure, to draw as rings, each with a label."""
        return []

    def badges(self, state: State[Play], figure: Figure) -> list[str]:
        return []

    def advice(self, state: State[Play]) -> tuple[list[Alert], list[Mark]]:
        """During set-up. It never blocks."""
        return [], []

    def arrival(self, state: State[Play], at: Point) -> str:
        """What to call adding a toy that has appeared during play."""
        return "Add"

    def hides_distances(self, state: State[Play]) -> bool:
        return False

    def minutes(self, state: State[Play]) -> float | None:
        """A time limit. The rules have no clock, so the caller keeps it."""
        return None


def planned(game: Game[Play], state: State[Play]) -> tuple[Attack, ...]:
    """What the players declared and is still possible, or else what the game proposes."""
    if not state.started or state.ending:
        return ()
    if state.plan is None:
        return tuple(game.propose(state))
    possible = (a for a in state.plan if a.attacker in state.figures and a.target in state.figures)
    return tuple(attack for attack in possible if attack.allowed or not game.objection(state, attack))


def basic_objection(state: State[Play], attack: Attack) -> str | None:
    attacker, target = state.figure(attack.attacker), state.figure(attack.target)
    if not (attacker.placed and target.placed):
        return "Both figures must be on the table."
    if attacker.down:
        return "A fallen figure cannot act."
    if not state.foes(attacker, target):
        return "That is a friend: only enemies can be attacked."
    return "That figure has already fallen." if target.down else None
