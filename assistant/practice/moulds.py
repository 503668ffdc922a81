"""The practice table's three plastic soldiers, from the scene generator."""

import math
from functools import cache
from typing import Literal

import numpy as np
from scipy.spatial.transform import Rotation

from assistant.geometry import Point
from assistant.scenes.mesh import UP, Slot, turn_about_up
from assistant.scenes.paint import plastic
from assistant.scenes.people import person
from assistant.scenes.shapes import Shape
from assistant.scenes.tracer import Thing

Mould = Literal["sword", "spear", "bow"]

BASE_RADIUS = 11.0
HEIGHT = 40.0
# Which of the generator's designs each is: ones whose weapon shows well from above.
DESIGNS: dict[Mould, int] = {"sword": 5, "spear": 11, "bow": 2}
# On his back, resting on the base's rim and his head.
LYING = Rotation.from_euler("y", -100, degrees=True).as_matrix()


@cache
def _shape(mould: Mould) -> Shape:
    soldier, radius = (
        person(np.random.default_rng(DESIGNS[mould]), 1.15, "upright", mould),
        BASE_RADIUS / HEIGHT,
    )
    soldier.rod(UP * -0.04, UP * 0.005, radius, radius * 0.96, Slot.BASE, sides=24)
    return Shape(soldier.solid().moved(np.eye(3), 1, UP * 0.04), plain=1)


def placed(mould: Mould, fallen: bool, facing: int, at: Point, colour: tuple[int, int, int]) -> Thing:
    """The middle of the base is over `at`, standing or lying."""
    shape, turn = _shape(mould), turn_about_up(math.radians(facing)) @ (LYING if fallen else np.eye(3))
    lowest = (shape.solid.vertices @ turn[2]).min() * HEIGHT
    return Thing(shape, plastic((np.array(colour) / 255) ** 2), turn, HEIGHT, np.array([*at, -lowest]))
