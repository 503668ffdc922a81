"""What is plain to see of a toy, that tells it from the others of its kind."""

import math
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import pairwise, product
from typing import NamedTuple

import shapely

from assistant.geometry import Point
from assistant.language import Message, Text
from assistant.presentation.bearings import WAYS, Facing, Step
from assistant.rules.core.state import Terrain

# The eye is sure of a difference of a base's width and this much more,
SPARE_MM = 4
# and needs this share more of how far apart the two things are.
SPARE_SHARE = 0.15
# How far off another toy, and a piece of terrain, can be and still serve as a landmark.
BESIDE_MM, NEAR_MM = 200, 300
# So many of the nearest toys are tried as landmarks.
MOST_LANDMARKS = 12
# Toys are no longer in file with this much between them.
FILE_GAP_MM = 100
# Counting farther than this is a last resort.
EASY_COUNT = 5
CORNERS = [(end, flank) for end in ("front", "back") for flank in ("left", "right")]


class Kind(NamedTuple):
    """What toys have in common that look alike at a glance."""

    side: int
    side_name: Text
    noun: Text
    lying: bool

    def the(self, mine: bool = False) -> Message:
        """With `mine`, as the computer speaks of its own."""
        if mine:
            return Message("toy-mine", noun=self.noun, lying=self.lying)
        return Message("toy-the", side=self.side_name, noun=self.noun, lying=self.lying)

    def any(self) -> Message:
        return Message("toy-any", side=self.side_name, noun=self.noun, lying=self.lying)


class Piece(NamedTuple):
    """A toy on the table, whatever the rules say of its figure."""

    kind: Kind
    at: Point
    width: float  # of its base
    facing: Facing
    name: str

    @property
    def plain(self) -> float:
        return self.width + SPARE_MM

    def step(self, other: "Piece") -> Step:
        return self.facing.step(self.at, other.at)

    def is_apart(self, step: Step, way: str) -> bool:
        """Whether a toy that is a step away is plainly to one side or the other."""
        return abs(step.along(way)) >= self.plain + SPARE_SHARE * step.across(way)

    def is_in_line(self, step: Step, way: str) -> bool:
        """Toys in a line can be counted even when their bases touch."""
        return abs(step.along(way)) >= max(0.8 * self.width, 2 * step.across(way))


class Lookout:
    """For one arrangement of the toys."""

    def __init__(self, pieces: Mapping[int, Piece], terrain: Sequence[Terrain]) -> None:
        self._pieces, self._terrain = pieces, terrain
        self._simple: dict[Piece, list[Text]] = {}
        self._kinds: dict[Kind, list[Piece]] = {}
        for piece in pieces.values():
            self._kinds.setdefault(piece.kind, []).append(piece)

    def descriptions(self, figure: int, just_moved: bool, mine: bool) -> Iterator[Text]:
        """Each fits this toy and no other. The easiest to follow come first."""
        own = self._pieces[figure]
        toy, rivals = own.kind.the(mine), self._rivals(own)
        yield from self._at_a_glance(own, toy)
        if just_moved:  # not first, since a quick hand may have moved another by the time it is heard
            yield Message("toy-just-moved", toy=toy)
        yield from self._by_odd_neighbour(own, rivals, toy)
        yield from _counted(own, rivals, toy, EASY_COUNT)
        yield from _by_row(own, rivals, toy)
        yield from self._by_neighbour(own, rivals, toy, self._simply)

    def last_resorts(self, figure: int, mine: bool) -> Iterator[Text]:
        """As sure, but more to keep in mind."""
        own = self._pieces[figure]
        toy, rivals = own.kind.the(mine), self._rivals(own)
        yield from _among_the_farthest(own, rivals, toy)
        yield from _counted(own, rivals, toy, len(rivals) + 1)
        yield from self._among_the_nearest(own, rivals, toy)
        yield from self._by_neighbour(own, rivals, toy, self._at_length)

    def behind(self, figure: int) -> Iterator[int]:
        """Its side's toys that stand in file behind it, as far as it is plain which is next."""
        last = self._pieces[figure]
        friends = {
            n: p for n, p in self._pieces.items() if p.kind.side == last.kind.side and not p.kind.lying
        }
        while True:
            steps = sorted((-step.forward, n, step) for n, p in friends.items() if (step := last.step(p)))
            near = [
                (n, step) for back, n, step in steps if 0 < back < FILE_GAP_MM and abs(step.left) < last.plain
            ]
            if not near or not all(last.is_in_line(step, "back") for _, step in near):
                return
            yield near[0][0]
            last = friends[near[0][0]]

    def _rivals(self, own: Piece) -> list[Piece]:
        return [other for other in self._kinds[own.kind] if other is not own]

    def _at_a_glance(self, own: Piece, toy: Text) -> Iterator[Text]:
        if own.name:
            yield own.name
        if not (rivals := self._rivals(own)):
            yield toy
        yield from self._by_terrain(own, rivals, toy)
        for way in WAYS:
            if all(step.along(way) < 0 and own.is_apart(step, way) for step in map(own.step, rivals)):
                yield Message("toy-farthest", toy=toy, way=way)
        for corner in CORNERS:
            leads = (sorted(-step.along(way) for way in corner) for step in map(own.step, rivals))
            if all(least > -own.width / 3 and most >= own.plain for least, most in leads):
                yield Message("toy-corner", toy=toy, corner="-".join(corner))

    def _by_terrain(self, own: Piece, rivals: Sequence[Piece], toy: Text) -> Iterator[Text]:
        spots = shapely.points([piece.at for piece in (own, *rivals)])
        for kind in dict.fromkeys(piece.kind for piece in self._terrain):
            shapes = [shapely.Polygon(piece.outline) for piece in self._terrain if piece.kind == kind]
            mm, *others = shapely.distance(shapely.GeometryCollection(shapes), spots)
            if mm <= NEAR_MM and _is_nearest(own, mm, others):
                yield Message("toy-nearest", toy=toy, landmark=Message(f"landmark-{kind}", count=len(shapes)))

    def _neighbours(self, own: Piece) -> list[Piece]:
        near = (p for p in self._pieces.values() if p is not own and math.dist(p.at, own.at) <= BESIDE_MM)
        return sorted(near, key=lambda piece: math.dist(piece.at, own.at))[:MOST_LANDMARKS]

    def _by_odd_neighbour(self, own: Piece, rivals: Sequence[Piece], toy: Text) -> Iterator[Text]:
        """One with a name, the only one of its kind, or any of the fallen."""
        for other in self._neighbours(own):
            like = [other] if other.name else self._kinds[other.kind]
            if other.name or (other.kind != own.kind and (len(like) == 1 or other.kind.lying)):
                mm, *others = (min(math.dist(p.at, mark.at) for mark in like) for p in (own, *rivals))
                if _is_nearest(own, mm, others):
                    landmark = other.name or (other.kind.the() if len(like) == 1 else other.kind.any())
                    yield Message("toy-nearest", toy=toy, landmark=landmark)

    def _simply(self, piece: Piece) -> list[Text]:
        if piece not in self._simple:
            toy, rivals = piece.kind.the(), self._rivals(piece)
            self._simple[piece] = [*self._at_a_glance(piece, toy), *_counted(piece, rivals, toy, EASY_COUNT)]
        return self._simple[piece]

    def _at_length(self, piece: Piece) -> Iterator[Text]:
        toy, rivals = piece.kind.the(), self._rivals(piece)
        yield from self._by_odd_neighbour(piece, rivals, toy)
        yield from _by_row(piece, rivals, toy)
        yield from _among_the_farthest(piece, rivals, toy)
        yield from self._by_neighbour(piece, rivals, toy, self._simply)

    def _by_neighbour(
        self, own: Piece, rivals: Sequence[Piece], toy: Text, describe: Callable[[Piece], Iterable[Text]]
    ) -> Iterator[Text]:
        for other in self._neighbours(own):
            step, steps = other.step(own), [other.step(rival) for rival in rivals if rival is not other]
            way = max(WAYS, key=step.along)
            if _is_nearest(own, math.hypot(*step), [math.hypot(*each) for each in steps]):
                yield from (Message("toy-nearest", toy=toy, landmark=mark) for mark in describe(other))
            elif _is_next(own, step, steps, way):
                yield from (
                    Message("toy-beside", toy=toy, way=way, landmark=mark) for mark in describe(other)
                )

    def _among_the_nearest(self, own: Piece, rivals: Sequence[Piece], toy: Text) -> Iterator[Text]:
        """As one of the few that are plainly nearest another toy."""
        for count, other in product(range(2, EASY_COUNT), self._neighbours(own)):
            ordered = sorted((math.dist(p.at, other.at), p.at, p) for p in (own, *rivals) if p is not other)
            few, rest = [piece for *_, piece in ordered[:count]], [mm for mm, *_ in ordered[count:]]
            if rest and own in few and _is_nearest(own, ordered[count - 1][0], rest):
                for counted in _counted(own, [piece for piece in few if piece is not own], toy, count):
                    for mark in self._simply(other):
                        yield Message("toy-among-nearest", toy=counted, count=count, landmark=mark)


def _is_nearest(own: Piece, mm: float, others: Sequence[float]) -> bool:
    return all(other >= mm + own.plain + SPARE_SHARE * mm for other in others)


def _is_next(own: Piece, step: Step, others: Sequence[Step], way: str) -> bool:
    """Whether a finger that goes that way from a landmark plainly comes to it first."""

    def reach(to: Step) -> float:
        return math.hypot(*to) + 1.5 * to.across(way)

    that_way = (other for other in others if other.along(way) > other.across(way) / 2)
    straight = step.along(way) >= 1.5 * step.across(way) and math.hypot(*step) <= FILE_GAP_MM
    return straight and all(reach(other) >= reach(step) + own.plain for other in that_way)


def _places(own: Piece, rivals: Sequence[Piece], ways: Sequence[str]) -> list[tuple[int, str]]:
    """Its place among them from 1, counted from each end where that is plain. The shortest count is first."""
    steps = [own.step(other) for other in rivals]
    plain = (way for way in ways if all(own.is_apart(s, way) or own.is_in_line(s, way) for s in steps))
    return sorted((1 + sum(step.along(way) > 0 for step in steps), way) for way in plain)


def _counted(own: Piece, rivals: Sequence[Piece], toy: Text, most: int) -> Iterator[Text]:
    for place, way in _places(own, rivals, list(WAYS)):
        if place <= most:
            yield Message("toy-counted", toy=toy, place=_ordinal(place), way=way)


def _ordinal(place: int) -> Message:
    return Message("toy-place", place=place)


def _bands(own: Piece, rivals: Sequence[Piece], way: str) -> list[list[Piece]]:
    """All of its kind, from that end, parted wherever there is a plain gap."""
    ordered = sorted((own, *rivals), key=lambda piece: -own.step(piece).along(way))
    bands = [ordered[:1]]
    for ahead, piece in pairwise(ordered):
        if piece.step(ahead).along(way) >= 0.8 * own.width:
            bands.append([])
        bands[-1].append(piece)
    return bands


def _by_row(own: Piece, rivals: Sequence[Piece], toy: Text) -> Iterator[Text]:
    rows = _bands(own, rivals, "front")
    depths = [row[-1].step(row[0]).forward for row in rows]
    gaps = [behind[0].step(ahead[-1]).forward for ahead, behind in pairwise(rows)]
    slips = (b.step(a).forward for row in rows for a, b in pairwise(row))
    # Rows are plain only if they are long, and do not straggle into one another.
    if (
        not gaps
        or min(map(len, rows[:-1])) < 3
        or max(depths) > 1.5 * min(gaps)
        or max(slips) > own.width / 2
    ):
        return
    number, row = next((number, row) for number, row in enumerate(rows, 1) if own in row)
    for place, way in _places(own, [piece for piece in row if piece is not own], ("left", "right")):
        yield Message(
            "toy-in-row", toy=toy, place=_ordinal(place), way=way, row=_ordinal(number), noun=own.kind.noun
        )


def _among_the_farthest(own: Piece, rivals: Sequence[Piece], toy: Text) -> Iterator[Text]:
    """As one of the few that are plainly nearest one end."""
    for count in range(2, min(len(rivals), EASY_COUNT) + 1):
        for end in WAYS:
            ordered = sorted((own, *rivals), key=lambda piece: -own.step(piece).along(end))
            few, rest = ordered[:count], ordered[count:]
            if own in few and all(own.is_apart(a.step(b), end) for a in few for b in rest):
                for counted in _counted(own, [piece for piece in few if piece is not own], toy, count):
                    yield Message("toy-among-farthest", toy=counted, count=count, end=end)
