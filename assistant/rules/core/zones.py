"""A scenario laid on the table: which side has which role, and where its places are in millimetres."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np
import shapely
from scipy.spatial.distance import cdist

from assistant.geometry import Outline, Point, centre
from assistant.rules.core.distance import AREA_MARGIN_MM, extent
from assistant.rules.core.floor import Floor
from assistant.rules.core.outlines import Array
from assistant.rules.core.scenario import Role, Zone
from assistant.rules.core.state import Figure, State

# From base to base: in a group, and between two groups, so that no game takes them for one unit.
FILES_MM, GROUPS_MM = 14, 60
# A group would rather stand so many times as far aside as behind another.
IN_LINE = 2
MOST_RANKS, MOST_TRIES = 80, 12


def teams(state: State[Any]) -> list[int]:
    """In the order of the roles that they take."""
    every = list(dict.fromkeys(side.team for side in state.sides))
    first = state.progress.first % len(every)
    return every[first:] + every[:first]


def roles(state: State[Any]) -> dict[int, Role]:
    """By team. If there are more teams than roles the last have none, and may still score."""
    return dict(zip(teams(state), state.scenario.sides if state.scenario else (), strict=False))


def role_of(state: State[Any], side: int) -> Role | None:
    return roles(state).get(state.sides[side].team)


def _corners(state: State[Any]) -> tuple[complex, ...]:
    """The first two are the ends of a long edge."""
    a, b, c, d = (complex(*corner) for corner in state.progress.area or state.area)
    if abs(a - b) + abs(c - d) < abs(b - c) + abs(d - a):
        b, d = d, b
    return (c, d, a, b) if state.progress.turned else (a, b, c, d)


def place(state: State[Any], shares: Sequence[float]) -> Point:
    (a, b, c, d), along, across = _corners(state), shares[0] / 100, shares[1] / 100
    at = (a + (b - a) * along) * (1 - across) + (d + (c - d) * along) * across
    return Point(round(at.real, 1), round(at.imag, 1))


def shares_of(state: State[Any], at: Point) -> tuple[float, float]:
    """The other way from `place`, by Newton's method. What is off the table goes to its edge."""
    (a, b, c, d), along, across = _corners(state), 0.5, 0.5
    for _ in range(8):
        length, width = (b - a) + (a - b + c - d) * across, (d - a) + (a - b + c - d) * along
        miss = complex(*at) - (a + (b - a) * along + width * across)
        if area := (length.conjugate() * width).imag:
            along = min(1, max(0, along + (miss.conjugate() * width).imag / area))
            across = min(1, max(0, across + (length.conjugate() * miss).imag / area))
    return round(100 * along, 1), round(100 * across, 1)


def outline(state: State[Any], zone: Zone) -> Outline:
    (near, far), (left, right) = zone.along, zone.across
    return tuple(place(state, corner) for corner in ((near, left), (far, left), (far, right), (near, right)))


def zones_of(state: State[Any], side: int) -> list[Outline]:
    """Where it sets up. With none, it may set up anywhere."""
    return [outline(state, zone) for zone in role.zones] if (role := role_of(state, side)) else []


def is_in(figure: Figure, zone: Outline, margin_mm: float = 0) -> bool:
    """Any part of its base will do."""
    return bool(shapely.Polygon(zone).distance(shapely.Point(figure.at)) <= extent(figure) + margin_mm)


def strays(state: State[Any], side: int) -> list[Figure]:
    """In set-up, those that have yet to be put in their side's zones."""
    zones = zones_of(state, side)
    due = (figure for figure in state.army(side) if zones and figure.id not in state.progress.waiting)
    return [figure for figure in due if not any(is_in(figure, zone, AREA_MARGIN_MM) for zone in zones)]


def lay_out(
    state: State[Any], groups: Sequence[Sequence[Figure]], zones: Sequence[Outline], fallen_stay: bool = True
) -> dict[int, Point]:
    """Free places for figures: each group close together, and in the zones by turns.

    A group that a zone cannot hold spills out of it. A figure that the table cannot hold is left out.
    """
    floor, movers = Floor(state, fallen_stay, ()), [figure.id for group in groups for figure in group]
    zones, found = zones or [state.area], dict[int, Point]()
    taken, radii = np.zeros((0, 2)), np.zeros(0)
    for number, group in enumerate(group for group in groups if group):
        zone, radius = zones[number % len(zones)], max(map(extent, group))
        spots, cost = _grid(state, zone, pitch := 2 * radius + FILES_MM)
        room = (cdist(spots, taken) - radii - radius).min(1, initial=math.inf)
        free = floor.fits(spots, radius, movers) & (room >= FILES_MM / 2)
        spots, cost, room = spots[free], cost[free], room[free]
        if not len(spots):
            continue
        outside = shapely.distance(shapely.Polygon(zone), shapely.points(spots))
        badness = 1e4 * (outside > 0) + 100 * outside + 1e3 * (room < GROUPS_MM)
        tries = []
        for first in (badness + cost).round(1).argsort(kind="stable")[:: len(group)][:MOST_TRIES]:
            rank = badness + np.hypot(*(spots - spots[first]).T) + cost / 10
            tries.append(_grown(spots, first, rank.round(1), len(group), pitch))
            if len(tries[-1]) == len(group) and not badness[tries[-1]].any():
                break
        chosen = spots[min(tries, key=lambda each: (-len(each), badness[each].sum()))].round(1)
        found |= {figure.id: Point(*at) for figure, at in zip(group, chosen.tolist(), strict=False)}
        taken, radii = np.concatenate([taken, chosen]), np.append(radii, [radius] * len(chosen))
    return found


def _grown(spots: Array, first: int, rank: Array, count: int, pitch: float) -> list[int]:
    """Up to so many spots, each next to one before it, so that the group is never torn."""
    chosen, beside = [first], np.zeros(len(spots), bool)
    while len(chosen) < count:
        beside |= np.hypot(*(spots - spots[chosen[-1]]).T) < 1.1 * pitch
        beside[chosen] = False
        if not beside.any():
            break
        chosen.append(int(np.where(beside, rank, math.inf).argmin()))
    return chosen


def _grid(state: State[Any], zone: Outline, pitch: float) -> tuple[Array, Array]:
    """Ranks and files that face the table's middle, with how far each spot is from the zone's own."""
    middle = complex(*centre(zone))
    ahead = complex(*centre(state.area)) - middle
    ahead = ahead / abs(ahead) if abs(ahead) > 1 else 1
    reach = min(MOST_RANKS, int(max(abs(complex(*corner) - middle) for corner in state.area) / pitch))
    ranks, files = np.mgrid[reach : -reach - 1 : -1, -reach : reach + 1].reshape(2, -1) * pitch
    spots = middle + ahead * (ranks + 1j * files)
    return np.column_stack([spots.real, spots.imag]), np.hypot(IN_LINE * ranks, files)
