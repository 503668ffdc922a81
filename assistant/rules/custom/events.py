"""What can happen in a game from a file, and why it may say no."""

from dataclasses import dataclass
from enum import Enum, auto

from assistant.rules.core.dice import Outcome
from assistant.rules.core.events import Event
from assistant.rules.core.reading import Reading
from assistant.rules.custom.contests import Opposed, Salvo, Volley


class CustomWhy(Enum):
    NO_ENEMY = auto()
    TURN_BEGUN = auto()
    TURN_UNBEGUN = auto()
    OTHER_PHASE = auto()
    UNIT_SPENT = auto()
    OTHER_UNIT = auto()
    NO_ACTIONS = auto()
    ONE_ATTACK = auto()
    HAS_ATTACKED = auto()
    LONG_MOVE = auto()
    UNARMED = auto()
    OUT_OF_RANGE = auto()
    NO_SIGHT = auto()
    NONE_REACHES = auto()
    HURRIED = auto()
    SHAKEN = auto()
    UNIT_GONE = auto()
    UNITS_FIXED = auto()
    BAD_MUSTER = auto()


@dataclass(frozen=True)
class TurnBegan(Event):
    turn: int
    first: int


@dataclass(frozen=True)
class Struck(Event):
    kind: str
    distance: Reading
    contest: Volley | Opposed
    values: tuple[int, ...]  # of its rolls, in order
    outcome: Outcome
    rules: tuple[str, ...] = ()  # the special ones that applied


@dataclass(frozen=True)
class Terms:
    """What one unit's attack on another would be."""

    kind: str
    distance: Reading
    salvo: Salvo
    weapons: tuple[str, ...]  # the name of each volley's
    troop: str  # the key of the one that most of the attackers are
    victims: tuple[int, ...]  # the target's figures, in the order in which they take wounds
    rules: tuple[str, ...]  # the special ones that apply
    reply: bool  # it strikes back


@dataclass(frozen=True)
class Attacked(Event):
    """Its figures are one of each unit."""

    terms: Terms
    hits: int
    outcome: Outcome


@dataclass(frozen=True)
class Tested(Event):
    """A unit's morale, by one of its figures."""

    needs: int
    passed: bool


@dataclass(frozen=True)
class Shaken(Event):
    pass


@dataclass(frozen=True)
class Routed(Event):
    """Its figures are all that were left of the unit."""


@dataclass(frozen=True)
class Rallied(Event):
    pass


@dataclass(frozen=True)
class Healed(Event):
    wounds: int


@dataclass(frozen=True)
class Scored(Event):
    points: tuple[int, ...]  # of each side, in all
