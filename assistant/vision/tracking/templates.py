"""Whether a thing is still exactly where it was, by its edges, which a lamp or a shadow leaves in place."""

from dataclasses import dataclass

import cv2
import numpy as np

from assistant.table import Box
from assistant.vision.capture.pictures import Frame
from assistant.vision.detection.boxes import square_round
from assistant.vision.detection.stored import Numbers
from assistant.vision.tracking.background import log_levels
from assistant.vision.tracking.settings import MOST_LIGHT

SIDE = 24  # cells across a box
# The middle of a box is the thing itself, and its corners are table and neighbours.
_WINDOW = np.outer(*[cv2.getGaussianKernel(SIDE, SIDE / 4, cv2.CV_32F)] * 2)


@dataclass(frozen=True, eq=False)
class Template:
    gradients: Numbers  # of each colour, across and down, with a rim of one cell
    colours: Numbers  # log levels: of the middle of the box, and of the ground round it

    @classmethod
    def of(cls, frame: Frame, box: Box) -> "Template":
        levels = log_levels(square_round(frame, box, 2, 2 * SIDE)[0])
        own = levels[(inner := slice(SIDE // 2 - 2, -SIDE // 2 + 2)), inner]
        gradients = np.dstack([cv2.Sobel(own, cv2.CV_32F, dx, 1 - dx) for dx in (1, 0)])[1:-1, 1:-1]
        rim = np.concatenate([levels[2], levels[-3], levels[:, 2], levels[:, -3]])
        return cls(gradients, np.array([np.tensordot(_WINDOW, own[2:-2, 2:-2]), np.median(rim, axis=0)]))

    def kept_in(self, other: "Template") -> float:
        """The share of its edges that the other has too, to within one cell."""
        own = self.gradients[1:-1, 1:-1]
        shifts = np.lib.stride_tricks.sliding_window_view(other.gradients, (SIDE, SIDE), (0, 1))
        old, new = np.linalg.norm(own, axis=2), np.linalg.norm(shifts, axis=2)
        # An edge that has faded in a shadow still counts whole.
        agreement = np.einsum("yxc,ijcyx->ijyx", own, shifts) / (np.maximum(new, old / MOST_LIGHT) + 1e-6)
        return float((agreement.clip(0) * _WINDOW).sum(axis=(2, 3)).max() / ((old * _WINDOW).sum() + 1e-6))

    def compared(self, now: "Template") -> dict[str, float]:
        (middle, ground), (new_middle, new_ground) = self.colours, now.colours
        a, b = (each.gradients[1:-1, 1:-1] * _WINDOW[..., None] ** 0.5 for each in (self, now))
        strengths = float(np.linalg.norm(a)) + 1e-3, float(np.linalg.norm(b)) + 1e-3
        return {
            "edges kept": self.kept_in(now),
            "edges not new": now.kept_in(self),
            "correlation": float((a * b).sum()) / strengths[0] / strengths[1],
            "edges faded": np.log(strengths[0] / strengths[1]),
            "middle changed": abs(new_middle - middle).mean(),
            "contrast changed": abs(new_middle - new_ground - middle + ground).mean(),
            "tint changed": np.ptp(new_middle - new_ground - middle + ground),
            "ground changed": abs(new_ground - ground).mean(),
            "middle is not ground": abs(new_middle - ground).mean(),
        }
