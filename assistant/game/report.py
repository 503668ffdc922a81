"""What was rolled in a game, beside what was expected."""

import csv
import io
import math
from collections import defaultdict
from dataclasses import dataclass

from assistant.game.history import History
from assistant.rules.core.dice import Roll


@dataclass(frozen=True)
class Row:
    side: str
    purpose: str
    roll: Roll
    faces: tuple[int, ...]
    value: int
    source: str
    result: str

    @property
    def counts(self) -> str:
        return "total" if self.roll.hit_on is None else f"hits on {self.roll.hit_on}+"

    @property
    def moments(self) -> tuple[float, float]:
        """The mean and variance of its value."""
        number, sides, hit_on, _ = self.roll
        if hit_on is None:
            return number * (sides + 1) / 2, number * (sides**2 - 1) / 12
        chance = (sides - hit_on + 1) / sides
        return number * chance, number * chance * (1 - chance)


@dataclass(frozen=True)
class Luck:
    side: str
    counts: str
    dice: int
    rolled: int
    expected: float
    usual: float  # two standard deviations


def rolls(history: History) -> list[Row]:
    sides = history.state.sides
    return [
        Row(
            "" if asked.side is None else sides[asked.side].name,
            asked.purpose,
            asked.roll,
            throw.faces,
            throw.value,
            throw.source,
            event.text,
        )
        for step in reversed(list(history.steps()))
        for event in step.events
        for asked, throw in event.dice
    ]


def luck(rows: list[Row]) -> list[Luck]:
    groups = defaultdict(list)
    for row in (row for row in rows if row.side):
        groups[row.side, f"d{row.roll.sides} {row.counts}"].append(row)
    return [
        Luck(
            *key,
            sum(row.roll.number for row in group),
            sum(row.value for row in group),
            sum(row.moments[0] for row in group),
            2 * math.sqrt(sum(row.moments[1] for row in group)),
        )
        for key, group in sorted(groups.items())
    ]


def _inert(text: str) -> str:
    """A spreadsheet would run a cell that begins like a formula."""
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text


def as_csv(rows: list[Row]) -> str:
    out = io.StringIO()
    # Every text is quoted, or a spreadsheet that splits on semicolons would find a formula inside one.
    writer = csv.writer(out, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(
        ["roll", "side", "for", "dice", "counts", "faces", "rolled", "expected", "source", "result"]
    )
    for number, row in enumerate(rows, 1):
        said = _inert(row.side), _inert(row.purpose), str(row.roll), row.counts, " ".join(map(str, row.faces))
        writer.writerow([number, *said, row.value, round(row.moments[0], 3), row.source, _inert(row.result)])
    return "\ufeff" + out.getvalue()  # Excel takes a file without this mark for the local code page
