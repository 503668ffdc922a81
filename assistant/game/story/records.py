"""What each named toy has done, from battle to battle.

The file holds battles and not totals, so one that is ended again, reopened or imported takes its own place.
"""

import logging
import math
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from assistant.errors import UserError, WriteError
from assistant.game.published import Commit, Published
from assistant.game.session import Session
from assistant.game.story.chronicle import Battle, began, chronicle
from assistant.language import Message
from assistant.storage import parse_json, read_text, write_json

FILE = "records.json"
Key = tuple[str, float]  # a battle's game, and when it began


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
        # What a full disk has refused waits here for the next try. None takes a battle out.
        self._unwritten: dict[Key, Fought | None] = {}
        self._opened(session.now)
        session.subscribe(self._heard)

    def totals(self, until: float = math.inf) -> list[Record]:
        """Best first, over the battles that had begun by then."""
        battles = self._worker.submit(self._battles).result()
        return _totals(battle for battle in battles.values() if battle.began <= until)

    def forget(self, name: str) -> None:
        """Its battles stay in the file without it, so that reopening one does not bring it back."""

        def without(battle: Fought) -> Fought:
            kept = tuple(part for part in battle.toys if same(part.name) != same(name))
            return battle.model_copy(update={"toys": kept})

        self._worker.submit(lambda: self._write(map(without, self._battles().values()))).result()

    def close(self) -> None:
        self._worker.shutdown()

    def _heard(self, commit: Commit) -> None:
        _, before, after = commit
        if before.name != after.name:
            self._opened(after)
        elif _result(before) != _result(after):
            self._worker.submit(self._enter, after, replacing=True)

    def _opened(self, now: Published) -> None:
        if _result(now):
            self._worker.submit(self._enter, now, replacing=False)

    def _enter(self, now: Published, replacing: bool) -> None:
        try:
            key = now.game.rules.key, began(now) or 0
            if replacing or key not in self._battles():
                toys = parts(chronicle(now)) if _result(now) else ()
                self._unwritten[key] = Fought(game=key[0], began=key[1], toys=toys) if toys else None
                self._battles()
        except UserError as error:
            logging.getLogger(__name__).warning("%s", error)
        except Exception:  # nobody waits for this, so nobody else would hear
            logging.getLogger(__name__).exception("keeping the toys' records failed")

    def _battles(self) -> dict[Key, Fought]:
        """With those that are unwritten, which it tries to write."""
        stored = {(battle.game, battle.began): battle for battle in self._read()}
        battles = {key: battle for key, battle in (stored | self._unwritten).items() if battle}
        if self._unwritten:
            with suppress(WriteError):
                self._write(battles.values())
        return battles

    def _read(self) -> tuple[Fought, ...]:
        text = read_text(self._path) if self._path.exists() else ""
        if not text.strip():  # an empty file holds nothing to lose
            return ()
        return parse_json(text, str(self._path), Stored, Message("file-records")).battles

    def _write(self, battles: Iterable[Fought]) -> None:
        write_json(self._path, Stored(version=1, battles=tuple(battles)))
        self._unwritten.clear()


def _result(now: Published) -> object:
    """All that a battle's entry depends on, if it is over and has named toys."""
    if not (now.state.ending and now.situation.names):
        return None
    return now.state.ending, now.situation.names, [(f.id, f.side, f.down) for f in now.state.figures.values()]
