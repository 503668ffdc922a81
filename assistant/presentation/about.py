"""A game's fixed words: its title, and the names of its tags, house rules and results."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum
from typing import NamedTuple

from assistant.language import Message, Text
from assistant.presentation.icons import Icon
from assistant.presentation.phrases import slug
from assistant.rules.core.dice import Outcome
from assistant.rules.core.odds import Chance
from assistant.rules.core.options import Choice, Option
from assistant.situation import Units

SHARED_OPTIONS = ("tolerance", "close_calls", "victory")
START = Message("offer-start-battle")


class TagName(NamedTuple):
    label: Text
    icon: Icon | None = None


class TagQuestion(NamedTuple):
    """Set-up asks which toys have a tag."""

    tag: str
    text: Text
    usual: bool = True  # or else it waits to be asked for


class OptionName(NamedTuple):
    label: Text
    choices: Mapping[str, Text]
    inches: bool  # it is a length, which the page shows in the players' units


class RollName(NamedTuple):
    """Of a kind of roll."""

    needs: Text  # if its dice have no number to reach
    several: Text = Message("noun-roll")  # what one is called, when several are thrown together


@dataclass(frozen=True)
class About:
    key: str  # in the keys of its house rules' messages
    title: Text
    credit: Text
    summary: Text
    lengths: tuple[str, ...] = ()  # those of its house rules that are in inches
    tags: Mapping[str, TagName] = field(default_factory=dict)
    presets: Mapping[Text, frozenset[str]] = field(default_factory=dict)  # usual sets of tags
    questions: tuple[TagQuestion, ...] = ()
    units: Units = "local"
    start_label: Text = START
    icon: Icon = "flag"
    rolls: Mapping[str, RollName] = field(default_factory=dict)
    tape: bool = False  # players may measure anywhere
    opponent: bool = True  # the computer can play it

    def option(self, option: Option) -> OptionName:
        """House rules that differ only by a number, as hand_1 and hand_2 do, share a message."""
        owner = "shared" if option.key in SHARED_OPTIONS else self.key
        name, number = slug(re.sub(r"\d+$", "n", option.key)), option.key.rpartition("_")[2]
        choices = option.choices if isinstance(option, Choice) else ()
        return OptionName(
            Message(f"rule-{owner}-{name}", number=number),
            {choice: Message(f"rule-{owner}-{name}-{slug(choice)}") for choice in choices},
            option.key in ("tolerance", *self.lengths),
        )


def result_name(result: Enum) -> Message:
    """`tabletop odds` prints these."""
    return Message(f"outcome-{slug(result)}")


def summed(found: Mapping[Outcome, Chance]) -> tuple[tuple[Text, Chance], ...]:
    """One chance for each result."""
    chances: dict[Enum, Chance] = {}
    for (result, *_), chance in found.items():
        chances[result] = chances[result] + chance if result in chances else chance
    return tuple((result_name(result), chance) for result, chance in chances.items())


def allowed(option: Option) -> Text:
    if isinstance(option, Choice):
        return ", ".join(f'"{choice}"' for choice in option.choices)
    # As they are typed in a file, with a decimal point.
    return Message(
        "rule-allowed-number", whole=option.whole, least=f"{option.least:g}", most=f"{option.most:g}"
    )
