"""One action in progress: the state it changes, the dice it asks for, and its events."""

from collections import Counter
from collections.abc import Sequence
from typing import Generic

from assistant.geometry import Point
from assistant.rules.core.dice import Contest, Outcome, Purpose, Request, Roll, Rolled, Thrower
from assistant.rules.core.events import Event, Finished, Logged, RuleBroken
from assistant.rules.core.objections import Objection, Refusal, RuleError, Why
from assistant.rules.core.state import Ending, Play, State

TIE_BREAK = "tie_break"


class Act(Generic[Play]):
    def __init__(self, state: State[Play], thrower: Thrower, forced: bool = False) -> None:
        self.state = state.fork()
        self.forced = forced
        self.done_already = False  # on the table, so it can only be warned of
        self.replaying = False  # it was accepted in its day, so no later rule refuses it
        self.events: list[Logged] = []
        self.rolled: list[Rolled] = []
        self.sent: set[int] = set()  # figures that the rules have moved
        self.felled: set[int] = set()
        self._thrower = thrower
        self._logged = 0
        self._asked: Counter[str] = Counter()

    def require_play(self) -> None:
        if not self.state.in_play:
            raise RuleError(Why.GAME_OVER if self.state.ending else Why.NOT_STARTED)

    def refuse(self, objection: Objection, *figures: int, allowed: bool = False) -> None:
        """Returns only if the players allowed it anyway, or it has happened already."""
        if self.forced or allowed or self.done_already:
            self.events.append(Logged(RuleBroken(figures, objection, not self.done_already)))
        elif not self.replaying:
            raise Refusal(objection)

    def log(self, event: Event) -> None:
        """The dice rolled since the last event go with this one."""
        self.events.append(Logged(event, tuple(self.rolled[self._logged :])))
        self._logged = len(self.rolled)

    def roll(self, roll: Roll, side: int | None, purpose: Purpose) -> int:
        if not roll.number:
            return 0
        subject = f"{purpose.kind}/{'>'.join(map(str, purpose.parties or purpose.figures))}/{roll.role}"
        self._asked[subject] += 1
        key = f"{subject}/{self._asked[subject]}/{roll}" + (f"/{roll.hit_on}+" if roll.hit_on else "")
        request = Request(roll, side, purpose, key)
        self.rolled.append(Rolled(request, self._thrower(request)))
        return self.rolled[-1].throw.value

    def contest(
        self, contest: Contest, sides: tuple[int, int], purpose: Purpose
    ) -> tuple[Outcome, list[int]]:
        """Play an exchange until it stands. Also returns the numbers that decided it."""
        values: list[int] = []

        def dice(roll: Roll) -> int:
            values.append(self.roll(roll, sides[roll.role], purpose))
            return values[-1]

        while (outcome := contest(dice)).again:
            values.clear()
        return outcome, values

    def roll_off(self, sides: Sequence[int], kind: str) -> tuple[list[int], dict[int, int]]:
        """The sides from highest d6 to lowest, ties rolled again, and what each rolled first."""
        rolls = {side: self.roll(Roll(1), side, Purpose(kind, parties=(str(side),))) for side in sides}
        order: list[int] = []
        for value in sorted(set(rolls.values()), reverse=True):
            tied = [side for side in sides if rolls[side] == value]
            order += self.roll_off(tied, TIE_BREAK)[0] if len(tied) > 1 else tied
        return order, rolls

    def fell(self, figure: int) -> None:
        self.state.change(figure, down=True, origin=None)
        self.felled.add(figure)

    def stand(self, figure: int) -> None:
        self.state.change(figure, down=False, head=None)

    def send(self, figure: int, to: Point) -> None:
        """The rules move a figure, which is no move of its own."""
        self.state.change(figure, at=to, origin=None)
        self.sent.add(figure)

    def finish(self, winners: tuple[int, ...], by_rule: bool = True) -> None:
        self.state.ending = Ending(winners)
        self.state.close_moves()
        self.log(Finished((), winners, by_rule))
