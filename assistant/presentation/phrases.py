"""Phrases that every game needs."""

import re
from dataclasses import dataclass
from enum import Enum
from typing import TYPE_CHECKING

from assistant.language import Message, Phrase, Text

if TYPE_CHECKING:
    from assistant.language.catalogue import Catalogue

# The names that sides are stored under until players give them their own.
COLOURS = {
    name: Message(f"colour-{name.lower()}")
    for name in (
        *("Red", "Blue", "Green", "Yellow", "Purple", "Orange"),
        *("Pink", "Black", "Grey", "White", "Tan", "Brown"),
    )
}


def usual_side_name(stored: str) -> Text:
    """Any other name is the players' own."""
    if numbered := re.fullmatch(r"Side ([1-9])", stored):
        return Message("side-numbered", number=int(numbered[1]))
    return COLOURS.get(stored, stored)


def slug(name: str | Enum) -> str:
    """As part of a message's key."""
    return (name.name if isinstance(name, Enum) else name).lower().replace("_", "-").replace(" ", "-")


def terrain_name(kind: str) -> Message:
    return Message(f"piece-{kind}")


def notation(number: int, sides: int) -> Message:
    """As in 3d6."""
    return Message("dice-notation", number=number, sides=sides)


def counted(count: int, noun: Text) -> Message:
    return Message("noun-counted", count=count, noun=noun)


def capital(words: Text) -> Message:
    return Message("words-with-capital", words=words)


def sentence(words: Text) -> Message:
    return Message("words-as-sentence", words=words)


@dataclass(frozen=True)
class Unstopped(Phrase):
    """A sentence without its full stop, as a headline."""

    words: Text

    def render(self, catalogue: "Catalogue", form: str = "") -> str:
        return (self.words if isinstance(self.words, str) else self.words.render(catalogue, form)).rstrip(".")
