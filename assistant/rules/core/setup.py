"""Sides, house rules, the table and its terrain, and starting play."""

import re
from collections.abc import Sequence
from dataclasses import replace

from assistant.geometry import MOST_HEIGHT_MM
from assistant.rules.core import actions
from assistant.rules.core.act import Act
from assistant.rules.core.actions import Action
from assistant.rules.core.objections import Objection, RuleError, Why
from assistant.rules.core.options import Options
from assistant.rules.core.outlines import tidied
from assistant.rules.core.rules import Rules
from assistant.rules.core.state import MAX_NAME, MAX_SIDES, Play, Side, State, Terrain

MAX_TERRAIN = 60
MAX_OUTLINE = 2000


def perform(rules: Rules[Play], act: Act[Play], action: Action) -> bool:
    """False if the action is not one of these."""
    state = act.state
    match action:
        case actions.SetSides():
            _set_sides(state, action.sides)
        case actions.SetOptions():
            _set_options(rules, state, action.options)
        case actions.SetArea():
            state.area = action.corners
        case actions.AddTerrain():
            if action.terrain.kind not in rules.terrain:
                raise RuleError(Why.UNKNOWN_ACTION)
            if not 0 <= (action.terrain.height or 0) <= MOST_HEIGHT_MM or action.terrain.error < 0:
                raise RuleError(Why.TERRAIN_HEIGHT)
            others = tuple(piece for index, piece in enumerate(state.terrain) if index != action.replaces)
            if len(others) >= MAX_TERRAIN:
                raise RuleError(Why.TOO_MUCH_TERRAIN)
            state.terrain = (*others, _tidied(action.terrain))
        case actions.RemoveTerrain():
            state.terrain = tuple(piece for index, piece in enumerate(state.terrain) if index != action.index)
        case _:
            return False
    return True


def start(rules: Rules[Play], act: Act[Play]) -> None:
    state = act.state
    if state.started:
        raise RuleError(Why.ALREADY_STARTED)
    if len({side.team for side in state.sides}) < 2:
        raise RuleError(Why.ONE_TEAM)
    state.started = True
    rules.turns.start(act)


def deal(state: State[Play], sides: tuple[Side, ...], members: Sequence[Sequence[int]]) -> None:
    """Deal the figures out: `members` holds those of each side."""
    if state.started:
        raise RuleError(Why.GROUPS_FIXED)
    _set_sides(state, sides)
    for side, figures in enumerate(members):
        state.side(side)
        for figure in figures:
            state.change(figure, side=side)


def _set_options(rules: Rules[Play], state: State[Play], given: Options) -> None:
    known = {option.key: option for option in rules.options}
    for key, value in given.items():
        if not (key in known and known[key].allows(value)):
            raise RuleError(Objection(Why.BAD_OPTION, key=key))
    state.options.update(given)


def _set_sides(state: State[Play], sides: tuple[Side, ...]) -> None:
    if not 2 <= len(sides) <= MAX_SIDES:
        raise RuleError(Why.SIDE_COUNT)
    if state.started and len(sides) != len(state.sides):
        raise RuleError(Why.SIDES_FIXED)
    sides = tuple(replace(side, name=" ".join(side.name.split())) for side in sides)
    if not all(0 < len(side.name) <= MAX_NAME for side in sides):
        raise RuleError(Why.SIDE_NAME)
    if not all(re.fullmatch("#[0-9a-fA-F]{6}", side.colour) for side in sides):
        raise RuleError(Why.SIDE_COLOUR)
    state.sides = sides
    for figure in list(state.figures.values()):
        if figure.side >= len(sides):
            state.change(figure.id, side=len(sides) - 1)


def _tidied(terrain: Terrain) -> Terrain:
    if len(terrain.outline) > MAX_OUTLINE:
        raise RuleError(Why.LONG_OUTLINE)
    if (outline := tidied(terrain.outline)) is None:
        raise RuleError(Why.OPEN_OUTLINE)
    return replace(terrain, outline=outline)
