"""Attacks in a game from a file that has no units: figure against figure."""

from collections.abc import Callable, Iterator, Sequence
from itertools import chain

import numpy as np
from numpy.typing import ArrayLike

from assistant.rules.core import neighbours, sight
from assistant.rules.core.act import Act
from assistant.rules.core.attacks import basic_objection, in_turn
from assistant.rules.core.dice import Purpose
from assistant.rules.core.distance import between
from assistant.rules.core.moves import log_overruns
from assistant.rules.core.objections import Objection, RuleError, Why
from assistant.rules.core.rules import Combat
from assistant.rules.core.state import Attack, Figure, State
from assistant.rules.custom import ground
from assistant.rules.custom.contests import Opposed, Volley
from assistant.rules.custom.design import AttackType, Design
from assistant.rules.custom.events import CustomWhy, Struck
from assistant.rules.custom.movement import CustomMovement
from assistant.rules.custom.play import Play, hindrance, wounds_left
from assistant.rules.custom.special import Party
from assistant.rules.custom.terms import contest_of, edge_of


def _spend(state: State[Play], attack: Attack) -> None:
    state.play.attacked.add(attack.attacker)


class CustomCombat(Combat[Play]):
    casualties = "stay"

    def __init__(self, design: Design, end_step: Callable[[Act[Play]], None]) -> None:
        self._design, self._end_step = design, end_step
        self._weapons = {weapon.key: weapon for troop in design.troops for weapon in troop.attacks}
        self.kinds = self.pooled = tuple(self._weapons)

    def weapon(self, state: State[Play], attack: Attack) -> AttackType:
        """Another troop's, if the players have allowed a figure an attack that it lacks."""
        own = self._design.troop(state.figure(attack.attacker).tags).attacks
        return next((weapon for weapon in own if weapon.key == attack.kind), self._weapons[attack.kind])

    def terms(self, state: State[Play], attack: Attack) -> tuple[Volley | Opposed, tuple[str, ...]]:
        """With the names of the special rules that apply."""
        design, weapon = self._design, self.weapon(state, attack)
        attacker, target = state.figure(attack.attacker), state.figure(attack.target)
        ours, theirs = Party(design, state, (attacker,)), Party(design, state, (target,))
        ours.attacks(theirs, weapon.kind)
        troops = design.troop(attacker.tags), design.troop(target.tags)
        edge = edge_of(ours, troops[0], weapon, theirs)
        wounds = wounds_left(design, state, attacker), wounds_left(design, state, target)
        contest = contest_of(weapon, troops, wounds, between(state, attacker, target).judged, edge)
        return contest, tuple(rule.name for rule in edge.rules)

    def objection(self, state: State[Play], attack: Attack) -> Objection | None:
        if objection := basic_objection(state, attack):
            return objection
        attacker, target, weapon = (
            state.figure(attack.attacker),
            state.figure(attack.target),
            self.weapon(state, attack),
        )
        if weapon not in self._design.troop(attacker.tags).attacks:
            return Objection(CustomWhy.UNARMED)
        if objection := hindrance(self._design, state, attacker, weapon.kind):
            return objection
        if not (distance := between(state, attacker, target)).within(weapon.range):
            return Objection(CustomWhy.OUT_OF_RANGE, (attacker.side,), distance, weapon.range)
        if weapon.kind == "shoot" and (block := ground.block(self._design, state, attacker.at, target.at)):
            return Objection(CustomWhy.NO_SIGHT, key=block.kind)
        return None

    def attacks(self, state: State[Play], figure: Figure) -> Iterator[Attack]:
        """Fights first, and then the nearest target first."""
        return self._attacks_on(state, figure, neighbours.Bases(state.enemies(figure.side)))

    def _attacks_on(
        self, state: State[Play], figure: Figure, enemies: neighbours.Bases, wanted: ArrayLike = True
    ) -> Iterator[Attack]:
        weapons = sorted(self._design.troop(figure.tags).attacks, key=lambda weapon: weapon.range)
        for weapon in (
            w for w in weapons if figure.active and not hindrance(self._design, state, figure, w.kind)
        ):
            inches = enemies.inches_from(figure.at, figure.radius)[0]
            leeway = neighbours.leeway(state, [figure, *enemies.least_sure])
            near = np.logical_and(inches <= weapon.range + leeway, wanted).nonzero()[0]
            near = near[inches[near].round(9).argsort(kind="stable")]
            if weapon.kind == "shoot":
                kinds, spot = ground.blockers(self._design), np.array([figure.at], float)
                near = near[~sight.hidden(state.terrain, kinds, spot, enemies.spots[near])[0]]
            every = (Attack(weapon.key, figure.id, enemies.figures[n].id) for n in near)
            yield from (attack for attack in every if not self.objection(state, attack))

    def propose(self, state: State[Play]) -> list[Attack]:
        """One attack a figure, at the nearest target that has not had its share."""
        if (side := state.play.side) is None:
            return []
        trial, found, enemies = state.fork(), [], neighbours.Bases(state.enemies(side))
        columns = {enemy.id: column for column, enemy in enumerate(enemies.figures)}
        due = np.array([wounds_left(self._design, state, enemy) for enemy in enemies.figures])
        for figure in state.army(side):
            options = (self._attacks_on(trial, figure, enemies, wanted) for wanted in (due > 0, due <= 0))
            if chosen := next(chain.from_iterable(options), None):
                found.append(chosen)
                due[columns[chosen.target]] -= 1
                trial.play.attacked.add(figure.id)
        return found

    def new_objection(
        self, state: State[Play], attack: Attack, excused: Objection | None
    ) -> Objection | None:
        """The fallen neither strike nor are struck, whatever the players allow."""
        if state.figure(attack.attacker).down:
            return Objection(Why.ATTACKER_FALLEN)
        if state.figure(attack.target).down:
            return Objection(Why.TARGET_FALLEN)
        return None if state.version < 3 else super().new_objection(state, attack, excused)

    def resolve(self, act: Act[Play], attacks: Sequence[Attack]) -> None:
        state = act.state
        if state.play.side is None:
            raise RuleError(CustomWhy.TURN_UNBEGUN)
        log_overruns(CustomMovement(self._design), act, [state.figure(attack.attacker) for attack in attacks])
        for attack in in_turn(self, act, attacks, _spend):
            _spend(state, attack)
            self._strike(act, attack)
        if state.version < 3:  # an attack that was called off was spent all the same
            state.play.attacked |= {attack.attacker for attack in attacks}
        if state.play.attacking:
            self._end_step(act)

    def _strike(self, act: Act[Play], attack: Attack) -> None:
        state, pair = act.state, (attack.attacker, attack.target)
        attacker, target = map(state.figure, pair)
        contest, rules = self.terms(state, attack)
        outcome, values = act.contest(contest, (attacker.side, target.side), Purpose(attack.kind, pair))
        for figure, wounds in ((attacker, outcome.attacker_lost), (target, outcome.target_lost)):
            if wounds >= wounds_left(self._design, state, figure):
                act.fell(figure.id)
            elif wounds:
                state.play.wounds[figure.id] = state.play.wounds.get(figure.id, 0) + wounds
        distance = between(state, attacker, target)
        act.log(Struck(pair, attack.kind, distance, contest, tuple(values), outcome, rules))
