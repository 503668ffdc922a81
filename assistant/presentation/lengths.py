"""Lengths as phrases, in the units that the players chose. Each is given in inches."""

from collections.abc import Callable
from typing import NamedTuple

from assistant.geometry import INCH
from assistant.language import ByRegion, Message, Phrase
from assistant.rules.monkey import USUAL_HAND
from assistant.situation import Units

DECIMALS = {"inches": 1, "cm": 1, "hands": 2}


class Ruler(NamedTuple):
    units: Units
    hand: float = USUAL_HAND

    def measured(self, inches: float) -> Phrase:
        """As in "6.0 inches"."""
        return self._worded(inches, _measured)

    def stated(self, inches: float) -> Phrase:
        """As a rule gives it: "6 inches"."""
        return self._worded(inches, _stated)

    def rough(self, inches: float) -> Phrase:
        """As people say it: "just over an inch and a half"."""
        return self._worded(inches, _rough)

    def too_far(self, inches: float) -> Phrase:
        """As in "half an inch too far"."""
        return self._worded(inches, _too_far)

    def height(self, inches: float) -> Phrase:
        """Of terrain, which nobody measures in hands."""
        return Ruler("cm" if self.units == "hands" else self.units)._worded(inches, _height)

    def _worded(self, inches: float, word: Callable[[str, float], Phrase]) -> Phrase:
        if self.units == "local":
            return ByRegion(Ruler("inches")._worded(inches, word), Ruler("cm")._worded(inches, word))
        return word(self.units, inches / {"inches": 1, "cm": 10 / INCH, "hands": self.hand}[self.units])


def _measured(units: str, number: float) -> Phrase:
    return Message(f"length-measured-{units}", number=round(number, DECIMALS[units]))


def _stated(units: str, number: float) -> Phrase:
    return Message(f"length-stated-{units}", number=round(number, 1 if units == "cm" else 2))


def _height(units: str, number: float) -> Phrase:
    return Message(f"length-height-{units}", number=round(number, 1))


def _said(units: str, number: float) -> Phrase:
    return Message(f"length-said-{units}", number=number)


def _rounded(number: float) -> float:
    """Only short lengths have halves."""
    return round(2 * number) / 2 if number < 2 else round(number)


def _rough(units: str, number: float) -> Phrase:
    said = _said(units, nearest := max(0.5, _rounded(number)))
    if abs(number - nearest) < 0.025:
        return said
    return (
        Message("length-just-over", length=said)
        if number > nearest
        else Message("length-nearly", length=said)
    )


def _too_far(units: str, number: float) -> Phrase:
    if nearest := _rounded(number):
        return Message("length-too-far", length=_said(units, nearest))
    return Message("length-a-little-too-far")
