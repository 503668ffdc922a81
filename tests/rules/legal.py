"""All that may be done now. Random players choose from it, and the computer's choices are held against it."""

import math

from assistant.geometry import INCH, Point, circle
from assistant.rules.core.actions import Move, Resolve, Start
from assistant.rules.core.attacks import planned
from assistant.rules.core.distance import apart, in_area
from assistant.rules.core.legal import refusal
from assistant.rules.core.neighbours import nearest
from assistant.rules.core.phases import Begin
from assistant.rules.core.units import March
from assistant.rules.custom.turns import EndStep
from assistant.rules.ed.movement import MOVE, EndMove, RollTrips, WentRound
from assistant.rules.ed.turn import Initiative, Step, fielded
from assistant.rules.measure import ClearTrails
from assistant.rules.monkey import placing
from assistant.rules.monkey import turn as monkey_turn
from assistant.rules.monkey.catapults import Fire
from assistant.rules.monkey.movement import strides_open
from assistant.rules.yazan import movement as yazan_movement
from assistant.rules.yazan import turn as yazan_turn
from assistant.rules.yazan.units import UNITS

DIRECTIONS = 8
# A move with no limit is tried at this many inches.
OPEN_STRIDE = 6.0


def legal_actions(rules, state, figures=None):
    """Each of these is accepted as it stands. With `figures`, other figures' actions are left out.

    Every single attack is here, and every way to go on with the turn. A move may end anywhere, so a few
    stand for the rest. Corrections, setting up and ending by agreement are no part of play.
    """
    if not state.in_play:
        if not refusal(rules, state, Start()):
            yield Start()
        return
    chosen = list(state.figures.values() if figures is None else map(state.figure, figures))
    leaders = {rules.combat.unit(state, figure) or figure.id: figure for figure in chosen if figure.active}
    attacks = (Resolve((a,)) for leader in leaders.values() for a in rules.combat.attacks(state, leader))
    candidates = dict.fromkeys([*CANDIDATES[rules.key](rules, state, chosen), *attacks])
    yield from (action for action in candidates if not refusal(rules, state, action))


def destinations(state, figure, inches):
    """A few of the endless places where a move might end: towards the nearest enemy, and all round."""
    if not (inches and figure.active):
        return []
    start, mm = figure.origin or figure.at, (OPEN_STRIDE if math.isinf(inches) else inches) * INCH
    spots = circle(start, mm, DIRECTIONS)
    if enemies := state.enemies(figure.side):
        (enemy,) = nearest([figure], enemies)
        contact = figure.at.towards(enemy.at, apart(figure, enemy))
        spots.insert(0, start.towards(contact, min(mm, math.dist(start, contact))))
    return [Point(round(spot.x, 2), round(spot.y, 2)) for spot in spots if in_area(state, spot)]


def moves(rules, state, figures):
    for figure, inches in zip(figures, rules.movement.allowances(state, figures), strict=True):
        yield from (Move(figure.id, to) for to in destinations(state, figure, inches))


def ed(rules, state, figures):
    play = state.play
    if play.step is Step.INITIATIVE:
        choosing = state.options["initiative"] == "choose"
        yield from map(Initiative, fielded(state)) if choosing else [Initiative()]
    elif play.trips:
        yield RollTrips()
        yield from (WentRound(trip.mover, trip.body) for trip in play.trips)
    elif play.step is Step.MOVE:
        yield EndMove()
        for figure in (figure for figure in figures if figure.side in play.acting):
            yield from (Move(figure.id, to) for to in destinations(state, figure, MOVE))
    else:
        yield from (Resolve(planned(rules.combat, state)), Resolve(()))


def monkey(rules, state, figures):
    yield monkey_turn.RollRound() if state.play.side is None else monkey_turn.EndTurn()
    for figure in (figure for figure in figures if not (figure.down or monkey_turn.hindrance(state, figure))):
        if not figure.placed:
            yield from (Move(figure.id, to) for to in placing.entrances(state, figure))
            continue
        strides = min(strides_open(state, figure), state.play.strides.get(figure.id, 0) + 1)
        for to in destinations(state, figure, monkey_turn.stride(state, figure) * strides):
            yield Move(figure.id, to)
        if "catapult" in figure.tags:
            yield from (Fire(figure.id, enemy.at) for enemy in state.enemies(figure.side))


def yazan(rules, state, figures):
    if state.play.side is None:
        yield Begin()
        return
    yield yazan_turn.EndTurn()
    chosen = {figure.id for figure in figures}
    for unit in (unit for unit in UNITS.every(state).values() if chosen.intersection(unit.ids)):
        leader = unit.figures[0]
        if not (yazan_movement.charge_objection(state, unit) or yazan_movement.is_charging(state, unit)):
            yield yazan_movement.SoundCharge(leader.id)
        for to in destinations(state, leader, yazan_movement.allowance(state, unit)):
            yield March(leader.id, to)


def custom(rules, state, figures):
    yield Begin() if state.play.side is None else EndStep()
    yield from moves(rules, state, figures)


def measure(rules, state, figures):
    yield ClearTrails()
    yield from moves(rules, state, figures)


# For each game, the actions that are worth trying, other than single attacks. Some may be illegal.
CANDIDATES = {game.__name__: game for game in (ed, monkey, yazan, custom, measure)}
