"""What the lights should say about a game."""

import math
from collections.abc import Collection, Mapping, Sequence
from itertools import pairwise
from typing import Any

from shapely import LineString

from assistant.devices.lights import BLINK_S, DARK, GOLD, WHITE, Dots, Pips, Scene, Stripes, bar, gate, spot
from assistant.devices.protocol import Rgb
from assistant.devices.strip_layout import Edge
from assistant.geometry import Point, centre
from assistant.presentation.directions import Directions
from assistant.presentation.guide import Guide
from assistant.presentation.narrator import Told
from assistant.presentation.prompts import Alert, Mark
from assistant.rules.core.dice import Request, Rolled
from assistant.rules.core.rules import Rules
from assistant.rules.core.state import State

# A hit fills the strip and a miss lights only its ends, so that colour is not the only cue.
HIT, MISS = Stripes((GOLD,)), Stripes((WHITE, *[DARK] * 8, WHITE))
DIM_GOLD = 85, 51, 0  # so that a bar's white ends stand out
LOOK_S = 1.6  # to follow a row and a column with the eye


def _colour(state: State[Any], side: int | None) -> Rgb:
    """At full strength and purity: an LED shows a screen's red as pink, and its black as nothing."""
    parts = bytes.fromhex(state.sides[side].colour[1:]) if side is not None else WHITE
    red, green, blue = (round(255 * (max(1, part) / max(1, *parts)) ** 2.2) for part in parts)
    return red, green, blue


def resting(rules: Rules[Any], state: State[Any], waiting: Request | None) -> Scene:
    if state.ending:
        winners = [_colour(state, side) for side in state.ending.winners] or [WHITE]
        return Stripes(tuple(colour for winner in (winners * 5)[:5] for colour in (winner, GOLD)))
    if not state.started:
        return Stripes((DARK,))
    sides = [waiting.side] if waiting else rules.turns.acting(state) or range(len(state.sides))
    return Stripes(tuple(_colour(state, side) for side in sides))


def landing(state: State[Any], rolls: Sequence[Rolled]) -> list[Scene]:
    """Every die, in the colour of whoever threw it."""
    dice = tuple((face, _colour(state, request.side)) for request, throw in rolls for face in throw.faces)
    return [Pips(dice)] if dice else []


def result(told: Sequence[Told]) -> list[Scene]:
    """Of a whole volley: a hit if anything in it hit."""
    tones = {each.tone for each in told if each.dice}
    return [HIT] if "hit" in tones else [MISS] if "miss" in tones else []


def pointing(
    edges: Sequence[Edge],
    guide: Guide[Any],
    alerts: Sequence[Alert],
    marks: Sequence[Mark],
    lifted: Collection[int],
    missing: Mapping[int, Point],
) -> list[Scene]:
    """At the one thing that is to be seen to next, or at nothing. The scenes go round.

    `lifted` are figures whose toys are in the air, and `missing` has the places of toys to be put back.
    """
    state, situation = guide.state, guide.situation

    def errand(number: int, goal: Point | None) -> list[Dots]:
        """The toy, and then where it goes. One that goes nowhere blinks."""
        figure, look = situation.state.figures[number], situation.look(number)
        colour = _colour(state, figure.side)
        toy = spot(edges, look.at if look else figure.at, colour)
        if goal is None:
            return [Dots(toy), Dots({}, BLINK_S)]
        in_hand = number in lifted or number in missing or situation.is_unseen(number)
        return [*([] if in_hand else [Dots(toy, LOOK_S)]), Dots(gate(edges, goal, WHITE), LOOK_S)]

    def wanted() -> list[Dots]:
        if missing:
            return errand(*min(missing.items()))
        if tasks := [alert for alert in alerts if alert.kind == "task"]:
            figure = situation.state.figures[_next_task(guide, tasks, lifted)]
            return errand(figure.id, figure.at if _has_ghost(marks, figure.at) else None)
        stops = {n: at for a in alerts for n in a.figures if (at := _stop(marks, state.figures[n].at))}
        if stops.keys() & lifted:
            return errand(number := min(stops.keys() & lifted), stops[number])
        if limits := [mark for mark in marks if mark.kind == "reach"]:
            return [Dots(bar(edges, mark.points, DIM_GOLD), LOOK_S) for mark in limits]
        if stops:
            return errand(*next(iter(stops.items())))
        asked = (a.figures[0] for a in alerts if a.kind == "question" and a.figures and not a.optional)
        return errand(first, None)[:1] if (first := next(asked, None)) is not None else []

    scenes = wanted()
    if not any(scene.colours for scene in scenes):
        return []
    # Nobody need tip the last casualty to see who has won.
    return [*scenes, *scenes, resting(guide.game.rules, state, None)] if state.ending else [*scenes]


def _next_task(guide: Guide[Any], tasks: Sequence[Alert], lifted: Collection[int]) -> int:
    """A toy that is on its way, or else the one that the voice asks for."""
    carried = [task for task in tasks if task.icon == "place"]
    if in_hand := [n for task in carried for n in task.figures if n in lifted]:
        return in_hand[0]
    first = tasks[0]
    return Directions(guide).any_of(first.figures) if first in carried else first.figures[0]


def _has_ghost(marks: Sequence[Mark], at: Point) -> bool:
    return any(mark.kind == "ghost" and math.dist(centre(mark.points), at) < 1 for mark in marks)


def _stop(marks: Sequence[Mark], at: Point) -> Point | None:
    """Where a move that went too far, and ended here, had to stop."""
    for limit, overrun in pairwise(marks):
        if overrun.kind == "overrun" and overrun.points[-1] == at:
            stop = LineString(overrun.points).interpolate(math.dist(overrun.points[0], limit.points[0]))
            return Point(stop.x, stop.y)
    return None
