"""What holds for moves in any game."""

import math
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from assistant.geometry import INCH, Point, circle
from assistant.rules.core.act import Act
from assistant.rules.core.distance import apart, in_area, moved
from assistant.rules.core.events import Overran
from assistant.rules.core.neighbours import nearest
from assistant.rules.core.reading import Reading
from assistant.rules.core.rules import Movement
from assistant.rules.core.state import Figure, Play, State

DIRECTIONS = 8
# A move with no limit is tried at this many inches.
OPEN_STRIDE = 6.0


class Journey(NamedTuple):
    figure: Figure
    route: list[Point]
    length: Reading
    limit: float


def journeys(movement: Movement[Play], state: State[Play], figures: Iterable[Figure]) -> Iterator[Journey]:
    """The open moves of those that may move now, if both ends were measured."""
    movers = [f for f in figures if f.origin and f.active and f.measured and not f.blind]
    for figure, limit in zip(movers, movement.allowances(state, movers), strict=True):
        if limit:
            route = movement.route(state, figure)
            yield Journey(figure, route, moved(state, figure, movement.length(state, route)), limit)


def log_overruns(movement: Movement[Play], act: Act[Play], figures: Iterable[Figure]) -> None:
    """These figures' moves can no longer be put right, so any that is too long goes on the record."""
    if act.state.version < 2:
        return
    if over := [j for j in journeys(movement, act.state, figures) if not j.length.within(j.limit)]:
        act.log(Overran(tuple(j.figure.id for j in over), tuple((j.length, j.limit) for j in over)))


def destinations(state: State[Play], figure: Figure, inches: float) -> list[Point]:
    """A few of the endless places where a move might end: towards the nearest enemy, and all round."""
    if not (inches and figure.active):
        return []
    start, mm = figure.origin or figure.at, (OPEN_STRIDE if math.isinf(inches) else inches) * INCH
    spots = circle(start, mm, DIRECTIONS)
    if enemies := state.enemies(figure.side):
        (enemy,) = nearest([figure], enemies)
        contact = figure.at.towards(enemy.at, apart(figure, enemy))
        spots.insert(0, start.towards(contact, min(mm, math.dist(start, contact))))
    return [Point(round(spot.x, 2), round(spot.y, 2)) for spot in spots if in_area(state, spot)]
