"""Numbering the events, and keeping the latest on disk.

Every game and both tables share one file, so ids rise through all of them and outlive the program.
"""

import sqlite3
import threading
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from assistant.errors import UserError
from assistant.game.feed.events import Event, Facts, events_of, taken_up
from assistant.game.published import Published
from assistant.game.session import Session
from assistant.game.storage import checkpoint
from assistant.language import Message, Phrase, english
from assistant.text import printable

FILE = "events.db"  # not .sqlite, which people know as a saved game
VERSION = 1
MOST_KEPT = 10_000
MOST_SENT = 200
# Play must not wait for the disk a second time, and the game itself is safe in its journal.
SCHEMA = """
    PRAGMA synchronous = OFF;
    CREATE TABLE IF NOT EXISTS events (
        id INTEGER PRIMARY KEY,
        game TEXT NOT NULL,
        facts TEXT NOT NULL,
        english TEXT NOT NULL,
        phrase BLOB NOT NULL
    );
"""
BUSY_S = 0.05  # the longest that play waits for another program to let go of the file


class Page(NamedTuple):
    events: dict[int, Event]  # by id
    more: bool
    last: int


def _key(now: Published) -> str:
    """A name alone will not do: each table has its own saves, and a deleted one's name is used again."""
    return ascii((now.name, [row.time for row in now.rows[:1]]))


def _event(facts: str, in_english: str, packed: bytes) -> Event:
    """Another release's phrases cannot be worded by this one's catalogues, so those stay in English."""
    phrase = checkpoint.unpacked(packed)
    return Event(Facts.model_validate_json(facts), phrase if isinstance(phrase, Phrase) else in_english)


class Feed:
    def __init__(self, folder: Path, session: Session) -> None:
        self._path, self._session, self._lock = folder / FILE, session, threading.Lock()
        self._unwritten: deque[tuple[str, str, str, bytes]] = deque(maxlen=MOST_KEPT)
        newest = None
        with suppress(UserError), self._opened() as db:
            newest = db.execute("SELECT game FROM events ORDER BY id DESC LIMIT 1").fetchone()
        if newest != (_key(session.now),):  # a restart in the same game is no event
            self._add(session.now, [taken_up(session.now)])
        session.subscribe(lambda commit: self._add(commit.after, events_of(commit)))

    def since(self, after: int) -> Page:
        """After 0 come those of the game in play, from its first."""
        which, value = ("id >", after) if after else ("game =", _key(self._session.now))
        query = f"SELECT id, facts, english, phrase FROM events WHERE {which} ? ORDER BY id LIMIT ?"
        with self._opened() as db:
            rows = db.execute(query, (value, MOST_SENT + 1)).fetchall()
            (last,) = db.execute("SELECT coalesce(max(id), 0) FROM events").fetchone()
        return Page({id_: _event(*stored) for id_, *stored in rows[:MOST_SENT]}, len(rows) > MOST_SENT, last)

    def forget(self, name: str) -> None:
        """A game that is deleted takes its events with it, since they name its sides and toys."""
        start = ascii((name, [])).removesuffix("])")
        with suppress(UserError), self._opened() as db, db:
            db.execute("PRAGMA secure_delete = ON")
            # The newest stays in any case, or its id would be used again.
            query = "DELETE FROM events WHERE instr(game, ?) = 1 AND id < (SELECT max(id) FROM events)"
            db.execute(query, (start,))

    def _add(self, now: Published, events: Iterable[Event]) -> None:
        stored = [
            (facts.model_dump_json(), printable(english(text)), checkpoint.pack(text))
            for facts, text in events
        ]
        if stored:
            key = _key(now)
            with self._lock:
                self._unwritten.extend((key, *each) for each in stored)
            with suppress(UserError), self._opened():
                pass

    @contextmanager
    def _opened(self) -> Iterator[sqlite3.Connection]:
        """With every event written. Those that a full disk refuses wait for the next try."""
        with self._lock:
            try:
                with closing(sqlite3.connect(self._path, BUSY_S)) as db:
                    db.executescript(SCHEMA)
                    self._write(db)
                    yield db
            except sqlite3.Error as error:
                if getattr(error, "sqlite_errorname", "") in ("SQLITE_CORRUPT", "SQLITE_NOTADB"):
                    with suppress(OSError):
                        self._path.unlink()  # to begin again: no game is kept in it
                raise UserError(Message("feed-unavailable", reason=str(error))) from error

    def _write(self, db: sqlite3.Connection) -> None:
        if self._unwritten:
            with db:
                db.execute(f"PRAGMA user_version = {VERSION}")
                db.executemany("INSERT INTO events VALUES (NULL, ?, ?, ?, ?)", self._unwritten)
                db.execute("DELETE FROM events WHERE id <= (SELECT max(id) FROM events) - ?", (MOST_KEPT,))
            self._unwritten.clear()
