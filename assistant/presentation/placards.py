"""Lettering and dice as a projector draws them, each in a clear place and facing a player."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from assistant.geometry import Outline, Point, circle
from assistant.presentation.seats import Seat, Space
from assistant.shapes import Kind, Shape

LETTER = 0.48  # the usual width of one, as a share of the height
DIE_MM, DIE_GAP_MM, DICE_IN_A_ROW, MOST_DICE = 28, 7, 8, 24
CORNERS = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1), (-1, -1)]) / 2
KITE = (
    np.array([(0, -1.1), (1.05, -0.25), (0.9, 0.55), (0, 1.1), (-0.9, 0.55), (-1.05, -0.25), (0, -1.1)]) / 2
)
# Any other die is drawn with eight corners, which leave room for two digits.
OCTAGON = np.array([(np.cos(angle), np.sin(angle)) for angle in np.radians(np.arange(22.5, 400, 45))]) * 0.57
# Places on a three-by-three grid.
PIPS = (), (4,), (2, 6), (2, 4, 6), (0, 2, 6, 8), (0, 2, 4, 6, 8), (0, 2, 3, 5, 6, 8)


class Die(NamedTuple):
    face: int
    sides: int
    side: int | None
    colour: str
    missed: bool


def lettering(
    space: Space, seat: Seat, near: Point, style: Shape, height: float, within: float = np.inf
) -> list[Shape]:
    """Of the `style`'s text. It shrinks to fit, and is left out if there is no room."""
    for size in (height, height * 0.7) if style.text else ():
        width = min(LETTER * size * len(style.text), seat.width * 0.8)
        if at := space.take(seat, near, (width, size), within):
            return [style._replace(lines=(seat.drawn(CORNERS * (width, size), at),), level=at)]
    return []


def dice(space: Space, seat: Seat, near: Point, thrown: Sequence[Die]) -> list[Shape]:
    """A miss has a broken outline, so that colour is not the only cue."""
    thrown, step = thrown[:MOST_DICE], DIE_MM + DIE_GAP_MM
    for across in dict.fromkeys(min(len(thrown), most) for most in (DICE_IN_A_ROW, 4, 2) if thrown):
        rows = -(-len(thrown) // across)
        if middle := space.take(seat, near, (across * step, rows * step)):
            places = [
                (n % across - (across - 1) / 2, n // across - (rows - 1) / 2) for n in range(len(thrown))
            ]
            spots = seat.drawn(np.array(places) * step, middle)
            return [shape for die, at in zip(thrown, spots, strict=True) for shape in _die(die, seat, at)]
    return []


@lru_cache(maxsize=256)
def _die(die: Die, seat: Seat, at: Point) -> tuple[Shape, Shape]:
    def shape(kind: Kind, *lines: Outline) -> Shape:
        return Shape(kind, die.colour, lines, die.side, level=at)

    outline = {6: CORNERS, 10: KITE}.get(die.sides, OCTAGON)
    edge = shape("die", seat.drawn(outline * DIE_MM, at))._replace(dashed=die.missed)
    if die.sides != 6:
        box = seat.drawn(CORNERS * (LETTER * len(str(die.face)), 1) * DIE_MM * 0.62, at)
        return edge, shape("die", box)._replace(text=str(die.face))
    places = np.array([(place % 3 - 1, place // 3 - 1) for place in PIPS[die.face]]) * DIE_MM / 4
    pips = (circle(pip, 1.1, 5) for pip in seat.drawn(places, at))
    return edge, shape("die", *((*pip, pip[0]) for pip in pips))
