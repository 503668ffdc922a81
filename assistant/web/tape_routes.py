"""A tape measure for any place on the table."""

import math

from flask import Blueprint, Response

from assistant.errors import UserError
from assistant.geometry import Point, inches
from assistant.pathfinding import route_length
from assistant.presentation.ground import NOT_MEASURED
from assistant.web.contract.designs import Tape, Taping
from assistant.web.contract.wire import body, reply
from assistant.web.drawing import drawing_for
from assistant.web.room import Room


def blueprint(room: Room) -> Blueprint:
    routes = Blueprint("tape", __name__)

    @routes.post("/api/tape")
    def tape() -> Response:
        asked, now, (ground, live) = body(Taping), room.session.now, room.mapping()
        if not now.game.about.tape:
            raise UserError("This game has no tape.")
        guide = now.game.guide(now.situation, room.settings.now.audience == "child")
        path = [Point(x, y) for x, y in ground.to_table(asked.pixels).tolist()]
        if not all(math.isfinite(mm) for point in path for mm in point):
            raise UserError("That is not on the table.")
        if figure := guide.state.figures.get(asked.figure or 0):
            path.insert(0, figure.at.towards(path[0], min(figure.radius, math.dist(figure.at, path[0]))))
        if (figure and not figure.measured) or (live and not room.live.can_measure(asked.pixels)):
            return reply(Tape(text=NOT_MEASURED, marks=()))
        along, straight = (
            guide.words.length(inches(mm)) for mm in (route_length(path), math.dist(path[0], path[-1]))
        )
        marks = guide.sight(path[0], path[-1]) if len(path) == 2 else []
        text = along if along == straight else f"{along} along it, {straight} straight"
        return reply(
            Tape(text=text, marks=tuple(map(drawing_for(ground.calibration, ground.hills, live).mark, marks)))
        )

    return routes
