"""Whose turn it is, and the turn that a charge costs."""

from dataclasses import dataclass

from assistant.rules.core.act import Act
from assistant.rules.core.actions import Action
from assistant.rules.core.objections import Objection, RuleError, Why
from assistant.rules.core.state import State
from assistant.rules.yazan.events import BattleBegan, YazanWhy
from assistant.rules.yazan.units import Key, Play, engage_all

BEFORE, LOST, AFTER = range(3)
# When a unit that charged cannot defend, under each house rule.
DEFENCELESS = {"before": (BEFORE, LOST), "after": (LOST, AFTER), "both": (BEFORE, LOST, AFTER)}


@dataclass(frozen=True)
class Begin(Action, name="begin"):
    first: int | None = None  # chosen instead of rolled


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
    _hand_to(state, first)


def next_turn(state: State[Play]) -> None:
    play = state.play
    assert play.side is not None
    play.marked = {key: AFTER if stage == LOST else stage for key, stage in play.marked.items()}
    _hand_to(state, (play.side + 1) % len(state.sides))


def _hand_to(state: State[Play], side: int) -> None:
    play = state.play
    play.marked = {
        key: LOST if key.side == side else stage
        for key, stage in play.marked.items()
        if not (key.side == side and stage == AFTER)
    }
    play.turn, play.side, play.charging, play.done, play.rolled = play.turn + 1, side, set(), {}, set()
    play.left_ground = {key: ground for key, ground in play.left_ground.items() if key in play.engaged}
    play.nudged, state.plan = set(), None
    state.close_moves()
    if state.version >= 3:
        engage_all(state, side)


def defenceless(state: State[Play], key: Key) -> bool:
    still_charging = state.play.done.get(key) == "charge"
    return state.play.marked.get(key) in DEFENCELESS[str(state.options["defenceless"])] and not still_charging


def not_its_turn(state: State[Play], side: int) -> Objection | None:
    if state.play.side is None:
        return Objection(YazanWhy.FIRST_UNSETTLED)
    return None if side == state.play.side else Objection(Why.OTHERS_TURN, (state.play.side,))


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
