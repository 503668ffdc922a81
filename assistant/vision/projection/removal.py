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
LEAST_RISE = 0.05  # in log levels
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
        self._last: tuple[Frame, Frame, object] | None = None

    def keep(self, but: Array) -> None:
        """The last frame shows the table as it now is, `but` for these cells."""
        kept = self.clean
        if but.any():
            self._blocks(kept := kept.copy())[but] = self._blocks(self.unlit)[but]
        self.unlit, self._unlit_levels = kept, None

    def remove(self, frame: Frame, lines: Array, near: Array, thin: float) -> bool:
        """Into `clean`. Streaks up to `thin` cells wide count. False if only the noise has changed."""
        if not near.any():
            self.clean, self._last = frame, None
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
        self._last = frame, small, masks
        if self._unlit_levels is None:
            self._unlit_levels = _levels(self.grid.shrink(self.unlit))
        change, across = _levels(small) - self._unlit_levels, max(3, round(thin)) | 1
        # An opening keeps what is broad: exposure, shadows, hands, and toys that come or go.
        ambient: Array = cv2.morphologyEx(change, cv2.MORPH_OPEN, np.ones((across, across), np.uint8))
        ambient += (noise := float(np.median(change[::9, ::9] - ambient[::9, ::9])))
        # Lines that run together are broad too.
        cv2.copyTo(cv2.min(ambient, _filled(ambient, lines, across)), lines.view(np.uint8), ambient)
        self.change, self.rise = change, largest_channel(change - ambient) * near
        bright = self.rise > max(LEAST_RISE, 3 * noise)
        lit = np.nonzero(near & grown(bright, 1))
        gains = np.exp(np.minimum(ambient[lit], change[lit] + noise))[:, None, None]
        unlit = self._blocks(self.unlit)[lit] * gains + (DARK_NOISE * (gains - 1) + 0.5)
        self.clean = frame.copy()
        self._blocks(self.clean)[lit] = unlit.clip(0, 255)
        return True

    def _blocks(self, frame: Frame) -> Array:
        """A view of its pixels, cell by cell."""
        (rows, columns), cell = self.grid.shape, self.grid.cell
        return frame[: rows * cell, : columns * cell].reshape(rows, cell, columns, cell, 3).swapaxes(1, 2)


def _filled(values: Array, gaps: Array, across: int) -> Array:
    """Each cell as the mean of the nearest that are not in the `gaps`."""
    rows, columns = gaps.shape
    weighed = cv2.cvtColor(values, cv2.COLOR_BGR2BGRA)  # the fourth channel is 1
    weighed[gaps] = 0
    close = cv2.resize(weighed, (max(1, columns // 2), max(1, rows // 2)), interpolation=cv2.INTER_AREA)
    # The broader means count only where the narrower has nothing to go by.
    sums: Array = cv2.blur(close, (across, across)) + cv2.blur(close, (4 * across + 1,) * 2) / 50
    sums += (np.array(cv2.mean(close), np.float32) + np.eye(4)[3] / 1000) / 1000
    return cv2.resize(sums[..., :3] / sums[..., 3:], (columns, rows))
