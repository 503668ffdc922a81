"""Home edges, and bringing figures on to the table."""

import math
from dataclasses import dataclass, replace

from shapely import LineString, Polygon
from shapely import Point as Spot

from assistant.geometry import INCH, Point, centre
from assistant.rules.core import score, zones
from assistant.rules.core.act import Act
from assistant.rules.core.actions import Action
from assistant.rules.core.distance import in_area, reading
from assistant.rules.core.objections import Objection, RuleError
from assistant.rules.core.state import Figure, State
from assistant.rules.core.terrain import under
from assistant.rules.monkey.categories import flies
from assistant.rules.monkey.events import MonkeyWhy, NotPlaced
from assistant.rules.monkey.turn import Play, hand, hindrance, spend

ZONE_HANDS = 2
ENTRANCES = 5


@dataclass(frozen=True)
class OtherEnd(Action, name="other_end"):
    side: int


def _short_edges(state: State[Play]) -> list[LineString]:
    a, b, c, d = state.area
    if math.dist(a, b) + math.dist(c, d) < math.dist(b, c) + math.dist(d, a):
        return [LineString([a, b]), LineString([c, d])]
    return [LineString([d, a]), LineString([b, c])]


def homes(state: State[Play]) -> dict[int, int]:
    """Unless players say otherwise, each side has the end that its toys are nearer."""
    if len(state.play.homes) >= len(state.sides):
        return state.play.homes
    first, second = _short_edges(state)

    def leaning(side: int) -> float:
        spots = [figure.at for figure in state.figures.values() if figure.side == side]
        return first.distance(Spot(centre(spots))) - second.distance(Spot(centre(spots))) if spots else 0

    ranked = sorted(range(len(state.sides)), key=leaning)
    return {side: int(rank >= len(ranked) / 2) for rank, side in enumerate(ranked)} | state.play.homes


def deployed(state: State[Play]) -> set[int]:
    """In a scenario with a goal, those that were set up in their zones need no placing."""
    if not score.decides(state):
        return set()
    strays = {figure.id for side in range(len(state.sides)) for figure in zones.strays(state, side)}
    return {figure.id for figure in state.figures.values() if in_area(state, figure.at, 0)} - strays


def other_end(state: State[Play], side: int) -> None:
    state.side(side)
    if any(figure.placed and figure.side == side for figure in state.figures.values()) and state.started:
        raise RuleError(MonkeyWhy.END_FIXED)
    state.play.homes = homes(state) | {side: 1 - homes(state)[side]}


def zone(state: State[Play], side: int) -> tuple[Point, ...]:
    strip = _short_edges(state)[homes(state)[side]].buffer(ZONE_HANDS * hand(state, side) * INCH)
    outline = strip.intersection(Polygon(state.area).convex_hull).convex_hull
    corners = outline.exterior.coords[:-1] if isinstance(outline, Polygon) else state.area
    return tuple(Point(x, y) for x, y in corners)


def in_zone(state: State[Play], figure: Figure) -> bool:
    away = _short_edges(state)[homes(state)[figure.side]].distance(Spot(figure.at)) - figure.radius
    return reading(state, max(0, away), figure.error).within(ZONE_HANDS * hand(state, figure.side))


def entrances(state: State[Play], figure: Figure) -> list[Point]:
    """A few places across a figure's own end, a hand in from the edge."""
    edge, middle = _short_edges(state)[homes(state)[figure.side]], centre(state.area)
    spots = (edge.interpolate((number + 0.5) / ENTRANCES, normalized=True) for number in range(ENTRANCES))
    inward = min(hand(state, figure.side) * INCH, edge.distance(Spot(middle)))
    return [Point(*(round(v, 2) for v in Point(spot.x, spot.y).towards(middle, inward))) for spot in spots]


def obstructed(state: State[Play], figure: Figure, at: Point) -> Objection | None:
    """Only wings take a figure on to an obstacle. Anyone may stand on a hill or in a fort."""
    if state.version < 2 or not state.terrain or flies(figure.tags):
        return None
    return Objection(MonkeyWhy.IN_OBSTACLE) if under(state.terrain, [at])[0].obstacles else None


def place(act: Act[Play], figure: Figure) -> None:
    state = act.state
    if act.done_already and figure.side != state.play.side:  # reserves are shoved about while they wait
        return
    objection = hindrance(state, figure)
    if not (objection or in_zone(state, figure)):
        objection = Objection(
            MonkeyWhy.OUTSIDE_ZONE, (figure.side,), limit=ZONE_HANDS * hand(state, figure.side)
        )
    if objection := objection or obstructed(state, figure, figure.at):
        if act.done_already:
            act.log(NotPlaced((figure.id,), objection))
            return
        act.refuse(objection, figure.id)
    state.figures[figure.id] = replace(figure, placed=True, origin=None)
    state.play.arrived.add(figure.id)
    state.play.placing.add(figure.id)
    spend(state, figure)
