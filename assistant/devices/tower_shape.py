"""The dice tower's dimensions, in millimetres.

A point is as seen from the side: how far it is from the back wall, and how high. The doorway is in front.
"""

import math
from typing import NamedTuple

from assistant.geometry import Point


class Ramp(NamedTuple):
    top: Point  # against a wall
    foot: Point

    @property
    def length(self) -> float:
        return math.dist(self.top, self.foot)


WIDTH, HEIGHT = 80, 250
DOORWAY = 50  # high. It is as wide as the tower, so that no die catches on a post
# The first two end at the middle, so that nothing drops straight through.
RAMPS = (
    Ramp(Point(0, 144), Point(40, 116)),
    Ramp(Point(WIDTH, 96), Point(40, 68)),
    Ramp(Point(0, 46), Point(WIDTH, 0)),
)
BEAM, BEAM_HOLE = Point(70, 15), 5  # over the last ramp, where no die can stop

# The servo stands upright in the left wall, shaft lowest. A pin in the right wall is in line with the shaft.
SHAFT, PIN_HOLE = Point(70, 218), 2
SLOT_WIDTH, SLOT_BELOW, SLOT_ABOVE = 13, 6.5, 17  # the last two are from the shaft

# The trapdoor lies on the servo's arm, so it is above the shaft. It reaches back from there, and swings down.
DOOR_RISE, DOOR_REACH, DOOR_TAIL = 4, 67, 7
DOOR_GAP = 2  # from each side wall
# The corner that is cut from it for the servo: how far from the left wall, and how far behind the shaft.
NOTCH_DEPTH, NOTCH_REACH = 11, 10
