"""What can happen under The Monkey's Rules, and why they may say no."""

from dataclasses import dataclass
from enum import Enum, auto

from assistant.rules.core.dice import Outcome
from assistant.rules.core.events import Event
from assistant.rules.core.objections import Objection
from assistant.rules.core.reading import Reading
from assistant.rules.monkey.contests import Duel


class MonkeyWhy(Enum):
    ROUND_UNFINISHED = auto()
    NOBODYS_TURN = auto()
    ROUND_UNROLLED = auto()
    DAZED = auto()
    STUCK = auto()
    JUST_PLACED = auto()
    CATAPULT_SPENT = auto()
    FIGURE_SPENT = auto()
    TOO_FEW_ACTIONS = auto()
    NO_ACTIONS = auto()
    END_FIXED = auto()
    OUTSIDE_ZONE = auto()
    LONG_MOVE = auto()
    IN_OBSTACLE = auto()
    NO_WAY = auto()
    NO_PATIENT = auto()
    CATAPULT_ONLY_FIRES = auto()
    NO_CATAPULT = auto()
    NO_MISSILE = auto()
    NO_MAGIC = auto()
    NO_HEALER = auto()
    BARRED = auto()
    ALREADY_TOUCHING = auto()
    NOT_TOUCHING = auto()
    OUT_OF_REACH = auto()
    LONG_SPELL = auto()


@dataclass(frozen=True)
class RoundBegan(Event):
    round: int
    order: tuple[tuple[int, int], ...]  # each side, and its actions


@dataclass(frozen=True)
class NotPlaced(Event):
    objection: Objection


@dataclass(frozen=True)
class FellShort(Event):
    run: Reading
    limit: float


@dataclass(frozen=True)
class Duelled(Event):
    duel: Duel
    blow: int
    parry: int  # before any doubling
    outcome: Outcome
    words: str = ""  # of a spell
    run: Reading | None = None  # of a charge


@dataclass(frozen=True)
class Bombarded(Event):
    """The figures are the catapult, and then all that it felled."""

    face: int | None  # None if the players said where it landed
    drift: float | None  # in inches; None if it was on target
