"""Serving the page, for whichever table the players choose and to whichever phones they let in."""

import threading
import webbrowser
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from assistant.cli import launcher
from assistant.cli.network import USUAL_PORT, lan_addresses, listen, listen_on_each
from assistant.cli.output import complain, say
from assistant.cli.presence import Presence
from assistant.cli.rooms import Builders, running
from assistant.cli.servers import serving
from assistant.errors import UserError
from assistant.game.commands import NewGame
from assistant.game.settings import SettingsFile
from assistant.language import Message
from assistant.language.catalogue import languages
from assistant.vision.capture import macos
from assistant.vision.detection.detector import Detector
from assistant.vision.detection.model import load_model
from assistant.web import create_app
from assistant.web.contract.setup import LastEvening
from assistant.web.contract.share import Table
from assistant.web.guards import Lan, Origins
from assistant.web.room import Room

TICK_S = 0.25
PHONE_S = 2  # for a phone that is the camera to send its next frame, even after a lost one
BROWSER_S = 45  # for it to open the page. Nothing else tells for sure that it has
# Nothing shows that a bundle is running once its pages are closed, so it must not keep the camera on.
FORGOTTEN_S = 30 * 60


@contextmanager
def _open_to_phones(app: WSGIApplication, folder: Path, addresses: Sequence[str], port: int) -> Iterator[Lan]:
    """On each address, viewers get plain HTTP on the page's `port`, and the rest HTTPS on the next."""
    from assistant.cli.certificate import keep_certificate  # slow to import, and seldom wanted

    with ExitStack() as stack:
        plain = stack.enter_context(listen_on_each(addresses, port))
        secure = stack.enter_context(listen_on_each(plain, (port + 1) % 65536))
        if secure:
            keep_certificate(certificate := folder / "https" / "certificate.pem", list(secure))
            stack.enter_context(serving(app, list(plain.values())))
            stack.enter_context(serving(app, list(secure.values()), certificate))
        yield Lan(
            tuple(
                Origins(f"http://{ip}:{plain[ip].getsockname()[1]}", f"https://{ip}:{each.getsockname()[1]}")
                for ip, each in secure.items()
            )
        )


def _last_evening(folder: Path) -> LastEvening | None:
    with suppress(UserError):  # a damaged file is told of when that table is opened
        if (last := SettingsFile(folder / "settings.json").now).played:
            return LastEvening(unfinished=last.unfinished, audience=last.audience)
    return None


class Venue:
    """The WSGI application. It passes each request to an app for the present table and its guests."""

    def __init__(
        self,
        builders: Builders,
        folder: Path,
        detector: Detector,
        table: Table | None,
        port: int,
        addresses: Callable[[], Sequence[str]] = lan_addresses,
        language: str | None = None,
    ) -> None:
        """With no `table`, the page asks, over the practice table: no camera is turned on unasked."""
        self._builders, self._folder, self._detector = builders, folder, detector
        self._addresses, self._port, self._language = addresses, port, language
        self._lock = threading.Lock()
        self._running, self._listening = ExitStack(), ExitStack()
        self.undecided, self._table = table is None, table or "practice"
        self.last_evening = _last_evening(folder) if self.undecided else None
        self.lan: Lan | None = None
        self.asked = self.quitting = False
        self.unasked_s = 0.0  # since the last request. It is counted in ticks, so sleep adds nothing
        self.room = self._open(self._table, self._running)
        self._app = create_app(self.room, None, self, self._language)

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        self.asked, self.unasked_s = True, 0
        return self._app(environ, start_response)

    def switch(self, table: Table, afresh: bool = False) -> None:
        """If the other table cannot be opened, this one goes on. Phones that have joined stay.

        With `afresh`, a game that was begun there makes way for a new one.
        """
        with self._lock:
            if table != self._table:
                with ExitStack() as opening:
                    room = self._open(table, opening)
                    if afresh and (last := room.session.now).state.started:
                        room.session.submit(NewGame(last.game.rules.key, last.game.source))
                    opened = opening.pop_all()
                with self._running:
                    self.room, self._table, self._running, self.undecided = room, table, opened, False
                    self._app = create_app(room, self.lan, self, self._language)
            self.undecided = False

    def invite(self, phones: bool) -> None:
        """If they cannot be let in, no port is left open."""
        with self._lock:
            if phones == (self.lan is not None):
                return
            self._listening.close()
            opened = _open_to_phones(self, self._folder, self._addresses(), self._port) if phones else None
            self.lan = self._listening.enter_context(opened) if opened else None
            self._app = create_app(self.room, self.lan, self, self._language)

    def close(self) -> None:
        with self._running:
            self._listening.close()

    def _open(self, table: Table, stack: ExitStack) -> Room:
        room = self._builders[table](self._folder, self._detector)
        stack.enter_context(running(room))
        return room


def serve(
    builders: Builders,
    table: Table | None,
    presence: Presence,
    model: Path | None,
    port: int | None,
    browser: bool,
    on_lan: bool,
    language: str | None = None,
    light: bool = False,
) -> None:
    if language is not None and (language := language.lower()) not in languages():
        raise UserError(f"there is no language called {language}; choose from {', '.join(languages())}")
    folder, asked = presence.folder, port
    with suppress(KeyboardInterrupt), ExitStack() as stack:
        listener = stack.enter_context(listen(asked))
        port = listener.getsockname()[1]
        detector = Detector(load_model(model))
        venue = stack.enter_context(
            closing(Venue(builders, folder, detector, table, port, language=language))
        )
        venue.invite(on_lan)
        server = stack.enter_context(serving(venue, [listener]))
        stack.enter_context(presence.serving(port))
        address = f"http://127.0.0.1:{port}/"
        say(f"Tabletop Assistant is at {address}  (Ctrl+C stops it; games are kept in {folder})")
        if asked is None and port != USUAL_PORT:
            say(f"That is not the usual address, because port {USUAL_PORT} is in use")
        if venue.lan:
            _print_links(venue.lan, filming=not venue.room.practice)
        if light:
            say(f"The projector's page is at {address}light")
        if browser:
            threading.Thread(target=_open_pages, args=(address, light), daemon=True).start()
        while server.is_alive() and not venue.quitting:
            macos.idle(TICK_S)
            venue.unasked_s += TICK_S
            if not (browser and launcher.is_windowed()):
                continue
            if not venue.asked and venue.unasked_s == BROWSER_S:
                launcher.show(Message("start-no-browser", address=address))
            if venue.unasked_s > FORGOTTEN_S:
                break
        venue.quitting = True
        macos.idle(PHONE_S if venue.lan else TICK_S)  # for word of it to reach the pages


def _open_pages(address: str, light: bool) -> None:
    webbrowser.open(address)
    if light:
        webbrowser.open_new(f"{address}light")


def _print_links(lan: Lan, filming: bool) -> None:
    if not lan.networks:
        complain("this machine is on no network, so no phone can join")
        return
    for role in ("player", "viewer"):
        say(f"A {role} joins at {lan.link(lan.networks[0], role)}")
    if filming:
        say(f"A phone becomes the camera at {lan.link(lan.networks[0], 'camera')}")
