"""A rendered table on which things are put down, moved and taken off, traced again only where it changes."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

import cv2
import numpy as np

from assistant.geometry import Point
from assistant.scenes.mesh import Array, Random, turn_about_up
from assistant.scenes.paint import Paint
from assistant.scenes.shapes import Shape
from assistant.scenes.stage import Stage
from assistant.scenes.tracer import FINE, Thing, Tracer
from assistant.table import Box, Detection, Pose

SHADOW_MM = 45  # how far round a thing the light may change
TILE = 32  # pixels


@dataclass(frozen=True)
class Piece:
    """A toy or, with no `pose`, a piece of clutter."""

    shape: Shape
    paint: Paint
    scale: float
    at: Point
    facing: float
    pose: Pose | None
    rest: int = 0  # seeds the side that it falls on


class Table:
    def __init__(self, stage: Stage) -> None:
        self.view, self._bare = stage.view, stage
        self.pieces: dict[int, Piece] = {}
        self._things: dict[int, Thing] = {}
        self._stale: list[Thing] = []
        self.light, self._owners = stage.trace()
        width, height = self.view.size
        ground = np.zeros((height, width, 3), np.uint8)
        for cloth in stage.cloths:
            edge = cv2.BORDER_REFLECT if cloth.endless else cv2.BORDER_TRANSPARENT
            warp = self.view.ground @ cloth.to_table
            cv2.warpPerspective(cloth.picture, warp, (width, height), ground, borderMode=edge)
        self._ground = (ground.astype(np.float32) / 255) ** 2
        self._first = len(stage.things)  # a piece owns the pixels of its number after this

    def take_off(self, numbers: Iterable[int]) -> None:
        for number in numbers:
            self._stale.append(self._things.pop(number))
            del self.pieces[number]

    def put(self, wanted: Mapping[int, Piece], random: Random) -> None:
        """Each goes to the nearest room, and one that falls may rest on others."""
        self.take_off(wanted.keys() & self.pieces.keys())
        stage = self._bare.copy()
        for piece in self.pieces.values():
            _set_down(stage, piece, heaped=True)
        for number, piece in wanted.items():
            for tries, offset in enumerate(random.normal(size=(60, 2)) * np.arange(60)[:, None] * 0.8):
                each = replace(piece, at=Point(*(piece.at + offset).tolist()))
                if _set_down(stage, each, heaped=each.pose is Pose.FALLEN and tries > 20):
                    self.pieces[number], self._things[number] = each, stage.things[-1]
                    self._stale.append(stage.things[-1])
                    break

    def develop(self) -> dict[int, Detection]:
        """Brings `light` up to date, and labels each piece that shows. Clutter is labelled as standing."""
        things, numbers = [*self._bare.things, *self._things.values()], list(self._things)
        tracer = Tracer(things, self._bare.light)
        owner = np.array([*range(self._first), *(self._first + number for number in numbers), -1])
        for left, top, width, height in self._stale_windows():
            part = np.s_[top : top + height, left : left + width]
            seen = tracer.look(self.view, (left, top, width, height), self._ground.mean(axis=(0, 1)))
            lit = tracer.table_light(self._on_table(np.arange(width) + left, np.arange(height) + top))
            self.light[part] = self._ground[part] * lit * (1 - seen.cover) + seen.colour
            fine = np.s_[FINE * top : FINE * (top + height), FINE * left : FINE * (left + width)]
            self._owners[fine] = owner[seen.owners]
        self._stale.clear()
        order = np.full(self._first + max(numbers, default=0) + 2, -1)
        order[owner[:-1]] = range(len(things))
        poses = [None] * self._first + [self.pieces[number].pose or Pose.STANDING for number in numbers]
        labels = replace(self._bare, things=things).labels(order[self._owners], poses)
        return {numbers[index - self._first]: label for index, label in labels.items()}

    def under_arm(self, arm: tuple[Shape, Paint], scale: float, at: Point, bearing: float) -> Array:
        """The light with an arm over the table, which is traced at half the sharpness."""
        thing = Thing(*arm, turn_about_up(bearing), scale, np.array([*at, 0]))
        size, tracer = self.view.size, Tracer([thing], self._bare.light)
        half = replace(self.view, size=(size[0] // 2, size[1] // 2))
        seen = tracer.look(half, (0, 0, *half.size), self._ground.mean(axis=(0, 1)))
        lit = tracer.table_light(self._on_table(np.arange(1, size[0], 3), np.arange(1, size[1], 3)))
        shade = cv2.resize((lit / self._bare.light.on_open_table).astype(np.float32), size)
        cover, colour = cv2.resize(seen.cover, size)[..., None], cv2.resize(seen.colour, size)
        return np.asarray(self.light * shade * (1 - cover) + colour)

    def _on_table(self, columns: Array, rows: Array) -> Array:
        eye, ways = self.view.rays(columns, rows)
        return np.asarray(eye - ways * (eye[2] - 0.02) / np.minimum(ways[..., 2:], -0.01))

    def _stale_windows(self) -> list[tuple[int, int, int, int]]:
        width, height = self.view.size
        tiles = np.zeros((math.ceil(height / TILE), math.ceil(width / TILE)), np.uint8)
        for thing in self._stale:
            pixels = self.view.project(thing.solid.vertices)[:, :2]
            box = Box(*pixels.min(axis=0), *pixels.max(axis=0)).grown(SHADOW_MM * width / self.view.span_mm)
            tiles[box.scaled(1 / TILE).grown(0.5).slices] = 1
        return [
            (x, y, min(wide, width - x), min(high, height - y))
            for x, y, wide, high in (cv2.connectedComponentsWithStats(tiles)[2][1:, :4] * TILE).tolist()
        ]


def _set_down(stage: Stage, piece: Piece, heaped: bool) -> bool:
    rest = np.random.default_rng(piece.rest)
    return stage.put(piece.shape, piece.paint, piece.scale, piece.at, piece.facing, rest, piece.pose, heaped)
