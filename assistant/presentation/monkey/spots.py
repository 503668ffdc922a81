"""Where the big button sends a toy: on to the table, or towards another."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice, pairwise

import numpy as np
import shapely
from shapely import LineString, Polygon

from assistant.geometry import INCH, Point, as_outline, centre, circle, widened
from assistant.pathfinding import route_length
from assistant.rules.core.actions import Move
from assistant.rules.core.distance import in_area
from assistant.rules.core.floor import CLEARANCE, Floor
from assistant.rules.core.legal import refusal
from assistant.rules.core.neighbours import Bases
from assistant.rules.core.state import Figure, State, Terrain
from assistant.rules.monkey import RULES, contests, movement, placing, turn
from assistant.rules.monkey.turn import Play
from assistant.situation import NEAR_ENOUGH_MM, Situation

# Shares of a move. A toy stops so far from its enemy, and goes no farther at a time, since it is never put
# down exactly on its ghost.
RUN_UP, SAFE_STRIDE = 0.6, 0.85
# Across and along its end of the table.
ENTRANCES = 17
# Routes are slow to find, so only so many places are tried for one move.
MOST_TRIED = 6


class Spots:
    """Each place that it gives is then taken, so that toys which go together have one each."""

    def __init__(self, situation: Situation[Play]) -> None:
        self._state, self._floor = situation.state, Floor(situation.state, True, situation.clutter())

    def entrances(self, figures: Sequence[Figure]) -> Iterator[Move]:
        """To the front. In the first round only one need be carried there: the rest stay, if they may."""
        led = False
        for figure in figures:
            here = figure.at if self._may_stay(figure) else None
            stays = (led and self._state.play.round == 1) or "catapult" in figure.tags
            if spot := (here if stays else None) or self._front(figure) or here:
                self._floor.move(figure.id, spot)
                led = True
                yield Move(figure.id, spot)

    def has_room(self, charger: Figure, target: Figure, stop: Point) -> bool:
        """A charge may pass through friends, but its toy cannot stand on one."""
        clear = self._floor.is_clear(np.array(stop), charger.radius, [charger.id, target.id])
        return bool(clear) and in_area(self._state, stop)

    def nearer(self, figure: Figure, goal: Figure, strides: int) -> Move | None:
        """A move of at most so many strides, that leaves room for a charge."""
        stride = turn.stride(self._state, figure) * INCH
        if not (way := self._way(figure, goal)):
            return None
        gap = route_length(way) - figure.radius - goal.radius
        return self._along(figure, goal, way, min(gap - RUN_UP * stride, self._left(figure, strides)))

    def beside(self, figure: Figure, goal: Figure, strides: int) -> Move | None:
        """A move into contact, or else as far towards it as so many strides go."""
        left, around = self._left(figure, strides), goal.footprint.ring(figure.radius + CLEARANCE + 2)
        near = (spot for spot in self._free(figure, around, figure.at) if math.dist(spot, figure.at) <= left)
        for spot in islice(near, MOST_TRIED):
            if move := self._taken(figure, spot):
                return move
        way = self._way(figure, goal)
        return self._along(figure, goal, way, left) if way and route_length(way) > left else None

    def _may_stay(self, figure: Figure) -> bool:
        state = self._state
        return (
            in_area(state, figure.at)
            and placing.in_zone(state, figure)
            and not placing.obstructed(state, figure, figure.at)
        )

    def _front(self, figure: Figure) -> Point | None:
        """The place at its own end that is most nearly a charge from an enemy, or else from the middle."""
        state = self._state
        zone = Polygon(placing.zone(state, figure.side))
        left, top, right, bottom = zone.bounds
        grid = np.meshgrid(np.linspace(left, right, ENTRANCES), np.linspace(top, bottom, ENTRANCES))
        spots = np.stack(grid, -1).reshape(-1, 2).round(1)
        spots = spots[shapely.dwithin(zone, shapely.points(spots), figure.radius / 2)]
        if not len(spots := spots[self._floor.fits(spots, figure.radius, [figure.id])]):
            return None
        enemies = Bases(state.enemies(figure.side) or [replace(figure, at=centre(state.area))])
        gaps = enemies.inches_from(spots, figure.radius).min(1)
        carried = np.hypot(*(spots - figure.at).T) / INCH
        best = (abs(gaps - RUN_UP * turn.stride(state, figure)) + carried / 10).argmin()
        return Point(*spots[best].tolist())

    def _left(self, figure: Figure, strides: int) -> float:
        """In millimetres, after any move that it has begun."""
        state = self._state
        strides = min(strides, movement.strides_open(state, figure)) - 1
        gone = route_length(movement.MOVEMENT.route(state, figure)) if figure.origin else 0
        return (strides + SAFE_STRIDE) * turn.stride(state, figure) * INCH - gone

    def _way(self, figure: Figure, goal: Figure) -> list[Point] | None:
        """The rules let a route leave the table, but a toy cannot stop there. A shot needs no way."""
        way = movement.route(self._state, figure, figure.at, goal.at)
        if way and not all(in_area(self._state, bend, 0) for bend in way[1:-1]):
            way = movement.route(_fenced(self._state), figure, figure.at, goal.at)
        shoots = goal.active and any(contests.able(figure.tags, kind) for kind in ("shoot", "spell"))
        return way or ([figure.at, goal.at] if shoots else None)

    def _along(self, figure: Figure, goal: Figure, way: list[Point], mm: float) -> Move | None:
        """To a free place about so far along the way, if that brings it nearer."""
        if mm < 2 * NEAR_ENOUGH_MM:
            return None
        line, width = LineString(way), 2 * figure.radius + CLEARANCE
        stops = [Point(*line.interpolate(mm * share).coords[0]) for share in (1, 0.8, 0.6, 0.4)]
        about = [
            spot for stop in stops for ring in (0.25, 0.5, 1, 2) for spot in circle(stop, ring * width, 8)
        ]
        within = [spot for spot in (*stops, *about) if math.dist(spot, figure.at) <= mm + 1]
        for spot in islice(self._free(figure, within, stops[0]), MOST_TRIED):
            rest = self._way(replace(figure, at=spot), goal)
            gained = rest and route_length(rest) < line.length - NEAR_ENOUGH_MM
            if gained and (move := self._taken(figure, spot)):
                return move
        return None

    def _free(self, figure: Figure, spots: Sequence[Point], near: Point) -> list[Point]:
        """Those where its toy can stand, nearest first."""
        rounded = as_outline(spots)
        fits = self._floor.fits(np.array(rounded), figure.radius, [figure.id])
        free = (spot for spot, fit in zip(rounded, fits, strict=True) if fit)
        return sorted(free, key=lambda spot: math.dist(spot, near))

    def _taken(self, figure: Figure, spot: Point) -> Move | None:
        if refusal(RULES, self._state, move := Move(figure.id, spot)):
            return None
        self._floor.move(figure.id, spot)
        return move


def _fenced(state: State[Play]) -> State[Play]:
    """With a wall along each edge of the table."""
    edges = (widened(LineString(edge), 1, quad_segs=1) for edge in pairwise((*state.area, state.area[0])))
    fenced = state.fork()
    fenced.terrain += tuple(Terrain("obstacle", as_outline(edge.exterior.coords[:-1])) for edge in edges)
    return fenced
