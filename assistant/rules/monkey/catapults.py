"""Catapult fire. The author's text ends before it gives any number, so all of these are ours."""

import math
from dataclasses import dataclass

from assistant.geometry import INCH, Footprint, Point, gap
from assistant.rules.core.act import Act
from assistant.rules.core.actions import Action
from assistant.rules.core.dice import Contest, Dice, Outcome, Purpose, Roll
from assistant.rules.core.distance import reading
from assistant.rules.core.objections import Objection, Why
from assistant.rules.core.state import Figure, State
from assistant.rules.monkey import movement, turn
from assistant.rules.monkey.contests import Result
from assistant.rules.monkey.events import Bombarded, MonkeyWhy
from assistant.rules.monkey.turn import Play

ON_TARGET, DRIFTS = Outcome(Result.ON_TARGET), Outcome(Result.DRIFTS, rank=1)
DIRECTIONS = 12
# What its dice are rolled for.
AIM, DRIFT, DIRECTION = "aim", "drift", "direction"


@dataclass(frozen=True)
class Fire(Action, name="fire"):
    catapult: int
    at: Point
    landed: bool = False  # the players rolled their own scatter dice, and this is where it came down


def scatter(state: State[Play]) -> Contest:
    def contest(dice: Dice) -> Outcome:
        return ON_TARGET if dice(Roll(1)) >= state.number("catapult_hit") else DRIFTS

    return contest


def _within(state: State[Play], figure: Figure, spot: Point, inches: float) -> bool:
    return reading(state, gap(figure.footprint, Footprint(spot, 0)), figure.error).within(inches)


def fire(act: Act[Play], action: Fire) -> None:
    state = act.state
    catapult, spot = state.figure(action.catapult), action.at
    side, own, hand = catapult.side, (catapult.id,), turn.hand(state, catapult.side)
    most = state.number("catapult_range") * hand
    if "catapult" not in catapult.tags or not catapult.active:
        act.refuse(Objection(MonkeyWhy.NO_CATAPULT), catapult.id)
    elif objection := turn.hindrance(state, catapult):
        act.refuse(objection, catapult.id)
    elif most and not action.landed and not _within(state, catapult, spot, most):
        act.refuse(Objection(MonkeyWhy.OUT_OF_REACH, (side,), limit=most), catapult.id)
    blast = state.number("catapult_blast") * hand
    scope = blast + 6 * state.number("catapult_drift") * hand * (not action.landed)
    for unsure in (f for f in state.figures.values() if f.active and not f.measured):
        if _within(state, unsure, spot, scope + unsure.error / INCH):
            act.refuse(Objection(Why.UNMEASURED), catapult.id, unsure.id)
    movement.close_moves(act)
    turn.spend(state, catapult)
    face, drift = None, None
    if not action.landed:
        outcome, (face,) = act.contest(scatter(state), (side, side), Purpose(AIM, own))
        if outcome == DRIFTS:
            drift = act.roll(Roll(1), side, Purpose(DRIFT, own)) * state.number("catapult_drift") * hand
            angle = act.roll(Roll(1, DIRECTIONS), None, Purpose(DIRECTION, own)) * math.tau / DIRECTIONS
            x, y = spot.x + drift * INCH * math.sin(angle), spot.y - drift * INCH * math.cos(angle)
            spot = Point(round(x, 2), round(y, 2))
    struck = [f.id for f in state.figures.values() if f.active and _within(state, f, spot, blast)]
    for figure in struck:
        act.fell(figure)
    state.play.blast = spot, blast * INCH
    act.log(Bombarded((catapult.id, *struck), face, drift))
