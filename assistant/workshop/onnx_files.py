"""Writing a small network of our own as an ONNX file."""

import io
from pathlib import Path

import torch

from assistant.storage import write_file


def write_onnx(
    network: torch.nn.Module, path: Path, shape: tuple[int, ...], names: tuple[str, str], rows_axis: int
) -> None:
    """`names` are its input's and output's. The input is of this `shape`, but for its rows and columns."""
    content = io.BytesIO()
    torch.onnx.export(
        network.eval(),
        (torch.zeros(shape),),
        content,
        input_names=[names[0]],
        output_names=[names[1]],
        dynamic_axes={names[0]: {rows_axis: "rows", rows_axis + 1: "columns"}},
        opset_version=18,
        dynamo=False,
    )
    write_file(path, content.getvalue())
