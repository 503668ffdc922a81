"""Yazan's Simple Rules for Land Miniatures."""

import math
from collections.abc import Hashable, Sequence

from assistant.rules.core.act import Act
from assistant.rules.core.actions import Action
from assistant.rules.core.options import Choice, Number
from assistant.rules.core.phases import Begin
from assistant.rules.core.rules import Rules, Tag, Turns
from assistant.rules.core.state import Figure, State
from assistant.rules.core.units import March
from assistant.rules.core.victory import VICTORY, finish_if_won
from assistant.rules.yazan import combat, exchanges, ground, movement, turn, units
from assistant.rules.yazan.contests import TROOPS
from assistant.rules.yazan.units import UNITS, Play

HOUSE_RULES = (
    Choice("units", ("groups", "single")),
    Choice("guns", ("plain", "better")),
    Choice("melee", ("rounds", "finish")),
    Choice("after_charge", ("return", "fight_on")),
    Choice("defenceless", tuple(turn.DEFENCELESS)),
    VICTORY,
    Number("minutes", 0, 0, 600),
)


class YazanTurns(Turns[Play]):
    actions = (Begin, turn.EndTurn, units.Band, ground.SetGround, movement.SoundCharge, March)

    def new_play(self) -> Play:
        return Play()

    def start(self, act: Act[Play]) -> None:
        UNITS.fix(act.state)

    def perform(self, act: Act[Play], action: Action) -> None:
        state = act.state
        if isinstance(action, units.Band):
            units.band(state, action.figures)
            return
        act.require_play()
        UNITS.fix(state)
        match action:
            case Begin():
                turn.begin(act, action.first)
            case turn.EndTurn():
                combat.end_turn(act)
            case ground.SetGround():
                ground.set_ground(state, action)
            case movement.SoundCharge():
                movement.sound_charge(act, action.figure)
            case March():
                UNITS.march(movement.MOVEMENT, act, action)

    def acting(self, state: State[Play]) -> tuple[int, ...]:
        return () if state.play.side is None else (state.play.side,)

    def turn(self, state: State[Play]) -> int:
        return max(1, math.ceil(state.play.turn / len(state.sides)))

    def admit(self, act: Act[Play], figures: Sequence[Figure]) -> None:
        movement.admit(act, figures)

    def review(self, act: Act[Play]) -> None:
        exchanges.disengage(act)
        finish_if_won(act)

    def condition(self, state: State[Play], figure: Figure) -> Hashable:
        return state.play.numbers.get(figure.id)

    def minutes(self, state: State[Play]) -> float | None:
        return state.number("minutes") or None


TAGS = tuple(Tag(troop, "troop") for troop in TROOPS)
RULES = Rules(
    "yazan", 3, YazanTurns(), movement.MOVEMENT, combat.COMBAT, HOUSE_RULES, TAGS, frozenset({"infantry"})
)
