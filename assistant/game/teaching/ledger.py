"""Which of a collection's pictures came from which step of which game, so that undo can take them back."""

from pathlib import Path
from typing import Literal

from pydantic import BaseModel

from assistant.errors import UserError
from assistant.language import Message
from assistant.storage import read_json, write_json

FILE = "learned.json"
MOST_STEPS = 200


class _Stored(BaseModel):
    version: Literal[1]
    steps: dict[str, tuple[str, ...]] = {}


def _read(folder: Path) -> dict[str, tuple[str, ...]]:
    try:
        return read_json(folder / FILE, _Stored, Message("file-ledger")).steps
    except UserError:  # missing or damaged, which must not stop it learning
        return {}


def pictures(folder: Path, step: str) -> tuple[str, ...]:
    return _read(folder).get(step, ())


def note(folder: Path, step: str, names: tuple[str, ...]) -> None:
    steps = [*_read(folder).items(), (step, names)][-MOST_STEPS:]
    write_json(folder / FILE, _Stored(version=1, steps=dict(steps)))
