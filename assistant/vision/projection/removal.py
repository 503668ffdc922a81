"""Taking the projector's light out of a picture, by showing the unlit table wherever it falls."""

import cv2
import numpy as np

from assistant.vision.calibration.mapping import Array
from assistant.vision.capture.pictures import Frame
from assistant.vision.projection.separation import DARK_NOISE, LEVELS, Cover, Separation
from assistant.vision.tracking.background import Thumbnail
from assistant.vision.tracking.grid import Grid


class LightRemover:
    def __init__(self, unlit: Frame) -> None:
        self.grid = Grid.over((unlit.shape[1], unlit.shape[0]))
        self.seen = Separation(self.grid.empty())
        self.clean = self.unlit = self._frame = unlit
        self._unlit_levels: Array | None = None
        self._thumbnail: Thumbnail | None = None  # of the last frame that differed
        self._cover: Cover | None = None  # that `clean` was made with

    def keep(self, but: Array) -> None:
        """The last frame shows the table as it now is, `but` for these cells and any that may be lit."""
        kept, self._unlit_levels = self.clean, None
        if (old := but | self.seen.near).any():
            # What stays must not be relit again and again, so the rest is brought to its exposure.
            gains = np.exp(-self.seen.exposure / 100)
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
        self._thumbnail, self._cover = thumbnail, None
        return True

    def remove(self, cover: Cover) -> None:
        """Into `clean`. Light that has yet to change the picture needs no removing."""
        last = self._cover
        if last and last.astray == cover.astray and (last is cover or not (last.near & ~cover.near).any()):
            return
        self._cover, self.clean = cover, self._frame
        if not cover.near.any():
            self.seen = Separation(self.seen.bases) if self.seen.near.any() else self.seen
            return
        if self._unlit_levels is None:
            self._unlit_levels = self._levels(self.unlit)
        lit, levels = self.seen.lit_cells(self._levels(self._frame) - self._unlit_levels, cover)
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
