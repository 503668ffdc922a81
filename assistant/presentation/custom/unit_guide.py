"""What a game from a file offers for the units that players tap."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import islice
from typing import Any

from assistant.language import Message, Text, joined
from assistant.presentation.about import summed
from assistant.presentation.custom.guide import MOST_LISTED, CustomGuide
from assistant.presentation.custom.unit_narrator import UnitNarrator
from assistant.presentation.forecasts import by_losses
from assistant.presentation.guide import march_offer
from assistant.presentation.icons import Icon
from assistant.presentation.prompts import Alert, Mark, Offer, Predictions, Preview, Prompt
from assistant.rules.core.dice import Outcome
from assistant.rules.core.state import Attack, Figure
from assistant.rules.core.units import Unit
from assistant.rules.custom import squads
from assistant.rules.custom.contests import Result, Salvo
from assistant.rules.custom.odds import exact_odds, expected_wounds, wound_chances
from assistant.rules.custom.unit_combat import UnitCombat

ICONS: Mapping[str, Icon] = {"shoot": "arrow", "fight": "clash"}
# With more dice or wounds than this the odds are floats, or a tap would wait for the fractions.
MOST_EXACT = 60


def _chances(salvo: Salvo) -> dict[Outcome, Any]:
    if max(sum(volley.roll.number for volley in salvo.volleys), sum(salvo.wounds)) <= MOST_EXACT:
        return exact_odds(salvo)
    return {salvo.outcome(n): chance for n, chance in enumerate(wound_chances(salvo).tolist()) if chance}


def _predictions(salvo: Salvo) -> Predictions:
    """How many fall. With one figure to hit, the question is whether it is wounded."""

    def felled(outcome: Outcome) -> Outcome:
        return Outcome(Result.TARGET_FALLS, 0, salvo.felled(outcome.target_lost))

    chances: dict[Outcome, Any] = {}
    for outcome, chance in _chances(salvo).items():
        chances[felled(outcome)] = chances.get(felled(outcome), 0) + chance
    odds, label_of = by_losses(chances)
    return Predictions(odds, lambda outcome: label_of(felled(outcome)))


class UnitGuide(CustomGuide):
    @property
    def _combat(self) -> UnitCombat:
        combat = self.game.rules.combat
        assert isinstance(combat, UnitCombat)
        return combat

    @property
    def _words(self) -> UnitNarrator:
        assert isinstance(self.words, UnitNarrator)
        return self.words

    def prompt(self) -> Prompt:
        prompt, side = super().prompt(), self.state.play.side
        own = (
            unit for unit in self.units if unit.side == side and unit.key.number not in self.state.play.spent
        )
        return replace(prompt, alerts=(*prompt.alerts, *self._straggling(own)))

    def advice(self) -> tuple[list[Alert], list[Mark]]:
        alerts, marks = super().advice()
        if any(unit.key.number < 0 for unit in self.units):
            alerts.append(Alert(Message("custom-advice-units", gap=self._coherency()), kind="advice"))
        return [*alerts, *self._straggling(self.units)], marks

    def _coherency(self) -> Text:
        return self.words.ruler().stated(self.design.army.coherency)

    def _straggling(self, units: Iterable[Unit]) -> list[Alert]:
        """It is not spoken, since a unit is strung out whenever its toys are being moved one by one."""
        out = tuple(f.id for unit in units for f in squads.stragglers(self.design, self.state, unit))
        text = Message("custom-stragglers", count=len(out), gap=self._coherency())
        return [Alert(text, out, kind="advice", icon="band", optional=True)] if out else []

    def offers(self, chosen: Sequence[Figure]) -> list[Offer]:
        state, combat, figure = self.state, self._combat, chosen[0]
        if not state.started:
            return self._banding(chosen)
        if len(chosen) > 2 or not all(each.active for each in chosen):
            return []
        unit = combat.units.of(state, figure.id)
        if len(chosen) == 1:
            found = [
                self._offer(attack, unit) for attack in islice(combat.attacks(state, figure), MOST_LISTED)
            ]
            may_move = any(self.game.rules.movement.allowances(state, [figure]))
            by_hand = len(unit.figures) > 1 and may_move and not self.situation.in_view(figure.id)
            return [*found, *[march_offer(figure)] * by_hand, *self.facing(figure)]
        every = [Attack(kind, figure.id, chosen[1].id) for kind in combat.kinds if combat.reach(unit, kind)]
        legal = [attack for attack in every if not combat.objection(state, attack)]
        return [self._offer(attack, unit) for attack in legal or every] if state.foes(*chosen) else []

    def _banding(self, chosen: Sequence[Figure]) -> list[Offer]:
        """The side's other units stay as they are."""
        ids, side = tuple(figure.id for figure in chosen), chosen[0].side
        if any(figure.side != side for figure in chosen):
            return []
        kept = (
            squad.without(ids) for squad in squads.squads_of(self.design, self.state, mustered=True)[side]
        )
        new = squads.Squad("", ids, tuple(self.design.troop(figure.tags).key for figure in chosen))
        muster = squads.Muster(side, (*(squad for squad in kept if squad.figures), new))
        return [Offer(Message("offer-make-unit", count=len(ids)), muster, icon="band")]

    def preview(self, attack: Attack) -> Preview:
        state, combat = self.state, self._combat
        unit, target = combat.units.parties(state, attack)
        if not (unit.figures and target.figures):
            return Preview()
        agreed = combat.terms(state, attack)
        salvo, needs = agreed.salvo, {volley.roll.hit_on for volley in agreed.salvo.volleys}
        odds = _predictions(salvo).odds[::-1] if len(salvo.wounds) > 1 else summed(_chances(salvo))
        detail = [Message("custom-expect", wounds=round(expected_wounds(salvo)[1], 1))]
        detail += [Message("custom-then-reply")] * combat.strikes_back(attack.kind, target)
        text = self._words.worded(agreed, combat.reach(unit, attack.kind))
        return Preview(
            text, odds, detail=joined(detail, ". "), needs=needs.pop() if len(needs) == 1 else None
        )

    def predictions(self, attack: Attack) -> Predictions:
        unit, target = self._combat.units.parties(self.state, attack)
        if unit.figures and len(target.figures) > 1:
            return _predictions(self._combat.terms(self.state, attack).salvo)
        return super().predictions(attack)

    def _offer(self, attack: Attack, unit: Unit) -> Offer:
        return self.attack_offer(attack, Message(f"custom-{attack.kind}"), ICONS[attack.kind], set(unit.ids))
