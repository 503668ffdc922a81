"""A game as the fold of its journal. Play and replay take the same steps, so they cannot disagree."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from assistant.errors import UserError
from assistant.game.tally import Tally, counted
from assistant.rules.core.act import Act, Event
from assistant.rules.core.actions import Action, Remap
from assistant.rules.core.dice import Request, Rolled, Throw, Thrower
from assistant.rules.core.engine import perform
from assistant.rules.core.game import Game
from assistant.rules.core.remapping import mapped, remapped
from assistant.rules.core.state import State

# An "act" is a player's. An "auto" entry records what the camera saw: it is no step for undo.
Kind = Literal["act", "auto", "undo", "redo"]
# A longer pause is a break, not playing time.
LONGEST_PAUSE_S = 600
MOST_SPARE = 50


@dataclass(frozen=True)
class Entry:
    kind: Kind
    action: Action | None = None
    throws: tuple[Throw, ...] = ()  # too few, and the action waits for real dice
    forced: bool = False
    time: float = 0


@dataclass(frozen=True, eq=False)
class Step:
    """A player's action, with whatever the camera saw before the next."""

    state: State[Any]
    entry: Entry | None = None
    events: tuple[Event, ...] = ()
    before: "Step | None" = field(default=None, repr=False)
    rolled: tuple[Rolled, ...] = ()
    tally: Tally = field(default_factory=dict)  # of the whole game so far


@dataclass(frozen=True)
class Waiting:
    entry: Entry
    request: Request
    events: tuple[Event, ...]  # so far
    rolled: tuple[Rolled, ...]


@dataclass(frozen=True)
class History:
    top: Step
    undone: tuple[Step, ...] = ()  # the last is redone first
    spare: tuple[Entry, ...] = ()  # undone rolls, whose dice stand if the same thing is done again
    waiting: Waiting | None = None
    revision: int = 0  # counts what players did; the camera must not make their taps stale
    entries: int = 0
    played_s: float = 0
    time: float = 0
    remaps: tuple[Remap, ...] = ()  # undo never takes one back, since the camera stays calibrated

    @property
    def state(self) -> State[Any]:
        return self.top.state

    def steps(self) -> Iterator[Step]:
        """Newest first."""
        step: Step | None = self.top
        while step:
            yield step
            step = step.before


class DiceWanted(Exception):
    def __init__(self, request: Request) -> None:
        self.request = request


def recorded(throws: tuple[Throw, ...]) -> Thrower:
    left = list(reversed(throws))

    def thrower(request: Request) -> Throw:
        if not left:
            raise DiceWanted(request)
        if not left[-1].answers(request.roll):
            raise UserError(f"the dice that were kept do not fit a roll of {request.roll}")
        return left.pop()

    return thrower


def advance(game: Game[Any], history: History, entry: Entry, replaying: bool = False) -> History:
    """A replay refuses nothing: whatever is in the journal did happen."""
    pause = min(LONGEST_PAUSE_S, max(0, entry.time - history.time)) if history.state.started else 0
    after = replace(
        history,
        revision=history.revision + (entry.kind != "auto"),
        entries=history.entries + 1,
        played_s=history.played_s + pause,
        time=entry.time,
    )
    if entry.kind == "undo":
        return _undo(after)
    if entry.kind == "redo":
        if not history.undone or history.waiting:
            raise UserError("There is nothing to redo.")
        step = history.undone[-1]
        spare = tuple(kept for kept in history.spare if kept is not step.entry)
        return replace(after, top=replace(step, before=history.top), undone=history.undone[:-1], spare=spare)
    if entry.action is None:
        raise UserError("an entry has no action")
    if isinstance(entry.action, Remap):
        if entry.kind != "auto" or history.waiting:
            raise UserError("Only calibrating can change the table's coordinates.")
        remaps = (*history.remaps, entry.action)
        top, *undone = (_carried_over(step, remaps) for step in (history.top, *history.undone))
        return replace(after, top=top, undone=tuple(undone), remaps=remaps)
    act = Act(history.state, recorded(entry.throws), entry.forced or replaying)
    try:
        perform(game, act, entry.action)
    except DiceWanted as wanted:
        return replace(after, waiting=Waiting(entry, wanted.request, tuple(act.events), tuple(act.rolled)))
    if entry.kind == "auto":
        events = history.top.events + tuple(act.events)
        return replace(after, top=replace(history.top, state=act.state, events=events))
    spare = history.spare
    if entry.throws:  # redone in order, the later ones still stand; any other roll is a new game from here
        spare = spare[:-1] if spare and spare[-1].action == entry.action else ()
    step = Step(
        act.state,
        entry,
        tuple(act.events),
        history.top,
        tuple(act.rolled),
        counted(history.top.tally, act.rolled),
    )
    return replace(after, top=step, undone=(), spare=spare, waiting=None)


def _undo(history: History) -> History:
    top, waiting = history.top, history.waiting
    if not (entry := waiting.entry if waiting else top.entry):
        raise UserError("There is nothing to undo.")
    spare = (*history.spare, entry)[-MOST_SPARE:] if entry.throws else history.spare
    if waiting or top.before is None:
        return replace(history, waiting=None, spare=spare)
    before = _carried_over(top.before, history.remaps)
    return replace(history, top=before, undone=(*history.undone, top), spare=spare)


def _carried_over(step: Step, remaps: tuple[Remap, ...]) -> Step:
    """A step in the newest coordinates. Its action comes too, since it may be redone with other dice."""
    for remap in remaps[step.state.remaps :]:
        entry = mapped(step.entry, remap.homography)
        entry = step.entry if entry == step.entry else entry  # `spare` knows an entry by its identity
        step = replace(step, state=remapped(step.state, remap), entry=entry)
    return step
