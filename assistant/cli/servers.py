"""The web server, for HTTP and HTTPS alike: Uvicorn, with Flask in a few threads behind it.

Uvicorn's one event loop does all the waiting, for handshakes, headers, bodies and slow readers. A request
takes a thread only once it is whole, so a stalled connection delays no other.
"""

import asyncio
import logging
import socket
import threading
import time
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

import uvicorn
from a2wsgi import WSGIMiddleware
from a2wsgi.asgi_typing import ASGIApp, HTTPScope, Receive, ReceiveEvent, Send
from werkzeug.wsgi import FileWrapper

from assistant.web.guards import most_bytes

THREADS = 8
MOST_CONNECTIONS = 480  # on Windows, select() takes 512
PATIENCE_S = 300  # for one request and its answer
FILE_PIECE = 1_000_000


@contextmanager
def serving(
    app: WSGIApplication, listeners: Sequence[socket.socket], certificate: Path | None = None
) -> Iterator[threading.Thread]:
    """With a `certificate`, it speaks HTTPS. The listeners are closed afterwards."""
    # With no limit on its queue, an answer waits for a slow reader in memory, and not in a thread.
    threaded = WSGIMiddleware(partial(_in_large_pieces, app), workers=THREADS, send_queue_size=0)
    config = uvicorn.Config(
        partial(_with_whole_body, threaded),
        interface="asgi3",
        http="h11",
        ws="none",
        lifespan="off",
        ssl_certfile=certificate,
        limit_concurrency=MOST_CONNECTIONS,
        proxy_headers=False,  # or a header could say who is asking, and whether over HTTPS
        access_log=False,  # a link holds a token
        log_config=None,
        log_level=logging.ERROR,
    )
    config.load()
    server = uvicorn.Server(config)

    def run() -> None:
        # Windows' usual loop closes its listener if a client resets before it is accepted.
        with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
            runner.run(_serve(server, listeners))

    thread = threading.Thread(target=run, daemon=True)
    thread.start()
    try:
        yield thread
    finally:
        server.should_exit = True
        thread.join(5)
        threaded.executor.shutdown(wait=False, cancel_futures=True)


async def _serve(server: uvicorn.Server, listeners: Sequence[socket.socket]) -> None:
    """Uvicorn would wait for ever for a stalled connection, even when it is stopping, so those are cut."""
    running = asyncio.create_task(server.serve(list(listeners)))
    began: dict[tuple[Any, Any], float] = {}  # when each connection's present request did
    while not running.done():
        await asyncio.wait([running], timeout=0.5)
        now, connections = time.monotonic(), server.server_state.connections
        began = {key: began.get(key, now) for key in ((c, getattr(c, "cycle", None)) for c in connections)}
        for (connection, _), since in began.items():
            if server.should_exit or now - since > PATIENCE_S:
                connection.transport.abort()
    await running


async def _with_whole_body(app: ASGIApp, scope: HTTPScope, receive: Receive, send: Send) -> None:
    """Reads a body to its end before the app is called, but keeps it only if it is within its limit.

    To hang up on one that is too large would show a client that is still sending a reset in place of the
    answer. Here the app is told the true length, and refuses it in its own words.
    """
    headers, limit = list(scope["headers"]), most_bytes(scope["path"])
    declared = int(dict(headers).get(b"content-length", 0))
    pieces, length, more = deque[bytes](), 0, True
    while more:
        if (event := await receive())["type"] != "http.request":
            return  # the client has gone
        pieces.append(event["body"])
        length, more = length + len(event["body"]), event.get("more_body", False)
        if max(declared, length) > limit:
            pieces.clear()

    async def replay() -> ReceiveEvent:
        return {
            "type": "http.request",
            "body": pieces.popleft() if pieces else b"",
            "more_body": bool(pieces),
        }

    others = [header for header in headers if header[0] not in (b"content-length", b"transfer-encoding")]
    await app({**scope, "headers": [*others, (b"content-length", b"%d" % length)]}, replay, send)


def _in_large_pieces(app: WSGIApplication, environ: WSGIEnvironment, start: StartResponse) -> Iterable[bytes]:
    """Each piece of an answer is handed from thread to thread, so a clip would crawl in the usual 8 kB."""
    return app(environ | {"wsgi.file_wrapper": lambda file, _: FileWrapper(file, FILE_PIECE)}, start)
