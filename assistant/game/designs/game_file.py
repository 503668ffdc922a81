"""The game file: TOML that people make in the page, edit by hand and share. See docs/own-games.md."""

import re
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Any

import tomli_w
from pydantic import ValidationError

from assistant.errors import UserError, about
from assistant.game.designs import mistakes
from assistant.game.house_rules import plain
from assistant.language import Message, Text
from assistant.presentation import game_named
from assistant.presentation.custom import presenter_of
from assistant.presentation.guide import Presenter
from assistant.rules import custom
from assistant.rules.custom.design import Design
from assistant.rules.custom.play import Play
from assistant.storage import decoded, parse_toml, toml_mistake

VERSION = 2
EXAMPLES = Path(__file__).with_name("examples")
MOST_BYTES = 50_000
TOO_LARGE = Message("game-file-too-large", kb=MOST_BYTES // 1000)
DEEPEST = 8
_TITLE = re.compile(r"""^title *= *("(\\.|[^"\\\n])*"|'[^'\n]*')""", re.MULTILINE | re.IGNORECASE)
HEAD = "# A game for Tabletop Assistant. Lengths are in inches, and a key that is left out has its default.\n"


def text_of(content: bytes, name: Text) -> str:
    """Read one byte more than the limit, so that a longer file is known and never held."""
    if len(content) > MOST_BYTES:
        raise UserError(about(name, TOO_LARGE))
    return decoded(content, name)


def game_of(text: str, name: Text) -> Presenter[Play]:
    try:
        return _presenter(text)
    except UserError as error:
        raise UserError(about(name, error.text)) from error


def saved_game(key: str, source: str) -> Presenter[Any]:
    """A game from a file is saved with its own copy of that."""
    return game_of(source, Message("game-file-in-save")) if key == custom.KEY else game_named(key)


@lru_cache(maxsize=32)  # the same text is the same game, for a rematch
def _presenter(text: str) -> Presenter[Play]:
    ours = {path.read_text(encoding="utf-8"): path.stem for path in EXAMPLES.glob("*.toml")}
    return presenter_of(parse(text), text, ours.get(text.replace("\r\n", "\n"), ""))


def parse(text: str) -> Design:
    if len(text.encode(errors="replace")) > MOST_BYTES:
        raise UserError(TOO_LARGE)
    try:
        return checked(in_plain_case(parse_toml(text)))
    except (ValueError, RecursionError) as error:
        raise UserError(Message("game-file-unparsed", problem=toml_mistake(error))) from error


def checked(document: object) -> Design:
    """Its keys must be in plain case."""
    if (
        isinstance(document, dict)
        and isinstance(version := document.get("version"), int)
        and version > VERSION
    ):
        raise UserError(Message("game-file-too-new", version=str(version)))
    try:
        design = Design.model_validate(document)
    except ValidationError as error:
        # A misspelt key is also a missing one, and the spelling is the better clue.
        problem = min(error.errors(), key=lambda problem: problem["type"] != "extra_forbidden")
        raise mistakes.in_one_key(problem, document) from error
    if mistake := next(mistakes.between_keys(design), None):
        raise mistake
    return design


def render(design: Design) -> str:
    return HEAD + tomli_w.dumps(design.model_dump(exclude_none=True, exclude_defaults=True))


def retitled(text: str, title: str) -> str:
    """The rest of the file is kept, with its comments, if the title's line is of the usual kind."""
    wanted = parse(text).model_copy(update={"title": title})
    line = tomli_w.dumps({"title": title}).rstrip()
    changed = _TITLE.sub(lambda _: line, text, count=1)
    with suppress(UserError):
        if parse(changed) == wanted:
            return changed
    return render(wanted)


def in_plain_case(value: object, depth: int = 0) -> object:
    if depth > DEEPEST:
        raise UserError(Message("game-file-too-deep"))
    if isinstance(value, list):
        return [in_plain_case(part, depth + 1) for part in value]
    if not isinstance(value, dict):
        return value
    keys = list(map(plain, value))
    if (twin := mistakes.repeated(keys)) is not None:
        raise UserError(Message("game-file-key-twice", key=keys[twin]))
    return {key: in_plain_case(part, depth + 1) for key, part in zip(keys, value.values(), strict=True)}
