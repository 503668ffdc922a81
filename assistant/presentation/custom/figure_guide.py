"""The attacks that a game from a file offers, if it has no units."""

from collections.abc import Mapping, Sequence
from itertools import islice

from assistant.language import Message
from assistant.presentation.about import summed
from assistant.presentation.custom.guide import MOST_LISTED, CustomGuide
from assistant.presentation.custom.narrator import terms
from assistant.presentation.icons import Icon
from assistant.presentation.prompts import Offer, Preview
from assistant.rules.core.distance import between
from assistant.rules.core.odds import needed
from assistant.rules.core.state import Attack, Figure
from assistant.rules.custom.combat import CustomCombat
from assistant.rules.custom.contests import Opposed
from assistant.rules.custom.odds import exact_odds

# As many as a troop may have attacks, so that each has its own.
ICONS: Mapping[str, tuple[Icon, ...]] = {
    "shoot": ("arrow", "burst", "boulder", "bolt"),
    "fight": ("clash", "axe", "hammer", "claws"),
}


class FigureGuide(CustomGuide):
    @property
    def _combat(self) -> CustomCombat:
        combat = self.game.rules.combat
        assert isinstance(combat, CustomCombat)
        return combat

    def offers(self, chosen: Sequence[Figure]) -> list[Offer]:
        state, figure = self.state, chosen[0]
        if not state.started or len(chosen) > 2 or not figure.active:
            return []
        if len(chosen) == 1:
            attacks = islice(self._combat.attacks(state, figure), MOST_LISTED)
            return [*map(self._offer, attacks), *self.facing(figure)]
        every = [Attack(w.key, figure.id, chosen[1].id) for w in self.design.troop(figure.tags).attacks]
        legal = [attack for attack in every if not self._combat.objection(state, attack)]
        return list(map(self._offer, legal or every)) if state.foes(*chosen) else []

    def preview(self, attack: Attack) -> Preview:
        state, words = self.state, self.narrator
        (contest, rules), weapon = self._combat.terms(state, attack), self._combat.weapon(state, attack)
        far = words.distance(
            between(state, state.figure(attack.attacker), state.figure(attack.target)), weapon.range
        )
        text = Message(
            "custom-preview", weapon=words.names.label(weapon.name), distance=far, terms=terms(contest)
        )
        dice = (contest.attack.number, contest.defence.number) if isinstance(contest, Opposed) else ()
        return Preview(
            words.with_rules(text, rules), summed(exact_odds(contest)), dice=dice, needs=needed(contest)
        )

    def _offer(self, attack: Attack) -> Offer:
        weapon = self._combat.weapon(self.state, attack)
        weapons = self.design.troop(self.state.figure(attack.attacker).tags).attacks
        icon = ICONS[weapon.kind][[each for each in weapons if each.kind == weapon.kind].index(weapon)]
        label = Message("custom-attack-with", weapon=self.narrator.names.label(weapon.name))
        return self.attack_offer(attack, label, icon, {attack.attacker})
