"""From trained weights to the ONNX file and manifest that play uses."""

import shutil
import tempfile
from pathlib import Path

from assistant.errors import UserError
from assistant.storage import write_file
from assistant.table import Pose
from assistant.vision.manifest import write_manifest
from assistant.vision.model import load_model
from assistant.vision.ultralytics_offline import import_ultralytics, load_checkpoint


def build_checkpoint(weights: Path, network: Path, out: Path) -> None:
    """Join plain weights and their network's definition into a .pt file that Ultralytics can use."""
    for path in (weights, network):
        if not path.is_file():
            raise UserError(f"{path}: no such file")
    import_ultralytics("exporting a model")
    import torch
    from safetensors.torch import load_file
    from ultralytics.nn.tasks import PoseModel

    try:
        model = PoseModel(str(network), nc=2, data_kpt_shape=(2, 3), verbose=False)
        model.load_state_dict(load_file(weights))
    except Exception as error:  # the YAML parser, PyTorch and safetensors each have their own errors
        raise UserError(f"{weights}: damaged, or not weights for the network in {network}") from error
    model.names = dict(enumerate(pose.value for pose in Pose))
    model.yaml["yaml_file"] = network.name  # or the exporter's own folder ends up in the model
    torch.save({"model": model, "train_args": {"task": "pose"}}, out)


def export(weights: Path, network: Path | None, out: Path) -> None:
    """Write an ONNX model with its manifest, or an Ultralytics checkpoint, as the name of `out` says."""
    if out.suffix not in (".onnx", ".pt"):
        raise UserError(f"{out}: name the model to write .onnx or .pt")
    with tempfile.TemporaryDirectory() as scratch:
        result = Path(scratch) / "figures.pt"
        if weights.suffix == ".pt":
            load_checkpoint(weights)
            shutil.copyfile(weights, result)
        else:
            build_checkpoint(weights, network or weights.with_name(f"{weights.stem}-pose.yaml"), result)
        classes = list(load_model(result).classes)
        if out.suffix == ".onnx":
            result = Path(load_checkpoint(result).export(format="onnx", dynamic=True, opset=18, device="cpu"))
            load_model(result)
        write_file(out, result.read_bytes())
    if out.suffix == ".onnx":
        write_manifest(out, classes, ["base", "top"])
