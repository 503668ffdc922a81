"""The folder of saved games."""

import os
import sqlite3
import threading
from collections import Counter
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from datetime import datetime
from itertools import count
from pathlib import Path
from typing import Any

from assistant.errors import UserError
from assistant.game.journal import Journal
from assistant.game.tally import Tally
from assistant.rules.core.game import Game
from assistant.storage import write_file


@dataclass(frozen=True)
class Save:
    name: str
    played: float
    title: str = ""
    summary: str = ""
    problem: str = ""


class Saves:
    """Holds the folder against a second copy of the program until it is closed."""

    def __init__(self, folder: Path) -> None:
        self._folder, self._drafts = folder, threading.Lock()
        try:
            folder.mkdir(parents=True, exist_ok=True)
            # SQLite's lock works on every system, and goes with the process however that ends.
            self._lock = sqlite3.connect(folder / ".lock", timeout=0, check_same_thread=False)
        except (OSError, sqlite3.Error) as error:
            raise UserError(f"{folder}: games cannot be saved here ({error})") from error
        try:
            self._lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.Error as error:
            self.close()
            busy = error.sqlite_errorcode == sqlite3.SQLITE_BUSY
            cause = "another copy is using it; close that one, or give another --data-dir" if busy else error
            raise UserError(f"{folder}: games cannot be saved here: {cause}") from error

    def names(self) -> list[str]:
        """Last played first."""
        paths = sorted(
            self._folder.glob("*.sqlite"), key=lambda p: (p.stat().st_mtime_ns, p.name), reverse=True
        )
        return [path.stem for path in paths]

    def describe(self, name: str) -> Save:
        played = self._path(name).stat().st_mtime
        try:
            with closing(Journal(self._path(name))) as journal:
                return Save(name, played, journal.game.title, journal.summary)
        except UserError as error:
            return Save(name, played, problem=str(error))

    def tally(self) -> Tally:
        """Of every game that can be read."""
        total: Counter[tuple[str, int, int]] = Counter()
        for name in self.names():
            with suppress(UserError), closing(Journal(self._path(name))) as journal:
                total.update(journal.tally)
        return total

    def open(self, name: str) -> Journal:
        if name not in self.names():
            raise UserError("There is no saved game of that name.")
        return Journal(self._path(name))

    def create(self, game: Game[Any]) -> Journal:
        return Journal.create(self._unused(game), game)

    @contextmanager
    def drafting(self, game: Game[Any]) -> Iterator[Path]:
        """A new journal that joins the others only if the block ends well."""
        with self._drafts:
            path = self._unused(game, "-imported")
            draft = path.with_suffix(".draft")
            Journal.create(draft, game).close()
            try:
                yield draft
                # Older than the game in play, which is still the one to resume.
                played = min((self._path(name).stat().st_mtime for name in self.names()[:1]), default=1) - 1
                write_file(path, draft.read_bytes())
                os.utime(path, (played, played))
            finally:
                draft.unlink()

    def _unused(self, game: Game[Any], suffix: str = "") -> Path:
        stem = f"{datetime.now():%Y-%m-%d-%H%M%S}-{game.key}{suffix}"
        paths = (self._path(f"{stem}-{number}" if number else stem) for number in count())
        return next(path for path in paths if not path.exists())

    def close(self) -> None:
        self._lock.close()

    def _path(self, name: str) -> Path:
        return self._folder / f"{name}.sqlite"
