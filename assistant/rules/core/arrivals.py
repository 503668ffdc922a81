"""The figures that a scenario holds back, and their coming on."""

import math
from collections.abc import Hashable, Iterable, Sequence
from typing import Any

from assistant.geometry import Outline, centre
from assistant.rules.core import zones
from assistant.rules.core.act import Act
from assistant.rules.core.events import Arrived, HeldBack
from assistant.rules.core.objections import RuleError, Why
from assistant.rules.core.rules import Combat
from assistant.rules.core.scenario import Arrival
from assistant.rules.core.state import Figure, Play, State


def waiting(state: State[Any], team: int, turn: int) -> list[Figure]:
    held = (state.figures.get(n) for n, due in state.progress.waiting.items() if due == turn)
    return [figure for figure in held if figure and not figure.down and state.sides[figure.side].team == team]


def entrances(state: State[Any], team: int, arrival: Arrival) -> list[Outline]:
    return [zones.outline(state, zone) for zone in arrival.zones or zones.roles(state)[team].zones]


def choose(state: State[Any], figures: Sequence[Figure], turn: int | None) -> None:
    """In set-up, the players say who waits until that turn, or who does not wait."""
    if state.started:
        raise RuleError(Why.SCENARIO_FIXED)
    for figure in figures:
        role = zones.role_of(state, figure.side)
        if turn is None:
            state.progress.waiting.pop(figure.id, None)
        elif role and any(arrival.turn == turn for arrival in role.arrivals):
            state.progress.waiting[figure.id] = turn
        else:
            raise RuleError(Why.NO_ARRIVAL)


def hold_back(combat: Combat[Play], act: Act[Play]) -> None:
    """As the battle starts. Whole units wait: those that the players chose, or else the rearmost."""
    state, middle = act.state, centre(act.state.area)
    chosen, state.progress.waiting = state.progress.waiting, {}
    for team, role in ((team, role) for team, role in zones.roles(state).items() if role.arrivals):
        own = [f for f in state.figures.values() if state.sides[f.side].team == team and not f.down]
        own.sort(key=lambda figure: -round(math.dist(figure.at, middle)))
        marked, due = (
            state.progress.marked.get(team),
            {arrival.turn: list[Figure]() for arrival in role.arrivals},
        )
        free = []
        for unit in (unit for unit in _units(combat, state, own) if all(f.id != marked for f in unit)):
            if turns := [chosen[figure.id] for figure in unit if chosen.get(figure.id) in due]:
                due[turns[0]] += unit
            else:
                free.append(unit)
        for arrival in role.arrivals:
            held = due[arrival.turn]
            for unit in [] if held else free[:]:
                if len(held) + len(unit) / 2 <= len(own) * arrival.share / 100 and len(free) > 1:
                    held += unit
                    free.remove(unit)
            for figure in held:
                state.progress.waiting[state.change(figure.id, placed=False).id] = arrival.turn
            if held:
                act.log(HeldBack(tuple(sorted(figure.id for figure in held)), arrival.turn))


def _units(combat: Combat[Play], state: State[Play], figures: Iterable[Figure]) -> list[list[Figure]]:
    found: dict[Hashable, list[Figure]] = {}
    for figure in figures:
        unit = combat.unit(state, figure)
        found.setdefault((figure.id,) if unit is None else unit, []).append(figure)
    return list(found.values())


def bring_on(combat: Combat[Play], act: Act[Play]) -> None:
    """Those whose turn has come, and the next of any team that has nobody else left."""
    state, progress = act.state, act.state.progress
    held = [state.figures[n] for n in progress.waiting if n in state.figures]
    for team in dict.fromkeys(state.sides[figure.side].team for figure in held):
        sides, role = state.members({team}), zones.roles(state).get(team)
        for turn in sorted({progress.waiting[figure.id] for figure in held if figure.side in sides}):
            there = (f for f in state.figures.values() if f.side in sides and f.id not in progress.waiting)
            if turn > progress.turn and any(not figure.down for figure in there):
                break
            arrival = next((each for each in (role.arrivals if role else ()) if each.turn == turn), None)
            _come_on(
                combat, act, waiting(state, team, turn), entrances(state, team, arrival) if arrival else []
            )
    progress.waiting = {
        n: turn for n, turn in progress.waiting.items() if n in state.figures and not state.figures[n].placed
    }


def _come_on(combat: Combat[Play], act: Act[Play], figures: list[Figure], where: list[Outline]) -> None:
    state = act.state
    spots = zones.lay_out(state, _units(combat, state, figures), where, combat.casualties == "stay")
    for figure in figures:
        del state.progress.waiting[figure.id]
        state.change(figure.id, placed=True, head=None, error=0)
        act.send(figure.id, spots.get(figure.id, figure.at))
    if figures:
        act.log(Arrived(tuple(sorted(figure.id for figure in figures))))
