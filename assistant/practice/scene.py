"""A picture of toys and markers on a wooden table, through a pinhole camera."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

import cv2
import numpy as np
from numpy.typing import ArrayLike

from assistant.geometry import Point
from assistant.practice.lighting import CELL_MM, LAMP, SHADOW_CELLS, lit_toy
from assistant.practice.moulds import Array, Mould
from assistant.table import Pixel
from assistant.vision.markers import CELLS, pattern
from assistant.vision.pictures import Frame

MARKER_MM = 80.0
# The centre of each marker, and how far it is turned in degrees.
MARKERS = ((-415, -215, 6), (410, -210, -11), (395, 195, 17), (-400, 200, -4))


@dataclass(frozen=True)
class Toy:
    mould: Mould
    colour: tuple[int, int, int]  # blue, green, red
    at: Point
    facing: int = 0  # degrees
    fallen: bool = False


@dataclass(frozen=True)
class View:
    """The camera. Table y runs towards the viewer, like the picture's rows."""

    size: tuple[int, int] = (1600, 900)
    span_mm: float = 1020  # of table across the middle of the picture
    tilt: float = 22
    roll: float = 0
    aim: Point = Point(0, 0)  # noqa: RUF009

    @cached_property
    def matrix(self) -> Array:
        """3 x 4, from millimetres to pixels."""
        distance = self.span_mm * 1.15
        focal = self.size[0] * 1.15
        cos, sin = math.cos(math.radians(self.tilt)), math.sin(math.radians(self.tilt))
        tilt = np.array([[1, 0, 0], [0, cos, -sin], [0, -sin, -cos]])
        cos, sin = math.cos(math.radians(self.roll)), math.sin(math.radians(self.roll))
        turn = np.array([[cos, -sin, 0], [sin, cos, 0], [0, 0, 1]]) @ tilt
        lens = np.array([[focal, 0, (self.size[0] - 1) / 2], [0, focal, (self.size[1] - 1) / 2], [0, 0, 1]])
        return np.asarray(lens @ np.column_stack([turn, [0, 0, distance] - turn @ [*self.aim, 0]]))

    @property
    def ground(self) -> Array:
        return self.matrix[:, [0, 1, 3]]

    def project(self, points: ArrayLike) -> Array:
        """x and y in pixels, and the depth."""
        seen = np.asarray(points) @ self.matrix[:, :3].T + self.matrix[:, 3]
        seen[..., :2] /= seen[..., 2:]
        return np.asarray(seen)

    def point(self, pixel: Pixel) -> Point:
        x, y, w = np.linalg.solve(self.ground, [*pixel, 1]).tolist()
        return Point(x / w, y / w)


@dataclass(frozen=True)
class Sprite:
    left: int
    top: int
    shade: Array  # multiplies the table
    colour: Array  # premultiplied by `cover`
    cover: Array


def draw(view: View, toys: Sequence[Toy], markers: Sequence[tuple[float, float, float]] = MARKERS) -> Frame:
    picture = _empty_table(view, tuple(markers)).copy()
    far_first = sorted(toys, key=lambda toy: (not toy.fallen, toy.at.y))
    sprites = [_sprite(view, toy) for toy in far_first]
    for sprite in sprites:
        _paint(picture, sprite.left, sprite.top, sprite.shade, np.zeros_like(sprite.shade))
    for sprite in sprites:
        _paint(picture, sprite.left, sprite.top, 1 - sprite.cover, sprite.colour)
    return picture


def _paint(picture: Frame, left: int, top: int, keep: Array, add: Array) -> None:
    under = picture[max(top, 0) : max(top + keep.shape[0], 0), max(left, 0) : max(left + keep.shape[1], 0)]
    part = np.s_[max(-top, 0) :, max(-left, 0) :]
    fit = np.s_[: under.shape[0], : under.shape[1]]
    under[:] = (under * keep[part][fit] + add[part][fit] + 0.5).clip(0, 255)


@lru_cache(maxsize=256)
def _sprite(view: View, toy: Toy) -> Sprite:
    lit = lit_toy(toy.mould, toy.fallen, toy.facing)
    reach = SHADOW_CELLS * CELL_MM / 2
    x, y = toy.at
    extent = view.project([(x + dx, y + dy, 0) for dx in (-reach, reach) for dy in (-reach, reach)])[:, :2]
    left, top = np.floor(extent.min(axis=0)).astype(int).tolist()
    width, height = np.ceil(np.ptp(extent, axis=0)).astype(int).tolist()

    cells = np.array(
        [[CELL_MM, 0, x - reach + CELL_MM / 2], [0, CELL_MM, y - reach + CELL_MM / 2], [0, 0, 1]]
    )
    warp = np.array([[1, 0, -left], [0, 1, -top], [0, 0, 1]]) @ view.ground @ cells
    shade = cv2.warpPerspective(lit.shadow, warp, (width, height), borderValue=(1,))

    # Drawn on a grid just coarse enough for the points to leave no holes, then resized.
    fine = 2.4 * view.span_mm / view.size[0]
    across, down = round(width * fine), round(height * fine)
    seen = view.project(lit.points + np.array([x, y, 0]))
    columns = ((seen[:, 0] + 0.5 - left) * across / width).astype(int).clip(0, across - 1)
    rows = ((seen[:, 1] + 0.5 - top) * down / height).astype(int).clip(0, down - 1)
    order = np.argsort(-seen[:, 2])  # the nearest point is written last
    glint = np.maximum(lit.normals @ (LAMP + np.array([0, 0.3, 0.95])) / 1.88, 0) ** 24 * 0.16
    plastic = (np.array(toy.colour) / 255) ** 2
    colours = np.sqrt(((plastic + glint[:, None]) * lit.light[:, None]).clip(0, 1)) * 255
    layer = np.zeros((down, across, 4), np.float32)
    layer[rows[order], columns[order]] = np.column_stack([colours, np.ones(len(order))])[order]
    small = cv2.resize(layer, (width, height), interpolation=cv2.INTER_AREA if fine > 1 else cv2.INTER_LINEAR)
    return Sprite(left, top, np.sqrt(shade)[..., None], small[..., :3], small[..., 3:])


@lru_cache(maxsize=2)
def _empty_table(view: View, markers: tuple[tuple[float, float, float], ...]) -> Frame:
    side = 1024
    random = np.random.default_rng(7)
    grain = np.ones((side, side), np.float32)
    for rows, columns, strength in ((8, 3, 0.035), (90, 5, 0.025), (500, 24, 0.02)):
        noise = random.normal(size=(rows, columns)).astype(np.float32)
        grain += strength * cv2.resize(noise, (side, side), interpolation=cv2.INTER_CUBIC)
    wood = (grain[..., None] * [138, 178, 208]).clip(0, 255).astype(np.uint8)
    texels = np.array([[1.2, 0, -0.6 * side], [0, 1.2, -0.6 * side], [0, 0, 1]])
    picture = cv2.warpPerspective(wood, view.ground @ texels, view.size, borderMode=cv2.BORDER_REFLECT)
    for marker, place in enumerate(markers):
        _lay_marker(picture, view, marker, *place)
    return picture


def _lay_marker(picture: Frame, view: View, marker: int, x: float, y: float, turn: float) -> None:
    dots, fine = 60, 4  # to a cell of the marker, and to a pixel of the picture
    paper = np.pad(np.kron(pattern(marker), np.ones((dots, dots))), dots * 2 // 3, constant_values=1)
    sheet = np.dstack([paper * 212 + 26] * 3 + [np.ones_like(paper)]).astype(np.float32)
    dot_mm, middle = MARKER_MM / CELLS / dots, (len(paper) - 1) / 2
    on_table = np.vstack([cv2.getRotationMatrix2D((middle, middle), -turn, dot_mm), [0, 0, 1]])
    on_table[:2, 2] += [x - middle, y - middle]
    corners = view.project([(x + dx, y + dy, 0) for dx in (-75, 75) for dy in (-75, 75)])[:, :2]
    left, top = corners.min(axis=0).astype(int).tolist()
    width, height = np.ptp(corners, axis=0).astype(int).tolist()
    zoom = np.array([[fine, 0, (0.5 - left) * fine - 0.5], [0, fine, (0.5 - top) * fine - 0.5], [0, 0, 1]])
    large = cv2.warpPerspective(sheet, zoom @ view.ground @ on_table, (width * fine, height * fine))
    small = cv2.resize(large, (width, height), interpolation=cv2.INTER_AREA)
    _paint(picture, left, top, 1 - small[..., 3:], small[..., :3])
