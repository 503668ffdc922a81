"""Making, loading, sharing and deleting game files."""

from flask import Blueprint, Response, request

from assistant.game.designs.game_file import GAME_FILE
from assistant.game.designs.labels import placed
from assistant.game.files.mistakes import Mistake
from assistant.language import Message
from assistant.rules.custom.design import AttackType, Design, TroopType
from assistant.web.contract.base import Failure
from assistant.web.contract.designs import Drafting, Kept
from assistant.web.contract.wire import body, reply
from assistant.web.files import add_file_routes
from assistant.web.room import Room


def _blank() -> Design:
    """Its names become the players' own, so they are put into their language for good."""
    sword = AttackType(name=str(Message("design-blank-attack")), kind="fight", range=1, opposed=True)
    troop = TroopType(
        name=str(Message("design-blank-troop")), picture="sword", move=6, count=5, attacks=(sword,)
    )
    return Design(version=2, title=str(Message("design-blank-title")), troops=(troop,))


def blueprint(room: Room) -> Blueprint:
    routes = Blueprint("designs", __name__, url_prefix="/api/designs")
    shelf = room.library

    @routes.get("")
    def opened() -> Response:
        """With no key, a game to begin from."""
        key = request.args.get("key")
        return reply(shelf.open(key) if key else _blank())

    @routes.post("/save")
    def save() -> Response | tuple[Response, int]:
        asked = body(Drafting)
        try:
            text = GAME_FILE.render(GAME_FILE.checked(asked.design | {"version": GAME_FILE.version}))
        except Mistake as mistake:
            return reply(Failure(error=placed(mistake, asked.design), field=mistake.field)), 400
        key = shelf.replace(asked.key, text) if asked.key else shelf.add(text, Message("file-unnamed"))
        return reply(Kept(key=key))

    add_file_routes(routes, shelf, "/game.toml")
    return routes
