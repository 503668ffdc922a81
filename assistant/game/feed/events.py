"""What a commit comes to, in one vocabulary for every game."""

from collections.abc import Iterable, Iterator
from typing import Any, Literal, NamedTuple

from pydantic import BaseModel

from assistant.game import commands
from assistant.game.entries import Row
from assistant.game.history import Moment
from assistant.game.published import Commit, Published
from assistant.game.storage import codec
from assistant.game.sync.facts import Moved, Observe
from assistant.game.sync.remapping import Remap
from assistant.language import Message, Text, joined
from assistant.presentation.narrator import Narrator, Strike, Told
from assistant.presentation.phrases import Unstopped, capital
from assistant.presentation.standing import standing
from assistant.rules.core.actions import Correct, Swap
from assistant.rules.core.events import Corrected, Finished, TurnScored
from assistant.rules.core.state import Figure
from assistant.situation import Situation
from assistant.text import printable

Kind = Literal[
    "new_game",
    "resume",
    "start",
    "turn",
    "place",
    "move",
    "attack",
    "roll",
    "fall",
    "rise",
    "score",
    "victory",
    "warning",
    "note",
    "undo",
    "redo",
    "correction",
]
REWINDS: dict[type[commands.Command], tuple[Kind, Text]] = {
    commands.Undo: ("undo", Message("feed-undo")),
    commands.Redo: ("redo", Message("feed-redo")),
    commands.Amend: ("correction", Message("feed-correction")),
}


class FeedSide(BaseModel):
    id: int
    name: str
    colour: str


class FeedFigure(BaseModel):
    id: int
    side: int
    at_mm: tuple[float, float] | None
    fallen: bool


class FeedDice(BaseModel):
    side: int | None
    sides: int
    faces: tuple[int, ...]
    hit_on: int | None
    value: int


class Facts(BaseModel):
    """All of an event but its id and its words. It is stored, so a field that is added needs a default."""

    kind: Kind
    game: str
    step: int
    sides: tuple[FeedSide, ...] = ()
    figures: tuple[FeedFigure, ...] = ()
    dice: tuple[FeedDice, ...] = ()
    hit: bool | None = None
    strike: Strike | None = None
    from_mm: tuple[float, float] | None = None


class Event(NamedTuple):
    facts: Facts
    text: Text


def taken_up(now: Published) -> Event:
    """The game has become the one in play."""
    teller, state, title = (
        _Teller(now, now.situation, now.history.top.number),
        now.state,
        now.game.about.title,
    )
    if not state.started:
        return teller.event("new_game", Message("feed-new-game", game=title))
    text = joined([Message("feed-resume", game=title), standing(teller.words)], ". ")
    return teller.event("resume", text, state.figures, range(len(state.sides)))


def events_of(commit: Commit) -> Iterator[Event]:
    command, before, after = commit
    if after.name != before.name:
        yield taken_up(after)
        return
    if after.history is before.history:
        return
    top = after.history.top
    if rewind := REWINDS.get(type(command)):
        taken_back = isinstance(command, commands.Undo) or after.history.waiting is not None
        yield _Teller(after, after.situation, top.number + taken_back).event(*rewind)
    for moment in _unheard(commit):
        assert moment.parent and moment.row
        was, position = after.positions.at(moment.parent).situation, after.positions.at(moment)
        teller = _Teller(after, position.situation, top.number - (moment.depth < top.act.depth))
        yield from teller.changes(was, moment.row, position.told)


def _unheard(commit: Commit) -> list[Moment]:
    """The new entries, and all of a step that has been redone, corrected or given its last real dice."""
    command, before, after = commit
    act, moment = after.history.top.act, after.history.now
    gone_back = isinstance(command, commands.Undo) or after.history.waiting is not None
    whole_step = act is not before.history.top.act and not gone_back
    moments = []
    while moment.parent and moment.row:
        if moment.row.number <= before.history.entries and not (whole_step and moment.depth >= act.depth):
            break
        moments.append(moment)
        moment = moment.parent
    return moments[::-1]


def _place(figure: Figure) -> tuple[float, float] | None:
    """A place that cannot be trusted is withheld, as a length is."""
    known = figure.placed and figure.measured
    return (round(figure.at.x, 1), round(figure.at.y, 1)) if known else None


class _Teller:
    """For one situation, in one step of the game."""

    def __init__(self, now: Published, situation: Situation[Any], step: int) -> None:
        self._game, self._name, self._step = now.game, printable(now.name), step
        self._state, self.words = situation.state, now.game.narrator(situation)

    def event(
        self, kind: Kind, text: Text, figures: Iterable[int] = (), sides: Iterable[int] = (), **more: Any
    ) -> Event:
        """With no `sides`, they are those of the figures."""
        state = self._state
        own = [state.figures[figure] for figure in figures]
        facts = Facts(
            kind=kind,
            game=self._name,
            step=self._step,
            sides=tuple(
                FeedSide(id=side, name=state.sides[side].name, colour=state.sides[side].colour)
                for side in dict.fromkeys(tuple(sides) or (figure.side for figure in own))
            ),
            figures=tuple(FeedFigure(id=f.id, side=f.side, at_mm=_place(f), fallen=f.down) for f in own),
            **more,
        )
        return Event(facts, text)

    def changes(self, was: Situation[Any], row: Row, told: Iterable[Told]) -> Iterator[Event]:
        """Of one entry, in the order in which one thing leads to the next."""
        state = self._state
        if not state.started:
            return
        if was.state.started:
            yield from self._moves(was, row)
        else:
            yield self.event("start", Message("feed-start"), state.figures, range(len(state.sides)))
        # A figure that players say has fallen is told of below, like any other.
        logged = [self._logged(each) for each in told if not isinstance(each.event, Corrected)]
        yield from (event for event in logged if event.facts.kind != "victory")
        for figure in state.figures.values():
            if figure.down != was.state.figures.get(figure.id, figure).down:
                toy = self.words.name(figure.id)
                text = Message("event-falls", toy=toy) if figure.down else Message("event-is-back", toy=toy)
                yield self.event("fall" if figure.down else "rise", capital(Unstopped(text)), [figure.id])
        yield from (event for event in logged if event.facts.kind == "victory")
        if (go := self._go(self.words)) and go != self._go(self._game.narrator(was)):
            text = Message("feed-turn", stage=self.words.stage(), sides=self.words.sides(go[1]))
            yield self.event("turn", text, sides=go[1])

    def _go(self, words: Narrator[Any]) -> tuple[int, tuple[int, ...]] | None:
        """The turn, and the sides whose go it is."""
        acting = self._game.rules.turns.acting(words.state) if words.state.in_play else ()
        return (words.turn(), acting) if acting else None

    def _moves(self, was: Situation[Any], row: Row) -> Iterator[Event]:
        shifted = {}
        for figure in (figure for figure in self._state.figures.values() if figure.placed):
            old = was.state.figures.get(figure.id)
            if not (old and old.placed):
                yield self.event("place", Message("feed-place", toy=self.words.name(figure.id)), [figure.id])
            elif old.at != figure.at and not old.down:
                shifted[figure.id] = old
        for mover in self._movers(row, shifted) if shifted else ():
            text = Message("feed-move", toy=self.words.name(mover))
            yield self.event("move", text, [mover], from_mm=_place(shifted[mover]))

    def _movers(self, row: Row, shifted: Iterable[int]) -> Iterable[int]:
        """A figure that has only been tipped, measured again or put right has made no move."""
        match codec.action_of(self._game.rules, row):
            case Observe(facts=facts):
                moved = {fact.figure for fact in facts if isinstance(fact, Moved)}
                return [figure for figure in shifted if figure in moved]
            case Remap() | Correct() | Swap():
                return ()
        return shifted

    def _logged(self, told: Told) -> Event:
        text = joined([told.title, told.text], ". ")
        if isinstance(told.event, Finished):
            return self.event("victory", joined([told.title, told.text]), sides=told.event.winners)
        if isinstance(told.event, TurnScored) and told.event.scored:
            return self.event("score", text, sides=(side for _, sides in told.event.scored for side in sides))
        kind: Kind = "attack" if told.strike else "roll" if told.dice else "note"
        dice = tuple(
            FeedDice(
                side=asked.side,
                sides=asked.roll.sides,
                faces=throw.faces,
                hit_on=asked.roll.hit_on,
                value=throw.value,
            )
            for asked, throw in told.dice
        )
        return self.event(
            "warning" if told.tone == "warning" else kind,
            text,
            told.event.figures,
            () if told.event.figures else (each.side for each in dice if each.side is not None),
            dice=dice,
            hit={"hit": True, "miss": False}.get(told.tone),
            strike=told.strike,
        )
