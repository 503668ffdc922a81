"""One game: every change is worked out, put in the journal, and only then taken up."""

import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from random import Random

from assistant.errors import UserError, about
from assistant.game import position, throws
from assistant.game.clock import Clock
from assistant.game.entries import Entry, Kind, Row
from assistant.game.filing import DiceSource, Filing, part_of
from assistant.game.history import History, beginning
from assistant.game.pooling import pool_of
from assistant.game.position import Position
from assistant.game.positions import Positions
from assistant.game.storage import checkpoint, codec
from assistant.game.storage.journal import Journal
from assistant.game.sync.remapping import Remap, mapped
from assistant.language import Message, english, joined
from assistant.presentation.standing import standing
from assistant.rules.core.actions import Action
from assistant.rules.core.dice import Request, Rolled, Source, Throw


class Referee:
    """It is for one thread at a time: the session's writer, or an import."""

    def __init__(self, journal: Journal, random: Random, time_now: Callable[[], float] = time.time) -> None:
        self.journal, self.game = journal, journal.game
        self.positions = Positions(self.game)
        self._random, self._time_now, self._opened = random, time_now, time_now()
        self.rows: list[Row] = journal.rows()  # it only grows
        self.size = sum(len(codec.line_of(row)) for row in self.rows)  # of an export
        try:
            self.history = self._resumed(journal.checkpoints())
            self.position, self.correctable = self._position_of(self.history), self._correctable(self.history)
        except UserError as error:
            raise UserError(about(journal.path.name, error.text)) from error
        self._packed_at = self.history.entries // checkpoint.EVERY * checkpoint.EVERY

    @property
    def clock(self) -> Clock:
        history, state = self.history, self.position.situation.state
        since = max(history.time, self._opened)
        return Clock(history.played, since, state.in_play, self.game.rules.turns.minutes(state))

    def act(self, action: Action, forced: bool = False, new_dice: bool = False) -> None:
        """After an undo the app's dice stand, so nobody can fish for better. Real ones are asked for."""
        entry = self._entry("act", action, forced=forced)
        spare = self.history.spare_for(self.history.now.then(codec.row_of(entry, 0)))
        kept = spare.throws if spare and not new_dice else {}
        self.enter(entry, self._dice({key: t for key, t in kept.items() if t.source == "app"}))

    def give_dice(
        self, faces: Sequence[int] = (), value: int | None = None, source: Source = "typed"
    ) -> None:
        """Real dice for the waiting pool. With neither faces nor a value, the app rolls this one."""
        if not self.history.waiting:
            raise UserError(Message("error-no-roll"))
        pool = pool_of(self.positions, self.history.waiting, self.game.rules.combat.pooled)
        real = bool(faces) or value is not None
        dice = pool.dealt(faces, value, source, self._random) if real else pool.rolled(self._random)
        self.enter(self._entry("dice", dice=dice), self._dice({}))

    def amend(self, key: str, faces: Sequence[int] = (), value: int | None = None) -> None:
        """Put right one roll of real dice. Every other roll keeps its own."""
        rolled = next((rolled for rolled in self.correctable if rolled.request.key == key), None)
        if rolled is None:
            raise UserError(Message("error-not-correctable"))
        throw = throws.given(rolled.request.roll, faces, value, rolled.throw.source if faces else "typed")
        self.enter(self._entry("dice", dice={key: throw}), self._dice({}))

    def undo(self) -> None:
        """While a roll is waiting, real dice are taken back one handful at a time."""
        if handful := self._last_handful():
            self.enter(self._entry("dice", dice=dict.fromkeys(handful)))
        else:
            self.enter(self._entry("undo"))

    def redo(self, new_dice: bool = False) -> None:
        history = self.history
        if not (new_dice and history.undone and (row := history.undone.step.act.row)):
            self.enter(self._entry("redo"))
            return
        action = codec.action_of(self.game.rules, row)
        for later in history.remaps[history.undone.step.act.remaps :]:
            remap = codec.action_of(self.game.rules, later)
            action = mapped(action, remap.homography) if isinstance(remap, Remap) else action
        self.act(action, row.forced, new_dice=True)

    def record(self, action: Action) -> None:
        """Something that no player asked for, and that undo passes over."""
        self.enter(self._entry("auto", action, forced=True))

    def enter(self, entry: Entry, dice: DiceSource | None = None, replaying: bool = False) -> None:
        """The one place where the game changes. `dice` gives the throws that the entry lacks."""
        row, worked = codec.row_of(entry, len(self.rows) + 1), None
        if entry.kind not in ("undo", "redo"):
            row, worked = self._worked_out(entry, row, dice, replaying)
        history = self.history.after(row)
        if worked:
            self.positions.keep(history.newest, worked)
        now, correctable = self._position_of(history), self._correctable(history)
        finished = None if row.waits else worked
        due = row.number - self._packed_at >= checkpoint.EVERY
        packed = checkpoint.pack(finished) if finished and due else None
        told = [english(joined([each.title, each.text], ". ")) for each in finished.told] if finished else []
        summary = english(standing(self.game.narrator(now.situation)))
        self.journal.append(row, told, summary, now.tally, packed)
        self._packed_at = row.number if packed else self._packed_at
        self.rows.append(row)
        self.history, self.position, self.correctable = history, now, correctable
        self.size += len(codec.line_of(row))

    def _worked_out(
        self, entry: Entry, row: Row, dice: DiceSource | None, replaying: bool
    ) -> tuple[Row, Position]:
        """The row gains the throws that were made for it."""
        moment = self.history.moment_of(row)
        assert moment.parent
        judged = entry.action is not None and not replaying  # once, and not again as its dice come
        filing = Filing(moment.throws, dice, None if replaying else self._random)
        worked = self.positions.work_out(
            moment, self.positions.at(moment.parent), filing, replaying=not judged
        )
        if worked.waiting and entry.kind == "auto":
            raise UserError(Message("entry-cannot-wait"))
        filed = codec.throws_text({**entry.throws, **filing.changes})
        return row._replace(throws=filed, waits=bool(worked.waiting)), worked

    def _resumed(self, checkpoints: Mapping[int, bytes]) -> History:
        history = beginning(position.opening(self.game))
        for number, row in enumerate(self.rows, 1):
            try:
                if row.number != number:
                    raise UserError(Message("entry-missing"))
                history = history.after(row)
            except UserError as error:
                raise UserError(Message("save-damaged-at", entry=str(number), problem=error.text)) from error
            if number in checkpoints:
                history.newest.position = checkpoint.unpack(checkpoints[number])
        return history

    def _position_of(self, history: History) -> Position:
        now = self.positions.at(history.now)
        if not history.waiting:
            return now
        # A corrected roll may have been begun in an earlier calibration, so only its dice are taken from it.
        waiting = self.positions.at(history.waiting)
        if not waiting.waiting:
            problem = Message("entry-not-waiting")
            raise UserError(Message("save-damaged-at", entry=str(history.entries), problem=problem))
        return replace(waiting, situation=now.situation)

    def _correctable(self, history: History) -> tuple[Rolled, ...]:
        """The real dice of the open roll."""
        moment = history.open_roll()
        if not (moment and any(throw.source != "app" for throw in moment.throws.values())):
            return ()
        return tuple(rolled for rolled in self.positions.at(moment).rolled if rolled.throw.source != "app")

    def _last_handful(self) -> list[str]:
        """The keys of the real dice that were last given to the waiting action."""
        if not ((waiting := self.history.waiting) and waiting.row):
            return []
        real = {key for key, throw in waiting.throws.items() if throw.source != "app"}
        for row in self.rows[waiting.row.number - 1 :][::-1]:
            entered = codec.throws_in(row)
            refiled = {part_of(key).name for key, throw in entered.items() if throw is None}
            if given := [key for key in entered if key in real and part_of(key).name not in refiled]:
                return sorted(given)
        return []

    def _entry(
        self,
        kind: Kind,
        action: Action | None = None,
        dice: Mapping[str, Throw | None] | None = None,
        forced: bool = False,
    ) -> Entry:
        now = self._time_now()
        return Entry(kind, self.game.rules.version, action, dice or {}, forced, now, self.clock.seconds(now))

    def _dice(self, kept: Mapping[str, Throw]) -> DiceSource:
        sides = self.position.situation.state.sides

        def dice(request: Request) -> Throw | None:
            if request.key in kept or (request.side is not None and sides[request.side].real_dice):
                return kept.get(request.key)
            return throws.rolled(request.roll, self._random)

        return dice
