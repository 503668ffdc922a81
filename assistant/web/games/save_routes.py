"""Starting, resuming and deleting games, and taking one or its rolls elsewhere."""

import tempfile
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import chain
from pathlib import Path
from typing import IO, Any
from urllib.parse import quote

from flask import Blueprint, Response, request

from assistant.errors import UserError, reason
from assistant.game import commands, report
from assistant.game.designs.library import Library
from assistant.game.published import Published
from assistant.game.storage import exchange
from assistant.language import Message, Text
from assistant.presentation import PRESENTERS, game_named
from assistant.presentation.guide import Presenter
from assistant.text import printable
from assistant.web.contract.base import Named
from assistant.web.contract.games import Catalogue, Imported, Listing, Save, Saves
from assistant.web.contract.wire import body, reply
from assistant.web.guards import upload, upload_name
from assistant.web.room import Room

SAVES_A_PAGE = 100
PIECE = 1_000_000
ORDERS = {"resume": commands.Resume, "delete": commands.Delete}


def _spooled(write: Callable[[IO[str]], None]) -> Iterator[str]:
    """It is written whole before any is sent, so an error cuts nothing short. A long one waits on disk."""

    def pieces() -> Iterator[str]:
        with tempfile.SpooledTemporaryFile(PIECE, "w+", encoding="utf-8", newline="") as text:
            write(text)
            text.seek(0)
            yield from iter(partial(text.read, PIECE), "")

    rest = pieces()
    try:
        return chain([next(rest)], rest)
    except OSError as error:
        raise UserError(Message("save-download-unwritten", reason=reason(error))) from error


def download(now: Published, text: str | Iterable[str], mimetype: str, suffix: str) -> Response:
    response = Response(text, mimetype=mimetype)
    # People rename saves, and only this form of the header can hold any name.
    name = quote(printable(now.name) + suffix, safe="")
    response.headers["Content-Disposition"] = f"attachment; filename*=UTF-8''{name}"
    return response


def _listing(key: str, game: Presenter[Any]) -> Listing:
    about = game.about
    return Listing(
        key=key, title=about.title, credit=about.credit, icon=about.icon, summary=about.summary, problem=""
    )


def _from_file(library: Library, key: str, path: Path) -> Listing:
    try:
        return _listing(key, library.game(key))
    except UserError as error:
        return Listing(key=key, title=path.name, credit="", icon="cross", summary="", problem=error.text)


EDITED = Message("notice-rules-edited")
FILE_GONE = Message("notice-file-gone")


def blueprint(room: Room) -> Blueprint:
    routes = Blueprint("saves", __name__, url_prefix="/api")
    session = room.session

    @routes.get("/catalogue")
    def catalogue() -> Response:
        published = (_listing(key, game) for key, game in PRESENTERS.items())
        return reply(
            Catalogue(
                (*published, *(_from_file(room.library, *each) for each in room.library.paths().items()))
            )
        )

    @routes.get("/games")
    def games() -> Response:
        """The last played, but for the game in play, on as many `pages` as are asked for."""
        most = SAVES_A_PAGE * max(1, request.args.get("pages", 1, int))
        saves, older = session.saves.describe(most, but=session.now.name)
        return reply(Saves(saves=tuple(Save(**vars(save)) for save in saves), older=older))

    @routes.post("/games/new")
    def new_game() -> Response:
        """By a key of the catalogue, or that of the game in play."""
        key, now = body(Named).name, session.now
        notice: Text = ""
        if key == now.game.rules.key and now.game.source:
            latest = room.library.latest(now.game, since=now.rows[0].time)
            game, notice = latest or now.game, "" if latest is now.game else EDITED if latest else FILE_GONE
        else:
            game = room.library.game(key) if ":" in key else game_named(key)
        session.submit(commands.NewGame(game.rules.key, game.source))
        session.submit(commands.Notify(notice))
        return reply()

    @routes.post("/games/<any(resume, delete):order>")
    def change_game(order: str) -> Response:
        session.submit(ORDERS[order](name := body(Named).name))
        if order == "delete":
            room.feed.forget(name)
        return reply()

    @routes.post("/games/import")
    def import_game() -> Response:
        return reply(Imported(name=exchange.import_game(session.saves, upload(), upload_name())))

    @routes.get("/game.json")
    def export_game() -> Response:
        now = session.now
        return download(now, exchange.export_game(now), "application/json", ".json")

    @routes.get("/rolls.csv")
    def rolls() -> Response:
        now = session.now
        return download(now, _spooled(partial(report.write_csv, report.rolls(now))), "text/csv", "-rolls.csv")

    return routes
