"""How the computer plays a game from a file that has units."""

import math
from collections import Counter
from itertools import islice

from assistant.game.opponent.custom import CustomTactics
from assistant.game.opponent.goals import Goals
from assistant.game.opponent.marches import Marches
from assistant.game.opponent.tactics import Losses, caution
from assistant.geometry import INCH, Point
from assistant.rules.core.actions import Action, Orders, Resolve
from assistant.rules.core.neighbours import Bases
from assistant.rules.core.scenario import Troops
from assistant.rules.core.state import Attack, State
from assistant.rules.core.units import Unit
from assistant.rules.custom import ground, salvos
from assistant.rules.custom.odds import expected_wounds, wound_chances
from assistant.rules.custom.play import Play, actions_left, hindrance, wounds_left
from assistant.rules.custom.turns import EndStep
from assistant.rules.custom.unit_combat import UnitCombat

# So many of a unit's attacks are weighed: its fights, and then the nearest targets.
WEIGHED = 4
# An objective that stays held can be left, with no enemy within this many inches.
SAFE = 14
UNLIKELY = 1e-4


class UnitTactics(CustomTactics):
    @property
    def combat(self) -> UnitCombat:
        combat = self.rules.combat
        assert isinstance(combat, UnitCombat)
        return combat

    def decide(self, state: State[Play], side: int, ordered: bool, waited: int) -> Action:
        play, design, goals = state.play, self.design, self.goals(state, side)
        left = actions_left(design, state, side) if design.order.action_dice else math.inf
        marches, groups = Marches(self, state, side, goals, waited), self._units(state, side, goals)
        for group in [[unit] for unit in groups] if design.order.by_unit else [groups]:
            moves, attacks = list[tuple[int, Point]](), list[Attack]()
            for unit in (unit for unit in group if left > 0):
                gain, attack = self._best_attack(state, unit, goals, waited)
                free = play.moved.isdisjoint(unit.ids) and not hindrance(
                    design, state, unit.figures[0], "move"
                )
                own = marches.of(unit, gain) if free and not ordered and left > bool(attack) else []
                moves += own
                attacks += [attack] if attack and not own else []
                left -= 2 if own else bool(attack)  # one that moves keeps an action for its attack
            if moves and (orders := self.orders(state, side, moves)).moves:
                return orders
            if attacks:
                return Resolve(tuple(attacks))
        idle = (play.moved | play.attacked).isdisjoint(figure for unit in groups for figure in unit.ids)
        return Orders(side, ()) if idle and not (ordered or play.attacking) else EndStep()

    def _units(self, state: State[Play], side: int, goals: Goals) -> list[Unit]:
        """Those that may act: one with a marked figure first, and then the nearest the enemy."""
        play, enemies = state.play, Bases(state.enemies(side))
        active = play.active_unit if self.design.order.by_unit else None
        units = [
            unit
            for key, unit in self.combat.units.every(state).items()
            if key.side == side and key.number not in play.spent and active in (None, key.number)
        ]
        if self.level == "random":
            return self.random.sample(units, len(units))
        return sorted(
            units,
            key=lambda u: (
                not any(map(goals.leads, u.figures)),
                enemies.gaps(Bases(u.figures)).min().round(2),
            ),
        )

    def _best_attack(
        self, state: State[Play], unit: Unit, goals: Goals, waited: int
    ) -> tuple[float, Attack | None]:
        """With what it gains. One that has come all the way to fight does so."""
        legal = list(
            islice(self.combat.attacks(state, unit.figures[0]), 1 if self.level == "easy" else WEIGHED)
        )
        if not legal or self.level != "hard":
            return 0.2 * bool(legal), self.random.choice(legal) if legal else None
        gain, best = max(((self._gain(state, each, goals), each) for each in legal), key=lambda each: each[0])
        committed = not (state.play.moved.isdisjoint(unit.ids) and caution(waited))
        return max(0, gain), best if gain > 0 or committed else None

    def _gain(self, state: State[Play], attack: Attack, goals: Goals) -> float:
        (unit, target), lost = self.combat.units.parties(state, attack), self._rough(state, attack)
        bounty = max(map(goals.bounty, target.figures))
        own, theirs = (self.worth_of(state, each) / self.wounds_of(state, each) for each in (unit, target))
        return lost.target * theirs * bounty - lost.attacker * own

    def wounds_of(self, state: State[Play], unit: Unit) -> int:
        return sum(wounds_left(self.design, state, figure) for figure in unit.figures)

    def worth_of(self, state: State[Play], unit: Unit) -> float:
        """In figures of the game's usual worth."""
        usual = sum(self._worths.values()) / len(self._worths)
        return sum(self.worth(state, figure) for figure in unit.figures) / usual

    def forecast(self, state: State[Play], attack: Attack) -> Losses:
        """With the reply of those who are left, for each number that may fall."""
        (unit, target), agreed = self.combat.units.parties(state, attack), self.combat.terms(state, attack)
        falls, lost = Counter[int](), 0.0
        for wounds, chance in enumerate(wound_chances(agreed.salvo).tolist()):
            falls[agreed.salvo.felled(wounds)] += chance
        for felled, chance in falls.items():
            left = Unit(target.key, tuple(f for f in target.figures if f.id not in agreed.victims[:felled]))
            if chance > UNLIKELY and self.combat.strikes_back(attack.kind, left):
                reply = salvos.terms(self.design, state, attack.kind, left, unit, reply=True)
                lost += chance * expected_wounds(reply.salvo)[1]
        return Losses(lost, expected_wounds(agreed.salvo)[1])

    def _rough(self, state: State[Play], attack: Attack) -> Losses:
        """Quicker: the reply is reckoned by the share of the target that is expected to be left."""
        unit, target = self.combat.units.parties(state, attack)
        taken = expected_wounds(salvo := self.combat.terms(state, attack).salvo)[1]
        if not self.combat.strikes_back(attack.kind, target):
            return Losses(0, taken)
        reply = salvos.terms(self.design, state, attack.kind, target, unit, reply=True).salvo
        return Losses(expected_wounds(reply)[1] * (1 - taken / sum(salvo.wounds)), taken)

    def goals(self, state: State[Play], side: int) -> Goals:
        team, enemies = state.sides[side].team, Bases(state.enemies(side))
        open_ = [
            objective
            for objective, holder in ground.holders(self.design, state)
            if not (objective.stay_held and holder == state.play.holders.get(objective.at) == team)
            or enemies.inches_from(objective.at, objective.within * INCH).min(initial=SAFE) < SAFE
        ]
        return Goals(state, side, open_)

    def army(self) -> list[Troops]:
        return [Troops(count=kind.count, unit=kind.name) for kind in self.design.units if kind.count]

    def groups(self, troops: Troops) -> list[list[frozenset[str]]]:
        kind = next((kind for kind in self.design.units if kind.key == (troops.unit or "").casefold()), None)
        if kind is None:
            return super().groups(troops)
        return [
            [frozenset({member.key}) for member in kind.troops for _ in range(member.count)]
        ] * troops.count
