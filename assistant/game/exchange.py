"""A saved game as one JSON file, to take to another machine. The format is in docs/formats.md."""

import json
from contextlib import closing
from random import Random
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from assistant.errors import UserError
from assistant.game import codec
from assistant.game.history import Entry, Kind
from assistant.game.journal import Journal
from assistant.game.referee import Referee
from assistant.game.saves import Saves
from assistant.rules import game_named
from assistant.rules.core.dice import Throw
from assistant.storage import decoded, parse_json

MOST_ENTRIES = 50_000
Small = Annotated[int, Field(ge=0, le=10**6)]


class Line(BaseModel):
    model_config = ConfigDict(allow_inf_nan=False)

    time: float
    kind: Kind
    action: dict[str, Any] | None = None
    throws: list[tuple[Small, tuple[Small, ...], Literal["app", "typed", "camera", "tower"]]] = []
    forced: bool = False


class Exported(BaseModel):
    version: Literal[1]
    game: str
    entries: Annotated[list[Line], Field(max_length=MOST_ENTRIES)]


def export_game(journal: Journal) -> str:
    lines = (
        {
            "time": entry.time,
            "kind": entry.kind,
            "action": entry.action and codec.encode(entry.action),
            "throws": [(throw.value, throw.faces, throw.source) for throw in entry.throws],
            "forced": entry.forced,
        }
        for entry in journal.entries()
    )
    entries = ",\n".join(map(json.dumps, lines))
    return f'{{"version": 1, "game": "{journal.game.key}", "entries": [\n{entries}\n]}}\n'


def import_game(saves: Saves, content: bytes, name: str) -> str:
    """Returns the new save's name. The whole game is replayed, and kept only if all of it holds."""
    exported = parse_json(decoded(content, name), name, Exported, "exported game")
    try:
        game = game_named(exported.game)
        with saves.drafting(game) as draft, closing(Journal(draft)) as journal:
            journal.hurry()
            referee = Referee(journal, Random())
            for number, line in enumerate(exported.entries, 1):
                try:
                    action = codec.decode(game, line.action) if line.action else None
                    throws = tuple(Throw(*throw) for throw in line.throws)
                    referee.commit(Entry(line.kind, action, throws, line.forced, line.time), replaying=True)
                except UserError as error:
                    raise UserError(f"entry {number} cannot be played ({error})") from error
    except UserError as error:
        raise UserError(f"{name}: {error}") from error
    return draft.stem
