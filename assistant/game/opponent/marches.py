"""Where a unit should go, in a game from a file: an advance, a rush or a charge.

A place is worth the attack that can be made from it and what it holds, less what the enemy could do to it.
"""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from scipy.spatial.distance import cdist

from assistant.game.opponent.detours import Detours
from assistant.game.opponent.goals import Goals
from assistant.game.opponent.manoeuvre import EASY_DAWDLES, SLACK
from assistant.game.opponent.tactics import ROUND, caution, steps
from assistant.geometry import INCH, Point
from assistant.rules.core import neighbours
from assistant.rules.core.distance import apart, extent
from assistant.rules.core.floor import CLEARANCE, Floor, Mask
from assistant.rules.core.neighbours import Bases
from assistant.rules.core.outlines import Array
from assistant.rules.core.state import Figure, State
from assistant.rules.core.units import Unit
from assistant.rules.custom import bases, salvos, squads
from assistant.rules.custom.movement import Pace
from assistant.rules.custom.play import Play

if TYPE_CHECKING:
    from assistant.game.opponent.squads import UnitTactics

# Places are weighed against this many of the nearest enemy units.
MINDED = 4
# How much an inch nearer the enemy, a threat and the goals count, beside an attack.
EAGERNESS, FEAR, GOALS = 0.01, 0.3, 1.5
# The share of a unit that is expected to get within reach of an enemy.
IN_REACH = 0.8


class Choice(NamedTuple):
    shift: Array  # of the whole unit
    inches: float  # the most that it may count as
    target: Unit | None = None  # to close with


def _can_turn(unit: Unit) -> bool:
    """Whether its bases that are not round have room to face any way, as they do when they move."""
    oblong = [figure for figure in unit.figures if figure.oblong]
    return int((neighbours.gaps(oblong, unit.figures) == 0).sum()) <= len(oblong)


class Marches:
    """The moves of one side, made unit by unit."""

    def __init__(
        self, tactics: "UnitTactics", state: State[Play], side: int, goals: Goals, waited: int
    ) -> None:
        self._tactics, self._state, self._side, self._goals = tactics, state, side, goals
        self._design, self._caution = tactics.design, caution(waited)

    @cached_property
    def _floor(self) -> Floor:
        return self._tactics.floor(self._state)

    @cached_property
    def _enemies(self) -> tuple[list[Unit], Array]:
        """With the middle of each."""
        units = self._tactics.combat.units.enemies(self._state, self._side)
        return units, np.array([Bases(unit.figures).spots.mean(0) for unit in units]).reshape(-1, 2)

    @cached_property
    def _detours(self) -> Detours:
        return Detours(self._state, Bases(self._state.enemies(self._side)), not self._caution)

    def _pace(self, unit: Unit) -> Pace:
        """That all its figures can keep."""
        return self._tactics.turns.movement.paces(self._state, unit.figures[0]).slowest

    def of(self, unit: Unit, gain_here: float) -> list[tuple[int, Point]]:
        """Where its figures go, if any does. `gain_here` is that of its best attack without a move."""
        tactics, pace = self._tactics, self._pace(unit)
        if pace.advance <= SLACK or (tactics.level == "easy" and tactics.random.random() < EASY_DAWDLES):
            return []
        units, middles = self._enemies
        near = [units[n] for n in cdist([Bases(unit.figures).spots.mean(0)], middles)[0].argsort()[:MINDED]]
        choices = self._choices(unit, pace, near)
        if tactics.level == "random":
            scores = np.array([tactics.random.random() for _ in choices])
        else:
            scores = self._scores(unit, pace, near, choices, gain_here)
        for choice in (choices[n] for n in (-scores).argsort(kind="stable")):
            if (places := self._places(unit, pace, choice)) is not None:
                for figure in unit.figures:
                    self._goals.put(figure, places[figure.id])
                return [(f.id, places[f.id]) for f in unit.figures if math.dist(f.at, places[f.id]) > 1]
        return []

    def _choices(self, unit: Unit, pace: Pace, near: Sequence[Unit]) -> list[Choice]:
        """The first is to stay. Those that the unit cannot make in its present shape are a last resort."""
        here = Bases(unit.figures).spots
        middle, detour = here.mean(0), self._detours.step(Bases(unit.figures), pace.advance)
        ways = [*(Bases(enemy.figures).spots.mean(0) - middle for enemy in near[:2])]
        ways += [*(self._goals.towards(middle) - middle), *([] if detour is None else [detour])]
        every = [Choice(shift, pace.advance) for shift in steps(pace.advance - SLACK, ways)]
        every += [
            Choice(shift, pace.rush) for shift in (steps(pace.rush - SLACK, ways)[1:] if pace.rush else ())
        ]
        shifts, limits = np.array([each.shift for each in every]), np.array([each.inches for each in every])
        able = np.all([self._can_reach(f, f.at + shifts, limits, pace) for f in unit.figures], 0)
        fits = able & self._floor.fits_all(here[:, None] + shifts, unit.figures)
        kept = fits if fits.sum() > 3 or squads.on_tray(self._design, self._state, unit) else able
        found = [every[0], *(choice for choice, keep in zip(every[1:], kept[1:], strict=True) if keep)]
        reach, run = self._tactics.combat.reach(unit, "fight"), max(pace.advance, pace.charge)
        for enemy in near if reach else ():
            own, other = neighbours.closest(unit.figures, enemy.figures)
            if (mm := apart(own, other)) < (run + reach - 2 * SLACK) * INCH:
                to = own.at.towards(other.at, max(0, min(mm - 3 * CLEARANCE, (run - SLACK) * INCH)))
                found.append(Choice(np.subtract(to, own.at), run, enemy))
        return found

    def _can_reach(self, figure: Figure, spots: Array, inches: Array | float, pace: Pace) -> Mask:
        start = figure.origin or figure.at
        mm = self._tactics.slowed(self._state, start, spots) if pace.slowed else np.hypot(*(spots - start).T)
        return mm <= inches * INCH - 1

    def _harm(self, unit: Unit, kind: str, target: Unit, inches: Array) -> Array:
        """Roughly what an attack would be worth from each distance, in the open and with no special rule."""
        tactics, design, wounds = self._tactics, self._design, np.zeros(len(inches))
        troops = [design.troop(figure.tags) for figure in target.figures]
        save, toughest = (
            salvos.commonest_save(design, troops) or design.die + 1,
            max(t.wounds for t in troops),
        )
        for tags, count in Counter(figure.tags for figure in unit.figures).items():
            own = np.zeros(len(inches))
            for weapon in reversed(salvos.weapons(design.troop(tags), kind)):
                hits = count * weapon.dice * min(weapon.blast, len(troops)) * min(weapon.damage, toughest)
                unsaved = hits * min(1, (save + weapon.pierce - 1) / design.die)
                for reach in sorted((weapon.range, *(band.range for band in weapon.bands)), reverse=True):
                    own[inches <= reach] = (
                        unsaved * (weapon.sides + 1 - (weapon.needs_at(reach) or 0)) / weapon.sides
                    )
            wounds += own
        share: Array = np.minimum(1, wounds / tactics.wounds_of(self._state, target))
        return share * tactics.worth_of(self._state, target)

    def _fight(self, unit: Unit, target: Unit, bounty: float = 1) -> float:
        """What beginning one would gain."""
        blow, reply = (self._harm(a, "fight", b, np.zeros(1))[0] for a, b in ((unit, target), (target, unit)))
        left = 1 - IN_REACH * blow / self._tactics.worth_of(self._state, target)
        return float(
            IN_REACH * (blow * bounty - reply * left * self._tactics.combat.strikes_back("fight", target))
        )

    def _scores(
        self, unit: Unit, pace: Pace, near: Sequence[Unit], choices: Sequence[Choice], gain_here: float
    ) -> Array:
        tactics, state, own, hard = (
            self._tactics,
            self._state,
            Bases(unit.figures),
            self._tactics.level == "hard",
        )
        shifts = np.array([choice.shift for choice in choices])
        spots, middles = own.spots[:, None] + shifts, own.spots.mean(0) + shifts
        may_shoot = np.array([choice.inches <= pace.advance and not choice.target for choice in choices])
        gains, threats, to_go = np.zeros(len(choices)), np.zeros(len(choices)), np.full(len(choices), 100.0)
        exposed = tactics.exposure(state, middles)
        for enemy in near:
            theirs, bounty = Bases(enemy.figures), max(map(self._goals.bounty, enemy.figures))
            middle, (front, _) = theirs.spots.mean(0)[None], neighbours.closest(unit.figures, enemy.figures)
            inches, seen = (
                theirs.inches_from(middles, 0).min(1),
                tactics.in_sight(state, middles, middle)[:, 0],
            )
            gaps = np.minimum(inches, theirs.inches_from(front.at + shifts, front.radius).min(1))
            shots = (
                self._harm(unit, "shoot", enemy, inches) * may_shoot * seen * tactics.exposure(state, middle)
            )
            gains, to_go = np.maximum(gains, shots * bounty), np.minimum(to_go, gaps)
            if closing := [n for n, choice in enumerate(choices) if choice.target is enemy]:
                gains[closing] = self._fight(unit, enemy, bounty) + 0.2 * (not self._caution) if hard else 0.2
            if hard and not enemy.figures[0].shaken:
                speed, reach = self._pace(enemy), tactics.combat.reach(enemy, "fight")
                fire = self._harm(enemy, "shoot", unit, inches - speed.advance) * exposed * (1 + seen) / 2
                charge = self._fight(enemy, unit) * (gaps <= max(speed.advance, speed.charge) + reach)
                threats += np.maximum(fire, charge)
        gains[0] = gain_here
        prizes = self._goals.prize_of_all(unit.figures, spots) if self._goals else 0
        if not hard:
            return np.asarray(0.2 * (gains > 0) - 0.02 * to_go + prizes / 4)
        fear = FEAR * self._caution * np.minimum(threats, tactics.worth_of(state, unit))
        scores: Array = gains + GOALS * prizes - fear - EAGERNESS * (4 - 3 * self._caution) * to_go
        return scores

    def _places(self, unit: Unit, pace: Pace, choice: Choice) -> dict[int, Point] | None:
        """None if it cannot be done after all. Stragglers rejoin, and chargers spread round their target."""
        design, state, floor = self._design, self._state, self._floor
        places = {figure.id: Point(*(figure.at + choice.shift).tolist()) for figure in unit.figures}
        spots, tray = np.array([*places.values()])[:, None], squads.on_tray(design, state, unit)
        rigid = not choice.shift.any() or (
            floor.fits_all(spots, unit.figures)[0]
            and (tray or _can_turn(unit))
            and all(
                self._can_reach(f, own, choice.inches, pace)[0]
                for f, own in zip(unit.figures, spots, strict=True)
            )
        )
        if tray and not rigid:
            return None
        loose = list(
            unit.figures
            if not rigid or (choice.target and not tray)
            else squads.stragglers(design, state, unit)
        )
        ids = {figure.id for figure in loose}
        body = [replace(figure, at=places[figure.id]) for figure in unit.figures if figure.id not in ids]
        for figure in body:
            floor.move(figure.id, figure.at)
        for figure in sorted(loose, key=lambda figure: -float(choice.shift @ figure.at)):
            beside = choice.target.figures if choice.target else body
            places[figure.id] = self._nearest_place(figure, places[figure.id], beside, choice.inches, pace)
            floor.move(figure.id, places[figure.id])
        if choice.target and not self._can_fight(unit, places, choice.target):
            for figure in unit.figures:
                floor.move(figure.id, figure.at)
            return None
        return places

    def _can_fight(self, unit: Unit, places: dict[int, Point], target: Unit) -> bool:
        trial, tray = self._state.fork(), squads.on_tray(self._design, self._state, unit)
        for figure in unit.figures:
            moved = trial.change(figure.id, at=places[figure.id])
            bases.face(trial, [] if tray else [moved], figure.at, moved.at)
        arrived = Unit(unit.key, tuple(map(trial.figure, unit.ids)))
        return any(salvos.armed(self._design, trial, "fight", arrived, target))

    def _nearest_place(
        self, figure: Figure, wanted: Point, beside: Sequence[Figure], inches: float, pace: Pace
    ) -> Point:
        """As near as it can get to some figures, or with none to where it is `wanted`."""
        at, size = np.array(figure.at), extent(figure)
        others = sorted(beside, key=lambda other: math.dist(other.at, wanted))[:3]
        rings = [
            other.at + ROUND * (extent(other) + rank * (size + CLEARANCE) + 1)
            for other in others
            for rank in (1, 3)
        ]
        ways = [np.subtract(wanted, at), *(other.at - at for other in others)]
        spots = np.concatenate([at + steps(inches - SLACK, ways), wanted + ROUND * size, *rings])
        able = self._floor.fits(spots, size, [figure.id]) & self._can_reach(figure, spots, inches, pace)
        spots = np.concatenate([[at], spots[able]])
        short = Bases(others).inches_from(spots, size).min(1) * INCH if others else 0
        # Ties go to the shorter walk, or the two ends of a table would play differently.
        astray, walk = cdist([wanted, at], spots)
        return Point(*spots[(short + astray / 4 + walk / 100).argmin()].tolist())
