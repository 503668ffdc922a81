"""Why the rules say no. Each game adds an enum of its own reasons, and a presenter puts them into words."""

from dataclasses import dataclass
from enum import Enum, auto

from assistant.rules.core.reading import Reading


class Why(Enum):
    UNKNOWN_ACTION = auto()
    UNKNOWN_ATTACK = auto()
    UNKNOWN_FIGURE = auto()
    UNKNOWN_SIDE = auto()
    UNKNOWN_TAG = auto()
    BAD_OPTION = auto()
    NOT_STARTED = auto()
    ALREADY_STARTED = auto()
    GAME_OVER = auto()
    ONE_TEAM = auto()
    SIDE_COUNT = auto()
    SIDES_FIXED = auto()
    GROUPS_FIXED = auto()
    SIDE_NAME = auto()
    SIDE_COLOUR = auto()
    TOO_MANY_FIGURES = auto()
    TOO_MANY_ATTACKS = auto()
    TOO_MUCH_TERRAIN = auto()
    LONG_OUTLINE = auto()
    OPEN_OUTLINE = auto()
    TERRAIN_HEIGHT = auto()
    UNMEASURED = auto()
    BASE_SIZE = auto()
    OWN_TARGET = auto()
    OFF_TABLE = auto()
    ATTACKER_FALLEN = auto()
    TARGET_FALLEN = auto()
    FRIEND = auto()
    OTHERS_TURN = auto()
    SCENARIO_FIXED = auto()
    NO_ESCORT = auto()
    NO_ARRIVAL = auto()
    NOT_ARRIVED = auto()


@dataclass(frozen=True)
class Objection:
    why: Enum
    sides: tuple[int, ...] = ()  # that it is about
    distance: Reading | None = None
    limit: float | None = None  # in inches
    key: str = ""  # of the tag, house rule or kind of attack that it is about


class RuleError(Exception):
    """The action makes no sense, so nobody can allow it."""

    def __init__(self, objection: Objection | Enum) -> None:
        self.objection = objection if isinstance(objection, Objection) else Objection(objection)
        super().__init__(self.objection)


class Refusal(RuleError):
    """The action breaks a rule. The players may allow it anyway."""
