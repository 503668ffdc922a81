"""The pictures of one game. They are on disk only if the players have asked for photographs."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from assistant.errors import UserError, WriteError, reason
from assistant.game.story.chronicle import Stamp
from assistant.language import Message
from assistant.storage import draft_for, put_in_place
from assistant.vision.calibration.mapping import Calibration

VERSION = 1
SCHEMA = f"""
    PRAGMA user_version = {VERSION};
    CREATE TABLE portraits (figure INTEGER PRIMARY KEY, jpeg BLOB NOT NULL);
    CREATE TABLE photographs (
        turn INTEGER PRIMARY KEY,
        entry INTEGER NOT NULL,
        time REAL NOT NULL,
        remaps INTEGER NOT NULL,
        calibration TEXT NOT NULL,
        x REAL NOT NULL,
        y REAL NOT NULL,
        width REAL NOT NULL,
        height REAL NOT NULL,
        jpeg BLOB NOT NULL
    );
"""


@dataclass(frozen=True)
class Photograph:
    stamp: Stamp  # of the last thing that had happened
    calibration: Calibration
    box: tuple[float, float, float, float]  # x, y, width and height, in the camera's pixels
    jpeg: bytes


class Album:
    """Its dicts are replaced and never changed, so any thread may read them."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self.portraits: dict[int, bytes] = {}  # by figure
        self.photographs: dict[int, Photograph] = {}  # by turn, where 0 is the line-up
        self._readable = True
        if self.asked:
            try:
                self._read()
            except (
                sqlite3.Error,
                ValueError,
                TypeError,
            ):  # it is left as it is
                self._readable = False

    @property
    def asked(self) -> bool:
        """Whether the players want photographs in this game's story."""
        return self._path.exists()

    def ask(self, wanted: bool) -> None:
        if not wanted:
            try:
                self._path.unlink(missing_ok=True)
            except OSError as error:
                name = self._path.name
                raise UserError(Message("error-cannot-delete", name=name, reason=reason(error))) from error
            self._readable = True
        elif not self.asked:
            with draft_for(self._path) as draft:
                with self._writing(draft) as db:
                    db.executescript(SCHEMA)
                    _store(db, self.portraits, self.photographs)
                put_in_place(draft, self._path)

    def add(self, portraits: dict[int, bytes], photographs: dict[int, Photograph]) -> None:
        self.portraits, self.photographs = self.portraits | portraits, self.photographs | photographs
        if self.asked and self._readable:
            with suppress(WriteError), self._writing(self._path) as db:  # they last until the program ends
                _store(db, portraits, photographs)

    def _read(self) -> None:
        with closing(sqlite3.connect(self._path)) as db:
            if db.execute("PRAGMA user_version").fetchone() != (VERSION,):
                raise ValueError(self._path)
            self.portraits = dict(db.execute("SELECT figure, CAST(jpeg AS BLOB) FROM portraits"))
            self.photographs = {
                turn: Photograph(
                    Stamp(entry, time, remaps),
                    Calibration.model_validate_json(calibration),
                    (float(x), float(y), float(width), float(height)),
                    bytes(memoryview(jpeg)),
                )
                for turn, entry, time, remaps, calibration, x, y, width, height, jpeg in db.execute(
                    "SELECT * FROM photographs"
                )
            }

    @contextmanager
    def _writing(self, path: Path) -> Iterator[sqlite3.Connection]:
        try:
            with closing(sqlite3.connect(path)) as db, db:
                db.executescript("PRAGMA synchronous = OFF; PRAGMA journal_mode = MEMORY;")
                yield db
        except sqlite3.Error as error:
            raise WriteError(
                Message("error-cannot-write", name=str(self._path), reason=str(error))
            ) from error


def _store(db: sqlite3.Connection, portraits: dict[int, bytes], photographs: dict[int, Photograph]) -> None:
    db.executemany("REPLACE INTO portraits VALUES (?, ?)", portraits.items())
    rows = (
        (turn, *each.stamp, each.calibration.model_dump_json(), *each.box, each.jpeg)
        for turn, each in photographs.items()
    )
    db.executemany("REPLACE INTO photographs VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", rows)
