"""Reading and writing one kind of file. Every kind forgives the same habits, and has the same limits."""

import re
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Generic, Literal, TypeVar

import tomli_w
from pydantic import BaseModel, ValidationError

from assistant.errors import UserError, about, reason
from assistant.game.files import mistakes
from assistant.game.files.mistakes import Field, Labels, Mistake, Schema
from assistant.game.house_rules import plain
from assistant.language import Message, Text
from assistant.storage import at_fault, decoded, parse_toml, toml_mistake

Document = TypeVar("Document", bound=BaseModel)

MOST_BYTES = 50_000
DEEPEST = 10
_TOO_DEEP = Message("typed-file-too-deep", most=DEEPEST)
_TITLE = re.compile(r"""^title *= *("(\\.|[^"\\\n])*"|'[^'\n]*')""", re.MULTILINE | re.IGNORECASE)


@dataclass(frozen=True, eq=False)
class Format(Generic[Document]):
    kind: Literal["game", "list", "scenario"]
    model: type[Document]  # it has a `version` and a `title`
    version: int
    head: str  # the comment at the top of each file that we write
    between_keys: Callable[[Document], Iterable[Mistake]] = lambda _: ()  # those that no single key shows
    labels: Labels = field(default_factory=dict)
    nesting: Mapping[str, int] = field(default_factory=dict)  # how deep a key may stand inside itself

    @cached_property
    def schema(self) -> Schema:
        return self.model.model_json_schema()

    def read(self, path: Path) -> str:
        try:
            with path.open("rb") as file:
                return self.text_of(file.read(MOST_BYTES + 1), path.name)
        except OSError as error:
            raise UserError(Message("error-cannot-read", name=str(path), reason=reason(error))) from error

    def text_of(self, content: bytes, name: Text) -> str:
        """Read one byte more than the limit, so that a longer file is known and never held."""
        if len(content) > MOST_BYTES:
            raise UserError(about(name, self._too_large))
        return decoded(content, name)

    @property
    def _too_large(self) -> Text:
        return Message("typed-file-too-large", kind=self.kind, kb=MOST_BYTES // 1000)

    def opened(self, text: str, name: Text) -> Document:
        """A mistake begins with the file's name."""
        try:
            return self.parse(text)
        except UserError as error:
            raise UserError(about(name, error.text)) from error

    def parse(self, text: str) -> Document:
        if len(text.encode(errors="replace")) > MOST_BYTES:
            raise UserError(self._too_large)
        try:
            document = parse_toml(text)
        except RecursionError as error:
            raise UserError(at_fault("", _TOO_DEEP)) from error
        except ValueError as error:
            raise UserError(Message("game-file-unparsed", problem=toml_mistake(error))) from error
        return self.checked(document)

    def checked(self, document: Mapping[str, object]) -> Document:
        """From a file or from a form. A field that is left empty, as None, has its default."""
        tidy = self._tidied(document, (), document)
        assert isinstance(tidy, dict)
        version = str(tidy.get("version")).strip()
        if re.fullmatch("[0-9]{1,9}", version) and int(version) > self.version:
            raise UserError(Message("game-file-too-new", version=version))
        try:
            read = self.model.model_validate(tidy)
        except ValidationError as error:
            # A misspelt key is also a missing one, and the spelling is the better clue.
            problem = min(error.errors(), key=lambda problem: problem["type"] != "extra_forbidden")
            raise mistakes.in_one_key(problem, tidy, self.schema, self.labels) from error
        if mistake := next(iter(self.between_keys(read)), None):
            raise mistake
        return read

    def _tidied(self, value: object, way: Field, whole: object) -> object:
        """With its keys in plain case. `way` has them as they were typed."""
        if len(way) > DEEPEST:
            raise Mistake(at_fault(mistakes.where(whole, way[:1]), _TOO_DEEP), way)
        if isinstance(value, list):
            return [self._tidied(part, (*way, index), whole) for index, part in enumerate(value)]
        if not isinstance(value, dict):
            return value
        keys = list(map(plain, value))
        if (twin := mistakes.repeated(keys)) is not None:
            raise UserError(Message("game-file-key-twice", key=mistakes.where(whole, (*way, keys[twin]))))
        tidy = {}
        for key, (typed, part) in zip(keys, value.items(), strict=True):
            if part and key in self.nesting and [*map(plain, map(str, way))].count(key) >= self.nesting[key]:
                place = mistakes.where(whole, (*way, typed))
                raise Mistake(Message("typed-file-nested", where=place, key=key, most=self.nesting[key]), way)
            if part is not None:
                tidy[key] = self._tidied(part, (*way, typed), whole)
        return tidy

    def render(self, document: Document) -> str:
        said = document.model_dump(mode="json", exclude_none=True, exclude_defaults=True)
        return self.head + tomli_w.dumps({"version": self.version} | said)

    def title(self, text: str) -> str:
        return str(dict(self.parse(text))["title"])

    def retitled(self, text: str, title: str) -> str:
        """The rest of the file is kept, with its comments, if the title's line is of the usual kind."""
        wanted = self.parse(text).model_copy(update={"title": title})
        line = tomli_w.dumps({"title": title}).rstrip()
        changed = _TITLE.sub(lambda _: line, text, count=1)
        with suppress(UserError):
            if self.parse(changed) == wanted:
                return changed
        return self.render(wanted)
