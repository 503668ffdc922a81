"""How to add something to this installation. A uv tool has no pip, and the one on the path is another's."""

import os
import sys
from pathlib import Path

from assistant.language import Message, Text

LOG = os.environ.get("TABLETOP_LOG")  # only a bundle's launcher sets it


def advice(extra: str = "", also: str = "") -> Text:
    """For one of our extras, or for another requirement."""
    if LOG:
        return Message("error-not-in-bundle")
    project = f'".[{extra}]"' if extra else "."
    if Path(sys.prefix, "uv-receipt.toml").exists():
        python = f"{sys.version_info.major}.{sys.version_info.minor}"
        command = f"uv tool install --python {python} {project}" + f' --with "{also}"' * bool(also)
    else:
        command = f"pip install {project}" + f' "{also}"' * bool(also)
    return Message("error-install", command=command)


TRAIN_EXTRA = advice("train")
