"""Where the strip of LEDs lies."""

from typing import Annotated

from pydantic import Field

from assistant.devices.protocol import MOST_LEDS
from assistant.web.contract.base import Body, Model, Text
from assistant.web.contract.camera import Coordinate

LedNumber = Annotated[int, Field(ge=0, lt=MOST_LEDS)]


class StripState(Model):
    leds: int  # 0 with no strip
    placed: bool
    searching: bool
    can_search: bool
    note: Text
    practice: bool  # the practice table's own is laid out


class ShowingLed(Body):
    led: LedNumber | None


class TappedLed(Body):
    led: LedNumber
    pixel: tuple[Coordinate, Coordinate]


class TellingStrip(Body):
    """The two ends of each edge, in order. Of three, the middle one is the corner."""

    taps: Annotated[tuple[TappedLed, ...], Field(min_length=3, max_length=4)]


class LayingStrip(Body):
    on: bool
