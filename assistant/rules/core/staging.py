"""A scenario's part in a game: choosing it, starting it, and keeping it up after every action."""

from typing import Any

import shapely
from shapely.geometry.base import BaseGeometry

from assistant.geometry import coincide
from assistant.rules.core import actions, arrivals, escorts, score, zones
from assistant.rules.core.act import Act
from assistant.rules.core.actions import Action
from assistant.rules.core.objections import RuleError, Why
from assistant.rules.core.outlines import tidied
from assistant.rules.core.rules import Rules
from assistant.rules.core.setup import MAX_TERRAIN
from assistant.rules.core.state import Play, Progress, State, Terrain


def perform(rules: Rules[Play], act: Act[Play], action: Action) -> bool:
    """False if the action is not one of these."""
    state = act.state
    match action:
        case actions.ChooseScenario() if rules.combat.kinds:
            _choose(rules, state, action)
        case actions.MarkFigure():
            escorts.mark(state, state.figure(action.figure))
        case actions.HoldBack():
            arrivals.choose(state, [*map(state.figure, action.figures)], action.turn)
        case _:
            return False
    return True


def _choose(rules: Rules[Play], state: State[Play], choice: actions.ChooseScenario) -> None:
    """Its terrain is drawn where none like it is yet, and goes with it unless it has been measured since."""
    if state.started:
        raise RuleError(Why.SCENARIO_FIXED)
    old, progress = terrain_of(state), Progress(choice.ours, choice.first, choice.turned)
    kept = [piece for piece in state.terrain if piece.height or not _is_among(piece, old)]
    state.scenario, state.progress = choice.scenario, progress
    new = [piece for piece in terrain_of(state) if piece.kind in rules.terrain and not _is_among(piece, kept)]
    state.terrain = (*kept, *new)[:MAX_TERRAIN]


def terrain_of(state: State[Any]) -> list[Terrain]:
    """The scenario's own."""
    return [
        Terrain(piece.kind, outline)
        for piece in (state.scenario.terrain if state.scenario else ())
        if (outline := tidied([zones.place(state, corner) for corner in piece.outline]))
    ]


def _is_among(piece: Terrain, others: list[Terrain]) -> bool:
    def shape(each: Terrain) -> BaseGeometry:
        return shapely.make_valid(shapely.Polygon(each.outline))

    return any(other.kind == piece.kind and coincide(shape(piece), shape(other)) for other in others)


def start(rules: Rules[Play], act: Act[Play]) -> None:
    if (state := act.state).scenario:
        state.progress.marked = {team: figure.id for team, figure in escorts.marked(state).items()}
        arrivals.hold_back(rules.combat, act)


def review(rules: Rules[Play], act: Act[Play]) -> None:
    """Round the game's own review: a guard's fall may end a melee, and the game may have ended itself."""
    state = act.state
    escorts.shield(act)
    rules.turns.review(act)
    if state.in_play and score.decides(state):
        score.judge_falls(act)
    while state.in_play and state.progress.turn < rules.turns.turn(state):
        score.end_turn(act)
        state.progress.turn += state.in_play
    if state.in_play and state.progress.waiting:
        arrivals.bring_on(rules.combat, act)
