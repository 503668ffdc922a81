"""Clips that the players ask for: a video of the table, with its calibration beside it."""

import logging
import os
import shutil
import threading
import time
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

import cv2

from assistant.errors import UserError, WriteError, reason
from assistant.language import Message, Text, joined
from assistant.storage import write_file, writing
from assistant.vision.calibration.drift import DriftMonitor
from assistant.vision.calibration.landmarks import Landmarks
from assistant.vision.calibration.mapping import Calibration
from assistant.vision.calibration.profiles import load_profile, profile_path, save_profile
from assistant.vision.capture.camera import Camera, Shot
from assistant.vision.capture.sources import Photos, frames, open_source
from assistant.vision.capture.video import has_backend

FPS = 10
MOST_SECONDS, MOST_MB = 300, 250
# Left free on the disk, so that the clip can be closed and the game can still be saved.
RESERVE_MB = 20
# A longer gap is a laptop that slept, or a disk that cannot keep up.
LONGEST_GAP_S = 30


def profile_beside(video: Path) -> Path:
    return video.with_name(f"{video.stem}.profile.json")


def adopt_profile(video: Path, profiles: Path) -> None:
    """Give a clip that is played as a camera the calibration it came with, unless it has been given one."""
    if os.path.isfile(video) and os.path.isfile(profile_beside(video)):
        calibration = load_profile(profile_beside(video)).calibration
        if not (path := profile_path(profiles, str(video), calibration.size)).exists():
            with closing(open_source(str(video))) as source:
                first = next(frames(source))[1]
            if first.shape[1::-1] == calibration.size:
                save_profile(path, str(video), calibration, DriftMonitor(calibration, first).landmarks)


def _nearly_full(folder: Path) -> bool:
    return shutil.disk_usage(folder).free < RESERVE_MB * 1_000_000


class ClipWriter:
    """OpenCV writes only at a steady rate, so frames are repeated or dropped to keep true time."""

    def __init__(self, path: Path, first: Shot) -> None:
        self.path, self._first, self._last = path, first, first
        self._written = 0
        height, width = first.frame.shape[:2]
        # MPEG-4 is several times smaller, but would crop an odd size, which the profile then would not fit.
        mpeg4 = has_backend(cv2.CAP_FFMPEG) and width % 2 == height % 2 == 0
        backend, codec = (cv2.CAP_FFMPEG, "FMP4") if mpeg4 else (cv2.CAP_OPENCV_MJPEG, "MJPG")
        write_file(path, b"RIFF")  # OpenCV would not say why it cannot, nor always that it cannot
        self._video = cv2.VideoWriter(
            str(path), backend, cv2.VideoWriter.fourcc(*codec), FPS, (width, height)
        )
        if not self._video.isOpened():
            path.unlink(missing_ok=True)
            raise WriteError(Message("clip-unwritable", name=str(path)))

    @property
    def seconds(self) -> float:
        return self._written / FPS

    def add(self, shot: Shot) -> Text:
        """Returns why the clip must end here, if it must."""
        if (shot.camera, shot.frame.shape) != (self._first.camera, self._first.frame.shape):
            return Message("clip-ended-camera")
        if shot.time_s - self._last.time_s > LONGEST_GAP_S:
            return Message("clip-ended-pictures")
        due = min(round((shot.time_s - self._first.time_s) * FPS) + 1, MOST_SECONDS * FPS)
        while self._written < due:
            if _nearly_full(self.path.parent):
                return Message("clip-ended-disk")
            self._written += 1
            # Older releases of OpenCV give None, whatever happened.
            taken: object = self._video.write(shot.frame if self._written == due else self._last.frame)
            if taken is False:
                return Message("clip-ended-unwritten")
        self._last = shot
        if self.seconds >= MOST_SECONDS or self.path.stat().st_size >= MOST_MB * 1_000_000:
            return Message("clip-ended-limit")
        return ""

    def close(self) -> None:
        """OpenCV may not tell of a failed write. But only a whole AVI file begins with its true length."""
        self._video.release()
        with writing(self.path):
            with self.path.open("rb") as file:
                declared = int.from_bytes(file.read(8)[4:], "little") + 8
            if not (size := self.path.stat().st_size):
                self.path.unlink()
                profile_beside(self.path).unlink(missing_ok=True)
        if size != declared:
            raise WriteError(Message("clip-end-lost") if size else Message("clip-lost"))


@dataclass(frozen=True)
class Clip:
    video: Path

    @property
    def files(self) -> list[Path]:
        return [path for path in (self.video, profile_beside(self.video)) if path.is_file()]


class Recorder:
    def __init__(self, folder: Path, camera: Camera, calibration: Callable[[], Calibration | None]) -> None:
        self.folder, self._camera, self._calibration = folder, camera, calibration
        self._lock = threading.RLock()
        self._writer: ClipWriter | None = None
        self.notice: Text = ""  # why the last clip ended, if nobody stopped it, and whether any of it is lost

    @property
    def seconds(self) -> int | None:
        """How long it has been recording, or None if it is not."""
        writer = self._writer
        return int(writer.seconds) if writer else None

    def clips(self) -> list[Clip]:
        """The finished ones, newest first."""
        with self._lock:
            unfinished = self._writer and self._writer.path
            videos = sorted(self.folder.glob("*.avi"), key=lambda path: path.stem, reverse=True)
            return [Clip(path) for path in videos if path != unfinished and path.is_file()]

    def named(self, name: str) -> Clip:
        for clip in self.clips():
            if clip.video.name == name:
                return clip
        raise UserError(Message("clip-unknown"))

    def delete(self, name: str) -> None:
        for path in self.named(name).files:
            try:
                path.unlink()
            except OSError as error:
                raise UserError(
                    Message("error-cannot-delete", name=str(path), reason=reason(error))
                ) from error

    def start(self) -> None:
        with self._lock:
            if self._writer:
                return
            if (shot := self._camera.shot) is None or shot.camera == Photos.name or self._camera.problem:
                raise UserError(Message("clip-no-picture"))
            with writing(self.folder):
                self.folder.mkdir(parents=True, exist_ok=True)
                if _nearly_full(self.folder):
                    raise WriteError(Message("clip-no-room", mb=RESERVE_MB))
            path = self.folder / f"{datetime.now():%Y-%m-%d-%H%M%S}.avi"
            while path.exists():
                path = path.with_stem(f"{path.stem}b")
            self._writer, self.notice = ClipWriter(path, shot), ""
            self._add(shot)
            if not self._writer:
                raise WriteError(self.notice)

    def stop(self, why: Text = "") -> None:
        with self._lock:
            if writer := self._writer:
                self.notice = why
                try:
                    writer.close()
                except WriteError as error:
                    self.notice = joined([why, error.text])
                    logging.getLogger(__name__).warning("%s", error)
                self._writer = None

    def run(self, stop: threading.Event) -> None:
        """The recorder's loop, for a thread of its own."""
        while not stop.wait(0.5 / FPS if self._writer else 0.2):
            with self._lock:
                if (shot := self._camera.shot) is None:
                    self.stop(Message("clip-ended-camera"))
                elif time.monotonic() - shot.time_s > LONGEST_GAP_S:
                    self.stop(Message("clip-ended-pictures"))
                else:
                    self._add(shot)
        self.stop()

    def _add(self, shot: Shot) -> None:
        if (writer := self._writer) is None:
            return
        self._camera.wake()
        try:
            profile = profile_beside(writer.path)
            if why := writer.add(shot):
                self.stop(why)
            # The first calibration is kept, as it is the one that fits the clip's start.
            elif not profile.exists() and (calibration := self._calibration()):
                save_profile(profile, writer.path.name, calibration, Landmarks())
        except (UserError, OSError, cv2.error) as error:
            logging.getLogger(__name__).warning("recording failed: %s", error)
            self.stop(Message("clip-ended-unwritten"))
