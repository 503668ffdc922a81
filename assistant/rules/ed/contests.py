"""The dice of Ed's game."""

from collections.abc import Set
from enum import StrEnum, auto
from functools import cache

from assistant.rules.core.dice import TARGET, Contest, Dice, Outcome, Roll

# Up to so many inches, an arrow needs so much on a d6.
ARROW_BANDS = ((6.0, 3), (12.0, 4), (18.0, 5), (24.0, 6))
BOW_RANGE = ARROW_BANDS[-1][0]
REACH, SPEAR_REACH = 1.0, 1.5
TRIPS_ON = 4


class Result(StrEnum):
    HIT = auto()
    MISS = auto()
    TARGET_FALLS = auto()
    ATTACKER_FALLS = auto()
    NOBODY_FALLS = auto()
    TRIPS = auto()
    STAYS_UP = auto()


def reach(tags: Set[str]) -> float:
    return SPEAR_REACH if "spear" in tags else REACH


def arrow_needs(distance: float) -> int:
    """A shot from too far that the players allow anyway needs a 6."""
    return next((needs for limit, needs in ARROW_BANDS if distance <= limit), 6)


@cache
def arrow(needs: int) -> Contest:
    def contest(dice: Dice) -> Outcome:
        return Outcome(Result.HIT, target_lost=1) if dice(Roll(1, 6, needs)) else Outcome(Result.MISS)

    return contest


@cache
def arrow_by_face(needs: int) -> Contest:
    """Before version 3 of the rules, a saved throw was the arrow's face and not whether it hit."""

    def contest(dice: Dice) -> Outcome:
        return Outcome(Result.HIT, target_lost=1) if dice(Roll(1)) >= needs else Outcome(Result.MISS)

    return contest


def out_of_reach(distance: float, attacker: Set[str], target: Set[str]) -> bool:
    """Whether a spearman stands where his target cannot strike back."""
    return "spear" in attacker and "spear" not in target and distance > REACH


@cache
def melee(at_risk: bool, reroll: bool, defence: int | None = None) -> Contest:
    """`defence` is a roll that the target has already made."""

    def contest(dice: Dice) -> Outcome:
        attack, parry = dice(Roll(1, 10)), defence or dice(Roll(1, 10, role=TARGET))
        if attack > parry:
            return Outcome(Result.TARGET_FALLS, target_lost=1)
        if attack == parry:
            return Outcome(Result.NOBODY_FALLS, again=reroll)
        return Outcome(Result.ATTACKER_FALLS, attacker_lost=1) if at_risk else Outcome(Result.NOBODY_FALLS)

    return contest


def trip(dice: Dice) -> Outcome:
    return Outcome(Result.TRIPS, attacker_lost=1) if dice(Roll(1)) >= TRIPS_ON else Outcome(Result.STAYS_UP)
