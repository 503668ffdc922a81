"""What is remembered between runs."""

import threading
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BaseModel, Field, ValidationError

from assistant.devices.addresses import NONE, TOWER, Choice
from assistant.devices.protocol import MOST_LEDS
from assistant.devices.strip_layout import StripLayout
from assistant.errors import UserError
from assistant.language import Message
from assistant.storage import described, first_problem, parse_json, read_text, write_json

Share = Annotated[float, Field(ge=0, le=1)]
Tray = Annotated[tuple[Share, Share, Share, Share], described(Message("wanted-tray"))]
DiceCount = Annotated[int, Field(ge=1, le=50), described(Message("wanted-whole-between", least=1, most=50))]
Percent = Annotated[int, Field(ge=0, le=100), described(Message("wanted-whole-between", least=0, most=100))]
LedCount = Annotated[
    int, Field(ge=1, le=MOST_LEDS), described(Message("wanted-whole-between", least=1, most=MOST_LEDS))
]
Audience = Literal["adults", "child", "class"]


class Settings(BaseModel):
    version: Literal[1]
    webcam: str | None = None  # by name, since its number changes
    source: str | None = None  # or else an address or a path
    tray: Tray | None = None  # a part of the table's picture
    tray_webcam: str | None = None  # or a camera of its own
    d6: DiceCount = 6  # how many the players have
    d10: DiceCount = 1
    collection: str | None = None  # the folder, in collections/, of the taught toys in use
    tower: Choice = Choice(NONE)
    strip: Choice = Choice(TOWER)
    led_count: LedCount | None = None  # or else as the board says
    brightness: Percent = 50
    virtual_projector: bool = False  # of the practice table
    strip_layout: StripLayout | None = None  # where its LEDs are
    practice_strip: bool = False  # the practice table has one along two edges
    audience: Audience = "adults"
    moves_on: bool = True  # by itself, when nothing is left to decide
    played: bool = False  # a game has been started, so set-up skips to its last step
    unfinished: bool = False  # the last game is


class SettingsFile:
    def __init__(self, path: Path) -> None:
        self._path, self._lock = path, threading.Lock()
        text = read_text(path) if path.exists() else ""
        # An empty file holds nothing to lose.
        self.now = (
            parse_json(text, str(path), Settings, Message("file-settings"))
            if text.strip()
            else Settings(version=1)
        )

    def change(self, **changes: object) -> None:
        with self._lock:
            try:
                settings = Settings.model_validate(self.now.model_dump() | changes)
            except ValidationError as error:
                raise UserError(first_problem(error)) from error
            if settings != self.now:  # so a full disk refuses only what it must
                write_json(self._path, settings)
            self.now = settings
