"""Carrying a game over into the coordinates of a new calibration. Nothing moves on the real table."""

import math
from dataclasses import dataclass, fields, is_dataclass, replace
from typing import Any, TypeVar

from assistant.errors import UserError
from assistant.geometry import Area, Homography, Point
from assistant.language import Message
from assistant.rules.core.actions import Action
from assistant.rules.core.frozen import FrozenDict
from assistant.rules.core.state import Figure, Play
from assistant.situation import Situation, Toy
from assistant.table import Pose, Sighting

FARTHEST_MM = 1e5

Held = TypeVar("Held")


@dataclass(frozen=True)
class Remap(Action, name="remap"):
    """The table was calibrated again: the same places have other coordinates."""

    homography: Homography  # from the old millimetres to the new
    area: Area
    seen: tuple[tuple[int, Sighting], ...] = ()  # toys that have not moved, as they are now measured
    # One homography cannot undo a different lens term, so a toy may be read this far from its place.
    within_mm: float = 15


def remapped(before: Situation[Play], remap: Remap) -> Situation[Play]:
    situation = mapped(before, remap.homography)
    state, toys = situation.state.fork(), dict(situation.toys)
    state.area = remap.area
    for number in toys:  # what the camera measured changes with the scale; what was typed or assumed does not
        was = before.state.figures[number]
        sizes = _sizes(was, remap.homography)
        state.change(number, **sizes | ({"radius": was.radius} if number in before.typed_bases else {}))
    for was in before.state.figures.values():
        if was.oblong:
            heading = _heading(was.at, was.oblong.heading, remap.homography)
            state.change(was.id, oblong=replace(was.oblong, heading=heading))
    for number, seen in remap.seen:
        toy = toys.get(number)
        if toy and toy.look.pose is seen.pose and math.dist(toy.look.at, seen.at) <= remap.within_mm:
            typed = number in before.typed_bases
            state.figures[number], toys[number] = _measured_again(state.figures[number], toy, seen, typed)
    return replace(situation, state=state.freeze(), toys=FrozenDict(toys))


def mapped(value: Held, homography: Homography) -> Held:
    """A copy with every point in it mapped, however deep, so that a game's own state needs no code for it."""
    held: Any = value
    if isinstance(held, Point):
        held = _point(held, homography)
    elif is_dataclass(held) and not isinstance(held, type):
        parts = {part.name: mapped(getattr(held, part.name), homography) for part in fields(held)}
        held = replace(held, **parts | (_sizes(held, homography) if isinstance(held, Sighting) else {}))
    elif isinstance(held, dict):
        held = type(held)({key: mapped(part, homography) for key, part in held.items()})
    elif type(held) in (tuple, list):
        held = type(held)(mapped(part, homography) for part in held)
    result: Held = held
    return result


def _point(point: Point, homography: Homography) -> Point:
    x, y, w = (a * point.x + b * point.y + c for a, b, c in homography)
    # Beyond the horizon there is no table: such a point stays far away.
    return Point(*(round(max(-FARTHEST_MM, min(FARTHEST_MM, v / max(w, 1e-6))), 2) for v in (x, y)))


def _heading(at: Point, radians: float, homography: Homography) -> float:
    ahead = Point(at.x + 50 * math.cos(radians), at.y + 50 * math.sin(radians))
    start, end = _point(at, homography), _point(ahead, homography)
    return round(math.atan2(end.y - start.y, end.x - start.x), 3)


def _sizes(thing: Sighting | Figure, homography: Homography) -> dict[str, float]:
    (a, b, c), (d, e, f), (g, h, i) = homography
    determinant = a * (e * i - f * h) - b * (d * i - f * g) + c * (d * h - e * g)
    if not determinant:
        raise UserError(Message("error-flattened"))
    scale = math.sqrt(abs(determinant) / max(g * thing.at.x + h * thing.at.y + i, 1e-6) ** 3)
    sizes = {"error": thing.error, "radius": thing.radius}
    return {name: round(min(size * scale, FARTHEST_MM), 2) for name, size in sizes.items()}


def _measured_again(figure: Figure, toy: Toy, seen: Sighting, typed: bool) -> tuple[Figure, Toy]:
    """The new reading of a toy that has not moved is the better one, and is no move."""
    was = toy.look.at

    def shifted(point: Point) -> Point:
        return Point(round(point.x + seen.at.x - was.x, 2), round(point.y + seen.at.y - was.y, 2))

    figure = replace(
        figure,
        at=shifted(figure.at),
        origin=figure.origin and shifted(figure.origin),
        head=figure.head and shifted(figure.head),
        radius=seen.radius if seen.pose is Pose.STANDING and not typed else figure.radius,
    )
    return figure, replace(
        toy, look=seen, errand=toy.errand and (shifted(toy.errand[0]), shifted(toy.errand[1]))
    )
