"""One SQLite file a game. The format is described in docs/formats.md."""

import json
import os
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path, PurePath
from typing import Any, Self
from urllib.parse import quote

from assistant.errors import UserError
from assistant.game import codec
from assistant.game.history import Entry
from assistant.game.tally import Tally
from assistant.rules import game_named
from assistant.rules.core.dice import Throw
from assistant.rules.core.game import Game

VERSION = 1
APPLICATION_ID = 0x54424C41  # "TBLA"
SCHEMA = f"""
    BEGIN;
    PRAGMA application_id = {APPLICATION_ID};
    PRAGMA user_version = {VERSION};
    CREATE TABLE game (key TEXT NOT NULL, summary TEXT NOT NULL, tally TEXT NOT NULL);
    CREATE TABLE entries (
        id INTEGER PRIMARY KEY,
        time REAL NOT NULL,
        kind TEXT NOT NULL CHECK (kind IN ('act', 'auto', 'undo', 'redo')),
        action TEXT,
        throws TEXT NOT NULL,
        forced INTEGER NOT NULL,
        told TEXT NOT NULL
    );
    CREATE TABLE checkpoints (entry INTEGER PRIMARY KEY, state BLOB NOT NULL);
    COMMIT;
"""


@contextmanager
def _reporting(path: Path, trouble: str) -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, OSError, ValueError, TypeError, AttributeError) as error:
        raise UserError(f"{path.name}: {trouble} ({error})") from error


def file_uri(path: PurePath) -> str:
    """Not `as_uri()`: that makes a network share's server the URI's authority, which SQLite refuses."""
    name = path.as_posix()
    return "file://" + quote(os.fsencode(name if name.startswith("/") else f"/{name}"), safe="/:")


def _connect(path: Path, mode: str) -> sqlite3.Connection:
    # The referee's lock keeps threads apart.
    return sqlite3.connect(f"{file_uri(path.resolve())}?mode={mode}", uri=True, check_same_thread=False)


class Journal:
    def __init__(self, path: Path) -> None:
        self.path = path
        with _reporting(path, "the saved game cannot be opened"):
            self._db = _connect(path, "rw")
        try:
            self.game, self.summary, self.tally = self._identify()
        except UserError:
            self.close()
            raise

    @classmethod
    def create(cls, path: Path, game: Game[Any]) -> Self:
        with _reporting(path, "a new game cannot be saved"):
            path.parent.mkdir(parents=True, exist_ok=True)
            draft = path.with_suffix(".new")
            draft.unlink(missing_ok=True)
            db = _connect(draft, "rwc")
            try:
                db.executescript(SCHEMA)
                with db:
                    db.execute("INSERT INTO game VALUES (?, '', '[]')", (game.key,))
            finally:
                db.close()
            draft.replace(path)
        return cls(path)

    def _identify(self) -> tuple[Game[Any], str, Tally]:
        with _reporting(self.path, "the saved game is damaged"):
            if self._db.execute("PRAGMA application_id").fetchone()[0] != APPLICATION_ID:
                raise UserError(f"{self.path.name}: not a saved game")
            if self._db.execute("PRAGMA user_version").fetchone()[0] > VERSION:
                raise UserError(f"{self.path.name}: saved by a newer release; upgrade to open it")
            self._db.execute("PRAGMA synchronous = FULL")
            key, summary, tally = self._db.execute("SELECT key, summary, tally FROM game").fetchone()
            counts = {(str(by), int(sides), int(face)): int(n) for by, sides, face, n in json.loads(tally)}
            return game_named(key), str(summary), counts

    def checkpoints(self) -> list[bytes]:
        """The oldest first."""
        with _reporting(self.path, "the saved game is damaged"):
            return [bytes(row[0]) for row in self._db.execute("SELECT state FROM checkpoints ORDER BY entry")]

    def hurry(self) -> None:
        """For a file that is thrown away if anything goes wrong."""
        self._db.executescript("PRAGMA synchronous = OFF; PRAGMA journal_mode = MEMORY")

    def entries(self, after: int = 0) -> list[Entry]:
        with _reporting(self.path, "the saved game is damaged"):
            rows = self._db.execute(
                "SELECT kind, action, throws, forced, time FROM entries WHERE id > ? ORDER BY id", (after,)
            )
            return [
                Entry(
                    kind,
                    codec.decode(self.game, json.loads(action)) if action else None,
                    tuple(
                        Throw(int(n), tuple(map(int, faces)), str(by)) for n, faces, by in json.loads(throws)
                    ),
                    bool(forced),
                    float(time),
                )
                for kind, action, throws, forced, time in rows.fetchall()
            ]

    def append(
        self, entry: Entry, told: Sequence[str], summary: str, tally: Tally, checkpoint: bytes | None
    ) -> None:
        """All but the entry are for people and for lists: a replay works them out again."""
        action = json.dumps(codec.encode(entry.action)) if entry.action else None
        throws = json.dumps([[throw.value, throw.faces, throw.source] for throw in entry.throws])
        with _reporting(self.path, "that was not done, because the game cannot be saved"), self._db:
            added = self._db.execute(
                "INSERT INTO entries (time, kind, action, throws, forced, told) VALUES (?, ?, ?, ?, ?, ?)",
                (entry.time, entry.kind, action, throws, entry.forced, "\n".join(told)),
            )
            if checkpoint:
                # The one before is kept and resumed from, so that there is something to undo and to show.
                self._db.execute("DELETE FROM checkpoints WHERE entry < (SELECT max(entry) FROM checkpoints)")
                self._db.execute("INSERT INTO checkpoints VALUES (?, ?)", (added.lastrowid, checkpoint))
            if (summary, tally) != (self.summary, self.tally):
                counts = json.dumps([[*key, count] for key, count in tally.items()])
                self._db.execute("UPDATE game SET summary = ?, tally = ?", (summary, counts))
        self.summary, self.tally = summary, tally

    def close(self) -> None:
        self._db.close()
