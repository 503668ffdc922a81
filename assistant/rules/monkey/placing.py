"""Home edges, and bringing figures on to the table."""

import math
from dataclasses import dataclass, replace

from shapely import LineString, Polygon
from shapely import Point as Spot

from assistant.errors import UserError
from assistant.geometry import INCH, Point, centre
from assistant.rules.core.act import Act
from assistant.rules.core.actions import Action
from assistant.rules.core.distance import reading
from assistant.rules.core.overview import in_area
from assistant.rules.core.prompt import Mark
from assistant.rules.core.state import Figure, State
from assistant.rules.monkey.turn import Play, hand, hindrance, length, spend

ZONE_HANDS = 2


@dataclass(frozen=True)
class OtherEnd(Action):
    side: int


def _short_edges(state: State[Play]) -> list[LineString]:
    a, b, c, d = state.area
    if math.dist(a, b) + math.dist(c, d) < math.dist(b, c) + math.dist(d, a):
        return [LineString([a, b]), LineString([c, d])]
    return [LineString([d, a]), LineString([b, c])]


def homes(state: State[Play]) -> dict[int, int]:
    """Unless players say otherwise, each side has the end that its toys are nearer."""
    first, second = _short_edges(state)

    def leaning(side: int) -> float:
        spots = [figure.at for figure in state.figures.values() if figure.side == side]
        return first.distance(Spot(centre(spots))) - second.distance(Spot(centre(spots))) if spots else 0

    if len(state.play.homes) >= len(state.sides):
        return state.play.homes
    ranked = sorted(range(len(state.sides)), key=leaning)
    return {side: int(rank >= len(ranked) / 2) for rank, side in enumerate(ranked)} | state.play.homes


def other_end(state: State[Play], side: int) -> None:
    state.side(side)
    if any(figure.placed and figure.side == side for figure in state.figures.values()) and state.started:
        raise UserError("A side keeps its end once it has figures on the table.")
    state.play.homes = homes(state) | {side: 1 - homes(state)[side]}


def zone(state: State[Play], side: int) -> Mark:
    strip = _short_edges(state)[homes(state)[side]].buffer(ZONE_HANDS * hand(state, side) * INCH)
    outline = strip.intersection(Polygon(state.area).convex_hull).convex_hull
    corners = outline.exterior.coords[:-1] if isinstance(outline, Polygon) else state.area
    return Mark("zone", tuple(Point(x, y) for x, y in corners), f"{state.sides[side].name} places here", side)


def in_zone(state: State[Play], figure: Figure) -> bool:
    away = _short_edges(state)[homes(state)[figure.side]].distance(Spot(figure.at)) - figure.radius
    return reading(state, max(0, away), figure.error).within(ZONE_HANDS * hand(state, figure.side))


def place(act: Act[Play], figure: Figure) -> None:
    state = act.state
    reason = hindrance(state, figure)
    if not (reason or in_zone(state, figure)):
        most = length(state, figure.side, ZONE_HANDS * hand(state, figure.side))
        reason = f"A figure is placed within {most} of its own end."
    if act.by_camera:
        # Toys in reserve are shoved about, and wait beside the table: that places nothing.
        if figure.side != state.play.side or figure.lying or not in_area(state, figure.at):
            return
        if reason:
            act.say(reason, "Not placed", "warning", [figure.id])
            return
    elif reason:
        act.refuse(reason, figure.id)
    state.figures[figure.id] = replace(figure, placed=True, origin=None)
    if figure.look and not figure.unseen:
        act.send(figure.id, figure.at)
    state.play.arrived.add(figure.id)
    spend(state, figure)
