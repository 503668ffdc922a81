"""Toys that a mouse can drag and tip, behind the same interface as a webcam."""

import math
import threading
import time
from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache
from itertools import chain, islice
from pathlib import Path
from typing import Annotated, Literal

import numpy as np
from pydantic import BaseModel, Field

from assistant.errors import WriteError
from assistant.geometry import Footprint, Point, circle, gap
from assistant.language import Message
from assistant.practice.blocks import TERRAIN, Block, level_at
from assistant.practice.line_ups import opening_toys
from assistant.practice.moulds import BASE_RADIUS, HEIGHT
from assistant.practice.scene import MARKERS, Toy, draw
from assistant.scenes.mesh import Array
from assistant.scenes.view import View
from assistant.storage import read_json, write_json
from assistant.table import Pixel
from assistant.vision.capture.pictures import Frame

NAME = "Practice table"
FPS = 15
NUDGE_MM = 26
GRIP_MM = 30
MARCH_MM = 140
REACH = Point(440, 230)

# Shines on a picture. While nothing changes it gives back the very same array, so that nobody looks again.
Light = Callable[[Frame, View], Frame]


def _kinds(toys: list[Toy]) -> set[str]:
    """What tells one game's toys from another's."""
    return {toy.part or "gun" for toy in toys if toy.part or toy.mould == "gun"}


def footprint(toy: Toy) -> Footprint:
    angle = math.radians(toy.facing)
    head = Point(toy.at.x - HEIGHT * 0.85 * math.cos(angle), toy.at.y - HEIGHT * 0.85 * math.sin(angle))
    return Footprint(toy.at, BASE_RADIUS, head if toy.fallen else None)


Toys = Annotated[list[Toy], Field(min_length=2)]


class Layout(BaseModel):
    version: Literal[1]
    toys: Toys
    line_up: Toys | None = None
    terrain: bool = False  # whether the hill and the wall are out


class PracticeTable:
    """Toys are handled by where they are in the picture, so their true places never leave this class."""

    name = NAME
    live = True

    def __init__(self, file: Path) -> None:
        """The toys stay where they were left, in `file`, so that a practice game can be resumed."""
        self._file = file
        self._view = View()
        self._lock = threading.Lock()
        saved = read_json(file, Layout, Message("file-practice")) if file.exists() else None
        self._toys = saved.toys if saved else opening_toys()
        self._line_up = saved.line_up if saved else None
        self._blocks = TERRAIN if saved is None or saved.terrain else ()
        self._saved = list(self._toys), self._line_up, self._blocks
        self._held: tuple[int, Point] | None = None  # which toy, and the grip's offset from its base
        self._frame: Frame | None = None
        self._posed: list[Toy] | None = None  # shown in place of the toys, during a lesson
        self._known_toy_at = lru_cache(maxsize=1024)(self._toy_at)
        self._searched = list(self._toys), self._blocks  # the table that those answers are true of
        self.lights: list[Light] = []

    def read(self) -> tuple[float, Frame]:
        time.sleep(1 / FPS)
        with self._lock:
            if self._frame is None:
                self._frame = draw(
                    self._view, self._toys if self._posed is None else self._posed, MARKERS, self._blocks
                )
            frame = self._frame
        for light in self.lights:
            frame = light(frame, self._view)
        return time.monotonic(), frame

    def close(self) -> None:
        self._frame = None

    def grab(self, pixel: Pixel) -> bool:
        with self._lock:
            index = self._toy_at(pixel)
            if index is None:
                self._held = None
                return False
            base = self._toys[index].at
            grip = self._view.point(pixel, level_at(self._blocks, base))
            self._held = index, Point(grip.x - base.x, grip.y - base.y)
            return True

    def raise_up(self, pixel: Pixel) -> bool:
        """Take hold of a toy by its base, and stand it up if it is down."""
        with self._lock:
            index = self._toy_at(pixel)
            self._held = None if index is None else (index, Point(0, 0))
            if index is not None:
                self._put(index, replace(self._toys[index], fallen=False))
            return index is not None

    def drag(self, pixel: Pixel) -> None:
        with self._lock:
            if self._held is None:
                return
            index, offset = self._held
            for level in (*(block.height for block in self._blocks if block.hill), 0):
                grip = self._view.point(pixel, level)
                at = Point(*np.clip(np.subtract(grip, offset), np.negative(REACH), REACH).tolist())
                if level_at(self._blocks, at) == level:
                    break
            toy = self._toys[index]
            # Toys are solid: one that is pushed into another stops short.
            back = (at.towards(toy.at, step) for step in range(0, int(math.dist(at, toy.at)) + 1, 2))
            # In a crowd, a gap beside the place is better than one far back.
            beside = (spot for mm in range(6, NUDGE_MM + 1, 4) for spot in circle(at, mm, 16))
            tried = chain(islice(back, NUDGE_MM // 2), beside, back)
            free = next((spot for spot in tried if self._room(index, replace(toy, at=spot)) > 3), toy.at)
            self._put(index, replace(toy, at=free))

    def drop(self, fallen: bool = False) -> None:
        """A casualty is laid down as it is let go, since it may have stopped short of where it was taken."""
        with self._lock:
            if fallen and self._held:
                self._fell(self._held[0])
            self._held = None
            self._save()

    def tip(self, pixel: Pixel) -> bool:
        """Knock a toy over, or stand it up again."""
        with self._lock:
            index = self._toy_at(pixel)
            if index is None:
                return False
            toy = self._toys[index]
            if toy.fallen:
                self._put(index, replace(toy, fallen=False))
            else:
                self._fell(index)
            self._save()
            return True

    def fell(self, pixel: Pixel) -> bool:
        """Knock a toy over. One that is down stays down, so asking twice does no harm."""
        with self._lock:
            index = self._toy_at(pixel)
            if index is not None:
                self._fell(index)
                self._save()
            return index is not None

    def march(self) -> None:
        """Each archer goes straight towards the other end, unless it has left the line-up already."""
        with self._lock:
            line_up = self._line_up or self._toys
            for index, toy in enumerate(self._toys):
                ahead = replace(toy, at=Point(toy.at.x - math.copysign(MARCH_MM, toy.at.x), toy.at.y))
                if toy.mould == "bow" and not toy.fallen and toy in line_up and self._room(index, ahead) > 3:
                    self._put(index, ahead)
            self._save()

    def kind_at(self, pixel: Pixel) -> str | None:
        """The part that the toy there was made for, or else its mould."""
        with self._lock:
            # During set-up this is asked of every toy at every look, and the search is slow in a crowd.
            if self._searched != (self._toys, self._blocks):
                self._searched = list(self._toys), self._blocks
                self._known_toy_at.cache_clear()
            index = None if self.posing else self._known_toy_at(pixel)
            return None if index is None else self._toys[index].part or self._toys[index].mould

    def terrain(self) -> list[tuple[Block, Array]]:
        """Each with its top as the picture shows it, as a player would outline it."""
        return [(b, self._view.project([(*at, b.height) for at in b.corners])[:, :2]) for b in self._blocks]

    @property
    def posing(self) -> bool:
        return self._posed is not None

    def arrange(self, how: str) -> None:
        """For a lesson: "empty", "standing" or "fallen". Anything else brings the toys back as they were."""
        with self._lock:
            spread = [
                replace(
                    toy,
                    at=Point(130 * (n % 5 - 2), 170 * (n // 5) - 85),
                    facing=67 * n % 360,
                    fallen=how == "fallen",
                )
                for n, toy in enumerate(opening_toys())
            ]
            self._posed, self._frame = {"empty": [], "standing": spread, "fallen": spread}.get(how), None

    def keep_line_up(self) -> None:
        """Remember how the toys stand now, for `reset`."""
        with self._lock:
            self._line_up = list(self._toys)
            self._save()

    def has_the_like_of(self, toys: list[Toy]) -> bool:
        return _kinds(self._toys) == _kinds(toys)

    def under(self, pixel: Pixel) -> Point:
        """The place on the bare table, for setting toys out."""
        return self._view.point(pixel)

    def reset(self, toys: list[Toy], line_up: bool = False) -> None:
        """Set these out or, with `line_up`, the one that was kept if it has such toys."""
        with self._lock:
            if line_up and self._line_up and _kinds(self._line_up) == _kinds(toys):
                self._toys = list(self._line_up)
            else:
                self._toys, self._blocks = list(toys), TERRAIN
            self._held, self._frame = None, None
            self._save()

    def _save(self) -> None:
        """What cannot be saved is put back."""
        layout = Layout(version=1, toys=self._toys, line_up=self._line_up, terrain=bool(self._blocks))
        try:
            write_json(self._file, layout)
        except WriteError:
            toys, self._line_up, self._blocks = self._saved
            self._toys, self._frame = list(toys), None
            raise
        self._saved = list(self._toys), self._line_up, self._blocks

    def _fell(self, index: int) -> None:
        """It falls towards the clearest space, unless it is down already."""
        toy, turns = self._toys[index], (0, 45, -45, 90, -90, 135, -135, 180)
        if not toy.fallen:
            ways = [replace(toy, fallen=True, facing=(toy.facing + turn) % 360) for turn in turns]
            self._put(index, max(ways, key=lambda way: min(self._room(index, way), 12)))

    def _put(self, index: int, toy: Toy) -> None:
        self._toys[index], self._frame, self._posed = toy, None, None

    def _room(self, index: int, toy: Toy) -> float:
        own = footprint(toy)
        others = (gap(own, footprint(other)) for i, other in enumerate(self._toys) if i != index)
        return min(chain(others, (block.room(own) for block in self._blocks)))

    def _toy_at(self, pixel: Pixel) -> int | None:
        under = self._view.point(pixel)
        near = [(i, t) for i, t in enumerate(self._toys) if math.dist(t.at, under) < 2 * HEIGHT + GRIP_MM]
        fingers = (Footprint(self._view.point(pixel, level_at(self._blocks, toy.at)), 0) for _, toy in near)
        gaps = (
            (gap(finger, replace(footprint(toy), radius=0)), index)
            for finger, (index, toy) in zip(fingers, near, strict=True)
        )
        away, index = min(gaps, default=(math.inf, None))
        return index if away < GRIP_MM else None
