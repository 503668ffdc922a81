"""Attacks in a game from a file that has units. An attack names one figure of each."""

from collections.abc import Callable, Hashable, Iterator, Sequence

import numpy as np

from assistant.geometry import INCH
from assistant.rules.core import neighbours
from assistant.rules.core.act import Act
from assistant.rules.core.attacks import basic_objection, in_turn
from assistant.rules.core.moves import log_overruns
from assistant.rules.core.objections import Objection, RuleError, Why
from assistant.rules.core.phases import Phase
from assistant.rules.core.rules import Combat
from assistant.rules.core.state import Attack, Figure, State
from assistant.rules.core.units import Unit, units_apart
from assistant.rules.custom import ground, morale, salvos, squads
from assistant.rules.custom.design import Design
from assistant.rules.custom.events import CustomWhy, Terms
from assistant.rules.custom.movement import CustomMovement
from assistant.rules.custom.play import Play, haste_objection, hindrance


class UnitCombat(Combat[Play]):
    kinds = ("fight", "shoot")
    casualties = "leave"

    def __init__(self, design: Design, end_step: Callable[[Act[Play]], None]) -> None:
        self._design, self._end_step, self.units = design, end_step, squads.units_of(design)

    def unit(self, state: State[Play], figure: Figure) -> Hashable:
        return self.units.key_of(state, figure)

    def terms(self, state: State[Play], attack: Attack) -> Terms:
        return salvos.terms(self._design, state, attack.kind, *self.units.parties(state, attack))

    def reach(self, unit: Unit, kind: str) -> float:
        """Of its longest weapon of that kind; 0 if it has none."""
        troops = map(self._design.troop, {figure.tags for figure in unit.figures})
        return max((weapon.range for troop in troops for weapon in salvos.weapons(troop, kind)), default=0)

    def inability(self, state: State[Play], kind: str, unit: Unit) -> Objection | None:
        """Why it can make no such attack now, on anyone. If one figure has hurried, all have."""
        if not self.reach(unit, kind):
            return Objection(CustomWhy.UNARMED)
        doing: Phase = "fight" if kind == "fight" else "shoot"
        hurried = (haste_objection(state.play, figure, doing) for figure in unit.figures)
        return hindrance(self._design, state, unit.figures[0], doing) or next(filter(None, hurried), None)

    def objection(self, state: State[Play], attack: Attack) -> Objection | None:
        if objection := basic_objection(state, attack):
            return objection
        unit, target = self.units.parties(state, attack)
        if objection := self.inability(state, attack.kind, unit):
            return objection
        if any(salvos.armed(self._design, state, attack.kind, unit, target)):
            return None
        distance, reach = units_apart(state, unit.figures, target.figures), self.reach(unit, attack.kind)
        if not distance.within(reach):
            return Objection(CustomWhy.OUT_OF_RANGE, (unit.side,), distance, reach)
        own, other = neighbours.closest(unit.figures, target.figures)
        if attack.kind == "shoot" and (block := ground.block(self._design, state, own.at, other.at)):
            return Objection(CustomWhy.NO_SIGHT, key=block.kind)
        return Objection(CustomWhy.NONE_REACHES)

    def attacks(self, state: State[Play], figure: Figure) -> Iterator[Attack]:
        """Those of its unit: fights first, and then the nearest target first."""
        if figure.active:
            yield from self._attacks(
                state, self.units.of(state, figure.id), _Enemies(self, state, figure.side)
            )

    def _attacks(self, state: State[Play], unit: Unit, enemies: "_Enemies") -> Iterator[Attack]:
        for kind in (kind for kind in self.kinds if not self.inability(state, kind, unit)):
            for target in enemies.within(unit, self.reach(unit, kind)):
                if any(salvos.armed(self._design, state, kind, unit, target)):
                    own, other = neighbours.closest(unit.figures, target.figures)
                    yield Attack(kind, own.id, other.id)

    def propose(self, state: State[Play]) -> list[Attack]:
        """One attack a unit, at its nearest target."""
        if (side := state.play.side) is None:
            return []
        trial, found, enemies = state.fork(), [], _Enemies(self, state, side)
        for unit in (unit for unit in self.units.every(state).values() if unit.side == side):
            if chosen := next(self._attacks(trial, unit, enemies), None):
                found.append(chosen)
                if self._design.order.by_unit:
                    break
                trial.play.attacked.update(unit.ids)
        return found

    def new_objection(
        self, state: State[Play], attack: Attack, excused: Objection | None
    ) -> Objection | None:
        """The figures that it names only stand for their units, and may have fallen meanwhile."""
        unit, target = self.units.parties(state, attack)
        if not (unit.figures and target.figures):
            return Objection(CustomWhy.UNIT_GONE)
        return super().new_objection(state, Attack(attack.kind, unit.ids[0], target.ids[0]), excused)

    def resolve(self, act: Act[Play], attacks: Sequence[Attack]) -> None:
        state = act.state
        if state.play.side is None:
            raise RuleError(CustomWhy.TURN_UNBEGUN)
        self.units.fix(state)
        for attack in in_turn(self, act, attacks, self._spend):
            log_overruns(CustomMovement(self._design), act, self.units.of(state, attack.attacker).figures)
            self._spend(state, attack)
            self._exchange(act, attack)
        if state.play.attacking:
            self._end_step(act)

    def _spend(self, state: State[Play], attack: Attack) -> None:
        unit, target = self.units.parties(state, attack)
        if unit.key == target.key:
            raise RuleError(Why.OWN_TARGET)
        state.play.attacked.update(unit.ids)

    def _exchange(self, act: Act[Play], attack: Attack) -> None:
        """Those that are left may strike back. Morale is tested when both have struck."""
        state, design = act.state, self._design
        hurt = {attack.target: salvos.roll(act, attack, self.terms(state, attack))}
        unit, target = self.units.parties(state, attack)
        if self.strikes_back(attack.kind, target):
            reply = salvos.terms(design, state, attack.kind, target, unit, reply=True)
            if reply.salvo.volleys:
                own, other = neighbours.closest(target.figures, unit.figures)
                hurt[attack.attacker] = salvos.roll(act, Attack(attack.kind, own.id, other.id), reply)
        for figure in (figure for figure, wounds in hurt.items() if wounds):
            morale.test(design, act, self.units.of(state, figure), attack.kind)

    def strikes_back(self, kind: str, target: Unit) -> bool:
        able = any(not figure.shaken for figure in target.figures)
        return kind == "fight" and self._design.fights.strike_back and able


class _Enemies:
    """The units of a side's enemies, to be measured to all at once."""

    def __init__(self, combat: UnitCombat, state: State[Play], side: int) -> None:
        self._units = combat.units.enemies(state, side)
        self._figures = [figure for unit in self._units for figure in unit.figures]
        self._firsts = np.cumsum([0, *(len(unit.figures) for unit in self._units)])[:-1]
        self._leeway = neighbours.leeway(state, list(state.figures.values()))

    def within(self, unit: Unit, inches: float) -> list[Unit]:
        """All that may be, nearest first."""
        if not self._units:
            return []
        gaps = np.minimum.reduceat(neighbours.gaps(unit.figures, self._figures).min(0), self._firsts) / INCH
        return [
            self._units[n] for n in gaps.round(6).argsort(kind="stable") if gaps[n] <= inches + self._leeway
        ]
