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
            **dict.fromkeys(RINGS, OptionName("A range ring, in inches (0 for none)")),
            "move": OptionName("Warn of a move over this many inches (0 never does)"),
        },
        start_label="Start measuring",
    )

    def noun(self, figure: Figure) -> str:
        return "figure"


class MeasureGuide(Guide[Play]):
    def prompt(self) -> Prompt:
        hint = "Tap two figures for the distance, or one for its rings. Each move leaves a trail."
        clear = (Offer("Clear the trails", ClearTrails(), primary=True),)
        return Prompt("Measuring", hint, f"Turn {self.state.play.turn}", offers=clear)

    def ranges(self, figure: Figure) -> list[tuple[float, str]]:
        return [(inches, self.words.length(inches)) for inches in map(self.state.number, RINGS) if inches]


PRESENTER = Presenter(RULES, MeasureNarrator, MeasureGuide)
