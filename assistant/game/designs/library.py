"""The game files that can be played: our examples, and the players' own folder."""

import os
from contextlib import suppress
from pathlib import Path
from typing import Any

from assistant.errors import UserError
from assistant.game.designs.game_file import EXAMPLES, GAME_FILE, game_of
from assistant.game.files.shelf import Shelf
from assistant.language import english
from assistant.presentation import PRESENTERS
from assistant.presentation.guide import Presenter
from assistant.rules.custom.design import Design


def game_at(name: str) -> Presenter[Any]:
    """A published game or an example by its name, or else a game file by its path."""
    if name.lower() in PRESENTERS:
        return PRESENTERS[name.lower()]
    examples = {path.stem: path for path in EXAMPLES.glob("*.toml")}
    path = examples.get(name.lower(), Path(name))
    if not path.suffix and not os.path.isfile(path):
        choices = ", ".join(["ed", "monkey", "yazan", *sorted(examples)])
        raise UserError(f"there is no game called {name}; choose from {choices}, or a game file")
    return game_of(GAME_FILE.read(path), path.name)


class Library(Shelf[Design]):
    def __init__(self, folder: Path) -> None:
        super().__init__(GAME_FILE, folder, EXAMPLES)

    def game(self, key: str) -> Presenter[Any]:
        return game_of(self.text(key), self.path(key).name)

    def latest(self, game: Presenter[Any], since: float) -> Presenter[Any] | None:
        """A game as its file now stands, or a copy that was edited `since`. None if it has gone."""
        unchanged = False
        for path in self.paths().values():
            with suppress(UserError):
                unchanged |= GAME_FILE.read(path) == game.source
        copies = self.copies(english(game.about.title))
        changed, key = max(((path.stat().st_mtime, key) for key, path in copies.items()), default=(0, ""))
        return game if unchanged and changed <= since else self.game(key) if key else None
