"""The shape of a game: which entries still stand after undo, redo and corrections.

It is found without running any rule, and holds no state but what `Positions` caches in it.
"""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from assistant.errors import UserError, plain_number
from assistant.game.entries import Row
from assistant.game.position import Position
from assistant.game.storage import codec
from assistant.game.sync.remapping import Remap
from assistant.language import Message
from assistant.rules.core.dice import Throw
from assistant.situation import Confirm

MOST_SPARE = 50
MOST_THROWS = 5000
# Dice can be corrected through this many presses of Done.
MOST_CONFIRMS = 20
NO_THROWS = "{}"


@dataclass(eq=False, slots=True)
class Moment:
    """The game after one action, which is applied to the moment before."""

    row: Row | None = None  # None at the beginning
    parent: "Moment | None" = field(default=None, repr=False)
    amended: dict[str, Throw] | None = None  # in place of the row's throws
    depth: int = 0
    remaps: int = 0  # how many calibrations it has been carried over
    position: Position | None = field(default=None, repr=False)

    def then(self, row: Row, amended: dict[str, Throw] | None = None) -> "Moment":
        return Moment(row, self, amended, self.depth + 1, self.remaps + (row.name == Remap.name))

    @property
    def throws(self) -> dict[str, Throw]:
        if self.amended is not None:
            return self.amended
        stored = codec.throws_in(self.row) if self.row and self.has_dice else {}
        return {key: throw for key, throw in stored.items() if throw}

    @property
    def has_dice(self) -> bool:
        return self.row is not None and bool(
            self.row.throws != NO_THROWS if self.amended is None else self.amended
        )


class Step(NamedTuple):
    """A player's action, with whatever the camera saw before the next."""

    act: Moment
    last: Moment
    before: "Step | None" = None
    number: int = 0


@dataclass(frozen=True, eq=False)
class History:
    top: Step
    newest: Moment  # the one that the last entry made, if it made one
    waiting: Moment | None = None
    undone: "Undone | None" = field(default=None, repr=False)
    spare: tuple[Moment, ...] = ()  # undone rolls, whose dice stand if the same thing is done again
    remaps: tuple[Row, ...] = ()  # undo never takes one back, since the camera stays calibrated
    revision: int = 0  # counts what players did; the camera must not make their taps stale
    entries: int = 0
    time: float = 0
    played: float = 0

    @property
    def now(self) -> Moment:
        return self.top.last

    def step(self, number: int) -> Step:
        step = self.top
        while step.before and step.number > number:
            step = step.before
        return step

    def last_roll(self) -> Step | None:
        """The last action, if it rolled dice. Saying since then that toys are in place does not count."""
        step = self.top
        for _ in range(MOST_CONFIRMS):
            if not (step.before and step.act.row and step.act.row.name == Confirm.name):
                break
            step = step.before
        return step if step.before and step.act.has_dice else None

    def open_roll(self) -> Moment | None:
        """The action whose dice can be given or corrected: the one that is waiting, or else the last."""
        return self.waiting or (step.act if (step := self.last_roll()) else None)

    def moment_of(self, row: Row) -> Moment:
        """What an entry with an action, or with dice for one, makes."""
        if row.kind != "dice":
            if row.action is None:
                raise UserError(Message("entry-no-action"))
            if row.kind == "auto" and self.waiting:
                raise UserError(Message("error-roll-waiting"))
            if row.name == Remap.name and row.kind != "auto":
                raise UserError(Message("error-only-calibrating"))
            return self.now.then(row)
        rolled = self.open_roll()
        if not (rolled and rolled.parent and rolled.row):
            raise UserError(Message("error-too-late-to-correct"))
        throws = {key: throw for key, throw in (rolled.throws | codec.throws_in(row)).items() if throw}
        if len(throws) > MOST_THROWS:
            raise UserError(Message("error-too-many-rolls", most=plain_number(MOST_THROWS)))
        return rolled.parent.then(rolled.row, throws)

    def after(self, row: Row) -> "History":
        revision = self.revision + (row.kind != "auto")
        counted = replace(self, revision=revision, entries=row.number, time=row.time, played=row.played)
        if row.kind in ("undo", "redo"):
            return counted._undo() if row.kind == "undo" else counted._redo()
        moment, top, undone = self.moment_of(row), self.top, self.undone
        if row.kind == "auto":
            remaps = (*self.remaps, row) if row.name == Remap.name else self.remaps
            return replace(counted, top=top._replace(last=moment), newest=moment, remaps=remaps)
        if row.kind == "dice" and not self.waiting and (rolled := self.last_roll()) and rolled.before:
            top, undone = self._carried_over(rolled.before), None
        if row.waits:
            return replace(counted, top=top, newest=moment, waiting=moment, undone=undone)
        spare = self.spare
        if (
            moment.has_dice
        ):  # redone in order, the later ones still stand; any other roll is a new game from here
            spare = spare[:-1] if self.spare_for(moment) else ()
        top = self._carried_over(Step(moment, moment, top, top.number + 1))
        return replace(counted, top=top, newest=moment, waiting=None, undone=None, spare=spare)

    def spare_for(self, moment: Moment) -> Moment | None:
        """The same action, as it was rolled before it was undone."""
        last = self.spare[-1] if self.spare else None
        return last if last and last.row and moment.row and last.row.action == moment.row.action else None

    def _undo(self) -> "History":
        top, moment = self.top, self.waiting or self.top.act
        spare = (*self.spare, moment)[-MOST_SPARE:] if moment.has_dice else self.spare
        if self.waiting:
            return replace(self, waiting=None, spare=spare)
        if top.before is None:
            raise UserError(Message("error-nothing-to-undo"))
        return replace(self, top=self._carried_over(top.before), undone=Undone(top, self.undone), spare=spare)

    def _redo(self) -> "History":
        if not self.undone or self.waiting:
            raise UserError(Message("error-nothing-to-redo"))
        step, spare = self.undone.step, self.spare
        top = self._carried_over(step._replace(before=self.top))
        return replace(
            self, top=top, undone=self.undone.later, spare=tuple(m for m in spare if m is not step.act)
        )

    def _carried_over(self, step: Step) -> Step:
        """In the newest coordinates."""
        for row in self.remaps[step.last.remaps :]:
            step = step._replace(last=step.last.then(row))
        return step


class Undone(NamedTuple):
    step: Step  # the next to be redone
    later: "Undone | None"


def beginning(position: Position) -> History:
    moment = Moment(position=position)
    return History(Step(moment, moment), moment)
