"""Which known figure is which of those now in view."""

import math
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field
from itertools import combinations

import numpy as np
from scipy.optimize import linear_sum_assignment

from assistant.geometry import Point
from assistant.table import SAME_SPOT_MM, Colour, Pose, Sighting

# The costs are ranked: colour outweighs a legal move, then going where it was sent, then a short move.
UNMATCHED = 40.0
ILLEGAL = 8.0
ARRIVED = 6.0  # taken off
FARTHEST = 4.0
OTHER_POSE = 1.5
LONG_GONE = 1.0
# Two matchings whose costs are this near are equally believable.
TOSS_UP = 0.15


@dataclass(frozen=True)
class Known:
    id: int
    at: Point
    look: Sighting | None  # None if it has never been seen
    unseen: bool = False
    pose: Pose | None = None  # another that it is expected to take
    limit: tuple[Point, float] | None = None  # it should be within so many millimetres of a point
    kind: Hashable = None  # figures of one kind are interchangeable
    tracked: Sighting | None = None  # where a tracker has followed it to
    sent: bool = False  # the players have been asked to take its toy to `at`


@dataclass
class Matching:
    pairs: dict[int, Sighting] = field(default_factory=dict)
    newcomers: list[Sighting] = field(default_factory=list)
    doubts: list[tuple[int, int]] = field(default_factory=list)  # of different kinds, and maybe exchanged


def match(known: Sequence[Known], sightings: Sequence[Sighting]) -> Matching:
    result = Matching()
    left = dict.fromkeys(sightings)
    for figure in known:
        if figure.look and figure.look in left:  # untouched
            result.pairs[figure.id] = figure.look
            del left[figure.look]
    _free_the_replaced([figure for figure in known if figure.sent], result.pairs, left)
    sought, fresh = [figure for figure in known if figure.id not in result.pairs], list(left)
    costs = np.array([[_cost(figure, seen) for seen in fresh] for figure in sought]).reshape(
        len(sought), len(fresh)
    )
    favoured = costs.copy()
    for index, figure in enumerate(sought):
        if figure.tracked and figure.tracked in left:
            favoured[index, fresh.index(figure.tracked)] = _against_rules(figure, figure.tracked)
        # A tracker cannot tell like toys apart when several move at once, but where they were sent can.
        for place, seen in enumerate(fresh if figure.sent else ()):
            if (off := math.dist(figure.at, seen.at)) <= SAME_SPOT_MM:
                favoured[index, place] += off / SAME_SPOT_MM - ARRIVED
    rows, columns = linear_sum_assignment(np.minimum(favoured, UNMATCHED))
    chosen = [
        (row, column) for row, column in zip(rows, columns, strict=True) if favoured[row, column] < UNMATCHED
    ]
    for row, column in chosen:
        result.pairs[sought[row].id] = fresh[column]
        del left[fresh[column]]
    result.newcomers = list(left)
    for (a, at_a), (b, at_b) in combinations(chosen, 2):
        extra = costs[a, at_b] + costs[b, at_a] - costs[a, at_a] - costs[b, at_b]
        went = min(math.dist(sought[a].at, fresh[at_a].at), math.dist(sought[b].at, fresh[at_b].at))
        if sought[a].kind != sought[b].kind and abs(extra) < TOSS_UP and went > SAME_SPOT_MM:
            result.doubts.append((sought[a].id, sought[b].id))
    return result


def _free_the_replaced(sent: Sequence[Known], pairs: dict[int, Sighting], left: dict[Sighting, None]) -> None:
    """A figure that seems untouched is looked for anyway, if a toy has come to where it was sent.

    Another may have stepped into its old place, or its twin may have been taken there in its stead.
    """
    loose = list(left)
    for seen in loose:  # it grows, as each one freed may free the one behind
        for figure in sent:
            if (old := pairs.get(figure.id)) and math.dist(figure.at, seen.at) <= SAME_SPOT_MM:
                others = (other for other in sent if other is not figure)
                if any(o.kind == figure.kind or math.dist(o.at, old.at) <= SAME_SPOT_MM for o in others):
                    left[pairs.pop(figure.id)] = None
                    loose.append(old)


def _colour_cost(a: Colour, b: Colour) -> float:
    """One toy varies by about 10 from place to place; two armies differ by 25 or more."""
    return (max(0.0, a.difference(b) - 8) / 4) ** 2


def _cost(figure: Known, seen: Sighting) -> float:
    away = math.dist(figure.at, seen.at)
    if figure.look is None:
        return away / SAME_SPOT_MM if away < SAME_SPOT_MM else UNMATCHED
    away = min(away, math.dist(figure.look.at, seen.at))
    # Squared over short distances, which keeps a line in order when it is shoved as one.
    cost = FARTHEST * away**2 / (away**2 + 200**2)
    # On the very same spot, a change of colour is more likely a change of light.
    cost += _colour_cost(figure.look.colour, seen.colour) * (0.5 if away < 8 else 1)
    return cost + _against_rules(figure, seen) + LONG_GONE * figure.unseen


def _against_rules(figure: Known, seen: Sighting) -> float:
    unexpected = figure.look is not None and seen.pose not in (figure.look.pose, figure.pose)
    too_far = figure.limit is not None and math.dist(figure.limit[0], seen.at) > figure.limit[1]
    return OTHER_POSE * unexpected + ILLEGAL * too_far
