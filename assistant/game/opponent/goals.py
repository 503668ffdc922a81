"""What places and targets are worth to a side, besides the fighting: objectives, and a scenario's escort.

Every game's tactics add `prize` to the score of a spot, and multiply a figure's worth by `bounty`.
"""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np
import shapely
from scipy.spatial.distance import cdist

from assistant.geometry import INCH, Point, centre
from assistant.rules.core import escorts, score, zones
from assistant.rules.core.neighbours import Bases
from assistant.rules.core.objectives import Objective
from assistant.rules.core.outlines import Array
from assistant.rules.core.scenario import Escort
from assistant.rules.core.state import Figure, State

# What tipping an objective is worth, in figures. Being on the way counts for a share, halved so far off.
HOLDING, ON_THE_WAY, HALVED = 1.2, 0.7, 10
# The share of that which is left while its own guards are there.
BARRED = 0.3
# A figure stops this many inches inside a range.
SLACK = 0.2
# An enemy within this many inches threatens an objective, if it has slipped past most of the army.
LOOMING = 14
# What an inch is worth to a marked figure, to one of its guards and to one of its hunters.
HASTE, GUARDING, HUNTING = 0.12, 0.08, 0.02
# What it is worth for a marked figure to be at its goal, and to have a guard; and how many guards it wants.
HOME, GUARDED, GUARDS = 5, 0.5, 3
# How many times its worth a figure has: at an objective, marked, and marked with no guard.
IN_THE_WAY, MARKED, UNGUARDED = 1.5, 2, 6


class Goals:
    """For one choice of one side. Tell it of each move that is planned, so that the rest go elsewhere."""

    def __init__(self, state: State[Any], side: int, objectives: Sequence[Objective] = ()) -> None:
        """The `objectives` are the game's own, which count unless a scenario decides."""
        team, enemies = state.sides[side].team, Bases(state.enemies(side))
        friends = [figure for ally in state.members({team}) for figure in state.army(ally)]
        places: list[tuple[Objective, int | None]] = [(objective, None) for objective in objectives]
        if score.decides(state):
            places = [(prize.objective, prize.owner) for prize in score.prizes(state)]
        self._places = _Places(places, team, friends, enemies) if places else None
        self._bounties = dict.fromkeys(self._places.in_the_way if self._places else (), IN_THE_WAY)
        marked = escorts.marked(state) if state.scenario else {}
        for figure in marked.values():
            self._bounties[figure.id] = MARKED if escorts.guards(state, figure) else UNGUARDED
        ward, role = marked.pop(team, None), zones.roles(state).get(team)
        self._convoy = _Convoy(state, role.escort, ward, friends) if ward and role and role.escort else None
        self._quarry = Bases([figure for figure in marked.values() if figure.active])

    def __bool__(self) -> bool:
        return bool(self._places or self._convoy or self._quarry.figures)

    def bounty(self, figure: Figure) -> float:
        """How many times its usual worth it has, as a target or as a loss."""
        return self._bounties.get(figure.id, 1)

    def leads(self, figure: Figure) -> bool:
        """Whether its move should be planned first, since others keep near it."""
        return self._convoy is not None and figure.id == self._convoy.ward.id

    def towards(self, at: Array | Point) -> Array:
        """A few places that it may be worth heading for from there."""
        parts = (part.towards(np.array(at, float)) for part in (self._places, self._convoy) if part)
        return np.concatenate([*parts, self._quarry.spots])

    def nears(self, figure: Figure, move: Array) -> bool:
        """Whether a move, from the first of two spots to the second, heads for an objective or the goal."""
        places = self._places.spots if self._places else np.zeros((0, 2))
        if self._convoy and self.leads(figure):
            places = self._convoy.doors(move[:1])
        before, after = cdist(move, places).min(1, initial=1e6)
        return bool(after < before - INCH / 4)

    def prize(self, figure: Figure, spots: Array, follow: float = 5) -> Array:
        """What it is worth, in figures, to be at each spot. Guards can yet `follow` for so many inches."""
        worth = np.zeros(len(spots))
        if self._places:
            worth += self._places.prize(figure, spots, [figure.id])
        if self._quarry.figures:
            worth -= HUNTING * self._quarry.inches_from(spots, figure.radius).min(1)
        if self._convoy:
            worth += self._convoy.prize(figure, spots, follow)
        return worth

    def prize_of_all(self, figures: Sequence[Figure], spots: Array) -> Array:
        """For a unit that moves as one. `spots` has a row for each figure, and a column for each choice."""
        worth, ids = np.zeros(spots.shape[1]), [figure.id for figure in figures]
        if self._places:
            worth += np.mean([self._places.prize(*each, ids) for each in zip(figures, spots, strict=True)], 0)
        if self._quarry.figures:
            worth -= HUNTING * self._quarry.inches_from(spots.mean(0), 0).min(1)
        if (convoy := self._convoy) and convoy.ward.id in ids:
            own = spots[ids.index(convoy.ward.id)]
            worth += convoy.prize(convoy.ward, own, math.inf if len(ids) > 1 else 5)
        elif convoy:
            worth += np.max([convoy.prize(*each, 0) for each in zip(figures, spots, strict=True)], 0)
        return worth * math.sqrt(len(figures))

    def put(self, figure: Figure, spot: Array | Point) -> None:
        for part in (self._places, self._convoy):
            if part:
                part.put(figure, np.array(spot, float))


class _Places:
    """The objectives. Those that the side only guards have their sentries, and the rest go for the others."""

    def __init__(
        self, places: list[tuple[Objective, int | None]], team: int, friends: list[Figure], enemies: Bases
    ) -> None:
        """Each place comes with the team that guards it, if one does."""
        self.spots = np.array([objective.at for objective, _ in places], float)
        self._within = np.array([objective.within for objective, _ in places])
        self._alone = np.array([objective.alone for objective, _ in places])
        self._open = np.array([owner != team for _, owner in places])
        self._holds = {figure.id: self._holding(figure, np.array(figure.at)) for figure in friends}
        self._ours = sum(self._holds.values(), np.zeros(len(places)))
        inches = np.maximum(0, enemies.inches_from(self.spots, 0).T - self._within)
        self._theirs = (inches == 0).sum(0)
        # Standing beside its guards neither scores nor denies anything.
        barred = np.array([o.alone and owner not in (None, team) for o, owner in places]) & (self._theirs > 0)
        self._worth = HOLDING * np.where(barred, BARRED, 1)
        self.in_the_way = [enemies.figures[n].id for n in (inches == 0).any(1).nonzero()[0]]
        self._sentries: dict[int, int] = {}
        for place in (~self._open).nonzero()[0].tolist():
            free = [figure for figure in friends if figure.id not in self._sentries]
            away = Bases(free).inches_from(self.spots[place], self._within[place] * INCH)[0]
            slipped = inches[:, place] < min(LOOMING, max(LOOMING / 3, np.median(away) if free else 0))
            wanted = min(len(friends) // 2, 1 + int(slipped.sum()))
            self._sentries |= {free[n].id: place for n in away.argsort(kind="stable")[:wanted]}

    def towards(self, at: Array) -> Array:
        nearest: Array = self.spots[cdist([at], self.spots)[0].argsort()[:4]]
        return nearest

    def put(self, figure: Figure, spot: Array) -> None:
        before, self._holds[figure.id] = self._holds.get(figure.id, 0), self._holding(figure, spot)
        self._ours = self._ours - before + self._holds[figure.id]

    def prize(self, figure: Figure, spots: Array, unit: list[int]) -> Array:
        """Most for the figure that would tip an objective to its side."""
        lead = self._ours - sum(self._holds.get(number, 0) for number in unit) - self._theirs
        need = self._worth / (1 + 2 * np.maximum(0, lead) + np.maximum(0, -lead - len(unit)) * ~self._alone)
        posts = [self._sentries[number] for number in unit if number in self._sentries]
        if 2 * len(posts) >= len(unit):
            need = np.maximum(need, HOLDING / 2) * (np.arange(len(need)) == posts[0])
        elif self._open.any():
            need = need * self._open
        inches = self._beyond(figure, spots)
        prize: Array = (need * np.where(inches > 0, ON_THE_WAY / (1 + inches / HALVED), 1)).max(1)
        return prize

    def _beyond(self, figure: Figure, spots: Array) -> Array:
        """The inches from each spot to where it would count for each objective."""
        inches: Array = np.maximum(
            0, (cdist(spots, self.spots) - figure.radius) / INCH - self._within + SLACK
        )
        return inches

    def _holding(self, figure: Figure, spot: Array) -> Array:
        holds: Array = (self._beyond(figure, spot[None])[0] == 0) * float(not figure.shaken)
        return holds


class _Convoy:
    """The side's marked figure hurries as fast as its guards can follow."""

    def __init__(self, state: State[Any], escort: Escort, ward: Figure, friends: list[Figure]) -> None:
        self.ward, self._guard, home = ward, escort.guard, zones.outline(state, escort.to)
        self._home = shapely.Polygon([corner.towards(centre(home), INCH / 4) for corner in home])
        self._at = {figure.id: np.array(figure.at, float) for figure in (*friends, ward)}

    def doors(self, spots: Array) -> Array:
        """For each spot, the nearest place inside the goal."""
        return shapely.get_coordinates(shapely.shortest_line(self._home, shapely.points(spots)))[::2]

    def towards(self, at: Array) -> Array:
        ward = Point(*self._at[self.ward.id])
        door = Point(*self.doors(np.array([ward]))[0])
        ahead, behind = (ward.towards(to, 2 * self.ward.radius + INCH) for to in (door, Point(*at)))
        return np.array([self.doors(at[None])[0], ahead, behind])

    def put(self, figure: Figure, spot: Array) -> None:
        self._at[figure.id] = spot

    def prize(self, figure: Figure, spots: Array, follow: float) -> Array:
        ward, apart = self.ward, figure.radius + self.ward.radius
        reach = max(0, self._guard - SLACK) * INCH + apart
        others = np.array([at for n, at in self._at.items() if n not in (ward.id, figure.id)]).reshape(-1, 2)
        if figure.id == ward.id:
            to_go = np.hypot(*(self.doors(spots) - spots).T) / INCH
            guards = (cdist(spots, others) <= reach + follow * INCH).sum(1) * bool(self._guard)
            worth: Array = HOME * (to_go == 0) - HASTE * to_go + GUARDED * np.minimum(guards, GUARDS - 1)
            return worth
        guards = (cdist([self._at[ward.id]], others) <= reach).sum()
        inches = np.maximum(0, cdist([self._at[ward.id]], spots)[0] - reach) / INCH
        close: Array = (GUARDED * (inches == 0) - GUARDING * inches) / (1 + 2 * max(0, guards + 1 - GUARDS))
        return close
