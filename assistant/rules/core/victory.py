"""For a game whose author leaves the ending to the players."""

from assistant.rules.core.act import Act
from assistant.rules.core.options import Choice
from assistant.rules.core.state import Play, State

VICTORY = Choice("victory", ("ask", "last_standing"))


def survivors(state: State[Play]) -> tuple[int, ...] | None:
    """The sides that are left, once all other teams have fallen. One yet to bring a figure has not."""
    fielded = {state.sides[side].team for side in {figure.side for figure in state.figures.values()}}
    left = {side.team for side in state.sides} - (fielded - state.teams_left())
    return state.members(left) if len(left) < 2 else None


def finish_if_won(act: Act[Play]) -> None:
    if act.state.options[VICTORY.key] == "last_standing" and (winners := survivors(act.state)) is not None:
        act.finish(winners)
