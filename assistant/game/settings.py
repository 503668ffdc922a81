"""What is remembered between runs."""

from pathlib import Path
from typing import Literal

from pydantic import BaseModel

from assistant.storage import read_json, write_json


class Settings(BaseModel):
    version: Literal[1]
    webcam: str | None = None  # by name, since its number changes
    source: str | None = None  # or else an address or a path


def load_settings(path: Path) -> Settings:
    return read_json(path, Settings, "settings file") if path.exists() else Settings(version=1)


def save_settings(path: Path, settings: Settings) -> None:
    write_json(path, settings)
