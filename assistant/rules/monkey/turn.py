"""Rounds, turns, and the actions that each has."""

from dataclasses import dataclass, field

from assistant.errors import UserError
from assistant.geometry import Point
from assistant.rules.core.act import Act
from assistant.rules.core.actions import Action
from assistant.rules.core.distance import spoken
from assistant.rules.core.state import Figure, State
from assistant.rules.monkey.categories import hands_of

MOST_ACTIONS = 2


@dataclass
class Play:
    round: int = 0
    waiting: tuple[int, ...] = ()  # sides yet to finish a turn in this round; the first is at it now
    actions: dict[int, int] = field(default_factory=dict)  # left to each side
    homes: dict[int, int] = field(default_factory=dict)  # which short edge each side has
    # This turn.
    spent: dict[int, int] = field(default_factory=dict)
    strides: dict[int, int] = field(default_factory=dict)  # what each move still open has cost so far
    arrived: set[int] = field(default_factory=set)
    unnamed: set[int] = field(default_factory=set)  # new toys that nobody has described yet
    blast: tuple[Point, float] | None = None
    # How many more times its owner's turn must end.
    barred: dict[int, int] = field(default_factory=dict)
    dazed: dict[int, int] = field(default_factory=dict)
    stuck: set[int] = field(default_factory=set)

    @property
    def side(self) -> int | None:
        return self.waiting[0] if self.waiting else None

    @property
    def left(self) -> int:
        return max(0, self.actions[self.waiting[0]]) if self.waiting else 0


@dataclass(frozen=True)
class RollRound(Action):
    pass


@dataclass(frozen=True)
class EndTurn(Action):
    pass


def hand(state: State[Play], side: int) -> float:
    """In inches."""
    return state.number(f"hand_{side + 1}") or state.number("hand")


def stride(state: State[Play], figure: Figure) -> float:
    return round(hands_of(figure.tags, state.options) * hand(state, figure.side), 2)


def length(state: State[Play], side: int, inches: float) -> str:
    return spoken(state, inches, hand(state, side))


def roll_round(act: Act[Play]) -> None:
    state, play = act.state, act.state.play
    if play.waiting:
        raise UserError("Everyone must have a turn before the next roll.")
    order, play.actions = act.roll_off(range(len(state.sides)), "Order and actions")
    play.round, play.waiting = play.round + 1, tuple(order)
    tied = len(set(play.actions.values())) < len(order)
    act.say(
        ", then ".join(f"{state.sides[side].name} with {play.actions[side]}" for side in order) + ".",
        f"Round {play.round}: order and actions",
        ruling="a tie is rolled off for order alone" if tied else "",
    )
    _begin_turn(state)


def end_turn(act: Act[Play]) -> None:
    state, play = act.state, act.state.play
    if not play.waiting:
        raise UserError("It is nobody's turn: roll for the next round.")
    own = {figure.id for figure in state.figures.values() if figure.side == play.side}
    for counts in (play.barred, play.dazed):
        for figure in own & counts.keys():
            counts[figure] -= 1
            if not counts[figure]:
                del counts[figure]
    play.waiting = play.waiting[1:]
    _begin_turn(state)


def _begin_turn(state: State[Play]) -> None:
    play = state.play
    close_moves(state)
    play.spent, play.arrived, play.unnamed, play.blast, state.plan = {}, set(), set(), None, None
    play.stuck -= {figure.id for figure in state.figures.values() if figure.side == play.side}


def close_moves(state: State[Play]) -> None:
    state.close_moves()
    state.play.strides = {}


def penalise(state: State[Play], counts: dict[int, int], figure: Figure, turns: int) -> None:
    """From now until its owner has had so many more turns."""
    counts[figure.id] = turns + (figure.side == state.play.side)


def spend(state: State[Play], figure: Figure, actions: int = 1) -> None:
    play = state.play
    if figure.side == play.side:
        play.actions[figure.side] -= actions
        play.spent[figure.id] = play.spent.get(figure.id, 0) + actions


def _cap(state: State[Play], figure: Figure) -> tuple[int, str]:
    if figure.id in state.play.arrived and state.options["after_placing"] == "nothing":
        return 1, "A figure does nothing more in the turn that it is placed (our ruling)."
    if "catapult" in figure.tags:
        return 1 + (figure.id in state.play.arrived), "A catapult moves or fires only once a turn."
    return MOST_ACTIONS, "No figure takes more than two actions in a turn."


def hindrance(state: State[Play], figure: Figure, actions: int = 1) -> str | None:
    """Why a figure cannot take so many more actions now."""
    play = state.play
    if play.side is None:
        return "Roll for the round first."
    if figure.side != play.side:
        return f"It is {state.sides[play.side].name}'s turn."
    if figure.id in play.dazed:
        return "A dazed caster can do nothing until its next turn is over."
    if figure.id in play.stuck:
        return "Its charge fell short, so it is stuck until its next turn."
    cap, reason = _cap(state, figure)
    if play.spent.get(figure.id, 0) + actions > cap:
        return reason
    if actions > play.actions[play.side]:
        return f"{state.sides[play.side].name} has {'too few' if play.left else 'no'} actions left."
    return None
