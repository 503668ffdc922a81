"""A table on which things are set down without passing through each other, and its picture."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field

import cv2
import numpy as np
import scipy
from scipy.spatial.transform import Rotation

from assistant.geometry import Point
from assistant.scenes.mesh import Array, Random, turn_about_up
from assistant.scenes.paint import Paint
from assistant.scenes.shapes import Shape
from assistant.scenes.tracer import FINE, Light, Thing, Tracer
from assistant.scenes.view import View
from assistant.table import Box, Detection, Pixel, Pose

CELL_MM, CELLS = 2.5, 800
# A figure that shows less than this share of its height squared is too hidden to be asked for.
LEAST_SHOWING = 0.035


@dataclass(frozen=True)
class Cloth:
    picture: Array
    to_table: Array  # 3 x 3, from its pixels to millimetres
    endless: bool


@dataclass
class Stage:
    view: View
    light: Light
    cloths: list[Cloth]
    things: list[Thing] = field(default_factory=list)
    poses: list[Pose | None] = field(default_factory=list)  # of each thing; None for scenery
    # The top of whatever is in each cell, and the top of what may be stood on there.
    _heights: Array = field(default_factory=lambda: np.zeros((CELLS, CELLS), np.float32))
    _floor: Array = field(default_factory=lambda: np.zeros((CELLS, CELLS), np.float32))

    def copy(self) -> "Stage":
        parts = self.things.copy(), self.poses.copy(), self._heights.copy(), self._floor.copy()
        return Stage(self.view, self.light, self.cloths, *parts)

    def put(
        self,
        shape: Shape,
        paint: Paint,
        scale: float,
        at: Point,
        facing: float,
        random: Random,
        pose: Pose | None = None,
        heaped: bool = False,
        floor: bool = False,
        leeway: float = 0,
    ) -> bool:
        """Set a thing down if there is room, or if `heaped`, on top. Others may stand on a `floor`.

        A toy that has fallen lies with its head towards `facing`. `leeway` is the share of it that may be
        under other things, as a base is under a neighbour's spear.
        """
        turn = shape.toppled(random) if pose is Pose.FALLEN else np.eye(3)
        turn = turn_about_up(facing - math.atan2(turn[1, 2], turn[0, 2])) @ turn
        if heaped:
            turn = Rotation.from_rotvec(random.normal(size=3) * 0.13).as_matrix() @ turn
        points = shape.surface @ (turn.T * scale)
        shift = np.array([*at, -(shape.solid.vertices @ turn[2]).min() * scale])
        if pose is Pose.FALLEN:
            shift[:2] -= points[:, :2].mean(axis=0)
        points += shift
        cells = tuple((points[:, :2].T / CELL_MM + CELLS / 2).astype(int).clip(0, CELLS - 1))
        lift = max(0, float(np.quantile(self._heights[cells] - points[:, 2], 1 - leeway)))
        under = self._floor[cells][points[:, 2] <= np.quantile(points[:, 2], 0.1)].min()
        if lift > under + (scale * 0.6 if heaped else 0.7):
            return False
        shift[2] += (lift := max(under, lift * 0.85 * heaped))
        np.maximum.at(self._heights, cells, points[:, 2] + lift)
        if floor:
            self._floor = cv2.morphologyEx(self._heights, cv2.MORPH_CLOSE, np.ones((3, 3), np.uint8))
        self.things.append(Thing(shape, paint, turn, scale, shift))
        self.poses.append(pose)
        return True

    def build(self, things: Sequence[Thing], top: Array, height: float) -> None:
        """Add raised ground that has been shaped in its place. `top` is the outline of its level part."""
        cells = [(top[:, ::-1] / CELL_MM + CELLS / 2).astype(np.int32)]
        for levels in (self._heights, self._floor):
            cv2.fillPoly(levels, cells, (height,))
        self.things += things
        self.poses += [None] * len(things)

    def render(self) -> tuple[Array, dict[int, Detection]]:
        """The light that reaches the camera, and the figures that show, by their number among the things."""
        light, owners = self.trace()
        return light, self.labels(owners, self.poses)

    def trace(self) -> tuple[Array, Array]:
        """The light, and which thing shows where (-1 for the table), on a grid `FINE` times as fine."""
        width, height = self.view.size
        table = np.zeros((height, width, 3), np.uint8)
        for cloth in self.cloths:
            edge = cv2.BORDER_REFLECT if cloth.endless else cv2.BORDER_TRANSPARENT
            cv2.warpPerspective(
                cloth.picture, self.view.ground @ cloth.to_table, (width, height), table, borderMode=edge
            )
        colours = (table.astype(np.float32) / 255) ** 2
        tracer = Tracer(self.things, self.light)
        eye, ways = self.view.rays(np.arange(width), np.arange(height))
        light = tracer.table_light(eye - ways * (eye[2] - 0.02) / np.minimum(ways[..., 2:], -0.01))
        seen = tracer.look(self.view, (0, 0, width, height), colours.mean(axis=(0, 1)))
        return colours * light * (1 - seen.cover) + seen.colour, seen.owners

    def labels(self, owners: Array, poses: Sequence[Pose | None]) -> dict[int, Detection]:
        """Of each thing that shows and is given a pose."""
        areas = np.bincount(owners.ravel() + 1)[1:] / FINE**2
        labels = {}
        for number, extent in enumerate(scipy.ndimage.find_objects(owners + 1)):
            thing, pose = self.things[number], poses[number]
            base, top = self.view.project([thing.at, thing.top])
            tall = thing.scale * self.view.size[0] * self.view.lens / base[2]
            if pose and extent and areas[number] > max(14, LEAST_SHOWING * tall**2):
                rows, columns = extent
                box = Box(*(edge / FINE for edge in (columns.start, rows.start, columns.stop, rows.stop)))
                labels[number] = Detection(box, pose, 1, Pixel(*base[:2].tolist()), Pixel(*top[:2].tolist()))
        return labels


def cloth_at(picture: Array, centre: Point, side_mm: float, angle: float, endless: bool) -> Cloth:
    to_table = turn_about_up(angle) @ np.diag([side_mm / len(picture)] * 2 + [1])
    to_table[:2, 2] = np.array(centre) - to_table[:2, :2] @ picture.shape[1::-1] / 2
    return Cloth(picture, to_table, endless)


def away(start: Point, angle: float, length: float) -> Point:
    return Point(start.x + math.cos(angle) * length, start.y + math.sin(angle) * length)
