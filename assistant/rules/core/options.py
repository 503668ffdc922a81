"""House rules: switches for what an author left open."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from assistant.errors import UserError

Value = str | float
Options = Mapping[str, Value]


@dataclass(frozen=True)
class Choice:
    key: str
    label: str
    choices: Mapping[str, str] = field(hash=False)  # value and wording; the first is the default

    @property
    def default(self) -> str:
        return next(iter(self.choices))

    @property
    def allowed(self) -> str:
        return ", ".join(f'"{choice}"' for choice in self.choices)

    def read(self, value: object) -> str | None:
        return plain(value) if isinstance(value, str) and plain(value) in self.choices else None


@dataclass(frozen=True)
class Number:
    key: str
    label: str
    default: float
    least: float
    most: float
    whole: bool = False
    side: int | None = None  # matters only when the game has this side

    @property
    def allowed(self) -> str:
        return f"a {'whole ' if self.whole else ''}number from {self.least:g} to {self.most:g}"

    def read(self, value: object) -> float | None:
        if isinstance(value, str) and re.fullmatch(r"[0-9]+(\.[0-9]+)?", value):  # typed in quotes
            value = float(value)
        if isinstance(value, bool) or not isinstance(value, int | float):
            return None
        return float(value) if self.least <= value <= self.most and not (self.whole and value % 1) else None


Option = Choice | Number

SHARED: tuple[Option, ...] = (
    Number("tolerance", "Inches of leeway on every limit", 0, 0, 2),
    Choice(
        "close_calls",
        "When the camera finds it too close to call",
        {
            "measured": "Go by the number shown",
            "generous": "Count it as within the limit",
            "strict": "Count it as beyond the limit",
        },
    ),
)

# For a game whose author leaves the ending to the players.
VICTORY = Choice("victory", "When one side is left", {"ask": "Ask us", "last_standing": "It wins"})


def plain(name: str) -> str:
    """People write `Melee-Tie` for `melee_tie`."""
    return "_".join(name.casefold().replace("-", " ").split())


def defaults(options: Iterable[Option]) -> dict[str, Value]:
    return {o.key: o.default if isinstance(o, Choice) else float(o.default) for o in options}


def checked(options: Iterable[Option], given: Mapping[str, object]) -> dict[str, Value]:
    known = {option.key: option for option in options}
    values: dict[str, Value] = {}
    for key, value in given.items():
        if (option := known.get(plain(key))) is None:
            raise UserError(f"{key} is not a house rule; the choices are {', '.join(known)}")
        if option.key in values:
            raise UserError(f"{key} is given twice")
        if (read := option.read(value)) is None:
            raise UserError(f"{key} cannot be {value!r}; allowed: {option.allowed}")
        values[option.key] = read
    return values
