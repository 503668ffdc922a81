"""The dice of Yazan's rules: a die a figure, and each hit removes one."""

from collections import defaultdict
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from fractions import Fraction
from functools import cache

from assistant.rules.core.abilities import Ability, Effect, applying, effect_of
from assistant.rules.core.dice import ATTACKER, TARGET, Dice, Outcome, Roll
from assistant.rules.core.odds import Odds, odds, ranked
from assistant.rules.core.options import Options

TROOPS = ("infantry", "cavalry", "gun")
FIRE_RANGE = 6.0
GROUND_DICE = 2
# Beyond this many figures a side, the exact odds of a fight to the finish take seconds.
MOST_TO_FINISH = 10
# What a die must show, before any ability.
NEEDS = {"shoot": 5, "fight": 6}


def _ability(name: str, kind: str, then: Effect, **conditions: object) -> Ability:
    return Ability.model_validate(
        {"name": name, "when": "attack", "if": {"kind": kind, **conditions}, "then": then}
    )


# A fort counts as higher ground.
GROUND = (
    _ability("ground", "shoot", Effect(hit=1), higher=True),
    _ability("ground", "fight", Effect(dice=GROUND_DICE), higher=True),
)
ABILITIES = {
    "infantry": GROUND,
    "gun": (*GROUND, _ability("gun", "fight", Effect(hit=3))),
    "cavalry": (
        *GROUND,
        _ability("cavalry", "fight", Effect(hit=2), any=[{"enemy": "infantry"}, {"enemy": "gun"}]),
    ),
}


@cache
def _edge(troop: str, favoured: bool, kind: str, enemy: str = "") -> Effect:
    facts = {"kind": kind, "higher": favoured, "enemy": enemy}
    return effect_of(applying(ABILITIES[troop], "attack", lambda key, value: facts[key] == value))


class Result(StrEnum):
    ALL_MISS = auto()
    SOME_HIT = auto()
    NO_LOSSES = auto()
    EQUAL_LOSSES = auto()
    TARGET_LOSES_MORE = auto()
    ATTACKER_LOSES_MORE = auto()
    ATTACKER_WINS = auto()
    TARGET_WINS = auto()
    BOTH_GONE = auto()


@dataclass(frozen=True)
class Force:
    count: int
    troop: str = "infantry"
    favoured: bool = False  # higher than its opponent, or in a fort
    rolls: bool = True

    @property
    def dice(self) -> int:
        return self.count + _edge(self.troop, self.favoured, "fight").dice if self.count and self.rolls else 0

    def needs(self, against: "Force") -> int:
        """In melee."""
        return NEEDS["fight"] - _edge(self.troop, self.favoured, "fight", against.troop).hit

    def strike(self, dice: Dice, against: "Force", role: int, times: int = 1) -> int:
        return min(against.count, dice(Roll(self.dice * times, 6, self.needs(against), role)))


def _exchange(attacker_lost: int, target_lost: int) -> Outcome:
    if attacker_lost == target_lost:
        return Outcome(Result.EQUAL_LOSSES if target_lost else Result.NO_LOSSES, attacker_lost, target_lost)
    result = Result.TARGET_LOSES_MORE if target_lost > attacker_lost else Result.ATTACKER_LOSES_MORE
    return Outcome(result, attacker_lost, target_lost)


@dataclass(frozen=True)
class Volley:
    firers: int
    needs: int
    targets: int

    def __call__(self, dice: Dice) -> Outcome:
        lost = min(self.targets, dice(Roll(self.firers, 6, self.needs)))
        return Outcome(Result.ALL_MISS if not lost else Result.SOME_HIT, target_lost=lost)


def volley(firers: Force, targets: int, options: Options) -> Volley:
    better = firers.troop == "gun" and options["guns"] == "better"
    needs = NEEDS["shoot"] - _edge(firers.troop, firers.favoured, "shoot").hit
    return Volley(firers.count, 3 if better else needs, targets)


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
        survivors = Force(
            self.attacker.count - lost, self.attacker.troop, self.attacker.favoured, self.attacker.rolls
        )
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
        if mine:
            result = Result.NO_LOSSES if theirs else Result.ATTACKER_WINS
        else:
            result = Result.TARGET_WINS if theirs else Result.BOTH_GONE
        return Outcome(result, attacker.count - mine, target.count - theirs)

    return ranked({ending(*left): chance for left, chance in reached.items()})
