"""Moving, and tripping over the fallen."""

import math
from dataclasses import dataclass, replace

from assistant.errors import UserError
from assistant.geometry import crossing
from assistant.pathfinding import route_length, shortest_route
from assistant.rules.core.act import Act
from assistant.rules.core.actions import Action
from assistant.rules.core.distance import between, moved, nearest, spoken, told
from assistant.rules.core.overview import NUDGE_INCHES
from assistant.rules.core.state import Figure, State
from assistant.rules.ed import contests
from assistant.rules.ed.turn import Play, Step, Trip, finish_part

MOVE = 6.0


@dataclass(frozen=True)
class EndMove(Action):
    pass


@dataclass(frozen=True)
class WentRound(Action):
    mover: int
    body: int


@dataclass(frozen=True)
class RollTrips(Action):
    pass


def allowance(state: State[Play], figure: Figure) -> float:
    return MOVE if state.play.step in (Step.INITIATIVE, Step.MOVE) else 0


def judge_move(act: Act[Play], figure: Figure) -> None:
    state, play = act.state, act.state.play
    length = moved(state, figure)
    if act.by_camera and length.inches <= NUDGE_INCHES:
        return
    if play.step in (Step.ARROW, Step.MELEE):
        act.refuse("The time for moving is over until the next turn.", figure.id)
    elif play.step is Step.MOVE and figure.side not in play.acting:
        act.refuse(f"It is {state.names(play.acting)}'s go to move.", figure.id)
    if not length.within(MOVE) and not act.by_camera:  # the camera's moves get a warning that stays up
        act.refuse(
            f"That is {told(state, length, MOVE)}; a figure moves at most {spoken(state, MOVE)}.", figure.id
        )
    if play.trips:
        play.trips = tuple(trip for trip in play.trips if trip.mover != figure.id)
        play.trips += tuple(trips_of(state, figure)) if figure.side in play.acting else ()


def trips_of(state: State[Play], mover: Figure) -> list[Trip]:
    """One check for each body crossed alone with an enemy in reach, in the order met."""
    if (origin := mover.origin) is None or state.options["trip"] == "off":
        return []
    others = [figure for figure in state.figures.values() if figure.id != mover.id]
    trips = []
    for body in others:
        if not body.down or (at := crossing(origin, mover.at, body.footprint)) is None:
            continue
        there = replace(mover, at=at)
        friends = (f for f in others if f.active and not state.foes(mover, f))
        helped = any(between(state, there, f).within(state.number("lone_radius")) for f in friends)
        threats = [e for e in state.enemies(mover) if between(state, there, e).within(contests.reach(e.tags))]
        if threats and not (helped and state.options["trip"] == "lone"):
            trips.append(Trip(mover.id, body.id, nearest(there, threats)[0].id, at))
    return sorted(trips, key=lambda trip: math.dist(origin, trip.at))


def end_move(act: Act[Play]) -> None:
    state, play = act.state, act.state.play
    if play.step is not Step.MOVE or play.trips:
        raise UserError("Nobody is moving just now.")
    play.trips = tuple(trip for side in play.acting for f in state.army(side) for trip in trips_of(state, f))
    if not play.trips:
        finish_part(act)


def detour(state: State[Play], trip: Trip) -> float:
    """The shortest way past either end of the body, in millimetres."""
    mover, body = state.figures[trip.mover], state.figures[trip.body]
    return route_length(shortest_route(mover.origin or mover.at, mover.at, [body.footprint.shape()]))


def can_go_round(state: State[Play], trip: Trip) -> bool:
    mover, body = state.figures[trip.mover], state.figures[trip.body]
    ends_on_it = (
        trip.at == mover.at and crossing(mover.origin or mover.at, mover.at, body.footprint) == mover.at
    )
    return not ends_on_it and moved(state, mover, detour(state, trip)).within(MOVE)


def went_round(act: Act[Play], action: WentRound) -> None:
    play = act.state.play
    trip = next((t for t in play.trips if (t.mover, t.body) == (action.mover, action.body)), None)
    if trip is None:
        raise UserError("That figure has no trip check to make.")
    if not can_go_round(act.state, trip):
        act.refuse("It could not have gone round and ended there within its move.", trip.mover)
    play.trips = tuple(other for other in play.trips if other != trip)
    if not play.trips:
        finish_part(act)


def roll_trips(act: Act[Play], names: dict[int, str]) -> None:
    state, play = act.state, act.state.play
    if not play.trips:
        raise UserError("There are no trip checks to make.")
    for trip in play.trips:
        mover = state.figures[trip.mover]
        if mover.down:
            continue
        title = f"{names[mover.id]} steps over the fallen"
        outcome, (face,) = act.contest(contests.trip, (mover.side, mover.side), title)
        result = f"tripped, and felled by {names[trip.enemy]}" if outcome.attacker_lost else "stays up"
        act.say(
            f"Falls on {contests.TRIPS_ON} or more, rolled {face}: {result}",
            title,
            "hit" if outcome.attacker_lost else "miss",
            (trip.mover, trip.enemy),
            f"lone means no friend within {spoken(state, state.number('lone_radius'))}"
            if state.options["trip"] == "lone"
            else "everyone can trip, not only a lone figure",
        )
        if outcome.attacker_lost:
            state.change(mover.id, at=trip.at)
            act.fell(mover.id)
    play.trips = ()
    finish_part(act)
