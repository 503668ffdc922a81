"""A pinhole camera over a table."""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from assistant.geometry import Point
from assistant.scenes.mesh import Array
from assistant.table import Pixel


@dataclass(frozen=True)
class View:
    """Table y runs towards the viewer, like the picture's rows. Angles are in degrees."""

    size: tuple[int, int] = (1600, 900)
    span_mm: float = 1020  # of table across the middle of the picture
    tilt: float = 22
    roll: float = 0
    aim: Point = Point(0, 0)  # noqa: RUF009
    lens: float = 1.15  # the focal length, in widths of the picture

    @cached_property
    def matrix(self) -> Array:
        """3 x 4, from millimetres to pixels."""
        distance = self.span_mm * self.lens
        focal = self.size[0] * self.lens
        cos, sin = math.cos(math.radians(self.tilt)), math.sin(math.radians(self.tilt))
        tilt = np.array([[1, 0, 0], [0, cos, -sin], [0, -sin, -cos]])
        cos, sin = math.cos(math.radians(self.roll)), math.sin(math.radians(self.roll))
        turn = np.array([[cos, -sin, 0], [sin, cos, 0], [0, 0, 1]]) @ tilt
        lens = np.array([[focal, 0, (self.size[0] - 1) / 2], [0, focal, (self.size[1] - 1) / 2], [0, 0, 1]])
        return np.asarray(lens @ np.column_stack([turn, [0, 0, distance] - turn @ [*self.aim, 0]]))

    @property
    def ground(self) -> Array:
        return self.plane(0)

    def plane(self, height: float) -> Array:
        """3 x 3, from millimetres at that height to pixels."""
        return np.column_stack([self.matrix[:, :2], self.matrix[:, 2:] @ [height, 1]])

    def project(self, points: ArrayLike) -> Array:
        """x and y in pixels, and the depth."""
        seen = np.asarray(points) @ self.matrix[:, :3].T + self.matrix[:, 3]
        seen[..., :2] /= seen[..., 2:]
        return np.asarray(seen)

    def point(self, pixel: Pixel, height: float = 0) -> Point:
        x, y, w = np.linalg.solve(self.plane(height), [*pixel, 1]).tolist()
        return Point(x / w, y / w)

    def rays(self, columns: Array, rows: Array) -> tuple[Array, Array]:
        """Where the camera is, and the direction through each crossing of these columns and rows."""
        back = np.linalg.inv(self.matrix[:, :3])
        across, down = np.outer(columns, back[:, 0]), np.outer(rows, back[:, 1]) + back[:, 2]
        ways = down.astype(np.float32)[:, None] + across.astype(np.float32)
        ways /= np.sqrt(np.einsum("...i,...i", ways, ways))[..., None]
        return (-back @ self.matrix[:, 3]).astype(np.float32), ways
