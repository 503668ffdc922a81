"""Putting the toys back where a resumed game left them."""

import math
from typing import Any

import numpy as np
from scipy.optimize import linear_sum_assignment

from assistant.rules.core.actions import Confirm, Seen
from assistant.rules.core.game import Game
from assistant.rules.core.overview import ghost
from assistant.rules.core.prompt import Alert, Mark, Offer
from assistant.rules.core.state import Figure, State
from assistant.table import Sighting, Snapshot

# Nobody puts a toy back more exactly than this, and the light is not what it was last week.
BACK_MM, FALLEN_BACK_MM = 15, 40
SAME_COLOUR = 30
NO_MATCH = 1e6


def _cost(figure: Figure, seen: Sighting) -> float:
    assert figure.look
    away = min(math.dist(figure.at, seen.at), math.dist(figure.look.at, seen.at))
    near = away <= (FALLEN_BACK_MM if figure.down else BACK_MM)
    return away if near and figure.look.colour.difference(seen.colour) < SAME_COLOUR else NO_MATCH


def check(game: Game[Any], state: State[Any], snapshot: Snapshot) -> tuple[tuple[Seen, ...], tuple[int, ...]]:
    """The toys that are in place, and the figures that have none."""
    wanted = [
        f
        for f in state.figures.values()
        if f.look and f.placed and not f.unseen and (game.fallen_stay or not f.down)
    ]
    costs = np.array([[_cost(figure, seen) for seen in snapshot.sightings] for figure in wanted])
    costs = costs.reshape(len(wanted), len(snapshot.sightings))
    back = {
        wanted[f].id: snapshot.sightings[s]
        for f, s in zip(*linear_sum_assignment(costs), strict=True)
        if costs[f, s] < NO_MATCH
    }
    return tuple(map(Seen, back, back.values())), tuple(
        figure.id for figure in wanted if figure.id not in back
    )


def guide(game: Game[Any], state: State[Any], missing: tuple[int, ...]) -> tuple[Alert, list[Mark]]:
    marks = [ghost(f, f.at, game.noun(f) + ", fallen" * f.down) for f in map(state.figure, missing)]
    text = f"Put each toy back on its ghost: {len(missing)} to go."
    return Alert(text, missing, (Offer("Go on as the table is", Confirm(())),), "question"), marks
