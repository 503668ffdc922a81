"""The dice of The Monkey's Rules: two totals, and the lower loses."""

from collections.abc import Set
from dataclasses import dataclass

from assistant.errors import UserError
from assistant.rules.core.dice import TARGET, Dice, Outcome, Roll
from assistant.rules.core.odds import Odds, Question, odds, words_in
from assistant.rules.core.options import Options
from assistant.rules.monkey.categories import TAGS, dice_of

KINDS = ("fight", "charge", "shoot", "spell", "revive")
# What a figure needs one of, and what to say if it has none.
NEEDS = {
    "shoot": ({"missile"}, "Only a figure with a bow, a gun or the like can shoot."),
    "spell": ({"magical"}, "Only a magical figure can cast a spell."),
    "revive": ({"magical", "medical"}, "Only a magical or medical figure can revive."),
}

FALLS, LOSES = Outcome("target falls", target_lost=1), Outcome("attacker falls", attacker_lost=1)
TIE, SAVED = Outcome("tie"), Outcome("nobody falls")
BARRED, DAZED = Outcome("shooter barred", rank=1), Outcome("caster dazed", rank=1)
REVIVED, FAILS = Outcome("revived", rank=-1), Outcome("stays down", rank=1)


@dataclass(frozen=True)
class Duel:
    """A contest."""

    attack: tuple[str, ...]
    defence: tuple[str, ...]
    won: Outcome
    lost: Outcome
    tied: Outcome
    times: int = 1  # multiplies the defence's total
    rulings: tuple[str, ...] = ()

    def __call__(self, dice: Dice) -> Outcome:
        blow, parry = dice(Roll(len(self.attack))), dice(Roll(len(self.defence), role=TARGET)) * self.times
        return self.won if blow > parry else self.lost if blow < parry else self.tied


def duel(kind: str, attacker: Set[str], target: Set[str], dazed: bool, options: Options) -> Duel:
    attack = (*dice_of(attacker, options), *["charge"] * (kind == "charge"))
    defence = tuple(dice_of(target, options, defending=True))
    tied = Outcome("tie", again=True) if options["ties"] == "reroll" else TIE
    rulings = ["wings give a die as well as feet"] * any({"feet", "wings"} <= {*d} for d in (attack, defence))
    rulings += ["a catapult defends with one die"] * ("catapult" in target)
    if kind == "revive":
        how = options["revival"]
        rulings += ["the patient's dice are doubled in number, armour and mount included"] * (how == "dice")
        defence, times = defence * (2 if how == "dice" else 1), 2 if how == "total" else 1
        return Duel(attack, defence, REVIVED, FAILS, tied, times, tuple(rulings))
    lost = {"shoot": BARRED, "spell": DAZED}.get(kind, SAVED if dazed else LOSES)
    if dazed and lost is SAVED and not tied.again:
        tied = SAVED
    return Duel(attack, ("dazed",) if dazed else defence, FALLS, lost, tied, 1, tuple(rulings))


def answer(question: Question, options: Options) -> Odds:
    known = [tag.key for tag in TAGS]
    attacker, target = words_in(question.attacker, known), words_in(question.target, [*known, "dazed"])
    needs, otherwise = NEEDS.get(question.action, (attacker, ""))
    if question.action in ("spell", "revive") and not attacker & needs:  # a shooter's bow goes without saying
        raise UserError(otherwise)
    return odds(duel(question.action, attacker, target, "dazed" in target, options))
