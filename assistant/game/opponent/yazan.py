"""How the computer plays Yazan's rules: each unit fires, charges or moves, whichever is worth most."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import islice

import numpy as np
from scipy.spatial.distance import cdist

from assistant.game.opponent.detours import Detours
from assistant.game.opponent.tactics import Losses, Tactics, caution, losses, steps
from assistant.geometry import INCH, Point
from assistant.rules.core import neighbours
from assistant.rules.core.actions import Action, Orders, Resolve
from assistant.rules.core.distance import apart
from assistant.rules.core.neighbours import Bases
from assistant.rules.core.outlines import Array
from assistant.rules.core.phases import Begin
from assistant.rules.core.scenario import Troops
from assistant.rules.core.state import Attack, Figure, State
from assistant.rules.core.units import Unit
from assistant.rules.yazan import contests, exchanges, movement, turn, units
from assistant.rules.yazan.contests import FIRE_RANGE, Charge, Force, Melee, Volley
from assistant.rules.yazan.units import Play

WORTH = {"infantry": 1, "cavalry": 2.5, "gun": 1.2}
# How much an attack that can be made next turn, and one that the enemy can make first, count beside one now.
HOPE, FEAR = 0.4, 0.8
EAGERNESS, GOALS = 0.01, 2
# Inches that a move keeps from its limit, and from any enemy.
SLACK, ARMS_LENGTH = 0.2, 1.0
HUGE = 40
EASY_CHARGES = 0.3
# Every target is ranked as if on open ground, and then so many are weighed as they stand.
WEIGHED = 4


def _losses(contest: Volley | Melee | Charge) -> Losses:
    return losses(
        contest, not isinstance(contest, Volley) and contest.attacker.count + contest.target.count > HUGE
    )


def _net(contest: Volley | Melee | Charge, attacker: str, target: str) -> float:
    lost = _losses(contest)
    return lost.target * WORTH[target] - lost.attacker * WORTH[attacker]


@lru_cache(maxsize=4096)
def _prospect(own: Force, theirs: Force, guns: str) -> tuple[float, float, float]:
    """On open ground: what its fire gains, what its charge gains, and how far that reaches."""
    fire = _net(contests.volley(own, theirs.count, {"guns": guns}), own.troop, theirs.troop)
    charge = 0 if own.troop == "gun" else _net(Charge(own, theirs), own.troop, theirs.troop)
    return fire * (own.troop != "cavalry"), charge, movement.charge_length(own.troop) + units.CONTACT


def _best(prospects: Array, inches: Array) -> Array:
    fire, charge, reach = prospects.T
    best: Array = np.maximum(fire * (inches <= FIRE_RANGE), charge * (inches <= reach))
    return best


def _force(unit: Unit, rolls: bool = True) -> Force:
    return Force(len(unit.figures), unit.troop, rolls=rolls)


class YazanTactics(Tactics[Play]):
    compulsory = ("melee",)

    def decide(self, state: State[Play], side: int, ordered: bool, waited: int) -> Action:
        every, allies = units.UNITS.every(state).values(), state.members({state.sides[side].team})
        own, enemies = [u for u in every if u.side == side], [u for u in every if u.side not in allies]
        if not (own and enemies):
            return turn.EndTurn()
        field, moves, attacks = _Field(self, state, side, enemies, waited), list[tuple[int, Point]](), []
        moved = {unit.key for unit in own if movement.has_moved(state, unit)}
        own.sort(key=lambda unit: not any(map(field.goals.leads, unit.figures)))
        for unit in (unit for unit in own if not turn.hindrance(state, unit.key)):
            if ordered and unit.key in moved:  # it has chosen that move over any charge
                continue
            gain, attack = field.best_attack(unit)
            shift, moving = (np.zeros(2), 0) if ordered or unit.key in moved else field.best_move(unit)
            if attack and gain > 0 and gain >= moving:
                attacks.append((gain, attack))
            elif shift.any():
                for figure in unit.figures:
                    field.floor.move(figure.id, to := figure.at + shift)
                    field.goals.put(figure, to)
                    moves.append((figure.id, Point(*to)))
        if moves and (orders := self.orders(state, side, moves)).moves:
            return orders
        if attacks:
            return Resolve((max(attacks, key=lambda found: found[0])[1],))
        if melees := tuple(attack for attack in self.rules.combat.propose(state) if attack.kind == "melee"):
            return Resolve(melees)
        return turn.EndTurn() if ordered or moved or state.play.done else Orders(side, ())

    def worth(self, state: State[Play], figure: Figure) -> float:
        return WORTH[units.troop_of(figure)]

    def forecast(self, state: State[Play], attack: Attack) -> Losses:
        return _losses(
            exchanges.terms(
                state, attack.kind, *units.UNITS.parties(state, attack), state.play.rolled
            ).contest
        )

    def army(self) -> list[Troops]:
        kinds = ((4, "infantry"), (3, "cavalry"), (2, "gun"), (4, "infantry"))
        return [Troops(count=count, tags=(troop,)) for count, troop in kinds]

    def opening(self, first: int | None) -> Action:
        return Begin(first)


class _Field:
    """The enemy's units, as one side weighs them."""

    def __init__(
        self, tactics: YazanTactics, state: State[Play], side: int, enemies: Sequence[Unit], waited: int
    ) -> None:
        self._tactics, self._state, self._enemies, self.floor = tactics, state, enemies, tactics.floor(state)
        self._fear, self._guns = FEAR * caution(waited * 2 // 3), str(state.options["guns"])
        self.goals = tactics.goals(state, side)
        self._bases = Bases([figure for unit in enemies for figure in unit.figures])
        self._detours = Detours(state, self._bases, not self._fear)
        sizes = [len(unit.figures) for unit in enemies]
        self._firsts = np.cumsum([0, *sizes[:-1]])
        self._middles = np.add.reduceat(self._bases.spots, self._firsts) / np.array(sizes)[:, None]
        play = state.play
        self._able = np.array(
            [play.marked.get(e.key) != turn.BEFORE and e.key not in play.engaged for e in enemies]
        )
        self._leeway = neighbours.leeway(state, list(state.figures.values()))
        self._prospects: dict[tuple[Force, bool], Array] = {}

    def _against(self, own: Force, theirs: bool = False) -> Array:
        """Its prospects against each enemy, or with `theirs` those of each against it."""
        if (own, theirs) not in self._prospects:
            pairs = ((_force(enemy), own) if theirs else (own, _force(enemy)) for enemy in self._enemies)
            self._prospects[own, theirs] = np.array([_prospect(*pair, self._guns) for pair in pairs])
        return self._prospects[own, theirs]

    def _inches(self, unit: Unit, shifts: Array) -> Array:
        """A row for each shift of the unit, and a column for each enemy."""
        own = Bases(unit.figures)
        if len(own.figures) == 1:
            each = self._bases.inches_from(own.spots + shifts, own.radii)
        else:
            each = np.array(
                [self._bases.inches_from(own.spots + shift, own.radii).min(0) for shift in shifts]
            )
        return np.minimum.reduceat(each, self._firsts, axis=1)

    def _threat(self, unit: Unit, prospects: Array, inches: Array) -> Array:
        harm: Array = np.minimum(_best(prospects, inches) @ self._able, len(unit.figures) * WORTH[unit.troop])
        return harm * self._fear

    def best_move(self, unit: Unit) -> tuple[Array, float]:
        """And what it gains on staying put."""
        here, level = Bases(unit.figures).spots, self._tactics.level
        nearest = self._middles[cdist([here.mean(0)], self._middles)[0].argsort()[:2]]
        nearest = np.concatenate([nearest, self.goals.towards(here.mean(0))])
        detour = self._detours.step(Bases(unit.figures), stride := movement.MOVES[unit.troop] - SLACK)
        shifts = steps(stride, nearest - here.mean(0) if detour is None else [detour])
        fits = self.floor.fits_all(here[:, None] + shifts, unit.figures)
        fits[0] = True
        inches = self._inches(unit, shifts := shifts[fits])
        gaps = inches.min(1)
        to_go = gaps if detour is None else np.hypot(*(shifts - detour).T) / INCH + FIRE_RANGE
        if level == "random":
            scores = np.array([0.0, *(self._tactics.random.random() / 2 for _ in shifts[1:])])
        elif level == "easy":
            scores = -np.abs(to_go - FIRE_RANGE + 1) / 100
        else:
            hopes = _best(self._against(_force(unit)), inches).max(1)
            scores = (
                HOPE * hopes
                - self._threat(unit, self._against(_force(unit), True), inches)
                - EAGERNESS * to_go
            )
        if self.goals and level != "random":
            prizes = self.goals.prize_of_all(unit.figures, here[:, None] + shifts)
            scores = scores + prizes * (GOALS if level == "hard" else 1 / 4)
        scores[1:][gaps[1:] <= ARMS_LENGTH] = -math.inf
        return shifts[scores.argmax()], float(scores.max() - scores[0])

    def best_attack(self, unit: Unit) -> tuple[float, Attack | None]:
        """With what it gains."""
        level, random, inches = (
            self._tactics.level,
            self._tactics.random,
            self._inches(unit, np.zeros((1, 2)))[0],
        )
        fire, charge, _ = self._against(_force(unit)).T
        if level == "hard":
            orders = inches * 1e-9 - fire, inches * 1e-9 - charge
        else:
            orders = (inches if level == "easy" else np.array([random.random() for _ in inches]),) * 2
        found = [
            each
            for kind, order in zip(("fire", "charge"), orders, strict=True)
            for each in islice(self._legal(unit, kind, inches, order), WEIGHED if level == "hard" else 1)
        ]
        if not found:
            return 0, None
        if level == "random":
            return random.random(), random.choice(found)[1]
        if level == "easy":
            return (
                (1, found[0][1])
                if found[0][1].kind == "fire" or random.random() < EASY_CHARGES
                else (0, None)
            )
        return max(((self._gain(unit, *each, inches), each[1]) for each in found), key=lambda each: each[0])

    def _legal(self, unit: Unit, kind: str, inches: Array, order: Array) -> Iterator[tuple[int, Attack]]:
        """Each with its enemy's column, lowest in `order` first."""
        if unit.troop == ("cavalry" if kind == "fire" else "gun"):
            return
        state, reach = (
            self._state,
            FIRE_RANGE if kind == "fire" else movement.charge_length(unit.troop) + units.CONTACT,
        )
        near = (inches <= reach + self._leeway).nonzero()[0]
        for column in near[order[near].argsort(kind="stable")].tolist():
            own, other = neighbours.closest(unit.figures, self._enemies[column].figures)
            attack = Attack(kind, own.id, other.id)
            if not self._tactics.rules.combat.objection(state, attack) and (
                kind == "fire"
                or state.options["after_charge"] == "return"
                or self._has_room(unit, own, other)
            ):
                yield column, attack

    def _has_room(self, unit: Unit, own: Figure, other: Figure) -> bool:
        """For chargers that are to stay where these two meet."""
        shift = np.subtract(own.at.towards(other.at, apart(own, other)), own.at)
        return all(self.floor.is_clear(figure.at + shift, figure.radius, unit.ids) for figure in unit.figures)

    def _gain(self, unit: Unit, column: int, attack: Attack, inches: Array) -> float:
        """Its losses also lessen what the target can do in return, and a charger cannot defend itself."""
        target, own = self._enemies[column], _force(unit, rolls=attack.kind != "charge")
        net = _net(
            exchanges.terms(self._state, attack.kind, unit, target, set()).contest, unit.troop, target.troop
        )
        left = max(1, round(len(target.figures) - max(0, net) / WORTH[target.troop]))
        after = self._against(own, True).copy()
        after[column] = _prospect(Force(left, target.troop), own, self._guns)
        before = self._threat(unit, self._against(_force(unit), True), inches)
        net += max(0, net) * (max(map(self.goals.bounty, target.figures)) - 1)
        return net + float(before - self._threat(unit, after, inches))
