"""What holds for moves in any game."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from assistant.geometry import Point
from assistant.rules.core.act import Act
from assistant.rules.core.distance import moved
from assistant.rules.core.events import Overran
from assistant.rules.core.reading import Reading
from assistant.rules.core.rules import Movement
from assistant.rules.core.state import Figure, Play, State


class Journey(NamedTuple):
    figure: Figure
    route: list[Point]
    length: Reading
    limit: float


def journeys(movement: Movement[Play], state: State[Play], figures: Iterable[Figure]) -> Iterator[Journey]:
    """The open moves of those that may move now, if both ends were measured."""
    movers = [f for f in figures if f.origin and f.active and f.measured and not f.blind]
    for figure, limit in zip(movers, movement.allowances(state, movers), strict=True):
        if limit:
            route = movement.route(state, figure)
            yield Journey(figure, route, moved(state, figure, movement.length(state, figure, route)), limit)


def log_overruns(movement: Movement[Play], act: Act[Play], figures: Iterable[Figure]) -> None:
    """These figures' moves can no longer be put right, so any that is too long goes on the record."""
    if act.state.version < 2:
        return
    if over := [j for j in journeys(movement, act.state, figures) if not j.length.within(j.limit)]:
        act.log(Overran(tuple(j.figure.id for j in over), tuple((j.length, j.limit) for j in over)))
