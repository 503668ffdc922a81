"""The game after an entry, worked out from the game before it. Play and replay take the same steps."""

from dataclasses import dataclass, field, replace
from typing import Any

from assistant.errors import UserError
from assistant.game.entries import Entry
from assistant.game.filing import DiceWanted, Filing
from assistant.game.sync.facts import Draft, Handled, Moved, Observe
from assistant.game.sync.remapping import Remap, remapped
from assistant.game.tally import Hits, Tally, counted, with_hits
from assistant.language import Message
from assistant.presentation.guide import Presenter
from assistant.presentation.narrator import Told
from assistant.presentation.summary import Summary, sum_up
from assistant.rules.core import actions, engine, roster, setup
from assistant.rules.core.act import Act
from assistant.rules.core.actions import Action, Base
from assistant.rules.core.dice import Request, Rolled
from assistant.rules.core.events import Logged, Unused
from assistant.rules.core.frozen import FrozenDict
from assistant.rules.core.state import MAX_NAME, Side
from assistant.situation import (
    AddToys,
    Confirm,
    CountMoves,
    MarkScenery,
    NameToy,
    Overlook,
    Regroup,
    SetUnits,
    Situation,
    Toy,
    on_table,
)
from assistant.table import Pose

FIRST_SIDES = (Side("Red", 0, "#d8372f"), Side("Blue", 1, "#2f6fd8"))
LOG_LENGTH = 80
# A result stays up through this many steps that have none.
LINGERS = 4


@dataclass(frozen=True)
class Position:
    situation: Situation[Any]
    told: tuple[Told, ...] = ()  # by this entry
    rolled: tuple[Rolled, ...] = ()  # in this entry, as the dice were thrown: a roll may have taken several
    waiting: Request | None = None  # then the situation is as it was before the action
    latest: tuple[Told, ...] = ()  # of the last step that had anything to tell
    quiet: int = 0  # steps since then
    log: tuple[Told, ...] = ()  # the end of it, oldest first
    tally: Tally = field(default_factory=FrozenDict)  # of the whole game so far
    hits: Hits = field(default_factory=FrozenDict)  # likewise
    summary: Summary | None = None  # the last, however old


def opening(game: Presenter[Any]) -> Position:
    return Position(Situation(game.rules.new_state(FIRST_SIDES).freeze(), game.about.units))


def advance(game: Presenter[Any], before: Position, entry: Entry, dice: Filing, replaying: bool) -> Position:
    """A replay refuses nothing: whatever is in the journal did happen."""
    assert entry.action
    if isinstance(entry.action, Remap):
        return replace(before, situation=remapped(before.situation, entry.action), told=(), rolled=())

    act = Act(before.situation.state, dice.throw, entry.forced)
    act.replaying, act.state.version = replaying, entry.rules
    draft, waiting = Draft(game.rules, before.situation, act), None
    try:
        _perform(draft, entry.action)
    except DiceWanted as wanted:
        waiting = wanted.request
    if not waiting and (unused := dice.unused()):
        faces = tuple(face for _, throw in unused for face in throw.faces)
        act.events.append(Logged(Unused((), sum(roll.number for roll, _ in unused), faces)))
    act.state.version, rolled = game.rules.version, tuple(dice.used)
    situation = draft.done()
    words = game.narrator(situation)
    told = tuple(map(words.tell, act.events))
    log = (before.log + told)[-LOG_LENGTH:] if told else before.log
    if waiting:
        latest = told[-LOG_LENGTH:]
        return replace(before, told=told, rolled=rolled, waiting=waiting, latest=latest, quiet=0, log=log)
    own_step = entry.kind != "auto"
    if told:
        latest, quiet = (told if own_step or before.quiet else before.latest + told)[-LOG_LENGTH:], 0
    else:
        quiet = before.quiet + own_step
        latest = before.latest if quiet <= LINGERS else ()
    summary = sum_up(words, told, sorted(act.felled), before.summary.number + 1 if before.summary else 1)
    counts = counted(before.tally, rolled), with_hits(before.hits, rolled)
    return Position(situation, told, rolled, None, latest, quiet, log, *counts, summary or before.summary)


def _perform(draft: Draft[Any], action: Action) -> None:
    rules, act, state = draft.rules, draft.act, draft.state
    match action:
        case Observe():
            for fact in action.facts:
                draft.apply(fact)
        case SetUnits():
            draft.situation = replace(draft.situation, units=action.units)
        case NameToy():
            if len(called := " ".join(action.called.split())) > MAX_NAME:
                raise UserError(Message("game-long-toy-name", most=MAX_NAME))
            names = {**draft.situation.names, state.figure(action.figure).id: called}
            draft.situation = replace(
                draft.situation, names=FrozenDict({n: s for n, s in names.items() if s})
            )
        case Regroup():
            setup.deal(state, action.sides, action.members)
            draft.situation = replace(draft.situation, grouping=action.by)
        case AddToys():
            draft.release(*action.seen)
            bases = [Base(seen.at, seen.radius, seen.error) for seen in action.seen]
            for figure, seen in zip(
                roster.add(rules, act, action.side, bases, action.tags), action.seen, strict=True
            ):
                draft.toys[figure.id] = Toy(seen, seen.pose is Pose.FALLEN)
                if (
                    rules.combat.casualties == "none"
                ):  # lying down means nothing, so it is measured as it lies
                    draft.lay_down(figure.id)
        case MarkScenery():
            draft.add_scenery(*action.seen)
        case Overlook():
            if not 3 <= len(action.outline) <= setup.MAX_OUTLINE:
                raise UserError(Message("game-bad-outline", most=setup.MAX_OUTLINE))
            overlooked = (*draft.situation.overlooked, action.outline)[-setup.MAX_TERRAIN :]
            draft.situation = replace(draft.situation, overlooked=overlooked)
        case Confirm():
            for figure in map(state.figure, action.figures):
                draft.change(figure.id, lying=figure.down, errand=None)
        case CountMoves():
            for figure in map(state.figure, action.figures):
                if draft.situation.is_asked_back(figure):
                    draft.apply(Handled(figure.id, "arrived"))
                    draft.apply(Moved(figure.id, draft.toys[figure.id].look.at))
        case _:
            _perform_by_the_rules(draft, action)
            _send_toys(draft)
            return
    engine.review(rules, act)
    _send_toys(draft)


def _perform_by_the_rules(draft: Draft[Any], action: Action) -> None:
    before, state, toys = draft.situation, draft.state, draft.toys
    if isinstance(action, actions.Start) and not state.started:
        for figure in before.state.figures.keys() - before.present().figures.keys():
            del state.figures[figure], toys[figure]
        draft.situation = replace(before, line_up=FrozenDict({n: toy.look for n, toy in toys.items()}))
    engine.perform(draft.rules, draft.act, action)
    ordered = actions.still_ordered(before.ordered, action, draft.rules.turns.actions)
    before = draft.situation = replace(draft.situation, ordered=ordered)
    match action:
        case actions.Remove():
            gone = [toys.pop(figure) for figure in dict.fromkeys(action.figures) if figure in toys]
            for look in (toy.look for toy in gone if not toy.unseen):  # or they would come straight back
                draft.add_scenery(look) if on_table(state, look.at) else draft.set_aside(look)
        case actions.Swap():
            swapped = [(figure, toys.pop(figure, None)) for figure in dict.fromkeys(action.figures)]
            for (figure, _), (_, toy) in zip(swapped, reversed(swapped), strict=True):
                toys |= {figure: replace(toy, errand=None)} if toy else {}
        case actions.Correct():
            typed = (
                before.typed_bases.union(action.figures) if action.radius is not None else before.typed_bases
            )
            grouping = "hand" if action.side is not None and action.figures else before.grouping
            draft.situation = replace(before, typed_bases=typed, grouping=grouping)
        case actions.Move() if before.in_view(action.figure):
            if state.figures[action.figure].placed and not before.state.figures[action.figure].placed:
                draft.act.sent.add(action.figure)  # placed with a tap, so the toy has yet to be put there


def _send_toys(draft: Draft[Any]) -> None:
    """Toys are asked to follow what the rules have done to their figures."""
    act = draft.act
    for figure in act.sent & draft.toys.keys():
        errand = draft.toys[figure].look.at, draft.state.figures[figure].at
        draft.change(figure, errand=errand, asked_back=None)
    for figure in act.felled:
        draft.lay_down(figure)
        if act.state.version < 2:  # a casualty was taken to be where it fell
            draft.change(figure, errand=None)
