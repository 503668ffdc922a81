"""The background model: what has changed since it was last read, allowing for tremble, light and shadows."""

import math
from dataclasses import dataclass, replace
from functools import cached_property

import cv2
import numpy as np

from assistant.vision.calibration.mapping import Array
from assistant.vision.capture.pictures import Frame
from assistant.vision.tracking import settings
from assistant.vision.tracking.grid import Grid

NEIGHBOURS = np.ones((3, 3), np.uint8)


def largest_channel(values: Array) -> Array:
    first, second, third = cv2.split(values)
    return cv2.max(cv2.max(first, second), third)


def ratio(new: Array, old: Array) -> Array:
    return np.asarray((new + np.float32(4)) / (old + np.float32(4)))  # black has no ratio


def gain(old: Array, new: Array) -> Array:
    """By how much each colour has brightened over the picture as a whole."""
    return np.asarray(np.median(ratio(new[::9, ::9], old[::9, ::9]).reshape(-1, 3), axis=0))


def relit(old: Array, new: Array) -> Array:
    """Exposure and white balance drift for the whole picture at once."""
    return cv2.transform(old, np.diag(gain(old, new)))


def _rebanded(old: Array, new: Array) -> Array:
    """Relit, and with the bands that mains light leaves under a rolling shutter where they are now."""
    old = relit(old, new)
    ratios = np.sort(ratio(new[:, ::9] @ np.ones(3, np.float32), old[:, ::9] @ np.ones(3, np.float32)))
    # A band runs the whole way across, so a row changes only by as much as three quarters of it agree on.
    bands = ratios[:, ratios.shape[1] // 4].clip(1).clip(max=ratios[:, ratios.shape[1] * 3 // 4])
    return np.asarray(old * bands[:, None, None])


def log_levels(picture: Array, white: float = 255) -> Array:
    return cv2.log(np.minimum(picture, white, dtype=np.float32) + settings.DARK_NOISE)


def without_specks(mask: Array) -> Array:
    """Lone cells are noise."""
    return np.asarray(mask & (cv2.boxFilter(mask.view(np.uint8), -1, (3, 3), normalize=False) >= 3))


def _contrast(picture: Array) -> Array:
    return cv2.morphologyEx(picture, cv2.MORPH_GRADIENT, NEIGHBOURS)


@dataclass(frozen=True)
class Difference:
    """Between two small pictures."""

    before: Array  # the older one's log levels, at the newer one's exposure
    now: Array
    changed: Array  # in any way, shadows included
    unexplained: Array  # in a way that light alone does not explain


class Thumbnail:
    """Half the grid's size, from only some of the pixels, since it is taken of every frame."""

    def __init__(self, frame: Frame, grid: Grid) -> None:
        rows, columns = (max(1, side // 2) for side in grid.shape)
        sampled = cv2.resize(frame, (2 * columns, 2 * rows))
        self.picture = cv2.resize(sampled, (columns, rows), interpolation=cv2.INTER_AREA)

    @cached_property
    def _leeway(self) -> Array:
        """JPEG gathers its noise at edges, and so does tremble."""
        return cv2.convertScaleAbs(_contrast(self.picture), alpha=settings.TREMBLE_CELLS / 8)

    def is_like(self, later: "Thumbnail") -> bool:
        """But for noise."""
        apart = cv2.absdiff(later.picture, self.picture)
        least = settings.LEAST_CHANGE * 2 * settings.DARK_NOISE  # at a dark grey
        if (excess := cv2.subtract(apart, self._leeway)).max() <= least:
            return True
        noise = 4 * float(np.median(apart[::9, ::9]))  # or a change of exposure, if it is large
        beyond = largest_channel(excess) > max(least, noise)
        return noise < 2 * least and not (beyond.any() and without_specks(beyond).any())


class BackgroundModel:
    def __init__(self, frame: Frame) -> None:
        self.grid = Grid.over((frame.shape[1], frame.shape[0]))
        self.current = self.grid.shrink(frame)
        self.reference = self.current.astype(np.float32)
        self.stirred = np.full(self.grid.shape, -np.inf)  # when there was last motion in each cell
        self.first, self._frame = self.reference.copy(), frame
        self._last = Thumbnail(frame, self.grid)

    def feed(
        self, time_s: float, frame: Frame, figure_px: float, unveiled: Array | np.bool_ = np.False_
    ) -> bool:
        """False if the frame is the same as the last but for noise, which is nearly always.

        Cells that our own light has just left are `unveiled`. They may look different, and not have stirred.
        """
        if frame is self._frame:
            return False
        self._frame, thumbnail = frame, Thumbnail(frame, self.grid)
        if self._last.is_like(thumbnail):
            return False
        last = _rebanded(self._last.picture.astype(np.float32), thumbnail.picture)
        motion = _compare(last, thumbnail.picture, figure_px / self.grid.cell / 2, settings.TREMBLE_CELLS / 2)
        stirred = cv2.resize(
            motion.unexplained.view(np.uint8), self.grid.shape[::-1], interpolation=cv2.INTER_NEAREST
        )
        self.stirred[stirred.view(bool) & ~unveiled] = time_s
        self.current = self.grid.shrink(frame)
        self.reference = _rebanded(self.reference, self.current)
        self._last = thumbnail
        return True

    def difference(self, figure_px: float) -> Difference:
        difference = _compare(
            self.reference, self.current, figure_px / self.grid.cell, settings.TREMBLE_CELLS
        )
        # Relighting can take the reference past white, where its detail must not seem to be missing.
        return replace(difference, before=log_levels(self.reference, white=math.inf))

    def is_blurred(self) -> bool:
        """Whether the strong edges have faded all over the picture, and not only where something has left."""
        if gain(self.first, self.current).mean() > settings.MOST_LIGHT:
            return False  # the noise of a dark picture, relit, would pass for detail
        greys = (cv2.cvtColor(side, cv2.COLOR_BGR2GRAY) for side in (self.reference, self.current))
        details = (abs(cv2.Laplacian(grey, cv2.CV_32F))[::2, ::2] for grey in greys)
        old, new = (cv2.dilate(detail, np.ones((9, 9)))[::9, ::9] for detail in details)
        strong, faded = old > old.max() / 5, settings.EDGES_KEPT * old
        return bool(new.max() < faded.max() and (new < faded)[strong].mean() > 3 / 4)

    def accept(self, mask: Array) -> None:
        """This part is as it should be from now on."""
        cv2.copyTo(self.current.astype(np.float32), mask.view(np.uint8), self.reference)

    def follow(self, sources: Array) -> None:
        """The camera has moved. `sources` gives, for each cell, the pixel that used to show it."""
        cells = ((sources + 0.5) / self.grid.cell - 0.5).astype(np.float32)

        def moved(old: Array) -> Array:
            new = relit(self.current.astype(np.float32), old)  # for what was out of view
            return cv2.remap(old, cells[..., 0], cells[..., 1], cv2.INTER_LINEAR, new, cv2.BORDER_TRANSPARENT)

        self.reference, self.first = moved(self.reference), moved(self.first)


def _compare(old: Array, new: Frame, figure: float, tremble: float) -> Difference:
    """A figure's size and the tremble are in cells."""
    before, now = log_levels(old), log_levels(new)
    # A picture that sways changes at its edges, by a share of the contrast that both pictures have there.
    slack = cv2.min(_contrast(before), _contrast(now)) * (tremble / 2)
    apart = largest_channel(cv2.absdiff(before, now) - slack)
    if not (changed := without_specks(apart > settings.LEAST_CHANGE)).any():
        return Difference(before, now, changed, changed)
    apart = largest_channel(cv2.absdiff(log_levels(_in_new_light(old, new, figure)), now) - slack)
    least = max(settings.LEAST_CHANGE, 4 * float(np.median(apart[::9, ::9])))  # more for a noisy camera
    unexplained = without_specks(changed & (apart > least))
    # Compression, glints and dust change far less of the picture than any toy does.
    nearby = cv2.boxFilter(unexplained.view(np.uint8), cv2.CV_32F, (max(3, round(figure)) | 1,) * 2)
    return Difference(before, now, changed, unexplained & (nearby > settings.SPARKLE_SHARE))


def _in_new_light(old: Array, new: Frame, figure: float) -> Array:
    """The old picture with the part of the change that is much broader than a figure."""
    ratios = cv2.log(ratio(new[::3, ::3], old[::3, ::3]))
    levels = cv2.convertScaleAbs(ratios.clip(-1.99, 1.98), alpha=64, beta=128)  # a wide median needs 8 bits
    across = min(99, max(5, round(settings.LIGHT_FIGURES * figure / 3) | 1))
    smooth = (cv2.medianBlur(levels, across).astype(np.float32) - 128) / 64
    return np.asarray((old + 4) * cv2.resize(cv2.exp(smooth), old.shape[1::-1]) - 4)
