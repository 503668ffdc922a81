"""What the guided set-up does for the players."""

from contextlib import suppress
from typing import Any

from flask import Blueprint, Response

from assistant.errors import UserError
from assistant.game import commands
from assistant.game.sync import sides
from assistant.presentation.guide import Presenter
from assistant.rules.core.actions import SetSides
from assistant.vision.calibration.fitting import from_markers
from assistant.web.contract.play import Turn
from assistant.web.contract.setup import Progress, Question
from assistant.web.contract.wire import body, reply
from assistant.web.guards import host_only
from assistant.web.room import Room
from assistant.web.setup.venue_routes import Venue


def progress(room: Room, venue: Venue | None) -> Progress:
    waiting = venue if venue and venue.undecided else None
    return Progress(
        undecided=waiting is not None,
        last_evening=waiting.last_evening if waiting else None,
        played=room.practice is not None or room.settings.now.played,
    )


def questions(game: Presenter[Any]) -> tuple[Question, ...]:
    groups = dict(game.rules.tags)
    usual = {groups[tag]: tag for tag in game.rules.default_tags if groups[tag]}
    return tuple(
        Question(tag=tag, otherwise=usual.get(groups[tag]), icon=icon, text=text, usual=always)
        for tag, text, always in game.about.questions
        if (icon := game.about.tags[tag].icon)
    )


def blueprint(room: Room) -> Blueprint:
    routes = Blueprint("guide", __name__, url_prefix="/api/set-up")
    live = room.live

    @routes.post("/markers")
    @host_only
    def try_markers() -> Response:
        """Nobody has asked for this, so it is no fault if there are none."""
        with suppress(UserError):
            if live.calibration is None:
                live.calibrate(lambda frame, lens: from_markers(frame, live.marker_mm, lens))
        return reply()

    @routes.post("/side")
    def add_side() -> Response:
        more = sides.with_another(room.session.now.state.sides)
        room.session.submit(commands.Do(body(Turn).revision, SetSides(more)))
        return reply()

    return routes
