"""The order of a turn, as data: a list of steps, each of them one side's go."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum
from typing import Literal, NamedTuple

from assistant.rules.core.actions import Action
from assistant.rules.core.frozen import Freezable
from assistant.rules.core.objections import Objection, Why

Phase = Literal["move", "shoot", "fight"]


class Step(NamedTuple):
    side: int
    phase: Phase | None  # None if it may do anything


@dataclass(frozen=True)
class Order:
    phases: tuple[Phase | None, ...] = (None,)  # every side has each in turn
    by_unit: bool = False  # a step is one unit's, and comes round again until all have gone
    action_dice: int = 0  # so many d6 say how many moves and attacks a side has; with none, it has all

    def steps(self, sides: Sequence[int]) -> tuple[Step, ...]:
        return tuple(Step(side, phase) for phase in self.phases for side in sides)


@dataclass
class InSteps(Freezable):
    """Where a game has got to."""

    turn: int = 1
    steps: tuple[Step, ...] = ()  # still to come; the first is on now

    @property
    def side(self) -> int | None:
        return self.steps[0].side if self.steps else None

    @property
    def phase(self) -> Phase | None:
        return self.steps[0].phase if self.steps else None

    @property
    def attacking(self) -> bool:
        """Whether this step is for attacks alone."""
        return self.phase not in (None, "move")

    def step_on(self, again: bool = False) -> None:
        """With `again`, the present step comes round once more after the others."""
        self.steps = self.steps[1:] + self.steps[:1] * again

    def not_now(self, side: int, unbegun: Enum) -> Objection | None:
        """Why it is not that side's go. Each game has its own reason for when it is nobody's."""
        if not self.steps:
            return Objection(unbegun)
        return None if side == self.steps[0].side else Objection(Why.OTHERS_TURN, (self.steps[0].side,))


@dataclass(frozen=True)
class Begin(Action, name="begin"):
    first: int | None = None  # chosen, in place of the game's own way


def round_from(first: int, sides: Sequence[int]) -> list[int]:
    """In their usual order, beginning with that one or the next after it."""
    return sorted(sides, key=lambda side: (side < first, side))
