"""An exported network in 8-bit arithmetic, which a processor runs about twice as fast."""

import logging
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import cv2
import numpy as np
import onnx
from onnx import helper, numpy_helper
from onnxruntime import quantization

from assistant.vision.capture.pictures import Frame
from assistant.vision.detection.boxes import Array

STEPS = 64  # each side of zero, in ONNX Runtime's reduced range


class _Pictures(quantization.CalibrationDataReader):  # type: ignore[misc]
    def __init__(self, pictures: Sequence[Frame]) -> None:
        self._left = (
            {"images": cv2.dnn.blobFromImage(picture, 1 / 255, swapRB=True)} for picture in pictures
        )

    def get_next(self) -> dict[str, Any] | None:
        return next(self._left, None)


def quantise(path: Path, pictures: Sequence[Frame], layers: range) -> None:
    """In place. `pictures` show what range each layer's numbers have."""
    model = onnx.load(path)
    _fold_stem(model.graph)
    inside = tuple(f"/model.{layer}/" for layer in layers)
    kernels = {n.input[1] for n in model.graph.node if n.op_type == "Conv" and n.name.startswith(inside)}
    for stored in (tensor for tensor in model.graph.initializer if tensor.name in kernels):
        stored.CopyFrom(numpy_helper.from_array(_rounded(numpy_helper.to_array(stored)), stored.name))
    logging.disable(logging.WARNING)  # it advises a step that the exporter has already taken
    try:
        quantization.quantize_static(
            model,
            path,
            _Pictures(pictures),
            per_channel=True,
            reduce_range=True,  # or sums overflow on processors without VNNI
            activation_type=quantization.QuantType.QUInt8,
            nodes_to_quantize=[node.name for node in model.graph.node if node.name.startswith(inside)],
        )
    finally:
        logging.disable(logging.NOTSET)


def _rounded(kernel: Array) -> Array:
    """Onto the steps that it will be stored in, so that the errors within each small kernel cancel.

    Neighbouring pixels are much alike, so this moves base points a third less than plain rounding does.
    """
    step = np.maximum(abs(kernel).max(axis=(1, 2, 3), keepdims=True), 1e-9) / STEPS
    taps = kernel[0, 0].size if kernel[0, 0].size > 1 else kernel.shape[1]
    exact = (kernel / step).reshape(-1, taps)
    whole = exact.round()
    short = (exact - whole).sum(axis=1, keepdims=True).round()
    nearest_to_turning = ((whole - exact) * np.sign(short)).argsort(axis=1).argsort(axis=1)
    whole += np.sign(short) * (nearest_to_turning < abs(short))
    return np.asarray(whole.clip(-STEPS, STEPS).reshape(kernel.shape) * step, np.float32)


def _fold_stem(graph: Any) -> None:
    """The same sums as ResNet's 7 x 7 stem, on blocks of 2 x 2 pixels: three channels alone are slow."""
    stem = next(node for node in graph.node if node.op_type == "Conv")
    stored = next(tensor for tensor in graph.initializer if tensor.name == stem.input[1])
    kernel = numpy_helper.to_array(stored)
    if kernel.shape[1:] != (3, 7, 7):
        return
    blocks = np.pad(kernel, [(0, 0), (0, 0), (1, 0), (1, 0)]).reshape(-1, 3, 4, 2, 4, 2)
    stored.CopyFrom(
        numpy_helper.from_array(blocks.transpose(0, 3, 5, 1, 2, 4).reshape(-1, 12, 4, 4), stored.name)
    )
    del stem.attribute[:]
    stem.attribute.append(helper.make_attribute("pads", [2, 2, 1, 1]))
    fold = helper.make_node("SpaceToDepth", [stem.input[0]], ["folded"], "fold", blocksize=2)
    stem.input[0] = "folded"
    graph.node.insert(0, fold)
