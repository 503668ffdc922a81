"""Playing: actions, dice, undo, house rules and saved games."""

from dataclasses import asdict
from typing import Annotated, Any, Literal

from flask import Blueprint, Response, jsonify
from pydantic import Field

from assistant.errors import UserError
from assistant.game import codec, house_rules
from assistant.rules import GAMES
from assistant.rules.core import actions
from assistant.web.guards import Body, body
from assistant.web.room import Room

MOST_SAVES_LISTED = 100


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


class Named(Body):
    name: str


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
            room.lookout.catch_up()
        session.act(action, asked.revision, asked.forced)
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
            session.referee.undo(body(Turn).revision)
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

    @routes.get("/games")
    def games() -> Response:
        with session.lock:
            saves = [session.saves.describe(name) for name in session.saves.names()[:MOST_SAVES_LISTED]]
            current = session.referee.journal.path.stem
        return jsonify(saves=[asdict(save) for save in saves if save.name != current])

    @routes.post("/games/new")
    def new_game() -> Response:
        with session.lock:
            played = session.referee.history.state.started
            session.new_game(body(Named).name)
        if room.practice and played:
            room.practice.reset()
        return jsonify()

    @routes.post("/games/resume")
    def resume() -> Response:
        session.resume(body(Named).name)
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

    @routes.get("/catalogue")
    def catalogue() -> Response:
        shown = ("key", "title", "credit", "summary")
        return jsonify([{name: getattr(game, name) for name in shown} for game in GAMES.values()])

    return routes
