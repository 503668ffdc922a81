"""DINOv2-small, a pretrained network whose features are alike for things that look alike."""

from collections.abc import Callable
from dataclasses import dataclass

import cv2
import numpy as np

from assistant.vision.capture.pictures import Frame
from assistant.vision.detection.boxes import Array
from assistant.vision.detection.runtime import open_session

PATCH = 14  # pixels
# The early blocks say best where an edge is, and the last what kind of thing it is.
KEPT_BLOCKS = 4, 8, 12
# Red, green and blue of the pictures that it was trained on.
MEAN, SPREAD = np.array([[123.7, 116.3, 103.5], [58.4, 57.1, 57.4]], np.float32)


@dataclass(frozen=True)
class Backbone:
    forward: Callable[[Array], Array]

    def features(self, frame: Frame) -> Array:
        """Rows x columns x features, one for each patch of the picture."""
        height, width = frame.shape[:2]
        padded = cv2.copyMakeBorder(frame, 0, -height % PATCH, 0, -width % PATCH, cv2.BORDER_REPLICATE)
        batch = np.ascontiguousarray(((padded[..., ::-1] - MEAN) / SPREAD).transpose(2, 0, 1)[None])
        patches = self.forward(batch)[0, 1:]  # the first token describes the whole picture
        return patches.reshape(padded.shape[0] // PATCH, padded.shape[1] // PATCH, -1)


def backbone_of(graph: bytes) -> Backbone:
    session = open_session(graph)
    return Backbone(lambda batch: session.run(None, {"picture": batch})[0])
