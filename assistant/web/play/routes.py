"""Playing: actions, dice, undo and house rules."""

from flask import Blueprint, Response

from assistant.errors import UserError
from assistant.game import commands, house_rules
from assistant.game.commands import Command
from assistant.game.controls import Controls
from assistant.game.storage import codec
from assistant.language import Message
from assistant.web.contract.dice import Amending, Dice
from assistant.web.contract.play import Doing, Guessing, Redoing, RulesFile, Turn
from assistant.web.contract.wire import body, reply
from assistant.web.room import Room


def blueprint(room: Room) -> Blueprint:
    routes = Blueprint("game", __name__, url_prefix="/api")
    session, controls = room.session, Controls(room.session, room.live)

    def submit(command: Command) -> Response:
        session.submit(command)
        return reply()

    @routes.post("/act")
    def act() -> Response:
        asked = body(Doing)
        action = codec.decode(session.now.game.rules, asked.action)
        if isinstance(action, codec.SEEN):
            raise UserError(Message("error-camera-only"))
        controls.act(action, asked.revision, asked.forced)
        return reply()

    @routes.post("/dice")
    def dice() -> Response:
        asked = body(Dice)
        return submit(commands.GiveDice(asked.revision, asked.faces, asked.value))

    @routes.post("/dice/amend")
    def amend() -> Response:
        asked = body(Amending)
        room.live.catch_up()
        return submit(commands.Amend(asked.revision, asked.key, asked.faces, asked.value))

    @routes.post("/undo")
    def undo() -> Response:
        asked = body(Turn)
        # The count is stopped on both sides of it, or the game would go on, or do again what was undone.
        room.spotlight.set_count(session.now, "stopped")
        room.live.catch_up()  # or a toy that has just been moved would be read as a move after the undo
        room.spotlight.set_count(session.submit(commands.Undo(asked.revision)), "stopped")
        return reply()

    @routes.post("/redo")
    def redo() -> Response:
        asked = body(Redoing)
        room.live.catch_up()
        return submit(commands.Redo(asked.revision, asked.new_dice))

    @routes.post("/guess")
    def guess() -> Response:
        asked = body(Guessing)
        return submit(commands.GuessSides(asked.revision, asked.by))

    @routes.get("/house-rules.toml")
    def share_rules() -> Response:
        now = session.now
        text = house_rules.render(session.house_rules.load() | {now.game.rules.key: now.state.options})
        return Response(text, mimetype="application/toml", headers={"Content-Disposition": "attachment"})

    @routes.post("/house-rules")
    def load_rules() -> Response:
        asked = body(RulesFile)
        return submit(commands.AdoptRules(asked.revision, house_rules.parse(asked.text, asked.name)))

    return routes
