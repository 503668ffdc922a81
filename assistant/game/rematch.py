"""What a new game takes over from the last."""

from typing import Any

from assistant.game.lists.army import mustered_again
from assistant.game.storage.codec import LARGEST_NUMBER
from assistant.geometry import Point
from assistant.language import english
from assistant.presentation.guide import Presenter
from assistant.rules.core import actions, escorts, staging
from assistant.rules.core.actions import Action
from assistant.rules.core.state import State
from assistant.situation import AddToys, MarkScenery, NameToy, Overlook, Regroup, SetUnits, Situation
from assistant.table import Sighting


def carried_over(
    last: Situation[Any], played: Presenter[Any], game: Presenter[Any]
) -> tuple[list[Action], dict[int, Sighting]]:
    """The same players at the same table, and for a rematch the same toys in the same parts.

    Also returns where those toys stood as the last battle began, by their new figures.
    """
    state, known = last.state, {tag.key for tag in game.rules.tags}
    # A game file that has been edited is the same game if it has kept its title or its troops.
    same_game = game.rules.key == played.rules.key and (
        english(game.about.title) == english(played.about.title)
        or known >= {tag.key for tag in played.rules.tags}
    )
    a, b, c, d = state.area
    carried: list[Action] = [actions.SetSides(state.sides), actions.SetArea((a, b, c, d))]
    terrain = state.terrain if same_game else staging.players_terrain(state)
    carried += [MarkScenery(last.scenery), *map(actions.AddTerrain, terrain)]
    # A hill that was vouched for in the last game may have been put away since.
    carried += [
        Overlook(each) for each in last.overlooked if each not in {hill.outline for hill in last.hills}
    ]
    # Earlier releases stored inches for every rematch, so those do not show that players dislike hands.
    gives_way = not same_game and (last.units, game.about.units) == ("inches", "hands")
    if last.units != played.about.units and not gives_way:  # the players chose them
        carried.append(SetUnits(last.units))
    line_up = {}
    figures = [figure for figure in state.figures.values() if same_game or not last.is_unseen(figure.id)]
    for number, figure in enumerate(figures, 1):
        tags, look = figure.tags if same_game and figure.tags <= known else None, last.look(figure.id)
        carried.append(
            AddToys(figure.side, (look,), tags)
            if look
            else actions.Add(figure.side, (_storable(figure.at),), tags)
        )
        if figure.id in last.names:
            carried.append(NameToy(number, last.names[figure.id]))
        if same_game and figure.id in last.line_up:
            line_up[number] = last.line_up[figure.id]
    if same_game:
        numbers = {figure.id: number for number, figure in enumerate(figures, 1)}
        carried += [*mustered_again(state, numbers), *_scenario_again(state, numbers)]
    return [*carried, Regroup(state.sides, (), last.grouping)], line_up


def _scenario_again(state: State[Any], numbers: dict[int, int]) -> list[Action]:
    """With the same toys marked, by their new `numbers`."""
    if not state.scenario:
        return []
    progress, marked = state.progress, escorts.marked(state).values()
    choice = actions.ChooseScenario(state.scenario, progress.ours, progress.first, progress.turned)
    return [choice, *(actions.MarkFigure(numbers[figure.id]) for figure in marked)]


def _storable(at: Point) -> Point:
    """Moves that were allowed anyway can add up to any distance."""
    return Point(*(max(-LARGEST_NUMBER, min(LARGEST_NUMBER, mm)) for mm in at))
