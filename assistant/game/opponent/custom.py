"""How the computer plays a game from a file."""

import math
from collections.abc import Hashable, Sequence
from functools import cached_property, lru_cache

import numpy as np

from assistant.game.opponent.manoeuvre import Manoeuvre
from assistant.game.opponent.skirmish import Enemies, Reach, Skirmish, Weapon
from assistant.game.opponent.tactics import Losses
from assistant.geometry import Point
from assistant.rules.core import sight
from assistant.rules.core.actions import Action, Orders, Resolve
from assistant.rules.core.floor import Mask
from assistant.rules.core.neighbours import Bases
from assistant.rules.core.objectives import Objective
from assistant.rules.core.outlines import Array
from assistant.rules.core.phases import Begin
from assistant.rules.core.scenario import Troops
from assistant.rules.core.state import Attack, Figure, State, TerrainKind
from assistant.rules.core.terrain import index_of
from assistant.rules.custom import ground
from assistant.rules.custom.combat import CustomCombat
from assistant.rules.custom.design import NO_EFFECT, Design, TroopType
from assistant.rules.custom.odds import expected_wounds
from assistant.rules.custom.play import Play, actions_left, hindrance, wounds_left
from assistant.rules.custom.terms import Edge, contest_of
from assistant.rules.custom.turns import CustomTurns, EndStep

# What is left of an attack for each point of cover.
COVERED = 0.65
PLAIN = TroopType(name="plain", move=0)


@lru_cache(maxsize=1024)
def _reaches(own: TroopType, theirs: TroopType, die: int) -> list[Reach]:
    found = []
    for weapon in own.attacks:
        for inches in (weapon.range, *(band.range for band in weapon.bands)):
            lost, taken = expected_wounds(
                contest_of(weapon, (own, theirs), (own.wounds, theirs.wounds), inches, Edge(die=die))
            )
            found.append(Reach(inches, Losses(lost / own.wounds, taken / theirs.wounds)))
    return found


class CustomTactics(Skirmish[Play]):
    @cached_property
    def turns(self) -> CustomTurns:
        turns = self.rules.turns
        assert isinstance(turns, CustomTurns)
        return turns

    @property
    def design(self) -> Design:
        return self.turns.design

    @cached_property
    def _worths(self) -> dict[str, float]:
        """By the square law: the root of how long a troop lasts and how hard it hits."""
        found, die = {}, self.design.die
        for troop in self.design.troops:
            blows = (
                (
                    expected_wounds(
                        contest_of(w, (troop, PLAIN), (1, w.dice * w.damage), w.range / 2, Edge())
                    )[1],
                    w.range,
                )
                for w in troop.attacks
            )
            punch = max((taken * (1 + min(inches, 24) / 4) for taken, inches in blows), default=0)
            found[troop.key] = math.sqrt((0.2 + punch) * troop.wounds * die / ((troop.save or die + 1) - 1))
        return found

    def decide(self, state: State[Play], side: int, ordered: bool, waited: int) -> Action:
        play, enemies = state.play, Enemies(self, state, side)
        left = actions_left(self.design, state, side) if self.design.order.action_dice else None
        plan = None if ordered or play.attacking else Manoeuvre(self, enemies, side, waited)
        groups = self._groups(state, side, enemies)
        for group in groups:
            if plan and not plan.dawdled:
                free = [
                    f
                    for f in group
                    if f.id not in play.moved and not hindrance(self.design, state, f, "move")
                ]
                movers = (
                    plan.move(free)
                    if left is None
                    else self._within(left, plan, enemies, group, free, waited)
                )
                if movers and (orders := plan.orders(movers)).moves:
                    return orders
            if chosen := self.attacks(enemies, group, waited)[:left]:
                return Resolve(tuple(chosen))
        done = play.moved | play.attacked
        idle = plan and not any(figure.id in done for group in groups for figure in group)
        return Orders(side, ()) if idle else EndStep()

    def _groups(self, state: State[Play], side: int, enemies: Bases) -> list[list[Figure]]:
        """Those that may act together: the army, or each unit that may. The nearest the enemy come first."""
        play, army, units = state.play, state.army(side), dict[int, list[Figure]]()
        army = [army[n] for n in enemies.gaps(Bases(army)).argsort(kind="stable")]
        if self.level == "random":
            self.random.shuffle(army)
        if not self.design.order.by_unit:
            return [army]
        active = play.active_unit
        for figure in army:
            if (unit := play.unit(figure.id)) not in play.spent and active in (None, unit):
                units.setdefault(unit, []).append(figure)
        return list(units.values())

    def _within(
        self,
        left: int,
        plan: Manoeuvre[Play],
        enemies: Enemies[Play],
        army: list[Figure],
        free: list[Figure],
        waited: int,
    ) -> list[Figure]:
        """The movers that so many actions allow. Those with an attack stay put, and each attack keeps one."""
        attackers, movers = {attack.attacker for attack in self.attacks(enemies, army, waited)}, []
        left -= len(attackers)
        for figure in free:
            if left > 0 and figure.id not in attackers and plan.move([figure]):
                movers.append(figure)
                left -= 1 + (figure.id in plan.attackers)
        return movers

    def progress(self, state: State[Play]) -> Hashable:
        return (
            super().progress(state),
            sum(state.play.points.values()),
            self.design.victory.turns and state.play.turn,
        )

    def army(self) -> list[Troops]:
        return [Troops(count=troop.count, tags=(troop.key,)) for troop in self.design.troops if troop.count]

    def terrain(self) -> Sequence[TerrainKind]:
        return [kind for kind in self.rules.terrain if self.design.effect(kind) != NO_EFFECT]

    def opening(self, first: int | None) -> Action:
        return Begin(first)

    def goes_first(self, state: State[Play], side: int) -> bool:
        """In phases it does if an enemy has yet to move."""
        return not state.play.phase or any(phase == "move" for _, phase in state.play.steps[1:])

    def worth(self, state: State[Play], figure: Figure) -> float:
        return self._worths[self.design.troop(figure.tags).key]

    def stride(self, figure: Figure) -> float:
        return self.design.troop(figure.tags).move

    def reaches(self, attacker: Figure, target: Figure) -> list[Reach]:
        return _reaches(self.design.troop(attacker.tags), self.design.troop(target.tags), self.design.die)

    def weapons(self, state: State[Play], figure: Figure) -> list[Weapon]:
        own = sorted(self.design.troop(figure.tags).attacks, key=lambda weapon: weapon.range)
        usable = (weapon for weapon in own if not hindrance(self.design, state, figure, weapon.kind))
        return [Weapon(weapon.key, weapon.range, weapon.kind == "shoot") for weapon in usable]

    def forecast(self, state: State[Play], attack: Attack) -> Losses:
        combat = self.rules.combat
        assert isinstance(combat, CustomCombat)
        return Losses(*expected_wounds(combat.terms(state, attack)[0]))

    def expected(self, state: State[Play], attack: Attack, beset: bool) -> Losses:
        lost = self.forecast(state, attack)
        own, theirs = (
            wounds_left(self.design, state, state.figures[n]) for n in (attack.attacker, attack.target)
        )
        return Losses(lost.attacker / own, lost.target / theirs)

    def slowed(self, state: State[Play], start: Point, ends: Array) -> Array:
        mm, index = super().slowed(state, start, ends), index_of(state.terrain)
        extra = np.array([self.design.effect(piece.kind).slows - 1 for piece in state.terrain])
        if not extra.any():
            return mm
        line, piece, share, entering = index.edges.crossings(
            np.full(ends.shape, start, float), ends, extra > 0
        )
        # All the way is slowed by what it begins in, and each crossing adds or ends that for the rest.
        changes = np.bincount(line, extra[piece] * np.where(entering, 1 - share, share - 1), len(mm))
        slowed: Array = mm * (1 + extra[index.pieces_at(start)].sum() + changes)
        return slowed

    def in_sight(self, state: State[Play], spots: Array, others: Array) -> Mask:
        return ~sight.hidden(state.terrain, ground.blockers(self.design), spots, others)

    def exposure(self, state: State[Play], spots: Array) -> Array:
        effects = (self.design.effect(piece.kind) for piece in state.terrain)
        cover = np.array([effect.cover + effect.save for effect in effects])
        if not cover.any():
            return np.ones(len(spots))
        left: Array = COVERED ** (index_of(state.terrain).covering(spots) * cover).max(1)
        return left

    def objectives(self, state: State[Play]) -> list[Objective]:
        return ground.objectives(self.design, state)
