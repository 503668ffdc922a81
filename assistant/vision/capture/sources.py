"""Where frames come from: a webcam, a network stream, a video, a picture or a folder."""

import os
import re
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

import cv2
from cv2_enumerate_cameras import enumerate_cameras

from assistant.errors import UserError
from assistant.vision.capture.pictures import Frame, NotAPictureError, check_size, pictures_in, read_picture

VIDEO_SUFFIXES = {
    ".mp4",
    ".m4v",
    ".mov",
    ".avi",
    ".mkv",
    ".webm",
    ".mpg",
    ".mpeg",
    ".mjpg",
    ".mjpeg",
    ".ts",
    ".wmv",
}
STREAM_SCHEMES = ("http", "https", "rtsp", "rtsps", "rtmp", "udp", "tcp")
# Without these a stalled stream blocks its reader for ever.
STREAM_TIMEOUTS = [cv2.CAP_PROP_OPEN_TIMEOUT_MSEC, 5000, cv2.CAP_PROP_READ_TIMEOUT_MSEC, 5000]
FOCUS_FRAMES = 90
STILL_FPS = 10
SECONDS_A_PICTURE = 2

# OpenCV and FFmpeg would print their own complaints beside our one message.
os.environ.setdefault("OPENCV_FFMPEG_LOGLEVEL", "-8")
getattr(cv2.utils, "logging", cv2).setLogLevel(0)  # it moved after 4.10


class Source(Protocol):
    name: str
    # A live source delivers frames as they happen; the others are read on their own clock.
    live: bool

    def read(self) -> tuple[float, Frame] | None:
        """The next frame and its time in seconds, or None when there is no more for now."""

    def close(self) -> None: ...


@dataclass(frozen=True)
class Webcam:
    index: int
    name: str


def webcams() -> list[Webcam]:
    """The cameras plugged in, once each although a system may list one under several drivers."""
    try:
        listed = enumerate_cameras()
    except (OSError, NotImplementedError):
        return []
    found: dict[int, Webcam] = {}
    for camera in listed:
        found.setdefault(camera.index % 100, Webcam(camera.index, camera.name))  # hundreds name the driver
    return sorted(found.values(), key=lambda camera: camera.index % 100)


def is_live(spec: str) -> bool:
    return bool(re.fullmatch(r"[0-9]{1,4}|/dev/video[0-9]+|\w+://.*", spec)) and not Path(spec).is_file()


def open_source(spec: str) -> Source:
    if is_live(spec):
        return _open_stream(spec) if "://" in spec else _open_webcam(int(spec.removeprefix("/dev/video")))
    path = Path(spec)
    try:
        return Stills(path)
    except NotAPictureError:
        if path.suffix.lower() not in VIDEO_SUFFIXES:
            raise
    problem = f"{path}: not a video that can be played, or cut off"
    return Capture(str(path), cv2.VideoCapture(str(path.resolve()), cv2.CAP_FFMPEG), False, problem)


def opener_of(spec: str) -> Callable[[], Source]:
    """A webcam is opened again by its name, since its number may change while it is unplugged."""
    if not spec.isdecimal() or not is_live(spec) or (name := _webcam_name(int(spec))) is None:
        return lambda: open_source(spec)
    return lambda: open_webcam_named(name, int(spec))


def open_webcam_named(name: str, last_index: int = 0) -> Source:
    namesakes = [camera.index for camera in webcams() if camera.name == name]
    if not namesakes:
        raise UserError(f"{name} is not plugged in")
    return _open_webcam(min(namesakes, key=lambda index: index % 100 != last_index % 100))


def public_name(spec: str) -> str:
    """No password goes into messages or profiles."""
    return re.sub(r"://[^/]*@", "://", spec)


def _webcam_name(index: int) -> str | None:
    return next((camera.name for camera in webcams() if camera.index % 100 == index % 100), None)


def frames(source: Source) -> Iterator[tuple[float, Frame]]:
    while shot := source.read():
        yield shot


def _open_stream(url: str) -> "Capture":
    name = public_name(url)
    if url.partition(":")[0].lower() not in STREAM_SCHEMES:
        raise UserError(f"{name}: a stream's address must begin with one of {', '.join(STREAM_SCHEMES)}")
    problem = f"{name}: no video came from this address; check it, and that the camera is on"
    return Capture(name, cv2.VideoCapture(url, cv2.CAP_FFMPEG, STREAM_TIMEOUTS), True, problem)


def _open_webcam(index: int) -> "Capture":
    name = _webcam_name(index)
    capture = cv2.VideoCapture(index)
    # Uncompressed 1080p exceeds USB 2, so most webcams deliver it quickly only as MJPG.
    capture.set(cv2.CAP_PROP_FOURCC, cv2.VideoWriter.fourcc(*"MJPG"))
    capture.set(cv2.CAP_PROP_FRAME_WIDTH, 1920)
    capture.set(cv2.CAP_PROP_FRAME_HEIGHT, 1080)
    problem = (
        f"camera {index} ({name}) is busy or blocked; close programs that use it, and allow camera access"
        if name
        else f"camera {index} is not plugged in, or is busy in another program"
    )
    return WebcamCapture(name or f"camera {index}", capture, True, problem)


class Capture:
    """Anything that OpenCV reads. A busy camera often opens and then gives nothing, so one frame is tried."""

    def __init__(self, name: str, capture: cv2.VideoCapture, live: bool, problem: str) -> None:
        self.name, self.live, self._capture = name, live, capture
        self._count = 0
        try:
            width, height = capture.get(cv2.CAP_PROP_FRAME_WIDTH), capture.get(cv2.CAP_PROP_FRAME_HEIGHT)
            check_size(name, int(width), int(height))
            works, first = capture.read()
            if not works:
                raise UserError(problem)
        except UserError:
            capture.release()
            raise
        self._first: Frame | None = first
        fps = capture.get(cv2.CAP_PROP_FPS)
        self._fps = fps if fps > 0 else 30

    def read(self) -> tuple[float, Frame] | None:
        frame, self._first = self._first, None
        if frame is None:
            works, frame = self._capture.read()
            if not works:
                return None
        self._count += 1
        return time.monotonic() if self.live else (self._count - 1) / self._fps, frame

    def close(self) -> None:
        self._capture.release()


class WebcamCapture(Capture):
    """Lets the camera find its focus and then holds it, or it would hunt after every hand.

    Exposure is left alone: the tracker allows for it, and a lamp going on would ruin a held one.
    """

    _held = False

    @property
    def format(self) -> str:
        """What the camera settled on, which may not be what was asked for."""
        code = int(self._capture.get(cv2.CAP_PROP_FOURCC)) % 2**32
        letters = code.to_bytes(4, "little").decode("ascii", "ignore").strip()
        return letters if letters.isalnum() else ""

    def read(self) -> tuple[float, Frame] | None:
        if self._count == FOCUS_FRAMES and self._capture.get(cv2.CAP_PROP_AUTOFOCUS) > 0:
            self._held = self._capture.set(cv2.CAP_PROP_AUTOFOCUS, 0)
        return super().read()

    def close(self) -> None:
        if self._held:  # the setting outlives the program
            self._capture.set(cv2.CAP_PROP_AUTOFOCUS, 1)
        super().close()


class Photos:
    """Whichever photo a phone last sent, kept in memory alone."""

    name = "Photos from a phone"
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
