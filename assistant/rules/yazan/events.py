"""What can happen under Yazan's rules, and why they may say no."""

from dataclasses import dataclass
from enum import Enum, auto

from assistant.rules.core.dice import Outcome
from assistant.rules.core.events import Event
from assistant.rules.core.reading import Reading
from assistant.rules.yazan.contests import Charge, Melee, Volley


class YazanWhy(Enum):
    FIRST_SETTLED = auto()
    FIRST_UNSETTLED = auto()
    MIXED_UNIT = auto()
    UNITS_FIXED = auto()
    OWN_UNIT = auto()
    UNIT_GONE = auto()
    LOST_TURN = auto()
    ENGAGED = auto()
    ONE_THING = auto()
    LONG_MOVE = auto()
    LONG_HAUL = auto()
    GUNS_CANNOT_CHARGE = auto()
    NOT_TOUCHING = auto()
    CHARGING = auto()
    BOTH_FOUGHT = auto()
    WERE_TOUCHING = auto()
    LONG_CHARGE = auto()
    CAVALRY_CANNOT_FIRE = auto()
    MOVED = auto()
    ARE_TOUCHING = auto()
    OUT_OF_RANGE = auto()
    REINFORCED_OUT_OF_TURN = auto()
    REINFORCED_INLAND = auto()
    REINFORCED_IN_CONTACT = auto()


@dataclass(frozen=True)
class Terms:
    """An exchange before its dice are rolled."""

    contest: Volley | Melee | Charge
    distance: Reading | None  # of fire
    forts: tuple[bool, bool]  # whether each unit is in one
    defenceless: bool  # the target, because it has charged


@dataclass(frozen=True)
class BattleBegan(Event):
    first: int


@dataclass(frozen=True)
class Exchanged(Event):
    kind: str  # of the attack that it is part of
    terms: Terms
    outcome: Outcome


@dataclass(frozen=True)
class ChargedNobody(Event):
    pass
