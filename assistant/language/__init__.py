"""What is to be said, apart from the language that it will be said in.

A phrase becomes a string only when it is shown, so each screen can read one game in its own language.
`str()` gives it in the reader's: that of the request in hand, and otherwise English. See docs/languages.md.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from contextvars import ContextVar
from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING, Literal, Self

if TYPE_CHECKING:
    from assistant.language.catalogue import Catalogue

ENGLISH = "en"
# A language tag, such as "es-MX". Its first part names a catalogue, and the rest decides numbers and units.
reader: ContextVar[str] = ContextVar("reader", default=ENGLISH)


class Phrase(ABC):
    __slots__ = ()

    @abstractmethod
    def render(self, catalogue: "Catalogue", form: str = "") -> str:
        """`form` names an attribute of its message, such as a plural or a case, to use if it has one."""

    def gender(self, catalogue: "Catalogue") -> str:
        return ""

    def __str__(self) -> str:
        return _rendered(self, reader.get())


# A plain string is a user's own text, or nothing. It is the same in every language.
Text = str | Phrase


@lru_cache(maxsize=8192)
def _rendered(phrase: Phrase, tag: str) -> str:
    from assistant.language.catalogue import catalogue_for  # slow to import, and many commands say nothing

    return phrase.render(catalogue_for(tag))


def english(text: Text) -> str:
    """For what is stored or compared, which must not depend on who is reading."""
    return text if isinstance(text, str) else _rendered(text, ENGLISH)


@dataclass(frozen=True, init=False, slots=True)
class Message(Phrase):
    """One of the catalogue's, with values for its variables. To the catalogue, True is 1 and False is 0."""

    key: str
    # Not pairs: a long game holds a great many messages, and the garbage collector visits every part.
    names: tuple[str, ...]
    values: tuple[Text | float, ...]

    def __init__(self, key: str, /, **variables: Text | float) -> None:
        object.__setattr__(self, "key", key)
        object.__setattr__(self, "names", tuple(variables))
        object.__setattr__(self, "values", tuple(variables.values()))

    @property
    def variables(self) -> Iterable[tuple[str, Text | float]]:
        return zip(self.names, self.values, strict=True)

    def given(self, **variables: Text | float) -> Self:
        """The same message, with other values."""
        return type(self)(self.key, **variables)

    def render(self, catalogue: "Catalogue", form: str = "") -> str:
        return catalogue.format(self, form if catalogue.has_form(self.key, form) else "")

    def gender(self, catalogue: "Catalogue") -> str:
        return catalogue.format(self, "gender") if catalogue.has_form(self.key, "gender") else ""


@dataclass(frozen=True)
class Series(Phrase):
    parts: tuple[Text, ...]
    separator: str  # or a conjunction

    def render(self, catalogue: "Catalogue", form: str = "") -> str:
        parts = [part if isinstance(part, str) else part.render(catalogue, form) for part in self.parts]
        if self.separator in ("and", "or"):
            return catalogue.listed(parts, self.separator)
        return self.separator.join(parts)


@dataclass(frozen=True)
class ByRegion(Phrase):
    """A length, in whichever units are usual where the reader lives."""

    inches: Phrase
    metric: Phrase

    def render(self, catalogue: "Catalogue", form: str = "") -> str:
        return (self.metric if catalogue.metric else self.inches).render(catalogue, form)


def joined(parts: Iterable[Text], separator: str = " ") -> Text:
    """Whole sentences or clauses, side by side. Empty ones are left out."""
    kept = tuple(filter(None, parts))
    return Series(kept, separator) if len(kept) > 1 else kept[0] if kept else ""


def listed(parts: Iterable[Text], conjunction: Literal["and", "or"] = "and") -> Text:
    """As in "Red, Blue and Green"."""
    return joined(parts, conjunction)
