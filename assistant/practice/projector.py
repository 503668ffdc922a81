"""A projector over the practice table. It hangs askew, and is aligned through the camera like a real one."""

import math
from collections.abc import Callable
from functools import lru_cache
from importlib.resources import files

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from assistant.language import ENGLISH
from assistant.scenes.mesh import Array
from assistant.scenes.view import View
from assistant.shapes import Shape, Slide
from assistant.vision.capture.pictures import Frame

SIZE = 1280, 720
CORNERS = np.array(
    [(520, 285), (-505, 300), (-480, -280), (500, -300)], np.float32
)  # of its picture, on the table
ROOM_LIGHT, STRENGTH = 0.62, 2.2  # the lamps are dimmed for it
FONT = files("assistant") / "web" / "static" / "fonts" / "fredoka.woff2"


class PracticeProjector:
    def __init__(self, slide: Callable[[tuple[int, int], str], Slide | None]) -> None:
        """`slide` gives what to show, at a size and in a language, or None while it is off."""
        self.language = ENGLISH
        self._slide = slide
        self._last: tuple[Frame, Slide, Frame] | None = None
        self._light = lru_cache(maxsize=1)(_light)

    def __call__(self, frame: Frame, view: View) -> Frame:
        if (slide := self._slide(SIZE, self.language)) is None:
            return frame
        if not (self._last and self._last[0] is frame and self._last[1] is slide):
            self._last = frame, slide, cv2.multiply(frame, self._light(slide, view), scale=1 / 100)
        return self._last[2]


def _light(slide: Slide, view: View) -> Frame:
    """On each pixel of the camera's picture, as a percentage of the usual."""
    window = np.array([(0, 0), (1, 0), (1, 1), (0, 1)], np.float32) * np.array(slide.size, np.float32)
    picture = painted(slide, view.ground @ cv2.getPerspectiveTransform(window, CORNERS), view.size)
    return cv2.convertScaleAbs(picture, alpha=100 * (STRENGTH - ROOM_LIGHT) / 255, beta=100 * ROOM_LIGHT)


def painted(slide: Slide, matrix: Array, size: tuple[int, int]) -> Frame:
    """As the projector's page draws it, carried by a homography into a picture of this size."""
    picture = np.zeros((*size[::-1], 3), np.uint8)
    ends = cv2.perspectiveTransform(np.array([[(0, 0), slide.size]], float), matrix)[0]
    scale = math.dist(*ends) / math.hypot(*slide.size)
    for shape in slide.shapes:
        lines = [cv2.perspectiveTransform(np.array([line]), matrix)[0] for line in shape.lines]
        colour = tuple(bytes.fromhex(shape.colour[1:]))[::-1]
        if shape.text:
            _letter(picture, shape, lines[0], colour)
            continue
        pieces = (
            [dash for line in lines for dash in _dashes(line, 3 * shape.width * scale)]
            if shape.dashed
            else lines
        )
        corners = [(piece.clip(-1e4, 1e4) * 16).astype(np.int32) for piece in pieces]
        cv2.polylines(picture, corners, False, colour, max(1, round(shape.width * scale) - 1), cv2.LINE_AA, 4)
    return picture


def _dashes(line: Array, length: float) -> Array:
    along = np.concatenate([[0], np.cumsum(np.linalg.norm(np.diff(line, axis=0), axis=1))])
    ends = np.arange(0, along[-1], 1.6 * length)[:, None] + (0, 0.7 * length)
    return np.dstack([np.interp(ends, along, axis) for axis in line.T])


def _letter(picture: Frame, shape: Shape, box: Array, colour: tuple[int, ...]) -> None:
    height = round(math.dist(box[0], box[3])) + 1
    font = ImageFont.truetype(str(FONT), height * 0.9)
    width = round(max(font.getlength(shape.text), math.dist(box[0], box[1]))) + 1
    sheet = Image.new("RGB", (width, height))
    ImageDraw.Draw(sheet).text((width / 2, height / 2), shape.text, colour, font, "mm")
    left, top, wide, high = cv2.boundingRect(box.astype(np.float32))
    matrix = cv2.getAffineTransform(
        *np.array([[(0, 0), (width, 0), (width, height)], box[:3] - (left, top)], np.float32)
    )
    if (under := picture[max(0, top) : top + high, max(0, left) : left + wide]).shape[:2] == (high, wide):
        np.maximum(under, cv2.warpAffine(np.asarray(sheet), matrix, (wide, high)), out=under)
