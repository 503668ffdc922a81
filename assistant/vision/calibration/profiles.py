"""Saved calibrations, each tied to a camera and its resolution."""

import hashlib
import re
from pathlib import Path
from typing import Literal

from pydantic import BaseModel

from assistant.storage import read_json, write_json
from assistant.vision.calibration.mapping import Calibration


class Profile(BaseModel):
    version: Literal[1]
    camera: str
    calibration: Calibration


def load_profile(path: Path) -> Calibration:
    return read_json(path, Profile, "table profile").calibration


def save_profile(path: Path, camera: str, calibration: Calibration) -> None:
    write_json(path, Profile(version=1, camera=camera, calibration=calibration))


def profile_path(folder: Path, camera: str, size: tuple[int, int]) -> Path:
    """Named by the camera, since its index changes when another is plugged in."""
    readable = "-".join(re.findall(r"[a-z0-9]+", camera.lower()))[-40:].strip("-")
    unique = hashlib.sha256(camera.encode(errors="replace")).hexdigest()[:6]
    return folder / f"{readable}-{size[0]}x{size[1]}-{unique}.json"
