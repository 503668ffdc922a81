"""Units: figures that move and fight together."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from assistant.geometry import Point
from assistant.rules.core import neighbours, roster
from assistant.rules.core.act import Act
from assistant.rules.core.actions import Action
from assistant.rules.core.distance import between
from assistant.rules.core.frozen import Freezable
from assistant.rules.core.reading import Reading
from assistant.rules.core.rules import Movement
from assistant.rules.core.state import Attack, Figure, Play, State


class Key(NamedTuple):
    """With side and troop in it, a figure that is corrected leaves its unit by itself."""

    number: int  # negative while the unit is only proposed
    side: int
    troop: str  # empty where a unit may be mixed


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


@dataclass
class InUnits(Freezable):
    """What a game with units remembers of them."""

    numbers: dict[int, int] = field(default_factory=dict)  # each figure's unit, once that is fixed
    members: dict[int, tuple[int, ...]] = field(default_factory=dict)  # all ever given each number

    def enrol(self, figures: Sequence[int]) -> int:
        """Make a unit of them, and return its number."""
        number = len(self.members) + 1
        self.members[number] = tuple(sorted(set(figures)))
        self.numbers.update(dict.fromkeys(figures, number))
        return number


@dataclass(frozen=True)
class March(Action, name="march"):
    """Move a whole unit by hand, keeping its shape."""

    figure: int
    to: Point


@dataclass(frozen=True)
class Units:
    """How a game groups its figures. Its `play` is an `InUnits`."""

    troop_of: Callable[[Figure], str]  # what all of a unit have in common
    link: Callable[[State[Any]], float]  # those within so many inches of each other are proposed as one
    kin: Callable[[Figure], Hashable] = lambda figure: None  # if they have this in common too

    def proposed(self, state: State[Any]) -> list[Unit]:
        """Figures that are in no unit yet, grouped by how they stand."""
        alike = defaultdict(list)
        for figure in map(state.figure, sorted(state.figures.keys() - state.play.numbers.keys())):
            if figure.active:
                alike[figure.side, self.troop_of(figure), self.kin(figure)].append(figure)
        return [
            Unit(Key(-group[0].id, side, troop), tuple(group))
            for (side, troop, _), figures in alike.items()
            for group in neighbours.chains(figures, self.link(state))
        ]

    def key_of(self, state: State[Any], figure: Figure) -> Key:
        if figure.id in state.play.numbers:
            return Key(state.play.numbers[figure.id], figure.side, self.troop_of(figure))
        loose = (unit.key for unit in self.proposed(state) if figure.id in unit.ids)
        return next(loose, Key(-figure.id, figure.side, self.troop_of(figure)))

    def every(self, state: State[Any]) -> dict[Key, Unit]:
        members, numbers = defaultdict(list), state.play.numbers
        for figure in state.figures.values():
            if figure.id in numbers and figure.active:
                members[numbers[figure.id], figure.side, self.troop_of(figure)].append(figure)
        fixed = [Unit(Key(*key), tuple(figures)) for key, figures in members.items()]
        return {unit.key: unit for unit in (*fixed, *self.proposed(state))}

    def enemies(self, state: State[Any], side: int) -> list[Unit]:
        allies = state.members({state.sides[side].team})
        return [unit for unit in self.every(state).values() if unit.side not in allies]

    def enrolled(self, state: State[Any], key: Key) -> list[Figure]:
        """All of a fixed unit, with its fallen."""
        play, (number, side, troop) = state.play, key
        figures = (state.figures.get(n) for n in play.members[number] if play.numbers.get(n) == number)
        return [f for f in figures if f and f.side == side and self.troop_of(f) == troop]

    def at(self, state: State[Any], key: Key) -> Unit:
        if key.number < 0:
            return next((unit for unit in self.proposed(state) if unit.key == key), Unit(key, ()))
        return Unit(key, tuple(figure for figure in self.enrolled(state, key) if figure.active))

    def of(self, state: State[Any], figure: int) -> Unit:
        return self.at(state, self.key_of(state, state.figure(figure)))

    def parties(self, state: State[Any], attack: Attack) -> tuple[Unit, Unit]:
        """An attack names one figure of each."""
        return self.of(state, attack.attacker), self.of(state, attack.target)

    def fix(self, state: State[Any]) -> None:
        """Proposed units become lasting ones as soon as anything is done."""
        for unit in self.proposed(state):
            state.play.enrol(unit.ids)

    def fix_before(self, state: State[Any], mover: Figure) -> None:
        """As the figures stood before this one moved."""
        if not state.figures.keys() <= state.play.numbers.keys():
            state.figures[mover.id] = replace(mover, at=mover.origin or mover.at)
            self.fix(state)
            state.figures[mover.id] = mover

    def march(self, movement: Movement[Play], act: Act[Play], action: March) -> None:
        leader = act.state.figure(action.figure).at
        for figure in self.of(act.state, action.figure).figures:
            to = Point(figure.at.x + action.to.x - leader.x, figure.at.y + action.to.y - leader.y)
            roster.move(movement, act, figure.id, to)


def units_apart(state: State[Any], ours: Sequence[Figure], theirs: Sequence[Figure]) -> Reading:
    """Between the nearest two."""
    return between(state, *neighbours.closest(ours, theirs))
