"""What Yazan's rules remember: which figures make a unit, and what each unit is doing."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from assistant.geometry import Point
from assistant.rules.core import neighbours
from assistant.rules.core.actions import Action
from assistant.rules.core.distance import between
from assistant.rules.core.frozen import Freezable
from assistant.rules.core.objections import RuleError
from assistant.rules.core.reading import Reading
from assistant.rules.core.state import Figure, State
from assistant.rules.yazan.events import YazanWhy

LINK = 1.0
CONTACT = 0.25


class Key(NamedTuple):
    """With side and troop in it, a figure that is corrected leaves its unit by itself."""

    number: int  # negative while the unit is only proposed
    side: int
    troop: str


class Ground(NamedTuple):
    level: int
    fort: bool
    mm: float | None = None  # its height, unless the players have said what its level is


@dataclass
class Play(Freezable):
    turn: int = 0
    side: int | None = None
    numbers: dict[int, int] = field(default_factory=dict)  # each figure's unit, once that is fixed
    members: dict[int, tuple[int, ...]] = field(default_factory=dict)  # all ever given each number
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


class Unit(NamedTuple):
    key: Key
    figures: tuple[Figure, ...]  # those still in the game

    @property
    def side(self) -> int:
        return self.key.side

    @property
    def troop(self) -> str:
        return self.key.troop

    @property
    def ids(self) -> tuple[int, ...]:
        return tuple(figure.id for figure in self.figures)


@dataclass(frozen=True)
class Band(Action, name="band"):
    """Make one unit of these figures."""

    figures: tuple[int, ...]


def troop_of(figure: Figure) -> str:
    return "gun" if "gun" in figure.tags else "cavalry" if "cavalry" in figure.tags else "infantry"


def key_of(state: State[Play], figure: Figure) -> Key:
    if figure.id in state.play.numbers:
        return Key(state.play.numbers[figure.id], figure.side, troop_of(figure))
    loose = (unit.key for unit in proposed(state) if figure.id in unit.ids)
    return next(loose, Key(-figure.id, figure.side, troop_of(figure)))


def proposed(state: State[Play]) -> list[Unit]:
    """Figures that are in no unit yet, grouped by how they stand."""
    alike = defaultdict(list)
    for figure in map(state.figure, sorted(state.figures.keys() - state.play.numbers.keys())):
        if figure.active:
            alike[figure.side, troop_of(figure)].append(figure)
    link = LINK if state.options["units"] == "groups" else -1
    return [
        Unit(Key(-group[0].id, *kind), tuple(group))
        for kind, figures in alike.items()
        for group in neighbours.chains(figures, link)
    ]


def all_units(state: State[Play]) -> dict[Key, Unit]:
    members, numbers = defaultdict(list), state.play.numbers
    for figure in state.figures.values():
        if figure.id in numbers and figure.active:
            members[numbers[figure.id], figure.side, troop_of(figure)].append(figure)
    fixed = [Unit(Key(*key), tuple(figures)) for key, figures in members.items()]
    return {unit.key: unit for unit in (*fixed, *proposed(state))}


def unit_at(state: State[Play], key: Key) -> Unit:
    if key.number < 0:
        return next((unit for unit in proposed(state) if unit.key == key), Unit(key, ()))
    play, (number, side, troop) = state.play, key
    figures = (state.figures.get(member) for member in play.members[number] if play.numbers[member] == number)
    return Unit(key, tuple(f for f in figures if f and f.active and f.side == side and troop_of(f) == troop))


def unit_of(state: State[Play], figure: int) -> Unit:
    return unit_at(state, key_of(state, state.figure(figure)))


def fix(state: State[Play]) -> None:
    """Proposed units become lasting ones as soon as anything is done."""
    for unit in proposed(state):
        _number(state.play, unit.ids)


def _number(play: Play, figures: Sequence[int]) -> None:
    number = len(play.members) + 1
    play.members[number] = tuple(sorted(set(figures)))
    play.numbers.update(dict.fromkeys(figures, number))


def band(state: State[Play], figures: Sequence[int]) -> None:
    if len({(figure.side, troop_of(figure)) for figure in map(state.figure, figures)}) != 1:
        raise RuleError(YazanWhy.MIXED_UNIT)
    if state.started and any(figure in state.play.numbers for figure in figures):
        raise RuleError(YazanWhy.UNITS_FIXED)
    _number(state.play, figures)


def distance(state: State[Play], ours: Sequence[Figure], theirs: Sequence[Figure]) -> Reading:
    return between(state, *neighbours.closest(ours, theirs))


def touching(state: State[Play], a: Unit, b: Unit) -> bool:
    return distance(state, a.figures, b.figures).within(CONTACT)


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
            engage(state.play, key_of(state, own), key_of(state, other))
