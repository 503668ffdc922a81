"""A scenario's part in a game: choosing it, starting it, and keeping it up after every action."""

from typing import Any

import shapely
from shapely.geometry.base import BaseGeometry

from assistant.geometry import coincide
from assistant.rules.core import actions, arrivals, escorts, score, setup, zones
from assistant.rules.core.act import Act
from assistant.rules.core.actions import Action
from assistant.rules.core.objections import RuleError, Why
from assistant.rules.core.outlines import tidied
from assistant.rules.core.rules import Rules
from assistant.rules.core.state import Play, Progress, State, Terrain


def perform(rules: Rules[Play], act: Act[Play], action: Action) -> bool:
    """False if the action is not one of these."""
    state = act.state
    match action:
        case actions.ChooseScenario() if rules.combat.casualties != "none":
            _choose(rules, state, action)
        case actions.MarkFigure():
            escorts.mark(state, state.figure(action.figure))
        case actions.HoldBack():
            arrivals.choose(state, [*map(state.figure, action.figures)], action.turn)
        case _:
            return False
    return True


def _choose(rules: Rules[Play], state: State[Play], choice: actions.ChooseScenario) -> None:
    if state.started:
        raise RuleError(Why.SCENARIO_FIXED)
    own, state.scenario = players_terrain(state), choice.scenario
    state.progress = Progress(choice.ours, choice.first, choice.turned)
    _lay(rules, state, own)


def follow_area(rules: Rules[Play], state: State[Play]) -> None:
    """Until the battle starts, a scenario is laid on whatever the play area now is."""
    if state.scenario and not state.started and state.progress.area != state.area:
        _lay(rules, state, players_terrain(state))


def _lay(rules: Rules[Play], state: State[Play], own: list[Terrain]) -> None:
    """Its terrain is drawn wherever the players have none like it."""
    state.progress.area = state.area if state.scenario else ()
    new = [piece for piece in _terrain(state) if piece.kind in rules.terrain and not _is_among(piece, own)]
    state.terrain = (*own, *new)[: setup.MAX_TERRAIN]


def players_terrain(state: State[Any]) -> list[Terrain]:
    """All but what the scenario has drawn. A piece that has been measured is really there."""
    drawn = _terrain(state)
    return [piece for piece in state.terrain if piece.height or not _is_among(piece, drawn)]


def _terrain(state: State[Any]) -> list[Terrain]:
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
    state = act.state
    follow_area(rules, state)
    state.progress.marked = {team: figure.id for team, figure in escorts.marked(state).items()}
    setup.start(rules, act)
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
