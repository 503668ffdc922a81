"""The practice table's plastic soldiers, riders and guns, from the scene generator."""

import math
from functools import cache
from typing import Literal

import numpy as np
from scipy.spatial.transform import Rotation

from assistant.geometry import Point
from assistant.scenes.creatures import gun, rider
from assistant.scenes.mesh import ORIGIN, UP, Slot, turn_about_up
from assistant.scenes.paint import plastic
from assistant.scenes.people import person
from assistant.scenes.shapes import Shape
from assistant.scenes.tracer import Thing

Mould = Literal["sword", "spear", "bow", "rider", "gun"]

BASE_RADIUS = 11.0
HEIGHT = 40.0
GUN_SCALE = 0.8
# Which of the generator's designs each is: ones whose weapon shows well from above.
DESIGNS: dict[Mould, int] = {"sword": 5, "spear": 11, "bow": 2, "rider": 6, "gun": 7}
# On his back, resting on the base's rim and his head.
LYING = Rotation.from_euler("y", -100, degrees=True).as_matrix()
ON_ITS_SIDE = Rotation.from_euler("x", 90, degrees=True).as_matrix()  # a gun, resting on one wheel


@cache
def _shape(mould: Mould) -> Shape:
    random, radius = np.random.default_rng(DESIGNS[mould]), BASE_RADIUS / HEIGHT
    if mould == "gun":
        return Shape(gun(random).solid().moved(np.eye(3), GUN_SCALE, ORIGIN), plain=1)
    toy = rider(random) if mould == "rider" else person(random, 1.15, "upright", mould)
    toy.rod(UP * -0.04, UP * 0.005, radius, radius * 0.96, Slot.BASE, sides=24)
    return Shape(toy.solid().moved(np.eye(3), 1, UP * 0.04), plain=1)


def placed(mould: Mould, fallen: bool, facing: int, at: Point, colour: tuple[int, int, int]) -> Thing:
    """The middle of the base is over `at`, standing or lying."""
    pose = np.eye(3) if not fallen else ON_ITS_SIDE if mould == "gun" else LYING
    shape, turn = _shape(mould), turn_about_up(math.radians(facing)) @ pose
    lowest = (shape.solid.vertices @ turn[2]).min() * HEIGHT
    return Thing(shape, plastic((np.array(colour) / 255) ** 2), turn, HEIGHT, np.array([*at, -lowest]))
