"""What happened in a battle, turn by turn. It is found by a replay, so nothing that was undone is in it."""

import math
from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, NamedTuple

from assistant.game.history import Moment
from assistant.game.position import Position
from assistant.game.published import Published
from assistant.game.storage import codec
from assistant.game.story.luck import chance_of
from assistant.game.sync.facts import Observe
from assistant.game.sync.remapping import Remap, mapped
from assistant.geometry import Point
from assistant.language import Text
from assistant.presentation.narrator import Narrator, Strike, Told
from assistant.rules.core.actions import Correct, Start, Swap
from assistant.rules.core.dice import Outcome
from assistant.rules.core.events import Finished, Logged, Shielded
from assistant.rules.core.state import MAX_FIGURES, Figure, State
from assistant.rules.custom.events import Routed, Shaken
from assistant.situation import NEAR_ENOUGH_MM, Situation

# A longer game has several turns to a chapter, so that its story can still be mailed.
MOST_CHAPTERS, MOST_FIGURES_DRAWN = 40, 6000
MOST_LEGS = 8  # of one figure's way through a chapter. With more, it is drawn straight
MOST_ASIDES = 6
# These may put a figure somewhere else without its having moved.
CORRECTIONS = (Observe.name, Correct.name, Swap.name, Remap.name)


class Stamp(NamedTuple):
    """Names an entry of a game, and the calibration that it is seen in."""

    entry: int
    time: float
    remaps: int


@dataclass(frozen=True)
class Blow:
    strike: Strike
    side: int
    start: Point
    end: Point
    hit: bool


@dataclass(frozen=True)
class Fall:
    figure: int
    at: Point
    by: tuple[int, ...] = ()  # who felled it: a figure, or all of a unit
    strike: Strike | None = None
    fled: bool = False  # its unit was routed


@dataclass
class Marks:
    """What is drawn on a chapter's picture."""

    legs: dict[int, list[tuple[Point, ...]]] = field(default_factory=dict)  # of each figure's moves
    blows: list[Blow] = field(default_factory=list)
    falls: list[Fall] = field(default_factory=list)
    bodies: dict[int, Point] = field(default_factory=dict)  # where those that fell earlier did so


@dataclass
class Chapter:
    turn: int  # the first of it, or 0 for the line-up
    first: Text  # its turn, or the first and last of its turns
    last: Text
    before: Situation[Any]
    after: Situation[Any]
    stamp: Stamp  # of the last thing that changed the table
    marks: Marks = field(default_factory=Marks)
    attacks: Counter[int] = field(default_factory=Counter)  # by side
    asides: list[Text] = field(default_factory=list)  # what else was worth telling

    @property
    def arrivals(self) -> list[Figure]:
        here = {figure.id for figure in self.before.state.figures.values() if figure.placed}
        return [f for f in self.after.state.figures.values() if f.placed and f.id not in here]


class Luckiest(NamedTuple):
    chance: float
    side: int
    stage: Text
    told: Told


@dataclass
class Battle:
    # At its end, with every figure that ever played, and the names that all have now.
    words: Narrator[Any]
    situation: Situation[Any]
    line_up: Chapter
    chapters: list[Chapter]
    turns: int
    ended_by_rule: bool
    luckiest: Luckiest | None

    def felled_by(self, figures: Collection[int]) -> list[int]:
        """The foes that any of these felled. All the figures of a unit share in what it felled."""
        return [fall.figure for fall in self._feats if any(figure in figures for figure in fall.by)]

    @cached_property
    def hero(self) -> int | None:
        """Whoever felled most. Of equals, one with a name, then one of the winners, then one who stands."""
        state, counts = self.situation.state, Counter(n for fall in self._feats for n in fall.by)
        winners = state.ending.winners if state.ending else ()

        def merit(number: int) -> tuple[int, ...]:
            figure = state.figures[number]
            return counts[number], number in self.situation.names, figure.side in winners, figure.active

        return max(counts, key=merit, default=None)

    @cached_property
    def _feats(self) -> list[Fall]:
        """A catapult may also fell its friends."""
        state, falls = self.situation.state, (fall for each in self.chapters for fall in each.marks.falls)
        return [f for f in falls if f.by and state.foes(state.figures[f.by[0]], state.figures[f.figure])]


def began(now: Published) -> float | None:
    """When Start was pressed, which every copy of a battle has in common."""
    step = now.history.top
    while step.before and not (step.act.row and step.act.row.name == Start.name):
        step = step.before
    return step.act.row.time if step.act.row else None


def stamp_of(moment: Moment) -> Stamp:
    return Stamp(moment.row.number, moment.row.time, moment.remaps) if moment.row else Stamp(0, 0, 0)


def changes_the_table(moment: Moment, before: Position, after: Position) -> bool:
    """Whether a picture from before this moment no longer shows the battle."""
    was, state = before.situation.state, after.situation.state
    if not was.in_play:
        return state.started and not was.started
    return (
        (moment.row is not None and moment.row.name == Remap.name)
        or any(told.strike for told in after.told)
        or any(True for _ in _movers(moment, was, state))
        or _standing(was) != _standing(state)
    )


def _standing(state: State[Any]) -> set[int]:
    return {number for number, figure in state.figures.items() if figure.active}


def _movers(moment: Moment, before: State[Any], after: State[Any]) -> Iterator[Figure]:
    name = moment.row.name if moment.row else None
    for number, figure in after.figures.items() if name != Remap.name else ():
        was = before.figures.get(number)
        if was and was is not figure and was.active and was.at != figure.at:
            sent = name not in CORRECTIONS and math.dist(was.at, figure.at) > NEAR_ENOUGH_MM
            if figure.origin or sent:
                yield figure


@dataclass
class _Claim:
    """A hit that has yet to fell anyone, as when all arrows land at once."""

    by: tuple[int, ...]
    strike: Strike
    among: tuple[int, ...]  # the target, or its unit
    left: int


class _Chronicler:
    def __init__(self, now: Published) -> None:
        self._game, self._final = now.game, now.situation
        most = min(MOST_CHAPTERS, MOST_FIGURES_DRAWN // max(1, len(now.state.figures)))
        self._turns_a_chapter = math.ceil(max(1, now.game.narrator(now.situation).turn()) / most)
        self._cast: dict[int, Figure] = {}
        self._claims: list[_Claim] = []
        self._number: int | None = None  # of the open chapter
        self._turn, self._by_rule = 0, False
        self._luckiest: Luckiest | None = None
        self._chapters: list[Chapter] = []  # the first is the line-up

    def note(self, moment: Moment, before: Position, after: Position) -> None:
        was, state = before.situation.state, after.situation.state
        if state.started and not was.started:
            self._chapters = [Chapter(0, "", "", after.situation, after.situation, stamp_of(moment))]
            self._cast = dict(state.figures)
        if not was.in_play:
            return
        self._cast |= state.figures
        chapter = self._chapter(before.situation)
        chapter.after = after.situation
        if not changes_the_table(moment, before, after):
            self._note_events(chapter, was, after)
            return
        chapter.stamp = stamp_of(moment)
        if moment.row and moment.row.name == Remap.name:
            remap = codec.action_of(self._game.rules, moment.row)
            assert isinstance(remap, Remap)
            chapter.marks = mapped(chapter.marks, remap.homography)
            chapter.before = mapped(chapter.before, remap.homography)
        for figure in _movers(moment, was, state):
            self._note_move(chapter.marks, was.figures[figure.id], figure, state)
        self._note_events(chapter, was, after)
        self._note_falls(chapter, was, after)

    def battle(self) -> Battle:
        state = self._final.present().fork()
        state.figures = self._cast | state.figures
        situation = replace(self._final, state=state)
        line_up, *chapters = self._chapters or [Chapter(0, "", "", situation, situation, Stamp(0, 0, 0))]
        turns = self._turn
        if chapters and chapters[-1].stamp == (line_up, *chapters)[-2].stamp and not self._by_rule:
            turns = chapters.pop().turn - 1  # it has only just begun
        words = self._game.narrator(situation)
        return Battle(words, situation, line_up, chapters, turns, self._by_rule, self._luckiest)

    def _chapter(self, situation: Situation[Any]) -> Chapter:
        words, last = self._game.narrator(situation), self._chapters[-1]
        if (number := (words.turn() - 1) // self._turns_a_chapter) != self._number:
            lying = last.marks.bodies | {fall.figure: fall.at for fall in last.marks.falls}
            self._chapters.append(Chapter(words.turn(), words.stage(), "", situation, situation, last.stamp))
            self._chapters[-1].marks.bodies, self._number, self._claims = lying, number, []
        self._chapters[-1].last, self._turn = words.stage(), words.turn()
        return self._chapters[-1]

    def _note_move(self, marks: Marks, was: Figure, figure: Figure, state: State[Any]) -> None:
        legs = marks.legs.setdefault(figure.id, [])
        if legs and figure.origin and figure.origin == was.origin:  # the same move, ended elsewhere
            legs.pop()
        route = self._game.rules.movement.route(state, figure) if figure.origin else (was.at, figure.at)
        legs.append(tuple(route))
        if len(legs) > MOST_LEGS:
            legs[:] = [(legs[0][0], figure.at)]

    def _retold(self, told: Told, situation: Situation[Any]) -> Told:
        """Toys and sides are often given their names late."""
        state = situation.state.fork()
        if len(state.sides) == len(self._final.state.sides):
            state.sides = self._final.state.sides
        words = self._game.narrator(replace(situation, state=state, names=self._final.names))
        return words.tell(Logged(told.event, told.dice))

    def _note_events(self, chapter: Chapter, was: State[Any], after: Position) -> None:
        for told in after.told:
            event = told.event
            if told.strike:
                self._note_attack(chapter, told, told.strike, was, after.situation)
            elif isinstance(event, Finished):
                self._by_rule = event.by_rule
            elif not self._game.rules.combat.kinds:  # dice are rolled for their own sake
                self._weigh(chapter, told, told.dice[0].request.side if told.dice else None, after.situation)
            elif told.tone == "hit" or isinstance(event, Shielded | Shaken):
                self._note_aside(chapter, told, after.situation)
            if isinstance(event, Shielded):
                guard, marked = event.figures
                for claim in (claim for claim in self._claims if marked in claim.among):
                    claim.among += (guard,)

    def _note_aside(self, chapter: Chapter, told: Told, situation: Situation[Any]) -> None:
        if told.gist and len(chapter.asides) < MOST_ASIDES:
            chapter.asides.append(self._retold(told, situation).gist)

    def _note_attack(
        self, chapter: Chapter, told: Told, strike: Strike, was: State[Any], situation: Situation[Any]
    ) -> None:
        attacker, *targets = (situation.state.figures[number] for number in told.event.figures)
        if targets and not was.foes(attacker, targets[0]) and was.figures[targets[0].id].down:
            if told.tone == "hit":  # it has been healed
                self._note_aside(chapter, told, situation)
            return
        chapter.attacks[attacker.side] += 1
        outcome: Outcome | None = getattr(told.event, "outcome", None)
        dealt, taken = (outcome.target_lost, outcome.attacker_lost) if outcome else (told.tone == "hit", 0)
        for target in targets:
            if len(chapter.marks.blows) < MAX_FIGURES:
                chapter.marks.blows.append(Blow(strike, attacker.side, attacker.at, target.at, bool(dealt)))
            for by, of, count in ((attacker, target, dealt), (target, attacker, taken)):
                if count:
                    self._claims.append(_Claim(self._unit(was, by), strike, self._unit(was, of), count))
        if outcome and dealt != taken:
            self._weigh(chapter, told, (attacker if dealt > taken else targets[0]).side, situation)

    def _unit(self, state: State[Any], figure: Figure) -> tuple[int, ...]:
        """With the figure itself first."""
        unit = self._game.rules.combat.unit
        if (key := unit(state, figure)) is None:
            return (figure.id,)
        mates = (f.id for f in state.army(figure.side) if f.id != figure.id and unit(state, f) == key)
        return figure.id, *mates

    def _weigh(self, chapter: Chapter, told: Told, side: int | None, situation: Situation[Any]) -> None:
        if side is not None and told.dice:
            chance = chance_of(told.dice, side)
            if chance < (self._luckiest.chance if self._luckiest else 1 - 1e-9):
                self._luckiest = Luckiest(chance, side, chapter.last, self._retold(told, situation))

    def _note_falls(self, chapter: Chapter, was: State[Any], after: Position) -> None:
        changed = [
            figure
            for number, figure in after.situation.state.figures.items()
            if number in was.figures and figure.down != was.figures[number].down
        ]
        # One that is stood up with no roll never fell, and any that is laid down for it fell in its place.
        rolled = any(told.dice for told in after.told)
        mistakes = [self._strike_out(figure.id) for figure in changed if not (figure.down or rolled)]
        routed = {n for told in after.told if isinstance(told.event, Routed) for n in told.event.figures}
        for figure in (figure for figure in changed if figure.down):
            claims = (claim for claim in reversed(self._claims) if claim.left and figure.id in claim.among)
            if figure.id in routed:
                chapter.marks.falls.append(Fall(figure.id, figure.at, fled=True))
            elif mistakes and (found := mistakes.pop()):
                marks, fall = found
                marks.falls.append(replace(fall, figure=figure.id, at=was.figures[figure.id].at))
                if marks is not chapter.marks:
                    chapter.marks.bodies[figure.id] = marks.falls[-1].at
            elif claim := next(claims, None):
                claim.left -= 1
                chapter.marks.falls.append(Fall(figure.id, figure.at, claim.by, claim.strike))
            else:
                chapter.marks.falls.append(Fall(figure.id, figure.at))

    def _strike_out(self, figure: int) -> tuple[Marks, Fall] | None:
        """Its last fall."""
        for marks in (chapter.marks for chapter in reversed(self._chapters)):
            if fall := next((fall for fall in reversed(marks.falls) if fall.figure == figure), None):
                marks.falls.remove(fall)
                return marks, fall
        return None


def chronicle(now: Published) -> Battle:
    chronicler, before = _Chronicler(now), now.positions.at(now.history.step(0).act)
    for moment, position in now.positions.through(now.history.now):
        chronicler.note(moment, before, position)
        before = position
    return chronicler.battle()
