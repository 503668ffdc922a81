"""What terrain does in a game from a file, and who holds each objective."""

import math
from collections.abc import Sequence
from itertools import pairwise
from statistics import median_high
from typing import NamedTuple

import numpy as np
from shapely import LineString

from assistant.geometry import Point, centre, circle
from assistant.rules.core import score, sight
from assistant.rules.core.distance import apart
from assistant.rules.core.objectives import Objective, holder
from assistant.rules.core.state import Figure, State, Terrain
from assistant.rules.core.terrain import DRAWN_MM, SAME_HEIGHT_MM, index_of
from assistant.rules.custom.design import Design
from assistant.rules.custom.play import Play

OBJECTIVE_MM = 15


class Ground(NamedTuple):
    cover: int
    save: int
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
    cover = max((effect.cover for _, effect in effects), default=0)
    return Ground(cover, max((effect.save for _, effect in effects), default=0), height)


def under(design: Design, state: State[Play], spots: Sequence[Point]) -> Ground:
    """A unit has what at least half of its figures have."""
    cover, save, height = zip(*(ground_at(design, state, spot) for spot in spots), strict=True)
    return Ground(median_high(cover), median_high(save), median_high(height))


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
    kinds = {piece.kind for piece in state.terrain if design.effect(piece.kind).blocks_sight}
    return sight.block(state.terrain, kinds, start, end) if kinds else None


def nearest_seen(
    design: Design, state: State[Play], figure: Figure, others: Sequence[Figure]
) -> Figure | None:
    spots = np.array([other.at for other in others], float)
    hidden = sight.hidden(state.terrain, blockers(design), np.array([figure.at], float), spots)[0]
    likely = sorted((others[n] for n in (~hidden).nonzero()[0]), key=lambda other: apart(figure, other))
    return next((other for other in likely if not block(design, state, figure.at, other.at)), None)


def objectives(design: Design, state: State[Play]) -> list[Objective]:
    """The game's own, unless a scenario's goal takes their place."""
    pieces, victory = () if score.decides(state) else state.terrain, design.victory
    spots = (centre(piece.outline) for piece in pieces if piece.kind == "objective")
    return [Objective(spot, victory.hold_within, victory.stay_held) for spot in spots]


def all_objectives(design: Design, state: State[Play]) -> list[Objective]:
    return [*objectives(design, state), *(prize.objective for prize in score.prizes(state))]


def holders(design: Design, state: State[Play]) -> list[tuple[Objective, int | None]]:
    """The team that would hold each if the turn ended now."""
    return [
        (each, holder(state, each, state.play.holders.get(each.at))) for each in objectives(design, state)
    ]


def usual_objectives(state: State[Play]) -> tuple[Terrain, ...]:
    """Three across the middle, between the two long sides."""
    sides = sorted(pairwise((*state.area, state.area[0])), key=lambda side: math.dist(*side))
    start, end = (centre(side) for side in sides[-2:])
    spots = (start.towards(end, share * math.dist(start, end)) for share in (0.15, 0.5, 0.85))
    outlines = (
        tuple(Point(round(x, 1), round(y, 1)) for x, y in circle(spot, OBJECTIVE_MM, 12)) for spot in spots
    )
    return tuple(Terrain("objective", outline) for outline in outlines)
