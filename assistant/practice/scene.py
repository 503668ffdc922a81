"""A picture of toys and markers on a wooden table."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

import cv2
import numpy as np
from numpy.typing import ArrayLike
from shapely import LineString

from assistant.geometry import Point, widened
from assistant.practice.blocks import Block, level_at
from assistant.practice.moulds import Mould, placed
from assistant.scenes.mesh import UP, Array, xyz
from assistant.scenes.tracer import SKY_REACH_MM, Lamp, Light, Tracer
from assistant.scenes.view import View
from assistant.vision.calibration.markers import CELLS, pattern
from assistant.vision.capture.pictures import Frame

MARKER_MM = 80.0
# The centre of each marker, and how far it is turned in degrees.
MARKERS = ((-415, -215, 6), (410, -210, -11), (395, 195, 17), (-400, 200, -4))
WOOD = (138, 178, 208)
LIGHT = Light(np.full(3, 0.55), (Lamp(xyz(-0.35, -0.3, 0.89), np.full(3, 0.5), 0.15),))
CELL_MM, SHADOW_CELLS = 1.0, 140

Window = tuple[int, int, int, int]  # left, top, width and height


@dataclass(frozen=True)
class Toy:
    mould: Mould
    colour: tuple[int, int, int]  # blue, green, red
    at: Point
    facing: int = 0  # degrees
    fallen: bool = False
    part: str = ""  # the troop that it plays, in a game with more kinds than there are moulds


@dataclass(frozen=True)
class Sprite:
    left: int
    top: int
    shade: Array  # multiplies the table
    toy_left: int
    toy_top: int
    colour: Array  # premultiplied by `cover`
    cover: Array


def draw(
    view: View,
    toys: Sequence[Toy],
    markers: Sequence[tuple[float, float, float]] = MARKERS,
    blocks: tuple[Block, ...] = (),
) -> Frame:
    return with_toys(_empty_table(view, tuple(markers), blocks), view, toys, blocks)


def with_toys(table: Frame, view: View, toys: Sequence[Toy], blocks: tuple[Block, ...] = ()) -> Frame:
    picture = table.copy()
    far_first = sorted(toys, key=lambda toy: (not toy.fallen, toy.at.y))
    sprites = [_sprite(view, toy, blocks) for toy in far_first]
    for sprite in sprites:
        _paint(picture, sprite.left, sprite.top, sprite.shade, np.zeros_like(sprite.shade))
    for sprite in sprites:
        _paint(picture, sprite.toy_left, sprite.toy_top, 1 - sprite.cover, sprite.colour)
    return picture


def _paint(picture: Frame, left: int, top: int, keep: Array, add: Array) -> None:
    under = picture[max(top, 0) : max(top + keep.shape[0], 0), max(left, 0) : max(left + keep.shape[1], 0)]
    part = np.s_[max(-top, 0) :, max(-left, 0) :]
    fit = np.s_[: under.shape[0], : under.shape[1]]
    under[:] = (under * keep[part][fit] + add[part][fit] + 0.5).clip(0, 255)


@lru_cache(maxsize=256)
def _sprite(view: View, toy: Toy, blocks: tuple[Block, ...]) -> Sprite:
    """Each toy is traced alone and kept, so that dragging one does not trace the whole table again."""
    reach, (x, y), level = SHADOW_CELLS * CELL_MM / 2, toy.at, level_at(blocks, toy.at)
    left, top, width, height = _window(
        view, [(x + a, y + b, level) for a in (-reach, reach) for b in (-reach, reach)]
    )
    cells = np.array(
        [[CELL_MM, 0, x - reach + CELL_MM / 2], [0, CELL_MM, y - reach + CELL_MM / 2], [0, 0, 1]]
    )
    warp = np.array([[1, 0, -left], [0, 1, -top], [0, 0, 1]]) @ view.plane(level) @ cells
    shadow = _shadow(toy.mould, toy.fallen, toy.facing)
    shade = cv2.warpPerspective(shadow, warp, (width, height), borderValue=(1,))

    thing = placed(toy.mould, toy.fallen, toy.facing, toy.at, toy.colour)
    thing = replace(thing, at=thing.at + UP * level)
    own = _window(view, thing.solid.vertices)
    colour, cover = _traced(view, Tracer([thing], LIGHT), own)
    for block in (block for block in blocks if block.height > level):
        _hide(view, block, toy.at, own, [colour, cover])
    return Sprite(left, top, shade[..., None], own[0], own[1], colour, cover)


def _traced(view: View, tracer: Tracer, window: Window) -> tuple[Array, Array]:
    """Colour, premultiplied by cover; and cover."""
    seen = tracer.look(view, window, (np.array(WOOD) / 255) ** 2, rays=2)
    return np.sqrt((seen.colour / np.maximum(seen.cover, 1e-3)).clip(0, 1)) * 255 * seen.cover, seen.cover


def _hide(view: View, block: Block, at: Point, window: Window, layers: Sequence[Array]) -> None:
    """Whatever of a toy is behind a block."""
    eye = view.rays(np.zeros(1), np.zeros(1))[0]
    if block.shape.intersects(LineString([at, Point(*eye[:2].tolist())])):
        corners = view.project([(*corner, z) for corner in block.corners for z in (0, block.height)])[:, :2]
        hull = cv2.convexHull((corners - window[:2]).round().astype(np.int32))
        for layer in layers:
            layer[cv2.fillConvexPoly(np.zeros(layer.shape[:2], np.uint8), hull, (1,)) > 0] = 0


def _build(picture: Frame, view: View, block: Block) -> None:
    tracer, round_it = Tracer(block.things, LIGHT), widened(block.shape, SKY_REACH_MM + block.height / 2)
    left, top, width, height = window = _window(
        view, [(*at, z) for at in round_it.exterior.coords for z in (0, block.height)]
    )
    eye, ways = view.rays(np.arange(width) + left, np.arange(height) + top)
    light = tracer.table_light(eye - ways * (eye[2] - 0.02) / ways[..., 2:])
    colour, cover = _traced(view, tracer, window)
    _paint(picture, left, top, np.sqrt(light / LIGHT.on_open_table) * (1 - cover), colour)


def _window(view: View, points: ArrayLike) -> Window:
    pixels = view.project(points)[:, :2]
    left, top = (np.floor(pixels.min(axis=0)) - 1).astype(int).tolist()
    width, height = (np.ceil(np.ptp(pixels, axis=0)) + 3).astype(int).tolist()
    return left, top, width, height


@lru_cache(maxsize=128)
def _shadow(mould: Mould, fallen: bool, facing: int) -> Array:
    steps = (np.arange(SHADOW_CELLS) - (SHADOW_CELLS - 1) / 2) * CELL_MM
    points = np.dstack([*np.meshgrid(steps, steps), np.full((SHADOW_CELLS,) * 2, 0.02)])
    light = Tracer([placed(mould, fallen, facing, Point(0, 0), WOOD)], LIGHT).table_light(points, rays=2)
    return np.asarray(np.sqrt(light[..., 0] / LIGHT.on_open_table[0]), np.float32)


@lru_cache(maxsize=2)
def _empty_table(
    view: View, markers: tuple[tuple[float, float, float], ...], blocks: tuple[Block, ...]
) -> Frame:
    side = 1024
    random = np.random.default_rng(7)
    grain = np.ones((side, side), np.float32)
    for rows, columns, strength in ((8, 3, 0.035), (90, 5, 0.025), (500, 24, 0.02)):
        noise = random.normal(size=(rows, columns)).astype(np.float32)
        grain += strength * cv2.resize(noise, (side, side), interpolation=cv2.INTER_CUBIC)
    wood = (grain[..., None] * WOOD).clip(0, 255).astype(np.uint8)
    texels = np.array([[1.2, 0, -0.6 * side], [0, 1.2, -0.6 * side], [0, 0, 1]])
    picture = cv2.warpPerspective(wood, view.ground @ texels, view.size, borderMode=cv2.BORDER_REFLECT)
    for marker, place in enumerate(markers):
        lay_marker(picture, view, marker, *place)
    for block in blocks:
        _build(picture, view, block)
    return picture


def lay_marker(
    picture: Frame, view: View, marker: int, x: float, y: float, turn: float, level: float = 0
) -> None:
    dots, fine = 60, 4  # to a cell of the marker, and to a pixel of the picture
    paper = np.pad(np.kron(pattern(marker), np.ones((dots, dots))), dots * 2 // 3, constant_values=1)
    sheet = np.dstack([paper * 212 + 26] * 3 + [np.ones_like(paper)]).astype(np.float32)
    dot_mm, middle = MARKER_MM / CELLS / dots, (len(paper) - 1) / 2
    on_table = np.vstack([cv2.getRotationMatrix2D((middle, middle), -turn, dot_mm), [0, 0, 1]])
    on_table[:2, 2] += [x - middle, y - middle]
    corners = view.project([(x + dx, y + dy, level) for dx in (-75, 75) for dy in (-75, 75)])[:, :2]
    left, top = corners.min(axis=0).astype(int).tolist()
    width, height = np.ptp(corners, axis=0).astype(int).tolist()
    zoom = np.array([[fine, 0, (0.5 - left) * fine - 0.5], [0, fine, (0.5 - top) * fine - 0.5], [0, 0, 1]])
    large = cv2.warpPerspective(sheet, zoom @ view.plane(level) @ on_table, (width * fine, height * fine))
    small = cv2.resize(large, (width, height), interpolation=cv2.INTER_AREA)
    _paint(picture, left, top, 1 - small[..., 3:], small[..., :3])
