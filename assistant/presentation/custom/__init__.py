"""What speaks for a game that people have written as a file."""

from assistant.presentation.custom.about import about_of
from assistant.presentation.custom.guide import CustomGuide
from assistant.presentation.custom.narrator import CustomNarrator
from assistant.presentation.guide import Presenter
from assistant.rules.custom import rules_of
from assistant.rules.custom.design import Design
from assistant.rules.custom.play import Play


def presenter_of(written: Design, source: str) -> Presenter[Play]:
    class Narrator(CustomNarrator):
        about, design = about_of(written), written

    return Presenter(rules_of(written), Narrator, CustomGuide, source)
