"""Triangle meshes, built from a few round and square shapes. z is up, and a figure faces +x."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import IntEnum
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy.spatial import ConvexHull

Array = NDArray[Any]
Random = np.random.Generator
UP = np.array([0.0, 0.0, 1.0])
ORIGIN = np.zeros(3)


class Slot(IntEnum):
    """What a triangle is painted as. Each thing on a table gets its own colour for each slot."""

    BODY, LEGS, SKIN, METAL, TRIM, BASE, HIDE, DARK = range(8)


def xyz(x: float, y: float, z: float) -> Array:
    return np.array([x, y, z], float)


def unit(vectors: ArrayLike) -> Array:
    return np.asarray(vectors / (np.linalg.norm(np.asarray(vectors), axis=-1, keepdims=True) + 1e-12))


def one_of(random: Random, *slots: Slot) -> Slot:
    return slots[random.integers(len(slots))]


def turn_about_up(angle: float) -> Array:
    cos, sin = math.cos(angle), math.sin(angle)
    return np.array([[cos, -sin, 0], [sin, cos, 0], [0, 0, 1]])


def axes_along(direction: ArrayLike) -> Array:
    """A rotation that takes z to `direction`, and keeps x as near to forward as it can."""
    x, y, z = unit(direction).tolist()
    ahead = unit([1 - x * x, -x * y, -x * z] if abs(x) < 0.95 else [z, 0, -x]).tolist()
    side = [y * ahead[2] - z * ahead[1], z * ahead[0] - x * ahead[2], x * ahead[1] - y * ahead[0]]
    return np.array([ahead, side, [x, y, z]]).T


@dataclass(frozen=True)
class Solid:
    vertices: Array
    normals: Array  # at each vertex
    faces: Array
    slots: Array  # of each face
    smooth: Array  # whether a face blends its corners' normals
    colours: Array | None = None  # of each face, linear BGR, for a mesh that came with its own

    def moved(self, rotation: Array, scale: float = 1, shift: ArrayLike = ORIGIN) -> "Solid":
        vertices = (self.vertices @ (rotation.T * scale) + np.asarray(shift)).astype(np.float32)
        return replace(self, vertices=vertices, normals=(self.normals @ rotation.T).astype(np.float32))

    def joined(self, other: "Solid") -> "Solid":
        """`other` is dark grey, if this one has colours of its own."""
        grey = np.full((len(other.faces), 3), 0.05, np.float32)
        return Solid(
            np.vstack([self.vertices, other.vertices]),
            np.vstack([self.normals, other.normals]),
            np.vstack([self.faces, other.faces + len(self.vertices)]),
            np.concatenate([self.slots, other.slots]),
            np.concatenate([self.smooth, other.smooth]),
            None if self.colours is None else np.vstack([self.colours, grey]),
        )

    def areas(self) -> Array:
        a, b, c = self.vertices[self.faces.T]
        return np.asarray(np.linalg.norm(np.cross(b - a, c - a), axis=1) / 2)


def solid_of(vertices: Array, faces: Array, slots: Array, smooth: Array) -> Solid:
    a, b, c = vertices[faces.T]
    facing = np.cross(b - a, c - a)
    corners = faces.ravel()
    sums = [np.bincount(corners, np.repeat(facing[:, axis], 3), len(vertices)) for axis in range(3)]
    normals = unit(np.column_stack(sums)).astype(np.float32)
    return Solid(vertices.astype(np.float32), normals, faces.astype(np.int32), slots, smooth)


@cache
def _tube(rings: int, sides: int) -> tuple[Array, Array]:
    """The corners of one ring, and the triangles that join several."""
    angles = (np.arange(sides) + 0.5) * math.tau / sides
    here = np.arange((rings - 1) * sides)
    beside = here - here % sides + (here + 1) % sides
    faces = np.vstack([np.c_[here, beside, beside + sides], np.c_[here, beside + sides, here + sides]])
    return np.c_[np.cos(angles), np.sin(angles)], faces


class Mesh:
    """`squash` scales a shape's cross-section: front to back, then side to side."""

    def __init__(self) -> None:
        self._parts: list[tuple[Array, Array, int, bool]] = []

    def lathe(
        self,
        start: Array,
        axis: Array,
        outline: Sequence[tuple[float, float]],
        slot: Slot,
        squash: tuple[float, float] = (1, 1),
        sides: int = 10,
        smooth: bool = True,
    ) -> None:
        """Spin an outline of (radius, height) pairs round an axis."""
        ring, faces = _tube(len(outline), sides)
        radii, heights = np.array(outline, float).T
        points = np.empty((len(outline), sides, 3))
        points[..., :2], points[..., 2] = radii[:, None, None] * (ring * squash), heights[:, None]
        self._parts.append((points.reshape(-1, 3) @ axes_along(axis).T + start, faces, slot, smooth))

    def limb(
        self,
        start: Array,
        end: Array,
        thick: float,
        thin: float,
        slot: Slot,
        squash: tuple[float, float] = (1, 1),
    ) -> None:
        """A tapering capsule, with a slight swell."""
        length = math.dist(start, end)
        cap = [(0, -0.85 * thick), (0.72 * thick, -0.58 * thick), (thick, 0)]
        tip = [(thin, length), (0.72 * thin, length + 0.58 * thin), (0, length + 0.85 * thin)]
        self.lathe(start, end - start, [*cap, (0.54 * (thick + thin), 0.4 * length), *tip], slot, squash, 8)

    def ball(self, centre: Array, radius: float, slot: Slot, shape: Sequence[float] = (1, 1, 1)) -> None:
        steps = [math.pi * step / 6 for step in range(7)]
        outline = [(radius * math.sin(angle), -radius * shape[2] * math.cos(angle)) for angle in steps]
        self.lathe(centre, UP, outline, slot, (shape[0], shape[1]))

    def rod(
        self,
        start: Array,
        end: Array,
        thick: float,
        thin: float,
        slot: Slot,
        squash: tuple[float, float] = (1, 1),
        sides: int = 10,
    ) -> None:
        length = math.dist(start, end)
        outline = [(0, 0), (thick, 0), (thin, length), (0, length)]
        self.lathe(start, end - start, outline, slot, squash, sides, smooth=False)

    def box(self, start: Array, end: Array, deep: float, wide: float, slot: Slot, taper: float = 1) -> None:
        self.rod(start, end, math.sqrt(0.5), math.sqrt(0.5) * taper, slot, (deep, wide), 4)

    def block(self, foot: Array, deep: float, wide: float, high: float, slot: Slot) -> None:
        self.box(foot, foot + UP * high, deep, wide, slot)

    def hull(self, points: Array, slot: Slot) -> None:
        self._parts.append((points, ConvexHull(points, qhull_options="QJ").simplices, slot, False))

    def add(
        self, other: "Mesh", scale: ArrayLike = 1, shift: Array = ORIGIN, turn: Array | None = None
    ) -> None:
        rotation = np.eye(3) if turn is None else turn
        for points, faces, slot, smooth in other._parts:
            self._parts.append(((points * scale) @ rotation.T + shift, faces, slot, smooth))

    def solid(self) -> Solid:
        points, faces, slots, smooth = zip(*self._parts, strict=True)
        firsts = np.cumsum([0, *map(len, points)])
        counts = list(map(len, faces))
        joined = np.vstack([part + first for part, first in zip(faces, firsts, strict=False)])
        return solid_of(
            np.vstack(points), joined, np.repeat(np.array(slots, np.uint8), counts), np.repeat(smooth, counts)
        )
