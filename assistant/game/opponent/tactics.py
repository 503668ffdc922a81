"""What the computer's play has in common in every game."""

import math
from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from random import Random
from typing import Any, Generic, Literal, NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray

from assistant.geometry import INCH, Footprint, Point
from assistant.rules.core.actions import Action, Move, Orders
from assistant.rules.core.dice import Contest
from assistant.rules.core.legal import refusal
from assistant.rules.core.odds import estimate, odds
from assistant.rules.core.rules import Rules
from assistant.rules.core.state import Attack, Figure, Play, State, Terrain, TerrainKind

Level = Literal["random", "easy", "hard"]
Array = NDArray[np.float64]
Mask = NDArray[np.bool_]
Aim = Literal["attack", "approach", "safety", "objective", "reinforce", "nothing"]

# Caution wears off by this turn, so that two careful players do not wait for each other for ever.
PATIENCE = 16
# Room for fingers between two toys, in millimetres.
CLEARANCE = 4
NO_FIGURE = -1


@dataclass(frozen=True)
class Choice:
    action: Action
    aim: Aim = "nothing"
    attack: Attack | None = None  # the best one that it makes, or makes ready


class Losses(NamedTuple):
    """Expected, of an exchange."""

    attacker: float
    target: float


class Troops(NamedTuple):
    """Some of a default army."""

    number: int
    tags: frozenset[str]


@lru_cache(maxsize=4096)
def losses(contest: Contest, huge: bool = False) -> Losses:
    found = [(outcome, float(chance)) for outcome, chance in (estimate if huge else odds)(contest).items()]
    return Losses(sum(o.attacker_lost * p for o, p in found), sum(o.target_lost * p for o, p in found))


class Tactics(ABC, Generic[Play]):
    """`random` makes any legal move and attack, `easy` goes for the nearest, and `hard` weighs the odds."""

    def __init__(
        self, rules: Rules[Play], level: Level, random: Random, clutter: Sequence[Footprint]
    ) -> None:
        self.rules, self.level, self.random, self._clutter = rules, level, random, clutter

    @abstractmethod
    def choose(self, state: State[Play], side: int, ordered: bool) -> Choice:
        """For a side whose go it is. With `ordered`, it has made its moves."""

    @abstractmethod
    def army(self) -> list[Troops]:
        """For a simulation."""

    @abstractmethod
    def opening(self, first: int | None) -> Action:
        """What begins a turn, when it is nobody's go."""

    def terrain(self) -> Sequence[TerrainKind]:
        """The kinds that a simulation's table has."""
        return ()

    def floor(self, state: State[Play]) -> "Floor":
        stay = self.rules.combat.casualties == "stay"
        figures = [(f.id, f.footprint) for f in state.figures.values() if f.placed and (stay or not f.down)]
        return Floor(state, [*figures, *((NO_FIGURE, thing) for thing in self._clutter)])

    def orders(self, state: State[Play], side: int, moves: Iterable[tuple[int, Point]]) -> Orders:
        """Without any move that the rules would refuse."""
        wanted = tuple(Move(figure, Point(round(x, 1), round(y, 1))) for figure, (x, y) in moves)
        if not refusal(self.rules, state, Orders(side, wanted)):
            return Orders(side, wanted)
        kept: tuple[Move, ...] = ()
        for move in wanted:
            kept += () if refusal(self.rules, state, Orders(side, (*kept, move))) else (move,)
        return Orders(side, kept)


def caution(turn: int) -> float:
    return max(0, 1 - turn / PATIENCE)


def spots_of(figures: Sequence[Figure]) -> Array:
    return np.array([figure.at for figure in figures], float).reshape(-1, 2)


def inches_between(spots: Array, radius: float, others: Sequence[Figure]) -> Array:
    """From the edge of a base at each spot, with a column for each of the others."""
    mm = np.linalg.norm(spots[..., None, :] - spots_of(others), axis=-1)
    inches: Array = np.maximum(0, mm - radius - np.array([other.radius for other in others])) / INCH
    return inches


def steps(inches: float, towards: Iterable[Array] = ()) -> Array:
    """Moves worth weighing, in millimetres: none, all round at two lengths, and along these ways."""
    angles = np.arange(12) * math.tau / 12
    ring = np.stack([np.cos(angles), np.sin(angles)], axis=1) * inches * INCH
    ways = [np.multiply(way, min(1, inches * INCH / (math.hypot(*way) or 1))) for way in towards]
    return np.vstack([[(0, 0)], ring, ring[::2] / 2, *ways, *(way * 0.6 for way in ways)])


@lru_cache(maxsize=8)
def _open_ground(area: tuple[Point, ...], terrain: tuple[Terrain, ...], margin: int) -> shapely.Geometry:
    solid = shapely.union_all(
        [shapely.Polygon(piece.outline) for piece in terrain if piece.kind == "obstacle"]
    )
    ground = shapely.Polygon(area).convex_hull.difference(solid).buffer(-margin)
    shapely.prepare(ground)
    return ground


class Floor:
    """Where a real toy can be put: on the table, off any obstacle, and clear of everything else."""

    def __init__(self, state: State[Any], things: Sequence[tuple[int, Footprint]]) -> None:
        """Each thing comes with the id of its figure."""
        self._state = state
        discs = [
            (figure, *at, thing.radius) for figure, thing in things for at in (thing.at, thing.head) if at
        ]
        self._things = np.array(discs, float).reshape(-1, 4)

    def fits(self, spots: Array, radius: float, movers: Sequence[int]) -> Mask:
        others = self._things[~np.isin(self._things[:, 0], movers)]
        gaps = np.linalg.norm(spots[..., None, :] - others[:, 1:3], axis=-1) - others[:, 3] - radius
        ground = _open_ground(self._state.area, self._state.terrain, math.ceil(radius))
        fits: Mask = shapely.contains_xy(ground, spots[..., 0], spots[..., 1]) & (gaps > CLEARANCE).all(
            axis=-1
        )
        return fits

    def move(self, figure: int, to: Array) -> None:
        self._things[self._things[:, 0] == figure, 1:3] = to
