"""Which unit may fire at, fight or charge which. An attack names one figure of each."""

import math
from collections.abc import Hashable, Iterator, Sequence

import numpy as np

from assistant.geometry import INCH
from assistant.rules.core import neighbours
from assistant.rules.core.act import Act
from assistant.rules.core.attacks import basic_objection, in_turn, planned, require_measured
from assistant.rules.core.moves import log_overruns
from assistant.rules.core.objections import Objection, RuleError
from assistant.rules.core.rules import Combat
from assistant.rules.core.state import Attack, Figure, State
from assistant.rules.core.units import Unit, units_apart
from assistant.rules.yazan import exchanges, movement, turn, units
from assistant.rules.yazan.contests import FIRE_RANGE
from assistant.rules.yazan.events import ChargedNobody, YazanWhy
from assistant.rules.yazan.units import CONTACT, UNITS, Play


class YazanCombat(Combat[Play]):
    kinds = ("melee", "fire", "charge")
    pooled = ("melee", "fire")  # a charger's dice depend on the defender's
    casualties = "leave"

    def objection(self, state: State[Play], attack: Attack) -> Objection | None:
        if objection := basic_objection(state, attack):
            return objection
        unit, target = UNITS.parties(state, attack)
        objection = _inability(state, attack.kind, unit) or _out_of_place(state, attack.kind, unit, target)
        if not objection and attack.kind != "melee" and movement.began_in_contact(state, unit):
            return Objection(YazanWhy.ENGAGED)
        return objection

    def attacks(self, state: State[Play], figure: Figure) -> Iterator[Attack]:
        """Those of its unit, nearest target first."""
        if figure.active:
            unit = UNITS.of(state, figure.id)
            front = _Front(state, [unit])
            yield from (attack for kind in self.kinds for attack in front.attacks(0, kind))

    def propose(self, state: State[Play]) -> list[Attack]:
        """Charges and fire, and last the melees, which nobody can decline."""
        return _propose(state, fire=True)

    def new_objection(
        self, state: State[Play], attack: Attack, excused: Objection | None
    ) -> Objection | None:
        """The figures that it names only stand for their units, and may have fallen meanwhile."""
        unit, target = UNITS.parties(state, attack)
        if not (unit.figures and target.figures):
            return Objection(YazanWhy.UNIT_GONE)
        if state.version < 3:
            return None
        return super().new_objection(state, Attack(attack.kind, unit.ids[0], target.ids[0]), excused)

    def resolve(self, act: Act[Play], attacks: Sequence[Attack]) -> None:
        UNITS.fix(act.state)
        for attack in in_turn(self, act, attacks, _spend):
            exchanges.fight(act, attack)

    def unit(self, state: State[Play], figure: Figure) -> Hashable:
        return UNITS.key_of(state, figure)


COMBAT = YazanCombat()


def _spend(state: State[Play], attack: Attack) -> None:
    unit, target = UNITS.parties(state, attack)
    if unit.key == target.key:
        raise RuleError(YazanWhy.OWN_UNIT)
    exchanges.note(state.play, attack.kind, unit, target)


def _inability(state: State[Play], kind: str, unit: Unit) -> Objection | None:
    """Why a unit can make no such attack now, on anyone."""
    if kind == "melee":
        return turn.not_its_turn(state, unit.side)
    if kind == "charge":
        return movement.charge_objection(state, unit)
    if unit.troop == "cavalry":
        return Objection(YazanWhy.CAVALRY_CANNOT_FIRE)
    if objection := turn.hindrance(state, unit.key):
        return objection
    if movement.has_moved(state, unit) or unit.key in state.play.charging:
        return Objection(YazanWhy.MOVED)
    return None


def _out_of_place(state: State[Play], kind: str, unit: Unit, target: Unit) -> Objection | None:
    play = state.play
    if kind == "melee":
        if not (target.key in play.engaged.get(unit.key, ()) or units.touching(state, unit, target)):
            return Objection(YazanWhy.NOT_TOUCHING)
        if movement.is_charging(state, unit):
            return Objection(YazanWhy.CHARGING)
        return Objection(YazanWhy.BOTH_FOUGHT) if {unit.key, target.key} <= play.rolled else None
    if kind == "charge":
        run = units_apart(state, movement.at_start(state, unit).figures, target.figures)
        if run.within(CONTACT):
            return Objection(YazanWhy.WERE_TOUCHING)
        if run.within((most := movement.charge_length(unit.troop)) + CONTACT) or units.touching(
            state, unit, target
        ):
            return None
        return Objection(YazanWhy.LONG_CHARGE, (), run, most)
    distance = units_apart(state, unit.figures, target.figures)
    if distance.within(CONTACT):
        return Objection(YazanWhy.ARE_TOUCHING)
    return None if distance.within(FIRE_RANGE) else Objection(YazanWhy.OUT_OF_RANGE, (), distance, FIRE_RANGE)


class _Front:
    """Some units of one side, and how far each is from every enemy unit."""

    def __init__(self, state: State[Play], ours: Sequence[Unit]) -> None:
        self._state, self._ours = state, ours
        self._theirs = UNITS.enemies(state, ours[0].side)
        self._columns = {unit.key: column for column, unit in enumerate(self._theirs)}
        own, others = ([figure for unit in army for figure in unit.figures] for army in (ours, self._theirs))
        self._leeway = neighbours.leeway(state, own + others)
        mm = neighbours.gaps(own, others)
        for axis, army in enumerate((ours, self._theirs)):
            firsts = np.cumsum([0, *(len(unit.figures) for unit in army)])[:-1]
            mm = np.minimum.reduceat(mm, firsts, axis) if army else mm
        self._inches = neighbours.rounded(mm)
        self._least = self._inches.min(axis=1, initial=math.inf).tolist()

    def attacks(self, row: int, kind: str) -> Iterator[Attack]:
        """The legal ones of a kind, nearest target first."""
        state, unit, inches = self._state, self._ours[row], self._inches[row]
        # A charger may be anywhere by now, since its run is measured from where it began.
        gone = max(math.dist(f.origin or f.at, f.at) for f in unit.figures) / INCH if kind == "charge" else 0
        reach = {"melee": CONTACT, "fire": FIRE_RANGE}.get(kind, movement.charge_length(unit.troop) + CONTACT)
        engaged = state.play.engaged.get(unit.key, ()) if kind == "melee" else ()
        if (self._least[row] > reach + gone + self._leeway and not engaged) or _inability(state, kind, unit):
            return
        maybe_touching = kind != "melee" and self._least[row] <= CONTACT + gone + self._leeway
        if maybe_touching and movement.began_in_contact(state, unit):
            return
        near = inches <= reach + gone + self._leeway
        near[[self._columns[key] for key in engaged if key in self._columns]] = True
        columns = near.nonzero()[0]
        for column in columns[inches[columns].argsort(kind="stable")].tolist():
            if not _out_of_place(state, kind, unit, target := self._theirs[column]):
                own, other = neighbours.closest(unit.figures, target.figures)
                yield Attack(kind, own.id, other.id)


def _propose(state: State[Play], fire: bool) -> list[Attack]:
    ours = [unit for unit in UNITS.every(state).values() if unit.side == state.play.side]
    if not ours:
        return []
    front, chosen, melees, rolled = _Front(state, ours), [], [], set(state.play.rolled)
    for row, unit in enumerate(ours):
        if movement.is_charging(state, unit):
            charge = next(front.attacks(row, "charge"), None)
            chosen += [charge] if charge and units.touching(state, *UNITS.parties(state, charge)) else []
            continue
        fights = list(front.attacks(row, "melee"))
        if fire and not fights and (volley := next(front.attacks(row, "fire"), None)):
            chosen.append(volley)
        for attack in fights:
            if not (pair := {unit.key, UNITS.key_of(state, state.figures[attack.target])}) <= rolled:
                melees.append(attack)
                rolled |= pair
    return chosen + melees


def _roll(act: Act[Play], attacks: Sequence[Attack]) -> None:
    require_measured(COMBAT, act, attacks)
    COMBAT.resolve(act, attacks)


def end_turn(act: Act[Play]) -> None:
    state, play = act.state, act.state.play
    if play.side is None:
        raise RuleError(YazanWhy.FIRST_UNSETTLED)
    plan = _propose(state, fire=False) if state.plan is None else planned(COMBAT, state)
    _roll(act, [attack for attack in plan if attack.kind != "fire"])
    # Melees are compulsory, whatever the plan says, and a loss can leave a unit facing another enemy.
    while due := _propose(state, fire=False):
        _roll(act, due[:1])
    log_overruns(movement.MOVEMENT, act, state.figures.values())
    for unit in UNITS.every(state).values():
        if movement.is_charging(state, unit):
            play.marked[unit.key] = turn.BEFORE
            act.log(ChargedNobody(unit.ids[:1]))
    turn.next_turn(state)
