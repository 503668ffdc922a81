"""Building the real parts, starting their threads, and serving the page."""

import errno
import logging
import os
import random
import signal
import socket
import threading
import webbrowser
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from functools import partial
from pathlib import Path

import numpy as np
import platformdirs
from flask import Flask
from waitress.server import BaseWSGIServer, MultiSocketServer, create_server

from assistant.cli.output import complain
from assistant.cli.tuner import tuner_if_installed
from assistant.devices.link import Link
from assistant.devices.ports import Opened
from assistant.devices.virtual import VirtualBoard
from assistant.errors import UserError
from assistant.game.accessories import Accessories
from assistant.game.learning import Learning
from assistant.game.saves import Saves
from assistant.game.session import Session
from assistant.game.settings import SettingsFile
from assistant.game.teacher import Teacher
from assistant.practice.scene import MARKER_MM
from assistant.practice.table import PracticeTable
from assistant.practice.tray import PracticeTray
from assistant.table import Snapshot
from assistant.vision.calibration.mapping import Calibration
from assistant.vision.calibration.optics import load_optics
from assistant.vision.capture.camera import Camera, Opener
from assistant.vision.capture.sources import open_webcam_named, opener_of
from assistant.vision.detection.detector import Detector
from assistant.vision.detection.model import load_model
from assistant.vision.live import LiveTable
from assistant.vision.teaching.collection import Shelf
from assistant.web import create_app
from assistant.web.guards import MAX_UPLOAD_MB, Lan
from assistant.web.room import Room

USUAL_PORT = 8077


def _session(folder: Path, rules_file: Path, dice: random.Random | None) -> Session:
    saves = Saves(folder / "games")
    try:
        return Session(saves, rules_file, dice or random.SystemRandom())
    except UserError:
        saves.close()
        raise


def _teaching(
    folder: Path, session: Session, live: LiveTable, settings: SettingsFile
) -> tuple[Teacher, Learning]:
    teacher = Teacher(Shelf(folder / "collections"), session, live, settings, tuner_if_installed())
    return teacher, Learning(teacher, session, live)


def practice_room(folder: Path, detector: Detector, dice: random.Random | None = None) -> Room:
    own = folder / "practice"  # practice games are kept apart from real ones
    table, settings = PracticeTable(own / "toys.json"), SettingsFile(own / "settings.json")
    tray = PracticeTray(np.random.default_rng(0 if dice else None))
    live = LiveTable(Camera(), detector, own / "profiles", MARKER_MM)
    live.choose(lambda: table)
    session = _session(own, folder / "house-rules.toml", dice)

    def release() -> bool:
        """The virtual tower is always loaded as the page asks."""
        with session.lock:
            roll, count = accessories.rolling.roll, accessories.rolling.to_load
        if roll:
            tray.throw(count, roll.sides)
        return roll is not None

    board = VirtualBoard(release)
    accessories = Accessories(session, live, settings, Link(lambda: Opened(board, "Practice tower", True)))
    accessories.camera.choose(lambda: tray)
    return Room(session, live, settings, accessories, *_teaching(own, session, live, settings), table, board)


def _choose(
    choose: Callable[[Opener], None], given: str | None, webcam: str | None, source: str | None
) -> None:
    """The camera that was given, or else last time's, which is only a guess."""
    try:
        if given is None and webcam:
            choose(lambda: open_webcam_named(webcam))
        elif (spec := source if given is None else given) and spec.lower() != "none":
            choose(opener_of(spec))
    except UserError as error:
        if given is not None:
            raise
        complain(f"{error}; choose a camera in the page")


def real_room(
    folder: Path,
    detector: Detector,
    camera: str | None,
    dice: random.Random | None = None,
    lens: Path | None = None,
    links: tuple[Link | None, Link | None] = (None, None),
    dice_camera: str | None = None,
) -> Room:
    settings = SettingsFile(folder / "settings.json")
    live = LiveTable(Camera(), detector, folder / "profiles", optics=load_optics(lens))
    session = _session(folder, folder / "house-rules.toml", dice)
    accessories = Accessories(session, live, settings, *links)
    try:
        _choose(live.choose, camera, settings.now.webcam, settings.now.source)
        _choose(accessories.camera.choose, dice_camera, settings.now.tray_webcam, None)
    except UserError:
        session.close()
        raise
    return Room(session, live, settings, accessories, *_teaching(folder, session, live, settings))


@contextmanager
def running(room: Room) -> Iterator[None]:
    """The cameras, the tracker and the devices run inside this block, and the room is closed after it."""

    def tell(snapshot: Snapshot, calibration: Calibration) -> None:
        room.session.see(snapshot, calibration.area, calibration.earlier)

    stop = threading.Event()
    loops: list[Callable[[threading.Event], None]] = [
        room.live.camera.run,
        partial(room.live.run, listener=tell),
        room.teacher.run,
        *room.accessories.loops(),
    ]
    threads = [threading.Thread(target=loop, args=(stop,), daemon=True) for loop in loops]
    with closing(room.session):
        for thread in threads:
            thread.start()
        try:
            yield
        finally:
            stop.set()
            for thread in threads:
                thread.join(10)


def listen(port: int | None, lan: bool) -> socket.socket:
    try:
        return socket.create_server(("0.0.0.0" if lan else "127.0.0.1", USUAL_PORT if port is None else port))
    except OSError as error:
        if port is None:
            return listen(0, lan)
        cause = (
            "is in use"
            if error.errno == errno.EADDRINUSE
            else f"cannot be used ({os.strerror(error.errno or 0)})"
        )
        raise UserError(f"port {port} {cause}; give another with --port") from error


def lan_addresses() -> list[str]:
    """Home and school networks first, then such things as a container's bridge."""
    import ifaddr  # slow to import, and seldom wanted

    found = {ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips if isinstance(ip.ip, str)}
    usable = (ip for ip in found if not ip.startswith("127."))
    return sorted(usable, key=lambda ip: (not ip.startswith("192.168."), not ip.startswith("10."), ip))


def make_server(app: Flask, listener: socket.socket) -> BaseWSGIServer | MultiSocketServer:
    # Anything larger than its buffers, a photo or a frame, waitress would put in a file on disk.
    most = (MAX_UPLOAD_MB + 10) * 1_000_000
    return create_server(
        app,
        sockets=[listener],
        threads=8,
        connection_limit=400,
        max_request_body_size=most,
        inbuf_overflow=most + 1,
        outbuf_overflow=most + 1,
    )


def serve(
    build: Callable[[Path, Detector], Room],
    data_dir: Path | None,
    model: Path | None,
    port: int | None,
    browser: bool,
    on_lan: bool = False,
) -> None:
    logging.basicConfig(format="tabletop: %(message)s")
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # a short queue is normal
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    folder = data_dir or platformdirs.user_data_path("tabletop-assistant", appauthor=False)
    with closing(listen(port, on_lan)) as listener, suppress(KeyboardInterrupt):
        room = build(folder.expanduser(), Detector(load_model(model)))
        with running(room):
            port = listener.getsockname()[1]
            lan = Lan(tuple(f"http://{ip}:{port}/" for ip in lan_addresses())) if on_lan else None
            server = make_server(create_app(room, lan), listener)
            address = f"http://127.0.0.1:{port}/"
            print(
                f"Tabletop Assistant is at {address}  (Ctrl+C stops it; games are kept in {folder})",
                flush=True,
            )
            for role in lan.tokens if lan and lan.addresses else ():
                print(f"A {role} joins at {lan and lan.link(lan.addresses[0], role)}", flush=True)
            if lan and not lan.addresses:
                complain("this machine is on no network, so no phone can join")
            if browser:
                threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
            server.run()
