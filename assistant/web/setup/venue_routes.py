"""Changing between the practice table and a real one, letting phones in, and quitting."""

from typing import Protocol

from flask import Blueprint, Response, abort, request

from assistant.errors import UserError
from assistant.language import Message
from assistant.web.contract.setup import LastEvening
from assistant.web.contract.share import Inviting, Switching, Table
from assistant.web.contract.wire import body, reply
from assistant.web.guards import host_only


class Venue(Protocol):
    """Whatever runs the app. Each of its methods puts a new app in its place."""

    undecided: bool  # the players have yet to say which table they want
    last_evening: LastEvening | None
    quitting: bool

    def switch(self, table: Table, afresh: bool) -> None: ...

    def invite(self, phones: bool) -> None: ...


def blueprint(venue: Venue | None) -> Blueprint:
    routes = Blueprint("venue", __name__, url_prefix="/api/venue")

    def running() -> Venue:
        if venue is None:
            raise UserError(Message("refused-no-venue"))
        return venue

    @routes.post("/table")
    @host_only
    def switch() -> Response:
        asked = body(Switching)
        running().switch(asked.table, asked.afresh)
        return reply()

    @routes.post("/phones")
    @host_only
    def invite() -> Response:
        phones = body(Inviting).on
        running().invite(phones)
        return reply()

    @routes.post("/quit")
    @host_only
    def stop() -> Response:
        running().quitting = True
        return reply()

    # A phone that is only left unanswered goes on filming, as it must through a fault of the Wi-Fi.
    @routes.before_app_request
    def dismiss_camera() -> None:
        if venue and venue.quitting and request.blueprint == "sender":
            abort(409, Message("quit-done"))

    return routes
