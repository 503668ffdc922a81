"""The one owner of the camera: it keeps only the newest frame, and reconnects."""

import logging
import threading
import time
from collections import deque
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass

import numpy as np

from assistant.errors import UserError, as_sentence
from assistant.language import Message, Text
from assistant.vision.capture.browser import BrowserCamera
from assistant.vision.capture.names import shown_name
from assistant.vision.capture.pictures import Frame
from assistant.vision.capture.sources import STILL_FPS, Source
from assistant.vision.capture.video import Capture, DamagedFrameError
from assistant.vision.capture.webcams import WebcamCapture

RETRY_S = 2.0
STALLED_S = 3.0
FROZEN_S = 30.0
MOST_FPS = 12  # a little over the ten that are looked at, so that every third of thirty gets through
QUIET_FPS = 3.1  # every tenth of thirty; no hand comes and goes between two of those
AWAKE_S = 1.0
SLOWEST_FPS = 5
SLOWEST_BROWSER_FPS = 2
FAILED = Message("source-retrying", problem=Message("source-failed"))
FROZEN = Message("source-frozen")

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
        self._chosen: tuple[Opener, Source | None] | None = None
        self._switch = 0  # counts choices, so that the reader knows when its source is out of date
        self._times: deque[tuple[float, int]] = deque(maxlen=20)  # each with the frames dropped so far
        self._reading = False
        self._frames = 0
        self._problem: Text = ""
        self._skipped: Text = ""
        self._format = ""
        self._source: Source | None = None
        self.name: str | None = None
        self.opener: Opener | None = None
        self.shot: Shot | None = None
        self.quiet = False  # set by whoever watches the table: while it is, few frames are unpacked
        self._awake_until = self._fresh_at = 0.0

    def choose(
        self, opener: Opener | None, awaited: str = "", remember: Callable[[], None] = lambda: None
    ) -> None:
        """Raises, and keeps the present camera, if the new one does not open, or if `remember` then raises.

        One that is `awaited`, under that name, is opened by the reader, which keeps trying.
        """
        source = opener() if opener and not awaited else None
        try:
            remember()
        except UserError:
            if source:
                source.close()
            raise
        with self._changed:
            self.opener = opener
            if self._chosen and self._chosen[1]:  # never picked up by the reader
                self._chosen[1].close()
            self._chosen = (opener, source) if opener else None
            self._switch += 1
            if browser := self.browser:
                browser.close()
            self._source, self.name, self.shot = source, source.name if source else awaited or None, None
            self._problem = self._skipped = ""
            self.quiet = False
            self._times.clear()
            self._changed.notify_all()

    def wake(self) -> None:
        """Unpack frames at the full rate for the next second, however quiet the table is."""
        self._awake_until = time.monotonic() + AWAKE_S

    def _least_gap_s(self) -> float:
        return 1 / (QUIET_FPS if self.quiet and time.monotonic() > self._awake_until else MOST_FPS)

    @property
    def is_webcam(self) -> bool:
        return isinstance(self._source, WebcamCapture)

    @property
    def browser(self) -> BrowserCamera | None:
        """Where a page puts its frames, if a page is the camera."""
        source = self._source
        return source if isinstance(source, BrowserCamera) else None

    @property
    def problem(self) -> Text:
        shot, source = self.shot, self._source
        # A driver may hang and say nothing. A recording may have long gaps, and a page speaks for itself.
        may_hang = _is_filming(source) and not self.browser
        if not self._problem and may_hang and shot and time.monotonic() - shot.time_s > STALLED_S:
            return Message("source-retrying", problem=Message("source-stalled"))
        return self._problem

    @property
    def notes(self) -> list[Text]:
        return [note for note in (self._skipped, self._slowness()) if note]

    def _slowness(self) -> Text:
        with self._changed:
            times = list(self._times)
        if len(times) != self._times.maxlen:
            return ""
        (first, dropped_before), (last, dropped) = times[0], times[-1]
        fps = (len(times) - 1 + dropped - dropped_before) / (last - first + 1e-6)
        if fps >= (SLOWEST_BROWSER_FPS if self.browser else SLOWEST_FPS):
            return ""
        advice = Message("source-slow-webcam")
        if not self.is_webcam:
            advice = Message("source-slow-stream")
        if self.browser:
            advice = Message("source-slow-browser")
        elif self._format not in ("", "MJPG"):
            advice = Message("source-slow-format", format=self._format)
        return Message("source-slow", fps=round(fps, 1), advice=advice)

    def wait(self, after: Shot | None, timeout_s: float) -> Shot | None:
        """A shot other than `after`, if one comes in time."""
        with self._changed:
            fresh = self._changed.wait_for(
                lambda: self.shot is not None and self.shot is not after, timeout_s
            )
            return self.shot if fresh else None

    def wait_until_closed(self) -> None:
        with self._changed:
            self._changed.wait_for(lambda: not self._reading, STALLED_S)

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
                with closing(source or opener()) as opened:
                    self._play(opened, wanted)
            except UserError as error:
                self._report(Message("source-retrying", problem=error.text), wanted)
            except Exception:  # drivers raise what they like, and this thread is the only reader
                if self._problem != FAILED:
                    logging.getLogger(__name__).exception("reading the camera failed")
                self._report(FAILED, wanted)
            source = None
            _sleep_until(time.monotonic() + RETRY_S, wanted)
        if source:
            source.close()

    def _report(self, problem: Text, wanted: Callable[[], bool]) -> None:
        with self._changed:
            if wanted():
                self._problem = problem
                self._times.clear()  # a gap is not slowness

    def _is_frozen(self, source: Source, frame: Frame) -> bool:
        """A real sensor never gives the same picture twice, though a codec may for some seconds."""
        shot, now = self.shot, time.monotonic()
        filmed = _is_filming(source)
        if not (filmed and shot and all(np.array_equal(frame[::n], shot.frame[::n]) for n in (64, 1))):
            self._fresh_at = now
        return now - self._fresh_at > FROZEN_S

    def _play(self, source: Source, wanted: Callable[[], bool]) -> None:
        began, frame = time.monotonic(), None
        with self._changed:
            self._source = source if wanted() else self._source
        self._format = source.format if isinstance(source, WebcamCapture) else ""
        if isinstance(source, Capture) and source.live:
            source.least_gap_s = self._least_gap_s
        while wanted():
            if isinstance(source, WebcamCapture) and source.focusing:  # which is timed in frames
                self.wake()
            try:
                shot = source.read()
            except DamagedFrameError as error:
                self._skipped = as_sentence(error.text)
                continue
            except UserError as error:  # a bad picture in a folder, or a page that has gone quiet
                self._report(error.text, wanted)
                time.sleep(1 / STILL_FPS)
                continue
            if shot and self._is_frozen(source, shot[1]):
                if isinstance(source, Capture):  # opening it again may thaw it
                    raise UserError(FROZEN)
                self._report(Message("source-retrying", problem=FROZEN), wanted)
                continue
            if shot:
                frame = shot[1]
                if not source.live:
                    _sleep_until(began + shot[0], wanted)
            elif source.live:
                raise UserError(Message("source-stopped", name=shown_name(source.name)))
            else:  # a recording that has ended leaves its last picture on the table
                time.sleep(1 / STILL_FPS)
                began += 1 / STILL_FPS
            with self._changed:
                if frame is not None and wanted():
                    self._frames += self.shot is None or self.shot.frame is not frame
                    self.shot = Shot(source.name, time.monotonic(), frame, self._frames)
                    if shot:
                        self._problem = ""
                    if _is_filming(source):
                        dropped = source.dropped if isinstance(source, Capture) else 0
                        self._times.append((self.shot.time_s, dropped))
                    self._changed.notify_all()


def _is_filming(source: Source | None) -> bool:
    """Only a real camera can hang, freeze or be slow. The practice table is drawn when there is time."""
    return isinstance(source, Capture | BrowserCamera) and source.live


def _sleep_until(deadline: float, wanted: Callable[[], bool]) -> None:
    while wanted() and (left := deadline - time.monotonic()) > 0:
        time.sleep(min(left, 0.05))
