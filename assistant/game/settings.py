"""What is remembered between runs."""

import threading
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BaseModel, Field, ValidationError

from assistant.errors import UserError
from assistant.storage import first_problem, read_json, write_json

Share = Annotated[float, Field(ge=0, le=1)]
DiceCount = Annotated[int, Field(ge=1, le=50)]


class Settings(BaseModel):
    version: Literal[1]
    webcam: str | None = None  # by name, since its number changes
    source: str | None = None  # or else an address or a path
    tray: tuple[Share, Share, Share, Share] | None = (
        None  # left, top, right and bottom of the table's picture
    )
    tray_webcam: str | None = None  # or a camera of its own
    d6: DiceCount = 6  # how many the players have
    d10: DiceCount = 1
    collection: str | None = None  # the folder, in collections/, of the taught toys in use
    brightness: Annotated[int, Field(ge=0, le=100)] = 50


class SettingsFile:
    def __init__(self, path: Path) -> None:
        self._path, self._lock = path, threading.Lock()
        self.now = read_json(path, Settings, "settings file") if path.exists() else Settings(version=1)

    def change(self, **changes: object) -> None:
        with self._lock:
            try:
                settings = Settings.model_validate(self.now.model_dump() | changes)
            except ValidationError as error:
                raise UserError(first_problem(error)) from error
            write_json(self._path, settings)
            self.now = settings
