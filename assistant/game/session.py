"""The one writer. Every command comes in by `submit`; everyone else reads `now`, or subscribes."""

import logging
import threading
import time
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from random import Random
from typing import Any

from assistant.errors import UserError, WriteError
from assistant.game import commands, house_rules, rematch
from assistant.game.commands import Command
from assistant.game.designs.game_file import saved_game
from assistant.game.house_rules_file import HouseRulesFile
from assistant.game.positions import Refused
from assistant.game.published import Commit, Published
from assistant.game.referee import Referee
from assistant.game.storage.journal import Journal
from assistant.game.storage.saves import Saves
from assistant.game.sync import sides
from assistant.game.sync.follower import Follower
from assistant.language import Message, Text
from assistant.presentation import PRESENTERS
from assistant.presentation.guide import Presenter
from assistant.rules.core.actions import Action, AddTerrain, Correct, SetOptions

Subscriber = Callable[[Commit], None]


class StaleError(UserError):
    def __init__(self) -> None:
        super().__init__(Message("error-stale"))


class Session:
    def __init__(
        self, saves: Saves, rules_file: Path, random: Random, time_now: Callable[[], float] = time.time
    ) -> None:
        self.saves, self.house_rules, self.time_now = saves, HouseRulesFile(rules_file), time_now
        self._random = random
        self._notice: Text = ""
        self._writing, self._delivering = threading.Lock(), threading.Lock()
        self._subscribers: list[Subscriber] = []
        self._undelivered: deque[Commit] = deque()
        self.house_rules.load()
        self._referee = self._last_game() or self._fresh(next(iter(PRESENTERS.values())))
        self._follower = Follower(self._referee)
        self.now = self._published(0)

    def subscribe(self, subscriber: Subscriber) -> None:
        """It hears of each commit, in order, once that is on disk. It must be quick, and may not submit."""
        self._subscribers.append(subscriber)

    def submit(self, command: Command) -> Published:
        try:
            with self._writing:
                try:
                    self._carry_out(command)
                finally:  # a command may fail after part of it has been saved
                    self._publish(command)
                return self.now
        finally:
            self._deliver()

    def close(self) -> None:
        with self._writing:
            self._referee.journal.close()
            self.saves.close()

    def _carry_out(self, command: Command) -> None:
        referee, situation = self._referee, self._referee.position.situation
        match command:
            case commands.Press():
                self._notice = self._pressed(command)
            case commands.See():
                self._follower.see(command.sight)
            case commands.Tapped():
                self._follower.tapped(command.toy)
            case commands.Lesson():
                self._follower.lesson(command.under_way)
            case commands.Recall():
                figure = situation.state.figures.get(command.figure)
                was = referee.game.rules.default_tags if command.was is None else command.was
                unmarked = figure and figure.tags == was != command.tags
                if unmarked and command.name == self.now.name and not situation.state.started:
                    referee.record(Correct((command.figure,), tags=command.tags))
            case commands.LayOut() if not (situation.state.started or situation.state.terrain):
                for piece in command.terrain:
                    referee.record(AddTerrain(piece))
            case commands.NewGame():
                self._new_game(saved_game(command.key, command.source))
            case commands.Resume() if command.name != self.now.name:
                self._switch(self._open(self.saves.open(command.name)))
                self._referee.journal.path.touch()  # so that it is the one resumed next time
            case commands.Delete():
                if command.name == self.now.name:
                    raise UserError(Message("save-in-play"))
                self.saves.delete(command.name)
            case commands.Notify():
                self._notice = command.text

    def _pressed(self, command: commands.Press) -> Text:
        """Returns a notice, if the disk took the press itself and not what follows from it."""
        try:
            self._press(command)
        except WriteError as error:
            if self._referee.history is self.now.history:
                raise WriteError(Message("error-not-done", problem=error.text)) from error
            return Message("notice-partly-done", problem=error.text)
        return ""

    def _press(self, command: commands.Press) -> None:
        referee, history, rules = self._referee, self._referee.history, self._referee.game.rules
        if command.revision != history.revision:
            raise StaleError
        if history.waiting and not isinstance(command, commands.GiveDice | commands.Amend | commands.Undo):
            raise UserError(Message("error-roll-waiting"))
        before = referee.position.situation
        match command:
            case commands.Do(action=SetOptions(options=options)):
                self._set_rules({rules.key: house_rules.checked(rules.options, options)})
            case commands.AdoptRules():
                self._set_rules(command.rules)
            case commands.Do():
                self._follower.act(command.action, command.forced)
            case commands.GuessSides():
                self._follower.act(sides.guess(before, command.by))
            case commands.GiveDice():
                referee.give_dice(command.faces, command.value, command.source)
                self._follower.ask_back()
            case commands.Amend():
                referee.amend(command.key, command.faces, command.value)
                self._follower.rewound(before)
            case commands.Undo() | commands.Redo():
                referee.redo(command.new_dice) if isinstance(command, commands.Redo) else referee.undo()
                undone = isinstance(command, commands.Undo)
                row = (history if undone else referee.history).top.act.row
                self._follower.rewound(before, row.name if row else None)
                if row and row.name == SetOptions.name and not history.waiting:
                    now = referee.position.situation.state.options
                    changed = {key: value for key, value in now.items() if before.state.options[key] != value}
                    self.house_rules.toggle((self.now.name, row.number), {rules.key: changed})

    def _set_rules(self, changes: house_rules.HouseRules) -> None:
        referee, step = self._referee, None
        self.house_rules.load()  # a file that cannot be read stops the change, or it would be written over
        if (own := changes.get(referee.game.rules.key)) is not None:
            referee.act(SetOptions(own))
            step = self.now.name, referee.history.entries
        self.house_rules.change(changes, step)

    def _new_game(self, game: Presenter[Any]) -> None:
        carried, line_up = rematch.carried_over(self._referee.position.situation, self._referee.game, game)
        self._switch(self._fresh(game, carried))
        self._follower.keep_parts(line_up)

    def _open(self, journal: Journal) -> Referee:
        try:
            return Referee(journal, self._random, self.time_now)
        except UserError:
            journal.close()
            raise

    def _last_game(self) -> Referee | None:
        try:
            return next((self._open(self.saves.open(name)) for name in self.saves.names()), None)
        except UserError as error:
            self._notice = Message("save-left-alone", problem=error.text)
            logging.getLogger(__name__).warning("%s", self._notice)
            return None

    def _fresh(self, game: Presenter[Any], carried: Sequence[Action] = ()) -> Referee:
        def fill(journal: Journal) -> None:
            referee = self._open(journal)
            referee.record(SetOptions(self.house_rules.load().get(game.rules.key, {})))
            for action in carried:
                with suppress(Refused):  # such as terrain that a new calibration has shrunk to nothing
                    referee.record(action)

        return self._open(self.saves.create(game, fill))

    def _switch(self, referee: Referee) -> None:
        old, self._referee, self._follower, self._notice = self._referee, referee, Follower(referee), ""
        old.journal.close()
        if old.history.revision == 0:  # nobody did anything in it
            self.saves.delete(old.journal.path.stem)

    def _published(self, serial: int) -> Published:
        referee = self._referee
        return Published(
            *(serial, referee.game, referee.journal.path.stem, referee.history, referee.position),
            *(referee.positions, referee.correctable, referee.clock, self._follower.queries),
            *(self._notice, referee.size, referee.rows),
        )

    def _publish(self, command: Command) -> None:
        before = self.now
        unchanged = before.history is self._referee.history and before.notice == self._notice
        if not (unchanged and before.queries == self._follower.queries):
            self.now = self._published(before.serial + 1)
            self._undelivered.append(Commit(command, before, self.now))

    def _deliver(self) -> None:
        with self._delivering:
            while self._undelivered:
                commit = self._undelivered.popleft()
                for subscriber in self._subscribers:
                    try:
                        subscriber(commit)
                    except Exception:  # the command has been carried out, whatever becomes of this
                        logging.getLogger(__name__).exception("following the game failed")
