"""How the computer plays Yazan's rules: each unit fires, charges or moves, whichever is worth most."""

import math
from collections.abc import Sequence

import numpy as np

from assistant.game.opponent.tactics import (
    Array,
    Choice,
    Floor,
    Tactics,
    Troops,
    caution,
    inches_between,
    losses,
    spots_of,
    steps,
)
from assistant.geometry import Point
from assistant.rules.core.actions import Action, Resolve
from assistant.rules.core.state import Attack, State
from assistant.rules.yazan import contests, exchanges, movement, turn, units
from assistant.rules.yazan.contests import FIRE_RANGE, Charge, Force, Melee, Volley
from assistant.rules.yazan.units import Play, Unit

WORTH = {"infantry": 1, "cavalry": 2.5, "gun": 1.2}
# How much an attack that can be made next turn, and one that the enemy can make first, count beside one now.
HOPE, FEAR = 0.4, 0.8
EAGERNESS = 0.01
# Inches that a move keeps from its limit, and from any enemy.
SLACK, ARMS_LENGTH = 0.2, 1.0
HUGE = 40
EASY_CHARGES = 0.3


def _net(contest: Volley | Melee | Charge, attacker: str, target: str) -> float:
    huge = not isinstance(contest, Volley) and contest.attacker.count + contest.target.count > HUGE
    lost = losses(contest, huge)
    return lost.target * WORTH[target] - lost.attacker * WORTH[attacker]


def _prospects(state: State[Play], unit: Unit, target: Unit, inches: Array, defends: bool = True) -> Array:
    """The best that one unit could do to another from each distance, on open ground."""
    own, theirs = (
        Force(len(unit.figures), unit.troop),
        Force(len(target.figures), target.troop, rolls=defends),
    )
    fire = _net(contests.volley(own, theirs.count, state.options), unit.troop, target.troop) * (
        unit.troop != "cavalry"
    )
    charge = _net(Charge(own, theirs), unit.troop, target.troop) * (unit.troop != "gun")
    best: Array = np.maximum(
        fire * (inches <= FIRE_RANGE), charge * (inches <= movement.charge_length(unit.troop) + units.CONTACT)
    )
    return best


class YazanTactics(Tactics[Play]):
    def choose(self, state: State[Play], side: int, ordered: bool) -> Choice:
        every = list(units.all_units(state).values())
        free = [
            u
            for u in every
            if u.side == side and not (turn.hindrance(state, u.key) or movement.has_moved(state, u))
        ]
        enemies = [unit for unit in every if state.foes(unit.figures[0], state.army(side)[0])] if free else []
        if not enemies:
            return Choice(turn.EndTurn())
        floor, moves, attacks = self.floor(state), [], []
        for unit in free:
            shift, resting, moving = self._best_move(state, unit, enemies, floor)
            worth, attack = self._best_attack(state, unit, enemies, resting)
            if attack and (ordered or worth >= moving):
                attacks.append((worth - resting, attack))
            elif not ordered and shift.any():
                for figure in unit.figures:
                    floor.move(figure.id, to := figure.at + shift)
                    moves.append((figure.id, Point(*to)))
        if not ordered and moves:
            return Choice(self.orders(state, side, moves), "approach")
        if attacks and (best := max(attacks, key=lambda found: found[0]))[0] > 0:
            return Choice(Resolve((best[1],)), "attack", best[1])
        return Choice(turn.EndTurn())

    def army(self) -> list[Troops]:
        kinds = ((4, "infantry"), (3, "cavalry"), (2, "gun"), (4, "infantry"))
        return [Troops(count, frozenset({troop})) for count, troop in kinds]

    def opening(self, first: int | None) -> Action:
        return turn.Begin(first)

    def _threats(
        self, state: State[Play], unit: Unit, enemies: Sequence[Unit], inches: Array, defends: bool
    ) -> Array:
        able = [
            state.play.marked.get(e.key) != turn.BEFORE and e.key not in state.play.engaged for e in enemies
        ]
        each = [
            _prospects(state, enemy, unit, inches[:, n], defends) * able[n] for n, enemy in enumerate(enemies)
        ]
        harm: Array = np.minimum(np.sum(each, axis=0), len(unit.figures) * WORTH[unit.troop])
        return harm * FEAR * caution(state.play.turn // 3)

    def _inches(self, unit: Unit, enemies: Sequence[Unit], shifts: Array) -> Array:
        spots, radius = spots_of(unit.figures) + shifts[:, None], unit.figures[0].radius
        return np.stack(
            [inches_between(spots, radius, enemy.figures).min(axis=(1, 2)) for enemy in enemies], axis=1
        )

    def _best_move(
        self, state: State[Play], unit: Unit, enemies: Sequence[Unit], floor: Floor
    ) -> tuple[Array, float, float]:
        """The move, what staying put is worth, and what that move is."""
        here = spots_of(unit.figures)
        ways = sorted(
            (spots_of(enemy.figures).mean(0) - here.mean(0) for enemy in enemies),
            key=lambda way: math.hypot(*way),
        )
        shifts = steps(movement.MOVES[unit.troop] - SLACK, ways[:2])
        inches = self._inches(unit, enemies, shifts)
        fits = floor.fits(here + shifts[:, None], max(f.radius for f in unit.figures), unit.ids).all(1)
        fits &= inches.min(1) > ARMS_LENGTH
        if self.level == "random":
            scores = np.array([0, *(self.random.random() / 2 for _ in shifts[1:])])
        elif self.level == "easy":
            scores = -np.abs(inches.min(1) - FIRE_RANGE + 1) / 100
        else:
            hopes = np.max(
                [_prospects(state, unit, enemy, inches[:, n]) for n, enemy in enumerate(enemies)], axis=0
            )
            scores = (
                HOPE * hopes - self._threats(state, unit, enemies, inches, True) - EAGERNESS * inches.min(1)
            )
        fits[0] = True
        best = int(np.where(fits, scores, -math.inf).argmax())
        return shifts[best], float(scores[0]), float(scores[best])

    def _best_attack(
        self, state: State[Play], unit: Unit, enemies: Sequence[Unit], resting: float
    ) -> tuple[float, Attack | None]:
        attacks = [
            attack for attack in self.rules.combat.attacks(state, unit.figures[0]) if attack.kind != "melee"
        ]
        if not attacks:
            return resting, None
        if self.level == "random":
            return self.random.random(), self.random.choice(attacks)
        if self.level == "easy":
            wanted = attacks[0].kind == "fire" or self.random.random() < EASY_CHARGES
            return (1, attacks[0]) if wanted else (resting, None)
        inches = self._inches(unit, enemies, np.zeros((1, 2)))
        before = float(self._threats(state, unit, enemies, inches, True)[0])

        def worth(attack: Attack) -> float:
            """Its losses also lessen what the target can do in return, and a charger cannot defend itself."""
            target = units.unit_of(state, attack.target)
            contest = exchanges.terms(state, attack.kind, unit, target, set()).contest
            net = _net(contest, unit.troop, target.troop)
            left = target.figures[: max(1, round(len(target.figures) - max(0, net) / WORTH[target.troop]))]
            weakened = [
                target._replace(figures=left) if enemy.key == target.key else enemy for enemy in enemies
            ]
            return (
                net + before - float(self._threats(state, unit, weakened, inches, attack.kind != "charge")[0])
            )

        best = max(attacks, key=worth)
        return resting + worth(best), best
