"""The battle report, and the records of named toys."""

import math

from flask import Blueprint, Response, g, request

from assistant.errors import UserError
from assistant.game.story.chronicle import began
from assistant.web.contract.base import Named
from assistant.web.contract.story import Photographs, Story, ToyRecord
from assistant.web.contract.wire import body, reply
from assistant.web.games.save_routes import download
from assistant.web.room import Room
from assistant.web.story.document import POLICY, document


def blueprint(room: Room) -> Blueprint:
    routes = Blueprint("story", __name__, url_prefix="/api")

    @routes.get("/report.html")
    def battle_report() -> Response:
        now = room.session.now
        try:
            records = room.records.totals(until=began(now) or math.inf)
        except UserError:  # the page says what is wrong with the file
            records = []
        page = document(now, None if g.role == "viewer" else room.photographer.album(now), records)
        if "read" not in request.args:
            return download(now, page, "text/html", "-report.html")
        g.policy = f"{POLICY}; frame-ancestors 'none'"
        return Response(page, mimetype="text/html")

    @routes.get("/story")
    def story() -> Response:
        album = room.photographer.album(room.session.now)
        try:
            records, problem = tuple(ToyRecord(**vars(record)) for record in room.records.totals()), None
        except UserError as error:
            records, problem = (), error.text
        return reply(
            Story(
                photographs=album.asked,
                can_photograph=bool(album.asked or album.photographs or room.live.calibration),
                records=records,
                problem=problem or "",
            )
        )

    @routes.post("/story/photographs")
    def ask_for_photographs() -> Response:
        room.photographer.ask(body(Photographs).wanted)
        return reply()

    @routes.post("/story/forget")
    def forget_record() -> Response:
        room.records.forget(body(Named).name)
        return reply()

    return routes
