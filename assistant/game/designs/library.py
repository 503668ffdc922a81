"""The game files that can be played: our examples, and the players' own folder."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any

from assistant.errors import UserError, reason
from assistant.game.designs import game_file
from assistant.game.designs.game_file import EXAMPLES
from assistant.language import Message, Text, english
from assistant.presentation import PRESENTERS
from assistant.presentation.guide import Presenter
from assistant.rules.custom.design import LONGEST_TITLE
from assistant.storage import write_file, write_files
from assistant.text import printable

MOST_FILES = 100
_NUMBER = re.compile(r" \(([0-9]+)\)$")


def read(path: Path) -> str:
    try:
        with path.open("rb") as file:
            return game_file.text_of(file.read(game_file.MOST_BYTES + 1), path.name)
    except OSError as error:
        raise UserError(Message("error-cannot-read", name=str(path), reason=reason(error))) from error


def game_at(name: str) -> Presenter[Any]:
    """A published game or an example by its name, or else a game file by its path."""
    if name.lower() in PRESENTERS:
        return PRESENTERS[name.lower()]
    examples = {path.stem: path for path in EXAMPLES.glob("*.toml")}
    path = examples.get(name.lower(), Path(name))
    if not path.suffix and not os.path.isfile(path):
        choices = ", ".join(["ed", "monkey", "yazan", *sorted(examples)])
        raise UserError(f"there is no game called {name}; choose from {choices}, or a game file")
    return game_file.game_of(read(path), path.name)


def _stem(title: str) -> str:
    return "-".join([*re.findall(r"[a-z0-9]+", title.lower()), "game"])  # Windows forbids a plain "con"


def _numbered(title: str, number: int) -> str:
    """The title of a copy. The first is the game itself."""
    suffix = f" ({number})"
    return title if number == 1 else _NUMBER.sub("", title)[: LONGEST_TITLE - len(suffix)].rstrip() + suffix


def _is_copy(other: str, title: str) -> bool:
    numbered = None if _NUMBER.search(title) else _NUMBER.search(other)
    return other == _numbered(title, int(numbered[1]) if numbered else 1)


class Library:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def paths(self) -> dict[str, Path]:
        """By key. Only a key that is listed here ever becomes a path."""
        own = sorted(path for path in self._folder.glob("*") if path.suffix.lower() == ".toml")
        own = [path for path in own if printable(path.name) == path.name]
        examples = sorted(EXAMPLES.glob("*.toml"))
        return {f"example:{path.stem}": path for path in examples} | {
            f"own:{path.name}": path for path in own
        }

    def path(self, key: str, own: bool = False) -> Path:
        if (path := self.paths().get(key)) is None or (own and not key.startswith("own:")):
            raise UserError(Message("game-file-unknown"))
        return path

    def game(self, key: str) -> Presenter[Any]:
        return game_file.game_of(read(path := self.path(key)), path.name)

    def latest(self, game: Presenter[Any], since: float) -> Presenter[Any] | None:
        """A game as its file now stands, or a copy that was edited `since`. None if it has gone.

        It is known by its title, or by the name that its file got from that.
        """
        title, unchanged, alike = english(game.about.title), False, []
        for key, path in self.paths().items():
            with suppress(UserError):
                unchanged |= read(path) == game.source
            if key.startswith("own:") and (path.stem == _stem(title) or _is_copy(self._title(key), title)):
                alike.append((path.stat().st_mtime, key))
        changed, key = max(alike, default=(0, ""))
        return game if unchanged and changed <= since else self.game(key) if key else None

    def _title(self, key: str) -> str:
        with suppress(UserError):
            return english(self.game(key).about.title)
        return ""

    def _versions(self, text: str, but: str = "") -> Iterator[tuple[str, str]]:
        """The file under its own title, and then numbered, as far as a title that no other game has."""
        title = game_file.parse(text).title
        taken = {self._title(key).casefold() for key in self.paths() if key != but}
        for number in count(1):
            numbered = _numbered(title, number)
            yield numbered, text if numbered == title else game_file.retitled(text, numbered)
            if numbered.casefold() not in taken:
                return

    def add(self, text: str, name: Text) -> str:
        """Returns its key. A file that is here already is not added again, even if it had to be numbered."""
        game_file.game_of(text, name)
        paths, versions = self.paths(), dict(self._versions(text))
        contents = {each.encode() for each in versions.values()}
        for key, path in paths.items():
            if path.stat().st_size <= game_file.MOST_BYTES and path.read_bytes() in contents:
                return key
        title, text = versions.popitem()
        if sum(key.startswith("own:") for key in paths) >= MOST_FILES:
            raise UserError(Message("game-file-too-many", most=MOST_FILES))
        names = (self._folder / f"{_stem(title)}{f'-{n}' * (n > 1)}.toml" for n in count(1))
        write_file(path := next(path for path in names if not path.exists()), text.encode())
        return f"own:{path.name}"

    def replace(self, key: str, text: str) -> str:
        """A file with comments of its own is kept beside the new one, since the editor writes none."""
        path = self.path(key, own=True)
        game_file.game_of(text, path.name)
        *_, (_, text) = self._versions(text, but=key)
        commented = "#" in (old := read(path)).removeprefix(game_file.HEAD)
        write_files(({path.with_suffix(".bak"): old.encode()} if commented else {}) | {path: text.encode()})
        return key

    def delete(self, key: str) -> None:
        try:
            self.path(key, own=True).unlink()
        except OSError as error:
            raise UserError(Message("game-file-undeleted", reason=reason(error))) from error
