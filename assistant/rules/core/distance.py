"""Measuring between figures, and along their moves."""

import math
from functools import lru_cache
from typing import Any

from shapely import Point as Spot
from shapely import Polygon, contains_xy

from assistant.geometry import Point, gap, inches
from assistant.rules.core.reading import Reading
from assistant.rules.core.state import Figure, State

# A figure found this near where it began was only knocked, and has not moved.
NUDGE_INCHES = 0.5
# Figures that are out of play wait just outside the area.
AREA_MARGIN_MM = 20


def reading(state: State[Any], mm: float, error_mm: float = 0) -> Reading:
    error = max(0.1, inches(error_mm)) if error_mm else 0
    return Reading(inches(mm), error, state.number("tolerance"), str(state.options["close_calls"]))


def apart(a: Figure, b: Figure) -> float:
    """In millimetres, from edge to edge."""
    if a.head or b.head or a.oblong or b.oblong:
        return gap(a.footprint, b.footprint)
    return max(0.0, math.dist(a.at, b.at) - a.radius - b.radius)


def extent(figure: Figure) -> float:
    """The radius of a disc that holds all of its base."""
    return figure.oblong.extent if figure.oblong else figure.radius


def between(state: State[Any], a: Figure, b: Figure) -> Reading:
    return reading(state, apart(a, b), math.hypot(a.error, b.error))


def moved(state: State[Any], figure: Figure, route_mm: float | None = None) -> Reading:
    if figure.origin is None:
        return reading(state, 0)
    straight = math.dist(figure.origin, figure.at)
    return reading(state, straight if route_mm is None else route_mm, figure.error * math.sqrt(2))


@lru_cache(maxsize=4)
def _polygon(corners: tuple[Point, ...]) -> Polygon:
    return Polygon(corners)


def in_area(state: State[Any], at: Point, margin_mm: float = AREA_MARGIN_MM) -> bool:
    area = _polygon(state.area)
    return bool(contains_xy(area, *at)) or area.distance(Spot(at)) <= margin_mm
