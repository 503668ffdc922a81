"""Tactics for games in which each figure moves and then makes its own attack: Ed's, and those from a file.

A spot is worth the best attack that can be made from it, less the worst that can be made on it.
"""

import math
from abc import abstractmethod
from collections.abc import Hashable, Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np
from scipy.optimize import linear_sum_assignment

from assistant.game.opponent.tactics import (
    Aim,
    Array,
    Choice,
    Losses,
    Mask,
    Tactics,
    caution,
    inches_between,
    spots_of,
    steps,
)
from assistant.geometry import INCH, Point
from assistant.rules.core import neighbours
from assistant.rules.core.distance import apart
from assistant.rules.core.state import Attack, Figure, Play, State

# Odds are tabled at each tenth of an inch, up to this many.
FARTHEST = 62
# Like figures within this many inches of each other move as one body.
BODY_LINK = 2.0
# What an inch nearer the enemy is worth, and what a figure must gain to leave its body, in figures.
EAGERNESS, WORTH_LEAVING = 0.008, 0.05
# How much a threat counts beside an attack, and when that attack would come first.
FEAR, FEAR_GOING_FIRST = 1.0, 0.3
# A move stops this many inches short of its limit, and this far inside a range.
SLACK = 0.2
FLANKS = (0, 0.7, -0.7, 1.4, -1.4)
EASY_DAWDLES = 0.4


class Reach(NamedTuple):
    """An attack of one kind of figure on another, out to some distance. Losses are shares of a figure."""

    inches: float
    losses: Losses


class Skirmish(Tactics[Play]):
    gangs_up = False  # only the first attacker of a target is at risk

    @abstractmethod
    def worth(self, figure: Figure) -> float: ...

    @abstractmethod
    def stride(self, figure: Figure) -> float: ...

    @abstractmethod
    def reaches(self, attacker: Figure, target: Figure) -> list[Reach]:
        """For each weapon and band. It may depend only on their tags."""

    @abstractmethod
    def expected(self, state: State[Play], attack: Attack, earlier: Sequence[Attack]) -> Losses:
        """As shares of what is left of each figure."""

    @abstractmethod
    def goes_first(self, state: State[Play], side: int) -> bool:
        """Whether it attacks before the enemy can."""

    def can_reach(self, state: State[Play], figure: Figure, spots: Array) -> Mask:
        return np.ones(len(spots), bool)

    def exposure(self, state: State[Play], spots: Array, enemies: Sequence[Figure]) -> tuple[Array, Array]:
        """What the ground leaves of an attack from each spot on each enemy, and of one the other way."""
        return np.ones((len(spots), 1)), np.ones((len(spots), 1))

    def goals(self, state: State[Play]) -> list[Point]:
        return []

    def prize(self, state: State[Play], figure: Figure, spots: Array, planned: dict[int, Array]) -> Array:
        """What each spot is worth for winning in other ways."""
        return np.zeros(len(spots))

    @cached_property
    def _tables(self) -> dict[Hashable, Array]:
        return {}

    def table(self, attacker: Figure, target: Figure) -> Array:
        """By distance: the attacker's losses, the target's, and the best net gain from there out."""
        if (key := (attacker.tags, target.tags)) not in self._tables:
            table, best = np.zeros((3, FARTHEST * 10)), np.full(FARTHEST * 10, -math.inf)
            for inches, lost in self.reaches(attacker, target):
                net = lost.target * self.worth(target) - lost.attacker * self.worth(attacker)
                better = (np.arange(len(best)) <= inches * 10) & (best < net)
                table[0, better], table[1, better], best[better] = *lost, net
            table[2] = np.maximum.accumulate(np.maximum(best, 0)[::-1])[::-1]
            self._tables[key] = table
        return self._tables[key]

    def attacks(self, state: State[Play], figures: Sequence[Figure], turn: int) -> list[Attack]:
        """One for each figure that should make one, best first."""
        options = [found for figure in figures if (found := list(self.rules.combat.attacks(state, figure)))]
        if self.level == "random":
            return [self.random.choice(found) for found in options]
        if self.level == "easy":
            return [
                min(found, key=lambda a: apart(*map(state.figure, (a.attacker, a.target))))
                for found in options
            ]
        chosen: list[Attack] = []
        alive = dict.fromkeys(state.figures, 1.0)

        def net(attack: Attack) -> float:
            lost, (attacker, target) = (
                self.expected(state, attack, chosen),
                map(state.figure, (attack.attacker, attack.target)),
            )
            return alive[target.id] * (
                lost.target * self.worth(target) - lost.attacker * self.worth(attacker)
            )

        for found in sorted(options, key=lambda found: -max(map(net, found))):
            best = max(found, key=net)
            backed = (
                self.gangs_up and sum(any(a.target == best.target for a in others) for others in options) > 1
            )
            if backed or net(best) >= -0.01 or not caution(turn):
                alive[best.target] *= 1 - self.expected(state, best, chosen).target
                chosen.append(best)
        return chosen

    def moves(self, state: State[Play], side: int, figures: Sequence[Figure], turn: int) -> Choice:
        plan = _Plan(self, state, side, turn)
        kinds = dict.fromkeys(figure.tags for figure in figures)
        bodies = [
            b for tags in kinds for b in neighbours.chains([f for f in figures if f.tags == tags], BODY_LINK)
        ]
        for body in sorted(bodies, key=plan.distance):
            plan.move(body)
        plan.untangle(figures)
        moves = [(n, Point(*to)) for n, to in plan.planned.items() if math.dist(to, state.figures[n].at) > 1]
        return Choice(self.orders(state, side, moves), plan.aim)


class _Plan:
    """The moves of one side, made body by body."""

    def __init__(self, tactics: Skirmish[Play], state: State[Play], side: int, turn: int) -> None:
        self._tactics, self._state, self._enemies = tactics, state, state.enemies(side)
        first = tactics.goes_first(state, side)
        self._floor, self._fear = tactics.floor(state), (FEAR_GOING_FIRST if first else FEAR) * caution(turn)
        self._eagerness = EAGERNESS * (4 - 3 * caution(turn))
        # An even fight gains nothing, so the last two figures would never close without this.
        self._boldness = 0 if caution(turn) else 2 * WORTH_LEAVING
        self._worth = np.array([tactics.worth(enemy) for enemy in self._enemies])
        # Enemies that have yet to move may come nearer before they attack.
        self._strides = np.array([tactics.stride(enemy) for enemy in self._enemies]) * first
        self._alive, self._beset = np.ones(len(self._enemies)), np.zeros(len(self._enemies), bool)
        self._stacks: dict[frozenset[str], tuple[Array, Array]] = {}
        # Each enemy will attack somebody, so a spot is feared only for what it adds to that.
        self._anyway = np.zeros(len(self._enemies))
        for figure in state.army(side) if self._enemies else ():
            inches = inches_between(np.array([figure.at]), figure.radius, self._enemies)
            self._anyway = np.maximum(self._anyway, self._threats(figure, inches)[0])
        self.planned: dict[int, Array] = {}
        self.aim: Aim = "approach"

    def distance(self, body: Sequence[Figure]) -> float:
        return float(
            inches_between(spots_of(body), 0, self._enemies).min(initial=0 if not self._enemies else math.inf)
        )

    def move(self, body: list[Figure]) -> None:
        tactics, here, ids = self._tactics, spots_of(body), [figure.id for figure in body]
        if tactics.level == "easy" and tactics.random.random() < EASY_DAWDLES:
            return
        nearest = sorted(self._enemies, key=lambda enemy: math.dist(enemy.at, here.mean(0)))[:2]
        ways = [
            np.subtract(goal, here.mean(0))
            for goal in (*(e.at for e in nearest), *tactics.goals(self._state))
        ]
        shifts = steps(max(0, tactics.stride(body[0]) - SLACK), ways)
        fits = np.array([self._fits(figure, at + shifts, ids) for figure, at in zip(body, here, strict=True)])
        fits[:, 0] = True
        if tactics.level == "random":
            scores = np.array([[tactics.random.random() for _ in shifts]])
        else:
            scores = np.array([self._scores(f, at + shifts)[0] for f, at in zip(body, here, strict=True)])
        shift = shifts[np.where(fits.all(0), scores.sum(0), -math.inf).argmax()]
        for figure, at in zip(body, here, strict=True):
            self._floor.move(figure.id, at + shift)
        for figure, at in zip(body, here, strict=True):
            self._settle(figure, at + shift, stuck=not fits[:, 1:].all(0).any())

    def untangle(self, figures: Sequence[Figure]) -> None:
        """Like figures share out their spots, so that no toys cross paths or merely change places."""
        alike: dict[Hashable, list[Figure]] = {}
        for figure in (figure for figure in figures if figure.id in self.planned):
            kind = figure.tags, figure.radius, self._tactics.rules.turns.condition(self._state, figure)
            alike.setdefault(kind, []).append(figure)
        for like in alike.values():
            spots = np.array([self.planned[figure.id] for figure in like])
            mm = np.linalg.norm(spots_of(like)[:, None] - spots, axis=-1)
            able = np.array([self._tactics.can_reach(self._state, figure, spots) for figure in like])
            able &= mm <= (self._tactics.stride(like[0]) - SLACK) * INCH
            _, taken = linear_sum_assignment(np.where(able | np.eye(len(like), dtype=bool), mm**2, math.inf))
            self.planned.update((figure.id, spots[n]) for figure, n in zip(like, taken, strict=True))

    def _settle(self, figure: Figure, spot: Array, stuck: bool) -> None:
        """It leaves its body for a better attack or an objective, or if the body cannot move as one."""
        if self._tactics.level != "random":
            spots = np.vstack([spot, self._own_spots(figure)])
            spots = spots[self._fits(figure, spots, [figure.id]) | (np.arange(len(spots)) == 0)]
            scores, gains, targets = self._scores(figure, spots)
            best = int((scores - WORTH_LEAVING * (not stuck) * (np.arange(len(spots)) > 0)).argmax())
            spot = spots[best]
            self._note(figure, spot, int(targets[best]) if gains[best] > 0 else None)
        self.planned[figure.id] = spot
        self._floor.move(figure.id, spot)

    def _note(self, figure: Figure, spot: Array, target: int | None) -> None:
        if target is not None:
            enemy = self._enemies[target]
            own, theirs, _ = self._tactics.table(figure, enemy)[
                :, _bins(inches_between(spot, figure.radius, [enemy]))[0]
            ]
            self._alive[target] *= 1 - theirs
            self._beset[target] |= own > 0 or math.dist(spot, enemy.at) < 3 * INCH
            self.aim = "attack"
        elif self.aim != "attack" and self._tactics.goals(self._state):
            self.aim = "objective"
        elif (
            self.aim == "approach"
            and self._enemies
            and inches_between(spot, 0, self._enemies).min() > self.distance([figure])
        ):
            self.aim = "safety"

    def _own_spots(self, figure: Figure) -> Array:
        """Round the nearest enemies at the length of each weapon, and any step."""
        most, at, spots = max(0, self._tactics.stride(figure) - SLACK), np.array(figure.at), []
        for enemy in sorted(self._enemies, key=lambda enemy: math.dist(enemy.at, figure.at))[:3]:
            facing = math.atan2(figure.at.y - enemy.at.y, figure.at.x - enemy.at.x)
            for inches in {
                reach.inches for reach in self._tactics.reaches(figure, enemy) if reach.inches < 3
            }:
                mm = (inches - SLACK) * INCH + figure.radius + enemy.radius
                spots += [
                    (enemy.at.x + mm * math.cos(facing + by), enemy.at.y + mm * math.sin(facing + by))
                    for by in FLANKS
                ]
        goals = [np.subtract(goal, at) for goal in self._tactics.goals(self._state)]
        return np.vstack(
            [at + steps(most, goals), *(spot for spot in spots if math.dist(spot, figure.at) <= most * INCH)]
        )

    def _fits(self, figure: Figure, spots: Array, movers: Sequence[int]) -> Mask:
        return self._floor.fits(spots, figure.radius, movers) & self._tactics.can_reach(
            self._state, figure, spots
        )

    def _stack(self, figure: Figure) -> tuple[Array, Array]:
        """Its tables against each enemy, and theirs against it."""
        if figure.tags not in self._stacks:
            table, enemies = self._tactics.table, self._enemies
            self._stacks[figure.tags] = (
                np.array([table(figure, e) for e in enemies]),
                np.array([table(e, figure) for e in enemies]),
            )
        return self._stacks[figure.tags]

    def _threats(self, figure: Figure, inches: Array) -> Array:
        found: Array = self._stack(figure)[1][np.arange(len(self._enemies)), 2, _bins(inches - self._strides)]
        return found

    def _scores(self, figure: Figure, spots: Array) -> tuple[Array, Array, Array]:
        """For each spot: all that it is worth, what its best attack is worth, and on which enemy."""
        tactics, enemies = self._tactics, self._enemies
        prize = tactics.prize(self._state, figure, spots, self.planned)
        if not enemies:
            return prize, np.zeros(len(spots)), np.zeros(len(spots))
        ours, each = self._stack(figure)[0], np.arange(len(enemies))
        inches = inches_between(spots, figure.radius, enemies)
        own, taken = ours[each, 0, _bins(inches)], ours[each, 1, _bins(inches)]
        if tactics.level == "easy":
            gains = (taken > 0) * 0.2
            return gains.max(1) - 0.02 * inches.min(1) + prize / 4, gains.max(1), gains.argmax(1)
        seen, shelter = tactics.exposure(self._state, spots, enemies)
        at_risk = ~(self._beset & tactics.gangs_up)
        gains = self._alive * (seen * taken * self._worth - own * at_risk * tactics.worth(figure))
        threats = np.maximum(0, self._threats(figure, inches) * shelter - self._anyway) * self._alive
        gain = np.maximum(gains.max(1), 0) + self._boldness * (seen * taken > 0).any(1)
        return (
            gain - self._fear * threats.max(1) - self._eagerness * inches.min(1) + prize,
            gain,
            gains.argmax(1),
        )


def _bins(inches: Array) -> np.ndarray[tuple[int, ...], np.dtype[np.intp]]:
    """Rounded up, so that what is planned is within range."""
    return np.clip(np.ceil(inches * 10 + 0.5), 0, FARTHEST * 10 - 1).astype(np.intp)
