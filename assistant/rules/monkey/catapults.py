"""Catapult fire. The author's text ends before it gives any number, so all of these are ours."""

import math
from dataclasses import dataclass

from assistant.geometry import INCH, Footprint, Point, gap
from assistant.rules.core.act import Act
from assistant.rules.core.actions import Action
from assistant.rules.core.dice import Contest, Dice, Outcome, Roll
from assistant.rules.core.distance import reading
from assistant.rules.core.odds import odds, summary
from assistant.rules.core.prompt import Preview
from assistant.rules.core.state import Figure, State
from assistant.rules.monkey import turn
from assistant.rules.monkey.turn import Play

RULING = "the author gives no numbers for catapults, so these are all ours"
ON_TARGET, DRIFTS = Outcome("on target"), Outcome("drifts", rank=1)
DIRECTIONS = 12


@dataclass(frozen=True)
class Fire(Action):
    catapult: int
    at: Point
    landed: bool = False  # the players rolled their own scatter dice, and this is where it came down


def _scatter(state: State[Play]) -> Contest:
    def contest(dice: Dice) -> Outcome:
        return ON_TARGET if dice(Roll(1)) >= state.number("catapult_hit") else DRIFTS

    return contest


def preview(state: State[Play]) -> Preview:
    return Preview(
        f"On target with {state.number('catapult_hit'):g} or more", summary(odds(_scatter(state))), RULING
    )


def _within(state: State[Play], figure: Figure, spot: Point, inches: float) -> bool:
    return reading(state, gap(figure.footprint, Footprint(spot, 0)), figure.error).within(inches)


def fire(act: Act[Play], action: Fire, names: dict[int, str]) -> None:
    state = act.state
    catapult, spot = state.figure(action.catapult), action.at
    hand = turn.hand(state, catapult.side)
    most = state.number("catapult_range") * hand
    if "catapult" not in catapult.tags or not catapult.active:
        act.refuse("Only a catapult that stands on the table can fire.", catapult.id)
    elif reason := turn.hindrance(state, catapult):
        act.refuse(reason, catapult.id)
    elif most and not action.landed and not _within(state, catapult, spot, most):
        act.refuse(f"Too far: it reaches {turn.length(state, catapult.side, most)}.", catapult.id)
    turn.close_moves(state)
    turn.spend(state, catapult)
    title, flight = f"{names[catapult.id]} fires", "It lands"
    if not action.landed:
        outcome, (face,) = act.contest(_scatter(state), (catapult.side, catapult.side), title)
        flight = f"Rolled {face}, on target"
        if outcome == DRIFTS:
            drift = (
                act.roll(Roll(1), catapult.side, "How far it drifts") * state.number("catapult_drift") * hand
            )
            angle = act.roll(Roll(1, DIRECTIONS), None, "Which way, as on a clock") * math.tau / DIRECTIONS
            x, y = spot.x + drift * INCH * math.sin(angle), spot.y - drift * INCH * math.cos(angle)
            spot = Point(round(x, 2), round(y, 2))
            flight = f"Rolled {face}, and it drifts {turn.length(state, catapult.side, drift)}"
    blast = state.number("catapult_blast") * hand
    struck = [f.id for f in state.figures.values() if f.active and _within(state, f, spot, blast)]
    for figure in struck:
        act.fell(figure)
    state.play.blast = spot, blast * INCH
    fallen = " and ".join(names[figure] for figure in struck) if len(struck) < 3 else f"{len(struck)} figures"
    text = f"{flight}: {fallen or 'nobody'} fall{'s' * (len(struck) < 2)}"
    act.say(text, title, "hit" if struck else "miss", (catapult.id, *struck), RULING)
