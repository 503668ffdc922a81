"""Telling the projector's light from the table's own changes, cell by cell.

Light only brightens, and ours is thin. So in the frame in which a shape arrives, whatever is brighter than
the unlit table is taken for its light, if it is on its lines or in a thin streak near them. That needs no
model of the projector's colours or its timing, and also catches a line that climbs a toy. From then on that
light is known, and any more is real.

Levels are whole hundredths of a logarithm, so differences are ratios, and are quick to work with.
"""

from collections.abc import Sequence
from typing import NamedTuple

import cv2
import numpy as np

from assistant.vision.calibration.mapping import Array
from assistant.vision.tracking.background import largest_channel
from assistant.vision.tracking.grid import grown

DARK_NOISE = 30  # added to both sides of a ratio
LEVELS = (100 * np.log1p(np.arange(256) / DARK_NOISE)).round().astype(np.int16)
LUMA = np.array([[0.114, 0.587, 0.299]], np.float32)
LEAST_RISE, LEAST_CHANGE = 5, 12
MOST_GLOW = 35  # between two lines. More is a toy
ARRIVING = 0.15  # the share of a shape's cells that brighten as it arrives
PATCH_CELLS = 10  # of 25. Fewer are the light's glow, or the codec's


class Cover(NamedTuple):
    """Masks, of all the light that the camera may see."""

    lines: Array
    near: Array  # all that they could spill on
    thin: int  # the widest streak, in cells
    coming: Sequence[tuple[Array, Array]]  # `lines` and `near`, as flat indices, of each new shape
    astray: bool = False  # it is not where it was learnt, so any streak counts


class Fill:
    """Gives each of the `cells` the mean of the nearest that are not in the `gaps`."""

    def __init__(self, gaps: Array, across: int, cells: Array) -> None:
        rows, columns = np.divmod(cells, gaps.shape[1])
        self.cells, self._across, self._known = cells, across, (~gaps[::2, ::2]).astype(np.float32)
        self._at = rows // 2 * self._known.shape[1] + columns // 2
        self._weights = self._spread(self._known) + 1e-6

    def __call__(self, values: Array) -> Array:
        """From those of every other row and column."""
        return np.asarray((self._spread(values * self._known) / self._weights).round().astype(np.int16))

    def _spread(self, some: Array) -> Array:
        """The broader means count only where the narrower has nothing to go by."""
        near, far = (
            cv2.blur(some, (side, side)).take(self._at) for side in (self._across, 4 * self._across + 1)
        )
        return np.asarray(near + far / 50 + cv2.mean(some)[0] / 1000)


class Separation:
    """Of the last frame, from its `change`: how much brighter each cell is than on the unlit table."""

    def __init__(self, bases: Array) -> None:
        self.bases, shape = bases, bases.shape  # of the toys: a broad brightening there is one that has gone
        self.change: Array = np.zeros((*shape, 3), np.int16)
        self.exposure: Array = np.zeros(3, np.int16)  # the change of the picture as a whole
        self.rise: Array = np.zeros(shape, np.int16)  # that may be our light's
        self.least = LEAST_RISE  # that is more than noise
        self.near = self.reached = self._learnt = self._lines = self._real = np.zeros(shape, bool)
        self._closed: tuple[Cover, Array] | None = None
        self._steady: tuple[Cover, Fill] | None = None
        self._ours = np.zeros((self.rise.size, 3), np.int16)  # what our light is known to add

    def gain(self, cells: Array) -> Array:
        """The change of these flat indices, apart from the exposure."""
        return np.asarray(self.change.reshape(-1, 3)[cells] - self.exposure)

    def lit_cells(self, change: Array, cover: Cover) -> tuple[Array, Array]:
        """Flat indices, and for each the change that it would have without our light."""
        self.change, self.exposure = change, np.median(change[::18, ::18], axis=(0, 1)).astype(np.int16)
        if cover.astray or cover.coming:
            return self._guessed(change, cover)
        if self._steady is None or self._steady[0] is not cover:
            self._joined(cover)
            self._forget(cover)
            lit = grown(self.reached, 1)
            self._steady = cover, Fill(lit, cover.thin, np.flatnonzero(lit))
        fill = self._steady[1]
        now, ours = (each.reshape(-1, 3).take(fill.cells, axis=0) for each in (change, self._ours))
        around, darker = self._around(change, now, fill)
        self.rise = self._spread(fill.cells, _largest(now - around))
        return fill.cells, self._with_real(
            fill.cells, now, ours, around, np.where(darker[:, None], now, around)
        )

    def _around(self, change: Array, now: Array, fill: Fill) -> tuple[Array, Array]:
        """The room's own light round about each cell, and whether the cell is darker than that.

        It goes by the greys, since a codec darkens the colours beside a bright line.
        """
        shade = fill(cv2.transform(change, LUMA)[::2, ::2])
        tint = self.exposure - round(float(LUMA[0] @ self.exposure))
        return shade[:, None] + tint, now @ LUMA[0] < shade - LEAST_CHANGE

    def _with_real(self, cells: Array, now: Array, ours: Array, around: Array, levels: Array) -> Array:
        real = _largest(now - np.maximum(around, self.exposure) - ours) > self.least + LEAST_CHANGE / 2
        levels[real], self._real = now[real] - ours[real], self._spread(cells, real)
        return levels

    def _guessed(self, change: Array, cover: Cover) -> tuple[Array, Array]:
        """While some of the light is not yet known."""
        self._steady = None
        # An opening keeps what is broad: exposure, shadows, hands, and toys that come or go.
        broad = cv2.morphologyEx(change, cv2.MORPH_OPEN, np.ones((cover.thin,) * 2, np.uint8))
        noise = round(float(np.median(change[::18, ::18] - broad[::18, ::18])))
        self.least = max(LEAST_RISE, 3 * noise)
        joined = self._joined(cover)
        streaks = cover.near & (largest_channel(cv2.subtract(change, broad)) > self.least + noise)
        cells = self._worth_a_look(cover, joined)
        now, own = (each.reshape(-1, 3).take(cells, axis=0) for each in (change, broad))
        around, darker = self._around(change, now, Fill(joined | streaks, cover.thin, cells))
        glowing = cover.lines.ravel()[cells] | (_largest(own - around) < MOST_GLOW)
        own = np.where(
            (joined.ravel()[cells] & glowing)[:, None], np.minimum(own + noise, around), own + noise
        )
        self.rise = self._spread(cells, _largest(now - own))
        marked = self._spread(cells, darker | (_largest(own - around) > LEAST_CHANGE)).view(np.uint8)
        patches = grown(cv2.boxFilter(marked, -1, (5, 5), normalize=False) > PATCH_CELLS, 2).ravel()[cells]
        levels = np.where((patches | darker)[:, None], np.minimum(own, now + noise), around)
        lit = grown(self.rise > self.least, 1).ravel()[cells]
        if not cover.astray:
            ours = self._learn(cells, now - own, cover)
            levels = self._with_real(cells, now, ours, around, levels)
            self.reached = self._spread(cells, _largest(ours) > self.least)
            lit &= grown(self.reached, 1).ravel()[cells]
        return cells[lit], levels.compress(lit, axis=0)

    def _joined(self, cover: Cover) -> Array:
        """Lines that run together are broad too, so there the room's light is taken from round about."""
        if self._closed is None or self._closed[0] is not cover:
            square = np.ones((cover.thin,) * 2, np.uint8)
            closed = cv2.morphologyEx(cover.lines.view(np.uint8), cv2.MORPH_CLOSE, square).view(bool)
            self._closed = cover, closed & grown(cover.near, cover.thin // 2)
            self.near = cover.near | self._closed[1]
        return np.asarray(self._closed[1] & ~self.bases)

    def _worth_a_look(self, cover: Cover, joined: Array) -> Array:
        """Flat indices. Most cells near a steady line are known to get none of its light."""
        cells = grown(self.reached, 1) | cover.lines | joined | cover.astray
        for _, near in cover.coming:
            cells.ravel()[near] = True
        return np.flatnonzero(cells & self.near)

    def _forget(self, cover: Cover) -> None:
        """The light of shapes that have gone."""
        if cover.lines is not self._lines:
            gone, self._lines = ~self.near | (self._lines & ~cover.lines), cover.lines
            self._ours[np.flatnonzero(gone & self._learnt)] = 0
            self.reached, self._learnt = self.reached & ~gone, self._learnt & ~gone

    def _learn(self, cells: Array, excess: Array, cover: Cover) -> Array:
        """What our light adds to each of the `cells`, of which the `excess` may be some."""
        self._forget(cover)
        ours = self._ours.take(cells, axis=0)
        if cover.coming:
            surge = self._spread(cells, _largest(excess - ours) > self.least).ravel()
            learning = np.zeros_like(surge)
            for lines, near in cover.coming:
                learning[near if np.count_nonzero(surge[lines]) > ARRIVING * len(lines) else lines] = True
            new = (learning & ~self._real.ravel())[cells]  # or it would hide a toy that has just gone
            self._ours[cells[new]] = ours[new] = np.maximum(ours[new], excess[new])
            self._learnt = self._learnt | learning.reshape(self._learnt.shape)
        return ours

    def _spread(self, cells: Array, values: Array) -> Array:
        whole = np.zeros(self.rise.shape, values.dtype)
        whole.ravel()[cells] = values
        return whole


def _largest(colours: Array) -> Array:
    return np.asarray(np.maximum(np.maximum(colours[:, 0], colours[:, 1]), colours[:, 2]))
