"""The practice table's terrain: a book for a hill, and a wall."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from shapely import Polygon, contains_xy

from assistant.geometry import Footprint, Point
from assistant.scenes.landscape import SQUARE, book, prism
from assistant.scenes.mesh import Array
from assistant.scenes.paint import plastic
from assistant.scenes.tracer import Thing

COVER, PAGES, STONE = (
    np.array(colour) ** 2 for colour in ((0.3, 0.52, 0.33), (0.8, 0.88, 0.9), (0.6, 0.6, 0.6))
)


@dataclass(frozen=True)
class Block:
    middle: Point
    sides: tuple[float, float]
    height: float
    hill: bool = True  # or else a wall

    @property
    def corners(self) -> Array:
        return np.asarray(SQUARE * self.sides + self.middle)

    @cached_property
    def shape(self) -> Polygon:
        return Polygon(self.corners)

    @property
    def things(self) -> list[Thing]:
        if self.hill:
            return book(self.corners, (0, self.height), plastic(COVER, 0.1), plastic(PAGES, 0))
        return [prism(self.corners, (0, self.height), replace(plastic(STONE, 0, 0.3), mottle=0.4, grain=8))]

    def room(self, toy: Footprint) -> float:
        """How far a toy is from meeting its side, or from falling off it."""
        if self.hill and self.shape.contains(toy.spine):
            return self.shape.exterior.distance(toy.spine) - toy.radius / 2
        return self.shape.distance(toy.spine) - toy.radius


TERRAIN = Block(Point(0, -208), (170, 92), 30), Block(Point(0, 196), (130, 18), 45, hill=False)


def level_at(blocks: Sequence[Block], at: Point) -> float:
    return max((block.height for block in blocks if block.hill and contains_xy(block.shape, *at)), default=0)
