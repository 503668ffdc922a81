"""The dice of a game from a file. An outcome's losses are wounds."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from itertools import accumulate
from typing import NamedTuple

from assistant.rules.core.dice import ATTACKER, TARGET, Dice, Outcome, Roll


class Result(StrEnum):
    TARGET_FALLS = auto()
    TARGET_WOUNDED = auto()
    NO_HARM = auto()
    ATTACKER_WOUNDED = auto()
    ATTACKER_FALLS = auto()


NO_HARM = Outcome(Result.NO_HARM)


class Body(NamedTuple):
    """A figure that may be hit."""

    wounds: int  # left to it
    save: int | None
    damage: int  # that each hit does to it
    ward: int | None = None  # a second save, which nothing pierces
    die: int = 6

    def unsaved(self, hits: int, saves: Dice, wards: Dice, role: int = TARGET) -> int:
        for needs, dice in ((self.save, saves), (self.ward, wards)):
            hits -= dice(Roll(hits, self.die, needs, role)) if needs and hits else 0
        return hits

    def hurt(self, dice: Dice, hits: int, role: int) -> int:
        return min(self.wounds, self.unsaved(hits, dice, dice, role) * self.damage)


def _target_hurt(dice: Dice, target: Body, hits: int) -> Outcome:
    if not (wounds := target.hurt(dice, hits, TARGET)):
        return NO_HARM
    return Outcome(Result.TARGET_FALLS if wounds == target.wounds else Result.TARGET_WOUNDED, 0, wounds)


@dataclass(frozen=True)
class Volley:
    """A pool against a number."""

    roll: Roll
    target: Body
    reroll: bool = False  # its misses, once
    blast: int = 1  # each hit counts as so many

    def hits(self, first: Dice, again: Dice) -> int:
        misses = self.roll.number - (hits := first(self.roll))
        return self.blast * (
            hits + (again(self.roll._replace(number=misses)) if self.reroll and misses else 0)
        )

    def __call__(self, dice: Dice) -> Outcome:
        return _target_hurt(dice, self.target, self.hits(dice, dice))


@dataclass(frozen=True)
class Salvo:
    """A unit's volleys at another. A hit wounds one figure, and what is left of its damage is lost."""

    volleys: tuple[Volley, ...]
    wounds: tuple[int, ...]  # left to each of the target's figures, in the order in which they take them

    @property
    def falls(self) -> list[int]:
        """After how many wounds in all each figure does."""
        return list(accumulate(self.wounds))

    def felled(self, wounds: int) -> int:
        return bisect_right(self.falls, wounds)

    def after_hit(self, damage: int) -> list[int]:
        """For each number of wounds so far, what one more hit makes it."""
        spans = zip(self.wounds, self.falls, strict=True)
        return [
            *(min(n + damage, end) for own, end in spans for n in range(end - own, end)),
            sum(self.wounds),
        ]

    def outcome(self, wounds: int) -> Outcome:
        result = Result.TARGET_FALLS if wounds >= self.wounds[0] else Result.TARGET_WOUNDED
        return Outcome(result, 0, wounds) if wounds else NO_HARM

    def wounds_from(self, unsaved: Sequence[int]) -> int:
        """Of so many hits from each volley."""
        wounds = 0
        for volley, hits in zip(self.volleys, unsaved, strict=True):
            after = self.after_hit(volley.target.damage)
            for _ in range(hits):
                wounds = after[wounds]
        return wounds

    def __call__(self, dice: Dice) -> Outcome:
        unsaved = [volley.target.unsaved(volley.hits(dice, dice), dice, dice) for volley in self.volleys]
        return self.outcome(self.wounds_from(unsaved))


@dataclass(frozen=True)
class Opposed:
    """Two totals, and the lower is hit once."""

    attack: Roll
    defence: Roll
    edge: int  # added to the attacker's total
    target: Body
    attacker: Body | None  # None if the target cannot reach it

    def __call__(self, dice: Dice) -> Outcome:
        lead = dice(self.attack) + self.edge - dice(self.defence)
        if lead > 0:
            return _target_hurt(dice, self.target, 1)
        if not (lead and self.attacker and (wounds := self.attacker.hurt(dice, 1, ATTACKER))):
            return NO_HARM
        return Outcome(
            Result.ATTACKER_FALLS if wounds == self.attacker.wounds else Result.ATTACKER_WOUNDED, wounds
        )
