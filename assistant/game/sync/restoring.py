"""Finding the toys again after a break: a resume or a new calibration."""

import math
from collections.abc import Mapping
from typing import Any

from assistant.game.sync.facts import Fact, Handled, Measured, Observe, Sighted
from assistant.game.sync.places import BACK_MM, Place, filled
from assistant.geometry import UNMEASURED_MM, Point
from assistant.rules.core.rules import Rules
from assistant.situation import Situation
from assistant.table import SAME_SPOT_MM, Pose, Sighting, Snapshot


def check(
    rules: Rules[Any], situation: Situation[Any], snapshot: Snapshot
) -> tuple[dict[int, Sighting], dict[int, Point]]:
    """The toys that are where a game left them, and where those belong that it cannot go on without."""
    stay, figures = rules.combat.casualties == "stay", situation.state.figures
    places = {
        n: Place(figures[n].at, toy.look, SAME_SPOT_MM if figures[n].down else BACK_MM)
        for n, toy in situation.toys.items()
        if not toy.unseen
    }
    back = filled(places, snapshot.sightings)
    needed = (n for n in places if figures[n].placed and (stay or not figures[n].down))
    return back, {n: places[n].at for n in needed if n not in back}


def put_back(situation: Situation[Any], back: Mapping[int, Sighting]) -> Observe:
    """These toys have only been read afresh, so none has moved.

    A fresh reading may mistake a pose that the players had settled. It counts only if the rules wait for it.
    """
    facts: list[Fact] = []
    for number, seen in back.items():
        toy, down = situation.toys[number], situation.state.figures[number].down
        if seen != toy.look:
            facts.append(Sighted(number, seen))
            if (figure := situation.state.figures[number]).measured != (seen.error < UNMEASURED_MM):
                facts.append(Measured(number, seen.error, figure.radius))
            if toy.lying != down == (seen.pose is Pose.FALLEN):
                facts.append(Handled(number, "tipped" if down else "stood_up"))
            if toy.is_away(figure) and math.dist(seen.at, figure.at) <= BACK_MM:
                facts.append(Handled(number, "arrived"))
    return Observe(tuple(facts))
