"""Getting the backbone: the one download that the product ever makes, and only when asked."""

import hashlib
import io
import logging
import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

import platformdirs

from assistant.errors import UserError, reason
from assistant.language import Message, Text
from assistant.storage import write_file
from assistant.vision.detection.backbone import Backbone, backbone_of
from assistant.vision.detection.objects import ObjectFinder

REPOSITORY, FILE = "facebook/dinov2-small", "model.safetensors"
REVISION = "ed25f3a31f01632728cabb09d1542f84ab7b0056"
SHA256, BYTES = "ae1e99fcefd534ed978cdeb8326f08030c96e28b7a81ffcbc98a857c84d14be1", 88_249_960
MEGABYTES = round(BYTES / 1e6)

Progress = Callable[[float], None]  # is told the share that is done


def backbone_path() -> Path:
    """It is the same for every data folder. The number changes whenever the graph does."""
    usual = platformdirs.user_data_path("tabletop-assistant", appauthor=False) / "models"
    return Path(os.environ.get("TABLETOP_MODELS") or usual).expanduser() / "dinov2-small-1.onnx"


def load_backbone() -> Backbone | None:
    """None if it has not been fetched."""
    path = backbone_path()
    if not os.path.isfile(path):
        return None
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

    content = _download(progress) if folder is None else _read(_from_home(folder))
    path = backbone_path()
    new_folders = [folder for folder in path.parents if not os.path.isdir(folder)]
    write_file(path, build_graph(load(content)))
    # A classroom's accounts may share a folder that is named, though play keeps all else private.
    if os.environ.get("TABLETOP_MODELS"):
        with suppress(OSError):  # as on a memory stick, which has no rights
            for each in (path, *new_folders):
                each.chmod(0o644 if each == path else 0o755)
    progress(1)
    return path


def _from_home(path: Path) -> Path:
    try:
        return path.expanduser()
    except RuntimeError:  # it begins with a tilde, but names no user
        return path


def _read(source: Path) -> bytes:
    path = source / FILE if os.path.isdir(source) else source
    try:
        return _checked(path.read_bytes() if path.stat().st_size == BYTES else b"", str(path))
    except OSError as error:
        raise UserError(Message("error-cannot-read", name=str(path), reason=reason(error))) from error


def _checked(content: bytes, name: Text) -> bytes:
    if hashlib.sha256(content).hexdigest() != SHA256:
        raise UserError(Message("download-checksum", name=name, file=FILE, repository=REPOSITORY))
    return content


def _download(progress: Progress) -> bytes:
    """Into memory, by plain HTTPS. `hf_hub_download` would use Xet, whose servers many networks block."""
    from huggingface_hub import constants, get_hf_file_metadata, hf_hub_url
    from huggingface_hub.errors import OfflineModeIsEnabled
    from huggingface_hub.file_download import http_get
    from tqdm import tqdm

    class Bar(tqdm):  # type: ignore[type-arg]
        """Draws nothing, since the terminal and the page each have a bar of their own."""

        def display(self, *_: Any, **__: Any) -> None:
            progress(min(self.n / BYTES, 0.99))

    logging.getLogger("huggingface_hub").setLevel(logging.ERROR)
    address, content = hf_hub_url(REPOSITORY, FILE, revision=REVISION), io.BytesIO()
    try:
        # With no network this fails at once, where the download would go on trying for half a minute.
        get_hf_file_metadata(address, token=False, timeout=constants.HF_HUB_ETAG_TIMEOUT)
        http_get(address, content, expected_size=BYTES, tqdm_class=Bar)
    except Exception as error:  # of the network or the hub
        offline = isinstance(error, OfflineModeIsEnabled)
        remedy = Message("download-offline") if offline else Message("download-check-connection")
        raise UserError(
            Message("download-failed", repository=REPOSITORY, remedy=remedy, file=FILE)
        ) from error
    return _checked(content.getvalue(), Message("download-name"))
