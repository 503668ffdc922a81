"""What has happened, to show, to animate and to say."""

from typing import Literal

from assistant.presentation.narrator import Strike, Tone
from assistant.presentation.speech import Sound
from assistant.web.contract.base import Model, Text
from assistant.web.contract.dice import Rolled


class Event(Model):
    text: Text
    title: Text
    tone: Tone
    figures: tuple[int, ...]
    dice: tuple[Rolled, ...]
    ruling: Text


class Flight(Model):
    kind: Strike
    attacker: int
    target: int | None  # None for a boulder that falls on nobody
    hit: bool


class Total(Model):
    """One figure's part in a single fight of dice against dice."""

    figure: int
    dice: Rolled
    total: int  # that counts, with any bonus or doubling
    won: bool


class Shortfall(Model):
    """A charge that did not arrive."""

    figure: int
    target: int
    share: float  # of the way that it went


class Result(Model):
    """All that came of one action."""

    number: int  # goes down with an undo
    key: str  # changes whenever the result does
    headline: Text
    losses: Text
    tone: Tone
    flights: tuple[Flight, ...]
    victims: tuple[int, ...]
    dice: tuple[Rolled, ...]  # like rolls as one
    totals: tuple[Total, ...] = ()  # the attacker's and the target's
    shortfall: Shortfall | None = None


class Line(Model):
    """To be said once."""

    keys: tuple[str, ...]
    text: Text
    sound: Sound | None
    figures: tuple[int, ...]  # whose toys need seeing to
    mended: Text  # for a listener who heard it, once no line has any of those figures


class Series(Model):
    """Rolled against expected."""

    title: Text
    kind: Literal["faces", "hits"]
    labels: tuple[Text, ...]
    rolled: tuple[int, ...]
    expected: tuple[float, ...]
