"""What places and targets are worth to a side, besides the fighting: objectives, and a scenario's escort.

Every game's tactics add `prize` to the score of a spot, and multiply a target's worth by `bounty`.
"""

import math
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
import shapely
from scipy.spatial.distance import cdist

from assistant.geometry import INCH, Point, centre
from assistant.rules.core import escorts, score, zones
from assistant.rules.core.neighbours import Bases
from assistant.rules.core.objectives import Objective
from assistant.rules.core.outlines import Array
from assistant.rules.core.state import Figure, State

# What tipping an objective is worth, in figures. Being on the way counts for a share, that fades by inches.
HOLDING, ON_THE_WAY, FADES = 1.2, 0.7, 12
# A figure stops this many inches inside a range.
SLACK = 0.2
# An enemy this many inches from an objective counts as half of one that is there.
LOOMING = 14
# What an inch is worth to a marked figure, to one of its guards and to one of its hunters.
HASTE, GUARDING, HUNTING = 0.15, 0.1, 0.02
HOME, GUARDS = 5, 3
# How many times its worth an enemy has, if it is in the way of an objective or if it is marked.
IN_THE_WAY, MARKED, UNGUARDED = 1.5, 2, 6


class _Place(NamedTuple):
    objective: Objective
    guarded: bool = False  # by this side, which scores nothing for it
    held: bool = False  # by this side, with no need to stay


class Goals:
    """For one choice of one side. Tell it of each move that is planned, so that the rest go elsewhere."""

    def __init__(self, state: State[Any], side: int, objectives: Sequence[Objective] = ()) -> None:
        """The `objectives` are the game's own, which count unless a scenario decides."""
        team = state.sides[side].team
        self._places = [_Place(objective) for objective in objectives]
        if score.decides(state):
            self._places = [
                _Place(p.objective, p.owner == team, p.site.stay_held and p.holder(state) == team)
                for p in score.prizes(state)
            ]
        self._spots = np.array([place.objective.at for place in self._places], float).reshape(-1, 2)
        self._within = np.array([place.objective.within for place in self._places])
        self._friends = {f.id: f for ally in state.members({team}) for f in state.army(ally)}
        self._at = {number: np.array(figure.at) for number, figure in self._friends.items()}
        self._holds = {number: self._holding(f, f.at) for number, f in self._friends.items() if self._places}
        self._ours = np.sum([*self._holds.values()], 0) + np.zeros(len(self._places))
        enemies = Bases(state.enemies(side))
        inches = np.maximum(0, enemies.inches_from(self._spots, 0).T - self._within)
        self._theirs, self._looming = (inches == 0).sum(0), (0.5 ** (inches / LOOMING)).sum(0)
        self._bounties = {
            f.id: IN_THE_WAY for f, row in zip(enemies.figures, inches, strict=True) if 0 in row
        }
        marked = escorts.marked(state) if state.scenario else {}
        self._ward, self._quarry = marked.pop(team, None), Bases([f for f in marked.values() if f.active])
        for figure in self._quarry.figures:
            self._bounties[figure.id] = MARKED if escorts.guards(state, figure) else UNGUARDED
        if self._ward and (escort := zones.roles(state)[team].escort):
            self._home, self._guard = zones.outline(state, escort.to), escort.guard

    def __bool__(self) -> bool:
        return bool(self._places or self._ward or self._quarry.figures)

    def bounty(self, enemy: Figure) -> float:
        """How many times its usual worth it is to fell this one."""
        return self._bounties.get(enemy.id, 1)

    def leads(self, figure: Figure) -> bool:
        """Whether its move should be planned first, since others keep near it."""
        return self._ward is not None and figure.id == self._ward.id

    def towards(self, at: Array | Point) -> Array:
        """A few places that it may be worth heading for from there."""
        places = [*self._spots[cdist([at], self._spots)[0].argsort()[:4]], *self._quarry.spots]
        if self._ward:
            places += [self._door(np.array([at], float))[0], self._at.get(self._ward.id, self._ward.at)]
        return np.array(places, float).reshape(-1, 2)

    def nears(self, figure: Figure, move: Array) -> bool:
        """Whether a move, from the first of two spots to the second, heads for an objective or the goal."""
        places = self._door(move[:1]) if self.leads(figure) else self._spots
        before, after = cdist(move, places).min(1, initial=1e6)
        return bool(after < before - INCH / 4)

    def prize(self, figure: Figure, spots: Array) -> Array:
        """What it is worth, in figures, for this one to be at each spot."""
        worth = np.zeros(len(spots))
        if self._places:
            inches = self._beyond(figure, spots)
            worth += (self._need(figure) * np.where(inches > 0, ON_THE_WAY * np.exp(-inches / FADES), 1)).max(
                1
            )
        if self._quarry.figures:
            worth -= HUNTING * self._quarry.inches_from(spots, figure.radius).min(1)
        if self._ward:
            worth += self._escorting(self._ward, figure, spots)
        return worth

    def prize_of_all(self, figures: Sequence[Figure], spots: Array) -> Array:
        """For a unit that moves as one. `spots` has a row for each figure, and a column for each choice."""
        prizes = np.array([self.prize(figure, own) for figure, own in zip(figures, spots, strict=True)])
        together: Array = prizes.mean(0) * math.sqrt(len(figures))
        return together + sum(row for figure, row in zip(figures, prizes, strict=True) if self.leads(figure))

    def put(self, figure: Figure, spot: Array | Point) -> None:
        self._at[figure.id] = np.array(spot)
        if self._places:
            before, self._holds[figure.id] = self._holds.get(figure.id, 0), self._holding(figure, spot)
            self._ours = self._ours - before + self._holds[figure.id]

    def _beyond(self, figure: Figure, spots: Array | Point) -> Array:
        """The inches from each spot to where it would count for each objective."""
        mm = cdist(np.reshape(spots, (-1, 2)), self._spots) - figure.radius
        inches: Array = np.maximum(0, mm / INCH - self._within + SLACK)
        return inches

    def _holding(self, figure: Figure, spot: Array | Point) -> Array:
        holds: Array = (self._beyond(figure, spot)[0] == 0) * float(not figure.shaken)
        return holds

    def _need(self, figure: Figure) -> Array:
        """Most for the figure that would tip an objective to its side."""
        ours = self._ours - self._holds.get(figure.id, 0)
        lead = ours - self._theirs
        need: Array = HOLDING / (1 + 2 * np.maximum(0, lead) + np.maximum(0, -lead - 1))
        for n, place in enumerate(self._places):
            if place.guarded or place.held:
                need[n] = (
                    2 * HOLDING * min(1, self._looming[n]) / (1 + 4 * max(0, ours[n] - self._looming[n] / 2))
                )
        return need

    def _door(self, spots: Array) -> Array:
        """For each spot, the nearest place that is well inside the marked figure's goal."""
        middle = centre(self._home)
        inner = shapely.Polygon([corner.towards(middle, INCH / 2) for corner in self._home])
        return shapely.get_coordinates(shapely.shortest_line(inner, shapely.points(spots)))[::2]

    def _escorting(self, ward: Figure, figure: Figure, spots: Array) -> Array:
        to_go = np.hypot(*(self._door(spots) - spots).T) / INCH
        others = np.array([at for n, at in self._at.items() if n not in (ward.id, figure.id)]).reshape(-1, 2)
        reach = max(0, self._guard - SLACK) * INCH + figure.radius + ward.radius
        if figure.id == ward.id:
            worth: Array = HOME * (to_go == 0) - HASTE * to_go
            return worth
        at = self._at.get(ward.id, np.array(ward.at))
        guards = int((cdist([at], others) <= reach).sum())
        inches = np.maximum(0, cdist([at], spots)[0] - reach) / INCH
        close: Array = 0.5 * (inches == 0) - GUARDING * inches
        return close / (1 + max(0, guards + 1 - GUARDS))
