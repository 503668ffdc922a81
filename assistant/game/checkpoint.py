"""A game's state part of the way through, so that resuming a long one need not replay all of it.

It is only a cache. One that another release wrote, or that is damaged, is passed over.
"""

import hashlib
import io
import pickle
import sys
from dataclasses import is_dataclass, replace
from enum import Enum
from functools import cache
from pathlib import Path
from typing import Any

from assistant.game.history import History, Step

EVERY = 100  # entries
# What a state may be made of.
SOURCES = ("geometry.py", "table.py", "routes.py", "game/history.py", "rules/**/*.py")


@cache
def _release() -> bytes:
    package = Path(__file__).parents[1]
    files = (file for pattern in SOURCES for file in sorted(package.glob(pattern)))
    return hashlib.sha256(b"".join(file.read_bytes() for file in files)).digest()


class _OnlyOurValues(pickle.Unpickler):
    """People share saved games, so one may name nothing that does anything."""

    def find_class(self, module: str, name: str) -> Any:
        kind = vars(sys.modules[module]).get(name) if module in sys.modules else None
        ours = module.startswith("assistant.rules.") or module in (
            "assistant.geometry",
            "assistant.table",
            "assistant.game.history",
        )
        if (
            ours
            and isinstance(kind, type)
            and kind.__module__ == module
            and (is_dataclass(kind) or issubclass(kind, tuple | Enum))
        ):
            return kind
        raise pickle.UnpicklingError(f"{module}.{name} has no place in a game's state")


def pack(history: History) -> bytes | None:
    """None while there is something to redo or a roll is waiting."""
    if history.undone or history.waiting:
        return None
    top = Step(history.state, tally=dict(history.top.tally))
    body = pickle.dumps(replace(history, top=top), 5)
    return hashlib.sha256(_release() + body).digest() + body


def unpack(packed: bytes) -> History | None:
    if hashlib.sha256(_release() + packed[32:]).digest() != packed[:32]:
        return None
    try:
        history = _OnlyOurValues(io.BytesIO(packed[32:])).load()
    except Exception:  # a pickle can fail in any way
        return None
    return history if isinstance(history, History) else None
