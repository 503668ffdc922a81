"""The words of Just measure."""

from collections.abc import Iterable

from assistant.geometry import Point
from assistant.language import Message, Text
from assistant.presentation.about import About, RollName
from assistant.presentation.guide import Guide, Presenter, sight_marks
from assistant.presentation.narrator import Limits, Narrator, Words
from assistant.presentation.phrases import notation, sentence
from assistant.presentation.prompts import Mark, Offer, Prompt, Rule
from assistant.rules.core.dice import Purpose
from assistant.rules.core.events import Event
from assistant.rules.core.state import Figure
from assistant.rules.measure import (
    DICE,
    MOST_DICE,
    RINGS,
    RULES,
    ClearTrails,
    MeasureWhy,
    Play,
    Pooled,
    RollPool,
)

LIMITS: Limits = {MeasureWhy.BAD_POOL: {"most": MOST_DICE, "dice": ", ".join(map(str, DICE))}}


class MeasureNarrator(Narrator[Play]):
    about = About(
        "measure",
        Message("measure-title"),
        Message("measure-credit"),
        Message("measure-summary"),
        lengths=(*RINGS, "move"),
        start_label=Message("measure-start"),
        icon="ruler",
        rolls={RollPool.name: RollName(Message("measure-add-up"))},
        tape=True,
        opponent=False,
    )
    limits = LIMITS

    def card(self) -> Iterable[Rule]:
        yield Rule("ruler", Message("measure-card-distance"))
        yield Rule("target", Message("measure-card-rings"))
        yield Rule("feet", Message("measure-card-trail"))
        yield Rule("ruler", Message("measure-card-tape"))
        yield Rule("hill", Message("measure-card-sight"))
        yield Rule("dice", Message("measure-card-dice"))

    def own_purpose(self, purpose: Purpose) -> Text:
        return Message("measure-pool")

    def own_event(self, event: Event) -> Words:
        assert isinstance(event, Pooled)
        title = Message("measure-rolls", side=self.side(event.side), dice=notation(*event.roll[:2]))
        if needs := event.roll.hit_on:
            text = Message("measure-hits", count=event.value, needs=needs)
            return Words(text, title, "hit" if event.value else "miss", gist=text)
        text = Message("measure-total", total=event.value)
        return Words(text, title, gist=text)

    def noun(self, figure: Figure) -> Text:
        return Message("noun-figure")

    def turn(self) -> int:
        return self.state.play.turn


class MeasureGuide(Guide[Play]):
    def prompt(self) -> Prompt:
        headline, hint, stage = Message("measure-headline"), Message("measure-hint"), self.words.stage()
        clear = (Offer(Message("measure-clear"), ClearTrails(), primary=True, icon="broom"),)
        return Prompt(headline, hint, stage, offers=clear, spoken=(sentence(stage),))

    def sight(self, start: Point, end: Point) -> list[Mark]:
        return sight_marks(self.state, self.game.rules.terrain, start, end) if self.state.terrain else []

    def ranges(self, figure: Figure) -> list[tuple[float, Text]]:
        return [(inches, self.words.length(inches)) for inches in map(self.state.number, RINGS) if inches]


PRESENTER = Presenter(RULES, MeasureNarrator, MeasureGuide)
