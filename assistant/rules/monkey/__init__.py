"""The Monkey's Rules."""

from collections.abc import Hashable, Sequence

from assistant.rules.core.act import Act
from assistant.rules.core.actions import Action
from assistant.rules.core.options import Choice, Number, Option
from assistant.rules.core.rules import Rules, Turns
from assistant.rules.core.state import MAX_SIDES, Figure, State
from assistant.rules.core.victory import VICTORY, finish_if_won
from assistant.rules.monkey import attacks, catapults, categories, movement, placing, turn
from assistant.rules.monkey.turn import Play

USUAL_HAND = 7.0  # inches
DEFAULT_TAGS = frozenset({"two-footed"})
HOUSE_RULES: tuple[Option, ...] = (
    Number("hand", USUAL_HAND, 0.5, 24),
    *(Number(f"hand_{side + 1}", 0, 0, 24, side=side) for side in range(MAX_SIDES)),
    Choice("wings", ("extra", "instead")),
    Choice("ties", ("nobody", "reroll")),
    Choice("after_placing", ("nothing", "one_more")),
    Choice("ranges", ("hidden", "shown")),
    Choice("revival", ("dice", "total", "plain")),
    Choice("revival_range", ("touching", "move")),
    VICTORY,
    Number("catapult_hit", 5, 1, 6, whole=True),
    Number("catapult_drift", 0.25, 0, 4),
    Number("catapult_blast", 0.25, 0, 4),
    Number("catapult_range", 0, 0, 100),
    Number("catapult_move", 1, 0.1, 4),
)


class MonkeyTurns(Turns[Play]):
    actions = (turn.RollRound, turn.EndTurn, attacks.Cast, catapults.Fire, placing.OtherEnd)

    def new_play(self) -> Play:
        return Play()

    def start(self, act: Act[Play]) -> None:
        act.state.play.homes = placing.homes(act.state)
        deployed = placing.deployed(act.state)
        for figure in list(act.state.figures):
            act.state.change(figure, placed=figure in deployed, down=False, head=None)

    def perform(self, act: Act[Play], action: Action) -> None:
        if isinstance(action, placing.OtherEnd):
            placing.other_end(act.state, action.side)
            return
        act.require_play()
        match action:
            case turn.RollRound():
                turn.roll_round(act)
            case turn.EndTurn():
                movement.close_moves(act)
                turn.end_turn(act)
            case attacks.Cast():
                attacks.cast(act, action)
            case catapults.Fire():
                catapults.fire(act, action)

    def acting(self, state: State[Play]) -> tuple[int, ...]:
        return state.play.waiting[:1]

    def turn(self, state: State[Play]) -> int:
        return state.play.round + (not state.play.waiting)

    def admit(self, act: Act[Play], figures: Sequence[Figure]) -> None:
        for figure in figures:
            placing.place(act, figure)
            if figure.tags == DEFAULT_TAGS:
                act.state.play.undescribed.add(figure.id)

    def described(self, act: Act[Play], figure: Figure) -> None:
        act.state.play.undescribed.discard(figure.id)

    def review(self, act: Act[Play]) -> None:
        state, play = act.state, act.state.play
        for figure in (figure.id for figure in state.figures.values() if figure.down):
            turn.forgive(play, figure)
        finish_if_won(act)

    def condition(self, state: State[Play], figure: Figure) -> Hashable:
        play = state.play
        return figure.placed, play.dazed.get(figure.id), play.barred.get(figure.id), figure.id in play.stuck


RULES = Rules(
    "monkey", 3, MonkeyTurns(), movement.MOVEMENT, attacks.COMBAT, HOUSE_RULES, categories.TAGS, DEFAULT_TAGS
)
