"""A game's position part of the way through, so that resuming a long one need not replay all of it.

It is only a cache. One that another release wrote, or that is damaged, is passed over.
"""

import hashlib
import io
import pickle
import sys
from dataclasses import is_dataclass
from enum import Enum
from functools import cache
from pathlib import Path
from typing import Any

from assistant.game.position import Position
from assistant.rules.core.frozen import FrozenDict
from assistant.rules.core.schema import Part

EVERY = 100  # entries
# What a position may be made of.
MODULES = ("rules", "presentation", "geometry", "table", "situation", "game.position", "language")
# What it is worked out by.
SOURCES = (
    "*.py",
    "rules/**/*.py",
    "presentation/**/*.py",
    "language/__init__.py",
    "language/en.ftl",
    "game/*.py",
    "game/sync/*.py",
)


@cache
def _release() -> bytes:
    package = Path(__file__).parents[2]
    files = (file for pattern in SOURCES for file in sorted(package.glob(pattern)))
    return hashlib.sha256(b"".join(file.read_bytes() for file in files)).digest()


class _OnlyOurValues(pickle.Unpickler):
    """People share saved games, so one may name nothing that does anything."""

    def find_class(self, module: str, name: str) -> Any:
        kind = vars(sys.modules[module]).get(name) if module in sys.modules else None
        ours = any(f"{module}.".startswith(f"assistant.{allowed}.") for allowed in MODULES)
        if (
            ours
            and isinstance(kind, type)
            and kind.__module__ == module
            and (is_dataclass(kind) or issubclass(kind, tuple | Enum | FrozenDict | Part))
        ):
            return kind
        raise pickle.UnpicklingError(f"{module}.{name} has no place in a game's state")


def pack(value: object) -> bytes:
    """A position, or a part of one."""
    body = pickle.dumps(value, 5)
    return hashlib.sha256(_release() + body).digest() + body


def unpacked(packed: bytes) -> object:
    if hashlib.sha256(_release() + packed[32:]).digest() != packed[:32]:
        return None
    try:
        return _OnlyOurValues(io.BytesIO(packed[32:])).load()
    except Exception:  # a pickle can fail in any way
        return None


def unpack(packed: bytes) -> Position | None:
    return position if isinstance(position := unpacked(packed), Position) else None
