"""Pointing out toys in words alone: "Blue's front left archer and the two behind him".

Front and left are the army's own, as it stood when the battle began, so they never change during a game.
"""

import math
from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

from assistant.geometry import Point, centre
from assistant.presentation.guide import Guide
from assistant.presentation.wording import ORDINALS, listed

# The eye can tell which of two toys is farther along if they differ by this much.
CLEAR_MM = 15
# A toy is no longer "behind" another if there is this much table between them.
FILE_GAP_MM = 100
DIAGONAL = math.sqrt(0.5)
WAYS = {
    "front": (1, 0),
    "back": (-1, 0),
    "left": (0, 1),
    "right": (0, -1),
    "front left": (DIAGONAL, DIAGONAL),
    "front right": (DIAGONAL, -DIAGONAL),
    "back left": (-DIAGONAL, DIAGONAL),
    "back right": (-DIAGONAL, -DIAGONAL),
}


class Spot(NamedTuple):
    """In millimetres, as a figure's own army sees it."""

    forward: float
    left: float

    def along(self, way: str) -> float:
        return self.forward * WAYS[way][0] + self.left * WAYS[way][1]


class Directions:
    def __init__(self, guide: Guide[Any]) -> None:
        self._guide, self._figures, self._situation = guide, guide.state.figures, guide.situation
        self._facings = [self._facing(side) for side in range(len(guide.state.sides))]

    def in_order(self, figures: Sequence[int]) -> tuple[int, ...]:
        """Side by side, from left to right."""
        return tuple(sorted(figures, key=lambda n: (self._figures[n].side, -self._spot(n).left)))

    def one(self, figure: int) -> str:
        return self.several([figure], 1)[0]

    def several(self, figures: Sequence[int], most: int) -> tuple[str, list[int]]:
        """At most so many phrases, and the figures that those cover."""
        files = {figure: self._file(figure, figures) for figure in figures}
        followers = {follower for file in files.values() for follower in file}
        phrases, covered, side = [], [], None
        for figure in [figure for figure in figures if figure not in followers][:most]:
            own = self._figures[figure].side
            if figure in self._situation.names:
                phrases.append(self._situation.names[figure])
            else:
                owner = "the" if own == side else f"{self._guide.words.sides([own])}'s"
                phrases.append(f"{owner} {self._among_its_like(figure)}")
                side = own
            if file := files[figure]:
                phrases.append(f"the {len(file)} behind him")
            covered += [figure, *file]
        return listed(phrases), covered

    def _facing(self, side: int) -> Point:
        """Along whichever edge of the table leads most nearly to the other armies."""
        line_up, (a, b, c, *_) = self._situation.line_up, self._guide.state.area
        spots = [(f.side, line_up[n].at if n in line_up else f.at) for n, f in self._figures.items()]
        ours, theirs = (
            centre([at for its, at in spots if (its == side) == own] or [centre((a, c))])
            for own in (True, False)
        )
        edges = (Point(0, 0).towards(Point(q.x - p.x, q.y - p.y), 1) for p, q in pairwise((a, b, c, b, a)))
        return max(edges, key=lambda way: way.x * (theirs.x - ours.x) + way.y * (theirs.y - ours.y))

    def _spot(self, figure: int) -> Spot:
        look, (ahead_x, ahead_y) = self._situation.look(figure), self._facings[self._figures[figure].side]
        x, y = look.at if look else self._figures[figure].at
        return Spot(x * ahead_x + y * ahead_y, x * ahead_y - y * ahead_x)

    def _friends(self, figure: int) -> dict[int, Spot]:
        """Every other toy of its side that still stands on the table, whatever the rules say of it."""
        toys, side = self._situation.toys, self._figures[figure].side
        return {
            n: self._spot(n)
            for n, other in self._figures.items()
            if n != figure
            and other.side == side
            and (not (toys[n].lying or toys[n].unseen) if n in toys else other.active)
        }

    def _file(self, figure: int, wanted: Sequence[int]) -> list[int]:
        """Those of the `wanted` that stand straight behind it, with no other toy between."""
        last, file = self._spot(figure), []
        for other, spot in sorted(self._friends(figure).items(), key=lambda item: -item[1].forward):
            if abs(spot.left - last.left) < CLEAR_MM and 0 < last.forward - spot.forward < FILE_GAP_MM:
                if other not in wanted or other in self._situation.names:
                    break
                last = spot
                file.append(other)
        return file

    def _among_its_like(self, figure: int) -> str:
        noun, own = self._guide.words.toy, self._spot(figure)
        name = str(noun(self._figures[figure]))
        others = [spot for n, spot in self._friends(figure).items() if str(noun(self._figures[n])) == name]
        if not others:
            return name
        for way in WAYS:
            if all(own.along(way) - other.along(way) >= CLEAR_MM for other in others):
                return f"{way} {name}"
        gaps = {way: min(abs(own.along(way) - o.along(way)) for o in others) for way in ("left", "front")}
        ranks = _ranks([own, *others])
        rank = [other for other in others if ranks[other] == ranks[own]]
        if max(gaps.values()) < CLEAR_MM and rank and ranks[own] < len(ORDINALS) and len(rank) < len(others):
            return f"{_counted(name, own, rank, ('left', 'right'))} in the {ORDINALS[ranks[own]]} rank"
        across = gaps["left"] >= min(CLEAR_MM, gaps["front"])
        return _counted(name, own, others, ("left", "right") if across else ("front", "back"))


def _ranks(spots: Sequence[Spot]) -> Mapping[Spot, int]:
    """From 0 at the front."""
    ordered = sorted(spots, reverse=True)
    ranks = {ordered[0]: 0}
    for ahead, spot in pairwise(ordered):
        ranks[spot] = ranks[ahead] + (ahead.forward - spot.forward >= CLEAR_MM)
    return ranks


def _counted(name: str, own: Spot, others: Sequence[Spot], ends: tuple[str, str]) -> str:
    """From the nearer end."""
    before, end = min((sum(other.along(end) > own.along(end) for other in others), end) for end in ends)
    if before < len(ORDINALS):
        return f"{ORDINALS[before]} {name} from the {end}"
    return f"{name} number {before + 1} from the {end}"
