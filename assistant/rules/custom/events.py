"""What can happen in a game from a file, and why it may say no."""

from dataclasses import dataclass
from enum import Enum, auto

from assistant.rules.core.dice import Outcome
from assistant.rules.core.events import Event
from assistant.rules.core.reading import Reading
from assistant.rules.custom.contests import Opposed, Volley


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


@dataclass(frozen=True)
class Scored(Event):
    points: tuple[int, ...]  # of each side, in all
