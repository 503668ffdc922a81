"""The small picture in which frames are compared, and masks on it."""

import math
from collections.abc import Iterable
from dataclasses import dataclass

import cv2
import numpy as np

from assistant.table import Box, Pixel
from assistant.vision.calibration.mapping import Array
from assistant.vision.capture.pictures import Frame
from assistant.vision.tracking.settings import GRID_CELLS


def grown(mask: Array, cells: float) -> Array:
    side = 2 * round(cells) + 1
    return cv2.dilate(mask.view(np.uint8), np.ones((side, side), np.uint8)).view(bool)


@dataclass(frozen=True)
class Grid:
    """Each cell is a square of pixels."""

    cell: int
    shape: tuple[int, int]

    @classmethod
    def over(cls, size: tuple[int, int]) -> "Grid":
        cell = math.ceil(max(size) / GRID_CELLS)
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

    def marked(self, cells: Iterable[Array]) -> Array:
        """From flat indices."""
        mask = self.empty()
        mask.ravel()[np.concatenate([np.zeros(0, int), *cells])] = True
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
