"""Dice are inputs: the rules say which they need, and are told what came up."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum
from typing import Literal, NamedTuple

ATTACKER, TARGET = 0, 1

Source = Literal["app", "typed", "camera", "tower"]


class Roll(NamedTuple):
    """Dice to be rolled. The rules learn one number: the total, or with `hit_on` how many reached it."""

    number: int
    sides: int = 6
    hit_on: int | None = None
    role: int = ATTACKER

    def value(self, faces: Sequence[int]) -> int:
        return sum(faces) if self.hit_on is None else sum(face >= self.hit_on for face in faces)

    @property
    def values(self) -> range:
        return (
            range(self.number, self.number * self.sides + 1)
            if self.hit_on is None
            else range(self.number + 1)
        )

    def __str__(self) -> str:
        return f"{self.number}d{self.sides}"


@dataclass(frozen=True, slots=True)
class Throw:
    """What came up. There are no faces when a player gave only the total or the number of hits."""

    value: int
    faces: tuple[int, ...] = ()
    source: Source = "app"

    def answers(self, roll: Roll) -> bool:
        if not self.faces:
            return self.value in roll.values
        fair = len(self.faces) == roll.number and all(1 <= face <= roll.sides for face in self.faces)
        return fair and self.value == roll.value(self.faces)


class Purpose(NamedTuple):
    """What dice are rolled for."""

    kind: str  # stored in saved games
    figures: tuple[int, ...] = ()  # who does it, and to whom
    parties: tuple[str, ...] = ()  # what it is between, if that is not those very figures
    words: str = ""  # the players' own


class Request(NamedTuple):
    roll: Roll
    side: int | None  # None: always the app's
    purpose: Purpose
    # Names the roll within its action, whatever is rolled before it. Saved games file each throw under it.
    key: str


class Rolled(NamedTuple):
    request: Request
    throw: Throw


class Outcome(NamedTuple):
    result: Enum
    attacker_lost: int = 0
    target_lost: int = 0
    again: bool = False  # a tie that is rolled afresh
    rank: int = 0  # orders outcomes with the same losses, best first


Dice = Callable[[Roll], int]
# One exchange of dice. The resolver and the odds run the same function.
Contest = Callable[[Dice], Outcome]
Thrower = Callable[[Request], Throw]
