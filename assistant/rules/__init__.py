"""The games. Pure: no words, input or output, clock or random numbers."""

from typing import Any

from assistant.rules import ed, measure, monkey, yazan
from assistant.rules.core.rules import Rules

_REGISTERED: tuple[Rules[Any], ...] = (ed.RULES, monkey.RULES, yazan.RULES, measure.RULES)
GAMES = {rules.key: rules for rules in _REGISTERED}
