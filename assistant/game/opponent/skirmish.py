"""Tactics for games in which each figure moves and then makes its own attack: Ed's, and those from a file."""

import math
from abc import abstractmethod
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import islice
from typing import Generic, NamedTuple

import numpy as np
from numpy.typing import NDArray

from assistant.game.opponent.tactics import Aim, Losses, Tactics, caution
from assistant.geometry import Point
from assistant.rules.core import neighbours
from assistant.rules.core.actions import Orders
from assistant.rules.core.distance import between
from assistant.rules.core.floor import Mask
from assistant.rules.core.neighbours import Bases
from assistant.rules.core.outlines import Array
from assistant.rules.core.state import Attack, Figure, Play, State

# Odds are tabled at each tenth of an inch, up to this many.
FARTHEST = 62
# Every target is ranked by those tables, and then so many are weighed by the rules' own odds.
WEIGHED = 4
# An attack is worth making if it is expected to gain this much, in figures.
EVEN = -0.01

Which = slice | NDArray[np.intp]  # some of the enemies
EVERY = slice(None)


class Reach(NamedTuple):
    """An attack of one kind of figure on another, out to some distance. Losses are shares of a figure."""

    inches: float
    losses: Losses


class Weapon(NamedTuple):
    kind: str  # of attack
    inches: float
    needs_sight: bool = False


class Skirmish(Tactics[Play]):
    @abstractmethod
    def stride(self, figure: Figure) -> float: ...

    @abstractmethod
    def reaches(self, attacker: Figure, target: Figure) -> list[Reach]:
        """For each weapon and band. It may depend only on their tags."""

    @abstractmethod
    def weapons(self, state: State[Play], figure: Figure) -> list[Weapon]:
        """Those that it may use now, shortest first."""

    @abstractmethod
    def expected(self, state: State[Play], attack: Attack, beset: bool) -> Losses:
        """As shares of what is left of each figure. With `beset`, another attacks that target first."""

    @abstractmethod
    def goes_first(self, state: State[Play], side: int) -> bool:
        """Whether it attacks before the enemy can."""

    def slowed(self, state: State[Play], start: Point, ends: Array) -> Array:
        """The millimetres that each straight move counts as."""
        mm: Array = np.hypot(*(ends - start).T)
        return mm

    def in_sight(self, state: State[Play], spots: Array, others: Array) -> Mask:
        return np.ones((len(spots), len(others)), bool)

    def exposure(self, state: State[Play], spots: Array) -> Array:
        """What cover leaves of an attack on each spot."""
        return np.ones(len(spots))

    @cached_property
    def _tables(self) -> dict[Hashable, Array]:
        return {}

    def table(self, state: State[Play], attacker: Figure, target: Figure) -> Array:
        """By distance: the attacker's losses, the target's, and the best net gain from there out."""
        if (key := (attacker.tags, target.tags)) not in self._tables:
            table, best = np.zeros((3, FARTHEST * 10)), np.full(FARTHEST * 10, -math.inf)
            for inches, lost in self.reaches(attacker, target):
                net = lost.target * self.worth(state, target) - lost.attacker * self.worth(state, attacker)
                better = (best[: int(inches * 10 + 1e-9) + 1] < net).nonzero()[0]
                table[0, better], table[1, better], best[better] = *lost, net
            table[2] = np.maximum.accumulate(np.maximum(best, 0)[::-1])[::-1]
            self._tables[key] = table
        return self._tables[key]

    def attacks(self, enemies: "Enemies[Play]", figures: Sequence[Figure], waited: int) -> list[Attack]:
        """One for each figure that should make one, best first."""
        state = enemies.state
        armed = [(figure, weapons) for figure in figures if (weapons := self.weapons(state, figure))]
        if not (armed and enemies.figures):
            return []
        volley = _Volley(self, enemies, armed)
        if self.level == "hard":
            return volley.best(rash=not caution(waited))
        found = []
        for row in range(len(armed)):
            order = volley.inches[row] if self.level == "easy" else self._shuffled(len(enemies.figures))
            if legal := next(volley.legal(row, order), None):
                found.append(legal[0] if self.level == "easy" else self.random.choice(legal))
        return found

    def _shuffled(self, count: int) -> Array:
        return np.random.default_rng(self.random.getrandbits(32)).random(count)

    def aims(self, state: State[Play], orders: Orders) -> list[Aim]:
        enemies, found = Enemies(self, state, orders.side), super().aims(state, orders)
        for n, move in enumerate(orders.moves):
            figure = state.figures[move.figure]
            spots = np.array([figure.at, move.to])
            before, after = self.exposure(state, spots)
            if self._betters_attack(enemies, figure, move.to):
                found[n] = "attack"
            elif after < before and found[n] != "objective":
                found[n] = "cover"
        return found

    def _betters_attack(self, enemies: "Enemies[Play]", figure: Figure, to: Point) -> bool:
        if not enemies.figures:
            return False
        state, spots = enemies.state, np.array([figure.at, to])
        taken = enemies.blows(figure, enemies.inches_from(spots, figure.radius))[1]
        before, after = taken * enemies.worth * enemies.exposure * self.in_sight(state, spots, enemies.spots)
        target = enemies.figures[after.argmax()]
        longest = max((reach.inches for reach in self.reaches(figure, target)), default=0)
        return after.max() > before.max() and between(state, replace(figure, at=to), target).within(longest)


class Enemies(Bases, Generic[Play]):
    """Those of one side, with what each could do to its figures and suffer from them."""

    def __init__(self, tactics: Skirmish[Play], state: State[Play], side: int) -> None:
        super().__init__(state.enemies(side))
        self._tactics, self.state = tactics, state
        kinds = {enemy.tags: enemy for enemy in self.figures}
        numbers = {tags: number for number, tags in enumerate(kinds)}
        self._samples, self._kinds = kinds.values(), np.array([numbers[e.tags] for e in self.figures], int)
        self.worth = np.array([tactics.worth(state, enemy) for enemy in self._samples])[self._kinds]
        self.goals = tactics.goals(state, side)
        self.worth = self.worth * [self.goals.bounty(enemy) for enemy in self.figures]
        self.strides = np.array([tactics.stride(enemy) for enemy in self._samples])[self._kinds]
        self.exposure = tactics.exposure(state, self.spots)
        self._stacks: dict[frozenset[str], tuple[Array, Array]] = {}

    def _stack(self, figure: Figure) -> tuple[Array, Array]:
        """Its tables against each kind of enemy, and theirs against it."""
        if figure.tags not in self._stacks:
            table, state = self._tactics.table, self.state
            self._stacks[figure.tags] = (
                np.array([table(state, figure, enemy) for enemy in self._samples]),
                np.array([table(state, enemy, figure) for enemy in self._samples]),
            )
        return self._stacks[figure.tags]

    def blows(self, figure: Figure, inches: Array, which: Which = EVERY) -> tuple[Array, Array]:
        """The share of itself that its best attack on each would cost, and of that enemy."""
        tables, kinds, bins = self._stack(figure)[0], self._kinds[which], _bins(inches)
        return tables[kinds, 0, bins], tables[kinds, 1, bins]

    def threats(self, figure: Figure, inches: Array, which: Which = EVERY) -> Array:
        """What each could gain by attacking it from there, or from farther off."""
        found: Array = self._stack(figure)[1][self._kinds[which], 2, _bins(inches)]
        return found


class _Volley(Generic[Play]):
    """The attacks that some figures could make together."""

    def __init__(
        self, tactics: Skirmish[Play], enemies: Enemies[Play], armed: Sequence[tuple[Figure, list[Weapon]]]
    ) -> None:
        self._tactics, self._state, self._enemies, self._armed = tactics, enemies.state, enemies, armed
        own = Bases([figure for figure, _ in armed])
        self.inches = enemies.inches_from(own.spots, own.radii)
        leeway = neighbours.leeway(self._state, [*own.figures, *enemies.figures])
        self._possible = np.zeros(self.inches.shape, bool)
        for row, (_, weapons) in enumerate(armed):
            blind = max((weapon.inches for weapon in weapons if not weapon.needs_sight), default=-math.inf)
            near = (self.inches[row] <= weapons[-1].inches + leeway).nonzero()[0]
            seen = tactics.in_sight(self._state, own.spots[[row]], enemies.spots[near])[0]
            self._possible[row, near] = seen | (self.inches[row, near] <= blind + leeway)
        self._columns = {enemy.id: column for column, enemy in enumerate(enemies.figures)}
        self._alive, self._beset = np.ones(len(enemies.figures)), set[int]()

    def legal(self, row: int, order: Array) -> Iterator[list[Attack]]:
        """A figure's attacks on each target that it has, lowest in `order` first."""
        (figure, weapons), columns = self._armed[row], self._possible[row].nonzero()[0]
        for column in columns[order[columns].argsort(kind="stable")]:
            every = (Attack(weapon.kind, figure.id, self._enemies.figures[column].id) for weapon in weapons)
            if found := [a for a in every if not self._tactics.rules.combat.objection(self._state, a)]:
                yield found

    def best(self, rash: bool) -> list[Attack]:
        chosen = []
        first = {row: next(self._worthwhile(row, rash), (-math.inf,))[0] for row in range(len(self._armed))}
        for row in sorted(first, key=lambda row: -first[row]):
            if found := list(islice(self._worthwhile(row, rash), WEIGHED)):
                _, attack, lost = max(found, key=lambda each: each[0])
                self._alive[self._columns[attack.target]] *= 1 - lost.target
                self._beset.add(attack.target)
                chosen.append(attack)
        return chosen

    def _worthwhile(self, row: int, rash: bool) -> Iterator[tuple[float, Attack, Losses]]:
        """The best attack on each target, with what it gains. The most promising come first."""
        tactics, state, enemies, (figure, _) = self._tactics, self._state, self._enemies, self._armed[row]
        own, taken = enemies.blows(figure, self.inches[row])
        worth = tactics.worth(state, figure) * enemies.goals.bounty(figure)
        promise = self._alive * (taken * enemies.exposure * enemies.worth - own * worth)
        for legal in self.legal(row, self.inches[row] * 1e-9 - promise):
            column, weighed = self._columns[legal[0].target], []
            for attack in legal:
                lost = tactics.expected(state, attack, attack.target in self._beset)
                net = self._alive[column] * (lost.target * enemies.worth[column] - lost.attacker * worth)
                backed = tactics.gangs_up and self._possible[:, column].sum() > 1
                weighed += [(net, attack, lost)] if lost.target and (net >= EVEN or backed or rash) else []
            if weighed:
                yield max(weighed, key=lambda each: each[0])


def _bins(inches: Array) -> NDArray[np.intp]:
    """Rounded up, so that what is planned is within range."""
    return np.minimum(np.maximum(np.ceil(inches * 10 + 0.5), 0), FARTHEST * 10 - 1).astype(np.intp)
