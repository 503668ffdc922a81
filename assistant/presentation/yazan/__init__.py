"""What speaks for Yazan's rules."""

from assistant.presentation.guide import Presenter
from assistant.presentation.yazan.guide import YazanGuide
from assistant.presentation.yazan.narrator import YazanNarrator
from assistant.rules.yazan import RULES

PRESENTER = Presenter(RULES, YazanNarrator, YazanGuide)
