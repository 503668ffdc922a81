"""Dice are inputs: the rules say which they need, and are told what came up."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from assistant.errors import UserError

ATTACKER, TARGET = 0, 1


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


@dataclass(frozen=True)
class Throw:
    """What came up. There are no faces when a player gave only the total or the number of hits."""

    value: int
    faces: tuple[int, ...] = ()
    source: str = "app"  # or "typed", "camera" or "tower"

    def answers(self, roll: Roll) -> bool:
        if not self.faces:
            return self.value in roll.values
        fair = len(self.faces) == roll.number and all(1 <= face <= roll.sides for face in self.faces)
        return fair and self.value == roll.value(self.faces)


def throw_of(roll: Roll, faces: Sequence[int] = (), value: int | None = None, source: str = "app") -> Throw:
    """Check what a player typed."""
    if roll.sides == 10:
        faces = [face or 10 for face in faces]  # a d10 shows its ten as 0
    throw = Throw(roll.value(faces) if faces or value is None else value, tuple(faces), source)
    if throw.answers(roll) and (faces or value is not None):
        return throw
    if faces or value is None:
        raise UserError(f"This roll is {roll}: give {roll.number} from 1 to {roll.sides}.")
    what = "total" if roll.hit_on is None else "number of hits"
    raise UserError(f"The {what} of {roll} must be from {roll.values[0]} to {roll.values[-1]}.")


class Request(NamedTuple):
    """A roll, whose it is (None: always the app's), and what it is for."""

    roll: Roll
    side: int | None
    purpose: str


class Rolled(NamedTuple):
    request: Request
    throw: Throw


class Outcome(NamedTuple):
    label: str
    attacker_lost: int = 0
    target_lost: int = 0
    again: bool = False  # a tie that is rolled afresh
    rank: int = 0  # orders outcomes with the same losses, best first


Dice = Callable[[Roll], int]
# One exchange of dice. The resolver and the odds run the same function.
Contest = Callable[[Dice], Outcome]
Thrower = Callable[[Request], Throw]
