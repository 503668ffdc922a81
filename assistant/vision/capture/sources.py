"""Where frames come from: a webcam, a network stream, a video, a picture or a folder."""

import os
import re
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Protocol

from assistant.errors import UserError
from assistant.language import Message
from assistant.vision.capture.addresses import is_address
from assistant.vision.capture.names import PHOTOS
from assistant.vision.capture.pictures import Frame, NotAPictureError, pictures_in, read_picture
from assistant.vision.capture.video import VIDEO_SUFFIXES, DamagedFrameError, VideoFile, open_stream
from assistant.vision.capture.webcams import WebcamCapture, webcam_name, webcams

STILL_FPS = 10
SECONDS_A_PICTURE = 2


class Source(Protocol):
    name: str
    # A live source delivers frames as they happen; the others are read on their own clock.
    live: bool

    def read(self) -> tuple[float, Frame] | None:
        """The next frame and its time in seconds, or None when there is no more for now.

        After a UserError, which is about one frame, it may be read again.
        """

    def close(self) -> None: ...


def is_live(spec: str) -> bool:
    webcam = re.fullmatch(r"[0-9]{1,4}|/dev/video[0-9]{1,3}", spec) and not os.path.isfile(spec)
    return bool(webcam) or is_address(spec)


def open_source(spec: str) -> Source:
    if is_live(spec):
        return open_stream(spec) if is_address(spec) else WebcamCapture(_index(spec))
    path = Path(spec)
    try:
        return Stills(path)
    except NotAPictureError:
        if path.suffix.lower() not in VIDEO_SUFFIXES:
            raise
    return VideoFile(path)


def opener_of(spec: str) -> Callable[[], Source]:
    """A webcam is opened again by its name, since its number may change while it is unplugged."""
    if not spec.isdecimal() or not is_live(spec) or (name := webcam_name(_index(spec))) is None:
        return lambda: open_source(spec)
    return lambda: open_webcam_named(name, _index(spec))


def remembered(spec: str) -> dict[str, str | None]:
    """As the settings keep it: a webcam by its name, and a file by a path that holds from any folder."""
    webcam = webcam_name(_index(spec)) if spec.isdecimal() and is_live(spec) else None
    source = str(Path(spec).absolute()) if spec and (os.path.isfile(spec) or os.path.isdir(spec)) else spec
    return {"webcam": webcam, "source": None if webcam else source}


def open_webcam_named(name: str, last_index: int = 0) -> Source:
    namesakes = [camera.index for camera in webcams() if camera.name == name]
    if not namesakes:
        raise UserError(Message("error-unplugged", name=name))
    return WebcamCapture(last_index if last_index in namesakes else namesakes[0])


def _index(spec: str) -> int:
    """OpenCV's habit is to name a driver in the hundreds, as in 701. The driver is ours to choose."""
    return int(spec) % 100 if spec.isdecimal() else int(spec.removeprefix("/dev/video"))


def frames(source: Source) -> Iterator[tuple[float, Frame]]:
    """Every good frame."""
    while True:
        with suppress(DamagedFrameError):
            if (shot := source.read()) is None:
                return
            yield shot


class Photos:
    """Whichever photo a phone last sent, kept in memory alone."""

    name = PHOTOS
    live = True

    def __init__(self, frame: Frame) -> None:
        self.frame = frame

    def read(self) -> tuple[float, Frame]:
        time.sleep(1 / STILL_FPS)
        return time.monotonic(), self.frame

    def close(self) -> None:
        pass


class Stills:
    """A picture, or a folder of them, each held long enough to count as a table at rest.

    A file that appears or changes later is picked up, so a folder that a phone fills works as a camera.
    """

    live = False

    def __init__(self, path: Path) -> None:
        self.name, self._path = str(path), path
        self._done: set[tuple[Path, int, int]] = set()
        self._count = 0
        self._frame: Frame | None = None
        if os.path.isdir(path):
            pictures_in(path)  # an empty folder is refused now, and a bad picture in its turn
        else:
            self._frame = self._next_picture()

    def _next_picture(self) -> Frame | None:
        for path in pictures_in(self._path) if os.path.isdir(self._path) else [self._path]:
            try:
                stamp = (path, path.stat().st_mtime_ns, path.stat().st_size)
            except OSError:
                stamp = (path, 0, 0)
            if stamp not in self._done:
                self._done.add(stamp)
                return read_picture(path)
        return None

    def read(self) -> tuple[float, Frame] | None:
        if self._frame is None:
            self._frame = self._next_picture()
        if (frame := self._frame) is None:
            return None
        self._count += 1
        if self._count % (STILL_FPS * SECONDS_A_PICTURE) == 0:
            self._frame = None
        return (self._count - 1) / STILL_FPS, frame

    def close(self) -> None:
        self._frame = None
