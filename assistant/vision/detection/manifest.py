"""The manifest beside a model file: its classes and its checksum."""

import hashlib
from pathlib import Path
from typing import Literal

from pydantic import BaseModel

from assistant.downloads import PACKAGED
from assistant.errors import UserError
from assistant.language import Message
from assistant.storage import as_json, read_json, write_files


class Manifest(BaseModel):
    version: Literal[1]
    classes: list[str]
    keypoints: list[str]
    sha256: str


def shipped_model(name: str = "figures") -> Path:
    """Inside the package when installed from a wheel; in `models/` in a checkout."""
    return (PACKAGED if PACKAGED.is_dir() else PACKAGED.parents[1] / "models") / f"{name}.onnx"


def shipped_weights() -> Path:
    """What the shipped figure model was exported from."""
    return shipped_model().with_suffix(".safetensors")


def write_model(path: Path, content: bytes, classes: list[str], keypoints: list[str]) -> None:
    """With its manifest."""
    digest = hashlib.sha256(content).hexdigest()
    manifest = Manifest(version=1, classes=classes, keypoints=keypoints, sha256=digest)
    write_files({path: content, path.with_suffix(".json"): as_json(manifest)})


def checked_manifest(model: Path, content: bytes) -> Manifest | None:
    """A user's own model may come without a manifest; the shipped one may not."""
    path = model.with_suffix(".json")
    if not path.exists() and model.parent != shipped_model().parent:
        return None
    manifest = read_json(path, Manifest, Message("file-manifest"))
    if hashlib.sha256(content).hexdigest() != manifest.sha256:
        raise UserError(Message("model-checksum", name=str(model), manifest=path.name))
    return manifest
