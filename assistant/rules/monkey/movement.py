"""Moving round whatever is in the way, and what it costs."""

import math
from collections.abc import Sequence
from functools import cache, lru_cache

import numpy as np
import shapely
from shapely import LineString, Polygon

from assistant.geometry import INCH, Point, widened
from assistant.pathfinding import route_length, shortest_route
from assistant.rules.core import terrain
from assistant.rules.core.act import Act
from assistant.rules.core.distance import NUDGE_INCHES, moved, reading
from assistant.rules.core.moves import log_overruns
from assistant.rules.core.objections import Objection
from assistant.rules.core.reading import Reading
from assistant.rules.core.rules import Movement
from assistant.rules.core.state import Figure, State
from assistant.rules.monkey import placing, turn
from assistant.rules.monkey.categories import flies
from assistant.rules.monkey.events import MonkeyWhy
from assistant.rules.monkey.turn import MOST_ACTIONS, Play, hindrance, spend, stride


class MonkeyMovement(Movement[Play]):
    def allowances(self, state: State[Play], figures: Sequence[Figure]) -> list[float]:
        return [stride(state, figure) * strides_open(state, figure) for figure in figures]

    def route(self, state: State[Play], figure: Figure) -> list[Point]:
        """Straight, if there is no way round."""
        start = figure.origin or figure.at
        return route(state, figure, start, figure.at) or [start, figure.at]

    def judge(self, act: Act[Play], figure: Figure) -> None:
        """Until dice are rolled a move stays open: a toy may be galloped about, or put back for nothing."""
        state, play = act.state, act.state.play
        if not figure.placed or figure.origin is None:
            placing.place(act, figure)
            return
        obstructed = placing.obstructed(state, figure, figure.at)
        if obstructed and not placing.obstructed(state, figure, figure.origin):
            act.refuse(obstructed, figure.id)
        one, most, paid = stride(state, figure), strides_open(state, figure), play.strides.get(figure.id, 0)
        choosing = play.placing if state.version >= 3 else play.arrived
        if figure.id in choosing and not most and placing.in_zone(state, figure):
            state.change(figure.id, origin=None)  # still choosing where to put it
            return
        way = route(state, figure, figure.origin, figure.at)
        gone = moved(state, figure, route_length(way) if way else None)
        nudged = gone.inches <= (min(NUDGE_INCHES, one / 4) if act.done_already else 0)
        needed = 0 if nudged else max(1, math.ceil(round(gone.judged / one, 6)))
        if needed and not most and (objection := hindrance(state, figure, 1 - paid)):
            act.refuse(objection, figure.id)
        elif needed > most and not act.done_already:  # it can still be put right
            act.refuse(Objection(MonkeyWhy.LONG_MOVE, (figure.side,), gone, one * most), figure.id)
        elif needed and not way and state.version >= 3:
            act.refuse(Objection(MonkeyWhy.NO_WAY), figure.id)
        play.strides[figure.id] = min(needed, most)
        spend(state, figure, min(needed, most) - paid)


MOVEMENT = MonkeyMovement()


def close_moves(act: Act[Play]) -> None:
    log_overruns(MOVEMENT, act, act.state.figures.values())
    turn.close_moves(act.state)


def route(state: State[Play], figure: Figure, start: Point, end: Point) -> list[Point] | None:
    if flies(figure.tags):
        return [start, end]
    in_way = (f for f in state.figures.values() if f.placed and (f.down or state.foes(figure, f)))
    others = [other for other in in_way if other.id != figure.id]
    pieces = terrain.index_of(state.terrain).shapes
    bases = shapely.points(np.array([other.at for other in others]).reshape(-1, 2))
    extents = np.array([f.radius + math.dist(f.at, f.head or f.at) + figure.radius for f in others])
    ends = shapely.points([start, end])

    @cache
    def obstacle(number: int) -> Polygon:
        """With room for the mover's base, except where it begins or ends closer than that."""
        thing = pieces[number] if number < len(pieces) else others[number - len(pieces)].footprint.shape()
        room = min(figure.radius, float(thing.distance(ends).min()) - 0.5)
        return _widened(thing, room) if room > 0 else thing

    def near(shape: shapely.Geometry) -> dict[int, Polygon]:
        figures = np.flatnonzero(shapely.distance(shape, bases) <= extents) + len(pieces)
        ground = np.flatnonzero(shapely.dwithin(shape, pieces, figure.radius + 1))
        return {number: obstacle(number) for number in (*ground.tolist(), *figures.tolist())}

    return shortest_route(start, end, near)


@lru_cache(maxsize=1024)
def _widened(thing: Polygon, by: float) -> Polygon:
    return widened(thing, by, quad_segs=2)


def strides_open(state: State[Play], figure: Figure) -> int:
    """How many move actions its present move may take in all."""
    paid = state.play.strides.get(figure.id, 0)
    return max((n for n in range(1, MOST_ACTIONS + 1) if not hindrance(state, figure, n - paid)), default=0)


def run_up(state: State[Play], charger: Figure, target: Figure) -> tuple[Reading, Point]:
    """The gap along a charger's route, and where it stops: in contact, or at the end of its move."""
    way = route(state, charger, charger.at, target.at) or [charger.at, target.at]  # if players allow that
    mm = max(0, route_length(way) - charger.radius - target.radius)
    gap = reading(state, mm, math.hypot(charger.error, target.error))
    most = stride(state, charger)
    stop = LineString(way).interpolate(mm if gap.within(most) else most * INCH)
    return gap, Point(round(stop.x, 2), round(stop.y, 2))
