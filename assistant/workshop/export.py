"""From trained weights to the ONNX file and manifest that play uses."""

import tempfile
from pathlib import Path

from assistant.errors import UserError
from assistant.storage import write_file
from assistant.vision.detection.manifest import write_model
from assistant.vision.detection.model import LAYER, load_model
from assistant.vision.detection.ultralytics_offline import import_ultralytics, load_checkpoint
from assistant.workshop import dataset

QUANTISING_PICTURES = 48
TAUGHT_LAYERS = (
    "/model.0/m.5/m.5.1/relu_1/Relu_output_0",
    "/model.0/m.6/m.6.1/relu_1/Relu_output_0",
    "/model.11/cv2/act/Mul_output_0",
)


def _offer_layers(path: Path) -> None:
    """Teaching tells toys apart by these. Another network may have none of them."""
    import onnx

    model = onnx.load(path)
    made = {name for node in model.graph.node for name in node.output}
    for number, layer in enumerate(layer for layer in TAUGHT_LAYERS if layer in made):
        name = f"{LAYER}{number}"
        model.graph.node.append(onnx.helper.make_node("Identity", [layer], [name], name))
        model.graph.output.append(
            onnx.helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, [None] * 4)
        )
    onnx.save(model, path)


def export(weights: Path, definition: Path | None, out: Path, int8: Path | None = None) -> None:
    """Write an ONNX model with its manifest, or an Ultralytics checkpoint, as the name of `out` says.

    With a dataset in `int8`, the ONNX model is quantised to suit its pictures.
    """
    if out.suffix not in (".onnx", ".pt"):
        raise UserError(f"{out}: name the model to write .onnx or .pt")
    if int8 and out.suffix == ".pt":
        raise UserError(f"{out}: only an .onnx model can be quantised")
    import_ultralytics("exporting a model")
    from assistant.workshop import network

    data = dataset.open_dataset(int8) if int8 else None
    pictures = dataset.sample(data.checked(data.train), QUANTISING_PICTURES) if data else []
    model = network.load(weights, definition)
    with tempfile.TemporaryDirectory() as scratch:
        result = Path(scratch) / "figures.pt"
        network.save_checkpoint(network.slimmed(model) if out.suffix == ".onnx" else model, result)
        classes = list(load_model(result).classes)
        if out.suffix == ".onnx":
            result = Path(load_checkpoint(result).export(format="onnx", dynamic=True, opset=18, device="cpu"))
            _offer_layers(result)
            if int8:
                from assistant.workshop.quantising import quantise

                quantise(result, pictures, range(len(model.model) - 1))  # the head needs finer numbers
            load_model(result)
            write_model(out, result.read_bytes(), classes, ["base", "top"])
        else:
            write_file(out, result.read_bytes())
