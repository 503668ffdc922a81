"""The words of Just measure."""

from assistant.presentation.about import About, OptionName
from assistant.presentation.guide import Guide, Presenter
from assistant.presentation.narrator import Narrator
from assistant.presentation.prompts import Offer, Prompt
from assistant.rules.core.state import Figure
from assistant.rules.measure import RINGS, RULES, ClearTrails, Play


class MeasureNarrator(Narrator[Play]):
    about = About(
        "Just measure",
        "with your own rules",
        "Distances, range rings and move trails, for any other game.",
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
        ),
    )

    def noun(self, figure: Figure) -> str:
        return "figure"

    def turn(self) -> int:
        return self.state.play.turn


class MeasureGuide(Guide[Play]):
    def prompt(self) -> Prompt:
        hint = "Tap two figures for the distance, or one for its rings. Each move leaves a trail."
        clear = (Offer("Clear the trails", ClearTrails(), primary=True, icon="tick"),)
        return Prompt("Measuring", hint, self.words.stage(), offers=clear, spoken=(f"{self.words.stage()}.",))

    def ranges(self, figure: Figure) -> list[tuple[float, str]]:
        return [(inches, self.words.length(inches)) for inches in map(self.state.number, RINGS) if inches]


PRESENTER = Presenter(RULES, MeasureNarrator, MeasureGuide)
