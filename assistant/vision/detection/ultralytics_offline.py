"""The only way Ultralytics is imported: with no analytics, downloads, installs or free unpickling."""

import os
from pathlib import Path
from typing import Any

from assistant.errors import UserError
from assistant.installing import TRAIN_EXTRA

# Ultralytics reads these once, on import.
SWITCHES = {
    "YOLO_OFFLINE": "true",
    "YOLO_AUTOINSTALL": "false",
    "YOLO_VERBOSE": "false",
    "ULTRALYTICS_SAFE_LOAD": "true",
}


def import_ultralytics(purpose: str) -> Any:
    os.environ.update(SWITCHES)
    try:
        import ultralytics
    except ImportError as error:
        raise UserError(f"{purpose} needs Ultralytics; {TRAIN_EXTRA}") from error
    import torch
    from torchvision.models.resnet import BasicBlock

    torch.serialization.add_safe_globals([BasicBlock])  # our backbone is not on Ultralytics' own list
    return ultralytics


def load_checkpoint(path: Path) -> Any:
    if not path.is_file():  # Ultralytics would look for a missing file online
        raise UserError(f"{path}: no such file")
    ultralytics = import_ultralytics(f"{path}: a .pt model")
    try:
        return ultralytics.YOLO(str(path.resolve()))
    except Exception as error:  # a foreign checkpoint can fail in any way
        raise UserError(f"{path}: not an Ultralytics checkpoint that can be loaded safely") from error
