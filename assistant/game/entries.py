"""The entries of a journal. The format is described in docs/formats.md."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from assistant.rules.core.actions import Action
from assistant.rules.core.dice import Throw

# An "act" is a player's. An "auto" entry, such as what the camera saw, is no step for undo. A "dice" entry
# gives, corrects or takes back throws of the action that is waiting, or else of the last that was rolled.
Kind = Literal["act", "auto", "dice", "undo", "redo"]


@dataclass(frozen=True)
class Entry:
    kind: Kind
    rules: int  # their version
    action: Action | None = None
    throws: Mapping[str, Throw | None] = field(default_factory=dict)  # by the key of each roll
    forced: bool = False
    time: float = 0
    played: float = 0  # seconds of play so far


class Row(NamedTuple):
    """An entry as it is stored, with its action and throws as JSON. All are kept in memory."""

    number: int
    time: float
    played: float
    kind: Kind
    rules: int
    name: str | None  # of the action
    action: str | None
    throws: str
    forced: bool
    waits: bool  # for real dice
