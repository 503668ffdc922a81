"""Taking the projector's light out of a picture.

Light only brightens, and ours is thin. So what is brighter than the unlit table, on one of our lines or in a
thin streak near one, is shown unlit instead. That needs no model of the projector's colours or its timing,
and also catches a line that climbs a toy.
"""

import cv2
import numpy as np

from assistant.vision.calibration.mapping import Array
from assistant.vision.capture.pictures import Frame
from assistant.vision.tracking.background import largest_channel
from assistant.vision.tracking.grid import Grid, grown

DARK_NOISE = 30
LEAST_RISE, LEAST_CHANGE = 0.05, 0.12  # in log levels
LUMA = np.array([0.114, 0.587, 0.299], np.float32)
NOISE_LEVELS, NOISY_CELLS = 7, 3  # frames that differ by less are the same


def _levels(small: Frame) -> Array:
    return cv2.log(small + np.float32(DARK_NOISE))


class LightRemover:
    def __init__(self, unlit: Frame) -> None:
        self.grid = Grid.over((unlit.shape[1], unlit.shape[0]))
        # For each cell of the last frame, in log levels: how much brighter it was, in all and by our light.
        self.change: Array = np.zeros((*self.grid.shape, 3), np.float32)
        self.rise: Array = np.zeros(self.grid.shape, np.float32)
        self.clean = self.unlit = unlit
        self._unlit_levels: Array | None = None
        self._near, self._exposure = self.grid.empty(), np.zeros(3, np.float32)
        self._last: tuple[Frame, Frame, object] | None = None

    def keep(self, but: Array) -> None:
        """The last frame shows the table as it now is, `but` for these cells and any that may be lit."""
        kept, self._unlit_levels = self.clean, None
        if self._near.any():  # what stays must not be relit again and again, so the rest is brought to it
            gains = np.exp(-self._exposure)
            kept = cv2.transform(kept, np.column_stack([np.diag(gains), DARK_NOISE * (gains - 1)]))
        elif but.any():
            kept = kept.copy()
        if (old := but | self._near).any():
            self._blocks(kept)[old] = self._blocks(self.unlit)[old]
        self.unlit = kept

    def remove(self, frame: Frame, lines: Array, near: Array, thin: float) -> bool:
        """Into `clean`. Streaks up to `thin` cells wide count. False if only the noise has changed."""
        if not near.any():
            self.clean, self._near, self._last = frame, near, None
            self.rise[:] = 0
            return True
        last, masks = self._last, (near.tobytes(), lines.tobytes(), thin)
        small = last[1] if last and frame is last[0] else self.grid.shrink(frame)
        if (
            last
            and last[2] == masks
            and np.count_nonzero(cv2.absdiff(small, last[1]) > NOISE_LEVELS) < NOISY_CELLS
        ):
            return False
        if self._unlit_levels is None:
            self._unlit_levels = _levels(self.grid.shrink(self.unlit))
        self._last, self.change = (frame, small, masks), _levels(small) - self._unlit_levels
        lit, gains = self._lit_cells(lines, near, max(3, round(thin)) | 1)
        unlit = (
            self._blocks(self.unlit)[lit] * gains[:, None, None]
            + (DARK_NOISE * (gains - 1) + 0.5)[:, None, None]
        )
        self.clean = frame.copy()
        self._blocks(self.clean)[lit] = unlit.clip(0, 255)
        return True

    def _lit_cells(self, lines: Array, near: Array, across: int) -> tuple[Array, Array]:
        """A mask, and for each of its cells how the unlit table would now look there, as gains."""
        change, square = self.change, np.ones((across, across), np.uint8)
        self._exposure = np.median(change[::9, ::9], axis=(0, 1))
        # An opening keeps what is broad: exposure, shadows, hands, and toys that come or go.
        broad: Array = cv2.morphologyEx(change, cv2.MORPH_OPEN, square)
        broad += (noise := float(np.median(change[::9, ::9] - broad[::9, ::9])))
        least = max(LEAST_RISE, 3 * noise)
        # Lines that run together are broad too, so there the room's light is taken from round about.
        joined = cv2.morphologyEx(lines.view(np.uint8), cv2.MORPH_CLOSE, square).view(bool)
        joined &= grown(near, across // 2)
        self._near = near = near | joined
        gaps = joined | (near & (largest_channel(change - broad) > least))
        shade = _filled(grey := cv2.cvtColor(change, cv2.COLOR_BGR2GRAY), gaps, across)
        around = cv2.merge([shade + tint for tint in self._exposure - self._exposure @ LUMA])
        cv2.copyTo(cv2.min(broad, around), joined.view(np.uint8), broad)
        self.rise = largest_channel(change - broad) * near
        lit = near & grown(self.rise > least, 1)
        # Only a patch that is plainly otherwise is a change. Specks are the light's glow, or the codec's.
        otherwise = (largest_channel(broad - around) > LEAST_CHANGE) | (grey < shade - LEAST_CHANGE)
        patches = grown(cv2.boxFilter(otherwise.view(np.uint8), -1, (5, 5), normalize=False) > 10, 2)
        return lit, np.exp(
            np.where(patches[lit][:, None], np.minimum(broad[lit], change[lit] + noise), around[lit])
        )

    def _blocks(self, frame: Frame) -> Array:
        """A view of its pixels, cell by cell."""
        (rows, columns), cell = self.grid.shape, self.grid.cell
        return frame[: rows * cell, : columns * cell].reshape(rows, cell, columns, cell, 3).swapaxes(1, 2)


def _filled(values: Array, gaps: Array, across: int) -> Array:
    """Each cell as the mean of the nearest that are not in the `gaps`."""

    def spread(some: Array) -> Array:
        """The broader means count only where the narrower has nothing to go by."""
        return np.asarray(
            cv2.blur(some, (2 * across,) * 2) + cv2.blur(some, (8 * across,) * 2) / 50 + some.mean() / 1000
        )

    known = (~gaps).astype(np.float32)
    return np.asarray(spread(values * known) / (spread(known) + 1e-6))
