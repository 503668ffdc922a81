"""The house-rules file: TOML that people edit and share, with a section for each game."""

import re
import tomllib
from collections.abc import Iterable, Mapping
from pathlib import Path

from assistant.errors import UserError, about
from assistant.language import Message, english
from assistant.presentation import PRESENTERS
from assistant.presentation.about import allowed
from assistant.rules import GAMES
from assistant.rules.core.options import Choice, Option, Options, Value, defaults
from assistant.storage import parse_toml, read_text, toml_mistake

VERSION = 1

HouseRules = dict[str, dict[str, Value]]


def default_rules() -> HouseRules:
    return {key: defaults(game.options) for key, game in GAMES.items()}


def plain(name: str) -> str:
    """People write `Melee-Tie` for `melee_tie`."""
    return "_".join(name.casefold().replace("-", " ").split())


def _read(option: Option, value: object) -> Value | None:
    if isinstance(option, Choice):
        return plain(value) if isinstance(value, str) and option.allows(plain(value)) else None
    if isinstance(value, str) and re.fullmatch(r"[0-9]+(\.[0-9]+)?", value):  # typed in quotes
        value = float(value)
    if isinstance(value, bool) or not isinstance(value, int | float):
        return None
    return float(value) if option.allows(value) else None


def checked(options: Iterable[Option], given: Mapping[str, object]) -> dict[str, Value]:
    known = {option.key: option for option in options}
    values: dict[str, Value] = {}
    for key, value in given.items():
        if (option := known.get(plain(key))) is None:
            raise UserError(Message("rules-file-unknown-rule", key=key, choices=", ".join(known)))
        if option.key in values:
            raise UserError(Message("rules-file-twice", key=key))
        if (read := _read(option, value)) is None:
            raise UserError(
                Message("rules-file-wrong-value", key=key, value=repr(value), allowed=allowed(option))
            )
        values[option.key] = read
    return values


def parse(text: str, name: str) -> HouseRules:
    """Only the games that have a section. A rule that a section leaves out has its default."""
    try:
        document = parse_toml(text)
    except (tomllib.TOMLDecodeError, RecursionError, ValueError) as error:
        raise UserError(Message("rules-file-unparsed", name=name, problem=toml_mistake(error))) from error
    rules: HouseRules = {}
    seen = set()
    for key, section in document.items():
        if plain(key) in seen:
            raise UserError(about(name, Message("rules-file-twice", key=key)))
        seen.add(plain(key))
        if plain(key) == "version":
            if section not in (VERSION, str(VERSION)):
                raise UserError(
                    Message("rules-file-version", name=name, version=str(section), allowed=VERSION)
                )
        elif plain(key) not in GAMES or not isinstance(section, dict):
            sections = ", ".join(f"[{game}]" for game in GAMES)
            raise UserError(Message("rules-file-unknown-section", name=name, key=key, sections=sections))
        else:
            try:
                options = GAMES[plain(key)].options
                rules[plain(key)] = defaults(options) | checked(options, section)
            except UserError as error:
                raise UserError(
                    Message("rules-file-in-section", name=name, key=key, problem=error.text)
                ) from error
    return rules


def render(rules: Mapping[str, Options]) -> str:
    lines = [
        "# House rules for Tabletop Assistant. A rule that is left out has its default.",
        f"version = {VERSION}",
    ]
    for key, game in PRESENTERS.items():
        lines += ["", f"# {english(game.about.title)}", f"[{key}]"]
        for option in game.rules.options:
            value = rules[key][option.key]
            written = f'"{value}"' if isinstance(value, str) else repr(float(value)).removesuffix(".0")
            name = game.about.option(option)
            lines += [
                f"# {english(name.label)}{', in inches' * name.inches}: {english(allowed(option))}",
                f"{option.key} = {written}",
            ]
    return "\n".join(lines) + "\n"


def load(path: Path) -> HouseRules:
    return default_rules() | parse(read_text(path), str(path))
