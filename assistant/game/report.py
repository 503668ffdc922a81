"""What was rolled in a game, beside what was expected."""

import csv
import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import IO

from assistant.game.published import Published
from assistant.language import Text
from assistant.rules.core.dice import Roll
from assistant.text import printable


@dataclass(frozen=True, slots=True)
class Row:
    side: Text
    purpose: Text
    roll: Roll
    faces: tuple[int, ...]
    value: int
    source: str
    result: Text
    turn: int

    @property
    def counts(self) -> str:
        """As the CSV has it."""
        return "total" if self.roll.hit_on is None else f"hits on {self.roll.hit_on}+"

    @property
    def moments(self) -> tuple[float, float]:
        """The mean and variance of its value."""
        number, sides, hit_on, _ = self.roll
        if hit_on is None:
            return number * (sides + 1) / 2, number * (sides**2 - 1) / 12
        chance = (sides - hit_on + 1) / sides
        return number * chance, number * chance * (1 - chance)


@dataclass
class Luck:
    side: Text
    sides: int  # of the dice
    hit_on: int | None
    dice: int = 0
    rolled: int = 0
    expected: float = 0
    variance: float = 0

    @property
    def usual(self) -> float:
        """Two standard deviations."""
        return 2 * math.sqrt(self.variance)


def rolls(now: Published) -> Iterator[Row]:
    """They are replayed as they are read, since a long game has too many to hold."""
    words, turn = now.game.narrator(now.situation), 1
    for _, position in now.positions.through(now.history.now):
        for told in position.told:
            for (asked, throw), purpose in zip(told.dice, told.purposes, strict=True):
                side = "" if asked.side is None else words.side(asked.side)
                yield Row(side, purpose, asked.roll, throw.faces, throw.value, throw.source, told.text, turn)
        turn = now.game.narrator(position.situation).turn()  # in which the next action is made


def luck(rows: Iterable[Row]) -> list[Luck]:
    groups: dict[tuple[Text, int, int | None], Luck] = {}
    for row in (row for row in rows if row.side):
        key, (mean, variance) = (row.side, row.roll.sides, row.roll.hit_on), row.moments
        group = groups.setdefault(key, Luck(*key))
        group.dice += row.roll.number
        group.rolled += row.value
        group.expected += mean
        group.variance += variance
    return sorted(groups.values(), key=lambda group: (str(group.side), group.sides, group.hit_on or math.inf))


def _inert(words: Text) -> str:
    """A spreadsheet would run a cell that begins like a formula."""
    text = printable(str(words))
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text


def write_csv(rows: Iterable[Row], out: IO[str]) -> None:
    """The headings and codes are for programs, and stay as they are in every language."""
    out.write("\ufeff")  # Excel takes a file without this mark for the local code page
    # Every text is quoted, or a spreadsheet that splits on semicolons would find a formula inside one.
    writer = csv.writer(out, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(
        ["roll", "side", "for", "dice", "counts", "faces", "rolled", "expected", "source", "result", "turn"]
    )
    for number, row in enumerate(rows, 1):
        said = _inert(row.side), _inert(row.purpose), str(row.roll), row.counts, " ".join(map(str, row.faces))
        writer.writerow(
            [number, *said, row.value, round(row.moments[0], 3), row.source, _inert(row.result), row.turn]
        )
