"""The game as everyone but the writer sees it. Nothing here changes, so reading it needs no lock."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from assistant.game.clock import Clock
from assistant.game.commands import Command
from assistant.game.entries import Row
from assistant.game.history import History
from assistant.game.pooling import Pool, pool_of
from assistant.game.position import Position
from assistant.game.positions import Positions
from assistant.game.sync.follower import Queries
from assistant.language import Text
from assistant.presentation.guide import Presenter
from assistant.rules.core.dice import Rolled
from assistant.rules.core.state import State
from assistant.situation import Situation


@dataclass(frozen=True, eq=False)
class Published:
    serial: int  # changes whenever anything here does
    game: Presenter[Any]
    name: str  # of its save
    history: History
    position: Position
    positions: Positions  # for earlier ones
    correctable: tuple[Rolled, ...]
    clock: Clock
    queries: Queries
    notice: Text
    size: int  # of an export, in bytes
    _rows: Sequence[Row]  # shared with later ones

    @property
    def situation(self) -> Situation[Any]:
        return self.position.situation

    @property
    def state(self) -> State[Any]:
        return self.position.situation.state

    @property
    def revision(self) -> int:
        return self.history.revision

    @cached_property
    def pool(self) -> Pool | None:
        """The real dice that are waited for."""
        waiting = self.history.waiting
        return pool_of(self.positions, waiting, self.game.rules.combat.pooled) if waiting else None

    @property
    def rows(self) -> Sequence[Row]:
        return self._rows[: self.history.entries]


class Commit(NamedTuple):
    command: Command
    before: Published
    after: Published
