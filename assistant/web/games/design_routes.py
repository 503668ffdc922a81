"""Making, loading, sharing and deleting game files."""

from flask import Blueprint, Response, request
from pydantic import JsonValue

from assistant.game.designs import game_file, library
from assistant.game.designs.mistakes import Mistake
from assistant.language import Message
from assistant.rules.custom.design import AttackType, Design, TroopType
from assistant.web.contract.base import Failure, Named
from assistant.web.contract.designs import Drafting, Kept
from assistant.web.contract.wire import body, reply
from assistant.web.guards import upload, upload_name
from assistant.web.room import Room


def _blank() -> Design:
    """Its names become the players' own, so they are put into their language for good."""
    sword = AttackType(name=str(Message("design-blank-attack")), kind="fight", range=1, opposed=True)
    troop = TroopType(
        name=str(Message("design-blank-troop")), picture="sword", move=6, count=5, attacks=(sword,)
    )
    return Design(version=1, title=str(Message("design-blank-title")), troops=(troop,))


def _filled_in(value: JsonValue) -> JsonValue:
    """A field that is left empty is a key that is left out, and has its default."""
    if isinstance(value, dict):
        return {key: _filled_in(part) for key, part in value.items() if part is not None}
    return [*map(_filled_in, value)] if isinstance(value, list) else value


def blueprint(room: Room) -> Blueprint:
    routes = Blueprint("designs", __name__, url_prefix="/api/designs")
    shelf = room.library

    @routes.get("")
    def opened() -> Response:
        """With no key, a game to begin from."""
        key = request.args.get("key")
        return reply(game_file.parse(shelf.game(key).source) if key else _blank())

    @routes.get("/game.toml")
    def download() -> Response:
        path = shelf.path(request.args.get("key", ""))
        response = Response(library.read(path), mimetype="application/toml")
        response.headers.set(
            "Content-Disposition", "attachment", filename=path.name.encode("ascii", "ignore").decode()
        )
        return response

    @routes.post("/save")
    def save() -> Response | tuple[Response, int]:
        asked = body(Drafting)
        draft = game_file.in_plain_case(_filled_in(asked.design))
        try:
            text = game_file.render(game_file.checked(draft))
        except Mistake as mistake:
            return reply(Failure(error=mistake.placed(draft), field=mistake.field)), 400
        key = shelf.replace(asked.key, text) if asked.key else shelf.add(text, Message("file-unnamed"))
        return reply(Kept(key=key))

    @routes.post("/import")
    def load() -> Response:
        name = upload_name()
        return reply(
            Kept(key=shelf.add(game_file.text_of(upload().read(game_file.MOST_BYTES + 1), name), name))
        )

    @routes.post("/delete")
    def delete() -> Response:
        shelf.delete(body(Named).name)
        return reply()

    return routes
