"""One pass of a YOLO pose model over a picture, at the picture's own scale."""

import ast
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

import cv2
import numpy as np

from assistant.errors import UserError, reason
from assistant.language import Message
from assistant.table import Box, Detection, Pixel, Pose, Vote
from assistant.vision.capture.pictures import Frame
from assistant.vision.detection.boxes import (
    SAME_FIGURE,
    Array,
    non_maximum_suppression,
    pairwise_iou,
    second_look,
)
from assistant.vision.detection.manifest import checked_manifest, shipped_model
from assistant.vision.detection.runtime import open_session
from assistant.vision.detection.ultralytics_offline import load_checkpoint

STRIDE = 32
LAYER = "layer"  # begins the name of each inner layer that an export offers
WIDTHS = (10, 12)  # numbers for each box, as its keypoints have a visibility or not
# The two class scores are added: a figure of doubtful pose is still a figure.
LEAST_SCORE = 0.4
# Boxes that overlap more than this are one figure, whatever their poses.
MOST_OVERLAP = 0.45
# Weaker boxes of the same figure, down to this score, vote on where its base is.
LEAST_VOTE = 0.02
# A rescorer is shown even boxes that the model thinks very little of.
LEAST_CANDIDATE = 0.004

# Given a picture, the model's inner layers and its raw rows, the chance of each class for each row.
Rescorer = Callable[[Frame, Sequence[Array], Array], Array]


@dataclass(frozen=True)
class Model:
    """`forward` takes 1 x 3 x height x width, RGB in 0..1, and gives Ultralytics' raw output.

    That is a column for each anchor: centre, size, a score for each class, then the keypoints.
    """

    forward: Callable[[Array], Array]
    classes: Sequence[str]
    fixed_size: tuple[int, int] | None = None  # width and height, for an export that is not dynamic
    with_layers: Callable[[Array], list[Array]] | None = None  # the raw output, then some inner layers
    rescorer: Rescorer | None = None  # has the last word on the scores

    def find(self, frame: Frame, least: float = LEAST_SCORE, twice: bool = False) -> list[Detection]:
        """`twice` takes a second look at whatever is doubtful."""

        def look(picture: Frame) -> tuple[Array, Array]:
            rescorer = self.rescorer
            rows, layers = self.candidates(
                picture, LEAST_CANDIDATE if rescorer else min(least, LEAST_VOTE), bool(rescorer)
            )
            return rows, rescorer(picture, layers, rows) if rescorer else rows[:, 4:6]

        rows, chances = look(frame)
        return self._decode(rows, second_look(frame, rows, chances, look) if twice else chances, least)

    def find_with_layers(self, frame: Frame, least: float) -> tuple[list[Detection], list[Array]]:
        """One look, and the inner layers of a model that offers any."""
        rows, layers = self.candidates(frame, LEAST_CANDIDATE if self.rescorer else LEAST_VOTE, layers=True)
        chances = self.rescorer(frame, layers, rows) if self.rescorer else rows[:, 4:6]
        return self._decode(rows, chances, least), [] if self.fixed_size else layers

    def candidates(self, frame: Frame, least: float, layers: bool = False) -> tuple[Array, list[Array]]:
        """The raw rows that score over `least`, and the inner layers if they are wanted and to be had."""
        height, width = frame.shape[:2]
        wide, high = self.fixed_size or (width + -width % STRIDE, height + -height % STRIDE)
        padded = cv2.copyMakeBorder(frame, 0, high - height, 0, wide - width, cv2.BORDER_REPLICATE)
        batch = cv2.dnn.blobFromImage(padded, 1 / 255, swapRB=True)
        output, *inner = self.with_layers(batch) if layers and self.with_layers else [self.forward(batch)]
        rows = output[0].T
        inside = (rows[:, 0] < width) & (rows[:, 1] < height)
        return rows[inside & (rows[:, 4:6].sum(axis=1) > least)], inner

    def _decode(self, rows: Array, chances: Array, least: float) -> list[Detection]:
        scores = chances.sum(axis=1).clip(max=1)
        # The model counts from a pixel's corner, and we count from its centre.
        points = rows[:, 6:].reshape(len(rows), 2, rows.shape[1] // 2 - 3)[..., :2].reshape(-1, 4) - 0.5
        chosen, found = non_maximum_suppression(rows, scores, least, MOST_OVERLAP), []
        for best, overlap in zip(chosen, pairwise_iou(rows[chosen], rows), strict=True):
            middle, half, pose = rows[best, :2], rows[best, 2:4] / 2, int(chances[best].argmax())
            votes = np.column_stack([rows[:, 4 + pose] + 1e-6, points])[
                overlap >= min(SAME_FIGURE, overlap[best])
            ]
            found.append(
                Detection(
                    box=Box(*(middle - half).tolist(), *(middle + half).tolist()),
                    pose=Pose(self.classes[pose]),
                    confidence=float(scores[best]),
                    base=Pixel(*points[best, :2].tolist()),
                    top=Pixel(*points[best, 2:].tolist()),
                    votes=tuple(map(Vote._make, votes.tolist())),
                    pose_chance=float(chances[best, pose] / chances[best].sum()),
                )
            )
        return found


def load_model(path: Path | None = None) -> Model:
    if path is None:
        return _shipped()
    model = _load_checkpoint(path) if path.suffix.lower() == ".pt" else load_network(path)
    if sorted(model.classes) != sorted(Pose):
        shown = ", ".join(model.classes[:5]) or Message("model-classes-unrecorded")
        raise UserError(Message("model-classes", name=str(path), classes=shown))
    width, height = model.fixed_size or (2 * STRIDE, 2 * STRIDE)
    try:
        shape = model.forward(np.zeros((1, 3, height, width), np.float32)).shape
    except Exception as error:  # each runtime has its own family of errors
        raise UserError(Message("model-does-not-run", name=str(path))) from error
    if len(shape) == 3 and shape[2] in WIDTHS:
        return replace(model, forward=lambda batch: _as_raw(model.forward(batch)), with_layers=None)
    if len(shape) != 3 or shape[1] not in WIDTHS:
        raise UserError(Message("model-not-pose", name=str(path)))
    return model


def _shipped() -> Model:
    """Its checksum vouches for it, so the first page need not wait for it to be opened and tried."""
    import onnxruntime  # noqa: F401  (if it cannot be loaded, the start is the time to say so)

    path = shipped_model()
    manifest, opened = checked_manifest(path, _content(path)), cache(lambda: load_network(path))
    assert manifest

    def with_layers(batch: Array) -> list[Array]:
        run = opened().with_layers
        assert run
        return run(batch)

    return Model(lambda batch: opened().forward(batch), manifest.classes, with_layers=with_layers)


def _as_raw(output: Array) -> Array:
    """From the list of best boxes that YOLO26's end-to-end head gives, as does an export with NMS.

    Each row has corners, a score, its class and the keypoints. A box may be listed once for each class.
    """
    rows = output[0]
    corners, first, box = np.unique(rows[:, :4], axis=0, return_index=True, return_inverse=True)
    scores = np.zeros((len(corners), 2), rows.dtype)
    np.maximum.at(scores, (box.ravel(), rows[:, 5].astype(int)), rows[:, 4])
    low, high = corners[:, :2], corners[:, 2:]
    return np.hstack([(low + high) / 2, high - low, scores, rows[first, 6:]]).T[None]


def _content(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise UserError(Message("model-unread", name=str(path), reason=reason(error))) from error


def load_network(path: Path) -> Model:
    """Any ONNX file, checked against its manifest."""
    content = _content(path)
    manifest = checked_manifest(path, content)
    try:
        session = open_session(content)
        names = ast.literal_eval(session.get_modelmeta().custom_metadata_map.get("names", "{}"))
        classes = [str(names[index]) for index in sorted(names)]
        image, output = session.get_inputs()[0], session.get_outputs()[0].name
        layers = [layer.name for layer in session.get_outputs() if layer.name.startswith(LAYER)]
        height, width = image.shape[-2:]
    except Exception as error:  # ONNX Runtime's errors share no narrower base
        raise UserError(Message("model-damaged", name=str(path))) from error
    if manifest and classes and manifest.classes != classes:
        raise UserError(Message("model-other-classes", name=str(path)))
    return Model(
        lambda batch: session.run([output], {image.name: batch})[0],
        manifest.classes if manifest else classes,
        (width, height) if isinstance(width, int) and isinstance(height, int) else None,
        lambda batch: session.run([output, *layers], {image.name: batch}),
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
