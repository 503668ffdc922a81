"""The web servers, each in a thread of its own: Waitress for the page, and Cheroot for HTTPS."""

import logging
import socket
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from wsgiref.types import WSGIApplication

from cheroot import wsgi
from cheroot.ssl.builtin import BuiltinSSLAdapter
from flask import Flask
from waitress import wasyncore
from waitress.server import BaseWSGIServer, create_server

from assistant.cli.bodies import FrameGateway, UploadChannel
from assistant.errors import UserError
from assistant.web.guards import MAX_UPLOAD_MB

# An answer larger than its buffer, such as a photo, Waitress would put in a file on disk.
MOST_BYTES = (MAX_UPLOAD_MB + 10) * 1_000_000


@contextmanager
def serving_http(app: WSGIApplication, listener: socket.socket) -> Iterator[threading.Thread]:
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # a short queue is normal
    channels: dict[Any, Any] = {}
    server = create_server(
        app,
        map=channels,
        sockets=[listener],
        threads=8,
        connection_limit=400,
        max_request_body_size=sys.maxsize,  # UploadChannel has the limit
        recv_bytes=65_536,
        outbuf_overflow=MOST_BYTES + 1,
    )
    assert isinstance(server, BaseWSGIServer)  # as it is for one socket
    server.channel_class = UploadChannel
    thread = threading.Thread(target=server.run, daemon=True)
    thread.start()
    try:
        yield thread
    finally:
        server.task_dispatcher.shutdown()
        # Its loop ends when it has no sockets left, and they may be closed only from inside it.
        server.trigger.pull_trigger(lambda: wasyncore.close_all(channels))  # type: ignore[attr-defined]
        thread.join(5)


class _QuietServer(wsgi.Server):
    def error_log(self, msg: str = "", level: int = logging.INFO, traceback: bool = False) -> None:
        """A browser drops its first connections, until its warning has been accepted. That is no news."""
        if level >= logging.ERROR:
            logging.getLogger(__name__).error("%s", msg, exc_info=traceback)


@contextmanager
def serving_https(app: Flask, host: str, port: int, certificate: Path) -> Iterator[int]:
    """Gives the port, which is any free one if `port` is taken."""
    try:
        socket.create_server((host, port)).close()
    except OSError:
        port = 0
    server = _QuietServer((host, port), app, numthreads=4, timeout=5, shutdown_timeout=1)
    server.gateway = FrameGateway
    server.ssl_adapter = BuiltinSSLAdapter(str(certificate), str(certificate))
    try:
        server.prepare()
    except OSError as error:
        raise UserError(f"no port could be opened for a phone's camera ({error})") from error
    thread = threading.Thread(target=server.serve, daemon=True)
    thread.start()
    try:
        yield int(server.bind_addr[1])
    finally:
        server.stop()
        thread.join(5)
