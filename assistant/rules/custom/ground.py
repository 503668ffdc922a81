"""What terrain does in a game from a file, and who holds each objective."""

import math
from collections import Counter
from itertools import pairwise
from typing import NamedTuple

from shapely import LineString

from assistant.geometry import INCH, Point, centre, circle
from assistant.rules.core import sight
from assistant.rules.core.distance import reading
from assistant.rules.core.state import State, Terrain
from assistant.rules.core.terrain import DRAWN_MM, SAME_HEIGHT_MM, index_of
from assistant.rules.custom.design import Design
from assistant.rules.custom.play import Play

OBJECTIVE_MM = 15


class Ground(NamedTuple):
    cover: int
    height: float  # in millimetres

    def is_above(self, other: "Ground") -> bool:
        return self.height > other.height + SAME_HEIGHT_MM


def ground_at(design: Design, state: State[Play], at: Point) -> Ground:
    """The best cover counts. Heights add up, but of pieces that have a real one only the highest counts."""
    index = index_of(state.terrain)
    under = (state.terrain[piece] for piece in index.pieces_at(at))
    effects = [(piece.top, design.effect(piece.kind)) for piece in under]
    real = max((top for top, effect in effects if effect.height), default=0)
    if state.version < 3:  # it went by its rank among all the table's heights
        real = DRAWN_MM * index.rank(real)
    height = real + DRAWN_MM * sum(effect.height for top, effect in effects if not top)
    return Ground(max((effect.cover for _, effect in effects), default=0), height)


def slowed_mm(design: Design, state: State[Play], start: Point, end: Point) -> float:
    """What a straight move counts as."""
    mm, index, line = math.dist(start, end), index_of(state.terrain), LineString([start, end])
    slow = [
        (n, by) for n in index.near(line) if (by := design.effect(state.terrain[n].kind).slows) > 1 and mm
    ]
    return mm + sum((by - 1) * float(index.shapes[n].intersection(line).length) for n, by in slow)


def blockers(design: Design) -> set[str]:
    return {kind for kind, effect in design.terrain if effect.blocks_sight}


def block(design: Design, state: State[Play], start: Point, end: Point) -> sight.Block | None:
    return sight.block(state.terrain, blockers(design), start, end)


def objectives(state: State[Play]) -> list[Point]:
    return [centre(piece.outline) for piece in state.terrain if piece.kind == "objective"]


def usual_objectives(state: State[Play]) -> tuple[Terrain, ...]:
    """Three across the middle, between the two long sides."""
    sides = sorted(pairwise((*state.area, state.area[0])), key=lambda side: math.dist(*side))
    start, end = (centre(side) for side in sides[-2:])
    spots = (start.towards(end, share * math.dist(start, end)) for share in (0.15, 0.5, 0.85))
    outlines = (
        tuple(Point(round(x, 1), round(y, 1)) for x, y in circle(spot, OBJECTIVE_MM, 12)) for spot in spots
    )
    return tuple(Terrain("objective", outline) for outline in outlines)


def holder(design: Design, state: State[Play], objective: Point) -> int | None:
    """The team that has the most figures near it."""
    near = Counter(
        state.sides[f.side].team
        for f in state.figures.values()
        if f.active
        and (mm := math.dist(f.at, objective) - f.radius) < (design.victory.hold_within + 4) * INCH
        and reading(state, max(0, mm), f.error).within(design.victory.hold_within)
    ).most_common(2)
    return near[0][0] if near and (len(near) == 1 or near[0][1] > near[1][1]) else None
