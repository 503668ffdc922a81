"""DINOv2-small as an ONNX graph with 8-bit weights, built from its published tensors with no PyTorch."""

from collections.abc import Mapping

import numpy as np

from assistant.vision.detection import onnx_file
from assistant.vision.detection.backbone import KEPT_BLOCKS
from assistant.vision.detection.boxes import Array

WIDTH, HEADS = 384, 6
RUNTIME = "com.microsoft"  # ONNX Runtime's own fused operators


class _Graph:
    def __init__(self, tensors: Mapping[str, Array]) -> None:
        self.tensors = tensors
        self.nodes: list[bytes] = []
        self.constants: list[bytes] = []

    def add(self, operator: str, *inputs: str | Array, **attributes: onnx_file.Attribute) -> str:
        names = []
        for given in inputs:
            names.append(given if isinstance(given, str) else f"constant{len(self.constants)}")
            if not isinstance(given, str):
                self.constants.append(onnx_file.constant(names[-1], given))
        output = f"node{len(self.nodes)}"
        self.nodes.append(onnx_file.node(operator, names, output, **attributes))
        return output

    def model(self, given: bytes, gives: bytes) -> bytes:
        whole = onnx_file.graph("dinov2-small", self.nodes, self.constants, given, gives)
        return onnx_file.model(whole, {"": 17, RUNTIME: 1})

    def norm(self, tokens: str, layer: str) -> str:
        weight, bias = self.tensors[f"{layer}.weight"], self.tensors[f"{layer}.bias"]
        return self.add("LayerNormalization", tokens, weight, bias, epsilon=1e-6)

    def linear(self, tokens: str, layer: str, gain: Array | float = 1.0) -> str:
        weight, bias = self.tensors[f"{layer}.weight"].T * gain, self.tensors[f"{layer}.bias"] * gain
        # Seven bits, because processors without VNNI overflow on eight.
        steps = np.abs(weight).max(axis=0) / 63 + 1e-12
        levels = np.round(weight / steps).astype(np.int8)
        return self.add("DynamicQuantizeMatMul", tokens, levels, steps, "", bias, domain=RUNTIME)

    def resized(self, planes: Array, like: str) -> str:
        """Cubic interpolation as two matrix products, since ONNX Runtime's own is slow on many planes."""
        side = planes.shape[-1]
        identity, sizes = np.eye(side, dtype=np.float32), np.array([side], np.int64)
        rows, columns = (self.add("Shape", like, start=axis, end=axis + 1) for axis in (2, 3))
        down, across = (
            self.add("Resize", identity, "", "", self.add("Concat", *shape, axis=0), mode="cubic")
            for shape in ((rows, sizes), (sizes, columns))
        )
        return self.add("MatMul", down, self.add("MatMul", planes, across))

    def block(self, tokens: str, name: str) -> str:
        normed = self.norm(tokens, f"{name}.norm1")
        parts = [self.linear(normed, f"{name}.attention.attention.{p}") for p in ("query", "key", "value")]
        attended = self.add("MultiHeadAttention", *parts, domain=RUNTIME, num_heads=HEADS)
        gains = [self.tensors[f"{name}.layer_scale{n}.lambda1"] for n in (1, 2)]
        tokens = self.add("Add", tokens, self.linear(attended, f"{name}.attention.output.dense", gains[0]))
        hidden = self.linear(self.norm(tokens, f"{name}.norm2"), f"{name}.mlp.fc1")
        hidden = self.add("Gelu", hidden, domain=RUNTIME)
        return self.add("Add", tokens, self.linear(hidden, f"{name}.mlp.fc2", gains[1]))


def build_graph(tensors: Mapping[str, Array]) -> bytes:
    """The graph takes 1 x 3 x height x width, normalised, and gives a row of features for each patch."""
    graph = _Graph(tensors)
    add, projection = graph.add, "embeddings.patch_embeddings.projection"
    weight = tensors[f"{projection}.weight"]
    patches = add("Conv", "picture", weight, tensors[f"{projection}.bias"], strides=weight.shape[2:])
    positions = tensors["embeddings.position_embeddings"]
    side = round(np.sqrt(positions.shape[1] - 1))
    learned = np.ascontiguousarray(positions[0, 1:].T).reshape(1, WIDTH, side, side)
    patches = add("Add", patches, graph.resized(learned, patches))
    tokens = add("Transpose", add("Reshape", patches, np.array([1, WIDTH, -1], np.int64)), perm=[0, 2, 1])
    tokens = add("Concat", tensors["embeddings.cls_token"] + positions[:, :1], tokens, axis=1)
    kept = []
    for number in range(max(KEPT_BLOCKS)):
        tokens = graph.block(tokens, f"encoder.layer.{number}")
        if number + 1 in KEPT_BLOCKS:
            kept.append(graph.norm(tokens, "layernorm"))
    last = add("Concat", *kept, axis=2)
    return graph.model(
        onnx_file.variable("picture", [1, 3, "height", "width"]),
        onnx_file.variable(last, [1, "tokens", WIDTH * len(kept)]),
    )
