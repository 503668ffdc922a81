"""Where a strip's LEDs are: evenly spaced along two straight edges of the table."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import Annotated, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel, ConfigDict, Field, model_validator

from assistant.errors import UserError
from assistant.geometry import Area, Point
from assistant.language import Message

PITCH_MM = 2, 120  # from one LED to the next; strips are sold with 10 to 240 to the metre
LEAST_TURN = math.sin(math.radians(30))  # two edges that are nearer to parallel give no crossing to speak of
ASTRAY_MM = 10  # an LED that the camera sees this far from its place is on no straight edge
FEWEST_SEEN = 3  # on each edge, since any two make a line
LIKE_PITCH = 0.15


class Led(NamedTuple):
    number: int  # from 0, at the end that the cable goes into
    at: Point


@dataclass(frozen=True)
class Edge:
    """A straight part of the strip, from one LED to a later one."""

    first: Led
    last: Led

    @property
    def step(self) -> complex:
        """From one LED to the next."""
        return (complex(*self.last.at) - complex(*self.first.at)) / (self.last.number - self.first.number)

    @property
    def pitch(self) -> float:
        return abs(self.step)

    def led(self, number: int) -> Led:
        at = complex(*self.first.at) + self.step * (number - self.first.number)
        return Led(number, Point(round(at.real, 2), round(at.imag, 2)))

    def level_with(self, at: Point) -> float:
        """The number of the LED from which that place lies straight out, even if the edge has none there."""
        return self.first.number + ((complex(*at) - complex(*self.first.at)) / self.step).real

    def holds(self, number: int) -> bool:
        return self.first.number <= number <= self.last.number

    def clamped(self, number: float) -> int:
        return min(max(round(number), self.first.number), self.last.number)

    def pointing_at(self, at: Point) -> int | None:
        """None if the edge stops short of it by more than an LED."""
        level = self.level_with(at)
        return number if abs((number := self.clamped(level)) - level) <= 1 else None

    def meeting(self, other: "Edge") -> float:
        """The number of the LED that would lie where the two lines cross."""
        apart = complex(*other.first.at) - complex(*self.first.at)
        return self.first.number + (apart / other.step).imag / (self.step / other.step).imag

    def turns_from(self, other: "Edge") -> bool:
        turn = self.step / other.step
        return abs(turn.imag) >= LEAST_TURN * abs(turn)


class StripLayout(BaseModel):
    model_config = ConfigDict(frozen=True, allow_inf_nan=False)

    leds: Annotated[int, Field(gt=0)]
    area: Area  # the play area, which tells whose millimetres these are
    edges: tuple[Edge, Edge]

    @model_validator(mode="after")
    def _in_order(self) -> Self:
        one, other = self.edges
        numbered = 0 <= one.first.number < one.last.number <= other.first.number < other.last.number
        if not (numbered and other.last.number < self.leds and one.pitch and other.pitch):
            raise ValueError(Message("strip-out-of-order"))
        return self

    def reaches(self, at: Point) -> bool:
        return all(edge.pointing_at(at) is not None for edge in self.edges)


def told(leds: int, area: Area, taps: Sequence[Led]) -> StripLayout:
    """From two LEDs of each edge, in order. Of three, the middle one is on both."""
    one, other = Edge(*taps[:2]), Edge(*taps[-2:])
    if not 0 <= one.first.number < one.last.number <= other.first.number < other.last.number < leds:
        raise UserError(Message("strip-out-of-order"))
    if not all(PITCH_MM[0] <= edge.pitch <= PITCH_MM[1] for edge in (one, other)):
        raise UserError(Message("strip-odd-spacing"))
    if not one.turns_from(other):
        raise UserError(Message("strip-no-corner"))
    return drawn_out(leds, area, one, other)


def seen_edges(seen: Sequence[Led]) -> tuple[Edge, Edge] | None:
    """The two lines that most of these lie on, each as far as it was seen. The rest are slack, or glints."""
    one, rest = _longest(seen, None)
    other = one and _longest(rest, one)[0]
    if not (one and other):
        return None
    return (one, other) if one.first.number < other.first.number else (other, one)


def unseen_corner(one: Edge, other: Edge) -> range:
    """LEDs that could be on either edge or on neither, if there is a gap or slack at the corner."""
    plain = abs(one.meeting(other) - other.meeting(one)) < 1
    return range(0) if plain else range(one.last.number + 1, other.first.number)


def drawn_out(leds: int, area: Area, one: Edge, other: Edge, seen: Sequence[Led] = ()) -> StripLayout:
    """Each edge goes on to the strip's end and to the corner, but not as far as an LED `seen` off it."""

    def bounds(edge: Edge) -> tuple[int, int, set[int]]:
        on = {led.number for led in seen if math.dist(led.at, edge.led(led.number).at) < 2 * ASTRAY_MM}
        off = {led.number for led in seen} - on
        first = max((n + 1 for n in off if n < edge.first.number), default=0)
        last = min((n - 1 for n in off if n > edge.last.number), default=leds - 1)
        return first, last, {edge.first.number, edge.last.number, *(n for n in on if first <= n <= last)}

    (start, turn, on_one), (turned, end, on_other) = bounds(one), bounds(other)
    turn = max(one.last.number, min(turn, round(one.meeting(other)), other.first.number))
    turned = min(other.first.number, max(turned, round(other.meeting(one)), one.last.number))
    if turn > turned:  # a gap: there are too few LEDs for both edges to reach the corner
        middle = (max(turned, *on_one) + min(turn, *on_other)) // 2
        turn = turned = min(max(middle, turned), turn)
    edges = Edge(one.led(start), one.led(turn)), Edge(other.led(turned), other.led(end))
    return StripLayout(leds=leds, area=area, edges=edges)


def _longest(seen: Sequence[Led], beside: Edge | None) -> tuple[Edge | None, list[Led]]:
    """The evenly spaced line through the most of them, by trying every pair; and those that are not on it."""
    seen = sorted(seen)
    numbers, places = np.array([led.number for led in seen]), np.array([complex(*led.at) for led in seen])

    def misses(edge: Edge) -> NDArray[np.float64]:
        return np.asarray(abs(complex(*edge.first.at) + edge.step * (numbers - edge.first.number) - places))

    def through(on: NDArray[np.bool_]) -> Edge:
        line, ends = np.polyfit(numbers[on], places[on], 1), numbers[on][[0, -1]].tolist()
        first, last = (Led(n, Point(float((at := np.polyval(line, n)).real), float(at.imag))) for n in ends)
        return Edge(first, last)

    lines = (Edge(a, b) for a, b in combinations(seen, 2) if a.number < b.number)
    likely = [edge for edge in lines if PITCH_MM[0] <= edge.pitch <= PITCH_MM[1] and _goes_with(edge, beside)]
    if not likely:
        return None, []
    # Each LED counts for less the farther off it is, or a line would bend to take in one round the corner.
    best = min(likely, key=lambda edge: float(np.sqrt(misses(edge).clip(max=ASTRAY_MM)).sum()))
    on = misses(best) < min(ASTRAY_MM, max(ASTRAY_MM / 2, best.pitch * 0.7))
    if len(set(numbers[on].tolist())) < FEWEST_SEEN:
        return None, []
    # Once more without the worst, which is where a loop of slack begins to bend away.
    missed = misses(through(on))
    close = on & (missed <= max(ASTRAY_MM / 5, 3 * float(np.median(missed[on]))))
    edge = through(close if len(set(numbers[close].tolist())) >= FEWEST_SEEN else on)
    return edge if _goes_with(edge, beside) else None, [led for led in seen if not edge.holds(led.number)]


def _goes_with(edge: Edge, other: Edge | None) -> bool:
    """Whether they could be parts of one strip, on either side of a corner."""
    if other is None:
        return True
    apart = edge.last.number < other.first.number or other.last.number < edge.first.number
    return apart and edge.turns_from(other) and abs(edge.pitch / other.pitch - 1) < LIKE_PITCH
