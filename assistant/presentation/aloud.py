"""A phrase as a voice should be given it."""

import re
from dataclasses import dataclass
from typing import TYPE_CHECKING

from assistant.language import Message, Phrase, Text

if TYPE_CHECKING:
    from assistant.language.catalogue import Catalogue

# From 1 to 20, unless it is part of a word, or of a number with a decimal point or comma or with groups.
SMALL_NUMBER = re.compile(r"(?<!\w)(?<!\d[.,\u00a0\u202f])(1?[1-9]|[12]0)(?!\w|[.,\u00a0\u202f]\d)")


@dataclass(frozen=True)
class _Aloud(Phrase):
    text: Text

    def render(self, catalogue: "Catalogue", form: str = "") -> str:
        words = self.text if isinstance(self.text, str) else self.text.render(catalogue)
        words = SMALL_NUMBER.sub(
            lambda found: Message("say-number", n=int(found[0])).render(catalogue), words
        )
        return words[:1].upper() + words[1:] + "." * words[-1:].isalnum()


def aloud(text: Text) -> Text:
    """A whole sentence, with small numbers as words, which every voice reads alike."""
    return text and _Aloud(text)
