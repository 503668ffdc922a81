"""What each named toy has done, from battle to battle.

The file holds battles and not totals, so one that is ended again, reopened or imported takes its own place.
"""

import logging
import math
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from assistant.errors import UserError
from assistant.game.published import Commit, Published
from assistant.game.session import Session
from assistant.game.story.chronicle import Battle, began, chronicle
from assistant.language import Message
from assistant.storage import parse_json, read_text, write_json

FILE = "records.json"


class Part(BaseModel):
    """One toy's, in one battle."""

    model_config = ConfigDict(frozen=True)

    name: str
    won: bool
    felled: Annotated[int, Field(ge=0)]
    survived: bool
    hero: bool


class Fought(BaseModel):
    model_config = ConfigDict(frozen=True, allow_inf_nan=False)

    game: str
    began: float  # in seconds since 1970
    toys: tuple[Part, ...]


class Stored(BaseModel):
    version: Literal[1]
    battles: tuple[Fought, ...] = ()


@dataclass(frozen=True)
class Record:
    name: str
    battles: int
    wins: int
    felled: int
    survived: int
    hero: int


def same(name: str) -> str:
    """What two spellings of one toy's name share."""
    return name.casefold()


def parts(battle: Battle) -> tuple[Part, ...]:
    """Toys that share a name count as one."""
    state = battle.situation.state
    namesakes: dict[str, list[int]] = {}
    for number, name in battle.situation.names.items():
        if number in state.figures:
            namesakes.setdefault(same(name), []).append(number)
    return tuple(
        Part(
            name=battle.situation.names[numbers[0]],
            won=bool(state.ending and any(state.figures[n].side in state.ending.winners for n in numbers)),
            felled=len(battle.felled_by(numbers)),
            survived=not all(state.figures[n].down for n in numbers),
            hero=battle.hero in numbers,
        )
        for numbers in namesakes.values()
    )


def _totals(battles: Iterable[Fought]) -> list[Record]:
    careers: dict[str, list[Part]] = {}
    for battle in sorted(battles, key=lambda battle: battle.began):
        for part in battle.toys:
            careers.setdefault(same(part.name), []).append(part)
    records = (
        Record(
            name=career[-1].name,
            battles=len(career),
            wins=sum(part.won for part in career),
            felled=sum(part.felled for part in career),
            survived=sum(part.survived for part in career),
            hero=sum(part.hero for part in career),
        )
        for career in careers.values()
    )
    return sorted(records, key=lambda record: (-record.felled, -record.wins, same(record.name)))


class Records:
    """A battle must be replayed to be entered, so the file is kept by a thread of its own."""

    def __init__(self, folder: Path, session: Session) -> None:
        self._path, self._worker = folder / FILE, ThreadPoolExecutor(1, "records")
        self._unwritten: list[Callable[[], None]] = []
        self._opened(session.now)
        session.subscribe(self._heard)

    def totals(self, until: float = math.inf) -> list[Record]:
        """Best first, over the battles that had begun by then."""
        self._worker.submit(self._catch_up)
        return _totals(battle for battle in self._worker.submit(self._read).result() if battle.began <= until)

    def forget(self, name: str) -> None:
        """Its battles stay in the file without it, so that reopening one does not bring it back."""

        def without(battle: Fought) -> Fought:
            kept = tuple(part for part in battle.toys if same(part.name) != same(name))
            return battle.model_copy(update={"toys": kept})

        self._worker.submit(lambda: self._write(map(without, self._read()))).result()

    def close(self) -> None:
        self._worker.shutdown()

    def _heard(self, commit: Commit) -> None:
        _, before, after = commit
        if before.name != after.name:
            self._opened(after)
        elif _result(before) != _result(after):
            self._later(partial(self._enter, after, replacing=True))

    def _opened(self, now: Published) -> None:
        if _result(now):
            self._later(partial(self._enter, now, replacing=False))

    def _later(self, change: Callable[[], None]) -> None:
        self._unwritten.append(change)
        self._worker.submit(self._catch_up)

    def _catch_up(self) -> None:
        """What a full disk or a damaged file refuses waits for the next try. Play goes on."""
        try:
            while self._unwritten:
                self._unwritten[0]()
                del self._unwritten[0]
        except UserError as error:
            logging.getLogger(__name__).warning("%s", error)

    def _enter(self, now: Published, replacing: bool) -> None:
        battles, key = self._read(), (now.game.rules.key, began(now))
        others = [battle for battle in battles if (battle.game, battle.began) != key]
        if replacing or len(others) == len(battles):
            if _result(now) and key[1] is not None:
                others.append(Fought(game=key[0], began=key[1], toys=parts(chronicle(now))))
            self._write(others)

    def _read(self) -> tuple[Fought, ...]:
        text = read_text(self._path) if self._path.exists() else ""
        if not text.strip():  # an empty file holds nothing to lose
            return ()
        return parse_json(text, str(self._path), Stored, Message("file-records")).battles

    def _write(self, battles: Iterable[Fought]) -> None:
        write_json(self._path, Stored(version=1, battles=tuple(battles)))


def _result(now: Published) -> object:
    """All that a battle's entry depends on, if it is over and has named toys."""
    if not (now.state.ending and now.situation.names):
        return None
    return now.state.ending, now.situation.names, [(f.id, f.side, f.down) for f in now.state.figures.values()]
