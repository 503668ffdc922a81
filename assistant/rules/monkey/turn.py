"""Rounds, turns, and the actions that each has."""

from dataclasses import dataclass, field

from assistant.geometry import Point
from assistant.rules.core.act import Act
from assistant.rules.core.actions import Action
from assistant.rules.core.frozen import Freezable
from assistant.rules.core.objections import Objection, RuleError, Why
from assistant.rules.core.state import Figure, State
from assistant.rules.monkey.categories import hands_of
from assistant.rules.monkey.events import MonkeyWhy, RoundBegan

MOST_ACTIONS = 2


@dataclass
class Play(Freezable):
    round: int = 0
    waiting: tuple[int, ...] = ()  # sides yet to finish a turn in this round; the first is at it now
    actions: dict[int, int] = field(default_factory=dict)  # left to each side
    homes: dict[int, int] = field(default_factory=dict)  # which short edge each side has
    # This turn.
    spent: dict[int, int] = field(default_factory=dict)
    strides: dict[int, int] = field(default_factory=dict)  # what each move still open has cost so far
    arrived: set[int] = field(default_factory=set)
    placing: set[int] = field(default_factory=set)  # those of them that no roll has fixed in place
    undescribed: set[int] = field(default_factory=set)  # new figures whose categories nobody has given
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
class RollRound(Action, name="roll_round"):
    pass


@dataclass(frozen=True)
class EndTurn(Action, name="end_turn"):
    pass


def hand(state: State[Play], side: int) -> float:
    """In inches."""
    return state.number(f"hand_{side + 1}") or state.number("hand")


def stride(state: State[Play], figure: Figure) -> float:
    return round(hands_of(figure.tags, state.options) * hand(state, figure.side), 2)


def roll_round(act: Act[Play]) -> None:
    state, play = act.state, act.state.play
    if play.waiting:
        raise RuleError(MonkeyWhy.ROUND_UNFINISHED)
    order, play.actions = act.roll_off(range(len(state.sides)), RollRound.name)
    play.round, play.waiting = play.round + 1, tuple(order)
    act.log(RoundBegan((), play.round, tuple((side, play.actions[side]) for side in order)))
    _begin_turn(state)


def end_turn(act: Act[Play]) -> None:
    state, play = act.state, act.state.play
    if not play.waiting:
        raise RuleError(MonkeyWhy.NOBODYS_TURN)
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
    play.spent, play.arrived, play.undescribed, play.blast, state.plan = {}, set(), set(), None, None
    play.stuck -= {figure.id for figure in state.figures.values() if figure.side == play.side}


def close_moves(state: State[Play]) -> None:
    state.close_moves()
    state.play.strides, state.play.placing = {}, set()


def penalise(state: State[Play], counts: dict[int, int], figure: Figure, turns: int) -> None:
    """From now until its owner has had so many more turns."""
    counts[figure.id] = turns + (figure.side == state.play.side)


def forgive(play: Play, figure: int) -> None:
    """It has fallen, and whoever is revived comes back free of these."""
    play.barred.pop(figure, None)
    play.dazed.pop(figure, None)
    play.stuck.discard(figure)


def spend(state: State[Play], figure: Figure, actions: int = 1) -> None:
    play = state.play
    if figure.side == play.side:
        play.actions[figure.side] -= actions
        play.spent[figure.id] = play.spent.get(figure.id, 0) + actions


def _cap(state: State[Play], figure: Figure) -> tuple[int, MonkeyWhy]:
    if figure.id in state.play.arrived and state.options["after_placing"] == "nothing":
        return 1, MonkeyWhy.JUST_PLACED
    if "catapult" in figure.tags:
        return 1 + (figure.id in state.play.arrived), MonkeyWhy.CATAPULT_SPENT
    return MOST_ACTIONS, MonkeyWhy.FIGURE_SPENT


def hindrance(state: State[Play], figure: Figure, actions: int = 1) -> Objection | None:
    """Why a figure cannot take so many more actions now."""
    play = state.play
    if play.side is None:
        return Objection(MonkeyWhy.ROUND_UNROLLED)
    if figure.side != play.side:
        return Objection(Why.OTHERS_TURN, (play.side,))
    if figure.id in state.progress.waiting:
        return Objection(Why.NOT_ARRIVED)
    if figure.id in play.dazed:
        return Objection(MonkeyWhy.DAZED)
    if figure.id in play.stuck:
        return Objection(MonkeyWhy.STUCK)
    cap, why = _cap(state, figure)
    if play.spent.get(figure.id, 0) + actions > cap:
        return Objection(why)
    if actions > play.actions[play.side]:
        return Objection(MonkeyWhy.TOO_FEW_ACTIONS if play.left else MonkeyWhy.NO_ACTIONS, (play.side,))
    return None
