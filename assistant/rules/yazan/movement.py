"""Moves, the longer ones that are charges, the way back, and reinforcements."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

from shapely import LinearRing
from shapely import Point as Spot

from assistant.geometry import INCH, Point, circle
from assistant.rules.core import neighbours
from assistant.rules.core.act import Act
from assistant.rules.core.actions import Action
from assistant.rules.core.distance import NUDGE_INCHES, apart, in_area, moved, reading
from assistant.rules.core.objections import Objection
from assistant.rules.core.rules import Movement
from assistant.rules.core.state import Figure, State
from assistant.rules.core.units import Unit
from assistant.rules.yazan import ground, turn, units
from assistant.rules.yazan.events import YazanWhy
from assistant.rules.yazan.units import CONTACT, UNITS, Play

MOVES = {"gun": 2.0, "infantry": 4.0, "cavalry": 12.0}
# A move that is over by more than this is taken for a charge; by less, the players are asked.
SLIGHTLY = 1.0
# Reinforcements may stand a few ranks deep.
EDGE = 4.0


@dataclass(frozen=True)
class SoundCharge(Action, name="sound_charge"):
    """A charge needs no target."""

    figure: int


class YazanMovement(Movement[Play]):
    def allowances(self, state: State[Play], figures: Sequence[Figure]) -> list[float]:
        found: dict[int, float] = {}
        for figure in figures:
            if figure.id not in found:
                unit = UNITS.of(state, figure.id)
                found |= dict.fromkeys((figure.id, *unit.ids), allowance(state, unit))
        return [found[figure.id] for figure in figures]

    def farthest(self, state: State[Play], figures: Sequence[Figure]) -> list[float]:
        free = {n for key, u in UNITS.every(state).items() if not turn.hindrance(state, key) for n in u.ids}
        return [charge_length(units.troop_of(figure)) * (figure.id in free) for figure in figures]

    def judge(self, act: Act[Play], figure: Figure) -> None:
        state, play = act.state, act.state.play
        UNITS.fix_before(state, figure)
        key, length = UNITS.key_of(state, figure), moved(state, figure)
        nudged = act.done_already and length.inches <= NUDGE_INCHES
        (play.nudged.add if nudged else play.nudged.discard)(figure.id)
        if (nudged or not length.inches) and key in play.left_ground and key not in play.engaged:
            if not has_moved(state, UNITS.at(state, key)):
                ground.come_back(state, key)
        elif not nudged:
            ground.leave(state, key)
        if nudged:
            return
        if objection := turn.hindrance(state, key):
            act.refuse(objection, figure.id)
        elif not (act.done_already or length.within(most := charge_length(key.troop))):
            why = YazanWhy.LONG_HAUL if key.troop == "gun" else YazanWhy.LONG_MOVE
            act.refuse(Objection(why, (), length, most, key.troop), figure.id)


MOVEMENT = YazanMovement()


def charge_length(troop: str) -> float:
    return MOVES[troop] * (1 if troop == "gun" else 2)


def went_over(state: State[Play], unit: Unit, inches: float) -> bool:
    return any(figure.origin and not moved(state, figure).within(inches) for figure in unit.figures)


def has_moved(state: State[Play], unit: Unit) -> bool:
    nudged = state.play.nudged
    return any(f.origin and moved(state, f).inches > NUDGE_INCHES * (f.id in nudged) for f in unit.figures)


def is_charging(state: State[Play], unit: Unit) -> bool:
    if unit.troop == "gun" or turn.hindrance(state, unit.key):
        return False
    return unit.key in state.play.charging or went_over(state, unit, MOVES[unit.troop] + SLIGHTLY)


def allowance(state: State[Play], unit: Unit) -> float:
    if turn.hindrance(state, unit.key):
        return 0
    return charge_length(unit.troop) if is_charging(state, unit) else MOVES[unit.troop]


def charge_objection(state: State[Play], unit: Unit) -> Objection | None:
    return Objection(YazanWhy.GUNS_CANNOT_CHARGE) if unit.troop == "gun" else turn.hindrance(state, unit.key)


def sound_charge(act: Act[Play], figure: int) -> None:
    unit = UNITS.of(act.state, figure)
    if objection := charge_objection(act.state, unit):
        act.refuse(objection, figure)
    act.state.play.charging.add(unit.key)


def at_start(state: State[Play], unit: Unit) -> Unit:
    """As it stood before its move, or its charge."""
    starts = state.play.starts
    return Unit(
        unit.key,
        tuple(replace(f, at=at) if (at := f.origin or starts.get(f.id)) else f for f in unit.figures),
    )


def began_in_contact(state: State[Play], unit: Unit) -> bool:
    """Then it is in a melee, though none has been rolled yet: it was set up or stood up like that."""
    return neighbours.any_within(state, at_start(state, unit).figures, state.enemies(unit.side), CONTACT)


def close_in(act: Act[Play], unit: Unit, target: Unit) -> None:
    """For a charge that was only declared, when the chargers are to stay and fight."""
    if not units.touching(act.state, unit, target):
        a, b = neighbours.closest(unit.figures, target.figures)
        stop = a.at.towards(b.at, apart(a, b))
        for figure in unit.figures:
            act.send(figure.id, Point(figure.at.x + stop.x - a.at.x, figure.at.y + stop.y - a.at.y))
        if act.state.version >= 2:
            ground.leave(act.state, unit.key)


def go_back(act: Act[Play], unit: Unit) -> None:
    state, starts = act.state, act.state.play.starts
    due = [figure for figure in unit.figures if figure.id in starts]
    returning = {figure.id for figure in due}
    others = [other for other in state.figures.values() if other.active and other.id not in returning]
    widest = max(figure.radius for figure in (*others, *due))
    clearance = 2 * widest + (CONTACT + neighbours.leeway(state, ())) * INCH
    for figure in due:
        start = starts.pop(figure.id)
        spots = (spot for step in range(200) for spot in (circle(start, 5 * step, 16) if step else [start]))
        free = next((spot for spot in spots if _is_free(state, figure, spot, others, clearance)), start)
        act.send(figure.id, Point(round(free.x, 2), round(free.y, 2)))
        others.append(state.figures[figure.id])
    ground.come_back(state, unit.key)


def _is_free(
    state: State[Play], figure: Figure, spot: Point, others: Sequence[Figure], clearance: float
) -> bool:
    def clear_of(other: Figure) -> bool:
        mm = math.dist(spot, other.at)
        if state.foes(figure, other):
            return not reading(state, max(0.0, mm - figure.radius - other.radius)).within(CONTACT)
        return mm > (figure.radius + other.radius) / 2  # friends may stand close

    return all(clear_of(other) for other in others if math.dist(spot, other.at) <= clearance)


def at_edge(state: State[Play], at: Point) -> bool:
    return not in_area(state, at) or LinearRing(state.area).distance(Spot(at)) <= EDGE * INCH


def admit(act: Act[Play], figures: Sequence[Figure]) -> None:
    state, ids = act.state, [figure.id for figure in figures]
    if not figures or state.play.side is None:  # still setting out
        return
    if figures[0].side != state.play.side:
        act.refuse(Objection(YazanWhy.REINFORCED_OUT_OF_TURN, (state.play.side,)), *ids)
    elif not all(at_edge(state, figure.at) for figure in figures):
        act.refuse(Objection(YazanWhy.REINFORCED_INLAND), *ids)
    elif neighbours.any_within(state, figures, state.enemies(figures[0].side), CONTACT):
        act.refuse(Objection(YazanWhy.REINFORCED_IN_CONTACT), *ids)
