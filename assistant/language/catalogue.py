"""The Fluent files beside this one, one for each language, and choosing among them."""

import logging
import re
import threading
from collections.abc import Iterable
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from babel import Locale, UnknownLocaleError
from babel.core import get_global, parse_locale
from fluent.runtime import FluentBundle, resolver
from fluent.runtime.types import FluentType
from fluent.syntax import FluentParser

from assistant.language import ENGLISH, Message, Phrase, Text

FOLDER = Path(__file__).parent
INCH_REGIONS = ("US", "GB", "LR", "MM")  # those that Unicode's locale data does not list as metric
LONGEST_VALUE = 2000  # Fluent refuses to place a string that is much longer
# In Fluent, an entry's key begins its line, and one that is referred to follows a brace or a bracket.
_ENTRY, _REFERENCE = re.compile(r"^(-?[a-zA-Z][\w-]*) *=", re.MULTILINE), re.compile(r"[{(,]\s*([\w-]+)")


def languages() -> list[str]:
    """A copy or a backup beside them is no language."""
    return sorted(path.stem for path in FOLDER.glob("*.ftl") if re.fullmatch("[a-z]{2,3}", path.stem))


def source(language: str) -> str:
    return (FOLDER / f"{language}.ftl").read_text(encoding="utf-8-sig", errors="replace")


@cache
def _entries(language: str) -> dict[str, str]:
    """Each key's own part of the source. To parse it all would hold the first page back."""
    entries: dict[str, str] = {}
    parts = _ENTRY.split(source(language))
    for key, rest in zip(parts[1::2], parts[2::2], strict=True):
        entries[key] = f"{entries.get(key, '')}{key} ={rest}"
    return entries


def best_tag(wanted: Iterable[str], language: str | None = None) -> str:
    """The first of a browser's tags that has a catalogue, or that is of `language` if that is given."""
    for tag in wanted:
        code = tag.partition("-")[0].lower()
        if code == language or (language is None and code in languages()):
            try:
                region = Locale.parse(tag, sep="-").territory
            except (UnknownLocaleError, ValueError):
                region = None
            return f"{code}-{region}" if region else code
    return language or ENGLISH


class _Value(FluentType):
    """A phrase inside a message, which may ask it for its gender or for another form."""

    def __init__(self, phrase: Phrase, catalogue: "Catalogue") -> None:
        self.phrase, self.catalogue = phrase, catalogue

    def format(self, locale: Locale) -> str:
        return self.phrase.render(self.catalogue)


def _form(value: object, form: str) -> object:
    return value.phrase.render(value.catalogue, form) if isinstance(value, _Value) else value


def _gender(value: object) -> str:
    return value.phrase.gender(value.catalogue) if isinstance(value, _Value) else ""


def _capital(value: object) -> str:
    words = str(_form(value, ""))
    return words[:1].upper() + words[1:]


FUNCTIONS: dict[str, Any] = {"FORM": _form, "GENDER": _gender, "CAPITAL": _capital}


class Catalogue:
    """For one language tag. A message that its language lacks is given in English."""

    def __init__(self, tag: str) -> None:
        self.language, _, region = tag.partition("-")
        likely = parse_locale(get_global("likely_subtags").get(self.language, self.language))[1]
        self.metric = (region or likely) not in INCH_REGIONS
        self._bundle = FluentBundle([tag, self.language, ENGLISH], FUNCTIONS, use_isolating=False)
        self._sources = [_entries(language) for language in dict.fromkeys((self.language, ENGLISH))]
        self._parsed: set[str] = set()
        self._lock = threading.Lock()

    def _message(self, key: str) -> resolver.Message:
        with self._lock:
            self._parse(key)
        return self._bundle.get_message(key)

    def _parse(self, key: str) -> None:
        """With whatever it refers to. Of two entries with one key, the bundle keeps the first."""
        if key in self._parsed:
            return
        self._parsed.add(key)
        for entry in (entries[key] for entries in self._sources if key in entries):
            self._bundle.add_resource(FluentParser(with_spans=False).parse(entry))
            for other in _REFERENCE.findall(entry):
                self._parse(other)

    def has_form(self, key: str, form: str) -> bool:
        return form in self._message(key).attributes

    def format(self, message: Message, form: str = "") -> str:
        entry = self._message(message.key)
        pattern = entry.attributes[form] if form else entry.value
        assert pattern
        words, errors = self._bundle.format_pattern(
            pattern, {k: self._placed(v) for k, v in message.variables}
        )
        for error in errors:  # a slip in a translation must not stop the game
            logging.getLogger(__name__).warning("%s.ftl: %s: %s", self.language, message.key, error)
        return str(words)

    def listed(self, parts: list[str], conjunction: str) -> str:
        return self.format(Message(f"list-{conjunction}", first=", ".join(parts[:-1]), last=parts[-1]))

    def _placed(self, value: Text | float) -> object:
        if isinstance(value, Phrase):
            return _Value(value, self)
        return f"{value[:LONGEST_VALUE]}…" if isinstance(value, str) and len(value) > LONGEST_VALUE else value


@lru_cache(maxsize=32)
def catalogue_for(tag: str) -> Catalogue:
    return Catalogue(tag)
