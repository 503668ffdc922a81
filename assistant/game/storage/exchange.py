"""A saved game as one JSON file, to take to another machine. The format is in docs/formats.md."""

import codecs
import json
import shutil
import tempfile
from collections.abc import Callable
from functools import partial
from typing import IO, Annotated, Any

import ijson
from pydantic import BaseModel, ConfigDict, Field, ValidationError

from assistant.errors import UserError, WriteError, about, reason
from assistant.game.designs.game_file import saved_game
from assistant.game.entries import Entry, Kind
from assistant.game.published import Published
from assistant.game.referee import Referee
from assistant.game.storage import codec, format1
from assistant.game.storage.saves import Saves
from assistant.language import Message, Text
from assistant.presentation.guide import Presenter
from assistant.storage import first_problem

VERSION = 2
# An export is held to these too, so whatever is exported imports.
MOST_ENTRIES, MOST_MB = 100_000, 30
# An entry is built in memory whole. Ours have far fewer values than this, and nest far less.
MOST_VALUES, DEEPEST = 500_000, 20
ENVELOPE_BYTES = 100


class Line(BaseModel):
    model_config = ConfigDict(allow_inf_nan=False)

    time: float
    played: Annotated[float, Field(ge=0, le=1e12)] = 0
    kind: Kind
    rules: Annotated[int, Field(ge=1)]
    action: dict[str, Any] | None = None
    throws: dict[str, Any] = {}
    forced: bool = False


def export_problem(now: Published) -> Text:
    """Why the game cannot be exported, if it cannot."""
    if (
        now.history.entries <= MOST_ENTRIES
        and now.size + ENVELOPE_BYTES + len(_game_file(now)) <= MOST_MB * 1e6
    ):
        return ""
    return Message("export-too-long", entries=MOST_ENTRIES, mb=MOST_MB, name=now.name)


def export_game(now: Published) -> str:
    if problem := export_problem(now):
        raise UserError(problem)
    entries = "".join(map(codec.line_of, now.rows)).removesuffix(",\n")
    game = f'"game": "{now.game.rules.key}"{_game_file(now)}'
    return f'{{"version": {VERSION}, {game}, "entries": [\n{entries}\n]}}\n'


def _game_file(now: Published) -> str:
    return f', "game_file": {json.dumps(now.game.source)}' if now.game.source else ""


def import_game(saves: Saves, upload: IO[bytes], name: Text) -> str:
    """Returns the new save's name. The whole game is replayed, and kept only if all of it holds."""
    try:
        with tempfile.TemporaryFile() as content:  # it is read twice, and never whole
            shutil.copyfileobj(codecs.EncodedFile(upload, "utf-8", "utf-8-sig"), content)
            if not content.tell():
                raise UserError(Message("import-empty"))
            version, game = _surveyed(content)
            return saves.add(game, partial(_replay, content, format1.enter if version == 1 else _enter))
    except UnicodeDecodeError as error:
        raise UserError(Message("error-not-utf8", name=name)) from error
    except ijson.JSONError as error:
        raise UserError(Message("import-damaged", name=name)) from error
    except OSError as error:
        raise WriteError(Message("import-unstored", name=name, reason=reason(error))) from error
    except WriteError as error:
        raise WriteError(about(name, error.text)) from error
    except UserError as error:
        raise UserError(about(name, error.text)) from error


def _surveyed(content: IO[bytes]) -> tuple[int, Presenter[Any]]:
    """Its version and game. It is read as a stream, so one past a limit is refused before it is built."""
    header: dict[str, object] = {}
    depth = entries = values = 0
    key = ""
    content.seek(0)
    for event, value in ijson.basic_parse(content, use_float=True):
        if event in ("end_map", "end_array"):
            depth -= 1
            continue
        if depth == 1 and event == "map_key":
            key = value
        elif depth == 1 and key in ("version", "game", "game_file", "entries"):
            header[key] = event if key == "entries" else value
        elif depth == 2 and key == "entries":
            entries, values = entries + 1, 0
            if entries > MOST_ENTRIES:
                raise UserError(Message("import-too-long", most=MOST_ENTRIES))
        depth, values = depth + event.startswith("start"), values + 1
        if depth > DEEPEST or values > MOST_VALUES:
            raise UserError(Message("import-entry-too-large", entry=str(entries)))
    version, game = header.get("version"), header.get("game")
    if isinstance(version, int) and version > VERSION:
        raise UserError(Message("import-too-new"))
    if not (version in (1, VERSION) and isinstance(game, str) and header.get("entries") == "start_array"):
        raise UserError(Message("import-invalid"))
    return 1 if version == 1 else VERSION, saved_game(game, str(header.get("game_file", "")))


def _replay(content: IO[bytes], enter: Callable[[Referee, object], None], referee: Referee) -> None:
    content.seek(0)
    for number, stored in enumerate(ijson.items(content, "entries.item", use_float=True), 1):
        try:
            enter(referee, stored)
        except WriteError:
            raise
        except UserError as error:
            raise UserError(Message("import-unplayable", entry=str(number), problem=error.text)) from error


def _enter(referee: Referee, stored: object) -> None:
    try:
        line = Line.model_validate(stored)
    except ValidationError as error:
        raise UserError(first_problem(error)) from error
    rules = referee.game.rules
    if line.rules > rules.version:
        raise UserError(Message("entry-too-new"))
    action = codec.decode(rules, line.action) if line.action and line.kind in ("act", "auto") else None
    throws = codec.throws_of(line.throws)
    if line.kind != "dice" and None in throws.values():
        raise UserError(Message("entry-takes-back"))
    referee.enter(
        Entry(line.kind, line.rules, action, throws, line.forced, line.time, line.played), replaying=True
    )
