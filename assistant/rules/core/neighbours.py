"""Which standing figures are near which, for whole armies at once.

Arrays only narrow the search. What is returned is measured as one pair is, so the two never disagree.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.spatial.distance import cdist

from assistant.geometry import INCH, Point, inches
from assistant.rules.core.distance import apart, between, extent
from assistant.rules.core.state import Figure, State

# With no more pairs than this, a loop is quicker than arrays.
FEW_PAIRS = 36
# More than rounding a distance and its error can add, in inches.
ROUNDING = 0.2

Matrix = NDArray[np.float64]


class Bases:
    """Some figures, as arrays."""

    def __init__(self, figures: Sequence[Figure]) -> None:
        self.figures = figures
        self.spots = np.array([figure.at for figure in figures], float).reshape(-1, 2)
        self.radii = np.array([figure.radius for figure in figures], float)
        self.least_sure = sorted(figures, key=lambda figure: figure.error)[-1:]

    def inches_from(self, spots: Matrix | Point, radius: float | Matrix) -> Matrix:
        """From the edge of a base at each spot, with a column for each of these."""
        mm = cdist(np.reshape(spots, (-1, 2)), self.spots) - np.reshape(radius, (-1, 1)) - self.radii
        found: Matrix = np.maximum(0, mm) / INCH
        return found

    def gaps(self, others: "Bases") -> Matrix:
        """The inches from each of the others to the nearest of these."""
        found: Matrix = self.inches_from(others.spots, others.radii).min(1, initial=1e6)
        return found


def _bases(figures: Sequence[Figure]) -> Matrix:
    return np.array([(*f.at, extent(f)) for f in figures], dtype=float).reshape(-1, 3).T


def gaps(ours: Sequence[Figure], theirs: Sequence[Figure]) -> Matrix:
    """In millimetres from edge to edge, with a row for each of ours. It may be short by their `slack`."""
    (ax, ay, ar), (bx, by, br) = _bases(ours)[:, :, None], _bases(theirs)
    found: Matrix = np.maximum(0, np.sqrt((ax - bx) ** 2 + (ay - by) ** 2) - ar - br)
    return found


def slack(figures: Iterable[Figure]) -> float:
    """How much farther apart than their `gaps` two of them may be, since not all bases are discs."""
    bases = (figure.oblong for figure in figures if figure.oblong)
    return max((2 * base.extent - min(base.width, base.depth) for base in bases), default=0) + 1e-6


def rounded(mm: Matrix) -> Matrix:
    """As `geometry.inches`."""
    return np.floor(mm / INCH * 10 + 0.5 + 1e-9) / 10


def leeway(state: State[Any], figures: Sequence[Figure]) -> float:
    """How many inches beyond a limit two of these figures may be, and yet be judged within it."""
    error = max((figure.error for figure in figures), default=0)
    return (
        state.number("tolerance") + ROUNDING + 2 * error / INCH * (state.options["close_calls"] == "generous")
    )


def within(
    state: State[Any], ours: Sequence[Figure], theirs: Sequence[Figure], limit: float
) -> Iterator[Iterator[Figure]]:
    """For each of ours, those of theirs within so many inches, in order."""

    def checked(own: Figure, others: Iterator[Figure]) -> Iterator[Figure]:
        return (other for other in others if between(state, own, other).within(limit))

    if len(ours) * len(theirs) <= FEW_PAIRS:
        return (checked(own, iter(theirs)) for own in ours)
    near = gaps(ours, theirs) <= (limit + leeway(state, [*ours, *theirs])) * INCH
    rows = zip(ours, near, strict=True)
    return (checked(own, map(theirs.__getitem__, row.nonzero()[0].tolist())) for own, row in rows)


def any_within(state: State[Any], ours: Sequence[Figure], theirs: Sequence[Figure], limit: float) -> bool:
    return any(any(near) for near in within(state, ours, theirs, limit))


def nearest(ours: Sequence[Figure], theirs: Sequence[Figure]) -> list[Figure]:
    """For each of ours, the first of theirs that is as near as any."""
    likely: Sequence[Sequence[Figure]] = [theirs] * len(ours)
    if len(ours) * len(theirs) > FEW_PAIRS:
        mm, room = gaps(ours, theirs), slack([*ours, *theirs])
        likely = [[theirs[i] for i in row.nonzero()[0]] for row in mm <= mm.min(1, keepdims=True) + room]
    return [
        min(others, key=lambda other: apart(own, other)) for own, others in zip(ours, likely, strict=True)
    ]


def closest(ours: Sequence[Figure], theirs: Sequence[Figure]) -> tuple[Figure, Figure]:
    """The first pair that is as near as any."""
    pairs = ((own, other) for own in ours for other in theirs)
    if len(ours) * len(theirs) > FEW_PAIRS:
        mm = gaps(ours, theirs)
        likely = np.argwhere(mm <= mm.min() + slack([*ours, *theirs]))
        pairs = ((ours[row], theirs[column]) for row, column in likely)
    return min(pairs, key=lambda pair: apart(*pair))


def chains(figures: Sequence[Figure], link_inches: float) -> list[list[Figure]]:
    """Groups in which each figure is within a link of some other."""
    mm, left = gaps(figures, figures), np.ones(len(figures), bool)
    linked = rounded(mm) <= link_inches
    for row, column in np.argwhere(linked & (rounded(mm + slack(figures)) > link_inches)):
        linked[row, column] = inches(apart(figures[row], figures[column])) <= link_inches
    groups = []
    for first in range(len(figures)):
        if left[first]:
            group, left[first] = [first], False
            for member in group:
                found = (linked[member] & left).nonzero()[0]
                left[found] = False
                group += found.tolist()
            groups.append([figures[index] for index in group])
    return groups
