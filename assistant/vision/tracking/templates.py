"""Whether a figure is still exactly where it was, by its edges, which a lamp or a shadow leaves in place."""

from dataclasses import dataclass

import cv2
import numpy as np

from assistant.table import Box
from assistant.vision.calibration.mapping import Array
from assistant.vision.capture.pictures import Frame
from assistant.vision.tracking.background import log_levels

SIDE = 24  # cells across a figure
# The middle of a box is the figure itself, and its corners are table and neighbours.
_WINDOW = np.outer(*[cv2.getGaussianKernel(SIDE, SIDE / 4, cv2.CV_32F)] * 2)


def _gradients(frame: Frame, box: Box, rim: int = 0) -> Array:
    """The gradient of each colour, across and down, in a square round a figure."""
    cells = SIDE + 2 * rim + 2
    side = max(4, round(box.size * cells / SIDE))
    x, y = (min(max(0, at), length - 1) for at, length in zip(box.middle, frame.shape[1::-1], strict=True))
    square = cv2.getRectSubPix(frame, (side, side), (x, y))
    levels = log_levels(cv2.resize(square, (cells, cells), interpolation=cv2.INTER_AREA))
    return np.dstack([cv2.Sobel(levels, cv2.CV_32F, dx, 1 - dx) for dx in (1, 0)])[1:-1, 1:-1]


@dataclass(frozen=True, eq=False)
class Template:
    box: Box
    gradients: Array

    @classmethod
    def of(cls, frame: Frame, box: Box) -> "Template":
        return cls(box, _gradients(frame, box))

    def persistence(self, frame: Frame) -> float:
        """The share of its edges that are still there, to within one cell."""
        now = np.lib.stride_tricks.sliding_window_view(_gradients(frame, self.box, 1), (SIDE, SIDE), (0, 1))
        old, new = np.linalg.norm(self.gradients, axis=2), np.linalg.norm(now, axis=2)
        # An edge may have faded to a third, in a shadow, and still count whole.
        agreement = np.einsum("yxc,ijcyx->ijyx", self.gradients, now) / (np.maximum(new, old / 3) + 1e-6)
        return float((agreement.clip(0) * _WINDOW).sum(axis=(2, 3)).max() / ((old * _WINDOW).sum() + 1e-6))
