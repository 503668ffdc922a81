"""No rules at all: distances, range rings, move trails and dice, for any other game."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

from assistant.rules.core.act import Act
from assistant.rules.core.actions import Action
from assistant.rules.core.dice import Purpose, Roll
from assistant.rules.core.events import Event
from assistant.rules.core.frozen import Freezable
from assistant.rules.core.moves import log_overruns
from assistant.rules.core.objections import RuleError
from assistant.rules.core.options import Number
from assistant.rules.core.rules import Combat, Movement, Rules, Turns
from assistant.rules.core.state import Figure, State

RINGS = {"ring_1": 1, "ring_2": 6, "ring_3": 12}
MOST_DICE = 50
# The others are always rolled by the app, since a tray cannot read them.
REAL_DICE, DICE = (6, 10), (4, 6, 8, 10, 12, 20)


@dataclass
class Play(Freezable):
    turn: int = 1


@dataclass(frozen=True)
class ClearTrails(Action, name="clear_trails"):
    pass


@dataclass(frozen=True)
class RollPool(Action, name="roll_pool"):
    side: int
    number: int
    sides: int = 6
    hit_on: int | None = None  # with none, the dice are added up


@dataclass(frozen=True)
class Pooled(Event):
    side: int
    roll: Roll
    value: int


class MeasureWhy(Enum):
    BAD_POOL = auto()


def _roll_pool(act: Act[Play], pool: RollPool) -> None:
    act.state.side(pool.side)
    reachable = pool.hit_on is None or 2 <= pool.hit_on <= pool.sides
    if not (1 <= pool.number <= MOST_DICE and pool.sides in DICE and reachable):
        raise RuleError(MeasureWhy.BAD_POOL)
    roll, thrower = Roll(pool.number, pool.sides, pool.hit_on), pool.side if pool.sides in REAL_DICE else None
    act.log(Pooled((), pool.side, roll, act.roll(roll, thrower, Purpose(RollPool.name))))


class FreeMovement(Movement[Play]):
    def judge(self, act: Act[Play], figure: Figure) -> None:
        pass

    def allowances(self, state: State[Play], figures: Sequence[Figure]) -> list[float]:
        return [state.number("move") or math.inf] * len(figures)


class FreeTurns(Turns[Play]):
    actions = (ClearTrails, RollPool)

    def new_play(self) -> Play:
        return Play()

    def start(self, act: Act[Play]) -> None:
        pass

    def perform(self, act: Act[Play], action: Action) -> None:
        if isinstance(action, RollPool):
            _roll_pool(act, action)
            return
        log_overruns(RULES.movement, act, act.state.figures.values())
        act.state.close_moves()
        act.state.play.turn += 1

    def acting(self, state: State[Play]) -> tuple[int, ...]:
        return tuple(range(len(state.sides)))


HOUSE_RULES = (*(Number(key, inches, 0, 120) for key, inches in RINGS.items()), Number("move", 0, 0, 120))
RULES: Rules[Play] = Rules("measure", 2, FreeTurns(), FreeMovement(), Combat(), HOUSE_RULES)
