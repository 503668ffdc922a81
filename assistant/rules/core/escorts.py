"""A scenario's marked figure, and the friends who guard it."""

import math
from typing import Any

from assistant.geometry import centre
from assistant.rules.core import neighbours, zones
from assistant.rules.core.act import Act
from assistant.rules.core.distance import apart
from assistant.rules.core.events import Corrected, Shielded
from assistant.rules.core.objections import RuleError, Why
from assistant.rules.core.state import Figure, State


def marked(state: State[Any]) -> dict[int, Figure]:
    """By team. Until the players choose another, it is the figure nearest the middle of its first zone."""
    found, progress = {}, state.progress
    for team, role in ((team, role) for team, role in zones.roles(state).items() if role.escort):
        sides = state.members({team})
        if (chosen := state.figures.get(progress.marked.get(team, 0))) and chosen.side in sides:
            found[team] = chosen
        elif own := [f for side in sides for f in state.army(side) if f.id not in progress.waiting]:
            middle = centre(zones.outline(state, role.zones[0]) if role.zones else [f.at for f in own])
            found[team] = min(own, key=lambda figure: round(math.dist(figure.at, middle)))
    return found


def mark(state: State[Any], figure: Figure) -> None:
    if not ((role := zones.role_of(state, figure.side)) and role.escort) or figure.down:
        raise RuleError(Why.NO_ESCORT)
    state.progress.marked[state.sides[figure.side].team] = figure.id
    if not state.started:
        state.progress.waiting.pop(figure.id, None)


def guards(state: State[Any], figure: Figure) -> list[Figure]:
    """Those who would fall in a marked figure's place, nearest first."""
    role = zones.role_of(state, figure.side)
    if not (role and role.escort and role.escort.guard):
        return []
    friends = [
        f for f in state.figures.values() if f.active and f.id != figure.id and not state.foes(f, figure)
    ]
    (near,) = neighbours.within(state, [figure], friends, role.escort.guard)
    return sorted(near, key=lambda friend: apart(figure, friend))


def shield(act: Act[Any]) -> None:
    """Nobody shields a marked figure that the players themselves say has fallen."""
    state = act.state
    corrected = {n for event, _ in act.events if isinstance(event, Corrected) for n in event.figures}
    for team, figure in marked(state).items():
        state.progress.marked[team] = figure.id
        if figure.down and figure.id not in corrected and (near := guards(state, figure)):
            act.stand(figure.id)
            act.felled.discard(figure.id)
            act.fell(near[0].id)
            act.log(Shielded((near[0].id, figure.id)))


def got_through(state: State[Any]) -> set[int]:
    """The teams whose marked figure stands where it had to go."""
    roles = zones.roles(state)
    return {
        team
        for team, figure in marked(state).items()
        if figure.active
        and (escort := roles[team].escort)
        and zones.is_in(figure, zones.outline(state, escort.to))
    }
