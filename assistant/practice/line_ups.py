"""The practice toys of each game, and where they stand before a battle."""

import math
from collections.abc import Sequence
from itertools import cycle, groupby
from typing import NamedTuple

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from assistant.geometry import Outline, Point, as_outline
from assistant.practice.blocks import TERRAIN
from assistant.practice.moulds import Mould
from assistant.practice.scene import MARKERS, Toy
from assistant.scenes.mesh import Array

RED, BLUE = (45, 50, 205), (205, 105, 45)
LINE_UP: tuple[Mould, ...] = ("bow", "sword", "spear", "sword", "bow")
# For a game of units, each toy and its place in Red's army. Like toys stand within an inch of one another.
UNITS: tuple[tuple[Mould, int, int], ...] = (
    *(("spear", -230, y) for y in (-57, -19, 19, 57)),
    *(("rider", -290, y) for y in (-150, -110)),
    ("gun", -290, 125),
)
ENDS = tuple(as_outline([(x * 380, -150), (x * 200, -150), (x * 200, 150), (x * 380, 150)]) for x in (-1, 1))
BOUNDS = 400, 190
# From base to base: in a block, and between two, so that no game takes them for one unit.
ROOM_MM, FILES_MM, APART_MM = 12, 14, 62
_GRID = np.mgrid[-400:401:10, -190:191:10].reshape(2, -1).T
_FIXTURES: BaseGeometry = shapely.union_all(
    [
        *(block.shape.buffer(20) for block in TERRAIN),
        shapely.MultiPoint([at[:2] for at in MARKERS]).buffer(80),
    ]
)


class Recruit(NamedTuple):
    mould: Mould
    part: str = ""
    room: float = ROOM_MM  # from its middle


Groups = Sequence[Sequence[Recruit]]  # each stands together

SOLDIER_GROUPS: Groups = [[*map(Recruit, LINE_UP[:3])], [*map(Recruit, LINE_UP[3:])]]
UNIT_GROUPS: Groups = [[*unit] for _, unit in groupby(Recruit(mould) for mould, _, _ in UNITS)]


def opening_toys() -> list[Toy]:
    return [
        Toy(mould, colour, Point(x, 60 * (row - 2) - 5), facing + 12 * (row % 3 - 1))
        for colour, x, facing in ((RED, -322, 20), (BLUE, 322, 160))
        for row, mould in enumerate(LINE_UP)
    ]


def opening_units() -> list[Toy]:
    return [
        Toy(mould, colour, Point(x * way, y), facing)
        for colour, way, facing in ((RED, 1, 10), (BLUE, -1, 170))
        for mould, x, y in UNITS
    ]


def lined_up(armies: Sequence[tuple[Groups, Sequence[Outline]]]) -> list[Toy]:
    """Red's and then Blue's. Each group is a block, in its army's zones by turns or else at its end."""
    toys, taken = [], _FIXTURES
    for colour, end, (groups, zones) in zip((RED, BLUE), ENDS, armies, strict=True):
        shapes = [shapely.Polygon(zone) for zone in zones or [end]]
        # The table is small, so an army that does not fit from a zone's middle is packed from a corner.
        tries = [_packed(groups, shapes, taken, None)]
        tries += [_packed(groups, shapes, taken, corner) for corner in range(4) if tries[0][0]]
        _, blocks, taken = min(tries, key=lambda packed: round(packed[0]))
        for group, spots in zip(groups, blocks, strict=True):
            toys += [
                Toy(recruit.mould, colour, Point(x, y), 15 if x < 0 else 165, part=recruit.part)
                for recruit, (x, y) in zip(group, spots.tolist(), strict=True)
            ]
    return toys


def _packed(
    groups: Groups, zones: Sequence[shapely.Polygon], taken: BaseGeometry, corner: int | None
) -> tuple[float, list[Array], BaseGeometry]:
    """How far in all the toys are outside their zones, where each block stands, and what is then taken."""
    outside, blocks = 0.0, []
    for group, zone in zip(groups, cycle(zones)):
        room, files = max(recruit.room for recruit in group), math.ceil(math.sqrt(len(group)))
        places = np.array([divmod(n, files) for n in range(len(group))]) * (2 * room + FILES_MM)
        spots = (_GRID[:, None] + places - places.mean(0)).round()
        start = zone.centroid.coords[0] if corner is None else zone.exterior.coords[corner]
        x, y, barred = spots[..., 0], spots[..., 1], taken.buffer(room, quad_segs=3)
        spots = spots[~(shapely.contains_xy(barred, x, y) | (abs(spots) > BOUNDS).any(2)).any(1)]
        if not len(spots):  # they crowd in wherever they can
            spots = (places - places.mean(0) + start)[None].round()
        out = shapely.distance(zone, shapely.points(spots)).sum(1)
        # Blocks would rather stand side by side than one behind another.
        best = (100 * out + np.hypot(*((spots.mean(1) - start) * (3, 1)).T)).argmin()
        outside, taken = (
            outside + out[best],
            taken | shapely.MultiPoint(spots[best]).buffer(room + APART_MM, 3),
        )
        blocks.append(spots[best])
    return outside, blocks, taken
