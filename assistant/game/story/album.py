"""The pictures of one game. They are on disk only if the players have asked for photographs."""

import sqlite3
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path

from assistant.errors import UserError, reason
from assistant.game.story.chronicle import Stamp
from assistant.language import Message
from assistant.storage import write_file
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
            with closing(sqlite3.connect(":memory:")) as db:
                db.executescript(SCHEMA)
                _store(db, self.portraits, self.photographs)
                write_file(self._path, db.serialize())

    def add(self, portraits: dict[int, bytes], photographs: dict[int, Photograph]) -> None:
        self.portraits, self.photographs = self.portraits | portraits, self.photographs | photographs
        if self.asked and self._readable:
            # Those that a full disk refuses last until the program stops.
            with suppress(sqlite3.Error), closing(sqlite3.connect(self._path)) as db:
                db.executescript("PRAGMA synchronous = OFF; PRAGMA journal_mode = MEMORY;")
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


def _store(db: sqlite3.Connection, portraits: dict[int, bytes], photographs: dict[int, Photograph]) -> None:
    db.executemany("REPLACE INTO portraits VALUES (?, ?)", portraits.items())
    rows = (
        (turn, *each.stamp, each.calibration.model_dump_json(), *each.box, each.jpeg)
        for turn, each in photographs.items()
    )
    db.executemany("REPLACE INTO photographs VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", rows)
    db.commit()
