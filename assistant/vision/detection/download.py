"""Getting the backbone, and loading it."""

from pathlib import Path

from assistant.downloads import HubFile, Progress, copies, keep, load_first, models_folder
from assistant.errors import UserError
from assistant.language import Message
from assistant.vision.detection.backbone import Backbone, backbone_of
from assistant.vision.detection.objects import ObjectFinder

REPOSITORY, FILE = "facebook/dinov2-small", "model.safetensors"
REVISION = "ed25f3a31f01632728cabb09d1542f84ab7b0056"
SHA256, BYTES = "ae1e99fcefd534ed978cdeb8326f08030c96e28b7a81ffcbc98a857c84d14be1", 88_249_960
WEIGHTS = HubFile(REPOSITORY, REVISION, FILE, BYTES, SHA256)
GRAPH = "dinov2-small-1.onnx"  # the number changes whenever the graph does


def backbone_path() -> Path:
    """Where it is, or else where a download would put it."""
    return next(iter(copies(GRAPH)), models_folder() / GRAPH)


def load_backbone() -> Backbone | None:
    """None if it has not been fetched."""
    paths = copies(GRAPH)
    return load_first(paths, _load) if paths else None


def _load(path: Path) -> Backbone:
    try:
        return backbone_of(path.read_bytes())
    except Exception as error:  # ONNX Runtime's errors share no narrower base
        raise UserError(Message("download-damaged", name=str(path))) from error


def load_finder() -> ObjectFinder | None:
    backbone = load_backbone()
    return ObjectFinder(backbone) if backbone else None


def fetch(folder: Path | None = None, progress: Progress = lambda _: None) -> Path:
    """From a folder that holds the published file, or else from Hugging Face."""
    from safetensors.numpy import load

    from assistant.vision.detection.backbone_graph import build_graph

    (path,) = keep({GRAPH: build_graph(load(WEIGHTS.get(folder, progress)))})
    progress(1)
    return path
