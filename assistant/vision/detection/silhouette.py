"""A toy's silhouette, cut from the table by colour, and the measures of it that a turn leaves alone."""

import math
from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np
import scipy

from assistant.table import Box
from assistant.vision.capture.pictures import Frame
from assistant.vision.detection.boxes import Array, square_round

SIDE, MARGIN = 40, 1.4  # cells across a square that is this much larger than the box
BINS, BIN_SIZE = 25, np.array([12, 6, 6])  # of CIELAB; lightness counts for half, because of shadows
RINGS, SPOKES = 12, 32
_STEPS = np.arange(SIDE) - (SIDE - 1) / 2
_CELLS = np.dstack(np.meshgrid(_STEPS, _STEPS)).reshape(-1, 2)


@dataclass(frozen=True, eq=False)
class Silhouette:
    """Lengths are in the picture's pixels, and places are from the middle of the box."""

    square: Frame
    cell: float
    half: tuple[float, float]  # of the box's width and height

    @classmethod
    def of(cls, frame: Frame, box: Box) -> "Silhouette":
        square, _, cell = square_round(frame, box, MARGIN, SIDE)
        return cls(square, cell, ((box.right - box.left) / 2, (box.bottom - box.top) / 2))

    @cached_property
    def cover(self) -> Array:
        """From 0 to 1, by histogram backprojection: a toy's colours are commoner in its box than out."""
        lab = cv2.cvtColor(self.square.astype(np.float32) / 255, cv2.COLOR_BGR2Lab).reshape(-1, 3)
        bins = (lab / BIN_SIZE + [1, BINS // 2, BINS // 2]).round().astype(int).clip(0, BINS - 1)
        colours = np.ravel_multi_index(tuple(bins.T), (BINS,) * 3)
        inside = np.asarray((abs(_CELLS) < np.divide(self.half, self.cell) + 0.5).all(axis=1))

        def commonness(among: Array) -> Array:
            shares = np.bincount(colours[among], minlength=BINS**3) / max(1, among.sum())
            blurred = scipy.ndimage.gaussian_filter(shares.reshape((BINS,) * 3), 0.6)
            return np.asarray(blurred.ravel()[colours])

        cover = (1 - commonness(~inside) / (commonness(inside) + 1e-9)).clip(0) * inside
        return np.asarray(cover.reshape(SIDE, SIDE), np.float32)

    @cached_property
    def thickest(self) -> Array:
        """Where the trunk and the base are, and no spear or wing."""
        weights = cv2.GaussianBlur(self.cover, (0, 0), SIDE / 10).ravel().astype(float) ** 6 + 1e-12
        return np.asarray(np.average(_CELLS, axis=0, weights=weights) * self.cell)

    @cached_property
    def moments(self) -> tuple[Array, Array]:
        """Its centroid, and the covariance about that, in cells."""
        weights = self.cover.ravel() ** 2 + 1e-6
        return np.average(_CELLS, axis=0, weights=weights), np.cov(_CELLS.T, aweights=weights)

    @property
    def spread(self) -> float:
        """Its standard deviation along its longest way."""
        return math.sqrt(max(1, np.linalg.eigvalsh(self.moments[1])[-1])) * self.cell

    @property
    def spectrum(self) -> Array:
        """Of rings about its centroid, where a turn is only a change of phase. The rings have length 1."""
        centre, flags = (self.moments[0] + (SIDE - 1) / 2).tolist(), cv2.INTER_LINEAR + cv2.WARP_FILL_OUTLIERS
        polar = cv2.warpPolar(
            cv2.GaussianBlur(self.cover, (0, 0), 1), (RINGS, SPOKES), centre, SIDE / 2, flags
        )
        polar = polar * np.sqrt(np.arange(RINGS) + 0.5)  # an outer ring holds more of the picture
        return np.asarray(
            np.fft.rfft(polar / (np.linalg.norm(polar) + 1e-6), axis=0, norm="ortho"), np.complex64
        )
