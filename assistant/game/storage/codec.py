"""Actions and entries to and from the JSON that the page sends and the journal keeps."""

import json
import re
from collections.abc import Mapping
from functools import cache, lru_cache
from typing import Annotated, Any

from pydantic import Field, TypeAdapter, ValidationError

from assistant import situation
from assistant.errors import UserError
from assistant.game.entries import Entry, Row
from assistant.game.sync.facts import Observe
from assistant.game.sync.remapping import Remap
from assistant.language import Message
from assistant.rules.core import actions
from assistant.rules.core.actions import Action
from assistant.rules.core.dice import Source, Throw
from assistant.rules.core.rules import Rules
from assistant.storage import first_problem

LARGEST_NUMBER = 1e6
# What only the camera can say.
SEEN: tuple[type[Action], ...] = (Observe, Remap)

Small = Annotated[int, Field(ge=0, le=LARGEST_NUMBER)]
StoredThrow = tuple[Small, tuple[Small, ...], Source]
_THROWS = TypeAdapter(dict[Annotated[str, Field(max_length=200)], StoredThrow | None])


@lru_cache(maxsize=64)
def kinds(rules: Rules[Any]) -> dict[str, type[Action]]:
    return {kind.name: kind for kind in (*actions.SHARED, *situation.ACTIONS, *SEEN, *rules.turns.actions)}


@cache
def _adapter(kind: type) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


def encode(action: Action) -> dict[str, Any]:
    kind: type = type(action)
    return {"do": action.name, **_adapter(kind).dump_python(action, mode="json")}


def decode(rules: Rules[Any], data: Mapping[str, Any]) -> Action:
    if not isinstance(name := data.get("do"), str) or name not in kinds(rules):
        raise UserError(Message("error-unknown-action"))
    action: Action = validated(kinds(rules)[name], data)
    return action


def validated(kind: type, data: object) -> Any:
    try:
        value = _adapter(kind).validate_python(data)
    except ValidationError as error:
        raise UserError(Message("error-malformed-action", problem=first_problem(error))) from error
    _check(_adapter(kind).dump_python(value))
    return value


def _check(value: object) -> None:
    if isinstance(value, int | float):
        if not abs(value) <= LARGEST_NUMBER:
            raise UserError(Message("error-action-number"))
    elif isinstance(value, str):
        if not value.isascii() and re.search("[\ud800-\udfff]", value):
            raise UserError(Message("error-action-text"))
    elif isinstance(value, dict):
        _check([*value, *value.values()])
        if isinstance(radius := value.get("radius"), float) and radius < 0:
            raise UserError(Message("error-negative-base"))
    elif isinstance(value, list | tuple | frozenset | set):
        for part in value:
            _check(part)


def _text(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


def throws_text(throws: Mapping[str, Throw | None]) -> str:
    return _text({key: throw and (throw.value, throw.faces, throw.source) for key, throw in throws.items()})


def throws_of(stored: object) -> dict[str, Throw | None]:
    try:
        return {
            key: Throw(*throw) if throw else None for key, throw in _THROWS.validate_python(stored).items()
        }
    except ValidationError as error:
        raise UserError(Message("entry-malformed-dice", problem=first_problem(error))) from error


def throws_in(row: Row) -> dict[str, Throw | None]:
    try:
        return throws_of(json.loads(row.throws))
    except (ValueError, TypeError) as error:
        raise UserError(Message("entry-unread-dice")) from error


def row_of(entry: Entry, number: int) -> Row:
    name, action = (entry.action.name, _text(encode(entry.action))) if entry.action else (None, None)
    throws = throws_text(entry.throws)
    return Row(
        number, entry.time, entry.played, entry.kind, entry.rules, name, action, throws, entry.forced, False
    )


def action_of(rules: Rules[Any], row: Row) -> Action:
    try:
        return decode(rules, json.loads(row.action or ""))
    except (ValueError, TypeError, AttributeError) as error:
        raise UserError(Message("entry-unread-action")) from error


def entry_of(rules: Rules[Any], row: Row) -> Entry:
    """Of a row with an action. Its throws are left out, since later entries may have changed them."""
    return Entry(row.kind, row.rules, action_of(rules, row), {}, row.forced, row.time, row.played)


def line_of(row: Row) -> str:
    """As an export has it."""
    stamp = f'"time":{row.time!r},"played":{row.played!r},"kind":"{row.kind}","rules":{row.rules}'
    forced = "true" if row.forced else "false"
    return f'{{{stamp},"action":{row.action or "null"},"throws":{row.throws},"forced":{forced}}},\n'
