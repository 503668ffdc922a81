"""Moving round whatever is in the way, and what it costs."""

import math

from shapely import LineString, Polygon, points

from assistant.geometry import INCH, Point
from assistant.pathfinding import route_length, shortest_route
from assistant.rules.core.act import Act
from assistant.rules.core.distance import Reading, moved, reading, told
from assistant.rules.core.overview import NUDGE_INCHES
from assistant.rules.core.state import Figure, State
from assistant.rules.monkey import placing
from assistant.rules.monkey.categories import flies
from assistant.rules.monkey.turn import MOST_ACTIONS, Play, hand, hindrance, length, spend, stride


def route(state: State[Play], figure: Figure, start: Point, end: Point) -> list[Point]:
    if flies(figure.tags):
        return [start, end]
    others = (f for f in state.figures.values() if f.placed and (f.down or state.foes(figure, f)))
    things = [Polygon(piece.outline) for piece in state.terrain]
    things += [other.footprint.shape() for other in others if other.id != figure.id]
    ends = points([start, end])
    # Room is left for the mover's base, except where it begins or ends closer than that.
    room = [min(figure.radius, float(thing.distance(ends).min()) - 0.5) for thing in things]
    wider = [t.buffer(mm, quad_segs=2) if mm > 0 else t for t, mm in zip(things, room, strict=True)]
    return shortest_route(start, end, wider)


def strides_open(state: State[Play], figure: Figure) -> int:
    """How many move actions its present move may take in all."""
    paid = state.play.strides.get(figure.id, 0)
    return max((n for n in range(1, MOST_ACTIONS + 1) if not hindrance(state, figure, n - paid)), default=0)


def judge_move(act: Act[Play], figure: Figure) -> None:
    """Until dice are rolled a move stays open: a toy may be galloped about, or put back for nothing."""
    state, play = act.state, act.state.play
    if not figure.placed or figure.origin is None:
        placing.place(act, figure)
        return
    if figure.id in play.arrived and not strides_open(state, figure) and placing.in_zone(state, figure):
        state.change(figure.id, origin=None)  # still choosing where to put it
        return
    gone = moved(state, figure, route_length(route(state, figure, figure.origin, figure.at)))
    one, most, paid = stride(state, figure), strides_open(state, figure), play.strides.get(figure.id, 0)
    nudged = gone.inches <= (min(NUDGE_INCHES, one / 4) if act.by_camera else 0)
    needed = 0 if nudged else max(1, math.ceil(round(gone.judged / one, 6)))
    if needed and not most:
        act.refuse(hindrance(state, figure, 1 - paid) or "", figure.id)
    elif needed > most and not act.by_camera:  # the camera's moves get a warning that stays up
        far = told(state, gone, one * most, hand=hand(state, figure.side))
        act.refuse(f"That is {far}; it can go {length(state, figure.side, one * most)} now.", figure.id)
    play.strides[figure.id] = min(needed, most)
    spend(state, figure, min(needed, most) - paid)


def run_up(state: State[Play], charger: Figure, target: Figure) -> tuple[Reading, Point]:
    """The gap along a charger's route, and where it stops: in contact, or at the end of its move."""
    way = route(state, charger, charger.at, target.at)
    mm = max(0, route_length(way) - charger.radius - target.radius)
    gap = reading(state, mm, math.hypot(charger.error, target.error))
    most = stride(state, charger)
    stop = LineString(way).interpolate(mm if gap.within(most) else most * INCH)
    return gap, Point(round(stop.x, 2), round(stop.y, 2))
