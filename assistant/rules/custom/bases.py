"""Bases that are not round. The camera cannot see which way one points, so the rules keep track of it."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, replace

from assistant.geometry import Oblong, Point, centre
from assistant.rules.core.actions import Action
from assistant.rules.core.state import Figure, State
from assistant.rules.custom.design import Design
from assistant.rules.custom.play import Play


@dataclass(frozen=True)
class Face(Action, name="face"):
    """Say which way a base points, or all those on a tray. It is no move."""

    figure: int
    to: Point


def fit(design: Design, state: State[Play], figures: Iterable[Figure]) -> None:
    """Give each its troop's base, pointing at the enemy."""
    for figure in list(figures):
        base = design.troop(figure.tags).base
        oblong = base and Oblong(base.width, base.depth, base.shape == "oval")
        figure = state.change(figure.id, oblong=oblong) if oblong or figure.oblong else figure
        if oblong and (enemies := state.enemies(figure.side)):
            face(state, [figure], figure.at, centre([enemy.at for enemy in enemies]))


def face(state: State[Play], figures: Iterable[Figure], start: Point, end: Point) -> None:
    heading = round(math.atan2(end.y - start.y, end.x - start.x), 3)
    for figure in figures:
        if figure.oblong and start != end:
            state.change(figure.id, oblong=replace(figure.oblong, heading=heading))
