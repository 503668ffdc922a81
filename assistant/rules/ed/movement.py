"""Moving, and tripping over the fallen."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

from assistant.geometry import crossing
from assistant.pathfinding import route_length, shortest_route
from assistant.rules.core import neighbours
from assistant.rules.core.act import Act
from assistant.rules.core.actions import Action
from assistant.rules.core.dice import Purpose
from assistant.rules.core.distance import NUDGE_INCHES, apart, between, moved
from assistant.rules.core.moves import log_overruns
from assistant.rules.core.objections import Objection, RuleError
from assistant.rules.core.rules import Movement
from assistant.rules.core.state import Figure, State
from assistant.rules.ed import contests
from assistant.rules.ed.events import EdWhy, SteppedOver
from assistant.rules.ed.turn import Play, Step, Trip, finish_part

MOVE = 6.0
TRIP = "trip"


@dataclass(frozen=True)
class EndMove(Action, name="end_move"):
    pass


@dataclass(frozen=True)
class WentRound(Action, name="went_round"):
    mover: int
    body: int


@dataclass(frozen=True)
class RollTrips(Action, name="roll_trips"):
    pass


class EdMovement(Movement[Play]):
    def allowances(self, state: State[Play], figures: Sequence[Figure]) -> list[float]:
        return [MOVE if state.play.step in (Step.INITIATIVE, Step.MOVE) else 0] * len(figures)

    def judge(self, act: Act[Play], figure: Figure) -> None:
        state, play = act.state, act.state.play
        length = moved(state, figure)
        if act.done_already and length.inches <= NUDGE_INCHES:
            return
        if play.step in (Step.ARROW, Step.MELEE):
            act.refuse(Objection(EdWhy.MOVING_OVER), figure.id)
        elif play.step is Step.MOVE and figure.side not in play.acting:
            act.refuse(Objection(EdWhy.OTHERS_MOVE, play.acting), figure.id)
        if not length.within(MOVE) and not act.done_already:  # it can still be put right
            act.refuse(Objection(EdWhy.LONG_MOVE, (), length, MOVE), figure.id)
        if play.trips:
            play.trips = tuple(trip for trip in play.trips if trip.mover != figure.id)
            play.trips += tuple(trips_of(state, [figure])) if figure.side in play.acting else ()


MOVEMENT = EdMovement()


def trips_of(state: State[Play], movers: Sequence[Figure]) -> list[Trip]:
    """One check for each body crossed alone with an enemy in reach, in the order met."""
    bodies = [figure for figure in state.figures.values() if figure.down and state.options["trip"] != "off"]
    # Each body is within this of its base, which spares most the exact test.
    extents = [body.radius + math.dist(body.at, body.head or body.at) for body in bodies]
    trips = []
    for mover in movers:
        if (origin := mover.origin) is None:
            continue
        length, own = math.dist(origin, mover.at), []
        for body, extent in zip(bodies, extents, strict=True):
            near = math.dist(origin, body.at) + math.dist(body.at, mover.at) <= length + 2 * extent
            if near and (at := crossing(origin, mover.at, body.footprint)):
                own += [
                    Trip(mover.id, body.id, enemy.id, at) for enemy in _threat(state, replace(mover, at=at))
                ]
        trips += sorted(own, key=lambda trip: math.dist(origin, trip.at))
    return trips


def _threat(state: State[Play], mover: Figure) -> list[Figure]:
    """The enemy, if any, who would fell a mover that tripped where it is."""
    others = [figure for figure in state.figures.values() if figure.active and figure.id != mover.id]
    lone = state.number("lone_radius")
    (within,) = neighbours.within(state, [mover], others, max(lone, contests.SPEAR_REACH))
    near = [(other, between(state, mover, other)) for other in within]
    if state.options["trip"] == "lone" and any(not state.foes(mover, f) and d.within(lone) for f, d in near):
        return []
    threats = (f for f, distance in near if state.foes(mover, f) and distance.within(contests.reach(f.tags)))
    return sorted(threats, key=lambda enemy: apart(mover, enemy))[:1]


def end_move(act: Act[Play]) -> None:
    state, play = act.state, act.state.play
    if play.step is not Step.MOVE or play.trips:
        raise RuleError(EdWhy.NOT_MOVING)
    movers = [figure for side in play.acting for figure in state.army(side)]
    log_overruns(MOVEMENT, act, movers)
    play.trips = tuple(trips_of(state, movers))
    if not play.trips:
        finish_part(act)


def can_go_round(state: State[Play], trip: Trip) -> bool:
    """Whether the shortest way past either end of the body is within the move."""
    mover, body = state.figures[trip.mover], state.figures[trip.body]
    start = mover.origin or mover.at
    ends_on_it = trip.at == mover.at and crossing(start, mover.at, body.footprint) == mover.at
    detour = shortest_route(start, mover.at, lambda _: {body.id: body.footprint.shape()})
    return detour is not None and not ends_on_it and moved(state, mover, route_length(detour)).within(MOVE)


def went_round(act: Act[Play], action: WentRound) -> None:
    play = act.state.play
    trip = next((t for t in play.trips if (t.mover, t.body) == (action.mover, action.body)), None)
    if trip is None:
        raise RuleError(EdWhy.NO_SUCH_TRIP)
    if not can_go_round(act.state, trip):
        act.refuse(Objection(EdWhy.NO_WAY_ROUND), trip.mover)
    play.trips = tuple(other for other in play.trips if other != trip)
    if not play.trips:
        finish_part(act)


def roll_trips(act: Act[Play]) -> None:
    state, play = act.state, act.state.play
    if not play.trips:
        raise RuleError(EdWhy.NO_TRIPS)
    for trip in play.trips:
        mover = state.figures[trip.mover]
        if mover.down:
            continue
        outcome, (face,) = act.contest(contests.trip, (mover.side,) * 2, Purpose(TRIP, (mover.id, trip.body)))
        act.log(SteppedOver((mover.id, trip.enemy), face, outcome))
        if outcome.attacker_lost:
            act.send(mover.id, trip.at)
            act.fell(mover.id)
    play.trips = ()
    finish_part(act)
