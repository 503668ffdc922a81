"""What the computer's play has in common in every game."""

import math
from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Sequence
from functools import lru_cache
from random import Random
from typing import Generic, Literal, NamedTuple

import numpy as np

from assistant.game.opponent.goals import Goals
from assistant.geometry import INCH, Footprint, Point
from assistant.rules.core.actions import Action, Move, Orders
from assistant.rules.core.dice import Contest
from assistant.rules.core.floor import Floor
from assistant.rules.core.legal import refusal
from assistant.rules.core.neighbours import Bases
from assistant.rules.core.objectives import Objective
from assistant.rules.core.odds import estimate, odds
from assistant.rules.core.outlines import Array
from assistant.rules.core.rules import Rules
from assistant.rules.core.scenario import Troops
from assistant.rules.core.state import Attack, Figure, Play, State, TerrainKind

Level = Literal["random", "easy", "hard"]
# What a move does for a figure.
Aim = Literal["reinforce", "attack", "objective", "heal", "cover", "nearer", "farther", "aside"]

# Caution wears off by this turn, so that two careful players do not wait for each other for ever.
PATIENCE = 16
# It is dropped at once if, in this many whole turns, nobody has fallen and no enemy has come an inch nearer.
STANDOFF_TURNS, NO_PATIENCE = 2, 1000
# A move that changes a distance by less than this many inches leaves it about the same.
ABOUT_THE_SAME = 0.25


class Losses(NamedTuple):
    """Expected, of an exchange."""

    attacker: float
    target: float


@lru_cache(maxsize=4096)
def losses(contest: Contest, huge: bool = False) -> Losses:
    found = [(outcome, float(chance)) for outcome, chance in (estimate if huge else odds)(contest).items()]
    return Losses(sum(o.attacker_lost * p for o, p in found), sum(o.target_lost * p for o, p in found))


class Tactics(ABC, Generic[Play]):
    """`random` makes any legal move and attack, `easy` goes for the nearest, and `hard` weighs the odds."""

    gangs_up = False  # only the first attacker of a target is at risk
    compulsory: tuple[str, ...] = ()  # kinds of attack

    def __init__(
        self, rules: Rules[Play], level: Level, random: Random, clutter: Sequence[Footprint]
    ) -> None:
        self.rules, self.level, self.random, self._clutter = rules, level, random, clutter

    def choose(
        self, state: State[Play], side: int, ordered: bool, past: Iterable[State[Play]] = ()
    ) -> Action:
        """For a side whose go it is. With `ordered`, it has made its moves. The `past` is newest first.

        Before it ends a go in which it has done nothing, it gives orders with no moves, to say so.
        """
        turn = self.turn(state)
        then = next((old for old in past if self.turn(old) < turn - STANDOFF_TURNS), None)
        return self.decide(
            state, side, ordered, NO_PATIENCE if then and _standoff(then, state, side) else turn
        )

    @abstractmethod
    def decide(self, state: State[Play], side: int, ordered: bool, waited: int) -> Action:
        """It is as cautious as after waiting so many turns."""

    def turn(self, state: State[Play]) -> int:
        return self.rules.turns.turn(state)

    @abstractmethod
    def worth(self, state: State[Play], figure: Figure) -> float: ...

    @abstractmethod
    def forecast(self, state: State[Play], attack: Attack) -> Losses:
        """If it were rolled next, in the game's own figures or wounds."""

    @abstractmethod
    def army(self) -> list[Troops]:
        """The game's usual one, which a scenario scales and a simulation plays."""

    def groups(self, troops: Troops) -> list[list[frozenset[str]]]:
        """The tags of each figure, in the groups that stand together."""
        return [[frozenset(troops.tags) or self.rules.default_tags] * troops.count]

    def objectives(self, state: State[Play]) -> list[Objective]:
        """The game's own."""
        return []

    def goals(self, state: State[Play], side: int) -> Goals:
        return Goals(state, side, self.objectives(state))

    @abstractmethod
    def opening(self, first: int | None) -> Action:
        """What begins a turn, when it is nobody's go."""

    def terrain(self) -> Sequence[TerrainKind]:
        """The kinds that a simulation's table has."""
        return ()

    def progress(self, state: State[Play]) -> Hashable:
        """What changes while a game with no attacks is still getting anywhere."""
        army, enemies = Bases(state.army(0)), Bases(state.enemies(0))
        placed, points = sum(f.placed for f in state.figures.values()), sum(state.progress.points.values())
        return placed, points, round(enemies.gaps(army).min(initial=1e6))

    def aims(self, state: State[Play], orders: Orders) -> list[Aim]:
        """For each move, found by measuring it, so that it is true whatever led to the move."""
        enemies, found = Bases(state.enemies(orders.side)), list[Aim]()
        goals = self.goals(state, orders.side)
        for move in orders.moves:
            figure = state.figures[move.figure]
            spots = np.array([figure.at, move.to])
            if goals.nears(figure, spots):
                found.append("objective")
                continue
            before, after = enemies.inches_from(spots, figure.radius).min(1, initial=1e6)
            same = abs(after - before) < ABOUT_THE_SAME
            found.append("aside" if same else "nearer" if after < before else "farther")
        return found

    def floor(self, state: State[Play]) -> Floor:
        return Floor(state, self.rules.combat.casualties == "stay", self._clutter)

    def orders(self, state: State[Play], side: int, moves: Iterable[tuple[int, Point]]) -> Orders:
        """Without any move that the rules would refuse, or that needs the place of a toy that then stays."""
        wanted = [Move(figure, Point(round(float(x), 1), round(float(y), 1))) for figure, (x, y) in moves]
        if refusal(self.rules, state, Orders(side, tuple(wanted))):
            wanted = [move for move in wanted if not refusal(self.rules, state, Orders(side, (move,)))]
            floor, stuck = self.floor(state), True
            while stuck:
                movers = [move.figure for move in wanted]
                free = [
                    m
                    for m in wanted
                    if floor.is_clear(np.array(m.to), state.figures[m.figure].radius, movers)
                ]
                wanted, stuck = free, len(free) < len(wanted)
        return Orders(side, tuple(wanted))


def _standoff(then: State[Play], now: State[Play], side: int) -> bool:
    standing = [{n for n, figure in state.figures.items() if figure.active} for state in (then, now)]
    if not then.started or standing[0] != standing[1]:
        return False
    army, enemies = Bases(now.army(side)), now.enemies(side)
    before, after = army.gaps(Bases([then.figures[enemy.id] for enemy in enemies])), army.gaps(Bases(enemies))
    return bool((after > before - 1).all())


def caution(waited: int) -> float:
    return max(0, 1 - waited / PATIENCE)


ROUND = np.array([(math.cos(n * math.tau / 12), math.sin(n * math.tau / 12)) for n in range(12)])


def steps(inches: float, towards: Iterable[Array] = ()) -> Array:
    """Moves worth weighing, in millimetres: none, all round at two lengths, and along these ways."""
    ring, ways = ROUND * inches * INCH, np.array([*towards], float).reshape(-1, 2)
    ways *= np.minimum(1, inches * INCH / np.maximum(1e-9, np.hypot(*ways.T)))[:, None]
    return np.concatenate([[(0, 0)], ring, ring[::2] / 2, ways, ways * 0.6])
