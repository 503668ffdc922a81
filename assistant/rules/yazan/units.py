"""What Yazan's rules remember: which figures make a unit, and what each unit is doing."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from shapely import Polygon, contains_xy

from assistant.errors import UserError
from assistant.geometry import Point, gap
from assistant.rules.core.actions import Action
from assistant.rules.core.distance import Reading, between, chains
from assistant.rules.core.state import Figure, State
from assistant.rules.yazan.contests import TROOPS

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


@dataclass
class Play:
    turn: int = 0
    side: int | None = None
    numbers: dict[int, int] = field(default_factory=dict)  # each figure's unit, once that is fixed
    last_number: int = 0
    marked: dict[Key, int] = field(
        default_factory=dict
    )  # chargers: 0 before their lost turn, 1 in it, 2 after
    engaged: set[tuple[Key, Key]] = field(default_factory=set)  # each pair both ways round
    ground: dict[Key, Ground] = field(default_factory=dict)  # as players gave it, until the unit moves
    starts: dict[int, Point] = field(default_factory=dict)  # of chargers that have yet to go back
    # This turn.
    charging: set[Key] = field(default_factory=set)  # by the players' word
    done: dict[Key, str] = field(default_factory=dict)  # "fire", "charge" or "melee"
    rolled: set[Key] = field(default_factory=set)  # in melee


@dataclass(frozen=True)
class Unit:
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
class Band(Action):
    """Make one unit of these figures."""

    figures: tuple[int, ...]


@dataclass(frozen=True)
class SetGround(Action):
    figure: int
    level: int
    fort: bool


def troop_of(figure: Figure) -> str:
    return next((troop for troop in TROOPS if troop in figure.tags), "infantry")


def key_of(state: State[Play], figure: Figure) -> Key:
    if figure.id in state.play.numbers:
        return Key(state.play.numbers[figure.id], figure.side, troop_of(figure))
    loose = (unit.key for unit in proposed(state) if figure.id in unit.ids)
    return next(loose, Key(-figure.id, figure.side, troop_of(figure)))


def proposed(state: State[Play]) -> list[Unit]:
    """Figures that are in no unit yet, grouped by how they stand."""
    alike = defaultdict(list)
    for figure in state.figures.values():
        if figure.active and figure.id not in state.play.numbers and (state.started or not figure.unseen):
            alike[figure.side, troop_of(figure)].append(figure)
    link = LINK if state.options["units"] == "groups" else -1
    return [
        Unit(Key(-group[0].id, *kind), tuple(group))
        for kind, figures in alike.items()
        for group in chains(figures, link)
    ]


def all_units(state: State[Play]) -> dict[Key, Unit]:
    members = defaultdict(list)
    for figure in state.figures.values():
        if figure.active and figure.id in state.play.numbers:
            members[key_of(state, figure)].append(figure)
    fixed = [Unit(key, tuple(figures)) for key, figures in members.items()]
    return {unit.key: unit for unit in (*fixed, *proposed(state))}


def unit_of(state: State[Play], figure: int) -> Unit:
    key = key_of(state, state.figure(figure))
    if key.number < 0:
        return all_units(state).get(key, Unit(key, ()))
    numbered = (f for f in state.figures.values() if state.play.numbers.get(f.id) == key.number)
    return Unit(key, tuple(f for f in numbered if f.active and key_of(state, f) == key))


def fix(state: State[Play]) -> None:
    """Proposed units become lasting ones as soon as anything is done."""
    for unit in proposed(state):
        _number(state.play, unit.ids)


def _number(play: Play, figures: Sequence[int]) -> None:
    play.last_number += 1
    play.numbers.update(dict.fromkeys(figures, play.last_number))


def band(state: State[Play], figures: Sequence[int]) -> None:
    if len({(figure.side, troop_of(figure)) for figure in map(state.figure, figures)}) != 1:
        raise UserError("A unit is figures of one side and one type.")
    if state.started and any(figure in state.play.numbers for figure in figures):
        raise UserError("Units are fixed once they are in play.")
    _number(state.play, figures)


def closest(
    state: State[Play], ours: Sequence[Figure], theirs: Sequence[Figure]
) -> tuple[Reading, Figure, Figure]:
    a, b = min(((a, b) for a in ours for b in theirs), key=lambda p: gap(p[0].footprint, p[1].footprint))
    return between(state, a, b), a, b


def touching(state: State[Play], a: Unit, b: Unit) -> bool:
    return closest(state, a.figures, b.figures)[0].within(CONTACT)


def is_engaged(state: State[Play], key: Key) -> bool:
    return any(key == first for first, _ in state.play.engaged)


def ground_of(state: State[Play], unit: Unit) -> Ground:
    """Where most of its figures are. A hill drawn on a hill is higher still."""
    if unit.key in state.play.ground or not (state.terrain and unit.figures):
        return state.play.ground.get(unit.key, Ground(0, False))
    shapes = [(piece.kind, Polygon(piece.outline)) for piece in state.terrain]
    under = [Counter(kind for kind, shape in shapes if contains_xy(shape, *f.at)) for f in unit.figures]
    levels = sorted(kinds["hill"] for kinds in under)
    return Ground(levels[(len(levels) - 1) // 2], 2 * sum("fort" in kinds for kinds in under) > len(under))


def favoured(state: State[Play], unit: Unit, against: Unit) -> bool:
    own = ground_of(state, unit)
    return own.fort or own.level > ground_of(state, against).level
