"""Moves, the longer ones that are charges, the way back, and reinforcements."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

from shapely import LinearRing
from shapely import Point as Spot

from assistant.geometry import INCH, Footprint, Point, circle, gap
from assistant.rules.core.act import Act
from assistant.rules.core.actions import Action
from assistant.rules.core.distance import between, moved, reading, spoken, told
from assistant.rules.core.overview import NUDGE_INCHES, in_area
from assistant.rules.core.state import Figure, State
from assistant.rules.yazan import turn, units
from assistant.rules.yazan.units import CONTACT, Play, Unit

MOVES = {"gun": 2.0, "infantry": 4.0, "cavalry": 12.0}
# A move that is over by more than this is taken for a charge; by less, the players are asked.
SLIGHTLY = 1.0
# Reinforcements may stand a few ranks deep.
EDGE = 4.0


@dataclass(frozen=True)
class SoundCharge(Action):
    """A charge needs no target."""

    figure: int


@dataclass(frozen=True)
class March(Action):
    """Move a whole unit by hand, keeping its shape."""

    figure: int
    to: Point


def charge_length(troop: str) -> float:
    return MOVES[troop] * (1 if troop == "gun" else 2)


def went_over(state: State[Play], unit: Unit, inches: float) -> bool:
    return any(figure.origin and not moved(state, figure).within(inches) for figure in unit.figures)


def has_moved(state: State[Play], unit: Unit) -> bool:
    """A nudge that the camera saw is no move."""
    return any(f.origin and moved(state, f).inches > (NUDGE_INCHES if f.look else 0) for f in unit.figures)


def is_charging(state: State[Play], unit: Unit) -> bool:
    if unit.troop == "gun" or turn.hindrance(state, unit.key):
        return False
    return unit.key in state.play.charging or went_over(state, unit, MOVES[unit.troop] + SLIGHTLY)


def allowance(state: State[Play], unit: Unit) -> float:
    if turn.hindrance(state, unit.key):
        return 0
    return charge_length(unit.troop) if is_charging(state, unit) else MOVES[unit.troop]


def judge_move(act: Act[Play], figure: Figure) -> None:
    state = act.state
    # Units are made as the figures stood before this one moved.
    state.figures[figure.id] = replace(figure, at=figure.origin or figure.at)
    units.fix(state)
    state.figures[figure.id] = figure
    unit, length = units.unit_of(state, figure.id), moved(state, figure)
    if act.by_camera and (length.inches <= NUDGE_INCHES or stand_in_for(state, figure)):
        return
    state.play.ground.pop(unit.key, None)
    if reason := turn.hindrance(state, unit.key):
        act.refuse(reason, figure.id)
    elif not length.within(most := allowance(state, unit)) and not act.by_camera:
        plain, charge = spoken(state, MOVES[unit.troop]), spoken(state, charge_length(unit.troop))
        limits = (
            f"a gun moves {plain}"
            if unit.troop == "gun"
            else f"{unit.troop} moves {plain} or charges {charge}"
        )
        act.refuse(f"That is {told(state, length, most)}; {limits}.", figure.id)


def charge_objection(state: State[Play], unit: Unit) -> str | None:
    return "Guns cannot charge." if unit.troop == "gun" else turn.hindrance(state, unit.key)


def sound_charge(act: Act[Play], figure: int) -> None:
    unit = units.unit_of(act.state, figure)
    if reason := charge_objection(act.state, unit):
        act.refuse(reason, figure)
    act.state.play.charging.add(unit.key)


def at_start(unit: Unit) -> list[Figure]:
    return [replace(figure, at=figure.origin or figure.at) for figure in unit.figures]


def close_in(act: Act[Play], unit: Unit, target: Unit) -> None:
    """For a charge that was only declared, when the chargers are to stay and fight."""
    if not units.touching(act.state, unit, target):
        _, a, b = units.closest(act.state, unit.figures, target.figures)
        stop = a.at.towards(b.at, gap(a.footprint, b.footprint))
        for figure in unit.figures:
            act.send(figure.id, Point(figure.at.x + stop.x - a.at.x, figure.at.y + stop.y - a.at.y))


def go_back(act: Act[Play], figures: Sequence[Figure]) -> None:
    state = act.state
    returning = {figure.id for figure in figures}
    for figure in figures:
        start = state.play.starts.pop(figure.id)
        others = [other for other in state.figures.values() if other.active and other.id not in returning]
        spots = (spot for step in range(200) for spot in (circle(start, 5 * step, 16) if step else [start]))
        free = next((spot for spot in spots if _is_free(state, figure, spot, others)), start)
        act.send(figure.id, Point(round(free.x, 2), round(free.y, 2)))
        returning.remove(figure.id)


def _is_free(state: State[Play], figure: Figure, spot: Point, others: Sequence[Figure]) -> bool:
    def clear_of(other: Figure) -> bool:
        if state.foes(figure, other):
            return not reading(state, gap(Footprint(spot, figure.radius), other.footprint)).within(CONTACT)
        return math.dist(spot, other.at) > (figure.radius + other.radius) / 2  # friends may stand close

    return all(map(clear_of, others))


def at_edge(state: State[Play], at: Point) -> bool:
    return not in_area(state, at) or LinearRing(state.area).distance(Spot(at)) <= EDGE * INCH


def admit(act: Act[Play], figures: Sequence[Figure]) -> None:
    state, ids = act.state, [figure.id for figure in figures]
    if not figures or state.play.side is None:  # still setting out
        return
    if reason := turn.not_its_turn(state, figures[0].side):
        act.refuse(f"Reinforcements come on in their own turn. {reason}", *ids)
    elif not all(at_edge(state, figure.at) for figure in figures):
        act.refuse("Reinforcements come on at an edge of the table.", *ids)
    elif any(between(state, f, enemy).within(CONTACT) for f in figures for enemy in state.enemies(f)):
        act.refuse("Reinforcements may not come on touching an enemy.", *ids)


def _taken_off(state: State[Play], figure: Figure) -> bool:
    return bool(figure.look) and (figure.unseen or figure.lying or _beside_table(state, figure))


def _beside_table(state: State[Play], figure: Figure) -> bool:
    return figure.look is not None and not figure.unseen and not in_area(state, figure.look.at)


def stand_in_for(state: State[Play], figure: Figure) -> Figure | None:
    """The casualty still standing in its unit, if this figure has been taken off instead."""
    if figure.down or not _taken_off(state, figure):
        return None
    waiting = (other for other in state.figures.values() if other.down and other.look and not other.lying)
    return next((o for o in waiting if units.key_of(state, o) == units.key_of(state, figure)), None)


def notice(act: Act[Play], before: Figure, figure: Figure) -> None:
    state = act.state
    just_now = (before.unseen, before.lying) != (figure.unseen, figure.lying)
    left_table = _beside_table(state, figure) and not _beside_table(state, before)
    if (just_now or left_table) and (spared := stand_in_for(state, figure)):
        act.stand(spared.id)
        act.fell(figure.id)
        figure = state.change(figure.id, lying=True)
    if figure.down and figure.look and left_table:
        # It is out of the game where it stands; brought back on, it is a new figure.
        state.scenery += (figure.look,)
        state.change(figure.id, lying=True, unseen=True)
