"""A tape measure for any place on the table."""

import math
from collections.abc import Sequence

from flask import Blueprint, Response

from assistant.errors import UserError
from assistant.geometry import Footprint, Point, gap, inches, span
from assistant.language import Message
from assistant.pathfinding import route_length
from assistant.presentation.ground import NOT_MEASURED
from assistant.rules.core.state import Figure
from assistant.web.contract.designs import Tape, Taping
from assistant.web.contract.wire import body, reply
from assistant.web.room import Room
from assistant.web.table.drawing import drawing_for


def _under(figures: Sequence[Figure], spot: Point) -> Figure | None:
    on = (figure for figure in figures if figure.placed and not gap(figure.footprint, Footprint(spot, 0)))
    return min(on, key=lambda figure: math.dist(figure.at, spot), default=None)


def _laid(stops: Sequence[Footprint]) -> list[Point]:
    """From the edge of the first to the edge of the last, as the rules measure."""
    if len(stops) == 2:
        return list(span(*stops))
    return [span(*stops[:2])[0], *(stop.at for stop in stops[1:-1]), span(*stops[-2:])[1]]


def blueprint(room: Room) -> Blueprint:
    routes = Blueprint("tape", __name__)

    @routes.post("/api/tape")
    def tape() -> Response:
        asked, now, (ground, live) = body(Taping), room.session.now, room.mapping()
        if not now.game.about.tape:
            raise UserError(Message("tape-not-in-game"))
        guide = now.game.guide(now.situation, room.settings.now.audience == "child")
        spots = [Point(x, y) for x, y in ground.to_table(asked.pixels).tolist()]
        if not all(math.isfinite(mm) for point in spots for mm in point):
            raise UserError(Message("tape-off-table"))
        figures, chosen = list(guide.state.figures.values()), guide.state.figures.get(asked.figure or 0)
        first, last = chosen or _under(figures, spots[0]), _under(figures, spots[-1])
        if any(end and not end.measured for end in (first, last)) or (
            live and not room.live.can_measure(asked.pixels)
        ):
            return reply(Tape(text=NOT_MEASURED, length=NOT_MEASURED, marks=(), points=()))
        # A stroke begins and ends well inside a toy, and what is drawn there is no part of the way.
        bare = [Footprint(spot, 0) for spot in spots if not _under([f for f in (first, last) if f], spot)]
        stops = ([first.footprint] if first else []) + bare + ([last.footprint] if last else [])
        path, ends = _laid(stops * (1 + (len(stops) == 1))), span(stops[0], stops[-1])
        along, straight = (guide.words.length(inches(mm)) for mm in (route_length(path), math.dist(*ends)))
        both = Message("length-along-and-straight", along=along, straight=straight)
        marks = guide.sight(stops[0].at, stops[-1].at) if len(path) == 2 else []
        drawing = drawing_for(ground.calibration, ground.hills, live)
        return reply(
            Tape(
                text=along if str(along) == str(straight) else both,
                length=along,
                marks=tuple(map(drawing.mark, marks)),
                points=tuple(map(tuple, ground.to_pixels(path).round(1).tolist())),
            )
        )

    return routes
