"""Between Uvicorn's event loop and Flask's threads: from ASGI to WSGI.

An adapter such as a2wsgi holds a thread while a client is slow, and crosses between threads for every small
step, which is slow on a busy laptop. Here a request crosses once it is whole, and its answer in large pieces.
"""

import asyncio
import io
import sys
from collections.abc import Iterator
from concurrent.futures import Executor
from typing import Any
from urllib.parse import unquote_to_bytes
from wsgiref.types import WSGIApplication, WSGIEnvironment

from werkzeug.test import run_wsgi_app

from assistant.web.guards import most_bytes

PIECE = 1_000_000  # bytes

Message = dict[str, Any]


async def answer(app: WSGIApplication, threads: Executor, scope: Message, receive: Any, send: Any) -> None:
    """With its first two arguments given, this is an ASGI application."""
    if (body := await _body(scope, receive)) is None:
        return
    loop, messages = asyncio.get_running_loop(), _messages(app, _environ(scope, *body))
    more = True
    while more:
        for message in await loop.run_in_executor(threads, next, messages):
            await send(message)  # which waits for a slow reader
            more = message.get("more_body", False)


async def _body(scope: Message, receive: Any) -> tuple[io.BytesIO, int] | None:
    """With its length, or None if the client has gone. One past its limit is read to its end, and not kept.

    To hang up would show a client that is still sending a reset in place of the answer. The app is told the
    true length, and refuses it in its own words.
    """
    limit, declared = most_bytes(scope["path"]), int(dict(scope["headers"]).get(b"content-length", 0))
    body, length, more = io.BytesIO(), 0, True
    while more:
        if (message := await receive())["type"] != "http.request":
            return None
        length, more = length + len(message["body"]), message["more_body"]
        if max(declared, length) > limit:
            body = io.BytesIO()
        else:
            body.write(message["body"])
    body.seek(0)
    return body, length


def _environ(scope: Message, body: io.BytesIO, length: int) -> WSGIEnvironment:
    headers: dict[str, str] = {}
    for name, value in scope["headers"]:
        if b"_" not in name and name not in (b"content-length", b"transfer-encoding"):
            key, text = "HTTP_" + name.decode().upper().replace("-", "_"), value.decode("latin-1")
            headers[key] = f"{headers[key]},{text}" if key in headers else text
    return {
        "CONTENT_TYPE": headers.pop("HTTP_CONTENT_TYPE", ""),
        "CONTENT_LENGTH": str(length),
        **headers,
        "REQUEST_METHOD": scope["method"],
        "SCRIPT_NAME": "",
        "PATH_INFO": unquote_to_bytes(scope["raw_path"]).decode("latin-1"),
        "QUERY_STRING": scope["query_string"].decode("latin-1"),
        "SERVER_PROTOCOL": f"HTTP/{scope['http_version']}",
        "SERVER_NAME": scope["server"][0],
        "SERVER_PORT": str(scope["server"][1]),
        "REMOTE_ADDR": scope["client"][0] if scope["client"] else "",
        "wsgi.version": (1, 0),
        "wsgi.url_scheme": scope["scheme"],
        "wsgi.input": body,
        "wsgi.errors": sys.stderr,
        "wsgi.multithread": True,
        "wsgi.multiprocess": False,
        "wsgi.run_once": False,
    }


def _messages(app: WSGIApplication, environ: WSGIEnvironment) -> Iterator[list[Message]]:
    """The answer, a piece at a time."""
    parts, status, headers = run_wsgi_app(app, environ)
    encoded = [(name.lower().encode("latin-1"), value.encode("latin-1")) for name, value in headers]
    start, piece = (
        [{"type": "http.response.start", "status": int(status[:3]), "headers": encoded}],
        bytearray(),
    )
    try:
        for part in parts:
            piece += part
            if len(piece) >= PIECE:
                yield [*start, {"type": "http.response.body", "body": bytes(piece), "more_body": True}]
                start, piece = [], bytearray()
    finally:
        if hasattr(parts, "close"):
            parts.close()
    yield [*start, {"type": "http.response.body", "body": bytes(piece)}]
