"""One pass of a YOLO pose model over a picture, at the picture's own scale."""

import ast
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from assistant.errors import UserError
from assistant.table import Box, Detection, Pixel, Pose, Vote
from assistant.vision.manifest import checked_manifest, shipped_model
from assistant.vision.pictures import Frame
from assistant.vision.ultralytics_offline import load_checkpoint

STRIDE = 32
# The two class scores are added: a figure of doubtful pose is still a figure.
LEAST_SCORE = 0.4
# Boxes that overlap more than this are one figure, whatever their poses.
MOST_OVERLAP = 0.45
# Weaker boxes that overlap a figure's by this much vote on where its base is.
LEAST_VOTE, SAME_FIGURE = 0.02, 0.6

Array = NDArray[Any]


@dataclass(frozen=True)
class Model:
    """`forward` takes 1 x 3 x height x width, RGB in 0..1, and gives Ultralytics' raw output.

    That is a column for each anchor: centre, size, a score for each class, then the keypoints.
    """

    forward: Callable[[Array], Array]
    classes: Sequence[str]
    fixed_size: tuple[int, int] | None = None  # width and height, for an export that is not dynamic

    def find(self, frame: Frame, least: float = LEAST_SCORE) -> list[Detection]:
        height, width = frame.shape[:2]
        wide, high = self.fixed_size or (width + -width % STRIDE, height + -height % STRIDE)
        padded = cv2.copyMakeBorder(frame, 0, high - height, 0, wide - width, cv2.BORDER_REPLICATE)
        rows = self.forward(cv2.dnn.blobFromImage(padded, 1 / 255, swapRB=True))[0].T
        inside = (rows[:, 0] < width) & (rows[:, 1] < height)
        return self._decode(rows[inside & (rows[:, 4:6].sum(axis=1) > LEAST_VOTE)], least)

    def _decode(self, rows: Array, least: float) -> list[Detection]:
        scores = rows[:, 4:6].sum(axis=1).clip(max=1)
        corners = rows[:, :2] - rows[:, 2:4] / 2
        boxes = np.hstack([corners, rows[:, 2:4]])
        # The model counts from a pixel's corner, and we count from its centre.
        points = rows[:, 6:].reshape(len(rows), 2, rows.shape[1] // 2 - 3)[..., :2].reshape(-1, 4) - 0.5
        found = []
        for best in cv2.dnn.NMSBoxes(boxes.tolist(), scores.tolist(), least, MOST_OVERLAP):
            row, pose = rows[best], int(rows[best, 4:6].argmax())
            low, high = (
                np.maximum(corners, corners[best]),
                np.minimum(corners + rows[:, 2:4], corners[best] + row[2:4]),
            )
            common = (high - low).clip(min=0).prod(axis=1)
            voters = common > SAME_FIGURE * (rows[:, 2:4].prod(axis=1) + row[2:4].prod() - common)
            found.append(
                Detection(
                    box=Box(*corners[best].tolist(), *(corners[best] + row[2:4]).tolist()),
                    pose=Pose(self.classes[pose]),
                    confidence=float(scores[best]),
                    base=Pixel(*points[best, :2].tolist()),
                    top=Pixel(*points[best, 2:].tolist()),
                    votes=tuple(
                        map(Vote._make, np.column_stack([rows[:, 4 + pose], points])[voters].tolist())
                    ),
                )
            )
        return found


def load_model(path: Path | None = None) -> Model:
    path = path or shipped_model()
    model = _load_checkpoint(path) if path.suffix.lower() == ".pt" else load_network(path)
    if sorted(model.classes) != sorted(Pose):
        shown = ", ".join(model.classes[:5]) or "not recorded"
        raise UserError(f"{path}: the classes must be standing and fallen, but are {shown}")
    width, height = model.fixed_size or (2 * STRIDE, 2 * STRIDE)
    try:
        shape = model.forward(np.zeros((1, 3, height, width), np.float32)).shape
    except Exception as error:  # each runtime has its own family of errors
        raise UserError(f"{path}: the model does not run on a colour picture of 32-bit numbers") from error
    if len(shape) != 3 or shape[1] not in (10, 12):
        raise UserError(
            f"{path}: must be a pose model with two keypoints, base and top, exported without NMS"
        )
    return model


def load_network(path: Path) -> Model:
    """Any ONNX file, checked against its manifest."""
    import onnxruntime

    try:
        content = path.read_bytes()
    except OSError as error:
        raise UserError(f"{path}: the model cannot be read ({error.strerror})") from error
    manifest = checked_manifest(path, content)
    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.log_severity_level = 4
    options.enable_mem_pattern = False  # it would keep a memory plan for every crop size
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")  # leave the page some CPU
    try:
        session = onnxruntime.InferenceSession(content, options, providers=["CPUExecutionProvider"])
        names = ast.literal_eval(session.get_modelmeta().custom_metadata_map.get("names", "{}"))
        classes = [str(names[index]) for index in sorted(names)]
        image = session.get_inputs()[0]
        height, width = image.shape[-2:]
    except Exception as error:  # ONNX Runtime's errors share no narrower base
        raise UserError(f"{path}: not an ONNX model, or damaged") from error
    if manifest and classes and manifest.classes != classes:
        raise UserError(f"{path}: its classes differ from those in its manifest")
    return Model(
        lambda batch: session.run(None, {image.name: batch})[0],
        manifest.classes if manifest else classes,
        (width, height) if isinstance(width, int) and isinstance(height, int) else None,
    )


def _load_checkpoint(path: Path) -> Model:
    checkpoint = load_checkpoint(path)
    import torch

    network = checkpoint.model.float().eval()
    network.model[-1].end2end = False  # the head that the export uses

    def forward(batch: Array) -> Array:
        with torch.inference_mode():
            return np.asarray(network(torch.from_numpy(batch))[0])

    return Model(forward, list(checkpoint.names.values()))
