"""The events of a game from a file, in words."""

from collections.abc import Iterable, Set
from typing import ClassVar

from assistant.language import Message, Text, joined
from assistant.presentation.custom.about import card_of
from assistant.presentation.custom.names import Names
from assistant.presentation.icons import Icon
from assistant.presentation.narrator import WHO_IS_FIRST, Narrator, Strike, Words
from assistant.presentation.phrases import notation, sentence
from assistant.presentation.prompts import Rule
from assistant.rules.core.dice import Purpose
from assistant.rules.core.events import Event
from assistant.rules.core.state import Figure
from assistant.rules.custom import events
from assistant.rules.custom.contests import Opposed, Result, Volley
from assistant.rules.custom.design import Design
from assistant.rules.custom.play import Play
from assistant.rules.custom.turns import ACTIONS, Begin

MISSILES: dict[str, Strike] = {
    "bow": "arrow",
    "spear": "arrow",
    "wand": "spell",
    "giant": "boulder",
    "catapult": "boulder",
}


class CustomNarrator(Narrator[Play]):
    design: ClassVar[Design]
    names: ClassVar[Names]

    def card(self) -> Iterable[Rule]:
        return card_of(self.design, self.names, self.ruler())

    def noun(self, figure: Figure) -> Text:
        return self.names.noun(self.design.troop(figure.tags).name)

    def icon(self, tags: Set[str]) -> Icon:
        return self.design.troop(frozenset(tags)).picture

    def turn(self) -> int:
        return self.state.play.turn

    def victory_ruling(self, winners: tuple[int, ...]) -> Text:
        return ""

    def points(self, side: int) -> int | None:
        return self.state.play.points.get(side, 0) if self.design.victory.points else None

    def own_purpose(self, purpose: Purpose) -> Text:
        named = {Begin.name: WHO_IS_FIRST, ACTIONS: Message("custom-purpose-actions")}
        return named.get(purpose.kind) or self._title(purpose.kind, purpose.figures)

    def own_event(self, event: Event) -> Words:
        match event:
            case events.TurnBegan():
                return self.goes_first(event.first, Message("stage-turn", number=event.turn))
            case events.Scored():
                scores = enumerate(event.points)
                text = joined(
                    (Message("custom-has-points", side=self.side(s), count=n) for s, n in scores), ", "
                )
                return Words(sentence(text), Message("custom-objectives"), gist=text)
            case events.Struck():
                return self._struck(event)
        return super().own_event(event)

    def _title(self, kind: str, figures: tuple[int, ...]) -> Text:
        weapon = self.names.noun(next(weapon.name for weapon in self.design.weapons if weapon.key == kind))
        return Message(
            "custom-attacks", toy=self.name(figures[0]), target=self.name(figures[1]), weapon=weapon
        )

    def _struck(self, event: events.Struck) -> Words:
        outcome, contest, (first, *later) = event.outcome, event.contest, event.values
        wounds = outcome.attacker_lost or outcome.target_lost
        hurt = self.name(event.figures[not outcome.attacker_lost])
        if isinstance(contest, Volley):
            totals, rolled, saves = None, Message("custom-hits", count=first), later
        else:
            totals = first + contest.edge, later[0]
            rolled, saves = Message("custom-totals", blow=totals[0], parry=totals[1]), later[1:]
        if outcome.result in (Result.TARGET_FALLS, Result.ATTACKER_FALLS):
            result = Message("event-falls", toy=hurt)
        elif wounds:
            result = Message("custom-takes-wounds", toy=hurt, count=wounds)
        else:
            result = Message("custom-saved") if saves else Message("outcome-no-harm")
        distance = self.distance(event.distance)
        text = Message("custom-struck", distance=distance, terms=terms(contest), rolled=rolled, result=result)
        troop = self.design.troop(self.state.figure(event.figures[0]).tags)
        shot = any(weapon.key == event.kind and weapon.kind == "shoot" for weapon in troop.attacks)
        strike = MISSILES.get(troop.picture, "shot") if shot else "blow"
        title, gist = (
            self._title(event.kind, event.figures),
            Message("custom-gist", rolled=rolled, result=result),
        )
        return Words(text, title, "hit" if wounds else "miss", "", gist, strike, totals)


def terms(contest: Volley | Opposed) -> Text:
    if isinstance(contest, Volley):
        dice = Message(
            "custom-terms-needing", dice=notation(*contest.roll[:2]), face=contest.roll.hit_on or 0
        )
    else:
        attack = joined([notation(*contest.attack[:2]), f"{contest.edge:+}" * bool(contest.edge)], "")
        dice = Message("custom-terms-opposed", attack=attack, defence=notation(*contest.defence[:2]))
    return Message("custom-terms-save", dice=dice, face=contest.target.save) if contest.target.save else dice
