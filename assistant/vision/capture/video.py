"""Frames through OpenCV: video files and network streams, and what webcams share with them."""

import io
import os
import time
from collections.abc import Callable
from pathlib import Path

import cv2

from assistant.errors import UserError
from assistant.installing import advice
from assistant.language import Message, Text
from assistant.vision.capture.addresses import stream_name
from assistant.vision.capture.names import shown_name
from assistant.vision.capture.pictures import Frame, check_size, decode_picture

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
STREAM_SCHEMES = ("http://", "https://", "rtsp://", "rtsps://", "rtmp://", "udp://", "tcp://")
# Without these a stalled stream blocks its reader for ever.
STREAM_TIMEOUTS = [cv2.CAP_PROP_OPEN_TIMEOUT_MSEC, 5000, cv2.CAP_PROP_READ_TIMEOUT_MSEC, 5000]
# OpenCV reports a damaged frame just as it reports the end, so the only way to tell is to read on.
# At the true end this many tries take a millisecond.
MOST_BAD_FRAMES = 1000
LIVE_PATIENCE_S = 0.5
CUT_OFF_S = 0.75
MJPG, UNDECODED = cv2.VideoWriter.fourcc(*"MJPG"), -1

# OpenCV and FFmpeg would print their own complaints beside our one message.
os.environ.setdefault("OPENCV_FFMPEG_LOGLEVEL", "-8")
getattr(cv2.utils, "logging", cv2).setLogLevel(0)  # it moved after 4.10


class DamagedFrameError(UserError):
    """A frame was skipped, or the end is missing. The source can still be read."""


class Capture:
    """A live source. A busy camera often opens and then gives nothing, so one frame is tried at once."""

    live = True

    def __init__(self, name: str, capture: cv2.VideoCapture, problem: Text) -> None:
        self.name, self._capture = name, capture
        self._skipped = False
        # Frames that come sooner than this after the last good one are dropped before they are unpacked.
        self.least_gap_s: Callable[[], float] = lambda: 0
        self.dropped = 0
        self._grabbed_at = self._taken_at = 0.0
        try:
            width, height = capture.get(cv2.CAP_PROP_FRAME_WIDTH), capture.get(cv2.CAP_PROP_FRAME_HEIGHT)
            check_size(shown_name(name), int(width), int(height))
            self._held = self._next_good_frame()
            if self._held is None:
                raise UserError(problem)
        except UserError:
            capture.release()
            raise

    def read(self) -> tuple[float, Frame] | None:
        frame = self._take()
        return None if frame is None else (time.monotonic(), frame)

    def close(self) -> None:
        self._capture.release()

    def _take(self) -> Frame | None:
        frame, self._held = self._held, None
        return self._next_good_frame() if frame is None else frame

    def _next_good_frame(self) -> Frame | None:
        began = max(time.monotonic(), self._taken_at + self.least_gap_s())
        for tries in range(MOST_BAD_FRAMES):
            if (frame := self._decode()) is not None:
                self._skipped |= tries > 0
                self._taken_at = self._grabbed_at
                return frame
            if self.live and time.monotonic() - began > LIVE_PATIENCE_S:
                break
        return None

    def _decode(self) -> Frame | None:
        # Not `read()`: under DirectShow that reports success, with stale pixels, from a stalled camera.
        try:
            works, frame = self._capture.retrieve() if self._grab() else (False, None)
        except cv2.error:  # V4L2 raises on an empty JPEG
            return None
        return self._unpacked(frame) if works and frame is not None else None

    def _unpacked(self, frame: Frame) -> Frame | None:
        return cv2.cvtColor(frame, cv2.COLOR_GRAY2BGR) if frame.ndim == 2 else frame

    def _grab(self) -> bool:
        while self._capture.grab():
            self._grabbed_at = time.monotonic()
            if self._grabbed_at - self._taken_at >= self.least_gap_s():
                return True
            self.dropped += 1
        return False


class JpegStream(Capture):
    """FFmpeg hands over the JPEGs as they came, or it would decode even those that are dropped."""

    def _unpacked(self, frame: Frame) -> Frame | None:
        try:
            return decode_picture(io.BytesIO(frame.tobytes()), self.name)
        except UserError:
            return None


class VideoFile(Capture):
    """Each frame has the time that the file gives it, since phones record at a varying rate."""

    live = False

    def __init__(self, path: Path) -> None:
        _need_ffmpeg(str(path))
        capture = cv2.VideoCapture(str(path.resolve()), cv2.CAP_FFMPEG)
        super().__init__(str(path), capture, Message("source-not-video", name=str(path)))
        fps = capture.get(cv2.CAP_PROP_FPS)
        self._step_s = 1 / fps if fps > 0 else 1 / 30
        self._first_ms = capture.get(cv2.CAP_PROP_POS_MSEC)
        self._time_s = -self._step_s
        self._frames_left = capture.get(cv2.CAP_PROP_FRAME_COUNT)
        self._length_s = self._frames_left * self._step_s
        self._told = False

    def read(self) -> tuple[float, Frame] | None:
        if (frame := self._take()) is None:
            # A container that does not count its frames gives its length, and its sound may run on a little.
            left, self._frames_left = self._frames_left, 0
            if left > 1 and self._length_s - self._time_s > CUT_OFF_S:
                raise DamagedFrameError(
                    Message(
                        "source-cut-off",
                        name=self.name,
                        time=round(self._time_s + self._step_s, 1),
                        length=round(self._length_s, 1),
                    )
                )
            return None
        if self._skipped and not self._told:
            self._held, self._told = frame, True
            raise DamagedFrameError(
                Message("source-damaged-frame", name=self.name, time=round(self._time_s + self._step_s, 1))
            )
        self._frames_left -= 1
        stamped = round((self._capture.get(cv2.CAP_PROP_POS_MSEC) - self._first_ms) / 1000, 6)
        # Some frames carry no time, such as the last few of H.264 in an AVI file.
        self._time_s = stamped if stamped > self._time_s else self._time_s + self._step_s
        return self._time_s, frame


def open_stream(url: str) -> Capture:
    name = stream_name(url)
    shown = shown_name(name)
    if not url.lower().startswith(STREAM_SCHEMES):
        raise UserError(Message("source-scheme", name=shown, schemes=", ".join(STREAM_SCHEMES)))
    _need_ffmpeg(shown)
    problem = Message("source-no-video", name=shown)
    capture = cv2.VideoCapture(url, cv2.CAP_FFMPEG, STREAM_TIMEOUTS)
    as_jpegs = capture.get(cv2.CAP_PROP_FOURCC) == MJPG and capture.set(cv2.CAP_PROP_FORMAT, UNDECODED)
    return (JpegStream if as_jpegs else Capture)(name, capture, problem)


def has_backend(backend: int) -> bool:
    """Whether this build of OpenCV has a way of reading video. It never falls back to another."""
    return cv2.videoio_registry.hasBackend(backend)


def _need_ffmpeg(name: Text) -> None:
    if not has_backend(cv2.CAP_FFMPEG):
        raise UserError(
            Message("source-no-ffmpeg", name=name, advice=advice(also="opencv-python-headless<4.13"))
        )
