"""Whether the picture is good enough to referee from, in plain words."""

import math
from collections import deque

import cv2
import numpy as np

from assistant.errors import plain_number
from assistant.language import Message, Text
from assistant.vision.capture.pictures import Frame

DARKEST = 55  # the brightest twentieth of the picture should be above this grey
FEWEST_PIXELS = 22
# Blurring a sharp picture flattens its strongest edges to under half; a blurred one hardly changes.
LEAST_SHARPNESS = 1.35
SHARPER = 1.14  # times as much detail, which is more than noise
SAMPLE_S, STARTING_S, PULSING_S = 0.25, 2, 40
STARVED = Message("picture-compressed")


class Detail:
    """How much fine detail a still table shows. A stream that is short of bits gains it slowly, and loses it
    again at each key frame."""

    def __init__(self) -> None:
        self.level = 0.0
        self._sampled_at = self._began = -math.inf
        self._drops: deque[float] = deque(maxlen=3)
        self._still = False

    def feed(self, time_s: float, frame: Frame, still: bool) -> None:
        self._still &= still
        if time_s - self._sampled_at < SAMPLE_S:
            return
        rows = frame[:: len(frame) // 24 + 1]
        level = cv2.norm(rows[:, 1:], rows[:, :-1], cv2.NORM_L1) / (sum(cv2.sumElems(rows)) + 1)
        if self._still and level * SHARPER < self.level:
            self._drops.append(time_s)
        self._began = self._began if self.level else time_s
        self.level, self._sampled_at, self._still = level, time_s, still

    def has_risen(self, level: float) -> bool:
        """Since the first picture, which may have had the least."""
        return self._sampled_at - self._began < STARTING_S and self.level > level * SHARPER

    @property
    def problem(self) -> Text:
        starved = len(self._drops) == self._drops.maxlen and self._sampled_at - self._drops[0] < PULSING_S
        return STARVED if starved else ""


def problems(frame: Frame, figure_px: float | None) -> list[Text]:
    grey = cv2.cvtColor(frame, cv2.COLOR_BGR2GRAY)
    if (shrink := max(grey.shape) / 1920) > 1:
        grey = cv2.resize(grey, None, fx=1 / shrink, fy=1 / shrink, interpolation=cv2.INTER_AREA)
    found: list[Text] = []
    if np.percentile(grey[::8, ::8], 95) < DARKEST:
        found.append(Message("picture-dark"))
    elif (soft := _strongest_edges(grey, 2.1)) > 2 and _strongest_edges(grey, 0.7) / soft < LEAST_SHARPNESS:
        found.append(Message("picture-blurred"))
    if figure_px and figure_px < FEWEST_PIXELS:
        found.append(Message("picture-small-figures", pixels=plain_number(round(figure_px, 0))))
    return found


def _strongest_edges(grey: Frame, blur: float) -> float:
    smooth = cv2.GaussianBlur(grey.astype(np.float32), (0, 0), blur)
    across, down = (cv2.Sobel(smooth, cv2.CV_32F, dx, 1 - dx, scale=1 / 8) for dx in (1, 0))
    return float(np.percentile(cv2.magnitude(across, down)[::2, ::2], 99.95))
