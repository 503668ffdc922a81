"""Whose turn it is, and the turn that a charge costs."""

from dataclasses import dataclass

from assistant.errors import UserError
from assistant.rules.core.act import Act
from assistant.rules.core.actions import Action
from assistant.rules.core.state import State
from assistant.rules.yazan.units import Key, Play, is_engaged

BEFORE, LOST, AFTER = range(3)
# When a unit that charged cannot defend, under each house rule.
DEFENCELESS = {"before": (BEFORE, LOST), "after": (LOST, AFTER), "both": (BEFORE, LOST, AFTER)}


@dataclass(frozen=True)
class Begin(Action):
    first: int | None = None  # chosen instead of rolled


@dataclass(frozen=True)
class EndTurn(Action):
    pass


def begin(act: Act[Play], first: int | None) -> None:
    state = act.state
    if state.play.side is not None:
        raise UserError("Who goes first has been settled.")
    if first is None:
        first = act.roll_off(range(len(state.sides)), "Who goes first")[0][0]
    act.say(f"{state.side(first).name} goes first.", "The battle begins")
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
    state.plan = None
    state.close_moves()


def defenceless(state: State[Play], key: Key) -> bool:
    still_charging = state.play.done.get(key) == "charge"
    return state.play.marked.get(key) in DEFENCELESS[str(state.options["defenceless"])] and not still_charging


def not_its_turn(state: State[Play], side: int) -> str | None:
    if state.play.side is None:
        return "Settle who goes first."
    return None if side == state.play.side else f"It is {state.sides[state.play.side].name}'s turn."


def hindrance(state: State[Play], key: Key) -> str | None:
    """Why a unit cannot choose to move, charge or fire."""
    play = state.play
    if reason := not_its_turn(state, key.side):
        return reason
    if play.marked.get(key) == LOST:
        return "This unit charged, so it loses this turn."
    if is_engaged(state, key):
        return "This unit is in a melee until one side is gone."
    return "A unit only moves, charges or fires, once a turn." if key in play.done else None
