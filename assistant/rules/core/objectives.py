"""Who holds a place on the table. Scenarios and game files both score by it."""

import math
from collections import Counter
from dataclasses import dataclass
from typing import Any

from assistant.geometry import INCH, Footprint, Point, gap
from assistant.rules.core.distance import extent, reading
from assistant.rules.core.state import Figure, State

# No tolerance or error reaches this many inches beyond a limit, which spares most figures the exact test.
FAR_BEYOND = 4


@dataclass(frozen=True)
class Objective:
    at: Point
    within: float  # inches
    stay_held: bool = False  # while nobody is near it
    alone: bool = False  # one enemy near it is enough to deny it


def near(state: State[Any], objective: Objective) -> list[Figure]:
    spot, most = Footprint(objective.at, 0), (objective.within + FAR_BEYOND) * INCH
    return [
        figure
        for figure in state.figures.values()
        if figure.active
        and not figure.shaken
        and math.dist(figure.at, objective.at) - extent(figure) < most
        and reading(state, gap(figure.footprint, spot), figure.error).within(objective.within)
    ]


def holder(state: State[Any], objective: Objective, before: int | None = None) -> int | None:
    """The team with the most figures near it. `before` held it as the last turn ended."""
    teams = Counter(state.sides[figure.side].team for figure in near(state, objective)).most_common(2)
    if not teams:
        return before if objective.stay_held else None
    contested = len(teams) > 1 and (objective.alone or teams[0][1] == teams[1][1])
    return None if contested else teams[0][0]
