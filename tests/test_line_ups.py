"""Where the practice toys are put for a scenario, and for a game of mixed units."""

from itertools import combinations

import pytest
import shapely

from assistant.geometry import INCH
from assistant.practice.blocks import TERRAIN
from assistant.practice.line_ups import RED, Recruit, lined_up

SQUAD, RIDERS = [Recruit("spear", "a")] * 4, [Recruit("rider", "c", 22.5)] * 2
WARBAND = [SQUAD, [Recruit("bow", "b")] * 4, RIDERS, [Recruit("sword", "d", 28)]]
END = shapely.box(-410, -205, -245, 205)


@pytest.mark.parametrize("zones", [[], [END.exterior.coords[:4]]])
def test_four_units_stand_apart_at_one_end_and_clear_of_the_terrain(zones):
    toys = [toy for toy in lined_up([(WARBAND, zones), (WARBAND, [])]) if toy.colour == RED]
    units = [
        shapely.MultiPoint([toy.at for toy in toys if toy.part == group[0].part]).buffer(group[0].room)
        for group in WARBAND
    ]
    assert len(toys) == 11
    assert min(a.distance(b) for a, b in combinations(units, 2)) > 2.2 * INCH
    assert all(unit.buffer(INCH / 2).geom_type == "Polygon" for unit in units)
    assert not any(unit.intersects(block.shape) for unit in units for block in TERRAIN)
    assert not zones or max(END.distance(shapely.Point(toy.at)) for toy in toys) < 10
