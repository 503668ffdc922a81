"""Playing: actions, dice, undo and house rules."""

from typing import Annotated, Any, Literal

from flask import Blueprint, Response, jsonify
from pydantic import Field

from assistant.errors import UserError
from assistant.game import codec, house_rules
from assistant.rules.core import actions
from assistant.web.guards import Body, body
from assistant.web.room import Room


class Turn(Body):
    revision: int


class Doing(Turn):
    action: dict[str, Any]
    forced: bool = False


class Dice(Turn):
    faces: Annotated[tuple[int, ...], Field(max_length=2000)] = ()
    value: int | None = None


class Redoing(Turn):
    new_dice: bool = False


class Guessing(Turn):
    by: Literal["colour", "end"]


class RulesFile(Turn):
    name: str
    text: str


def blueprint(room: Room) -> Blueprint:
    routes = Blueprint("game", __name__, url_prefix="/api")
    session = room.session

    @routes.post("/act")
    def act() -> Response:
        asked = body(Doing)
        game = session.referee.game
        action = codec.decode(game, asked.action)
        if isinstance(action, actions.See):
            raise UserError("Only the camera can say what it sees.")
        if isinstance(action, (actions.Start, actions.Resolve, *game.actions)):
            room.live.catch_up()
        room.learning.act(action, asked.revision, asked.forced)
        return jsonify()

    @routes.post("/dice")
    def dice() -> Response:
        asked = body(Dice)
        with session.lock:
            session.referee.give_dice(asked.revision, asked.faces, asked.value)
        return jsonify()

    @routes.post("/undo")
    def undo() -> Response:
        with session.lock:
            before = session.referee.history
            session.referee.undo(body(Turn).revision)
            if before.top.entry and not before.waiting:
                room.learning.undone(before.top.entry.action)
        return jsonify()

    @routes.post("/redo")
    def redo() -> Response:
        asked = body(Redoing)
        with session.lock:
            session.referee.redo(asked.revision, asked.new_dice)
        return jsonify()

    @routes.post("/guess")
    def guess() -> Response:
        asked = body(Guessing)
        session.guess_sides(asked.by, asked.revision)
        return jsonify()

    @routes.get("/house-rules.toml")
    def share_rules() -> Response:
        referee = session.referee
        text = house_rules.render(session.saved_rules() | {referee.game.key: referee.history.state.options})
        return Response(text, mimetype="application/toml", headers={"Content-Disposition": "attachment"})

    @routes.post("/house-rules")
    def load_rules() -> Response:
        asked = body(RulesFile)
        session.adopt_rules(house_rules.parse(asked.text, asked.name), asked.revision)
        return jsonify()

    return routes
