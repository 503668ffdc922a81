"""What can happen in Ed's game, and why it may say no."""

from dataclasses import dataclass
from enum import Enum, auto

from assistant.rules.core.dice import Outcome
from assistant.rules.core.events import Event
from assistant.rules.core.reading import Reading


class EdWhy(Enum):
    NO_ENEMY = auto()
    INITIATIVE_SETTLED = auto()
    OUT_OF_STEP = auto()
    OTHERS_ATTACK = auto()
    ONE_ATTACK = auto()
    NO_BOW = auto()
    OUT_OF_REACH = auto()
    NOT_ATTACKING = auto()
    MOVING_OVER = auto()
    OTHERS_MOVE = auto()
    LONG_MOVE = auto()
    NOT_MOVING = auto()
    NO_SUCH_TRIP = auto()
    NO_WAY_ROUND = auto()
    NO_TRIPS = auto()


class Safety(Enum):
    """Why a melee attacker cannot fall."""

    OUT_OF_REACH = auto()
    NOT_FIRST = auto()


@dataclass(frozen=True)
class TurnBegan(Event):
    turn: int
    first: int


@dataclass(frozen=True)
class Wasted(Event):
    """The target had already fallen."""

    kind: str


@dataclass(frozen=True)
class Shot(Event):
    distance: Reading
    face: int | None  # None when a player gave only the number of hits
    outcome: Outcome
    replies: bool | None  # whether an archer who was hit before his own go still shoots


@dataclass(frozen=True)
class Fought(Event):
    distance: Reading
    safety: Safety | None
    blow: int
    parry: int
    outcome: Outcome


@dataclass(frozen=True)
class SteppedOver(Event):
    """The figures are the mover and the enemy beside the body."""

    face: int
    outcome: Outcome
