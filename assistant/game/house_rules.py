"""The house-rules file: TOML that people edit and share, with a section for each game."""

import tomllib
from collections.abc import Mapping
from pathlib import Path

from assistant.errors import UserError
from assistant.rules import GAMES
from assistant.rules.core import options
from assistant.rules.core.options import Options, Value, plain
from assistant.storage import read_text, write_file

VERSION = 1

HouseRules = dict[str, dict[str, Value]]


def default_rules() -> HouseRules:
    return {key: options.defaults(game.options) for key, game in GAMES.items()}


def parse(text: str, name: str) -> HouseRules:
    """Whatever the text leaves out has its default."""
    try:
        document = tomllib.loads(text.removeprefix("\ufeff"))
    except (tomllib.TOMLDecodeError, RecursionError, ValueError) as error:
        hint = 'each line should look like ties = "reroll" or hand = 6.5, with straight quotes'
        raise UserError(f"{name}: {error}; {hint}") from error
    rules, seen = default_rules(), set()
    for key, section in document.items():
        if plain(key) in seen:
            raise UserError(f"{name}: {key} is given twice")
        seen.add(plain(key))
        if plain(key) == "version":
            if section not in (VERSION, str(VERSION)):
                raise UserError(
                    f"{name}: version {section} is not one that this release reads; allowed: {VERSION}"
                )
        elif plain(key) not in GAMES or not isinstance(section, dict):
            allowed = ", ".join(f"[{game}]" for game in GAMES)
            raise UserError(f"{name}: {key} is not a game's section; each rule goes under one of {allowed}")
        else:
            try:
                rules[plain(key)] |= options.checked(GAMES[plain(key)].options, section)
            except UserError as error:
                raise UserError(f"{name}: in [{key}], {error}") from error
    return rules


def render(rules: Mapping[str, Options]) -> str:
    lines = [
        "# House rules for Tabletop Assistant. A rule that is left out has its default.",
        f"version = {VERSION}",
    ]
    for key, game in GAMES.items():
        lines += ["", f"# {game.title}", f"[{key}]"]
        for option in game.options:
            value = rules[key][option.key]
            written = f'"{value}"' if isinstance(value, str) else repr(float(value)).removesuffix(".0")
            lines += [f"# {option.label}: {option.allowed}", f"{option.key} = {written}"]
    return "\n".join(lines) + "\n"


def load(path: Path) -> HouseRules:
    return parse(read_text(path), str(path))


def save(path: Path, rules: Mapping[str, Options]) -> None:
    write_file(path, render(rules).encode())
