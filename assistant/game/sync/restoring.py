"""Finding which toys are back where they belong."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from scipy.optimize import linear_sum_assignment

from assistant.geometry import Point
from assistant.rules.core.rules import Rules
from assistant.situation import Situation
from assistant.table import Sighting, Snapshot

# Nobody puts a toy back more exactly than this, and the light is not what it was last week.
BACK_MM, FALLEN_BACK_MM = 15, 40
SAME_COLOUR = 30
NO_MATCH = 1e6


@dataclass(frozen=True)
class Place:
    at: Point
    look: Sighting
    fallen: bool = False


def _cost(place: Place, seen: Sighting) -> float:
    away = min(math.dist(place.at, seen.at), math.dist(place.look.at, seen.at))
    near = away <= (FALLEN_BACK_MM if place.fallen else BACK_MM)
    return away if near and place.look.colour.difference(seen.colour) < SAME_COLOUR else NO_MATCH


def filled(places: Mapping[int, Place], sightings: Sequence[Sighting]) -> dict[int, Sighting]:
    """The toy in each place that has one."""
    numbers = list(places)
    costs = np.array([[_cost(place, seen) for seen in sightings] for place in places.values()])
    costs = costs.reshape(len(places), len(sightings))
    pairs = zip(*linear_sum_assignment(costs), strict=True)
    return {numbers[row]: sightings[int(column)] for row, column in pairs if costs[row, column] < NO_MATCH}


def check(
    rules: Rules[Any], situation: Situation[Any], snapshot: Snapshot
) -> tuple[dict[int, Sighting], dict[int, Point]]:
    """The toys that are where a game left them, and where the others belong."""
    stay, figures = rules.combat.casualties == "stay", situation.state.figures
    places = {
        number: Place(figure.at, toy.look, figure.down)
        for number, toy in situation.toys.items()
        if (figure := figures[number]).placed and not toy.unseen and (stay or not figure.down)
    }
    back = filled(places, snapshot.sightings)
    return back, {number: place.at for number, place in places.items() if number not in back}
