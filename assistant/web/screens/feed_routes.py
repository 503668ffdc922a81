"""The feed of events, for scripts."""

import re

from flask import Blueprint, Response, request

from assistant.errors import UserError
from assistant.language import Message
from assistant.web.contract.feed import FeedEvent, FeedPage
from assistant.web.contract.wire import reply
from assistant.web.room import Room


def blueprint(room: Room) -> Blueprint:
    routes = Blueprint("feed", __name__)

    @routes.get("/api/events")
    def events() -> Response:
        after = request.args.get("after", "0")
        if not re.fullmatch("[0-9]{1,18}", after):  # SQLite's numbers are no longer
            raise UserError(Message("feed-bad-after"))
        page = room.feed.since(int(after))
        sent = (FeedEvent(id=id_, text=text, **vars(facts)) for id_, (facts, text) in page.events.items())
        return reply(FeedPage(events=tuple(sent), more=page.more, last=page.last))

    return routes
