"""The exact odds of one attack, from a question as people type it."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from assistant.errors import UserError
from assistant.geometry import INCH, inches
from assistant.language import english
from assistant.presentation.about import result_name
from assistant.presentation.guide import Presenter
from assistant.presentation.narrator import reason
from assistant.queries.results import OutcomeJson
from assistant.rules import ed, monkey, yazan
from assistant.rules.core.odds import Odds, odds
from assistant.rules.core.options import Options
from assistant.rules.core.state import MAX_FIGURES
from assistant.rules.ed import contests as ed_dice
from assistant.rules.monkey import contests as monkey_dice
from assistant.rules.monkey.attacks import UNABLE
from assistant.rules.yazan import contests as yazan_dice
from assistant.rules.yazan.contests import MOST_TO_FINISH, TROOPS, Force
from assistant.rules.yazan.events import YazanWhy

# The largest fight that a game can have. Its 40,000 outcomes take 20 MB to print.
MOST_A_SIDE = MAX_FIGURES // 2


@dataclass(frozen=True)
class Question:
    """Each game reads the parts that mean something to it."""

    action: str
    inches: float | None = None
    attacker: str = ""
    target: str = ""
    attacker_fort: bool = False
    target_fort: bool = False
    attacker_higher: bool = False
    target_higher: bool = False

    def distance(self, options: Options) -> float:
        """As the rules judge it."""
        return max(0, round(inches((self.inches or 0) * INCH) - float(options["tolerance"]), 2))


def outcomes(game: Presenter[Any], question: Question, options: Options) -> list[OutcomeJson]:
    """Best for the attacker first."""
    key = game.rules.key
    if key not in ANSWERS:
        raise UserError("Just measuring has no dice.")
    actions, answer = ANSWERS[key]
    if question.action not in actions:
        raise UserError(f"{key} has no action called {question.action}; choose from {', '.join(actions)}")
    if question.inches is not None and not 0 <= question.inches <= 10_000:
        raise UserError("--range must be from 0 to 10000 inches")
    if question.attacker_higher and question.target_higher:
        raise UserError("only one of the two can be higher")
    if (found := answer(question, options)) is None:
        return [OutcomeJson(attacker_lost=0, target_lost=0, chance=Fraction(1), label=OUT_OF_RANGE)]
    labels = {result: english(result_name(result)) for result in {outcome.result for outcome in found}}
    return [
        OutcomeJson(
            attacker_lost=o.attacker_lost, target_lost=o.target_lost, chance=chance, label=labels[o.result]
        )
        for o, chance in found.items()
    ]


def _words_in(text: str, allowed: Iterable[str]) -> frozenset[str]:
    known = list(allowed)
    words = frozenset(text.lower().replace(",", " ").split())
    if unknown := sorted(words.difference(known)):
        raise UserError(f"{unknown[0]} is not known here; choose from {', '.join(known)}")
    return words


def _ed(question: Question, options: Options) -> Odds | None:
    if question.action == "trip":
        return odds(ed_dice.trip)
    if question.action == "arrow" and question.inches is None:
        raise UserError("give the distance in inches with --range")
    distance = question.distance(options)
    attacker, target = (_words_in(w, ("sword", "spear", "bow")) for w in (question.attacker, question.target))
    if distance > (ed_dice.BOW_RANGE if question.action == "arrow" else ed_dice.reach(attacker)):
        return None
    if question.action == "arrow":
        return odds(ed_dice.arrow(ed_dice.arrow_needs(distance)))
    at_risk = not ed_dice.out_of_reach(distance, attacker, target)
    return odds(ed_dice.melee(at_risk, options["melee_tie"] == "reroll"))


def _monkey(question: Question, options: Options) -> Odds:
    known, kind = [tag.key for tag in monkey.RULES.tags], question.action
    attacker, target = _words_in(question.attacker, known), _words_in(question.target, [*known, "dazed"])
    if kind != "shoot" and not monkey_dice.able(attacker, kind):  # a shooter's bow goes without saying
        raise UserError(reason(UNABLE[kind]))
    return odds(monkey_dice.duel(kind, attacker, target, "dazed" in target, options))


def _force(text: str, flag: str, favoured: bool) -> Force:
    pattern = rf"(?:([0-9]{{1,4}}):)?({'|'.join(TROOPS)})s?(,marked)?"
    found = re.fullmatch(pattern, (text or "infantry").lower().replace(" ", ""))
    if not found or not 1 <= int(found[1] or 1) <= MAX_FIGURES:
        raise UserError(f"{flag} must look like 4:infantry, with 1 to {MAX_FIGURES} of {', '.join(TROOPS)}")
    return Force(int(found[1] or 1), found[2], favoured, not found[3])


def _yazan(question: Question, options: Options) -> Odds | None:
    # Chargers have left their ground, so it gives them nothing.
    holds_ground = question.action != "charge" and (question.attacker_fort or question.attacker_higher)
    attacker = _force(question.attacker, "--attacker", holds_ground)
    target = _force(question.target, "--target", question.target_fort or question.target_higher)
    if question.action == "fire":
        if attacker.troop == "cavalry":
            raise UserError(reason(YazanWhy.CAVALRY_CANNOT_FIRE))
        in_range = question.distance(options) <= yazan_dice.FIRE_RANGE
        return odds(yazan_dice.volley(attacker, target.count, options)) if in_range else None
    if question.action == "finish":
        if max(attacker.count, target.count) > MOST_TO_FINISH:
            raise UserError(f"odds to the finish are given for at most {MOST_TO_FINISH} figures a side")
        return yazan_dice.to_the_finish(attacker, target)
    if question.action == "charge" and attacker.troop == "gun":
        raise UserError(reason(YazanWhy.GUNS_CANNOT_CHARGE))
    if attacker.count * target.count > MOST_A_SIDE**2:
        raise UserError(
            f"exact odds are given for at most {MOST_A_SIDE} figures against {MOST_A_SIDE}, "
            f"or {MAX_FIGURES} against {MOST_A_SIDE**2 // MAX_FIGURES}"
        )
    return odds((yazan_dice.Charge if question.action == "charge" else yazan_dice.Melee)(attacker, target))


OUT_OF_RANGE = "out of range: no dice are rolled"
# For each game, what can be asked, and what answers it. None is out of range.
ANSWERS: dict[str, tuple[tuple[str, ...], Callable[[Question, Options], Odds | None]]] = {
    ed.RULES.key: (("arrow", "melee", "trip"), _ed),
    monkey.RULES.key: (monkey_dice.KINDS, _monkey),
    yazan.RULES.key: (("fire", "melee", "charge", "finish"), _yazan),
}
