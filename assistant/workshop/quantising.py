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

from assistant.vision.pictures import Frame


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
