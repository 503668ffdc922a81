"""The dice of The Monkey's Rules: two totals, and the lower loses."""

from collections.abc import Set
from dataclasses import dataclass
from enum import StrEnum, auto

from assistant.rules.core.dice import TARGET, Dice, Outcome, Roll
from assistant.rules.core.options import Options
from assistant.rules.monkey.categories import Die, dice_of

KINDS = ("fight", "charge", "shoot", "spell", "revive")
# What a figure needs one of.
NEEDS = {"shoot": {"missile"}, "spell": {"magical"}, "revive": {"magical", "medical"}}


class Result(StrEnum):
    TARGET_FALLS = auto()
    ATTACKER_FALLS = auto()
    TIE = auto()
    NOBODY_FALLS = auto()
    SHOOTER_BARRED = auto()
    CASTER_DAZED = auto()
    REVIVED = auto()
    STAYS_DOWN = auto()
    ON_TARGET = auto()
    DRIFTS = auto()


FALLS, LOSES = Outcome(Result.TARGET_FALLS, target_lost=1), Outcome(Result.ATTACKER_FALLS, attacker_lost=1)
TIE, SAVED = Outcome(Result.TIE), Outcome(Result.NOBODY_FALLS)
BARRED, DAZED = Outcome(Result.SHOOTER_BARRED, rank=1), Outcome(Result.CASTER_DAZED, rank=1)
REVIVED, FAILS = Outcome(Result.REVIVED, rank=-1), Outcome(Result.STAYS_DOWN, rank=1)


@dataclass(frozen=True)
class Duel:
    """A contest."""

    kind: str
    attack: tuple[Die, ...]
    defence: tuple[Die, ...]
    won: Outcome
    lost: Outcome
    tied: Outcome
    times: int = 1  # multiplies the defence's total

    def __call__(self, dice: Dice) -> Outcome:
        blow, parry = dice(Roll(len(self.attack))), dice(Roll(len(self.defence), role=TARGET)) * self.times
        return self.won if blow > parry else self.lost if blow < parry else self.tied


def able(tags: Set[str], kind: str) -> bool:
    return kind not in NEEDS or bool(tags & NEEDS[kind])


def duel(kind: str, attacker: Set[str], target: Set[str], dazed: bool, options: Options) -> Duel:
    attack = (*dice_of(attacker, options), *[Die.CHARGE] * (kind == "charge"))
    defence = tuple(dice_of(target, options, defending=True))
    tied = Outcome(Result.TIE, again=True) if options["ties"] == "reroll" else TIE
    if kind == "revive":
        how = options["revival"]
        defence, times = defence * (2 if how == "dice" else 1), 2 if how == "total" else 1
        return Duel(kind, attack, defence, REVIVED, FAILS, tied, times)
    lost = {"shoot": BARRED, "spell": DAZED}.get(kind, SAVED if dazed else LOSES)
    if dazed and lost is SAVED and not tied.again:
        tied = SAVED
    return Duel(kind, attack, (Die.DAZED,) if dazed else defence, FALLS, lost, tied)
