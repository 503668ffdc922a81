"""The one writer: every change is worked out, put in the journal, and only then shown."""

import threading
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from random import Random

from assistant.errors import UserError
from assistant.game import checkpoint
from assistant.game.history import DiceWanted, Entry, History, Step, advance
from assistant.game.journal import Journal
from assistant.rules.core.act import Act, verdict
from assistant.rules.core.actions import Action
from assistant.rules.core.dice import Request, Throw, throw_of
from assistant.rules.core.engine import perform


class StaleError(UserError):
    def __init__(self) -> None:
        super().__init__("The game had already moved on, so that tap was not counted.")


class Referee:
    """Each method that a player calls takes the revision that they saw, so a double tap acts once."""

    def __init__(self, journal: Journal, random: Random, clock: Callable[[], float] = time.time) -> None:
        self.journal, self.game = journal, journal.game
        self.lock = threading.RLock()
        self._random, self._clock = random, clock
        self.history, self._partial = self._resumed()
        self._packed_at = self.history.entries // checkpoint.EVERY * checkpoint.EVERY

    def _resumed(self) -> tuple[History, bool]:
        """Also returns whether it was resumed from a checkpoint."""
        for start in filter(None, map(checkpoint.unpack, self.journal.checkpoints()[:-1])):
            with suppress(UserError):  # such as an undo that reaches back past it
                if (history := self._replayed(start)).top.before:
                    return history, True
        return self._replayed(History(Step(self.game.new_state()))), False

    def _replayed(self, history: History) -> History:
        for entry in self.journal.entries(history.entries):
            try:
                history = advance(self.game, history, entry, replaying=True)
            except UserError as error:
                where = f"{self.journal.path.name}: the saved game is damaged at entry {history.entries + 1}"
                raise UserError(f"{where} ({error})") from error
        return history

    def whole(self) -> History:
        """With every step from the first, which `history` lacks after a long game is resumed."""
        with self.lock:
            if self._partial:
                self.history, self._partial = self._replayed(History(Step(self.game.new_state()))), False
            return self.history

    def act(self, action: Action, revision: int, forced: bool = False) -> None:
        with self.lock:
            self.expect(revision)
            spare = self.history.spare
            self._play(action, forced, spare[-1].throws if spare and spare[-1].action == action else ())

    def give_dice(
        self, revision: int, faces: Sequence[int] = (), value: int | None = None, source: str = "typed"
    ) -> None:
        """Real dice for the waiting roll. With neither faces nor a value, the app rolls this one."""
        with self.lock:
            self.expect(revision, while_waiting=True)
            waiting = self.history.waiting
            if not (waiting and waiting.entry.action):
                raise UserError("No roll is waiting.")
            typed = bool(faces) or value is not None
            throw = (
                throw_of(waiting.request.roll, faces, value, source) if typed else self._roll(waiting.request)
            )
            self._play(waiting.entry.action, waiting.entry.forced, (*waiting.entry.throws, throw))

    def amend(self, revision: int, index: int, faces: Sequence[int]) -> None:
        """Put right one roll of real dice in the last action. The other rolls stand."""
        with self.lock:
            self.expect(revision, while_waiting=True)
            last = self.history.waiting or self.history.top
            if not (last.entry and last.entry.action and 0 <= index < len(last.rolled)):
                raise UserError("That roll can no longer be corrected.")
            request, throw = last.rolled[index]
            if throw.source == "app":
                raise UserError("Only real dice can be corrected.")
            throws = list(last.entry.throws)
            throws[index] = throw_of(request.roll, faces, source=throw.source)
            self.commit(Entry("undo", time=self._clock()))
            self._play(last.entry.action, last.entry.forced, tuple(throws))

    def undo(self, revision: int) -> None:
        with self.lock:
            self.expect(revision, while_waiting=True)
            self.commit(Entry("undo", time=self._clock()))

    def redo(self, revision: int, new_dice: bool = False) -> None:
        with self.lock:
            self.expect(revision)
            entry = self.history.undone[-1].entry if self.history.undone else None
            if new_dice and entry and entry.action:
                self._play(entry.action, entry.forced, ())
            else:
                self.commit(Entry("redo", time=self._clock()))

    def record(self, action: Action) -> None:
        """Something that no player asked for, and that undo passes over."""
        with self.lock:
            self.commit(Entry("auto", action, forced=True, time=self._clock()))

    def expect(self, revision: int, while_waiting: bool = False) -> None:
        if revision != self.history.revision:
            raise StaleError
        if self.history.waiting and not while_waiting:
            raise UserError("A roll is waiting: give its dice, or undo it.")

    def _roll(self, request: Request) -> Throw:
        roll = request.roll
        return throw_of(roll, [self._random.randint(1, roll.sides) for _ in range(roll.number)])

    def _play(self, action: Action, forced: bool, known: tuple[Throw, ...]) -> None:
        """Gather dice until the action is complete or needs real ones."""
        state, throws = self.history.state, list[Throw]()

        def thrower(request: Request) -> Throw:
            if len(throws) < len(known) and known[len(throws)].answers(request.roll):
                throws.append(known[len(throws)])
            elif request.side is not None and state.sides[request.side].real_dice:
                raise DiceWanted(request)
            else:
                throws.append(self._roll(request))
            return throws[-1]

        with suppress(DiceWanted):
            perform(self.game, Act(state, thrower, forced), action)
        self.commit(Entry("act", action, tuple(throws), forced, self._clock()))

    def commit(self, entry: Entry, replaying: bool = False) -> None:
        if entry.kind == "undo" and not (self.history.top.before and self.history.top.before.before):
            self.whole()
        before, after = self.history, advance(self.game, self.history, entry, replaying)
        events = after.top.events[len(before.top.events) if entry.kind == "auto" else 0 :]
        told = (
            [f"{e.title}. {e.text}".lstrip(". ") for e in events]
            if entry.action and not after.waiting
            else []
        )
        state = after.state
        summary = " against ".join(side.name for side in state.sides) if state.started else ""
        summary += f": {verdict(state, state.ending.winners)}" if state.ending else ""
        packed = checkpoint.pack(after) if after.entries - self._packed_at >= checkpoint.EVERY else None
        self.journal.append(entry, told, summary, after.top.tally, packed)
        self._packed_at = after.entries if packed else self._packed_at
        self.history = after
