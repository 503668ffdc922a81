"""What speaks for Ed's game."""

from assistant.presentation.ed.guide import EdGuide
from assistant.presentation.ed.narrator import EdNarrator
from assistant.presentation.guide import Presenter
from assistant.rules.ed import RULES

PRESENTER = Presenter(RULES, EdNarrator, EdGuide)
