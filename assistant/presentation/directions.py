"""Pointing out toys and places in words alone: "Blue's archer nearest the hill and the two behind it"."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence, Set
from itertools import chain, islice, takewhile
from typing import Any

from assistant.geometry import INCH, Point, centre
from assistant.language import Message, Text, listed
from assistant.presentation.bearings import facing
from assistant.presentation.guide import Guide
from assistant.presentation.lengths import Ruler
from assistant.presentation.lookout import MOST_LANDMARKS, NEAR_MM, Kind, Lookout, Piece

# Nobody sets a toy down more exactly than this.
HAND_MM = 8


class Directions:
    def __init__(
        self, guide: Guide[Any], just_moved: Set[int] = frozenset(), absent: Set[int] = frozenset()
    ) -> None:
        """The toys of `absent` figures are not where the game last saw them."""
        self._guide, self._figures, self._situation = guide, guide.state.figures, guide.situation
        self._facings = [facing(guide.situation, side) for side in range(len(guide.state.sides))]
        self._just_moved, toys = self._figures.keys() & just_moved, guide.situation.toys
        shared = Counter(guide.situation.names.values())
        self._names = {n: name for n, name in guide.situation.names.items() if shared[name] == 1}
        self._lookouts: dict[tuple[int | None, tuple[int, ...]], Lookout] = {}
        self._pieces = {
            n: self._piece(n)
            for n, figure in self._figures.items()
            if n not in absent and (not toys[n].unseen if n in toys else figure.active)
        }

    def in_order(self, figures: Sequence[int]) -> tuple[int, ...]:
        """Side by side, from left to right."""

        def place(number: int) -> tuple[int, float]:
            piece = self._piece(number)
            return piece.kind.side, piece.facing.step(piece.at, Point(0, 0)).left

        return tuple(sorted(figures, key=place))

    def kind(self, figure: int) -> Text:
        """Enough for a toy that the player has in hand."""
        piece = self._piece(figure)
        return piece.name or piece.kind._replace(lying=False).the()

    def any_like(self, figure: int) -> Text:
        """For a toy that is not on the table."""
        piece = self._piece(figure)
        return piece.name or piece.kind._replace(lying=False).any()

    def one(self, figure: int, after: Sequence[int] = (), mine: bool = False) -> Text:
        """`after` are toys that the listener is to tip or stand up first, and may or may not have yet."""
        return next(self._steady(figure, after, mine), None) or self._somehow(figure, (), mine)

    def next_one(self, figure: int, after: int) -> Text:
        """For a listener who has been told to see to another toy first."""
        return next(self._steady(figure, [after]), None) or self._somehow(figure, [after])

    def any_of(self, figures: Sequence[int]) -> int:
        """One that can be pointed out, if any can."""
        ordered = sorted(figures, key=lambda n: (n not in self._just_moved, n not in self._names))
        return next((n for n in ordered[:MOST_LANDMARKS] if any(self._descriptions(n))), ordered[0])

    def several(self, figures: Sequence[int], most: int, after: Sequence[int] = ()) -> tuple[Text, list[int]]:
        """At most so many phrases for toys to be tipped, and the figures that those cover.

        It stops at a toy that would be harder to know once those before it were down.
        """
        files = {n: self._file(n, figures) for n in figures}
        followers = {follower for file in files.values() for follower in file}
        phrases: list[Text] = []
        covered: list[int] = []
        for figure in [n for n in self._from_the_middle(figures) if n not in followers][:most]:
            toy = next(self._steady(figure, [*after, *covered]), "") if covered else self.one(figure, after)
            if not toy:
                break
            file = files[figure] if set(covered).isdisjoint(files[figure]) else []
            phrases.append(Message("toy-and-file", toy=toy, count=len(file)) if file else toy)
            covered += [figure, *file]
        return listed(phrases), covered

    def way(self, figure: int, start: Point, end: Point) -> Text:
        """How far to take its toy, and in what direction. Nothing if it is as good as there."""
        if (mm := math.dist(start, end)) < HAND_MM:
            return ""
        for n in self._nearest(end, but=figure):
            mark = self._pieces[n].at
            on_course = math.dist(start.towards(mark, mm), end) < HAND_MM and math.dist(start, mark) > mm
            if on_course and (landmark := next(self._descriptions(n), None)):
                return Message("way-towards", length=self.length(mm), landmark=landmark)
        step = self._facings[self._figures[figure].side].step(start, end)
        legs = ("front" if step.forward > 0 else "back", "left" if step.left > 0 else "right")
        longest = max(legs, key=step.along)
        return listed(
            Message("way-leg", length=self.length(step.along(way)), way=way)
            for way in legs
            if step.along(way) >= HAND_MM or way == longest
        )

    def length(self, mm: float) -> Text:
        """Half a hand is too coarse to find a place by."""
        units = self._situation.units
        return Ruler("local" if units == "hands" else units).rough(mm / INCH)

    def place(self, figure: int, at: Point) -> Text:
        """Where to put a toy that is not on the table."""
        if not (found := self.landmark(at, but=figure)):
            return Message("way-shown")
        return Message("way-from", landmark=found[0], way=self.way(figure, found[1], at))

    def landmark(self, at: Point, but: int | None = None) -> tuple[Text, Point] | None:
        """The nearest toy that can be pointed out, and where that is."""
        near = (n for n in self._nearest(at, but) if HAND_MM <= math.dist(self._pieces[n].at, at) <= NEAR_MM)
        described = ((next(self._descriptions(n), ""), self._pieces[n].at) for n in near)
        return next((found for found in described if found[0]), None)

    def _somehow(self, figure: int, turned: Sequence[int], mine: bool = False) -> Text:
        """In a tight scrum of like toys, words may fail. A guess would be worse than a look at the screen."""
        harder = self._lookout(figure, turned).last_resorts(figure, mine)
        marked = Message("toy-marked", toy=self._piece(figure).kind.the(mine))
        return next(chain(self._descriptions(figure, turned, mine), harder), marked)

    def _nearest(self, at: Point, but: int | None) -> list[int]:
        others = (n for n, piece in self._pieces.items() if n != but and not piece.kind.lying)
        return sorted(others, key=lambda n: math.dist(self._pieces[n].at, at))[:MOST_LANDMARKS]

    def _piece(self, number: int) -> Piece:
        figure, toy, words = self._figures[number], self._situation.toys.get(number), self._guide.words
        kind = Kind(figure.side, words.side(figure.side), words.toy(figure), bool(toy and toy.lying))
        at = centre([toy.look.at, toy.look.head or toy.look.at]) if toy else figure.at
        name = self._names.get(number, "")
        return Piece(kind, at, 2 * figure.radius, self._facings[figure.side], name)

    def _lookout(self, figure: int, turned: Sequence[int] = ()) -> Lookout:
        """With the `turned` toys tipped, or stood up. `figure` is where it was last seen, if it is hidden."""
        key = None if figure in self._pieces else figure, tuple(turned)
        if key not in self._lookouts:
            pieces = self._turned({figure: self._piece(figure)} | self._pieces, turned)
            self._lookouts[key] = Lookout(pieces, self._guide.state.terrain)
        return self._lookouts[key]

    def _turned(self, pieces: dict[int, Piece], turned: Sequence[int]) -> dict[int, Piece]:
        for n in pieces.keys() & turned:
            kind = pieces[n].kind._replace(lying=not pieces[n].kind.lying)
            pieces[n] = pieces[n]._replace(kind=kind, at=pieces[n].at if kind.lying else self._figures[n].at)
            if kind.lying and self._guide.game.rules.combat.casualties == "leave":
                del pieces[n]
        return pieces

    def _descriptions(self, figure: int, turned: Sequence[int] = (), mine: bool = False) -> Iterator[Text]:
        own = self._piece(figure)
        moved = [n for n in self._just_moved if self._piece(n).kind == own.kind]
        just_moved = moved == [figure] and not own.kind.lying  # a fall may have gone unnoticed
        return self._lookout(figure, turned).descriptions(figure, just_moved, mine)

    def _steady(self, figure: int, after: Sequence[int], mine: bool = False) -> Iterator[Text]:
        """Those that hold however far the listener has got."""
        for words in self._descriptions(figure, (), mine):
            if all(words in self._descriptions(figure, after[: n + 1], mine) for n in range(len(after))):
                yield words

    def _from_the_middle(self, figures: Sequence[int]) -> list[int]:
        """Toys are counted from the flanks, so in this order tipping one seldom changes the next's count."""
        middle = centre([self._figures[n].at for n in self._figures])

        def outwards(number: int) -> tuple[int, float]:
            figure = self._figures[number]
            return figure.side, abs(self._facings[figure.side].step(middle, figure.at).left)

        return sorted(figures, key=outwards)

    def _file(self, figure: int, wanted: Sequence[int]) -> list[int]:
        behind = islice(self._lookout(figure).behind(figure), len(wanted))
        return list(takewhile(lambda n: n in wanted and n not in self._names, behind))
