"""The practice table's dice tray: a camera of its own, under the virtual tower."""

import time
from collections.abc import Sequence

import cv2
import numpy as np

from assistant.practice.dice import SPRITE, render
from assistant.vision.capture.pictures import Frame
from assistant.vision.dice.reader import FACES

SIZE, CELL = (480, 320), 78
FELT = (62, 96, 44)
FPS = 15


def draw_tray(dice: Sequence[tuple[int, int]], random: np.random.Generator) -> Frame:
    """Each die is its sides and its value."""
    picture = np.full((*SIZE[::-1], 3), FELT, np.uint8)
    columns, rows = (side // CELL for side in SIZE)
    for face, cell in zip(dice, random.permutation(columns * rows).tolist(), strict=False):
        turn = cv2.getRotationMatrix2D((SPRITE / 2, SPRITE / 2), random.uniform(0, 360), 0.85)
        die = cv2.warpAffine(render(random, FACES.index(face), plain=True).pixels, turn, (SPRITE, SPRITE))
        top, left = np.multiply(divmod(cell, columns), CELL) + random.integers(0, 10, 2)
        under = picture[top : top + SPRITE, left : left + SPRITE]
        shadow = cv2.blur(np.roll(die[..., 3], (4, 3), (0, 1)), (7, 7))[..., None] / 600
        under[:] = (under * (1 - shadow) * (1 - die[..., 3:] / 255) + die[..., :3]).clip(0, 255)
    return picture


class PracticeTray:
    """Its dice are thrown afresh and drawn; the game learns their faces only from the picture."""

    name = "Practice tray"
    live = True

    def __init__(self, random: np.random.Generator) -> None:
        self._random = random
        self._frame = draw_tray((), random)

    def throw(self, count: int, sides: int) -> None:
        faces = self._random.integers(1, sides + 1, count).tolist()
        self._frame = draw_tray([(sides, face) for face in faces], self._random)

    def read(self) -> tuple[float, Frame]:
        time.sleep(1 / FPS)
        return time.monotonic(), self._frame

    def close(self) -> None:
        pass
