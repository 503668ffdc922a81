"""Putting armies in a scenario's zones."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count, groupby
from random import Random
from typing import Any

import shapely

from assistant.game.opponent import tactics_for
from assistant.geometry import Point
from assistant.rules.core import neighbours, zones
from assistant.rules.core.actions import Action, Add, ChooseScenario, Move
from assistant.rules.core.rules import Rules
from assistant.rules.core.scenario import Troops
from assistant.rules.core.state import Figure, Progress, State
from assistant.rules.custom import bases
from assistant.rules.custom.turns import CustomTurns

NOWHERE = Point(-1000, -1000)
TOGETHER = 1  # figures within so many inches of each other are kept together


def suggested(rules: Rules[Any], state: State[Any], side: int) -> list[list[Figure]]:
    return figures_of(rules, state, side, role.army) if (role := zones.role_of(state, side)) else []


def figures_of(rules: Rules[Any], state: State[Any], side: int, army: Sequence[Troops]) -> list[list[Figure]]:
    """In the groups that stand together, and on their own bases. They are not in the game."""
    tactics, apart, numbers = tactics_for(rules, "easy", Random()), state.fork(), count(state.next_id)
    groups = [
        [Figure(next(numbers), side, NOWHERE, tags=tags) for tags in group]
        for troops in army
        for group in tactics.groups(troops)
    ]
    apart.figures = {figure.id: figure for group in groups for figure in group}
    if isinstance(rules.turns, CustomTurns):
        bases.fit(rules.turns.design, apart, apart.figures.values())
    return [[apart.figures[figure.id] for figure in group] for group in groups]


def staging(state: State[Any]) -> tuple[object, ...]:
    """All that says where the armies set up."""
    return state.scenario, state.progress.first, state.progress.turned


def nearest_way(state: State[Any], choice: ChooseScenario) -> ChooseScenario:
    """Laid the way round that leaves the armies least far to go."""

    def distance(turned: bool) -> int:
        laid = state.fork()
        laid.scenario, laid.progress = choice.scenario, Progress(choice.ours, choice.first, turned)
        total = 0.0
        for side in range(len(state.sides)):
            shapes = [shapely.Polygon(zone) for zone in zones.zones_of(laid, side)]
            for figure in state.army(side) if shapes else ():
                total += shapely.distance(shapes, shapely.Point(figure.at)).min()
        return math.floor(total / 100)  # a near tie leaves it as it was written

    return replace(choice, turned=min((False, True), key=distance))


def deployment(rules: Rules[Any], state: State[Any], side: int) -> Iterator[Action]:
    """For figures that have no toys. A side with none gets its suggested army."""
    where = zones.zones_of(state, side)
    if state.army(side):
        strays = zones.strays(state, side)
        groups = neighbours.chains(strays, TOGETHER) if strays else []
        yield from (Move(*each) for each in zones.lay_out(state, groups, where).items())
        return
    spots = zones.lay_out(state, army := suggested(rules, state, side), where)
    placed = (figure for group in army for figure in group if figure.id in spots)
    for tags, alike in groupby(placed, key=lambda figure: figure.tags):
        yield Add(side, tuple(spots[figure.id] for figure in alike), tags)
