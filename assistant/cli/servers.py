"""The web server, for HTTP and HTTPS alike: Uvicorn, with Flask in a few threads behind it.

Uvicorn's one event loop does all the waiting, for handshakes, headers, bodies and slow readers. A request
takes a thread only once it is whole, so a stalled connection delays no other.
"""

import asyncio
import logging
import socket
import threading
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any
from wsgiref.types import WSGIApplication

import uvicorn

from assistant.cli import gateway

THREADS = 8
MOST_CONNECTIONS = 480  # on Windows, select() takes 512
PATIENCE_S = 300  # for one request and its answer


@contextmanager
def serving(
    app: WSGIApplication, listeners: Sequence[socket.socket], certificate: Path | None = None
) -> Iterator[threading.Thread]:
    """With a `certificate`, it speaks HTTPS. The listeners are closed afterwards."""
    threads = ThreadPoolExecutor(THREADS, "web")
    config = uvicorn.Config(
        partial(gateway.answer, app, threads),
        interface="asgi3",
        http="h11",
        ws="none",
        lifespan="off",
        ssl_certfile=certificate,
        limit_concurrency=MOST_CONNECTIONS,
        proxy_headers=False,  # or a header could say who is asking, and whether over HTTPS
        access_log=False,  # a link holds a token
        date_header=False,  # Flask gives a file its own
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
        threads.shutdown(wait=False, cancel_futures=True)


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
