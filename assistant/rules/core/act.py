"""One action in progress: the state it changes, the dice it asks for, and what it has to say."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Generic, Literal

from assistant.errors import UserError
from assistant.geometry import Point
from assistant.rules.core.dice import Contest, Outcome, Request, Roll, Rolled, Thrower
from assistant.rules.core.state import Ending, Play, State
from assistant.table import Pose

Tone = Literal["plain", "hit", "miss", "warning", "victory"]

# A toy put down this near where the rules sent it has arrived.
ARRIVED_MM = 30


class Refusal(UserError):
    """The rules say no. The players may allow it anyway."""


@dataclass(frozen=True)
class Event:
    text: str
    title: str = ""
    tone: Tone = "plain"
    figures: tuple[int, ...] = ()
    dice: tuple[Rolled, ...] = ()
    ruling: str = ""  # what this rests on that the author did not write


class Act(Generic[Play]):
    def __init__(self, state: State[Play], thrower: Thrower, forced: bool = False) -> None:
        self.state = state.fork()
        self.forced = forced
        self.by_camera = False
        self.events: list[Event] = []
        self._thrower = thrower
        self.rolled: list[Rolled] = []
        self._told = 0

    def refuse(self, reason: str, *figures: int, allowed: bool = False) -> None:
        """Returns only if the players allowed it anyway, or the camera saw it happen."""
        if not (self.forced or allowed or self.by_camera):
            raise Refusal(reason)
        self.events.append(Event(reason, "" if self.by_camera else "Allowed anyway", "warning", figures))

    def say(
        self, text: str, title: str = "", tone: Tone = "plain", figures: Iterable[int] = (), ruling: str = ""
    ) -> None:
        """The dice rolled since the last event are shown with this one."""
        self.events.append(Event(text, title, tone, tuple(figures), tuple(self.rolled[self._told :]), ruling))
        self._told = len(self.rolled)

    def roll(self, roll: Roll, side: int | None, purpose: str) -> int:
        if not roll.number:
            return 0
        request = Request(roll, side, purpose)
        self.rolled.append(Rolled(request, self._thrower(request)))
        return self.rolled[-1].throw.value

    def contest(self, contest: Contest, sides: tuple[int, int], purpose: str) -> tuple[Outcome, list[int]]:
        """Play an exchange until it stands. Also returns the numbers that decided it."""
        values: list[int] = []

        def dice(roll: Roll) -> int:
            values.append(self.roll(roll, sides[roll.role], purpose))
            return values[-1]

        while (outcome := contest(dice)).again:
            values.clear()
        return outcome, values

    def roll_off(self, sides: Sequence[int], purpose: str) -> tuple[list[int], dict[int, int]]:
        """The sides from highest d6 to lowest, ties rolled again, and what each rolled first."""
        rolls = {side: self.roll(Roll(1), side, purpose) for side in sides}
        order: list[int] = []
        for value in sorted(set(rolls.values()), reverse=True):
            tied = [side for side in sides if rolls[side] == value]
            order += self.roll_off(tied, "Breaking a tie")[0] if len(tied) > 1 else tied
        return order, rolls

    def fell(self, figure: int) -> None:
        fallen = self.state.change(figure, down=True, origin=None, sent=False)
        if fallen.lying and fallen.look and fallen.look.pose is Pose.FALLEN:
            self.state.change(figure, at=fallen.look.at, head=fallen.look.head)

    def stand(self, figure: int) -> None:
        self.state.change(figure, down=False, head=None)

    def send(self, figure: int, to: Point) -> None:
        """The rules move a figure; a toy that the camera follows is asked to catch up."""
        look = self.state.figure(figure).look
        self.state.change(
            figure, at=to, origin=None, sent=bool(look and math.dist(look.at, to) > ARRIVED_MM / 3)
        )

    def finish(self, winners: tuple[int, ...], ruling: str = "") -> None:
        self.state.ending = Ending(winners)
        self.state.close_moves()
        self.say(tally(self.state), verdict(self.state, winners), "victory", ruling=ruling)


def verdict(state: State[Play], winners: tuple[int, ...]) -> str:
    return f"{state.names(winners)} {'win' if len(winners) > 1 else 'wins'}!" if winners else "A draw!"


def tally(state: State[Play]) -> str:
    def count(side: int, down: bool) -> int:
        return sum(figure.side == side and figure.down == down for figure in state.figures.values())

    return "; ".join(
        f"{s.name}: {count(i, False)} left, {count(i, True)} lost" for i, s in enumerate(state.sides)
    )
