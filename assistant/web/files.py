"""Downloading, loading and deleting the files of a shelf: games, army lists and scenarios."""

from collections.abc import Callable
from typing import Any

from flask import Blueprint, Response, request

from assistant.game.files.format import MOST_BYTES
from assistant.game.files.shelf import Shelf
from assistant.language import Text
from assistant.web.contract.base import Named
from assistant.web.contract.designs import Kept
from assistant.web.contract.wire import body, reply
from assistant.web.guards import upload, upload_name


def add_file_routes(
    routes: Blueprint, shelf: Shelf[Any], path: str, check: Callable[[str, Text], object] | None = None
) -> None:
    """`check` is given the text and the name of a file that is loaded, and raises if it will not do."""

    @routes.get(path)
    def file() -> Response:
        key = request.args.get("key", "")
        response = Response(shelf.text(key), mimetype="application/toml")
        name = shelf.path(key).name.encode("ascii", "ignore").decode()
        response.headers.set("Content-Disposition", "attachment", filename=name)
        return response

    @routes.post("/import")
    def load() -> Response:
        name = upload_name()
        text = shelf.format.text_of(upload().read(MOST_BYTES + 1), name)
        if check:
            check(text, name)
        return reply(Kept(key=shelf.add(text, name)))

    @routes.post("/delete")
    def delete() -> Response:
        shelf.delete(body(Named).name)
        return reply()
