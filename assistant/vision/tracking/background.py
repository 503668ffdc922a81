"""The background model: what has changed since it was last read, allowing for tremble, light and shadows."""

import math
from dataclasses import dataclass, replace

import cv2
import numpy as np

from assistant.table import Box, Pixel
from assistant.vision.calibration.mapping import Array
from assistant.vision.capture.pictures import Frame
from assistant.vision.tracking.settings import TrackerSettings

# Levels are compared by ratio, so that a change counts alike on a dark table and a pale one.
DARK_NOISE = 60  # added to both sides of a ratio, or noise in the darkest colours would count
BLACK = 4
NEIGHBOURS = np.ones((3, 3), np.uint8)


def grown(mask: Array, cells: float) -> Array:
    side = 2 * round(cells) + 1
    return cv2.dilate(mask.view(np.uint8), np.ones((side, side), np.uint8)).view(bool)


def largest_channel(values: Array) -> Array:
    first, second, third = cv2.split(values)
    return cv2.max(cv2.max(first, second), third)


def gain(old: Array, new: Array) -> Array:
    """By how much each colour has brightened over the picture as a whole."""
    ratios = (new[::9, ::9] + np.float32(1)) / (old[::9, ::9] + np.float32(1))
    return np.asarray(np.median(ratios.reshape(-1, 3), axis=0))


def relit(old: Array, new: Array) -> Array:
    """Exposure and white balance drift for the whole picture at once."""
    return cv2.transform(old, np.diag(gain(old, new)))


def _rebanded(old: Array, new: Array) -> Array:
    """Relit, and with the bands that mains light leaves under a rolling shutter where they are now."""
    old = relit(old, new)
    ratios = (new[:, ::9].sum(axis=2) + 3.0 * BLACK) / (old[:, ::9].sum(axis=2) + 3.0 * BLACK)
    # A band runs the whole way across, so a row changes only by as much as three quarters of it agree on.
    bands = np.clip(1, *np.quantile(ratios, [0.25, 0.75], axis=1)).astype(np.float32)
    return np.asarray(old * bands[:, None, None])


def log_levels(picture: Array, white: float = 255) -> Array:
    return cv2.log(np.minimum(picture, white, dtype=np.float32) + DARK_NOISE)


def without_specks(mask: Array) -> Array:
    """Lone cells are noise."""
    return np.asarray(mask & (cv2.boxFilter(mask.view(np.uint8), -1, (3, 3), normalize=False) >= 3))


@dataclass(frozen=True)
class Grid:
    """The small picture in which frames are compared. Each of its cells is a square of pixels."""

    cell: int
    shape: tuple[int, int]

    @classmethod
    def over(cls, size: tuple[int, int], cells: int) -> "Grid":
        cell = math.ceil(max(size) / cells)
        return cls(cell, (max(1, size[1] // cell), max(1, size[0] // cell)))

    def shrink(self, frame: Frame) -> Frame:
        rows, columns = self.shape
        small = frame[: rows * self.cell, : columns * self.cell]
        while small.shape[1] % (2 * columns) == 0:  # OpenCV halves much faster than it quarters
            small = cv2.resize(small, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
        return cv2.resize(small, (columns, rows), interpolation=cv2.INTER_AREA)

    def empty(self) -> Array:
        return np.zeros(self.shape, bool)

    def cells(self, box: Box) -> tuple[slice, slice]:
        left, top, right, bottom = [max(0, round(side / self.cell)) for side in box]
        top, left = min(top, self.shape[0] - 1), min(left, self.shape[1] - 1)
        return slice(top, max(bottom, top + 1)), slice(left, max(right, left + 1))

    def mask(self, *boxes: Box) -> Array:
        mask = self.empty()
        for box in boxes:
            mask[self.cells(box)] = True
        return mask

    def share(self, mask: Array, box: Box) -> float:
        part = mask[self.cells(box)]
        return np.count_nonzero(part) / int(part.size)

    def holds(self, mask: Array, pixel: Pixel) -> bool:
        row, column = (
            min(max(0, int(v / self.cell)), n - 1) for v, n in zip(pixel[::-1], self.shape, strict=True)
        )
        return bool(mask[row, column])

    def filled(self, outline: Array) -> Array:
        """Inside a polygon that is given in pixels."""
        corners = (outline / self.cell).clip(-10_000, 10_000).round().astype(np.int32)
        return cv2.fillPoly(np.zeros(self.shape, np.uint8), [corners], 1).view(bool)

    def rectangles(self, mask: Array) -> list[Box]:
        """Separate rectangles, in pixels, that cover a mask."""
        filled = mask.astype(np.uint8)
        while True:
            stats = cv2.connectedComponentsWithStats(filled)[2][1:].tolist()
            if all(width * height == area for _, _, width, height, area in stats):
                return [
                    Box(x, y, x + width, y + height).scaled(self.cell) for x, y, width, height, _ in stats
                ]
            for left, top, width, height, _ in stats:
                filled[top : top + height, left : left + width] = 1

    def outlines(self, mask: Array) -> list[Array]:
        """Round each part of a mask, in pixels."""
        contours = cv2.findContours(mask.view(np.uint8), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]
        corners = (cv2.approxPolyDP(contour, 0.7, True).reshape(-1, 2) for contour in contours)
        return [(points + 0.5) * self.cell - 0.5 for points in corners if len(points) > 2]


@dataclass(frozen=True)
class Difference:
    """Between two small pictures."""

    before: Array  # the older one's log levels, at the newer one's exposure
    now: Array
    changed: Array  # in any way, shadows included
    unexplained: Array  # in a way that light alone does not explain


class BackgroundModel:
    def __init__(self, frame: Frame, settings: TrackerSettings) -> None:
        self._settings = settings
        self.grid = Grid.over((frame.shape[1], frame.shape[0]), settings.grid_cells)
        self.current = self.grid.shrink(frame)
        self.reference = self.current.astype(np.float32)
        self.stirred = np.full(self.grid.shape, -np.inf)  # when there was last motion in each cell
        self.first, self._frame = self.reference.copy(), frame
        self._leeway = self._leeway_in(self.current)

    def feed(self, time_s: float, frame: Frame, figure_px: float) -> bool:
        """False if the frame is the same as the last but for noise, which is nearly always."""
        if frame is self._frame:
            return False
        self._frame, small = frame, self.grid.shrink(frame)
        apart = cv2.absdiff(small, self.current)
        noise = float(np.median(largest_channel(apart[::9, ::9])))
        least = max(self._settings.least_change * (DARK_NOISE + 40), 4 * noise)
        beyond = largest_channel(cv2.subtract(apart, self._leeway))
        if least < 12 and not without_specks(beyond > least).any():
            return False
        motion = self._compare(_rebanded(self.current.astype(np.float32), small), small, figure_px)
        self.stirred[motion.unexplained] = time_s
        self.current, self.reference = small, _rebanded(self.reference, small)
        self._leeway = self._leeway_in(small)
        return True

    def _leeway_in(self, small: Frame) -> Frame:
        """JPEG gathers its noise at edges. This allows for half of the tremble that `_compare` does."""
        contrast = cv2.morphologyEx(small, cv2.MORPH_GRADIENT, NEIGHBOURS)
        return cv2.convertScaleAbs(contrast, alpha=self._settings.tremble_cells / 4)

    def difference(self, figure_px: float) -> Difference:
        difference = self._compare(self.reference, self.current, figure_px)
        # Relighting can take the reference past white, where its detail must not seem to be missing.
        return replace(difference, before=log_levels(self.reference, white=math.inf))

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

    def _compare(self, old: Array, new: Frame, figure_px: float) -> Difference:
        before, now = log_levels(old), log_levels(new)
        # A picture that sways changes at its edges, by a share of the contrast that both pictures have there.
        contrast = cv2.min(
            *(cv2.morphologyEx(side, cv2.MORPH_GRADIENT, NEIGHBOURS) for side in (before, now))
        )
        slack = contrast * (self._settings.tremble_cells / 2)
        apart = largest_channel(cv2.absdiff(before, now) - slack)
        least = self._settings.least_change
        if not (changed := without_specks(apart > least)).any():
            return Difference(before, now, changed, changed)
        apart = largest_channel(cv2.absdiff(log_levels(self._in_new_light(old, new, figure_px)), now) - slack)
        least = max(least, 4 * float(np.median(apart[::9, ::9])))  # more for a noisy camera
        unexplained = without_specks(changed & (apart > least))
        return Difference(before, now, changed, self._without_sparkle(unexplained, figure_px))

    def _without_sparkle(self, mask: Array, figure_px: float) -> Array:
        """Compression, glints and dust change far less of the picture than any toy does."""
        side = max(3, round(figure_px / self.grid.cell)) | 1
        nearby = cv2.boxFilter(mask.view(np.uint8), cv2.CV_32F, (side, side))
        return np.asarray(mask & (nearby > self._settings.sparkle_share))

    def _in_new_light(self, old: Array, new: Frame, figure_px: float) -> Array:
        """The old picture with the part of the change that is much broader than a figure."""
        ratios = cv2.log((new[1::3, 1::3] + np.float32(BLACK)) / (old[1::3, 1::3] + BLACK))
        across = self._settings.light_figures * figure_px / self.grid.cell / 3
        levels = cv2.convertScaleAbs(ratios.clip(-1.99, 1.98), alpha=64, beta=128)
        smooth = (cv2.medianBlur(levels, min(99, max(5, round(across) | 1))).astype(np.float32) - 128) / 64
        return np.asarray((old + BLACK) * cv2.resize(cv2.exp(smooth), self.grid.shape[::-1]) - BLACK)
