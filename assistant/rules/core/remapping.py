"""Carrying a game over into the coordinates of a new calibration. Nothing moves on the real table."""

import math
from dataclasses import fields, is_dataclass, replace
from typing import Any, TypeVar

from assistant.errors import UserError
from assistant.geometry import Homography, Point
from assistant.rules.core.actions import Remap
from assistant.rules.core.state import Figure, Play, State
from assistant.table import Pose, Sighting

# One homography cannot undo a different lens term, so a toy may be read this far from where it is expected.
SAME_TOY_MM = 15
FARTHEST_MM = 1e5

Held = TypeVar("Held")


def remapped(state: State[Play], remap: Remap) -> State[Play]:
    state = mapped(state, remap.homography)
    state.area = remap.area
    state.remaps += 1
    for change in remap.seen:
        figure, seen = state.figures.get(change.figure), change.sighting
        if figure and seen:
            state.figures[figure.id] = _measured_again(figure, seen)
    return state


def mapped(value: Held, homography: Homography) -> Held:
    """A copy with every point in it mapped, however deep, so that a game's own state needs no code for it."""
    held: Any = value
    if isinstance(held, Point):
        held = _point(held, homography)
    elif is_dataclass(held) and not isinstance(held, type):
        parts = {part.name: mapped(getattr(held, part.name), homography) for part in fields(held)}
        held = replace(held, **parts | _sizes(held, homography))
    elif isinstance(held, dict):
        held = {key: mapped(part, homography) for key, part in held.items()}
    elif type(held) in (tuple, list, set):
        held = type(held)(mapped(part, homography) for part in held)
    result: Held = held
    return result


def _point(point: Point, homography: Homography) -> Point:
    x, y, w = (a * point.x + b * point.y + c for a, b, c in homography)
    # Beyond the horizon there is no table: such a point stays far away.
    return Point(*(round(max(-FARTHEST_MM, min(FARTHEST_MM, v / max(w, 1e-6))), 2) for v in (x, y)))


def _sizes(thing: object, homography: Homography) -> dict[str, float]:
    """What the camera measured changes with the scale. A base that was typed, or assumed, does not."""
    if not (isinstance(thing, Sighting) or (isinstance(thing, Figure) and thing.look)):
        return {}
    (a, b, c), (d, e, f), (g, h, i) = homography
    determinant = a * (e * i - f * h) - b * (d * i - f * g) + c * (d * h - e * g)
    if not determinant:
        raise UserError("That calibration flattens the table to a line.")
    scale = math.sqrt(abs(determinant) / max(g * thing.at.x + h * thing.at.y + i, 1e-6) ** 3)
    typed = isinstance(thing, Figure) and thing.radius_typed
    sizes = {"error": thing.error} if typed else {"error": thing.error, "radius": thing.radius}
    return {name: round(min(size * scale, FARTHEST_MM), 2) for name, size in sizes.items()}


def _measured_again(figure: Figure, seen: Sighting) -> Figure:
    """The new reading of a toy that has not moved is the better one, and is no move."""
    look = figure.look
    if not look or look.pose is not seen.pose or math.dist(look.at, seen.at) > SAME_TOY_MM:
        return figure

    def shifted(point: Point) -> Point:
        return Point(round(point.x + seen.at.x - look.at.x, 2), round(point.y + seen.at.y - look.at.y, 2))

    return replace(
        figure,
        look=seen,
        at=shifted(figure.at),
        origin=figure.origin and shifted(figure.origin),
        head=figure.head and shifted(figure.head),
        radius=seen.radius if seen.pose is Pose.STANDING and not figure.radius_typed else figure.radius,
    )
