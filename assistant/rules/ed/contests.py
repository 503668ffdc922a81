"""The dice of Ed's game."""

from collections.abc import Set

from assistant.errors import UserError
from assistant.rules.core.dice import TARGET, Contest, Dice, Outcome, Roll
from assistant.rules.core.odds import OUT_OF_RANGE, Odds, Question, odds, words_in
from assistant.rules.core.options import Options

# Up to so many inches, an arrow needs so much on a d6.
ARROW_BANDS = ((6.0, 3), (12.0, 4), (18.0, 5), (24.0, 6))
BOW_RANGE = ARROW_BANDS[-1][0]
REACH, SPEAR_REACH = 1.0, 1.5
TRIPS_ON = 4


def reach(tags: Set[str]) -> float:
    return SPEAR_REACH if "spear" in tags else REACH


def arrow_needs(distance: float) -> int:
    """A shot from too far that the players allow anyway needs a 6."""
    return next((needs for limit, needs in ARROW_BANDS if distance <= limit), 6)


def arrow(distance: float) -> Contest:
    def contest(dice: Dice) -> Outcome:
        return Outcome("hit", target_lost=1) if dice(Roll(1)) >= arrow_needs(distance) else Outcome("miss")

    return contest


def out_of_reach(distance: float, attacker: Set[str], target: Set[str]) -> bool:
    """Whether a spearman stands where his target cannot strike back."""
    return "spear" in attacker and "spear" not in target and distance > REACH


def melee(at_risk: bool, options: Options, defence: int | None = None) -> Contest:
    """`defence` is a roll that the target has already made."""

    def contest(dice: Dice) -> Outcome:
        attack, parry = dice(Roll(1, 10)), defence or dice(Roll(1, 10, role=TARGET))
        if attack > parry:
            return Outcome("target falls", target_lost=1)
        if attack == parry:
            return Outcome("nobody falls", again=options["melee_tie"] == "reroll")
        return Outcome("attacker falls", attacker_lost=1) if at_risk else Outcome("nobody falls")

    return contest


def trip(dice: Dice) -> Outcome:
    return Outcome("trips", attacker_lost=1) if dice(Roll(1)) >= TRIPS_ON else Outcome("stays up")


def answer(question: Question, options: Options) -> Odds:
    if question.action == "trip":
        return odds(trip)
    if question.action == "arrow" and question.inches is None:
        raise UserError("give the distance in inches with --range")
    distance = question.distance(options)
    attacker, target = (words_in(w, ("sword", "spear", "bow")) for w in (question.attacker, question.target))
    if distance > (BOW_RANGE if question.action == "arrow" else reach(attacker)):
        return OUT_OF_RANGE
    if question.action == "arrow":
        return odds(arrow(distance))
    return odds(melee(not out_of_reach(distance, attacker, target), options))
