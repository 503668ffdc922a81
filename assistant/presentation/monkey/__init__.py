"""What speaks for The Monkey's Rules."""

from assistant.presentation.guide import Presenter
from assistant.presentation.monkey.guide import MonkeyGuide
from assistant.presentation.monkey.narrator import MonkeyNarrator
from assistant.rules.monkey import RULES

PRESENTER = Presenter(RULES, MonkeyNarrator, MonkeyGuide)
