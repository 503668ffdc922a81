"""A game's fixed words: its title, and the names of its tags, house rules and results."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum
from typing import NamedTuple

from assistant.presentation.icons import Icon
from assistant.rules.core.dice import Outcome
from assistant.rules.core.odds import Chance
from assistant.rules.core.options import Choice, Option
from assistant.situation import Units


class TagName(NamedTuple):
    label: str
    icon: Icon | None = None


class OptionName(NamedTuple):
    label: str
    choices: Mapping[str, str] | None = None
    inches: bool = False  # it is a length, which the page shows in the players' units


class RollName(NamedTuple):
    """Of a kind of roll."""

    needs: str  # if its dice have no number to reach
    several: str = "roll"  # what one is called, when several are thrown together


SHARED_OPTIONS = {
    "tolerance": OptionName("Leeway on every limit", inches=True),
    "close_calls": OptionName(
        "When the camera finds it too close to call",
        {
            "measured": "Go by the number shown",
            "generous": "Count it as within the limit",
            "strict": "Count it as beyond the limit",
        },
    ),
    "victory": OptionName("When one side is left", {"ask": "Ask us", "last_standing": "It wins"}),
}


@dataclass(frozen=True)
class About:
    title: str
    credit: str
    summary: str
    options: Mapping[str, OptionName]
    tags: Mapping[str, TagName] = field(default_factory=dict)
    presets: Mapping[str, frozenset[str]] = field(default_factory=dict)  # usual sets of tags
    results: Mapping[Enum, str] = field(default_factory=dict)  # `tabletop odds` prints these
    units: Units = "inches"
    start_label: str = "Start the battle"
    icon: Icon = "flag"
    card: tuple[tuple[Icon, str], ...] = ()  # the rules in brief
    rolls: Mapping[str, RollName] = field(default_factory=dict)
    badges: Mapping[str, Icon] = field(default_factory=dict)  # those that are drawn beside a figure
    tape: bool = False  # players may measure anywhere
    opponent: bool = True  # the computer can play it

    def option(self, key: str) -> OptionName:
        return self.options.get(key) or SHARED_OPTIONS[key]

    def summed(self, found: Mapping[Outcome, Chance]) -> tuple[tuple[str, Chance], ...]:
        """One chance for each result."""
        chances: dict[str, Chance] = {}
        for outcome, chance in found.items():
            label = self.results[outcome.result]
            chances[label] = chances[label] + chance if label in chances else chance
        return tuple(chances.items())


def allowed(option: Option) -> str:
    if isinstance(option, Choice):
        return ", ".join(f'"{choice}"' for choice in option.choices)
    return f"a {'whole ' if option.whole else ''}number from {option.least:g} to {option.most:g}"
