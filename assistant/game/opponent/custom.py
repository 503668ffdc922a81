"""How the computer plays a game from a file."""

import math
from collections.abc import Sequence
from functools import cached_property

import numpy as np
import shapely

from assistant.game.opponent.skirmish import Reach, Skirmish
from assistant.game.opponent.tactics import Array, Choice, Losses, Mask, Troops, losses, spots_of
from assistant.geometry import INCH, Point
from assistant.rules.core.actions import Action, Resolve
from assistant.rules.core.distance import apart
from assistant.rules.core.sight import EYE_MM
from assistant.rules.core.state import Attack, Figure, State, TerrainKind
from assistant.rules.core.terrain import index_of
from assistant.rules.custom import ground
from assistant.rules.custom.combat import contest_of
from assistant.rules.custom.design import NO_EFFECT, TerrainEffect, TroopType
from assistant.rules.custom.play import Play, actions_left, hindrance, wounds_left
from assistant.rules.custom.turns import Begin, CustomTurns, EndStep

# What is left of an attack for each point of cover, and what holding an objective is worth, in figures.
COVERED, HOLDING = 0.65, 1.2
PLAIN = TroopType(name="plain", move=0)


class CustomTactics(Skirmish[Play]):
    @cached_property
    def _turns(self) -> CustomTurns:
        turns = self.rules.turns
        assert isinstance(turns, CustomTurns)
        return turns

    @cached_property
    def _worths(self) -> dict[str, float]:
        """By the square law: the root of how long a troop lasts and how hard it hits."""
        found = {}
        for troop in self._turns.design.troops:
            blows = (
                (losses(contest_of(w, (troop, PLAIN), (1, w.dice * w.damage), w.range / 2, 0)), w.range)
                for w in troop.attacks
            )
            punch = max((lost.target * (1 + min(inches, 24) / 4) for lost, inches in blows), default=0)
            found[troop.key] = math.sqrt((0.2 + punch) * troop.wounds * 6 / ((troop.save or 7) - 1))
        return found

    def choose(self, state: State[Play], side: int, ordered: bool) -> Choice:
        play, design, army = state.play, self._turns.design, self._acting(state, side)
        movers = [f for f in army if f.id not in play.moved and not hindrance(design, state, f, "move")]
        left = actions_left(state, side) if design.turn.order == "actions" else len(army)
        if movers and not ordered:
            if design.turn.order == "actions":  # half are kept for attacks, and those that have one stay put
                idle = [figure for figure in movers if not any(self.rules.combat.attacks(state, figure))]
                movers = sorted(idle, key=lambda f: self._distance(state, f))[
                    : max(0, left - len(movers) + len(idle) + 1) // 2
                ]
            return self.moves(state, side, [f for f in movers if self.stride(f)], play.turn)
        chosen = tuple(self.attacks(state, army, play.turn))[:left]
        return Choice(Resolve(chosen), "attack", chosen[0]) if chosen else Choice(EndStep())

    def _acting(self, state: State[Play], side: int) -> list[Figure]:
        """With units, the one that has begun, or else the one that is nearest the enemy."""
        play, army = state.play, state.army(side)
        if self._turns.design.turn.order != "units":
            return army
        fresh = [figure for figure in army if play.unit(figure.id) not in play.spent]
        leader = min(fresh, key=lambda figure: self._distance(state, figure), default=None)
        unit = play.active_unit or (leader and play.unit(leader.id))
        return [figure for figure in army if play.unit(figure.id) == unit]

    def _distance(self, state: State[Play], figure: Figure) -> float:
        return min((apart(figure, enemy) for enemy in state.enemies(figure.side)), default=0)

    def army(self) -> list[Troops]:
        return [
            Troops(troop.count, frozenset({troop.key})) for troop in self._turns.design.troops if troop.count
        ]

    def terrain(self) -> Sequence[TerrainKind]:
        return [kind for kind in self.rules.terrain if self._turns.design.effect(kind) != NO_EFFECT]

    def opening(self, first: int | None) -> Action:
        return Begin(first)

    def goes_first(self, state: State[Play], side: int) -> bool:
        """In phases it does if an enemy has yet to move."""
        return not state.play.phase or any(phase == "move" for _, phase in state.play.steps[1:])

    def worth(self, figure: Figure) -> float:
        return self._worths[self._turns.design.troop(figure.tags).key]

    def stride(self, figure: Figure) -> float:
        return self._turns.design.troop(figure.tags).move

    def reaches(self, attacker: Figure, target: Figure) -> list[Reach]:
        own, theirs = parties = self._turns.design.troop(attacker.tags), self._turns.design.troop(target.tags)
        found = []
        for weapon in own.attacks:
            for inches in (weapon.range, *(band.range for band in weapon.bands)):
                lost = losses(contest_of(weapon, parties, (own.wounds, theirs.wounds), inches, 0))
                found.append(Reach(inches, Losses(lost.attacker / own.wounds, lost.target / theirs.wounds)))
        return found

    def expected(self, state: State[Play], attack: Attack, earlier: Sequence[Attack]) -> Losses:
        lost = losses(self._turns.combat.contest(state, attack))
        own, theirs = (
            wounds_left(self._turns.design, state, state.figures[n]) for n in (attack.attacker, attack.target)
        )
        return Losses(lost.attacker / own, lost.target / theirs)

    def _pieces(self, state: State[Play]) -> list[tuple[shapely.Polygon, TerrainEffect]]:
        pieces = zip(index_of(state.terrain).shapes, state.terrain, strict=True)
        return [
            # Anyone can see over a low one.
            (
                shape,
                effect.model_copy(update={"blocks_sight": False})
                if 0 < (piece.height or 0) <= EYE_MM
                else effect,
            )
            for shape, piece in pieces
            if piece.kind != "objective" and (effect := self._turns.design.effect(piece.kind))
        ]

    def can_reach(self, state: State[Play], figure: Figure, spots: Array) -> Mask:
        mm: Array = np.linalg.norm(spots - figure.at, axis=1)
        reach = self.stride(figure) * INCH
        for shape, effect in self._pieces(state):
            if effect.slows > 1 and shape.distance(shapely.Point(figure.at)) < reach:
                lines = shapely.linestrings(np.stack(np.broadcast_arrays(np.array(figure.at), spots), axis=1))
                mm += (effect.slows - 1) * shapely.length(shapely.intersection(lines, shape))
        return mm <= reach

    def exposure(self, state: State[Play], spots: Array, enemies: Sequence[Figure]) -> tuple[Array, Array]:
        theirs = spots_of(enemies)
        clear, own_cover, their_cover = (
            np.ones((len(spots), len(theirs))),
            np.zeros(len(spots)),
            np.zeros(len(theirs)),
        )
        lines = None
        for shape, effect in self._pieces(state):
            in_it, they_are = shapely.contains_xy(shape, spots), shapely.contains_xy(shape, theirs)
            own_cover, their_cover = (
                np.maximum(own_cover, in_it * effect.cover),
                np.maximum(their_cover, they_are * effect.cover),
            )
            if effect.blocks_sight:
                if lines is None:
                    lines = shapely.linestrings(np.stack(np.broadcast_arrays(spots[:, None], theirs), axis=2))
                shapely.prepare(shape)
                clear *= ~shapely.intersects(shape, lines) | in_it[:, None] | they_are
        # An enemy that cannot see a spot may yet move to where it can.
        return clear * COVERED**their_cover, (1 + clear) / 2 * COVERED ** own_cover[:, None]

    def goals(self, state: State[Play]) -> list[Point]:
        return ground.objectives(state) if self._turns.design.victory.points else []

    def prize(self, state: State[Play], figure: Figure, spots: Array, planned: dict[int, Array]) -> Array:
        """Most for the figure that would tip an objective to its side."""
        found, near = np.zeros(len(spots)), self._turns.design.victory.hold_within * INCH + figure.radius - 5
        for goal in self.goals(state):
            others = (f for f in state.figures.values() if f.active and f.id != figure.id)
            lead = sum(
                -1 if state.foes(figure, f) else 1
                for f in others
                if math.dist(planned.get(f.id, f.at), goal) <= near
            )
            inches = np.maximum(0, np.linalg.norm(spots - goal, axis=1) - near) / INCH
            need = HOLDING / (1 + 2 * max(0, lead) + max(0, -lead - 1))
            found = np.maximum(found, need * np.where(inches > 0, 0.7 * np.exp(-inches / 12), 1))
        return found
