"""What the screens in a room share that is no part of the game. None of it is saved."""

import threading
from dataclasses import dataclass, field, replace
from typing import Literal

from assistant.errors import UserError
from assistant.game.history import Moment
from assistant.game.published import Published
from assistant.language import Message, Text
from assistant.presentation.narrator import Told
from assistant.presentation.prompts import Predictions
from assistant.rules.core.actions import Action
from assistant.rules.core.legal import refusal
from assistant.rules.core.state import Attack

Count = Literal["running", "paused", "stopped"]
MOST_VOTERS = 200


@dataclass(frozen=True)
class Poll:
    """A class guesses how an attack will end."""

    game: str
    revision: int
    action: Action
    attack: Attack  # the first of the action's
    question: Text
    predictions: Predictions
    after: Moment  # the last action before it
    votes: dict[str, int] = field(default_factory=dict)  # by voter
    revealed: bool = False

    @property
    def pair(self) -> tuple[int, int]:
        return self.attack.attacker, self.attack.target

    def result(self, now: Published) -> Told | None:
        """What came of its attack, if that is what was done next. Tipping toys since does not count."""
        step, summary = now.history.last_roll(), now.position.summary
        if not (step and step.before and step.before.act is self.after and summary) or now.history.waiting:
            return None
        return next((told for told in summary.attacks if told.event.figures == self.pair), None)

    def is_open(self, now: Published) -> bool:
        """Whether its attack is still the next thing to do, or is being rolled."""
        if now.history.top.act is not self.after:
            return False
        return bool(now.history.waiting) or not refusal(now.game.rules, now.state, self.action)


class Spotlight:
    def __init__(self) -> None:
        self.chosen: tuple[int, ...] = ()  # by a player, for the big screen to mirror
        self.predicting = False  # viewers see no odds until they have voted
        self._count: tuple[str, int, Count] = "", 0, "paused"
        self._poll: Poll | None = None
        self._lock = threading.Lock()

    def count(self, now: Published) -> Count:
        """The laptop counts down to the next step, and any player can stop it."""
        game, revision, count = self._count
        return count if (game, revision) == (now.name, now.revision) else "paused"

    def set_count(self, now: Published, count: Count) -> None:
        with self._lock:
            if self.count(now) != "stopped":
                self._count = now.name, now.revision, count

    def poll(self, now: Published) -> Poll | None:
        """It stays up with its own result, and goes as soon as anything else is done."""
        poll = self._poll
        return poll if poll and (poll.is_open(now) or poll.result(now)) else None

    def ask(self, poll: Poll | None) -> None:
        with self._lock:
            self._poll = poll

    def vote(self, now: Published, voter: str, option: int) -> None:
        with self._lock:
            if not (poll := self.poll(now)) or poll.revealed or poll.result(now):
                raise UserError(Message("poll-is-over"))
            if not 0 <= option < len(poll.predictions.odds):
                raise UserError(Message("poll-no-such-answer"))
            if voter not in poll.votes and len(poll.votes) >= MOST_VOTERS:
                raise UserError(Message("poll-is-full", most=MOST_VOTERS))
            self._poll = replace(poll, votes=poll.votes | {voter: option})

    def reveal(self) -> None:
        with self._lock:
            self._poll = self._poll and replace(self._poll, revealed=True)
