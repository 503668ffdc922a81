"""The folder of saved games."""

import os
import threading
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from datetime import datetime
from itertools import count
from pathlib import Path
from random import Random
from typing import Any

from assistant.errors import UserError, WriteError, reason
from assistant.game.referee import Referee
from assistant.game.storage import format1
from assistant.game.storage.journal import VERSION, Journal
from assistant.game.tally import Tally, counted
from assistant.language import Message, Text
from assistant.presentation.guide import Presenter
from assistant.presentation.standing import stored_standing
from assistant.rules.core.dice import Rolled
from assistant.storage import delete_drafts, draft_for, locked, put_in_place, write_file

# A save in an older format is kept under this name once it has been converted.
ORIGINAL = ".format-1"
ALBUM = ".album"


@dataclass(frozen=True)
class Save:
    name: str
    played: float
    title: Text = ""
    summary: Text = ""
    problem: Text = ""


class Saves:
    """Holds the folder against a second copy of the program until it is closed."""

    def __init__(self, folder: Path) -> None:
        self._folder, self._converting = folder, threading.Lock()
        try:
            lock = locked(folder)
        except OSError as error:
            raise UserError(
                Message("save-folder-unusable", name=str(folder), reason=reason(error))
            ) from error
        if lock is None:
            raise UserError(Message("save-folder-in-use", name=str(folder)))
        self._lock = lock
        delete_drafts(folder)
        for left in list(folder.glob("*.sqlite-journal")):  # by a kill
            with suppress(UserError, OSError):
                Journal(left.with_suffix(".sqlite")).close()  # which takes back whatever was half written
                left.unlink()

    def names(self) -> list[str]:
        """Last played first."""
        return [name for _, name in self._dated()]

    def describe(self, most: int, but: str) -> tuple[list[Save], int]:
        """The last played, and how many are older than those."""
        dated = [(played, name) for played, name in self._dated() if name != but]
        return [self._described(name, played / 1e9) for played, name in dated[:most]], len(dated[most:])

    def tally(self) -> Tally:
        """Of every game that can be read. A die that is in several copies of a game counts once."""
        copies: dict[object, dict[str, Tally]] = defaultdict(dict)
        for name in self.names():
            with suppress(UserError), closing(Journal(self._path(name))) as journal:
                if journal.tally:
                    copies[journal.game.rules.key, journal.origin()][name] = journal.tally
        total: Counter[tuple[str, int, int]] = Counter()
        for tallies in copies.values():
            total.update(self._tally_of_copies(list(tallies)) if len(tallies) > 1 else tallies.popitem()[1])
        return total

    def open(self, name: str) -> Journal:
        if name not in self.names():
            raise UserError(Message("save-unknown"))
        with self._converting:
            journal = Journal(self._path(name))
            if journal.version == VERSION:
                return journal
            try:
                self._convert(journal)
            except WriteError as error:
                raise WriteError(
                    Message("save-needs-room", name=journal.path.name, problem=error.text)
                ) from error
            return Journal(self._path(name))

    def create(self, game: Presenter[Any], fill: Callable[[Journal], None]) -> Journal:
        """It joins the others only if filling it ends well."""
        with self._drafted(game, fill) as draft:
            put_in_place(draft, path := self._unused(game))
        return Journal(path)

    def delete(self, name: str) -> None:
        if name not in self.names():
            raise UserError(Message("save-unknown"))
        try:
            self._path(name).unlink()
            for suffix in (ORIGINAL, ALBUM, ".sqlite-journal"):
                self._path(name).with_suffix(suffix).unlink(missing_ok=True)
        except OSError as error:
            raise UserError(Message("error-cannot-delete", name=name, reason=reason(error))) from error

    def album(self, name: str) -> Path:
        """Where a game's photographs are kept, if it has any."""
        return self._path(name).with_suffix(ALBUM)

    def add(self, game: Presenter[Any], fill: Callable[[Referee], None]) -> str:
        """A new save, which joins the others only if filling it ends well. Returns its name."""
        with self._drafted(game, lambda new: fill(Referee(new, Random()))) as draft, self._converting:
            path = self._unused(game, "-imported")
            # Older than the game in play, which is still the one to resume.
            _backdate(draft, max((played for played, _ in self._dated()), default=10**9) - 10**9)
            put_in_place(draft, path)
        return path.stem

    def _dated(self) -> list[tuple[int, str]]:
        found = []
        for path in self._folder.glob("[!.]*.sqlite"):  # macOS leaves a ._NAME beside each on some disks
            with suppress(FileNotFoundError):  # deleted meanwhile
                found.append((path.stat().st_mtime_ns, path.stem))
        return sorted(found, reverse=True)

    def _described(self, name: str, played: float) -> Save:
        try:
            with closing(Journal(self._path(name))) as journal:
                return Save(name, played, journal.game.about.title, stored_standing(journal.summary))
        except UserError as error:
            return Save(name, played, problem=error.text)

    def _tally_of_copies(self, names: list[str]) -> Tally:
        """Copies may have been played on differently, so their rolls are compared one by one."""
        rolls: dict[tuple[float, str], Rolled] = {}
        for name in reversed(names):  # a correction in the last played wins
            with suppress(UserError), closing(self.open(name)) as journal:
                referee = Referee(journal, Random())
                for moment, position in referee.positions.through(referee.history.now):
                    time = moment.row.time if moment.row else 0
                    rolls |= {(time, rolled.request.key): rolled for rolled in position.rolled}
        return counted({}, rolls.values())

    def _convert(self, old: Journal) -> None:
        def fill(new: Journal) -> None:
            format1.convert_save(old, Referee(new, Random()))

        path = old.path
        with closing(old), self._drafted(old.game, fill) as draft:
            old.close()
            _backdate(draft, path.stat().st_mtime_ns)
            write_file(path.with_suffix(ORIGINAL), path.read_bytes())
            put_in_place(draft, path)

    @contextmanager
    def _drafted(self, game: Presenter[Any], fill: Callable[[Journal], None]) -> Iterator[Path]:
        with draft_for(self._unused(game)) as draft:
            with closing(Journal.draft(draft, game)) as journal:
                fill(journal)
            yield draft

    def _unused(self, game: Presenter[Any], suffix: str = "") -> Path:
        stem = f"{datetime.now():%Y-%m-%d-%H%M%S}-{game.rules.key}{suffix}"
        paths = (self._path(f"{stem}-{number}" if number else stem) for number in count())
        return next(path for path in paths if not path.exists())

    def close(self) -> None:
        self._lock.close()

    def _path(self, name: str) -> Path:
        return self._folder / f"{name}.sqlite"


def _backdate(path: Path, played_ns: int) -> None:
    os.utime(path, ns=(played_ns, played_ns))
