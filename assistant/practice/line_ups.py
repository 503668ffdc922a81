"""The practice toys of each game, and where they stand before a battle."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from assistant.geometry import Outline, Point, as_outline
from assistant.practice.blocks import TERRAIN
from assistant.practice.moulds import Mould
from assistant.practice.scene import MARKERS, Toy
from assistant.rules.core import zones
from assistant.rules.core.state import Figure, State, Terrain

RED, BLUE = (45, 50, 205), (205, 105, 45)
LINE_UP: tuple[Mould, ...] = ("bow", "sword", "spear", "sword", "bow")
# For a game of units, each toy and its place in Red's army. Like toys stand within an inch of one another.
UNITS: tuple[tuple[Mould, int, int], ...] = (
    *(("spear", -230, y) for y in (-57, -19, 19, 57)),
    *(("rider", -290, y) for y in (-150, -110)),
    ("gun", -290, 125),
)
AREA = tuple(Point(x, y) for x, y, _ in MARKERS)
ENDS = tuple(as_outline([(x * 380, -150), (x * 200, -150), (x * 200, 150), (x * 380, 150)]) for x in (-1, 1))
ROOM_MM, MARKER_ROOM_MM = 12, 60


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
    """Red's and then Blue's, each in its zones or else at its end, and clear of the terrain and markers."""
    walls = tuple(Terrain("obstacle", as_outline(block.corners)) for block in TERRAIN)
    table = State(None, {}, (), 0, area=AREA, terrain=walls)
    table.figures = {-n: Figure(-n, 0, at, MARKER_ROOM_MM) for n, at in enumerate(AREA, 2)}
    toys = []
    for colour, end, (groups, where) in zip((RED, BLUE), ENDS, armies, strict=True):
        numbered = [
            {100 * g + n: recruit for n, recruit in enumerate(group, 1)} for g, group in enumerate(groups)
        ]
        figures = [
            [Figure(n, 0, AREA[0], recruit.room) for n, recruit in group.items()] for group in numbered
        ]
        recruits = {n: recruit for group in numbered for n, recruit in group.items()}
        for number, at in zones.lay_out(table, figures, where or [end]).items():
            mould, part, room = recruits[number]
            toys.append(Toy(mould, colour, at, 15 if at.x < 0 else 165, part=part))
            key = min(table.figures) - 1
            table.figures[key] = Figure(key, 0, at, room)
    return toys
