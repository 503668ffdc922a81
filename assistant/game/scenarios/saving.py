"""The table in front of the players, as a scenario."""

import math
from collections import Counter, defaultdict
from collections.abc import Hashable, Sequence
from typing import Any

import shapely

from assistant.errors import UserError
from assistant.game.scenarios.armies import name_of
from assistant.game.scenarios.scenario_file import SCENARIO_FILE
from assistant.geometry import Outline, centre
from assistant.language import Message
from assistant.presentation.guide import Presenter
from assistant.rules.core import neighbours, zones
from assistant.rules.core import scenario as limits
from assistant.rules.core.outlines import smoothed
from assistant.rules.core.rules import Rules
from assistant.rules.core.state import Figure, State
from assistant.rules.custom.turns import CustomTurns

# Figures within so many inches of each other share a zone, which is this many per cent wider all round.
LINK, MARGIN = 8, 5
USUAL_TURNS = 6  # for a table with objectives


def table_as_scenario(game: Presenter[Any], state: State[Any], title: str, names: Sequence[str] = ()) -> str:
    """The text of a file, with the zones, armies and terrain as they stand and any chosen scenario's goal.

    `names` are those of the sides, in the players' language.
    """
    if sum(bool(_figures(state, team)) for team in zones.teams(state)) < 2:
        raise UserError(Message("scenario-save-no-armies"))
    if len(pieces := [piece for piece in state.terrain if piece.kind != "objective"]) > limits.MOST_PIECES:
        raise UserError(Message("scenario-save-terrain", most=limits.MOST_PIECES))
    file: dict[str, Any] = state.scenario.model_dump() if state.scenario else {"version": 1}
    sides = [_side(state, team, names) for team in zones.teams(state)]
    sides += file.get("sides", ())[len(sides) :]
    for number, side in enumerate(sides):
        if side["name"].casefold() in (other["name"].casefold() for other in sides[:number]):
            side["name"] = f"{side['name'][:25]} ({number + 1})"
    armies = [_army(game.rules, state, _figures(state, team)) for team in zones.teams(state)]
    file |= {
        "title": title,
        "author": "",
        "summary": "",
        "sides": [side | {"army": ()} for side in sides],
        "terrain": [{"kind": piece.kind, "outline": _corners(state, piece.outline)} for piece in pieces],
        "games": [{"name": name_of(game), "armies": armies}],
    }
    marks = [centre(piece.outline) for piece in state.terrain if piece.kind == "objective"]
    if marks and not (state.scenario and state.scenario.has_goal):
        sites = [{"name": str(n), "at": zones.shares_of(state, at)} for n, at in enumerate(marks, 1)]
        file |= {"objectives": sites[: limits.MOST_OBJECTIVES], "turns": USUAL_TURNS}
    if not 0 < len(" ".join(title.split())) <= limits.LONGEST_TITLE:
        raise UserError(Message("scenario-save-title", most=limits.LONGEST_TITLE))
    return SCENARIO_FILE.render(SCENARIO_FILE.checked(file))


def _figures(state: State[Any], team: int) -> list[Figure]:
    return [f for f in state.figures.values() if state.sides[f.side].team == team and not f.down]


def _side(state: State[Any], team: int, names: Sequence[str]) -> dict[str, Any]:
    """Its strength is for other games: the largest army is a usual one."""
    first, role, own = state.members({team})[0], zones.roles(state).get(team), _figures(state, team)
    side = role.model_dump() if role else {"name": names[first] if names else state.sides[first].name}
    there = [figure for figure in own if figure.id not in state.progress.waiting]
    groups = neighbours.chains(there, LINK) if there else []
    boxes = [_box(state, group) for group in (groups if len(groups) <= limits.MOST_ZONES else [there])]
    largest = max(len(_figures(state, other)) for other in zones.teams(state))
    return side | {"zones": boxes, "strength": max(10, round(100 * len(own) / largest))}


def _box(state: State[Any], figures: Sequence[Figure]) -> dict[str, tuple[int, int]]:
    shares = zip(*(zones.shares_of(state, figure.at) for figure in figures), strict=True)
    return {
        key: (max(0, math.floor(min(each)) - MARGIN), min(100, math.ceil(max(each)) + MARGIN))
        for key, each in zip(("along", "across"), shares, strict=True)
    }


def _army(rules: Rules[Any], state: State[Any], figures: Sequence[Figure]) -> list[dict[str, object]]:
    """Unit by unit, if they are few enough. One that is just as a game file has it goes by its name."""
    units: dict[Hashable, Counter[tuple[str, ...]]] = defaultdict(Counter)
    for figure in figures:
        units[rules.combat.unit(state, figure)][tuple(sorted(figure.tags))] += 1
    kinds = rules.turns.design.units if isinstance(rules.turns, CustomTurns) else ()
    mixes = [(kind.name, Counter({(each.key,): each.count for each in kind.troops})) for kind in kinds]
    few = sum(map(len, units.values())) <= limits.MOST_GROUPS
    groups: list[dict[str, object]] = []
    for unit in units.values() if few else [sum(units.values(), Counter())]:
        if name := next((name for name, mix in mixes if mix == unit), None):
            groups.append({"unit": name})
            continue
        groups += [
            {"count": min(limits.LARGEST_GROUP, count - before), "tags": tags}
            for tags, count in unit.items()
            for before in range(0, count, limits.LARGEST_GROUP)
        ]
    return groups[: limits.MOST_GROUPS]


def _corners(state: State[Any], outline: Outline) -> list[tuple[float, float]]:
    shape, mm = shapely.Polygon(outline), 2.0
    while len(outline) > limits.MOST_CORNERS:
        outline, mm = smoothed(shape, mm), mm * 1.5
    return [zones.shares_of(state, corner) for corner in outline]
