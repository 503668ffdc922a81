"""No rules at all: distances, range rings and move trails, for any other game."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from assistant.rules.core.act import Act
from assistant.rules.core.actions import Action, Move
from assistant.rules.core.frozen import Freezable
from assistant.rules.core.moves import destinations, log_overruns
from assistant.rules.core.options import Number
from assistant.rules.core.rules import Combat, Movement, Rules, Turns
from assistant.rules.core.state import Figure, State

RINGS = {"ring_1": 1, "ring_2": 6, "ring_3": 12}


@dataclass
class Play(Freezable):
    turn: int = 1


@dataclass(frozen=True)
class ClearTrails(Action, name="clear_trails"):
    pass


class FreeMovement(Movement[Play]):
    def judge(self, act: Act[Play], figure: Figure) -> None:
        pass

    def allowances(self, state: State[Play], figures: Sequence[Figure]) -> list[float]:
        return [state.number("move") or math.inf] * len(figures)


class FreeTurns(Turns[Play]):
    actions = (ClearTrails,)

    def new_play(self) -> Play:
        return Play()

    def start(self, act: Act[Play]) -> None:
        pass

    def perform(self, act: Act[Play], action: Action) -> None:
        log_overruns(RULES.movement, act, act.state.figures.values())
        act.state.close_moves()
        act.state.play.turn += 1

    def candidates(self, state: State[Play], figures: Sequence[Figure]) -> Iterator[Action]:
        yield ClearTrails()
        for figure, inches in zip(figures, RULES.movement.allowances(state, figures), strict=True):
            yield from (Move(figure.id, to) for to in destinations(state, figure, inches))

    def acting(self, state: State[Play]) -> tuple[int, ...]:
        return tuple(range(len(state.sides)))


HOUSE_RULES = (*(Number(key, inches, 0, 120) for key, inches in RINGS.items()), Number("move", 0, 0, 120))
RULES: Rules[Play] = Rules("measure", 2, FreeTurns(), FreeMovement(), Combat(), HOUSE_RULES)
