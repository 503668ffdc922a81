"""Each team's chance of winning as a battle went on, and the turn that changed it most.

It is an estimate: to play every position out would take minutes.
"""

import math
from collections import Counter
from itertools import pairwise
from random import Random
from typing import Any, NamedTuple

from assistant.game.opponent import tactics_for
from assistant.game.story.chronicle import Battle
from assistant.presentation.guide import Presenter
from assistant.situation import Situation

# By Lanchester's square law, armies of n figures win as their strengths to the power of about 2√n.
SHARPNESS = 2.0
POINTS = 1.5
LEAST_SWING = 0.05


class TurningPoint(NamedTuple):
    chapter: int  # its place among the chapters
    team: int
    before: float
    after: float


def chances(game: Presenter[Any], situation: Situation[Any]) -> dict[int, float]:
    """By team. It looks only at the table and the score, and not at how the game ended."""
    state, words = situation.state, game.narrator(situation)
    tactics = tactics_for(game.rules, "easy", Random(0))
    standing = [figure for figure in state.figures.values() if not figure.down]
    strength: dict[int, float] = dict.fromkeys((side.team for side in state.sides), 1e-9)
    for figure in standing:
        strength[state.sides[figure.side].team] += tactics.worth(state, figure)
    points = Counter[int]()
    for index, side in enumerate(state.sides):
        points[side.team] += words.points(index) or 0
    power, scale = SHARPNESS * math.sqrt(len(standing) / len(strength)), math.sqrt(1 + points.total())
    logits = {team: power * math.log(own) + POINTS * points[team] / scale for team, own in strength.items()}
    weights = {team: math.exp(logit - max(logits.values())) for team, logit in logits.items()}
    return {team: weight / sum(weights.values()) for team, weight in weights.items()}


def course(game: Presenter[Any], battle: Battle) -> list[dict[int, float]]:
    """At the start, and after each chapter. A game in which nobody can win has none."""
    if not (game.about.opponent and battle.chapters):
        return []
    return [chances(game, chapter.after) for chapter in (battle.line_up, *battle.chapters)]


def turning_point(battle: Battle, course: list[dict[int, float]]) -> TurningPoint | None:
    """The winners' greatest gain, or with no winners anyone's."""
    state = battle.situation.state
    winners = {state.sides[side].team for side in state.ending.winners} if state.ending else set()
    swings = [
        TurningPoint(chapter, team, before.get(team, 0), after[team])
        for chapter, (before, after) in enumerate(pairwise(course))
        for team in after
        if team in winners or not winners
    ]
    best = max(swings, key=lambda swing: swing.after - swing.before, default=None)
    return best if best and best.after - best.before >= LEAST_SWING else None
