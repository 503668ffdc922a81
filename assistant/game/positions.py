"""Working out the game at any moment, while keeping few positions in memory. Any thread may ask."""

from collections import deque
from collections.abc import Iterator
from typing import Any

from assistant.errors import UserError
from assistant.game.filing import Filing
from assistant.game.history import Moment
from assistant.game.position import Position, advance
from assistant.game.storage import codec
from assistant.language import Message, Text
from assistant.presentation.guide import Presenter
from assistant.rules.core.objections import Refusal, RuleError

# The last this many positions that were wanted are kept, and before those one in this many.
KEYFRAME = 200
MOST_KEYFRAMES = 40


class Refused(UserError):
    """The rules' objection, in words."""

    def __init__(self, reason: Text, allowable: bool, spoken: Text = "") -> None:
        super().__init__(reason)
        self.allowable, self.spoken = allowable, spoken


class Positions:
    def __init__(self, game: Presenter[Any]) -> None:
        self._game = game
        self._recent: deque[Moment] = deque()
        self._keyframes: deque[Moment] = deque()

    def at(self, moment: Moment) -> Position:
        chain = []
        while (position := moment.position) is None:
            chain.append(moment)
            assert moment.parent
            moment = moment.parent
        for moment in reversed(chain):
            self.keep(moment, position := self._replayed(moment, position))
        return position

    def through(self, last: Moment) -> Iterator[tuple[Moment, Position]]:
        """Every moment that led to this one, from the first. None is kept."""
        chain, moment = [], last
        while moment.parent:
            chain.append(moment)
            moment = moment.parent
        position = self.at(moment)
        for moment in reversed(chain):
            position = moment.position or self._replayed(moment, position)
            yield moment, position

    def keep(self, moment: Moment, position: Position) -> None:
        moment.position = position
        kept, most = (
            (self._recent, KEYFRAME) if moment.depth % KEYFRAME else (self._keyframes, MOST_KEYFRAMES)
        )
        kept.append(moment)
        if len(kept) > most:
            kept.popleft().position = None

    def work_out(self, moment: Moment, before: Position, filing: Filing | None, replaying: bool) -> Position:
        """With no `filing`, it has only the dice that are filed with it."""
        assert moment.row
        entry, dice = codec.entry_of(self._game.rules, moment.row), filing or Filing(moment.throws)
        try:
            return advance(self._game, before, entry, dice, replaying)
        except RuleError as error:
            words, why = self._game.narrator(before.situation), error.objection
            raise Refused(
                words.explain(why), isinstance(error, Refusal), words.roughly.explain(why)
            ) from error

    def _replayed(self, moment: Moment, before: Position) -> Position:
        try:
            return self.work_out(moment, before, None, replaying=True)
        except UserError as error:
            assert moment.row
            raise UserError(
                Message("save-damaged-at", entry=str(moment.row.number), problem=error.text)
            ) from error
