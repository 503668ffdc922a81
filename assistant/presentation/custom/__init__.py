"""What speaks for a game that people have written as a file."""

from assistant.presentation.custom.about import about_of
from assistant.presentation.custom.figure_guide import FigureGuide
from assistant.presentation.custom.names import ExampleNames, Names
from assistant.presentation.custom.narrator import CustomNarrator
from assistant.presentation.custom.unit_guide import UnitGuide
from assistant.presentation.custom.unit_narrator import UnitNarrator
from assistant.presentation.guide import Presenter
from assistant.rules.custom import rules_of
from assistant.rules.custom.design import Design
from assistant.rules.custom.play import Play


def presenter_of(written: Design, source: str, example: str = "") -> Presenter[Play]:
    """`example` names the one of ours that it is, if it is one."""
    names = ExampleNames(example) if example else Names()
    words, guide = (UnitNarrator, UnitGuide) if written.units else (CustomNarrator, FigureGuide)
    narrator = type(
        "Narrator", (words,), {"design": written, "names": names, "about": about_of(written, names)}
    )
    return Presenter(rules_of(written), narrator, guide, source)
