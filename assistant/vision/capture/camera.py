"""The one owner of the camera: it keeps only the newest frame, and reconnects."""

import threading
import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass

from assistant.errors import UserError
from assistant.vision.capture.pictures import Frame
from assistant.vision.capture.sources import STILL_FPS, Source, WebcamCapture

RETRY_S = 2.0
STALLED_S = 3.0
SLOWEST_FPS = 5

Opener = Callable[[], Source]


@dataclass(frozen=True)
class Shot:
    camera: str
    time_s: float
    frame: Frame
    number: int  # changes only when the pixels may have


class Camera:
    def __init__(self) -> None:
        self._changed = threading.Condition()
        self._chosen: tuple[Opener, Source] | None = None
        self._switch = 0  # counts choices, so that the reader knows when its source is out of date
        self._times: deque[float] = deque(maxlen=20)
        self._reading = False
        self._frames = 0
        self._problem = self._format = ""
        self.name: str | None = None
        self.shot: Shot | None = None

    def choose(self, opener: Opener | None) -> None:
        """Raises, and keeps the present camera, if the new one does not open."""
        source = opener() if opener else None
        with self._changed:
            if self._chosen:  # never picked up by the reader
                self._chosen[1].close()
            self._chosen = (opener, source) if opener and source else None
            self._switch += 1
            self.name, self.shot, self._problem = source.name if source else None, None, ""
            self._times.clear()
            self._changed.notify_all()

    @property
    def problem(self) -> str:
        shot = self.shot
        if not self._problem and shot and time.monotonic() - shot.time_s > STALLED_S:
            return "The camera has stopped sending pictures. Play on by hand; it is being tried again."
        return self._problem

    @property
    def notes(self) -> list[str]:
        with self._changed:
            times = list(self._times)
        if (
            len(times) != self._times.maxlen
            or (fps := (len(times) - 1) / (times[-1] - times[0] + 1e-6)) >= SLOWEST_FPS
        ):
            return []
        advice = "Add light, or try another USB socket."
        if self._format not in ("", "MJPG"):
            advice = f"It sends {self._format} where MJPG was asked for; try a USB 3 socket, with no hub."
        return [f"The camera gives only {fps:.1f} pictures a second. {advice}"]

    def wait(self, after: Shot | None, timeout_s: float) -> Shot | None:
        """A shot other than `after`, if one comes in time."""
        with self._changed:
            fresh = self._changed.wait_for(
                lambda: self.shot is not None and self.shot is not after, timeout_s
            )
            return self.shot if fresh else None

    def wait_until_closed(self, timeout_s: float = 3) -> None:
        with self._changed:
            self._changed.wait_for(lambda: not self._reading, timeout_s)

    def run(self, stop: threading.Event) -> None:
        """The reader's loop, for a thread of its own."""
        while not stop.is_set():
            with self._changed:
                self._changed.wait_for(lambda: self._chosen is not None, 0.2)
                chosen, switch, self._chosen = self._chosen, self._switch, None
                self._reading = chosen is not None
                self._changed.notify_all()
            if chosen:
                self._keep_reading(*chosen, switch, stop)

    def _keep_reading(
        self, opener: Opener, source: Source | None, switch: int, stop: threading.Event
    ) -> None:
        def wanted() -> bool:
            return self._switch == switch and not stop.is_set()

        while wanted():
            try:
                source = source or opener()
                self._play(source, wanted)
            except UserError as error:
                if wanted():
                    self._problem = f"{error}. Play on by hand; it is being tried again."
            if source:
                source.close()
                source = None
            deadline = time.monotonic() + RETRY_S
            while wanted() and time.monotonic() < deadline:
                time.sleep(0.05)
        if source:
            source.close()

    def _play(self, source: Source, wanted: Callable[[], bool]) -> None:
        began, frame, problem = time.monotonic(), None, ""
        self._format = source.format if isinstance(source, WebcamCapture) else ""
        while wanted():
            try:
                shot = source.read()
            except UserError as error:  # one bad picture in a folder
                shot, problem = None, str(error)
            if shot:
                frame, problem = shot[1], ""
                if not source.live:
                    time.sleep(max(0, began + shot[0] - time.monotonic()))
            elif source.live:
                raise UserError(f"{source.name} has stopped sending pictures")
            else:  # a recording that has ended leaves its last picture on the table
                time.sleep(1 / STILL_FPS)
                began += 1 / STILL_FPS
            with self._changed:
                if frame is not None and wanted():
                    self._frames += self.shot is None or self.shot.frame is not frame
                    self.shot, self._problem = (
                        Shot(source.name, time.monotonic(), frame, self._frames),
                        problem,
                    )
                    if source.live:
                        self._times.append(self.shot.time_s)
                    self._changed.notify_all()
