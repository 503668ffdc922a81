"""Toy soldiers as dense points on their surfaces: millimetres, z up, facing +x."""

import math
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
Vector = tuple[float, float, float]
Mould = Literal["sword", "spear", "bow"]

BASE_RADIUS = 11.0
HEIGHT = 40.0
SPACING = 0.3


@dataclass(frozen=True)
class Surface:
    points: Array
    normals: Array

    def turned(self, rotation: Array) -> "Surface":
        return Surface(self.points @ rotation.T, self.normals @ rotation.T)


def _axes(along: Array) -> Array:
    z = along / np.linalg.norm(along)
    x = np.cross(z, [0.3, 0.5, 0.81])
    x /= np.linalg.norm(x)
    return np.array([x, np.cross(z, x), z]).T


def _lathe(origin: Vector, along: Array, outline: list[tuple[float, float]]) -> Surface:
    """Spin an outline of (radius, height) pairs, listed from bottom to top, round an axis."""
    points, normals = [], []
    for (r0, h0), (r1, h1) in pairwise(outline):
        length = math.hypot(r1 - r0, h1 - h0)
        count = math.ceil(length / SPACING) + 1
        angles = np.linspace(0, 2 * np.pi, math.ceil(2 * np.pi * max(r0, r1) / SPACING) + 1)
        angle, share = (grid.ravel() for grid in np.meshgrid(angles, np.linspace(0, 1, count)))
        outward = np.stack([np.cos(angle), np.sin(angle), 0 * angle], axis=1)
        up = np.array([0, 0, 1])
        points.append(outward * (r0 + (r1 - r0) * share)[:, None] + up * (h0 + (h1 - h0) * share)[:, None])
        normals.append((outward * (h1 - h0) - up * (r1 - r0)) / length)
    turned = Surface(np.concatenate(points), np.concatenate(normals)).turned(_axes(along))
    return Surface(turned.points + origin, turned.normals)


def _limb(start: Vector, end: Vector, thick: float, thin: float) -> Surface:
    along = np.subtract(end, start)
    length = float(np.linalg.norm(along))
    quarter = np.linspace(0, np.pi / 2, 6)
    bottom = [(thick * math.sin(a), -thick * math.cos(a)) for a in quarter]
    top = [(thin * math.cos(a), length + thin * math.sin(a)) for a in quarter]
    return _lathe(start, along, bottom + top)


def _disc(at: Vector, facing: Vector, radius: float, thick: float) -> Surface:
    return _lathe(at, np.array(facing, float), [(0, 0), (radius, 0), (radius - 0.5, thick), (0, thick)])


def _body() -> list[Surface]:
    return [
        _disc((0, 0, 0), (0, 0, 1), BASE_RADIUS, 1.8),
        _limb((0, 2, 20), (3.5, 3.6, 11), 2.6, 2.0),
        _limb((3.5, 3.6, 11), (3, 4.2, 3), 2.0, 1.5),
        _limb((3, 4.2, 2.8), (6, 5, 2.6), 1.5, 1.2),
        _limb((0, -2, 20), (-1.5, -3.6, 11), 2.6, 2.0),
        _limb((-1.5, -3.6, 11), (-4.5, -4.4, 3), 2.0, 1.5),
        _limb((-4.5, -4.4, 2.8), (-1.8, -5.8, 2.6), 1.5, 1.2),
        _limb((0, 1, 21), (0.8, 1.7, 29), 3.0, 3.3),
        _limb((0, -1, 21), (0.8, -1.7, 29), 3.0, 3.3),
        _disc((0, 0, 21), (0, 0, 1), 4.4, 1.4),
        _limb((1.4, 0, 35), (1.4, 0, 36), 2.8, 2.9),
        _limb((1, 0, 36.6), (1, 0, 37), 3.3, 3.2),
    ]


def _arm(side: int, elbow: Vector, hand: Vector) -> list[Surface]:
    return [_limb((0.8, side * 5, 30.5), elbow, 2.1, 1.6), _limb(elbow, hand, 1.6, 1.4)]


def _weapons(mould: Mould) -> list[Surface]:
    if mould == "sword":
        return [
            *_arm(-1, (2.5, -8.5, 26), (8, -8, 28)),
            *_arm(1, (2, 8, 25), (6.5, 6, 24)),
            _limb((8, -8, 27), (17, -10, 41), 1.0, 0.5),
            _limb((9, -10.5, 30), (9.5, -6, 30), 0.7, 0.7),
            _disc((7.2, 6.8, 24), (1, 0.8, 0.3), 6, 1.2),
        ]
    if mould == "spear":
        return [
            *_arm(-1, (-2.5, -7.5, 25), (1, -5.6, 22.5)),
            *_arm(1, (5, 4, 26), (8, -2.5, 28)),
            _limb((-8, -9.5, 15.5), (18, 1.9, 35.8), 0.7, 0.7),
            _limb((18, 1.9, 35.8), (22, 3.7, 39), 1.3, 0.2),
        ]
    bow = [(14 - 5 * t * t, 2 + 4 * t, 29 + 12 * t) for t in (-1, -0.66, -0.33, 0, 0.33, 0.66, 1)]
    return [
        *_arm(1, (7, 4, 29.5), (13.5, 2, 29)),
        *_arm(-1, (-3, -8, 30), (2.5, -3.5, 31)),
        *(_limb(a, b, 0.8, 0.8) for a, b in pairwise(bow)),
        _limb((-4, -1, 23), (-5, 2.5, 33), 1.6, 1.8),
    ]


@cache
def surface(mould: Mould, fallen: bool) -> Surface:
    """The middle of the base is over the origin, standing or lying."""
    parts = _body() + _weapons(mould)
    whole = Surface(np.concatenate([p.points for p in parts]), np.concatenate([p.normals for p in parts]))
    if fallen:  # on his back, resting on the base's rim and his helmet
        cos, sin = math.cos(math.radians(100)), math.sin(math.radians(100))
        whole = whole.turned(np.array([[cos, 0, -sin], [0, 1, 0], [sin, 0, cos]]))
    points = whole.points - [0, 0, whole.points[:, 2].min()]
    return Surface(points.astype(np.float32), whole.normals.astype(np.float32))
