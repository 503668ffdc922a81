"""Serving the page, for whichever table the players choose and to whichever phones they let in."""

import logging
import signal
import threading
import webbrowser
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from wsgiref.types import StartResponse, WSGIEnvironment

import platformdirs

from assistant.cli.network import lan_addresses, listen
from assistant.cli.output import complain
from assistant.cli.rooms import Builders, running
from assistant.cli.servers import serving_http, serving_https
from assistant.vision.capture import macos
from assistant.vision.detection.detector import Detector
from assistant.vision.detection.model import load_model
from assistant.web import create_app
from assistant.web.contract.share import Table
from assistant.web.guards import Lan, new_token
from assistant.web.phone_app import create_phone_app
from assistant.web.room import Room


@contextmanager
def phones(
    room: Room, folder: Path, addresses: Sequence[str], port: int, host: str = "0.0.0.0"
) -> Iterator[Lan]:
    """The links for phones. Inside this block one may also be the camera, on the port after the page's."""
    pages = tuple(f"http://{ip}:{port}/" for ip in addresses)
    if room.practice or not addresses:
        yield Lan(pages)
        return
    from assistant.cli.certificate import keep_certificate  # slow to import, and seldom wanted

    certificate, token = folder / "https" / "certificate.pem", new_token()
    keep_certificate(certificate, addresses)
    with serving_https(create_phone_app(room, token), host, (port + 1) % 65536, certificate) as secure:
        yield Lan(pages, camera_links=tuple(f"https://{ip}:{secure}/#{token}" for ip in addresses))


class Venue:
    """The WSGI application. It passes each request to an app for the present table and its guests."""

    def __init__(
        self,
        builders: Builders,
        folder: Path,
        detector: Detector,
        table: Table | None,
        addresses: Callable[[], Sequence[str]] = lan_addresses,
        host: str = "0.0.0.0",
    ) -> None:
        """With no `table`, the page asks, over the practice table: no camera is turned on unasked."""
        self._builders, self._folder, self._detector = builders, folder, detector
        self._addresses, self._host = addresses, host
        self._lock = threading.Lock()
        self._running, self._listening, self._filming = ExitStack(), ExitStack(), ExitStack()
        self._guest_port: int | None = None
        self.undecided, self._table = table is None, table or "practice"
        self.lan: Lan | None = None
        self.room = self._open(self._table, self._running)
        self._app = create_app(self.room, None, self)

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        return self._app(environ, start_response)

    def switch(self, table: Table) -> None:
        """If the other table cannot be opened, this one goes on."""
        with self._lock:
            if table != self._table:
                room = self._open(table, opened := ExitStack())
                with self._running:
                    self.room, self._table, self._running, self.undecided = room, table, opened, False
                    self._admit()
            self.undecided = False

    def invite(self, phones: bool, port: int | None = None) -> None:
        """`port` is one that is open to the network already. With none, another is opened."""
        with self._lock:
            if phones == (self.lan is not None):
                return
            self._listening.close()
            if phones and port is None:
                listener = self._listening.enter_context(listen(0, self._host))
                self._listening.enter_context(serving_http(self, listener))
                port = listener.getsockname()[1]
            self._guest_port = port if phones else None
            self._admit()

    def close(self) -> None:
        with self._running, self._filming:
            self._listening.close()

    def _open(self, table: Table, stack: ExitStack) -> Room:
        room = self._builders[table](self._folder, self._detector)
        stack.enter_context(running(room))
        return room

    def _admit(self) -> None:
        """Phones that have joined keep their tokens from one table to the next."""
        self._filming.close()
        before, self.lan = self.lan, None
        try:
            if self._guest_port is not None:
                links = phones(self.room, self._folder, self._addresses(), self._guest_port, self._host)
                lan = self._filming.enter_context(links)
                self.lan = replace(lan, tokens=before.tokens) if before else lan
        finally:
            self._app = create_app(self.room, self.lan, self)


def serve(
    builders: Builders,
    table: Table | None,
    data_dir: Path | None,
    model: Path | None,
    port: int | None,
    browser: bool,
    on_lan: bool,
) -> None:
    logging.basicConfig(format="tabletop: %(message)s")
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    folder = (data_dir or platformdirs.user_data_path("tabletop-assistant", appauthor=False)).expanduser()
    with suppress(KeyboardInterrupt), ExitStack() as stack:
        listener = stack.enter_context(listen(port, "0.0.0.0" if on_lan else "127.0.0.1"))
        port = listener.getsockname()[1]
        venue = stack.enter_context(closing(Venue(builders, folder, Detector(load_model(model)), table)))
        venue.invite(on_lan, port)
        server = stack.enter_context(serving_http(venue, listener))
        address = f"http://127.0.0.1:{port}/"
        print(
            f"Tabletop Assistant is at {address}  (Ctrl+C stops it; games are kept in {folder})", flush=True
        )
        if venue.lan:
            _print_links(venue.lan)
        if browser:
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
        while server.is_alive():
            macos.idle(0.25)


def _print_links(lan: Lan) -> None:
    if not lan.addresses:
        complain("this machine is on no network, so no phone can join")
        return
    for role in lan.tokens:
        print(f"A {role} joins at {lan.link(lan.addresses[0], role)}", flush=True)
    if lan.camera_links:
        print(f"A phone becomes the camera at {lan.camera_links[0]}", flush=True)
