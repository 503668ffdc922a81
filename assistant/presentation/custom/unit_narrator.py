"""The events of a game from a file that has units, in words."""

from assistant.language import Message, Text, joined
from assistant.presentation.custom.narrator import MISSILES, CustomNarrator, terms
from assistant.presentation.narrator import Words
from assistant.presentation.phrases import sentence
from assistant.rules.core.dice import Purpose
from assistant.rules.core.events import Event
from assistant.rules.custom import events, salvos, squads
from assistant.rules.custom.events import Terms
from assistant.rules.custom.morale import MORALE


class UnitNarrator(CustomNarrator):
    def unit(self, figure: int) -> Text:
        """A unit's name may be singular or plural, so no message makes it the subject of a verb."""
        state, own = self.state, self.state.figure(figure)
        unit = squads.units_of(self.design).of(state, figure)
        kind = squads.type_of(self.design, state, unit)
        name = self.names.title(kind.name) if kind else self.names.label(self.design.troop(own.tags).name)
        return squads.name_of(state, unit) or Message("custom-unit", side=self.side(own.side), unit=name)

    def own_purpose(self, purpose: Purpose) -> Text:
        kind, figures = purpose.kind, purpose.figures
        if kind == MORALE:
            return Message("custom-purpose-morale", unit=self.unit(figures[0]))
        if kind in (salvos.REROLL, salvos.SAVE, salvos.WARD):
            unit = self.unit(figures[kind != salvos.REROLL])
            return Message(f"custom-purpose-{kind}", unit=unit, weapon=self.names.label(purpose.words))
        if not figures:
            return super().own_purpose(purpose)
        title = self._clash(kind, figures)
        return (
            Message("custom-noted", what=title, notes=self.names.label(purpose.words))
            if purpose.words
            else title
        )

    def own_event(self, event: Event) -> Words:
        match event:
            case events.Attacked():
                return self._attacked(event)
            case events.Tested():
                text = Message("custom-tested", face=event.needs, passed=event.passed)
                return Words(text, self.own_purpose(Purpose(MORALE, event.figures)))
            case events.Shaken() | events.Routed() | events.Rallied():
                what = type(event).__name__.lower()
                title = Message(f"custom-{what}", unit=self.unit(event.figures[0]))
                return Words(Message(f"custom-{what}-means"), title, gist=sentence(title))
        return super().own_event(event)

    def worded(self, agreed: Terms, *limits: float) -> Text:
        volleys = (
            Message("custom-volley", weapon=self.names.label(weapon), terms=terms(volley))
            for weapon, volley in zip(agreed.weapons, agreed.salvo.volleys, strict=True)
        )
        text = joined([self.distance(agreed.distance, *limits), *volleys], "; ")
        return self.with_rules(text, agreed.rules)

    def _clash(self, kind: str, figures: tuple[int, ...]) -> Text:
        return Message("custom-clash", kind=kind, unit=self.unit(figures[0]), target=self.unit(figures[1]))

    def _attacked(self, event: events.Attacked) -> Words:
        agreed, wounds = event.terms, event.outcome.target_lost
        if felled := agreed.salvo.felled(wounds):
            side = self.side(self.state.figure(event.figures[1]).side)
            result = Message("event-loses", side=side, count=felled)
        elif wounds:
            result = Message("custom-takes-wounds", toy=self.name(agreed.victims[0]), count=wounds)
        else:
            result = Message("custom-saved") if event.hits else Message("outcome-no-harm")
        rolled = Message("custom-hits", count=event.hits)
        gist = Message("custom-gist", rolled=rolled, result=result)
        picture = self.design.troop(frozenset({agreed.troop})).picture
        return Words(
            joined([sentence(self.worded(agreed)), gist]),
            self._clash("reply" if agreed.reply else agreed.kind, event.figures),
            "hit" if wounds else "miss",
            gist=gist,
            strike=MISSILES.get(picture, "shot") if agreed.kind == "shoot" else "blow",
        )
