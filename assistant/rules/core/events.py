"""What happened in an action. Each game adds events of its own, and a presenter puts them into words."""

from dataclasses import dataclass
from typing import NamedTuple

from assistant.rules.core.dice import Rolled
from assistant.rules.core.objections import Objection
from assistant.rules.core.reading import Reading


@dataclass(frozen=True)
class Event:
    figures: tuple[int, ...]  # those concerned: who did it, and then to whom


class Logged(NamedTuple):
    event: Event
    dice: tuple[Rolled, ...] = ()  # that decided it


@dataclass(frozen=True)
class RuleBroken(Event):
    objection: Objection
    allowed: bool  # by the players; otherwise it had already been done on the table


@dataclass(frozen=True)
class Overran(Event):
    """Moves that were too long have been left to stand."""

    lengths: tuple[tuple[Reading, float], ...]  # for each figure, how far it went and its limit


@dataclass(frozen=True)
class CalledOff(Event):
    """An attack that was rolled with others was no longer possible when its turn came."""

    kind: str
    objection: Objection


@dataclass(frozen=True)
class Unused(Event):
    """Real dice that were thrown for a roll which did not need them after all."""

    number: int
    faces: tuple[int, ...]  # of those whose faces were given


@dataclass(frozen=True)
class Held(Event):
    """The computer has chosen to move nobody."""

    side: int


@dataclass(frozen=True)
class Corrected(Event):
    down: bool


@dataclass(frozen=True)
class HeldBack(Event):
    """These wait off the table."""

    turn: int  # in which they arrive


@dataclass(frozen=True)
class Arrived(Event):
    """Those that were held back have been sent to their places."""


@dataclass(frozen=True)
class Shielded(Event):
    """A guard has fallen in place of the marked figure."""


@dataclass(frozen=True)
class TurnScored(Event):
    turn: int
    scored: tuple[
        tuple[int, tuple[int, ...]], ...
    ]  # each of the scenario's objectives that did, and for whom
    points: tuple[int, ...]  # that each side now has


@dataclass(frozen=True)
class Finished(Event):
    winners: tuple[int, ...]
    by_rule: bool  # and not by the players' word
