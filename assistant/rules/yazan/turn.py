"""Whose turn it is, and the turn that a charge costs."""

from dataclasses import dataclass

from assistant.rules.core.act import Act
from assistant.rules.core.actions import Action
from assistant.rules.core.objections import Objection, RuleError
from assistant.rules.core.phases import Begin, Order, round_from
from assistant.rules.core.state import State
from assistant.rules.core.units import Key
from assistant.rules.yazan.events import BattleBegan, YazanWhy
from assistant.rules.yazan.units import Play, engage_all

BEFORE, LOST, AFTER = range(3)
# When a unit that charged cannot defend, under each house rule.
DEFENCELESS = {"before": (BEFORE, LOST), "after": (LOST, AFTER), "both": (BEFORE, LOST, AFTER)}


@dataclass(frozen=True)
class EndTurn(Action, name="end_turn"):
    pass


def begin(act: Act[Play], first: int | None) -> None:
    state = act.state
    if state.play.side is not None:
        raise RuleError(YazanWhy.FIRST_SETTLED)
    if first is None:
        first = act.roll_off(range(len(state.sides)), Begin.name)[0][0]
    state.side(first)
    act.log(BattleBegan((), first))
    state.play.steps = Order().steps(round_from(first, range(len(state.sides))))
    _hand_over(state)


def next_turn(state: State[Play]) -> None:
    play = state.play
    play.marked = {key: AFTER if stage == LOST else stage for key, stage in play.marked.items()}
    play.step_on(again=True)
    _hand_over(state)


def _hand_over(state: State[Play]) -> None:
    play, side = state.play, state.play.steps[0].side
    play.marked = {
        key: LOST if key.side == side else stage
        for key, stage in play.marked.items()
        if not (key.side == side and stage == AFTER)
    }
    play.turn, play.charging, play.done, play.rolled = play.turn + 1, set(), {}, set()
    play.left_ground = {key: ground for key, ground in play.left_ground.items() if key in play.engaged}
    play.nudged, state.plan = set(), None
    state.close_moves()
    if state.version >= 3:
        engage_all(state, side)


def defenceless(state: State[Play], key: Key) -> bool:
    still_charging = state.play.done.get(key) == "charge"
    return state.play.marked.get(key) in DEFENCELESS[str(state.options["defenceless"])] and not still_charging


def not_its_turn(state: State[Play], side: int) -> Objection | None:
    return state.play.not_now(side, YazanWhy.FIRST_UNSETTLED)


def hindrance(state: State[Play], key: Key) -> Objection | None:
    """Why a unit cannot choose to move, charge or fire."""
    play = state.play
    if objection := not_its_turn(state, key.side):
        return objection
    if play.marked.get(key) == LOST:
        return Objection(YazanWhy.LOST_TURN)
    if key in play.engaged:
        return Objection(YazanWhy.ENGAGED)
    return Objection(YazanWhy.ONE_THING) if key in play.done else None
