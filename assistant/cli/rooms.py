"""Building the real parts, and starting their threads."""

import random
import threading
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path

import numpy as np

from assistant.cli.output import complain
from assistant.cli.setting_out import SettingOut
from assistant.cli.tuner import tuner_if_installed
from assistant.devices.link import Link
from assistant.devices.ports import Opened
from assistant.devices.virtual import VirtualBoard
from assistant.errors import UserError, WriteError, as_sentence
from assistant.game.commands import See
from assistant.game.designs.library import Library
from assistant.game.evenings import note_progress
from assistant.game.feed.store import Feed
from assistant.game.hardware.accessories import Accessories
from assistant.game.hardware.projecting import Projecting
from assistant.game.session import Session
from assistant.game.settings import SettingsFile
from assistant.game.storage.saves import Saves
from assistant.game.story.photographer import Photographer
from assistant.game.story.records import Records
from assistant.game.sync.follower import Sight
from assistant.game.sync.priors import share_priors
from assistant.game.teaching.casting import Casting
from assistant.game.teaching.fetching import BackboneFetcher
from assistant.game.teaching.learning import Learning
from assistant.game.teaching.roles import Roles
from assistant.game.teaching.tapping import Tapping
from assistant.game.teaching.teacher import Teacher
from assistant.geometry import Point
from assistant.language import Text
from assistant.practice.projector import PracticeProjector
from assistant.practice.scene import MARKER_MM
from assistant.practice.strips import EdgeStrips
from assistant.practice.table import PracticeTable
from assistant.practice.tray import PracticeTray
from assistant.rules.core.state import Terrain
from assistant.storage import delete_drafts
from assistant.table import Snapshot
from assistant.vision.calibration.fitting import check_marker_mm
from assistant.vision.calibration.ground import hill_from
from assistant.vision.calibration.mapping import Calibration
from assistant.vision.calibration.optics import load_optics
from assistant.vision.calibration.profiles import rename_streams
from assistant.vision.capture.addresses import is_address, stream_name
from assistant.vision.capture.browser import BrowserCamera, is_browser
from assistant.vision.capture.camera import Camera, Opener
from assistant.vision.capture.clips import Recorder, adopt_profile
from assistant.vision.capture.sources import open_webcam_named, opener_of, remembered
from assistant.vision.detection.detector import Detector
from assistant.vision.live import LiveTable
from assistant.vision.teaching.collection import Shelf
from assistant.web.contract.share import Table
from assistant.web.room import Room


def _session(folder: Path, rules_file: Path, dice: random.Random | None) -> Session:
    saves = Saves(folder / "games")  # which keeps any other copy of the program out
    inner = (
        folder / name for name in ("profiles", "collections", "clips", "https", "rules", "lists", "scenarios")
    )
    delete_drafts(folder, *inner, *folder.glob("collections/*/"))
    try:
        return Session(saves, rules_file, dice or random.SystemRandom())
    except UserError:
        saves.close()
        raise


def _teaching(
    folder: Path, session: Session, live: LiveTable, settings: SettingsFile, own_toys: bool
) -> tuple[Teacher, Tapping, Learning, BackboneFetcher]:
    teacher = Teacher(Shelf(folder / "collections"), session, live, settings, tuner_if_installed())
    Roles(teacher, session, live, own_toys)
    share_priors(session, live)
    tapping, learning = Tapping(teacher.keeper, session, live), Learning(teacher, session, live)
    return teacher, tapping, learning, BackboneFetcher(live)


def practice_room(folder: Path, detector: Detector, dice: random.Random | None = None) -> Room:
    own = folder / "practice"  # practice games are kept apart from real ones
    table, settings = PracticeTable(own / "toys.json"), SettingsFile(own / "settings.json")
    tray = PracticeTray(np.random.default_rng(0 if dice else None))
    live = LiveTable(Camera(), detector, own / "profiles", MARKER_MM, memory=own / "world.json")
    live.choose(lambda: table)
    session = _session(own, folder / "house-rules.toml", dice)

    def release() -> bool:
        """The virtual tower is always loaded as the page asks."""
        now = accessories.rolling.now
        if now.roll and now.is_legible:
            tray.throw(now.to_load, now.roll.sides)
        return now.is_legible

    session.subscribe(SettingOut(table, live).follow)
    board = VirtualBoard(release)
    accessories = Accessories(session, live, settings, Link(lambda: Opened(board, "Practice tower", True)))
    accessories.camera.choose(lambda: tray)
    projecting = Projecting(session, live, settings)
    table.lights.append(projector := PracticeProjector(projecting.virtual_slide))
    accessories.lighting.edge_strip = strips = EdgeStrips(lambda: settings.now.practice_strip)
    table.lights.append(strips.shine)
    teaching, recorder = _teaching(own, session, live, settings, own_toys=False), _recorder(own, live)
    return Room(
        session,
        live,
        settings,
        accessories,
        projecting,
        *teaching,
        recorder,
        own / "profiles",
        Library(folder / "rules"),
        Feed(folder, session),
        Photographer(session, live),
        Records(own, session),
        folder,
        table,
        board,
        projector,
    )


def _opener(spec: str | None, profiles: Path) -> Opener | None:
    if not spec or spec.lower() == "none":
        return None
    adopt_profile(Path(spec), profiles)
    return opener_of(spec)


def _choose_last(
    choose: Callable[[Opener | None, str], None], webcam: str | None, source: str | None, profiles: Path
) -> Text:
    """Last time's camera is only a guess, so this returns what went wrong."""
    try:
        if webcam:
            choose(lambda: open_webcam_named(webcam), "")
        elif source and is_browser(source):
            page = BrowserCamera(source)
            choose(lambda: page, "")
        else:  # a stream may yet be switched on
            choose(_opener(source, profiles), stream_name(source) if source and is_address(source) else "")
    except UserError as error:
        complain(f"{error}; choose a camera in the page")
        return as_sentence(error.text)
    return ""


def _remember(settings: SettingsFile, camera: str) -> None:
    """A full disk must not stop the page, which is where clips and games are deleted."""
    try:
        settings.change(**remembered(camera))
    except WriteError as error:
        complain(f"{error}; the camera is used, but will not be remembered")


def _recorder(folder: Path, live: LiveTable) -> Recorder:
    return Recorder(folder / "clips", live.camera, lambda: live.calibration)


def real_room(
    folder: Path,
    detector: Detector,
    camera: str | None,
    dice: random.Random | None = None,
    lens: Path | None = None,
    dice_camera: str | None = None,
    marker_mm: float | None = None,
) -> Room:
    if marker_mm is not None:
        check_marker_mm(marker_mm)
    settings = SettingsFile(folder / "settings.json")
    rename_streams(folder / "profiles")
    live = LiveTable(
        Camera(), detector, folder / "profiles", marker_mm, load_optics(lens), memory=folder / "world.json"
    )
    session = _session(folder, folder / "house-rules.toml", dice)
    accessories = Accessories(session, live, settings)
    profiles, last = folder / "profiles", settings.now
    unopened: Text = ""
    try:
        if camera is None:
            unopened = _choose_last(live.choose, last.webcam, last.source, profiles)
        else:
            live.choose(opener := _opener(camera, profiles))
            if opener:
                _remember(settings, camera)
        if dice_camera is None:
            _choose_last(accessories.camera.choose, last.tray_webcam, None, profiles)
        else:
            accessories.camera.choose(_opener(dice_camera, profiles))
    except UserError:
        session.close()
        raise
    note_progress(session, settings)
    teaching, recorder = _teaching(folder, session, live, settings, own_toys=True), _recorder(folder, live)
    return Room(
        session,
        live,
        settings,
        accessories,
        Projecting(session, live, settings),
        *teaching,
        recorder,
        profiles,
        Library(folder / "rules"),
        Feed(folder, session),
        Photographer(session, live),
        Records(folder, session),
        folder,
        unopened=unopened,
        by_hand=camera is not None and camera.lower() == "none",
    )


def _terrain(table: PracticeTable, calibration: Calibration) -> tuple[Terrain, ...]:
    return tuple(
        Terrain("hill" if block.hill else "obstacle", *hill_from(calibration, top, block.height))
        for block, top in table.terrain()
    )


Builders = Mapping[Table, Callable[[Path, Detector], Room]]
USUAL: Builders = {"practice": practice_room, "real": partial(real_room, camera=None)}


@contextmanager
def running(room: Room) -> Iterator[None]:
    """The cameras, the tracker and the devices run inside this block, and the room is closed after it."""

    def tell(snapshot: Snapshot, calibration: Calibration) -> None:
        room.session.submit(See(Sight(snapshot, calibration.area, calibration.earlier)))
        if casting and room.practice:
            casting.cast(partial(_terrain, room.practice, calibration))

    def holds(at: Point) -> str | None:
        ground, live = room.mapping()
        return room.practice.kind_at(ground.pixel(at)) if room.practice and live else None

    def begin_looking() -> None:
        room.live.ready = True

    casting = Casting(room.session, holds) if room.practice else None
    # The table is first read once the backbone has been loaded and the collection studied.
    stop, room.live.ready = threading.Event(), False
    loops: list[Callable[[threading.Event], None]] = [
        room.live.camera.run,
        partial(room.live.run, listener=tell),
        room.teacher.run,
        lambda _: room.fetcher.begin(loaded=partial(room.teacher.later, begin_looking)),
        room.speaker.run,
        room.recorder.run,
        *room.accessories.loops(),
    ]
    threads = [threading.Thread(target=loop, args=(stop,), daemon=True) for loop in loops]
    with closing(room.session), closing(room.records):
        for thread in threads:
            thread.start()
        try:
            yield
        finally:
            stop.set()
            room.trial.stop()
            room.fetcher.stop()
            if page := room.live.camera.browser:
                page.close()  # or its reader would wait out the silence
            for thread in threads:
                thread.join(10)
