"""Making, loading, sharing and deleting game files."""

from flask import Blueprint, Response, request

from assistant.game.designs import game_file, library
from assistant.rules.custom.design import AttackType, Design, TroopType
from assistant.web.contract.base import Named
from assistant.web.contract.designs import Drafting, Kept
from assistant.web.contract.wire import body, reply
from assistant.web.guards import upload
from assistant.web.room import Room

_SWORD = AttackType(name="Sword", kind="fight", range=1, opposed=True)
BLANK = Design(
    version=1,
    title="My game",
    troops=(TroopType(name="Soldier", picture="sword", move=6, count=5, attacks=(_SWORD,)),),
)


def blueprint(room: Room) -> Blueprint:
    routes = Blueprint("designs", __name__, url_prefix="/api/designs")
    shelf = room.library

    @routes.get("")
    def opened() -> Response:
        """With no key, a game to begin from."""
        key = request.args.get("key")
        return reply(game_file.parse(shelf.game(key).source) if key else BLANK)

    @routes.get("/game.toml")
    def download() -> Response:
        path = shelf.path(request.args.get("key", ""))
        response = Response(library.read(path), mimetype="application/toml")
        response.headers.set(
            "Content-Disposition", "attachment", filename=path.name.encode("ascii", "ignore").decode()
        )
        return response

    @routes.post("/save")
    def save() -> Response:
        asked = body(Drafting)
        text = game_file.render(game_file.checked(asked.design))
        return reply(Kept(key=shelf.replace(asked.key, text) if asked.key else shelf.add(text, "the game")))

    @routes.post("/import")
    def load() -> Response:
        name = request.args.get("name", "the file")[:100]
        return reply(
            Kept(key=shelf.add(game_file.text_of(upload().read(game_file.MOST_BYTES + 1), name), name))
        )

    @routes.post("/delete")
    def delete() -> Response:
        shelf.delete(body(Named).name)
        return reply()

    return routes
