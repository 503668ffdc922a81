"""Putting armies in a scenario's zones."""

import math
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby
from random import Random
from typing import Any

import shapely

from assistant.game.opponent import tactics_for
from assistant.geometry import Point
from assistant.rules.core import neighbours, zones
from assistant.rules.core.actions import Action, Add, ChooseScenario, Move
from assistant.rules.core.rules import Rules
from assistant.rules.core.state import Figure, Progress, State

NOWHERE = Point(-1000, -1000)
TOGETHER = 1  # figures within so many inches of each other are kept together


def suggested(rules: Rules[Any], state: State[Any], side: int) -> list[list[Figure]]:
    """Its role's army, in the groups that stand together. These figures are not in the game."""
    role, tactics = zones.role_of(state, side), tactics_for(rules, "easy", Random())
    groups, number = [], state.next_id
    for group in (group for troops in (role.army if role else ()) for group in tactics.groups(troops)):
        groups.append([Figure(n, side, NOWHERE, tags=tags) for n, tags in enumerate(group, number)])
        number += len(group)
    return groups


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
