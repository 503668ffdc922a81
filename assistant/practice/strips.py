"""A strip of LEDs along two edges of the practice table, behind the same link as a real one."""

import time
from collections.abc import Callable

import cv2
import numpy as np

from assistant.devices.link import Link
from assistant.devices.ports import Opened
from assistant.devices.protocol import Rgb, Runs
from assistant.devices.virtual import VirtualBoard
from assistant.scenes.mesh import Array
from assistant.scenes.view import View
from assistant.vision.capture.pictures import Frame

PITCH_MM, TAPE_MM, LED_MM, GLOW_MM = 10, 11, 3.4, 8
TAPE = 38, 36, 34
# Along the far edge and down the right, clear of the markers.
PLACES = np.array(
    [(x, -292, 0) for x in range(-448, 472, PITCH_MM)] + [(472, y, 0) for y in range(-292, 229, PITCH_MM)],
    float,
)


class EdgeStrips:
    """A `Strip` for the lights, and a `Light` for the table. Switched off, it has no LEDs."""

    def __init__(self, is_on: Callable[[], bool]) -> None:
        self._is_on = is_on
        self._board = VirtualBoard(lambda: False, leds=len(PLACES))
        self._link = Link(lambda: Opened(self._board, "Practice strip", True))
        self._drawn: tuple[Frame, list[Rgb], Frame] | None = None  # the table, the LEDs, and both together

    @property
    def leds(self) -> int:
        return self._link.leds if self._is_on() else 0

    def show(self, runs: Runs, brightness: int) -> None:
        self._link.show(runs, brightness)

    def shine(self, frame: Frame, view: View) -> Frame:
        """The link is worked with each frame, so it needs no thread."""
        if not self._is_on():
            return frame
        self._link.step(time.monotonic())
        colours, drawn = self._board.leds, self._drawn
        if drawn is None or drawn[0] is not frame or drawn[1] != colours:
            drawn = self._drawn = frame, colours, _with_strip(frame, view, colours)
        return drawn[2]


def _with_strip(frame: Frame, view: View, colours: list[Rgb]) -> Frame:
    picture, mm = frame.copy(), view.size[0] / view.span_mm
    pixels = view.project(PLACES)[:, :2]
    fine: Array = (pixels * 16).round().astype(np.int32)  # OpenCV draws to a sixteenth of a pixel
    cv2.polylines(picture, [fine], False, TAPE, round(TAPE_MM * mm), cv2.LINE_AA, 4)
    # Even a dim LED is far brighter than the table.
    levels = (np.array(colours)[:, ::-1] / 40).clip(0, 1) ** 0.6 * 255
    glow = np.zeros((frame.shape[0] // 4, frame.shape[1] // 4, 3), np.uint8)
    for at, level in zip(fine.tolist(), levels, strict=True):
        cv2.circle(
            picture, at, round(16 * LED_MM * mm), (55 + level).clip(0, 255).tolist(), -1, cv2.LINE_AA, 4
        )
        if level.any():
            cv2.circle(
                glow, (at[0] - 24, at[1] - 24), round(16 * GLOW_MM * mm), level.tolist(), -1, cv2.LINE_AA, 6
            )
    glow = cv2.resize(cv2.GaussianBlur(glow, (0, 0), GLOW_MM * mm / 5), frame.shape[1::-1])
    return np.asarray(cv2.addWeighted(picture, 1, glow, 0.7, 0), np.uint8)
