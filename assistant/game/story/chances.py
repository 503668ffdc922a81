"""Each team's chance of winning as a battle went on, and the turn that changed it most.

To play every position out would take minutes, so it is estimated from a few features of the table.
"""

import math
from collections import Counter
from itertools import pairwise
from random import Random
from typing import Any, NamedTuple

import numpy as np
from scipy.special import softmax

from assistant.game.opponent import tactics_for
from assistant.game.story.chronicle import Battle
from assistant.presentation.guide import Presenter
from assistant.rules.core import score, zones
from assistant.rules.core.state import State
from assistant.situation import Situation

LEAST_SWING = 0.05


class Features(NamedTuple):
    """Of one team."""

    strength: float = 0  # by Lanchester's square law, where the fighting decides
    strength_kept: float = 0  # the same as a share of what it began with, where a goal decides
    points: float = 0  # against those that are left to be won
    holding: float = 0  # the points that it would score now, likewise
    time: float = 0  # that has passed, if it need only hold out


# In log odds. `python -m tests.benchmarks.chances` fits them.
WEIGHTS = Features(strength=1.1, strength_kept=1.2, points=1.4, holding=0.4, time=0.6)


class TurningPoint(NamedTuple):
    chapter: int  # its place among the chapters
    team: int
    before: float
    after: float


def _strengths(game: Presenter[Any], state: State[Any], fallen_too: bool) -> dict[int, float]:
    tactics = tactics_for(game.rules, "easy", Random(0))
    found = dict.fromkeys((side.team for side in state.sides), 0.01)
    for figure in (figure for figure in state.figures.values() if fallen_too or not figure.down):
        found[state.sides[figure.side].team] += tactics.worth(state, figure)
    return found


def features(game: Presenter[Any], state: State[Any]) -> dict[int, Features]:
    """By team, between two turns."""
    words, strengths = game.narrator(Situation(state, "local")), _strengths(game, state, fallen_too=False)
    size = math.sqrt(sum(not figure.down for figure in state.figures.values()) / len(strengths))
    points = {side.team: words.score(index) or 0 for index, side in enumerate(state.sides)}
    if not (state.scenario and score.decides(state)):
        scale = math.sqrt(1 + sum(points.values()))
        return {t: Features(size * math.log(own), points=points[t] / scale) for t, own in strengths.items()}
    whole, roles = _strengths(game, state, fallen_too=True), zones.roles(state)
    played = max(0, words.turn() - 1)
    turns = state.scenario.turns or 2 * played + 1
    holding, stake = Counter[int | None](), 0
    for prize in score.prizes(state):
        stake += prize.site.points * (1 if prize.site.once else max(1, turns - played))
        if (holder := prize.holder(state)) != prize.owner:
            holding[holder] += prize.site.points
    return {
        team: Features(
            strength_kept=size * math.log(own / whole[team]),
            points=points[team] / math.sqrt(1 + stake),
            holding=holding[team] / math.sqrt(1 + stake),
            time=(played / turns) ** 2 if team in roles and roles[team].wins_on_time else 0,
        )
        for team, own in strengths.items()
    }


def chances(game: Presenter[Any], state: State[Any]) -> dict[int, float]:
    teams = features(game, state)
    return dict(zip(teams, softmax(np.array([*teams.values()]) @ WEIGHTS).tolist(), strict=True))


def winning_teams(state: State[Any]) -> set[int]:
    return {state.sides[side].team for side in state.ending.winners} if state.ending else set()


def course(game: Presenter[Any], battle: Battle) -> list[dict[int, float]]:
    """By team, at the start and after each chapter. A game in which nobody can win has none."""
    if not (game.about.opponent and battle.chapters):
        return []
    found = [chances(game, chapter.after.state) for chapter in (battle.line_up, *battle.chapters)]
    # The players may give the game to anyone, and that is no turning point.
    if battle.ended_by_rule and (winners := winning_teams(battle.situation.state)):
        found[-1] = {team: (team in winners) / len(winners) for team in found[-1]}
    return found


def turning_point(battle: Battle, course: list[dict[int, float]]) -> TurningPoint | None:
    """The winners' greatest gain, or with no winners anyone's."""
    winners = winning_teams(battle.situation.state)
    swings = [
        TurningPoint(chapter, team, before.get(team, 0), after[team])
        for chapter, (before, after) in enumerate(pairwise(course))
        for team in after
        if team in winners or not winners
    ]
    best = max(swings, key=lambda swing: swing.after - swing.before, default=None)
    return best if best and best.after - best.before >= LEAST_SWING else None
