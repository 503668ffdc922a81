"""The Fluent files beside this one, one for each language, and choosing among them."""

import logging
import re
from collections.abc import Iterable
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from babel import Locale, UnknownLocaleError
from babel.core import get_global, parse_locale
from fluent.runtime import FluentBundle
from fluent.runtime.types import FluentType
from fluent.syntax import FluentParser
from fluent.syntax.ast import Resource

from assistant.language import ENGLISH, Message, Phrase, Text

FOLDER = Path(__file__).parent
INCH_REGIONS = ("US", "GB", "LR", "MM")  # those that Unicode's locale data does not list as metric
LONGEST_VALUE = 2000  # Fluent refuses to place a string that is much longer


def languages() -> list[str]:
    """A copy or a backup beside them is no language."""
    return sorted(path.stem for path in FOLDER.glob("*.ftl") if re.fullmatch("[a-z]{2,3}", path.stem))


def source(language: str) -> str:
    return (FOLDER / f"{language}.ftl").read_text(encoding="utf-8-sig", errors="replace")


@cache
def _parsed(language: str) -> Resource:
    return FluentParser(with_spans=False).parse(source(language))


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
        for language in dict.fromkeys((self.language, ENGLISH)):
            self._bundle.add_resource(_parsed(language))

    def has_form(self, key: str, form: str) -> bool:
        return form in self._bundle.get_message(key).attributes

    def format(self, message: Message, form: str = "") -> str:
        entry = self._bundle.get_message(message.key)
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
