"""Actions to and from the JSON that the page sends and the journal keeps."""

import re
from functools import cache
from typing import Any

from pydantic import TypeAdapter, ValidationError

from assistant.errors import UserError
from assistant.rules.core import actions
from assistant.rules.core.actions import Action
from assistant.rules.core.game import Game
from assistant.storage import first_problem

LARGEST_NUMBER = 1e6

Json = dict[str, Any]


@cache
def _name(kind: type) -> str:
    return re.sub("(?<=.)([A-Z])", r"_\1", kind.__name__).lower()


@cache
def _adapter(kind: type) -> TypeAdapter[Action]:
    return TypeAdapter(kind)


def encode(action: Action) -> Json:
    kind: type = type(action)
    return {"do": _name(kind), **_adapter(kind).dump_python(action, mode="json")}


def decode(game: Game[Any], data: Json) -> Action:
    kinds: tuple[type, ...] = actions.SHARED + game.actions
    kind = next((kind for kind in kinds if _name(kind) == data.get("do")), None)
    if kind is None:
        raise UserError("That cannot be done in this game.")
    try:
        action = _adapter(kind).validate_python(data)
    except ValidationError as error:
        raise UserError(f"That action is not well formed ({first_problem(error)}).") from error
    _check(_adapter(kind).dump_python(action))
    return action


def _check(value: object) -> None:
    if isinstance(value, int | float):
        if not abs(value) <= LARGEST_NUMBER:
            raise UserError("That action holds a number that is out of range.")
    elif isinstance(value, str):
        if re.search("[\ud800-\udfff]", value):
            raise UserError("That action holds broken text.")
    elif isinstance(value, dict):
        _check([*value, *value.values()])
        if isinstance(radius := value.get("radius"), float) and radius < 0:
            raise UserError("A base cannot have a negative size.")
    elif isinstance(value, list | tuple | frozenset | set):
        for part in value:
            _check(part)
