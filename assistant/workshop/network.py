"""The figure network as PyTorch holds it. Import this only after `import_ultralytics`."""

import io
from pathlib import Path
from typing import Any

import torch
import yaml
from safetensors.torch import load_file, save
from torchvision.models.resnet import BasicBlock
from ultralytics.nn.tasks import PoseModel

from assistant.errors import UserError
from assistant.storage import write_file
from assistant.table import Pose
from assistant.vision.detection.ultralytics_offline import load_checkpoint


def definition_of(weights: Path) -> Path:
    return weights.with_name(f"{weights.stem}-pose.yaml")


def load(weights: Path, definition: Path | None = None) -> Any:
    """From an Ultralytics checkpoint, or from plain weights and the network's definition."""
    if weights.suffix == ".pt":
        return load_checkpoint(weights).model.float()
    definition = definition or definition_of(weights)
    for path in (weights, definition):
        if not path.is_file():
            raise UserError(f"{path}: no such file")
    try:
        model = _blank(str(definition))
        model.load_state_dict(load_file(weights))
    except Exception as error:  # the YAML parser, PyTorch and safetensors each have their own errors
        raise UserError(f"{weights}: damaged, or not weights for the network in {definition}") from error
    model.yaml["yaml_file"] = definition.name  # or the exporter's own folder ends up in the model
    return model


def _blank(definition: str | dict[str, Any]) -> Any:
    model = PoseModel(definition, nc=2, data_kpt_shape=(2, 3), verbose=False)
    model.names = dict(enumerate(pose.value for pose in Pose))
    return model


def save_weights(model: Any, path: Path) -> None:
    """At the definition's full width, with zeros for pruned channels, so that plain Ultralytics can load."""
    whole = _blank(dict(model.yaml)).state_dict()
    for name, value in model.state_dict().items():
        whole[name].zero_()[tuple(map(slice, value.shape))] = value.cpu()
    write_file(path, save({k: v.half() if v.is_floating_point() else v for k, v in whole.items()}))
    if not definition_of(path).exists():
        definition = {key: value for key, value in model.yaml.items() if key != "yaml_file"}
        write_file(
            definition_of(path), yaml.safe_dump(definition, default_flow_style=None, sort_keys=False).encode()
        )


def save_checkpoint(model: Any, path: Path) -> None:
    torch.save({"model": model, "train_args": {"task": "pose"}}, content := io.BytesIO())
    write_file(path, content.getvalue())


def blended(model: Any, other: Any, share: float) -> Any:
    """Move each weight `share` of the way to the other's. This gives back some of what fine-tuning forgot."""
    for own, theirs in zip(model.state_dict().values(), other.state_dict().values(), strict=True):
        if own.is_floating_point():
            own.lerp_(theirs, share)
    return model


def blocks(model: Any) -> list[Any]:
    return [module for module in model.modules() if isinstance(module, BasicBlock)]


def keep_channels(block: Any, kept: Any) -> None:
    """Narrow the inside of a ResNet block. What goes in and comes out keeps its shape."""
    block.conv1.weight = torch.nn.Parameter(block.conv1.weight.data[kept])
    block.conv2.weight = torch.nn.Parameter(block.conv2.weight.data[:, kept])
    norm = block.bn1
    norm.weight, norm.bias = (torch.nn.Parameter(part.data[kept]) for part in (norm.weight, norm.bias))
    norm.running_mean, norm.running_var = norm.running_mean[kept], norm.running_var[kept]
    block.conv1.out_channels = block.conv2.in_channels = norm.num_features = len(kept)


def slimmed(model: Any) -> Any:
    """Drop the channels that pruning left at zero."""
    for block in blocks(model):
        keep_channels(block, (block.bn1.weight.ne(0) | block.bn1.bias.ne(0)).nonzero()[:, 0])
    return model
