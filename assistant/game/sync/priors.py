"""Telling the tracker what the game expects of each toy. It is read from the state, so it follows undo."""

import math
from typing import Any

from assistant.game.published import Commit, Published
from assistant.game.session import Session
from assistant.geometry import INCH, Point
from assistant.rules.core.rules import Rules
from assistant.rules.core.state import Figure
from assistant.situation import Situation
from assistant.table import Pose, Prior, Priors
from assistant.vision.live import LiveTable


def priors_of(now: Published) -> Priors:
    rules, situation, missing = now.game.rules, now.situation, now.queries.missing
    # Where casualties do not lie where they fell, a toy may lie for any reason.
    stay, reaches, toys = rules.combat.casualties == "stay", _reaches(rules, situation), {}
    for key, number in situation.owners().items():
        figure = situation.state.figures[number]
        pose, asked = _poses(situation, figure) if stay else (None, None)
        sent = figure.at if situation.is_away(figure) else missing.get(number)
        toys[key] = Prior(situation.toys[number].look, pose, asked, reaches.get(number), sent)
    flat = (piece.outline for piece in situation.state.terrain if piece.height == 0)
    return Priors(toys, situation.state.started, situation.hills, (*situation.overlooked, *flat))


def _poses(situation: Situation[Any], figure: Figure) -> tuple[Pose | None, Pose | None]:
    """The one that its toy is known to have, and the one that the players have been asked to give it."""
    toy = situation.toys[figure.id]
    if figure.down:
        return (Pose.FALLEN, None) if toy.lying else (None, Pose.FALLEN)
    if toy.lying:
        return None, Pose.STANDING if situation.state.in_play and figure.placed else None
    # The players have said that it stands, or began the game with it there.
    known = toy.look.pose is Pose.FALLEN or toy.look == situation.line_up.get(figure.id)
    return Pose.STANDING if known else None, None


def _reaches(rules: Rules[Any], situation: Situation[Any]) -> dict[int, tuple[Point, float]]:
    """Of the figures that may be moved now."""
    state = situation.state
    if not state.in_play:
        return {n: (figure.at, math.inf) for n, figure in state.figures.items()}
    # Before it is anyone's go, the allowances alone say who may move.
    acting = rules.turns.acting(state) or range(len(state.sides))
    own = [f for f in state.figures.values() if f.side in acting and not (f.down or situation.is_away(f))]
    placed = [figure for figure in own if figure.placed]
    allowed = zip(placed, rules.movement.farthest(state, placed), strict=True)
    reserves = {figure.id: (figure.at, math.inf) for figure in own if not figure.placed}
    return reserves | {f.id: (f.origin or f.at, inches * INCH) for f, inches in allowed if inches}


def share_priors(session: Session, live: LiveTable) -> None:
    def follow(commit: Commit) -> None:
        live.know(priors_of(commit.after))

    live.know(priors_of(session.now))
    session.subscribe(follow)
