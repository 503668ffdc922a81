"""Offers, alerts and odds, as the page is sent them."""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from typing import Any

from assistant.game.storage import codec
from assistant.language import Message, Text, joined
from assistant.presentation import scenario_cues
from assistant.presentation.ground import NOT_MEASURED
from assistant.presentation.guide import Guide
from assistant.presentation.prompts import Alert, Offer, Preview
from assistant.rules.core.actions import Declare
from assistant.rules.core.attacks import is_measured
from assistant.rules.core.distance import between
from assistant.rules.core.legal import refusal
from assistant.rules.core.objections import Refusal
from assistant.rules.core.state import MAX_FIGURES, Attack, Figure
from assistant.web.contract import offers


def percent(chance: Fraction | float) -> Text:
    """Never rounded to a certainty that it is not. An estimate is never certain."""
    certain = isinstance(chance, Fraction) and chance in (0, 1)
    if not certain and not Fraction(1, 200) <= chance < Fraction(199, 200):
        return Message("chance-tiny") if chance < Fraction(1, 2) else Message("chance-huge")
    return Message("chance-percent", percent=int(chance * 100 + Fraction(1, 2)))


@lru_cache(maxsize=4 * MAX_FIGURES)
def _preview(preview: Preview) -> offers.Preview:
    odds = tuple(
        offers.Chance(
            label=label,
            share=float(chance),
            percent=percent(chance),
            exact=str(chance) if isinstance(chance, Fraction) else None,
        )
        for label, chance in preview.odds
    )
    return offers.Preview(
        text=preview.text, detail=preview.detail, odds=odds, ruling=preview.ruling, dice=preview.dice
    )


def _measured(guide: Guide[Any], attack: Attack | None, preview: Preview) -> offers.Preview:
    known = attack is None or is_measured(guide.game.rules.combat, guide.state, attack)
    return _preview(preview if known else Preview(NOT_MEASURED))


def offer(guide: Guide[Any], offered: Offer, judged: bool = False) -> offers.Offer:
    """With `judged`, it says whether the rules would refuse it."""
    ask, refused = offered.ask, None
    # What is yet to be filled in cannot be judged.
    if (
        judged
        and not (ask and ask.kind == "point")
        and (error := refusal(guide.game.rules, guide.state, offered.action))
    ):
        refused = offers.Refusal(
            reason=guide.words.explain(error.objection), allowable=isinstance(error, Refusal)
        )
    return offers.Offer(
        label=offered.label,
        action=codec.encode(offered.action),
        preview=_measured(guide, guide.first_attack(offered.action), offered.preview),
        figures=offered.figures,
        ask=offers.Ask(field=ask.field, kind=ask.kind, prompt=ask.prompt) if ask else None,
        primary=offered.primary,
        at_once=offered.at_once,
        refusal=refused,
        icon=offered.icon,
        side=offered.side,
        predictable=guide.first_attack(offered.action) is not None,
    )


def alert(guide: Guide[Any], raised: Alert) -> offers.Alert:
    answers, preview = tuple(offer(guide, each) for each in raised.offers), _preview(raised.preview)
    return offers.Alert(
        text=raised.text,
        figures=raised.figures,
        offers=answers,
        kind=raised.kind,
        icon=raised.icon,
        preview=preview,
    )


def plan(guide: Guide[Any]) -> offers.Plan:
    if guide.computer is not None:  # it makes its own
        return offers.Plan(rows=(), reset=None)
    rows = tuple(
        offers.PlanRow(
            kind=a.kind,
            attacker=a.attacker,
            target=a.target,
            allowed=a.allowed,
            preview=_measured(guide, a, preview),
        )
        for a, preview in zip(guide.plan, guide.previews(guide.plan), strict=True)
    )
    return offers.Plan(rows=rows, reset=None if guide.state.plan is None else codec.encode(Declare(None)))


def chosen(guide: Guide[Any], figures: Sequence[Figure]) -> offers.Chosen:
    state, length, distance = guide.state, guide.words.length, None
    if len(figures) == 2 and all(figure.placed for figure in figures):
        measured, side, secret = between(state, *figures), figures[0].side, guide.secrecy(figures)
        secret = secret or ("" if all(figure.measured for figure in figures) else NOT_MEASURED)
        doubted = measured.error and not (secret or guide.child)
        error = Message("length-error", length=length(measured.error, side)) if doubted else ""
        sight = joined(mark.label for mark in guide.sight(figures[0].at, figures[1].at))
        distance = offers.Distance(
            text=secret or length(measured.inches, side), error=error, sight=sight, secret=bool(secret)
        )
    offered = (
        [*scenario_cues.offers(guide, figures), *guide.offers(figures)]
        if figures and not state.ending
        else []
    )
    return offers.Chosen(
        ids=tuple(figure.id for figure in figures),
        distance=distance,
        offers=tuple(offer(guide, each, judged=True) for each in offered),
    )
