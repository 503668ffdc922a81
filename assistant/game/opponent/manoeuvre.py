"""Where the figures of a skirmish should go.

A spot is worth the best attack that can be made from it, less the worst that can be made on it.
"""

import math
from collections.abc import Hashable, Sequence
from typing import Generic

import numpy as np
import scipy
from numpy.typing import NDArray
from scipy.spatial.distance import cdist

from assistant.game.opponent.detours import Detours
from assistant.game.opponent.skirmish import Enemies, Skirmish
from assistant.game.opponent.tactics import caution, steps
from assistant.geometry import INCH, Point
from assistant.rules.core import neighbours
from assistant.rules.core.actions import Orders
from assistant.rules.core.floor import Mask
from assistant.rules.core.neighbours import Bases
from assistant.rules.core.outlines import Array
from assistant.rules.core.state import Figure, Play

# Like figures within this many inches of each other move as one body.
BODY_LINK = 2.0
# What an inch nearer the enemy is worth, and what a figure must gain to leave its body, in figures.
EAGERNESS, WORTH_LEAVING = 0.008, 0.05
# How much a threat counts beside an attack, and when that attack would come first.
FEAR, FEAR_GOING_FIRST = 1.0, 0.3
# A move stops this many inches short of its limit, and this far inside a range.
SLACK = 0.2
FLANKS = np.array([0, 0.7, -0.7, 1.4, -1.4])
EASY_DAWDLES = 0.4
# Spots are weighed against this many enemies: the best targets, the worst threats and the nearest.
MINDED = 12


class Manoeuvre(Generic[Play]):
    """The moves of one side, made body by body."""

    def __init__(self, tactics: Skirmish[Play], enemies: Enemies[Play], side: int, waited: int) -> None:
        state = enemies.state
        self._tactics, self._state, self._enemies, self._side = tactics, state, enemies, side
        first, count = tactics.goes_first(state, side), len(enemies.figures)
        self._floor, self._fear = (
            tactics.floor(state),
            (FEAR_GOING_FIRST if first else FEAR) * caution(waited),
        )
        self._eagerness = EAGERNESS * (4 - 3 * caution(waited))
        # An even fight gains nothing, so the last two figures would never close without this.
        self._boldness = 0 if caution(waited) else 2 * WORTH_LEAVING
        # Enemies that have yet to move may come nearer before they attack.
        self._strides = enemies.strides * first
        self._alive, self._beset = np.ones(count), np.zeros(count, bool)
        # Each enemy will attack somebody, so a spot is feared only for what it adds to that.
        self._anyway = np.zeros(count)
        for figure in state.army(side) if count else ():
            inches = enemies.inches_from(figure.at, figure.radius)[0]
            self._anyway = np.maximum(self._anyway, enemies.threats(figure, inches - self._strides))
        self._goals = enemies.goals
        self._detours, self._waypoints = Detours(state, enemies, not caution(waited)), dict[int, Array]()
        self._planned: dict[int, Array] = {}
        self.dawdled = False
        self.attackers: set[int] = set()  # those that will have an attack from where they go

    def move(self, figures: Sequence[Figure]) -> list[Figure]:
        """Returns those that go anywhere."""
        alike: dict[frozenset[str], list[Figure]] = {}
        for figure in (figure for figure in figures if self._stride(figure)):
            if self._goals.leads(figure):
                self._move_body([figure])
                continue
            alike.setdefault(figure.tags, []).append(figure)
        bodies = [body for like in alike.values() for body in neighbours.chains(like, BODY_LINK)]
        for body in sorted(bodies, key=lambda body: self._enemies.gaps(Bases(body)).min()):
            self._move_body(body)
        self._untangle(figures)
        return [
            figure for figure in figures if math.dist(self._planned.get(figure.id, figure.at), figure.at) > 1
        ]

    def orders(self, movers: Sequence[Figure]) -> Orders:
        return self._tactics.orders(
            self._state, self._side, ((f.id, Point(*self._planned[f.id])) for f in movers)
        )

    def _stride(self, figure: Figure) -> float:
        """A toy that was knocked has used up that much."""
        return max(
            0, self._tactics.stride(figure) - SLACK - math.dist(figure.origin or figure.at, figure.at) / INCH
        )

    def _move_body(self, body: list[Figure]) -> None:
        tactics, here = self._tactics, Bases(body).spots
        if tactics.level == "easy" and tactics.random.random() < EASY_DAWDLES:
            self.dawdled = True
            return
        middle = here.mean(0)
        nearest = self._enemies.spots[cdist([middle], self._enemies.spots)[0].argsort()[:2]]
        stride, ways = (
            min(map(self._stride, body)),
            [*(np.concatenate([nearest, self._goals.towards(middle)]) - middle)],
        )
        if (detour := self._detours.step(Bases(body), stride)) is not None:
            self._waypoints.update((figure.id, figure.at + detour) for figure in body)
            ways.append(detour)
        shifts = steps(stride, ways)
        spots = here[:, None] + shifts
        fits = self._floor.fits_all(spots, body)
        for figure, own in zip(body, spots, strict=True):
            fits &= self._can_reach(figure, own)
        fits[0] = True
        spots = spots[:, fits]
        if tactics.level == "random":
            best = tactics.random.randrange(spots.shape[1])
        elif len(body) > 1:
            best = int(np.sum([self._scores(*each)[0] for each in zip(body, spots, strict=True)], 0).argmax())
        else:
            self._settle(body[0], spots[0], stuck=True)
            return
        for figure, at in zip(body, spots[:, best], strict=True):
            self._put(figure, at)
        for figure, at in zip(body, spots[:, best], strict=True) if tactics.level != "random" else ():
            self._settle(figure, at[None], stuck=spots.shape[1] == 1)

    def _settle(self, figure: Figure, given: Array, stuck: bool) -> None:
        """It leaves its body for a better attack or an objective, or if the body cannot move as one."""
        own = self._own_spots(figure)
        own = own[self._floor.fits(own, figure.radius, [figure.id]) & self._can_reach(figure, own)]
        spots = np.concatenate([given, own])
        scores, gains, targets = self._scores(figure, spots)
        best = int((scores - WORTH_LEAVING * (not stuck) * (np.arange(len(spots)) > 0)).argmax())
        if gains[best] > 0:
            target = targets[[best]]
            inches = self._enemies.inches_from(spots[best], figure.radius)[0, target]
            at_risk, taken = self._enemies.blows(figure, inches, target)
            self._alive[target] *= 1 - taken
            self._beset[target] |= (at_risk > 0) | (inches < 2)
            self.attackers.add(figure.id)
        self._put(figure, spots[best])

    def _put(self, figure: Figure, spot: Array) -> None:
        self._goals.put(figure, spot)
        self._planned[figure.id] = spot
        self._floor.move(figure.id, spot)

    def _untangle(self, figures: Sequence[Figure]) -> None:
        """Like figures share out their spots, so that no toys cross paths or merely change places."""
        alike: dict[Hashable, list[Figure]] = {}
        for figure in (
            figure for figure in figures if figure.id in self._planned and not self._goals.leads(figure)
        ):
            kind = figure.tags, figure.radius, self._tactics.rules.turns.condition(self._state, figure)
            alike.setdefault(kind, []).append(figure)
        for like in (like for like in alike.values() if len(like) > 1):
            spots = np.array([self._planned[figure.id] for figure in like])
            mm = cdist(Bases(like).spots, spots)
            able = mm <= np.array([[self._stride(figure) * INCH] for figure in like])
            for figure, row in zip(like, able, strict=True):
                row[row] = self._can_reach(figure, spots[row])
            costs = np.where(able | np.eye(len(like), dtype=bool), mm**2, math.inf)
            _, taken = scipy.optimize.linear_sum_assignment(costs)
            self._planned.update((figure.id, spots[n]) for figure, n in zip(like, taken, strict=True))

    def _own_spots(self, figure: Figure) -> Array:
        """Round the nearest enemies at the length of each weapon, and any step."""
        most, at, enemies = self._stride(figure), np.array(figure.at), self._enemies
        spots = [at + steps(most, self._goals.towards(at) - at)]
        inches = enemies.inches_from(figure.at, figure.radius)[0]
        for enemy in (enemies.figures[n] for n in inches.argsort()[:3] if inches[n] < most + 3):
            angles = math.atan2(figure.at.y - enemy.at.y, figure.at.x - enemy.at.x) + FLANKS
            for reach in {each.inches for each in self._tactics.reaches(figure, enemy) if each.inches < 3}:
                mm = (reach - SLACK) * INCH + figure.radius + enemy.radius
                flanks = np.column_stack([np.cos(angles), np.sin(angles)]) * mm + enemy.at
                spots.append(flanks[cdist([at], flanks)[0] <= most * INCH])
        return np.concatenate(spots)

    def _can_reach(self, figure: Figure, spots: Array) -> Mask:
        return (
            self._tactics.slowed(self._state, figure.origin or figure.at, spots)
            <= self._tactics.stride(figure) * INCH
        )

    def _minded(self, figure: Figure) -> NDArray[np.intp]:
        enemies = self._enemies
        if len(enemies.figures) <= MINDED:
            return np.arange(len(enemies.figures))
        inches = enemies.inches_from(figure.at, figure.radius)[0]
        closed, nearer = inches - self._stride(figure), inches * 1e-6
        promise = enemies.blows(figure, closed)[1] * enemies.worth * enemies.exposure * self._alive
        threat = (enemies.threats(figure, closed - self._strides) - self._anyway) * self._alive
        ranks = np.column_stack(
            [key.argsort()[:MINDED] for key in (inches, nearer - promise, nearer - threat)]
        )
        return np.array([*dict.fromkeys(ranks.ravel().tolist())][:MINDED])

    def _scores(self, figure: Figure, spots: Array) -> tuple[Array, Array, NDArray[np.intp]]:
        """For each spot: all that it is worth, what its best attack is worth, and on which enemy."""
        tactics, state, enemies, prize = (
            self._tactics,
            self._state,
            self._enemies,
            self._goals.prize(figure, spots),
        )
        if not enemies.figures:
            return prize, np.zeros(len(spots)), np.zeros(len(spots), np.intp)
        which = self._minded(figure)
        inches = (
            np.maximum(0, cdist(spots, enemies.spots[which]) - figure.radius - enemies.radii[which]) / INCH
        )
        own, taken = enemies.blows(figure, inches, which)
        waypoint = self._waypoints.get(figure.id)
        to_go = inches.min(1) if waypoint is None else np.hypot(*(spots - waypoint).T) / INCH
        if tactics.level == "easy":
            gains = (taken > 0) * 0.2
            return gains.max(1) - 0.02 * to_go + prize / 4, gains.max(1), which[gains.argmax(1)]
        seen, alive = tactics.in_sight(state, spots, enemies.spots[which]), self._alive[which]
        taken = taken * seen * enemies.exposure[which]
        at_risk = ~(self._beset[which] & tactics.gangs_up)
        gains = alive * (taken * enemies.worth[which] - own * at_risk * tactics.worth(state, figure))
        # An enemy that cannot see a spot may yet move to where it can.
        shelter = (1 + seen) / 2 * tactics.exposure(state, spots)[:, None]
        threats = (
            enemies.threats(figure, inches - self._strides[which], which) * shelter - self._anyway[which]
        )
        gain = np.maximum(gains.max(1), 0) + self._boldness * (taken > 0).any(1)
        fear = self._fear * np.maximum(0, threats * alive).max(1)
        return gain - fear - self._eagerness * to_go + prize, gain, which[gains.argmax(1)]
