"""The dice of Yazan's rules: a die a figure, and each hit removes one."""

import re
from collections import defaultdict
from dataclasses import dataclass, replace
from fractions import Fraction

from assistant.errors import UserError
from assistant.rules.core.dice import ATTACKER, TARGET, Dice, Outcome, Roll
from assistant.rules.core.odds import OUT_OF_RANGE, Odds, Question, odds, ranked
from assistant.rules.core.options import Options
from assistant.rules.core.state import MAX_FIGURES

TROOPS = ("infantry", "cavalry", "gun")
FIRE_RANGE = 6.0
GROUND_DICE = 2
# Beyond this many figures a side, the exact odds of a fight to the finish take seconds.
MOST_TO_FINISH = 10


@dataclass(frozen=True)
class Force:
    count: int
    troop: str = "infantry"
    favoured: bool = False  # higher than its opponent, or in a fort
    rolls: bool = True

    @property
    def dice(self) -> int:
        return self.count + GROUND_DICE * self.favoured if self.count and self.rolls else 0

    def needs(self, against: "Force") -> int:
        """In melee."""
        if self.troop == "gun":
            return 3
        return 4 if self.troop == "cavalry" and against.troop != "cavalry" else 6

    def strike(self, dice: Dice, against: "Force", role: int, times: int = 1) -> int:
        return min(against.count, dice(Roll(self.dice * times, 6, self.needs(against), role)))


def _exchange(attacker_lost: int, target_lost: int) -> Outcome:
    if attacker_lost == target_lost:
        return Outcome("equal losses" if target_lost else "no losses", attacker_lost, target_lost)
    loser = "target" if target_lost > attacker_lost else "attacker"
    return Outcome(f"{loser} loses more", attacker_lost, target_lost)


@dataclass(frozen=True)
class Volley:
    firers: int
    needs: int
    targets: int

    def __call__(self, dice: Dice) -> Outcome:
        lost = min(self.targets, dice(Roll(self.firers, 6, self.needs)))
        return Outcome("all miss" if not lost else "some hit", target_lost=lost)


def volley(firers: Force, targets: int, options: Options) -> Volley:
    better = firers.troop == "gun" and options["guns"] == "better"
    return Volley(firers.count, 3 if better else 4 if firers.favoured else 5, targets)


@dataclass(frozen=True)
class Melee:
    """One round."""

    attacker: Force
    target: Force

    def __call__(self, dice: Dice) -> Outcome:
        struck = self.attacker.strike(dice, self.target, ATTACKER)
        return _exchange(self.target.strike(dice, self.attacker, TARGET), struck)


@dataclass(frozen=True)
class Charge:
    attacker: Force
    target: Force

    def __call__(self, dice: Dice) -> Outcome:
        lost = self.target.strike(dice, self.attacker, TARGET)
        survivors = replace(self.attacker, count=self.attacker.count - lost)
        return _exchange(lost, survivors.strike(dice, self.target, ATTACKER, times=2))


def to_the_finish(attacker: Force, target: Force) -> Odds:
    """Rounds of `Melee` until a side is gone. A round with no losses only puts off the next."""
    reached: dict[tuple[int, int], Fraction] = defaultdict(
        Fraction, {(attacker.count, target.count): Fraction(1)}
    )
    for mine in range(attacker.count, 0, -1):
        for theirs in range(target.count, 0, -1):
            found = odds(Melee(replace(attacker, count=mine), replace(target, count=theirs)))
            telling = {o: chance for o, chance in found.items() if o.attacker_lost or o.target_lost}
            if telling and (here := reached.pop((mine, theirs), None)):
                share = here / sum(telling.values())
                for outcome, chance in telling.items():
                    reached[mine - outcome.attacker_lost, theirs - outcome.target_lost] += share * chance

    def ending(mine: int, theirs: int) -> Outcome:
        label = (
            ("no losses" if theirs else "attacker wins") if mine else "target wins" if theirs else "both gone"
        )
        return Outcome(label, attacker.count - mine, target.count - theirs)

    return ranked({ending(*left): chance for left, chance in reached.items()})


def _force(text: str, flag: str, favoured: bool) -> Force:
    found = re.fullmatch(
        rf"(?:([0-9]{{1,4}}):)?({'|'.join(TROOPS)})s?(,marked)?", text.lower().replace(" ", "")
    )
    if not found or not 1 <= int(found[1] or 1) <= MAX_FIGURES:
        raise UserError(f"{flag} must look like 4:infantry, with 1 to {MAX_FIGURES} of {', '.join(TROOPS)}")
    return Force(int(found[1] or 1), found[2], favoured, not found[3])


def answer(question: Question, options: Options) -> Odds:
    attacker = _force(
        question.attacker or "infantry", "--attacker", question.attacker_fort or question.attacker_higher
    )
    target = _force(question.target or "infantry", "--target", question.target_fort or question.target_higher)
    if question.action == "fire":
        if attacker.troop == "cavalry":
            raise UserError("Cavalry cannot fire.")
        if question.distance(options) > FIRE_RANGE:
            return OUT_OF_RANGE
        return odds(volley(attacker, target.count, options))
    if question.action == "finish":
        if max(attacker.count, target.count) > MOST_TO_FINISH:
            raise UserError(f"odds to the finish are given for at most {MOST_TO_FINISH} figures a side")
        return to_the_finish(attacker, target)
    if question.action == "charge" and attacker.troop == "gun":
        raise UserError("Guns cannot charge.")
    return odds((Charge if question.action == "charge" else Melee)(attacker, target))
