"""The words of Just measure."""

from collections.abc import Mapping
from enum import Enum

from assistant.geometry import Point
from assistant.presentation.about import About, OptionName, RollName
from assistant.presentation.guide import Guide, Presenter, sight_marks
from assistant.presentation.narrator import Narrator, Words
from assistant.presentation.prompts import Mark, Offer, Prompt
from assistant.presentation.wording import count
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

REASONS: Mapping[Enum, str] = {
    MeasureWhy.BAD_POOL: (
        f"A pool is 1 to {MOST_DICE} dice of {', '.join(map(str, DICE))} sides, "
        "needing a face that they have."
    )
}


class MeasureNarrator(Narrator[Play]):
    about = About(
        "Just measure",
        "with your own rules",
        "A tape, range rings, lines of sight and dice, for any other game.",
        {
            **dict.fromkeys(RINGS, OptionName("A range ring (0 for none)", inches=True)),
            "move": OptionName("Warn of a move longer than (0 never does)", inches=True),
        },
        start_label="Start measuring",
        icon="ruler",
        card=(
            ("ruler", "Tap two figures for the distance between their bases."),
            ("target", "Tap one for its range rings, which you can change under Options."),
            ("feet", "Move a toy, and its trail says how far it went."),
            ("ruler", "The tape runs to any spot, or along a path that you draw."),
            ("hill", "Terrain blocks the line of sight, except into it, out of it, and over a low piece."),
            ("dice", "Roll any pool of dice, for a total or for hits."),
        ),
        rolls={RollPool.name: RollName("add them up")},
        tape=True,
        opponent=False,
    )
    reasons = REASONS

    def own_purpose(self, purpose: Purpose) -> str:
        return "A pool of dice"

    def own_event(self, event: Event) -> Words:
        assert isinstance(event, Pooled)
        roll, title = event.roll, f"{self.sides([event.side])} rolls {event.roll}"
        text = (
            f"{count(event.value, 'hit').capitalize()}, needing {roll.hit_on}"
            if roll.hit_on
            else f"A total of {event.value}"
        )
        return Words(text, title, "plain" if not roll.hit_on else "hit" if event.value else "miss", gist=text)

    def noun(self, figure: Figure) -> str:
        return "figure"

    def turn(self) -> int:
        return self.state.play.turn


class MeasureGuide(Guide[Play]):
    def prompt(self) -> Prompt:
        hint = "Tap two figures for the distance, or one for its rings. Each move leaves a trail."
        clear = (Offer("Clear the trails", ClearTrails(), primary=True, icon="tick"),)
        return Prompt("Measuring", hint, self.words.stage(), offers=clear, spoken=(f"{self.words.stage()}.",))

    def sight(self, start: Point, end: Point) -> list[Mark]:
        return sight_marks(self.state, self.game.rules.terrain, start, end) if self.state.terrain else []

    def ranges(self, figure: Figure) -> list[tuple[float, str]]:
        return [(inches, self.words.length(inches)) for inches in map(self.state.number, RINGS) if inches]


PRESENTER = Presenter(RULES, MeasureNarrator, MeasureGuide)
