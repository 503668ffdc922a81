"""What Yazan's rules remember: what each unit is doing."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from assistant.geometry import Point
from assistant.rules.core import neighbours
from assistant.rules.core.actions import Action
from assistant.rules.core.objections import RuleError
from assistant.rules.core.phases import InSteps
from assistant.rules.core.state import Figure, State
from assistant.rules.core.units import InUnits, Key, Unit, Units, units_apart
from assistant.rules.yazan.events import YazanWhy

LINK = 1.0
CONTACT = 0.25


class Ground(NamedTuple):
    level: int
    fort: bool
    mm: float | None = None  # its height, unless the players have said what its level is


@dataclass
class Play(InUnits, InSteps):
    turn: int = 0  # each side's go is one
    # Chargers: 0 before their lost turn, 1 in it, 2 after.
    marked: dict[Key, int] = field(default_factory=dict)
    engaged: dict[Key, frozenset[Key]] = field(default_factory=dict)  # each pair both ways round
    ground: dict[Key, Ground] = field(default_factory=dict)  # as players gave it, until the unit moves
    left_ground: dict[Key, Ground] = field(default_factory=dict)  # the same, for a unit that may come back
    starts: dict[int, Point] = field(default_factory=dict)  # of chargers that have yet to go back
    # This turn.
    nudged: set[int] = field(default_factory=set)  # figures that were only knocked
    charging: set[Key] = field(default_factory=set)  # by the players' word
    done: dict[Key, str] = field(default_factory=dict)  # "fire", "charge" or "melee"
    rolled: set[Key] = field(default_factory=set)  # in melee


@dataclass(frozen=True)
class Band(Action, name="band"):
    """Make one unit of these figures."""

    figures: tuple[int, ...]


def troop_of(figure: Figure) -> str:
    return "gun" if "gun" in figure.tags else "cavalry" if "cavalry" in figure.tags else "infantry"


UNITS = Units(troop_of, lambda state: LINK if state.options["units"] == "groups" else -1)


def band(state: State[Play], figures: Sequence[int]) -> None:
    if len({(figure.side, troop_of(figure)) for figure in map(state.figure, figures)}) != 1:
        raise RuleError(YazanWhy.MIXED_UNIT)
    if state.started and any(figure in state.play.numbers for figure in figures):
        raise RuleError(YazanWhy.UNITS_FIXED)
    state.play.enrol(figures)


def touching(state: State[Play], a: Unit, b: Unit) -> bool:
    return units_apart(state, a.figures, b.figures).within(CONTACT)


def engage(play: Play, a: Key, b: Key) -> None:
    for own, other in ((a, b), (b, a)):
        play.engaged[own] = play.engaged.get(own, frozenset()) | {other}


def engage_all(state: State[Play], side: int) -> None:
    """As a side's turn begins, each of its units that touches an enemy is in a melee."""
    army, enemies = (
        [f for f in figures if f.measured] for figures in (state.army(side), state.enemies(side))
    )
    for own, touched in zip(army, neighbours.within(state, army, enemies, CONTACT), strict=True):
        for other in touched:
            engage(state.play, UNITS.key_of(state, own), UNITS.key_of(state, other))
