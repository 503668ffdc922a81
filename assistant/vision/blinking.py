"""Finding a strip's LEDs in the camera's picture, by lighting a few at a time.

Each LED is lit in two of eight patterns, and no two LEDs in the same two, so a spot of light says which it
is. A pattern stays up until the camera has shown it, so nothing depends on how late the frames are.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

import cv2
import numpy as np

from assistant.table import Pixel
from assistant.vision.calibration.mapping import Array
from assistant.vision.capture.pictures import Frame

PATTERNS = 8
# Each LED's two patterns. Neighbours share none, so their glows stay apart. The order has no regularity,
# so patterns that were taken one late spell no straight line, and are not mistaken for a strip.
CODES = [
    (int(code[0]), int(code[1]))
    for code in "04 13 57 02 36 14 25 07 16 24 37 06 45 27 01 35 67 12 34 05 26 47 03 15 46 23 17 56".split()  # noqa: SIM905
]
DARK_S = 1.0  # for whatever the strip was showing to clear
SHORTEST_S = 0.5  # the strip may change no faster
PATIENCE_S = 4.0  # for a pattern that never shows, as when all of its LEDs are hidden
WIDEST = 960  # pixels that are looked at
# As shares of the picture's longer side: how far a spot's glow is looked for, and how alike two places are.
GLOW, SAME_PLACE = 0.012, 0.003
LEAST_RISE = 0.2  # of the way to white


class Spot(NamedTuple):
    at: Pixel  # in the small picture
    glare: float


def spread(numbers: Sequence[int], most: int = len(CODES)) -> list[int]:
    """As many as can be told apart at once, with the first and the last."""
    picked = np.linspace(0, len(numbers) - 1, min(most, len(numbers))).round().astype(int)
    return [numbers[index] for index in picked]


class Blinking:
    """Show `lit`, and feed it each new frame until it has `found` them."""

    def __init__(self, numbers: Sequence[int], now: float) -> None:
        """Of the LEDs to find, in order."""
        self.found: list[tuple[int, Pixel]] | None = None  # an LED and its reflection may both be there
        self._codes = dict(zip(numbers, CODES, strict=False))
        self._pattern, self._shown_at = -1, now  # it is dark before the first pattern, and after the last
        self._pictures: list[Array] = []
        self._before: Array | None = None
        self._spots: list[Spot] = []  # that came with the last pattern
        self._glimpsed = self._ever_seen = False

    @property
    def lit(self) -> list[int]:
        return [number for number, code in self._codes.items() if self._pattern in code]

    def feed(self, now: float, frame: Frame) -> None:
        picture, waited = _small(frame), now - self._shown_at
        if self._before is None or self._pattern < 0:
            self._before = picture
            if waited >= DARK_S:
                self._pattern, self._shown_at = 0, now
            return
        came = _spots(picture, self._before)
        shows = bool(came or not self.lit) and self._last_has_gone(picture, self._before)
        # The first frame to show it may have been exposed partly before the change.
        sure, self._glimpsed = shows and self._glimpsed, shows
        if not ((sure and waited >= SHORTEST_S) or waited >= PATIENCE_S):
            if self._pattern == 0 and not shows:  # the dark itself may have come late
                self._before = picture
            return
        self._ever_seen |= bool(came)
        if self._pattern == PATTERNS:
            self.found = self._decoded(max(frame.shape) / max(picture.shape))
        elif self._pattern and not self._ever_seen:
            self.found, self._pattern = [], PATTERNS
        else:
            self._pictures.append(picture)
            self._before, self._spots, self._glimpsed = picture, came, False
            self._pattern, self._shown_at = self._pattern + 1, now

    def _last_has_gone(self, picture: Array, before: Array) -> bool:
        """So that a hand is not taken for the next pattern. One LED stays lit from each to the next."""
        went, near = _spots(before, picture), GLOW * max(picture.shape)
        gone = sum(any(math.dist(spot.at, other.at) < near for other in went) for spot in self._spots)
        return gone >= len(self._spots) // 2

    def _decoded(self, scale: float) -> list[tuple[int, Pixel]]:
        first = self._pictures[0]
        unlit = np.sort([_exposed_like(p, first) for p in self._pictures], axis=0)[PATTERNS // 2 - 1]
        spots = [(n, spot) for n, picture in enumerate(self._pictures) for spot in _spots(picture, unlit)]
        numbers, found = {code: number for number, code in self._codes.items()}, []
        for pattern, spot in spots:
            here = ((n, s) for n, s in spots if math.dist(s.at, spot.at) < SAME_PLACE * max(first.shape))
            alike = sorted(here, key=lambda each: -each[1].glare)
            # A camera that smooths its noise over time leaves a faint trace in the next picture.
            bright = {n: s for n, s in alike if s.glare > 0.5 * alike[:2][-1][1].glare}
            if (code := tuple(sorted(bright))) in numbers and pattern == code[0]:
                x, y = (np.mean([s.at for s in bright.values()], axis=0) + 0.5) * scale - 0.5
                found.append((numbers[code[0], code[1]], Pixel(float(x), float(y))))
        return found


def _small(frame: Frame) -> Array:
    shrink = min(1, WIDEST / max(frame.shape))
    grey = cv2.resize(cv2.cvtColor(frame, cv2.COLOR_BGR2GRAY), None, None, shrink, shrink, cv2.INTER_AREA)
    return cv2.GaussianBlur(grey, (3, 3), 0)


def _exposed_like(picture: Array, other: Array) -> Array:
    """By matching histograms, which holds whatever curve the camera has. The LEDs are too few to count."""
    ours, theirs = (np.percentile(each[::5, ::5], np.linspace(2, 98, 17)) for each in (picture, other))
    ours, kept = np.unique(ours, return_index=True)
    gain = (theirs[-1] + 1) / (ours[-1] + 1)
    levels = np.interp(np.arange(256), [-1, *ours, 256], [0, *theirs[kept], 256 * gain])
    return cv2.LUT(picture, levels.clip(0, 255).round().astype(np.uint8))


def _spots(picture: Array, unlit: Array) -> list[Spot]:
    """Small places that are much brighter than they were."""
    was = cv2.dilate(_exposed_like(unlit, picture), np.ones((3, 3))).astype(np.float32)  # it may tremble
    # As a share of the way to white, so that a glow is as round on a pattern as on a plain table.
    rise = (picture - was) / (280 - was)
    across = 2 * round(GLOW * max(picture.shape)) + 1
    glare = rise * cv2.pow(picture / np.float32(255), 3)  # the LED itself counts for more than its glow
    peaks = cv2.dilate(glare, np.ones((across, across)))
    cores = (rise > LEAST_RISE) & (glare > 0.7 * peaks)
    _, _, stats, middles = cv2.connectedComponentsWithStats(cores.view(np.uint8))
    return [
        Spot(Pixel(x, y), float(peaks[round(y), round(x)]))
        for (_, _, width, height, area), (x, y) in zip(stats[1:].tolist(), middles[1:].tolist(), strict=True)
        if area > 2 and max(width, height) < min(2 * across, 3 * min(width, height))
    ]
