"""Saved calibrations, each tied to a camera and its resolution."""

import hashlib
import os
import re
from contextlib import suppress
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, field_validator

from assistant.errors import UserError
from assistant.language import Message
from assistant.storage import read_json, rename, write_json
from assistant.vision.calibration.landmarks import Landmarks
from assistant.vision.calibration.mapping import Calibration, going_round
from assistant.vision.capture.addresses import stream_name


class Profile(BaseModel):
    version: Literal[1, 2]
    camera: str
    calibration: Calibration
    landmarks: Landmarks = Landmarks()  # by which it is checked

    @field_validator("calibration")
    @classmethod
    def _up_to_date(cls, saved: Calibration) -> Calibration:
        """A profile without `markers` lists them by id as its area, whose sides may then cross."""
        if saved.markers or not saved.marker_mm:
            return saved
        return saved.model_copy(update={"markers": saved.area, "area": going_round(saved.area)})


def load_profile(path: Path) -> Profile:
    return read_json(path, Profile, Message("file-profile"))


def latest_profile(folder: Path) -> Profile | None:
    """The last to be saved, for any camera. A damaged one is reported when its camera is used."""
    with suppress(UserError, OSError):
        if paths := list(folder.glob("*.json")):
            return load_profile(max(paths, key=lambda path: path.stat().st_mtime_ns))
    return None


def save_profile(path: Path, camera: str, calibration: Calibration, landmarks: Landmarks) -> Profile:
    write_json(
        path, profile := Profile(version=2, camera=camera, calibration=calibration, landmarks=landmarks)
    )
    return profile


def rename_streams(folder: Path) -> None:
    """Older releases put a stream's whole address, password and all, in its profile and that file's name."""
    found = []
    for path in folder.glob("*.json"):
        with suppress(UserError, OSError):  # a damaged one is left as it is
            if "://" in (profile := load_profile(path)).camera:
                found.append((path.stat().st_mtime_ns, path, profile))
    for saved_at, path, profile in sorted(
        found, key=lambda each: each[0]
    ):  # of two for one stream, the later
        name = stream_name(profile.camera)
        with suppress(
            UserError, OSError
        ):  # a full disk allows the first step, and a later start does the rest
            rename(path, renamed := profile_path(folder, name, profile.calibration.size))
            save_profile(renamed, name, profile.calibration, profile.landmarks)
            os.utime(renamed, ns=(saved_at, saved_at))  # which is how the latest is known


def profile_path(folder: Path, camera: str, size: tuple[int, int]) -> Path:
    """Named by the camera, since its index changes when another is plugged in."""
    readable = "-".join(re.findall(r"[a-z0-9]+", camera.lower()))[-40:].strip("-")
    unique = hashlib.sha256(camera.encode(errors="replace")).hexdigest()[:6]
    return folder / f"{readable}-{size[0]}x{size[1]}-{unique}.json"
