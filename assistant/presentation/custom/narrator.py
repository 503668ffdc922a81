"""The events of a game from a file, in words."""

from collections.abc import Iterable, Sequence, Set
from typing import ClassVar

from assistant.language import Message, Text, joined
from assistant.presentation.custom.card import Card
from assistant.presentation.custom.names import Names
from assistant.presentation.icons import Icon
from assistant.presentation.narrator import WHO_IS_FIRST, Narrator, Strike, Words
from assistant.presentation.phrases import notation, sentence
from assistant.presentation.prompts import Rule
from assistant.rules.core import score
from assistant.rules.core.dice import Purpose
from assistant.rules.core.events import Event
from assistant.rules.core.phases import Begin
from assistant.rules.core.state import Figure
from assistant.rules.custom import events
from assistant.rules.custom.contests import Opposed, Result, Volley
from assistant.rules.custom.design import Design
from assistant.rules.custom.play import Play
from assistant.rules.custom.turns import ACTIONS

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
        return Card(self.design, self.names, self.ruler()).rules(own_victory=not score.decides(self.state))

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
            case events.Healed():
                return Words(Message("custom-healed", toy=self.name(event.figures[0]), count=event.wounds))
        return super().own_event(event)

    def with_rules(self, text: Text, rules: Sequence[str]) -> Text:
        names = joined(map(self.names.title, rules), ", ")
        return Message("custom-noted", what=text, notes=names) if rules else text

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
            hits = first + (later.pop(0) if contest.reroll and first < contest.roll.number else 0)
            totals, rolled, saves = None, Message("custom-hits", count=hits), later
        else:
            totals = first + contest.edge, later[0]
            rolled, saves = Message("custom-totals", blow=totals[0], parry=totals[1]), later[1:]
        if outcome.result in (Result.TARGET_FALLS, Result.ATTACKER_FALLS):
            result = Message("event-falls", toy=hurt)
        elif wounds:
            result = Message("custom-takes-wounds", toy=hurt, count=wounds)
        else:
            result = Message("custom-saved") if saves else Message("outcome-no-harm")
        distance, dice = self.distance(event.distance), self.with_rules(terms(contest), event.rules)
        text = Message("custom-struck", distance=distance, terms=dice, rolled=rolled, result=result)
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
        parts = [
            Message("custom-terms-needing", dice=notation(*contest.roll[:2]), face=contest.roll.hit_on or 0)
        ]
        parts += [Message("custom-blast", figures=contest.blast)] * (contest.blast > 1)
    else:
        attack = joined([notation(*contest.attack[:2]), f"{contest.edge:+}" * bool(contest.edge)], "")
        parts = [Message("custom-terms-opposed", attack=attack, defence=notation(*contest.defence[:2]))]
    saves = {"save": contest.target.save, "ward": contest.target.ward}
    return joined(
        [*parts, *(Message(f"custom-{kind}", face=face) for kind, face in saves.items() if face)], ", "
    )
