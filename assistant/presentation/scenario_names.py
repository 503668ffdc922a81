"""A scenario's own words. Ours are in the catalogues, and anyone else's stay as they were typed."""

from assistant.language import Message, Text
from assistant.rules.core.scenario import Ours, Scenario

# Of the sides, objectives and marked figures in ours.
_NAMES = ("Defenders", "Attackers", "Guards", "Robbers", "King", "Hill", "Flag", "Chest", "Banner")
# Those only tell a file's zones apart, since the players have no compass.
_UNSAID = ("West", "East", "North", "South")


def title(scenario: Scenario, ours: Ours | None) -> Text:
    return Message(f"scenario-title-{ours}") if ours else scenario.title


def summary(scenario: Scenario, ours: Ours | None) -> Text:
    return Message(f"scenario-summary-{ours}") if ours else scenario.summary


def name(typed: str, ours: Ours | None) -> Text:
    """Of a side, an objective or a marked figure. It is empty for a side of ours that is like the others."""
    if ours and typed in _NAMES:
        return Message(f"scenario-name-{typed.lower()}")
    return "" if ours and typed in _UNSAID else typed
