"""The game file: TOML that people make in the page, edit by hand and share. See docs/own-games.md."""

from functools import lru_cache
from pathlib import Path
from typing import Any

from assistant.errors import UserError, about
from assistant.game.designs.labels import LABELS
from assistant.game.designs.mistakes import between_keys
from assistant.game.files.format import Format
from assistant.language import Message, Text
from assistant.presentation import game_named
from assistant.presentation.custom import presenter_of
from assistant.presentation.guide import Presenter
from assistant.rules import custom
from assistant.rules.core.abilities import DEEPEST_ANY
from assistant.rules.custom.design import Design
from assistant.rules.custom.play import Play

EXAMPLES = Path(__file__).with_name("examples")
HEAD = "# A game for Tabletop Assistant. Lengths are in inches, and a key that is left out has its default.\n"
GAME_FILE = Format(
    "game",
    Design,
    version=2,
    head=HEAD,
    between_keys=between_keys,
    labels=LABELS,
    nesting={"any": DEEPEST_ANY},
)
parse, render = GAME_FILE.parse, GAME_FILE.render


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
