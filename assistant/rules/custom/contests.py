"""The dice of a game from a file. An outcome's losses are wounds."""

from dataclasses import dataclass
from enum import StrEnum, auto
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

    def hurt(self, dice: Dice, hits: int, role: int) -> int:
        saved = dice(Roll(hits, 6, self.save, role)) if self.save and hits else 0
        return min(self.wounds, (hits - saved) * self.damage)


def _target_hurt(dice: Dice, target: Body, hits: int) -> Outcome:
    if not (wounds := target.hurt(dice, hits, TARGET)):
        return NO_HARM
    return Outcome(Result.TARGET_FALLS if wounds == target.wounds else Result.TARGET_WOUNDED, 0, wounds)


@dataclass(frozen=True)
class Volley:
    """A pool against a number."""

    roll: Roll
    target: Body

    def __call__(self, dice: Dice) -> Outcome:
        return _target_hurt(dice, self.target, dice(self.roll))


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
