"""Soft light and shadow on one toy. The model tells lying from standing largely by these."""

import math
from dataclasses import dataclass
from functools import lru_cache

import cv2
import numpy as np

from assistant.practice.moulds import Array, Mould, surface

CELL_MM = 0.7
SHADOW_CELLS = 200
LAMP = np.array([-0.35, -0.3, 0.89])


@dataclass(frozen=True)
class LitToy:
    points: Array
    light: Array  # on each point; 1 is the open table's
    normals: Array
    shadow: Array  # the light on the table round it, SHADOW_CELLS square


def _lights() -> list[tuple[Array, float]]:
    """Directions and strengths: a broad lamp, and the rest of the room as a spiral over the sky."""
    lamp = [LAMP + np.array([math.cos(a), math.sin(a), 0]) * 0.11 for a in np.arange(5) * 2 * np.pi / 5]
    room = []
    for step in range(16):
        out, angle = math.sqrt((step + 0.5) / 16) * 0.92, step * 2.39996
        room.append(np.array([out * math.cos(angle), out * math.sin(angle), math.sqrt(1 - out * out)]))
    shares = [(way, 0.48 / 5) for way in lamp] + [(way, 0.52 / 16) for way in room]
    return [(way.astype(np.float32), share) for way, share in shares]


@lru_cache(maxsize=48)
def lit_toy(mould: Mould, fallen: bool, facing_degrees: int) -> LitToy:
    cos, sin = math.cos(math.radians(facing_degrees)), math.sin(math.radians(facing_degrees))
    toy = surface(mould, fallen).turned(np.array([[cos, -sin, 0], [sin, cos, 0], [0, 0, 1]], np.float32))
    x, y, z = np.ascontiguousarray(toy.points.T)
    light = np.full(len(z), 0.1, np.float32)
    shadow = np.zeros(SHADOW_CELLS**2, np.float32)
    for way, strength in _lights():
        # Slide every point along the light to the table: the highest in each cell shades the rest.
        column = ((x - z * (way[0] / way[2])) / CELL_MM + SHADOW_CELLS / 2).astype(int)
        row = ((y - z * (way[1] / way[2])) / CELL_MM + SHADOW_CELLS / 2).astype(int)
        cells = row.clip(0, SHADOW_CELLS - 1) * SHADOW_CELLS + column.clip(0, SHADOW_CELLS - 1)
        highest = np.full(SHADOW_CELLS**2, -1, np.float32)
        np.maximum.at(highest, cells, z)
        light += strength / way[2] * np.maximum(toy.normals @ way, 0) * (z > highest[cells] - 1.3)
        shadow += strength * (highest < 0)
    ground = shadow.reshape(SHADOW_CELLS, SHADOW_CELLS)
    ground[[0, -1]] = ground[:, [0, -1]] = 1
    return LitToy(toy.points, light, toy.normals, cv2.GaussianBlur(0.1 + 0.9 * ground, (0, 0), 1.6))
