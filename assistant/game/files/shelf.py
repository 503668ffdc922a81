"""The files of one kind: those that we ship, and the players' own folder."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Generic

from assistant.errors import UserError, reason
from assistant.game.files.format import MOST_BYTES, Document, Format
from assistant.language import Message, Text
from assistant.storage import write_file, write_files
from assistant.text import printable

MOST_FILES = 100
_NUMBER = re.compile(r" \(([0-9]+)\)$")


class Shelf(Generic[Document]):
    """A file is known by its key: "example:" and its stem, or "own:" and its name."""

    def __init__(self, format: Format[Document], folder: Path, examples: Path | None = None) -> None:
        self.format, self._folder, self._examples = format, folder, examples

    def paths(self) -> dict[str, Path]:
        """Only a key that is listed here ever becomes a path."""
        own = sorted(path for path in self._folder.glob("*") if path.suffix.lower() == ".toml")
        own = [path for path in own if printable(path.name) == path.name]
        examples = sorted(self._examples.glob("*.toml")) if self._examples else []
        return {f"example:{path.stem}": path for path in examples} | {
            f"own:{path.name}": path for path in own
        }

    def path(self, key: str, own: bool = False) -> Path:
        if (path := self.paths().get(key)) is None or (own and not key.startswith("own:")):
            raise UserError(Message("typed-file-unknown", kind=self.format.kind))
        return path

    def text(self, key: str) -> str:
        return self.format.read(self.path(key))

    def open(self, key: str) -> Document:
        return self.format.opened(self.format.read(path := self.path(key)), path.name)

    def add(self, text: str, name: Text) -> str:
        """Returns its key. A file that is here already is not added again, even if it had to be numbered."""
        self.format.opened(text, name)
        paths, versions = self.paths(), dict(self._versions(text))
        contents = {each.encode() for each in versions.values()}
        for key, path in paths.items():
            if path.stat().st_size <= MOST_BYTES and path.read_bytes() in contents:
                return key
        title, text = versions.popitem()
        if sum(key.startswith("own:") for key in paths) >= MOST_FILES:
            raise UserError(Message("typed-file-too-many", kind=self.format.kind, most=MOST_FILES))
        names = (self._folder / f"{self._stem(title)}{f'-{n}' * (n > 1)}.toml" for n in count(1))
        write_file(path := next(path for path in names if not path.exists()), text.encode())
        return f"own:{path.name}"

    def replace(self, key: str, text: str) -> str:
        """A file with comments of its own is kept beside the new one, since the page writes none."""
        path = self.path(key, own=True)
        self.format.opened(text, path.name)
        *_, (_, text) = self._versions(text, but=key)
        commented = "#" in (old := self.format.read(path)).removeprefix(self.format.head)
        write_files(({path.with_suffix(".bak"): old.encode()} if commented else {}) | {path: text.encode()})
        return key

    def delete(self, key: str) -> None:
        try:
            self.path(key, own=True).unlink()
        except OSError as error:
            raise UserError(Message("game-file-undeleted", reason=reason(error))) from error

    def copies(self, title: str) -> dict[str, Path]:
        """The players' files that have this title, numbered or not, or the name that it gives a file."""
        return {
            key: path
            for key, path in self.paths().items()
            if key.startswith("own:")
            and (path.stem == self._stem(title) or self._is_copy(self._title(path), title))
        }

    def _title(self, path: Path) -> str:
        with suppress(UserError):
            return self.format.title(self.format.read(path))
        return ""

    def _stem(self, title: str) -> str:
        words = re.findall(r"[a-z0-9]+", title.lower())
        return "-".join([*words, self.format.kind])  # Windows forbids a plain "con"

    def _numbered(self, title: str, number: int) -> str:
        """The title of a copy. The first is the file itself."""
        suffix, longest = f" ({number})", self.format.schema["properties"]["title"]["maxLength"]
        return title if number == 1 else _NUMBER.sub("", title)[: longest - len(suffix)].rstrip() + suffix

    def _is_copy(self, other: str, title: str) -> bool:
        numbered = None if _NUMBER.search(title) else _NUMBER.search(other)
        return other == self._numbered(title, int(numbered[1]) if numbered else 1)

    def _versions(self, text: str, but: str = "") -> Iterator[tuple[str, str]]:
        """The file under its own title, and then numbered, as far as a title that no other has."""
        title = self.format.title(text)
        taken = {self._title(path).casefold() for key, path in self.paths().items() if key != but}
        for number in count(1):
            numbered = self._numbered(title, number)
            yield numbered, text if numbered == title else self.format.retitled(text, numbered)
            if numbered.casefold() not in taken:
                return
