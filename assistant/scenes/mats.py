"""What a table is covered with: wood, cloth, paving, gaming mats, maps and printed pages."""

import math
import string
from collections.abc import Callable

import cv2
import numpy as np
from scipy.spatial import KDTree

from assistant.scenes.mesh import Array, Random
from assistant.scenes.paint import any_colour

SIDE = 384


def _ink(random: Random) -> list[float]:
    return list(np.sqrt(any_colour(random)) * 255)


def _spot(random: Random) -> tuple[int, int]:
    return int(random.integers(SIDE)), int(random.integers(SIDE))


def clouds(random: Random, down: int, across: int, size: tuple[int, int] = (SIDE, SIDE)) -> Array:
    coarse = random.normal(size=(max(2, down), max(2, across))).astype(np.float32)
    return cv2.resize(coarse, size, interpolation=cv2.INTER_CUBIC)[..., None]


def _wood(mat: Array, random: Random) -> None:
    mat[:] = np.array([random.uniform(0.3, 0.75), random.uniform(0.62, 0.85), 1]) * random.uniform(70, 230)
    rings = np.sin(clouds(random, 7, 2) * random.uniform(2, 14)) * random.uniform(0, 0.09)
    mat *= 1 + rings + clouds(random, 200, 9) * random.uniform(0, 0.07)


def _squares(mat: Array, random: Random) -> None:
    ink, thick = _ink(random), int(random.integers(1, 4))
    for at in range(0, SIDE, random.integers(12, 80)):
        cv2.line(mat, (at, 0), (at, SIDE), ink, thick)
        cv2.line(mat, (0, at), (SIDE, at), ink, thick)


def _checks(mat: Array, random: Random) -> None:
    band = (np.arange(SIDE) // random.integers(6, 60) % 2)[:, None, None]
    mat += (band + band.swapaxes(0, 1) * random.integers(2)) / 2 * (_ink(random) - mat)


def _paving(mat: Array, random: Random) -> None:
    """Square or hexagonal tiles, cobbles, or the countries of a map."""
    pitch = int(random.integers(16, 80))
    centres = np.mgrid[-pitch : SIDE + pitch : pitch, -pitch : SIDE + pitch : pitch].astype(float)
    centres[0, :, ::2] += pitch / 2 * random.integers(2)
    centres += random.normal(size=centres.shape) * pitch * random.choice([0, 0.03, 0.3])
    away, cell = KDTree(centres.reshape(2, -1).T).query(np.mgrid[:SIDE:2, :SIDE:2].transpose(1, 2, 0), 2)
    shades = random.normal(size=(centres[0].size, 4)) * [
        *[random.uniform(0, 0.6) ** 3] * 3,
        random.uniform(0, 0.2),
    ]
    joints = 1 - random.uniform(0.3, 0.9) * np.exp(-np.diff(away) / random.uniform(1, 5))
    mat *= cv2.resize((1 + shades[:, :3] + shades[:, 3:])[np.asarray(cell)[..., 0]] * joints, (SIDE, SIDE))


def _landscape(mat: Array, random: Random) -> None:
    for cells in (4, 9, 25, 70):
        mat += (clouds(random, cells, cells) * 2 - 1).clip(0, 1) * (_ink(random) - mat) * random.random()


def _marble(mat: Array, random: Random) -> None:
    veins = sum(clouds(random, cells, cells) / cells**0.7 for cells in (4, 9, 24, 70))
    mat += (
        np.exp(-abs(veins) * random.uniform(6, 40))
        * (np.array(_ink(random)) - mat)
        * random.uniform(0.2, 0.8)
    )


def _doodles(mat: Array, random: Random) -> None:
    """Flat drawings, which cast no shadow."""
    pen = _ink(random) if random.random() < 0.5 else None
    for _ in range(random.integers(8, 90)):
        ink, size, shape = pen or _ink(random), int(random.integers(3, 45)), random.integers(4)
        strokes = [(np.cumsum(random.normal(size=(random.integers(3, 12), 2)), 0) * size / 3 + _spot(random))]
        if shape == 0:
            axes = size, int(random.integers(2, size + 1))
            cv2.ellipse(
                mat, _spot(random), axes, random.uniform(0, 180), 0, 360, ink, int(random.integers(-1, 3))
            )
        elif shape == 1:
            cv2.fillPoly(mat, [strokes[0].astype(np.int32)], ink)
        else:
            cv2.polylines(mat, [strokes[0].astype(np.int32)], False, ink, int(random.integers(1, 4)))


def _page(mat: Array, random: Random) -> None:
    page = np.zeros((SIDE, SIDE), np.uint8)
    letters, size = list(string.ascii_letters + string.digits + " " * 12), math.exp(random.uniform(-1.4, 0.4))
    for row in range(20, SIDE, round(size * random.uniform(32, 90))):
        words = "".join(random.choice(letters, random.integers(3, 90)))
        cv2.putText(page, words, (int(random.integers(40)), row), 0, size, 255, 1 + int(size), cv2.LINE_AA)
    mat[:] = random.uniform(170, 240) if random.random() < 0.6 else mat
    mat += page[..., None] / 255 * (np.array(_ink(random)) * random.random() - mat)


def _markers(mat: Array, random: Random) -> None:
    for _ in range(random.integers(1, 4)):
        cells = np.pad(np.pad(random.integers(2, size=(4, 4)), 1), 1, constant_values=1)
        square = np.kron(cells, np.ones((random.integers(5, 20),) * 2))[..., None] * 215 + 20
        top, left = random.integers(SIDE - len(square), size=2)
        mat[top : top + len(square), left : left + len(square)] = square


GROUNDS: tuple[Callable[[Array, Random], None] | None, ...] = (
    *[None, _wood, _paving] * 3,
    _checks,
    _marble,
    *[_landscape] * 2,
)
PRINTS = (_squares, _doodles, _page, _markers)


def any_mat(random: Random, printed: float = 0.35) -> Array:
    """A square picture, 8-bit, that can be mirrored to cover any table."""
    mat = np.full((SIDE, SIDE, 3), _ink(random), np.float32)
    if ground := GROUNDS[random.integers(len(GROUNDS))]:
        ground(mat, random)
    for _ in range(2):
        if random.random() < printed:
            PRINTS[random.integers(len(PRINTS))](mat, random)
            printed /= 2
    rough = random.random() ** 2 * 0.16
    mat *= 1 + sum(clouds(random, cells, cells) * random.uniform(0, rough) for cells in (4, 14, 45, 130, 300))
    return mat.clip(0, 255).astype(np.uint8)
