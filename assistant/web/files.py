"""Downloading and loading the files of a shelf: games, army lists and scenarios."""

from typing import Any

from flask import Response

from assistant.game.files.format import MOST_BYTES
from assistant.game.files.shelf import Shelf
from assistant.language import Text
from assistant.web.guards import upload, upload_name


def download(shelf: Shelf[Any], key: str) -> Response:
    response = Response(shelf.text(key), mimetype="application/toml")
    name = shelf.path(key).name.encode("ascii", "ignore").decode()
    response.headers.set("Content-Disposition", "attachment", filename=name)
    return response


def uploaded(shelf: Shelf[Any]) -> tuple[str, Text]:
    """The text and the name of the file that the request carries."""
    name = upload_name()
    return shelf.format.text_of(upload().read(MOST_BYTES + 1), name), name
