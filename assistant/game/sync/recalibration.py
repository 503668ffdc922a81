"""Bringing a game that was played under one calibration into the coordinates of the present one."""

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from shapely import MultiPoint

from assistant.game.sync import restoring
from assistant.game.sync.remapping import Remap, mapped, remapped
from assistant.geometry import Area, Homography, Point
from assistant.rules.core.actions import SetArea
from assistant.rules.core.rules import Rules
from assistant.rules.core.state import State
from assistant.situation import Situation
from assistant.table import Snapshot
from assistant.vision.calibration.mapping import Earlier

UNMOVED_MM = 0.02  # points are stored to a hundredth
SAME_TABLE_IOU = 0.8
SAME_PLACE: Homography = (1, 0, 0), (0, 1, 0), (0, 0, 1)


def catching_up(
    rules: Rules[Any], situation: Situation[Any], snapshot: Snapshot, area: Area, earlier: Sequence[Earlier]
) -> Remap | SetArea:
    """What to record for a game whose area is not the calibration's."""
    if not (remap := _remap(situation.state, area, earlier)):
        return SetArea(area)
    back, _ = restoring.check(rules, remapped(situation, remap), snapshot)
    return replace(remap, seen=tuple(back.items()))


def as_calibrated(situation: Situation[Any], area: Area, earlier: Sequence[Earlier]) -> Situation[Any]:
    """What to draw while that has yet to be recorded, as when a roll is waiting."""
    if situation.state.area == area:
        return situation
    return remapped(situation, _remap(situation.state, area, earlier) or Remap(SAME_PLACE, area))


def _remap(state: State[Any], area: Area, earlier: Sequence[Earlier]) -> Remap | None:
    if state.area == area:
        return None
    known = {was.area: was.homography for was in earlier}
    a, b, c, d = state.area
    homography = known.get((a, b, c, d)) or _from_another_table(state.area, area)
    if homography and max(map(math.dist, state.area, mapped(state.area, homography))) > UNMOVED_MM:
        return Remap(homography, area)
    return None


def _from_another_table(old: Sequence[Point], new: Area) -> Homography | None:
    """An imported game, say, keeps its size, and is laid out from the first corner along the first side."""
    then, now = MultiPoint(old).convex_hull, MultiPoint(new).convex_hull
    if then.intersection(now).area >= SAME_TABLE_IOU * then.union(now).area:
        return None
    before, after = (math.atan2(b.y - a.y, b.x - a.x) for a, b, *_ in (old, new))
    cos, sin = math.cos(after - before), math.sin(after - before)
    x, y = old[0]
    return (cos, -sin, new[0].x - cos * x + sin * y), (sin, cos, new[0].y - sin * x - cos * y), (0, 0, 1)
