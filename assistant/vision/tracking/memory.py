"""The world model in a file, so that it outlives a restart. It holds numbers, and no picture."""

import logging
import time
from pathlib import Path
from typing import Literal

from pydantic import BaseModel

from assistant.errors import UserError, WriteError
from assistant.language import Message, Text
from assistant.storage import RETRY_S, read_json, write_file
from assistant.vision.calibration.mapping import Calibration
from assistant.vision.tracking.toy import Toy
from assistant.vision.tracking.world import World


class _Kept(BaseModel):
    version: Literal[1]
    token: str
    count: int
    calibration: Calibration
    toys: list[Toy]


class Memory:
    """Holds the one world model of a data folder, from one tracker to the next."""

    def __init__(self, path: Path | None) -> None:
        self.problem: Text = ""  # while the file is out of date
        self._path, self._kept, self._retry_at = path, 0, 0.0
        self._world: World | None = None

    def recall(self, calibration: Calibration) -> World:
        if self._world is None and self._path and self._path.exists():
            try:
                kept = read_json(self._path, _Kept, Message("file-memory"))
                self._world = world = World(kept.calibration)
                world.token, world.count, world.toys = kept.token, kept.count, kept.toys
            except UserError as error:
                logging.getLogger(__name__).warning("%s", error)
        self._world = self._world or World(calibration)
        return self._world

    def keep(self, world: World) -> None:
        """A game can do without, so a full disk stops nothing."""
        if self._path and (changes := world.changes) != self._kept and time.monotonic() >= self._retry_at:
            kept = _Kept(
                version=1,
                token=world.token,
                count=world.count,
                calibration=world.calibration,
                toys=world.toys,
            )
            try:
                write_file(self._path, kept.model_dump_json().encode())
                self._kept, self.problem = changes, ""
            except WriteError as error:
                if not self.problem:
                    logging.getLogger(__name__).warning("%s", error)
                self.problem = Message("live-unremembered")
                self._retry_at = time.monotonic() + RETRY_S
