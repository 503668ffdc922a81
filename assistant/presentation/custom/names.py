"""What a game file calls things. Only our own examples' words are in the catalogue."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from assistant.language import ENGLISH, Message, Phrase, Text
from assistant.presentation.phrases import capital, slug
from assistant.rules.custom.design import Design

if TYPE_CHECKING:
    from assistant.language.catalogue import Catalogue

PLURALS = {"die": "dice", "elf": "elves", "dwarf": "dwarves", "wolf": "wolves"}


def _plural(noun: str) -> str:
    if noun.endswith("man") and noun != "human":
        return f"{noun[:-3]}men"
    if noun[-1:] == "y" and noun[-2:-1] not in "aeiou":
        return f"{noun[:-1]}ies"
    return PLURALS.get(noun) or noun + "e" * noun.endswith(("s", "x", "ch", "sh")) + "s"


@dataclass(frozen=True)
class TypedNoun(Phrase):
    """A name from a user's file, inside a sentence. English alone gives it a small letter and a plural."""

    name: str

    def render(self, catalogue: "Catalogue", form: str = "") -> str:
        if catalogue.language != ENGLISH:
            return self.name
        return _plural(self.name.lower()) if form == "plural" else self.name.lower()


class Names:
    """As they were typed."""

    def heading(self, design: Design) -> tuple[Text, Text, Text]:
        """The title, credit and summary."""
        credit = (
            Message("custom-credit", author=design.author) if design.author else Message("custom-no-author")
        )
        return design.title, credit, design.summary

    def label(self, name: str) -> Text:
        """Of a troop or a weapon."""
        return name

    def noun(self, name: str) -> Text:
        return TypedNoun(name)

    def title(self, name: str) -> Text:
        """Of a unit or a special rule."""
        return name


class ExampleNames(Names):
    def __init__(self, example: str) -> None:
        self._example = example

    def heading(self, design: Design) -> tuple[Text, Text, Text]:
        title, credit, summary = (
            Message(f"example-{self._example}-{p}") for p in ("title", "credit", "summary")
        )
        return title, credit, summary

    def label(self, name: str) -> Text:
        return capital(self.noun(name))

    def noun(self, name: str) -> Text:
        return Message(f"noun-{slug(name)}")

    def title(self, name: str) -> Text:
        return Message(f"example-name-{slug(name)}")
