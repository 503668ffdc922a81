"""House rules: switches for what an author left open."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from assistant.rules.core.reading import DOUBT

Value = str | float
Options = Mapping[str, Value]


@dataclass(frozen=True)
class Choice:
    key: str
    choices: tuple[str, ...]

    @property
    def default(self) -> str:
        return self.choices[0]

    def allows(self, value: Value) -> bool:
        return value in self.choices


@dataclass(frozen=True)
class Number:
    key: str
    default: float
    least: float
    most: float
    whole: bool = False
    side: int | None = None  # matters only when the game has this side

    def allows(self, value: Value) -> bool:
        return (
            not isinstance(value, str) and self.least <= value <= self.most and not (self.whole and value % 1)
        )


Option = Choice | Number

SHARED: tuple[Option, ...] = (Number("tolerance", 0, 0, 2), Choice("close_calls", tuple(DOUBT)))


def defaults(options: Iterable[Option]) -> dict[str, Value]:
    return {o.key: o.default if isinstance(o, Choice) else float(o.default) for o in options}
