"""Taking the projector's light out of a picture.

Light only brightens, and ours is thin. So what is brighter than the unlit table, on one of our lines or in a
thin streak near one, is shown unlit instead. That needs no model of the projector's colours or its timing,
and also catches a line that climbs a toy.

Levels are whole hundredths of a logarithm, so differences are ratios, and are quick to work with.
"""

import cv2
import numpy as np

from assistant.vision.calibration.mapping import Array
from assistant.vision.capture.pictures import Frame
from assistant.vision.tracking.background import Thumbnail, largest_channel
from assistant.vision.tracking.grid import Grid, grown

DARK_NOISE = 30  # added to both sides of a ratio
LEVELS = (100 * np.log1p(np.arange(256) / DARK_NOISE)).round().astype(np.int16)
LUMA = np.array([[0.114, 0.587, 0.299]], np.float32)
LEAST_RISE, LEAST_CHANGE = 5, 12
PATCH_CELLS = 10  # of 25


class LightRemover:
    def __init__(self, unlit: Frame) -> None:
        self.grid = Grid.over((unlit.shape[1], unlit.shape[0]))
        self.clean = self.unlit = self._frame = unlit
        self.rise: Array = np.zeros(
            self.grid.shape, np.int16
        )  # that our light gave each cell of the last frame
        self.least = LEAST_RISE  # that is more than noise
        self._change: Array = np.zeros((*self.grid.shape, 3), np.int16)
        self._exposure: Array = np.zeros(3, np.int16)
        self._unlit_levels: Array | None = None
        self._thumbnail: Thumbnail | None = None  # of the last frame that differed
        self._masks: tuple[Array, Array] | None = None  # that `clean` was made with
        self._near = self._learnt = self._real = self.grid.empty()
        self._steady = np.zeros((self.rise.size, 3), np.int16)  # our light, in the cells that are learnt

    def gain(self, cells: Array) -> Array:
        """How much brighter each colour of these was than the unlit table, apart from the exposure."""
        return np.asarray(self._change.reshape(-1, 3)[cells] - self._exposure)

    def keep(self, but: Array) -> None:
        """The last frame shows the table as it now is, `but` for these cells and any that may be lit."""
        kept, self._unlit_levels = self.clean, None
        if (old := but | self._near).any():
            # What stays must not be relit again and again, so the rest is brought to its exposure.
            gains = np.exp(-self._exposure / 100) if self._near.any() else np.ones(3)
            kept = cv2.transform(kept, np.column_stack([np.diag(gains), DARK_NOISE * (gains - 1)]))
            cv2.copyTo(self.unlit, self._pixels(old), kept)
        self.unlit = kept

    def take(self, frame: Frame, anyway: bool) -> bool:
        """The next frame. False if only its noise has changed, which is nearly always."""
        last, self._frame = self._frame, frame
        if self._thumbnail and not anyway and frame is last:
            return False
        thumbnail = None if anyway else Thumbnail(frame, self.grid)
        if self._thumbnail and thumbnail and self._thumbnail.is_like(thumbnail):
            return False
        self._thumbnail, self._masks = thumbnail, None
        return True

    def remove(self, lines: Array, near: Array, unsteady: Array, thin: float) -> None:
        """Into `clean`. Streaks that are `near` count, up to `thin` cells wide.

        Where the light is not `unsteady`, it is learnt. Whatever is brighter than that afterwards is real.
        """
        if self._masks and self._masks[0] is lines and self._masks[1] is near:
            return
        self._masks, self.clean = (lines, near), self._frame
        if not near.any():
            self._near = self._learnt = self._real = self.grid.empty()
            self.rise = np.zeros_like(self.rise)
            return
        if self._unlit_levels is None:
            self._unlit_levels = self._levels(self.unlit)
        self._change = self._levels(self._frame) - self._unlit_levels
        self._exposure = np.median(self._change[::18, ::18], axis=(0, 1)).astype(np.int16)
        lit, levels = self._lit_cells(lines, near, unsteady, max(3, round(thin)) | 1)
        if lit.size:
            self.clean, pixels = self._frame.copy(), self._pixels_of(lit)
            unlit = _as_pixels(self.unlit).take(pixels).view(np.uint8) + np.float32(DARK_NOISE)
            gains = cv2.repeat(cv2.exp(levels.astype(np.float32) / 100), 1, pixels.shape[1])
            relit = cv2.addWeighted(unlit * gains, 1, gains, 0, -DARK_NOISE, dtype=cv2.CV_8U)
            _as_pixels(self.clean).put(pixels, _as_pixels(relit))

    def _levels(self, frame: Frame) -> Array:
        """Of each cell. Two halvings are much quicker than one true mean."""
        (rows, columns), side = self.grid.shape, self.grid.cell
        sampled = cv2.resize(frame[: rows * side, : columns * side], (2 * columns, 2 * rows))
        return cv2.LUT(cv2.resize(sampled, (columns, rows), interpolation=cv2.INTER_AREA), LEVELS)

    def _lit_cells(self, lines: Array, near: Array, unsteady: Array, across: int) -> tuple[Array, Array]:
        """Flat indices, and for each how the room's own light there has changed."""
        change, square = self._change, np.ones((across, across), np.uint8)
        # An opening keeps what is broad: exposure, shadows, hands, and toys that come or go.
        broad = cv2.morphologyEx(change, cv2.MORPH_OPEN, square)
        noise = round(float(np.median(change[::18, ::18] - broad[::18, ::18])))
        self.least, streaks = max(LEAST_RISE, 3 * noise), largest_channel(cv2.subtract(change, broad)) - noise
        # Lines that run together are broad too, so there the room's light is taken from round about.
        joined = cv2.morphologyEx(lines.view(np.uint8), cv2.MORPH_CLOSE, square).view(bool)
        joined &= grown(near, across // 2)
        self._near = near | joined
        grey = cv2.transform(change, LUMA)
        shade = _filled(grey, joined | (near & (streaks > self.least)), across)
        cells = np.flatnonzero(self._near)
        now, own = change.reshape(-1, 3).take(cells, axis=0), broad.reshape(-1, 3).take(cells, axis=0) + noise
        around = shade.ravel()[cells, None] + (self._exposure - round(float(LUMA[0] @ self._exposure)))
        own = np.where(joined.ravel()[cells, None], np.minimum(own, around), own)
        self.rise = np.zeros_like(grey)
        self.rise.ravel()[cells] = _largest(now - own)
        lit = grown(self.rise > self.least, 1).ravel()[cells]
        darker = (grey < shade - LEAST_CHANGE).ravel()[cells]
        patches = self._patches(cells, darker | (_largest(own - around) > LEAST_CHANGE))[:, None]
        levels = np.where(patches, np.minimum(own, now + noise), around)
        lit &= ~self._not_ours(cells, now, around, self._near & ~unsteady)
        return cells[lit], levels.compress(lit, axis=0)

    def _not_ours(self, cells: Array, now: Array, around: Array, steady: Array) -> Array:
        """The `cells` that our light has been seen to miss, or in a patch that is brighter than it made.

        A scrum is little but lines, and a dark toy that is lifted from among them shows no other way.
        """
        steady |= self._real  # or more light, coming just then, would hide it again
        new, self._learnt = (steady & ~self._learnt).ravel()[cells], steady
        self._steady[cells[new]] = (now[new] - around[new]).clip(0)
        ours = self._steady.take(cells, axis=0)
        brighter = _largest(now - np.maximum(around, self._exposure) - ours)
        real = self._patches(cells, (brighter > self.least + LEAST_CHANGE) & steady.ravel()[cells])
        self._real = self.grid.empty()
        self._real.ravel()[cells] = real & steady.ravel()[cells]
        reached = self.grid.empty()
        reached.ravel()[cells] = _largest(ours) > self.least
        return np.asarray(real | (steady & ~grown(reached, 1)).ravel()[cells])

    def _patches(self, cells: Array, marked: Array) -> Array:
        """Which of the `cells` are where many are `marked`. Specks are the light's glow, or the codec's."""
        if np.count_nonzero(marked) <= PATCH_CELLS:
            return np.zeros_like(marked)
        mask = np.zeros(self.grid.shape, np.uint8)
        mask.ravel()[cells] = marked
        return grown(cv2.boxFilter(mask, -1, (5, 5), normalize=False) > PATCH_CELLS, 2).ravel()[cells]

    def _pixels_of(self, cells: Array) -> Array:
        """Flat indices, in a row for each cell."""
        side, width, (rows, columns) = (
            self.grid.cell,
            self.unlit.shape[1],
            np.divmod(cells, self.grid.shape[1]),
        )
        within = (np.arange(side)[:, None] * width + np.arange(side)).ravel()
        return np.asarray((side * (rows * width + columns))[:, None] + within)

    def _pixels(self, mask: Array) -> Array:
        pixels, side = np.zeros(self.unlit.shape[:2], np.uint8), self.grid.cell
        large = cv2.resize(mask.view(np.uint8), None, None, side, side, cv2.INTER_NEAREST)
        pixels[: large.shape[0], : large.shape[1]] = large
        return pixels


def _as_pixels(picture: Array) -> Array:
    """A flat view with one item for each pixel, which NumPy moves faster than three."""
    return picture.reshape(-1).view("V3")


def _largest(colours: Array) -> Array:
    return np.asarray(np.maximum(np.maximum(colours[:, 0], colours[:, 1]), colours[:, 2]))


def _filled(values: Array, gaps: Array, across: int) -> Array:
    """Each cell as the mean of the nearest that are not in the `gaps`."""

    def spread(some: Array) -> Array:
        """The broader means count only where the narrower has nothing to go by."""
        small = cv2.resize(some.astype(np.float32), None, None, 0.5, 0.5, cv2.INTER_AREA)
        near, far = (cv2.blur(small, (side, side)) for side in (across, 4 * across + 1))
        return np.asarray(near + far / 50 + cv2.mean(small)[0] / 1000)

    return (
        cv2.resize(spread(values * ~gaps) / (spread(~gaps) + 1e-6), gaps.shape[::-1]).round().astype(np.int16)
    )
