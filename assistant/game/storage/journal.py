"""One SQLite file a game. The format is described in docs/formats.md."""

import json
import os
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path, PurePath
from typing import Any, Self
from urllib.parse import quote

from assistant.errors import UserError, WriteError
from assistant.game.designs.game_file import saved_game
from assistant.game.entries import Row
from assistant.game.tally import Tally
from assistant.language import Message, Text
from assistant.presentation.guide import Presenter
from assistant.rules import custom

VERSION = 2
APPLICATION_ID = 0x54424C41  # "TBLA"
SCHEMA = f"""
    BEGIN;
    PRAGMA application_id = {APPLICATION_ID};
    PRAGMA user_version = {VERSION};
    CREATE TABLE game (key TEXT NOT NULL, summary TEXT NOT NULL, tally TEXT NOT NULL);
    CREATE TABLE entries (
        id INTEGER PRIMARY KEY,
        time REAL NOT NULL,
        played REAL NOT NULL,
        kind TEXT NOT NULL CHECK (kind IN ('act', 'auto', 'dice', 'undo', 'redo')),
        rules INTEGER NOT NULL,
        name TEXT,
        action TEXT,
        throws TEXT NOT NULL,
        forced INTEGER NOT NULL,
        waits INTEGER NOT NULL,
        told TEXT NOT NULL
    );
    CREATE TABLE checkpoints (entry INTEGER PRIMARY KEY, state BLOB NOT NULL);
    COMMIT;
"""
HURRY = "PRAGMA synchronous = OFF; PRAGMA journal_mode = MEMORY;"
# These say nothing of what is in the file.
DISK_FAULTS = ("FULL", "IOERR", "CANTOPEN", "READONLY", "PERM", "BUSY", "LOCKED", "NOMEM")


def _cause(error: Exception) -> Text:
    full = getattr(error, "sqlite_errorname", "") == "SQLITE_FULL"
    return Message("save-disk-full") if full else str(error)


@contextmanager
def _reading(path: Path) -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, ValueError, TypeError, AttributeError) as error:
        kind = getattr(error, "sqlite_errorname", "").removeprefix("SQLITE_")
        if kind.startswith(DISK_FAULTS):
            raise UserError(Message("save-unopened", name=path.name, reason=_cause(error))) from error
        raise UserError(Message("save-damaged", name=path.name, reason=_cause(error))) from error


@contextmanager
def _saving() -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        # SQLite takes a quota that has been reached for a fault of the disk.
        quota = getattr(error, "sqlite_errorname", "").startswith(("SQLITE_IOERR", "SQLITE_CANTOPEN"))
        cause = Message("save-disk-unwritable") if quota else _cause(error)
        raise WriteError(Message("save-unwritten", reason=cause)) from error


def file_uri(path: PurePath) -> str:
    """Not `as_uri()`: that makes a network share's server the URI's authority, which SQLite refuses."""
    name = path.as_posix()
    return "file://" + quote(os.fsencode(name if name.startswith("/") else f"/{name}"), safe="/:")


def _connect(path: Path, mode: str) -> sqlite3.Connection:
    # Only the session's writer uses the one in play, from whichever thread.
    return sqlite3.connect(f"{file_uri(path.resolve())}?mode={mode}", uri=True, check_same_thread=False)


class Journal:
    def __init__(self, path: Path) -> None:
        self.path = path
        with _reading(path):
            self._db = _connect(path, "rw")
        try:
            self.game, self.summary, self.tally = self._identify()
        except UserError:
            self.close()
            raise

    @classmethod
    def draft(cls, path: Path, game: Presenter[Any]) -> Self:
        """A new one, in a file that is thrown away if anything goes wrong."""
        with _saving(), closing(_connect(path, "rwc")) as db:
            db.executescript(HURRY + SCHEMA)
            with db:
                db.execute("INSERT INTO game VALUES (?, '', '[]')", (game.rules.key,))
                if game.source:
                    db.execute("CREATE TABLE game_file (text TEXT NOT NULL)")
                    db.execute("INSERT INTO game_file VALUES (?)", (game.source,))
        (journal := cls(path)).hurry()
        return journal

    def _identify(self) -> tuple[Presenter[Any], str, Tally]:
        with _reading(self.path):
            if self._db.execute("PRAGMA application_id").fetchone()[0] != APPLICATION_ID:
                raise UserError(Message("save-not-ours", name=self.path.name))
            self.version: int = self._db.execute("PRAGMA user_version").fetchone()[0]
            if self.version > VERSION:
                raise self._too_new()
            self._db.execute("PRAGMA synchronous = FULL")
            key, summary, tally = self._db.execute("SELECT key, summary, tally FROM game").fetchone()
            counts = {(str(by), int(sides), int(face)): int(n) for by, sides, face, n in json.loads(tally)}
            (source,) = (
                self._db.execute("SELECT text FROM game_file").fetchone() if key == custom.KEY else ("",)
            )
            return saved_game(key, source), str(summary), counts

    def _too_new(self) -> UserError:
        return UserError(Message("save-too-new", name=self.path.name))

    def select(self, query: str) -> list[Any]:
        with _reading(self.path):
            return self._db.execute(query).fetchall()

    def origin(self) -> float | None:
        """When it was begun, which every copy of a game has in common."""
        return next((time for (time,) in self.select("SELECT time FROM entries WHERE id = 1")), None)

    def checkpoints(self) -> dict[int, bytes]:
        """By entry."""
        return dict(self.select("SELECT entry, CAST(state AS BLOB) FROM checkpoints"))

    def hurry(self) -> None:
        """It no longer outlives a crash."""
        self._db.executescript(HURRY)

    def rows(self) -> list[Row]:
        query = f"SELECT id, {', '.join(Row._fields[1:])} FROM entries ORDER BY id"
        with _reading(self.path):
            rows = [
                Row(n, float(time), float(played), kind, int(rules), name, *rest)
                for n, time, played, kind, rules, name, *rest in self.select(query)
            ]
        if any(row.rules > self.game.rules.version for row in rows):
            raise self._too_new()
        return rows

    def append(
        self, row: Row, told: Sequence[str], summary: str, tally: Tally, checkpoint: bytes | None
    ) -> None:
        """All but the row are for people, for lists and for speed: a replay works them out again."""
        with _saving(), self._db:
            self._db.execute(f"INSERT INTO entries VALUES ({'?, ' * len(row)}?)", (*row, "\n".join(told)))
            if checkpoint:
                # The one before is kept too, so that undo seldom has to replay from the beginning.
                self._db.execute("DELETE FROM checkpoints WHERE entry < (SELECT max(entry) FROM checkpoints)")
                self._db.execute("INSERT INTO checkpoints VALUES (?, ?)", (row.number, checkpoint))
            if (summary, tally) != (self.summary, self.tally):
                counts = json.dumps([[*key, count] for key, count in tally.items()])
                self._db.execute("UPDATE game SET summary = ?, tally = ?", (summary, counts))
        self.summary, self.tally = summary, tally

    def close(self) -> None:
        self._db.close()
