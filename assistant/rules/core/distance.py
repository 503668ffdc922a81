"""Distances as the rules judge them and as players read them."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from assistant.geometry import INCH, gap, inches
from assistant.rules.core.state import Figure, State

HAND_INCHES = 7.0
SETTLED_AS = {
    "measured": "going by the number",
    "generous": "counted as within",
    "strict": "counted as beyond",
}


@dataclass(frozen=True)
class Reading:
    """In inches, each to a tenth."""

    inches: float
    error: float
    tolerance: float
    policy: str

    @property
    def judged(self) -> float:
        """The number to hold against a limit, after the leeway and the policy for close calls."""
        doubt = {"measured": 0, "generous": -self.error, "strict": self.error}[self.policy]
        return max(0, round(self.inches - self.tolerance + doubt, 2))

    def within(self, limit: float) -> bool:
        return self.judged <= round(limit, 2)

    def too_close(self, *limits: float) -> bool:
        """Whether the truth could be on either side of a limit."""
        shown = self.inches - self.tolerance
        return any(round(shown - self.error, 2) <= limit < round(shown + self.error, 2) for limit in limits)


def reading(state: State[Any], mm: float, error_mm: float = 0) -> Reading:
    error = max(0.1, inches(error_mm)) if error_mm else 0
    return Reading(inches(mm), error, state.number("tolerance"), str(state.options["close_calls"]))


def between(state: State[Any], a: Figure, b: Figure) -> Reading:
    return reading(state, gap(a.footprint, b.footprint), math.hypot(a.error, b.error))


def moved(state: State[Any], figure: Figure, route_mm: float | None = None) -> Reading:
    if figure.origin is None:
        return reading(state, 0)
    straight = math.dist(figure.origin, figure.at)
    return reading(state, straight if route_mm is None else route_mm, figure.error * math.sqrt(2))


def nearest(figure: Figure, others: Iterable[Figure]) -> list[Figure]:
    return sorted(others, key=lambda other: gap(figure.footprint, other.footprint))


def chains(figures: Sequence[Figure], link_inches: float) -> list[list[Figure]]:
    """Groups in which each figure is within a link of some other."""
    left, groups = list(figures), []
    while left:
        group = [left.pop(0)]
        for member in group:
            linked = [inches(gap(member.footprint, other.footprint)) <= link_inches for other in left]
            group += [other for other, near in zip(left, linked, strict=True) if near]
            left = [other for other, near in zip(left, linked, strict=True) if not near]
        groups.append(group)
    return groups


def spoken(state: State[Any], length: float, hand: float = HAND_INCHES) -> str:
    """A length in inches, in the units that the players chose."""
    if state.units == "cm":
        return f"{length * INCH / 10:.1f} cm"
    if state.units == "hands":
        hands = round(length / hand, 2)
        return f"{hands:g} hand{'s' * (hands != 1)}"
    return f"{length:.1f} inches"


def told(state: State[Any], distance: Reading, *limits: float, hand: float = HAND_INCHES) -> str:
    note = f" (too close to call: {SETTLED_AS[distance.policy]})" if distance.too_close(*limits) else ""
    return spoken(state, distance.inches, hand) + note
