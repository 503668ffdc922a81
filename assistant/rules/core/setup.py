"""Sides, house rules, the table and its terrain, and starting play."""

import re
from dataclasses import replace

from shapely import Polygon, make_valid

from assistant.errors import UserError
from assistant.geometry import Point
from assistant.rules.core import actions, options
from assistant.rules.core.act import Act
from assistant.rules.core.actions import Action
from assistant.rules.core.game import Game
from assistant.rules.core.state import MAX_NAME, MAX_SIDES, Play, Side, State, Terrain

MAX_TERRAIN = 60
MAX_OUTLINE = 2000


def perform(game: Game[Play], act: Act[Play], action: Action) -> bool:
    """False if the action is not one of these."""
    state = act.state
    match action:
        case actions.SetSides():
            _set_sides(state, action.sides)
        case actions.Regroup():
            if state.started:
                raise UserError("The sides cannot be guessed again once the game has started.")
            _set_sides(state, action.sides)
            for side, members in enumerate(action.members):
                state.side(side)
                for figure in members:
                    state.change(figure, side=side)
            state.grouping = action.by
        case actions.SetOptions():
            state.options.update(options.checked(game.options, action.options))
        case actions.SetUnits():
            state.units = action.units
        case actions.SetArea():
            state.area = action.corners
        case actions.AddTerrain():
            if len(state.terrain) >= MAX_TERRAIN:
                raise UserError(f"A table can have at most {MAX_TERRAIN} pieces of terrain.")
            state.terrain += (_tidied(action.terrain),)
        case actions.RemoveTerrain():
            state.terrain = tuple(piece for index, piece in enumerate(state.terrain) if index != action.index)
        case _:
            return False
    return True


def start(game: Game[Play], act: Act[Play]) -> None:
    state = act.state
    if state.started:
        raise UserError("The game has already started.")
    if len({side.team for side in state.sides}) < 2:
        raise UserError("Everyone is on one team, so there is nobody to fight.")
    # A toy that was taken away again during set-up is not playing.
    state.figures = {figure.id: figure for figure in state.figures.values() if not figure.unseen}
    state.started = True
    game.start(act)


def _set_sides(state: State[Play], sides: tuple[Side, ...]) -> None:
    if not 2 <= len(sides) <= MAX_SIDES:
        raise UserError(f"A game has from 2 to {MAX_SIDES} sides.")
    if state.started and len(sides) != len(state.sides):
        raise UserError("The number of sides cannot change once the game has started.")
    sides = tuple(replace(side, name=" ".join(side.name.split())) for side in sides)
    if not all(0 < len(side.name) <= MAX_NAME for side in sides):
        raise UserError(f"A side's name must have from 1 to {MAX_NAME} characters.")
    if not all(re.fullmatch("#[0-9a-fA-F]{6}", side.colour) for side in sides):
        raise UserError("A side's colour must look like #d8372f.")
    state.sides = sides
    for figure in list(state.figures.values()):
        if figure.side >= len(sides):
            state.change(figure.id, side=len(sides) - 1)


def _tidied(terrain: Terrain) -> Terrain:
    """A finger's line wobbles and crosses itself; keep the largest area that it goes round."""
    if len(terrain.outline) > MAX_OUTLINE:
        raise UserError(f"An outline can have at most {MAX_OUTLINE} points.")
    if len(terrain.outline) >= 3:
        mended = make_valid(Polygon(terrain.outline)).buffer(0)
        largest = max(getattr(mended, "geoms", [mended]), key=lambda piece: piece.area)
        if largest.area >= 100:
            corners = largest.simplify(2).exterior.coords[:-1]
            return replace(terrain, outline=tuple(Point(round(x, 1), round(y, 1)) for x, y in corners))
    raise UserError("Draw right round the terrain, in one stroke.")
