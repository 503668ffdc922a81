"""A small network of our own as an ONNX file."""

import io

import torch


def as_onnx(
    network: torch.nn.Module, shape: tuple[int, ...], names: tuple[str, str], rows_axis: int
) -> bytes:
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
    return content.getvalue()
