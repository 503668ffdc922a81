"""Making, loading, sharing and deleting army lists, and matching one to the toys."""

from flask import Blueprint, Response, request

from assistant.errors import UserError
from assistant.game.files.mistakes import Mistake
from assistant.game.lists.army import picks_of, suggested_picks
from assistant.game.lists.library import Library, opened_for
from assistant.game.lists.list_file import LIST_FILE
from assistant.game.lists.mustering import Quartermaster, with_units
from assistant.language import Message
from assistant.rules.core.zones import role_of
from assistant.rules.custom.design import Design
from assistant.web.contract.base import Failure
from assistant.web.contract.designs import Kept
from assistant.web.contract.lists import Exchanging, ListDrafting, Lists, Mustering, SideArmies
from assistant.web.contract.wire import body, reply
from assistant.web.files import add_file_routes
from assistant.web.lists import views
from assistant.web.room import Room


def blueprint(room: Room) -> Blueprint:
    routes = Blueprint("lists", __name__, url_prefix="/api/lists")
    session, shelf = room.session, Library(room.folder / "lists")
    quartermaster = Quartermaster(session, room.live)

    def design() -> Design:
        if (words := with_units(session.now)) is None:
            raise UserError(Message("lists-no-units"))
        return words.design

    def known(side: int) -> int:
        if not 0 <= side < len(session.now.state.sides):
            raise UserError(Message("lists-no-toys"))
        return side

    @routes.get("")
    def lists() -> Response:
        """A scenario may give each `side` a suggested list and a limit of its own."""
        if (words := with_units(session.now)) is None:
            return reply(Lists())
        return reply(views.lists(words, known(request.args.get("side", 0, int)), shelf.every(words.design)))

    @routes.get("/armies")
    def armies() -> Response:
        if (words := with_units(now := session.now)) is None:
            return reply(SideArmies())
        files, sides = list(shelf.every(words.design)), range(len(now.state.sides))
        found = (views.army(words, n, *quartermaster.squads(words.design, now, n), files) for n in sides)
        return reply(SideArmies(sides=tuple(found)))

    @routes.post("/save")
    def save() -> Response | tuple[Response, int]:
        asked, game = body(ListDrafting), design()
        try:
            army_list = LIST_FILE.checked(asked.content | {"version": LIST_FILE.version, "game": game.title})
            picks_of(army_list, game)
        except Mistake as mistake:
            return reply(Failure(error=mistake.in_form, field=mistake.field)), 400
        text = LIST_FILE.render(army_list)
        key = shelf.replace(asked.key, text) if asked.key else shelf.add(text, Message("file-unnamed"))
        return reply(Kept(key=key))

    @routes.post("/use")
    def use() -> Response:
        """With no key, the suggested list."""
        asked, game = body(Mustering), design()
        role = role_of(session.now.state, known(asked.side))
        picks = shelf.for_game(game, asked.key)[1] if asked.key else suggested_picks(game, role)
        quartermaster.set_out_computers(game, quartermaster.use(game, asked.side, picks, asked.revision))
        return reply()

    @routes.post("/exchange")
    def exchange() -> Response:
        asked = body(Exchanging)
        quartermaster.exchange(design(), asked.figures, asked.revision)
        return reply()

    add_file_routes(routes, shelf, "/list.toml", lambda text, name: opened_for(design(), text, name))
    return routes
