"""Knowing where the strip lies: finding it, remembering it, and keeping its light from the tracker."""

import threading
import time
from collections.abc import Sequence
from contextlib import suppress

from assistant.devices import strip_layout
from assistant.devices.strip_layout import Edge, Led, StripLayout
from assistant.errors import UserError, WriteError
from assistant.game.commands import Notify
from assistant.game.hardware.strip_search import StripSearch
from assistant.game.session import Session
from assistant.game.settings import SettingsFile
from assistant.game.sync.remapping import mapped
from assistant.geometry import Area, Point, centre
from assistant.language import Message, Text
from assistant.vision.calibration.mapping import Calibration
from assistant.vision.capture.pictures import Frame
from assistant.vision.capture.sources import Photos
from assistant.vision.glare import Glare
from assistant.vision.live import LiveTable
from assistant.vision.tracking.tracker import Tracker

FEWEST_LEDS = 12
SHOWN_S = 5.0  # an LED that the page asks for stays lit so long, in case the page is closed
DARK_S = 2.0  # for even a slow camera to see the table without the strip's light
# Of the way from the play area's middle to each corner. Markers stand on the rest.
REACHED_SHARE = 0.85


class Placing:
    """Only `step` runs in the lights' thread, and `without_light` in the frame loop's."""

    def __init__(self, session: Session, live: LiveTable, settings: SettingsFile) -> None:
        self.leds = 0
        self.layout: StripLayout | None = None  # that fits the strip, in the table's present millimetres
        self._session, self._live, self._settings = session, live, settings
        self._lock = threading.RLock()
        self._search: StripSearch | None = None
        self._asked, self._asked_at = False, 0.0
        self._shown: tuple[int, float] | None = None  # which LED, and until when
        self._failure: Text = ""
        self._outdated: Text = ""  # why the remembered layout is not used
        self._announced: Text = ""
        self._glare: Glare | None = None
        self._glare_for: tuple[StripLayout | None, Calibration | None] = None, None
        self._dark_since: float | None = None
        self._given: Frame | None = None  # to the tracker, last
        live.filters.append(self.without_light)

    @property
    def searching(self) -> bool:
        return self._asked or self._search is not None

    @property
    def can_search(self) -> bool:
        return self._live.calibration is not None and self._live.camera.name != Photos.name

    def lit(self, now: float) -> Sequence[int] | None:
        """LEDs to show in place of the game."""
        if search := self._search:
            return search.lit
        if (shown := self._shown) and time.monotonic() < shown[1]:
            return [shown[0]]
        # If the camera stops, the strip does not wait for it.
        return [] if (since := self._dark_since) is not None and now - since < 2 * DARK_S else None

    @property
    def note(self) -> Text:
        if (layout := self.layout) and not self._failure:
            middle = complex(*centre(layout.area))
            corners = (middle + (complex(*corner) - middle) * REACHED_SHARE for corner in layout.area)
            return (
                "" if all(layout.reaches(Point(c.real, c.imag)) for c in corners) else Message("strip-short")
            )
        return self._failure or self._outdated

    def find(self) -> None:
        self._check_strip()
        if not self.can_search:
            raise UserError(Message("strip-needs-camera"))
        with self._lock:
            self._asked, self._failure = self._search is None, ""
            self._asked_at = time.monotonic()

    def show(self, number: int | None) -> None:
        """One LED, for players to say where it is."""
        self._shown = None if number is None else (min(number, self.leds - 1), time.monotonic() + SHOWN_S)

    def tell(self, taps: Sequence[Led]) -> None:
        self._check_strip()
        self._adopt(strip_layout.told(self.leds, self._area(self._live.calibration), taps))

    def forget(self) -> None:
        self._adopt(None)

    def step(self, now: float, leds: int, settled: bool = True) -> None:
        """Until every strip has answered it is not `settled` which is the longest, so nothing is said."""
        with self._lock:
            self.leds = leds
            self._recall()
            if self._asked:
                self._search, self._asked = StripSearch(self._live, leds, now), False
            if search := self._search:
                self._go_on(search, now)
            news = self._outdated if settled and self._outdated != self._announced else ""
            self._announced = self._outdated if settled else self._announced
        if news:
            self._session.submit(Notify(news))

    def without_light(self, time_s: float, frame: Frame, tracker: Tracker) -> Frame:
        given = self._given
        if self._search and self._live.awaited_at > self._asked_at:
            with self._lock:
                self._search, self._failure = None, Message("strip-interrupted")
        # The LEDs could be anywhere, so the tracker sees nothing new until they have been found.
        if not (self._search and given is not None and given.shape == frame.shape):
            given = self._given = self._filtered(time_s, frame, tracker)
        return given

    def _filtered(self, time_s: float, frame: Frame, tracker: Tracker) -> Frame:
        layout, calibration, glare = self.layout, tracker.calibration, self._glare
        # What is held would hide whether the camera has moved.
        if (
            tracker.problem
            or frame.shape[1::-1] != calibration.size
            or not layout
            or layout.area != calibration.area
        ):
            self._glare = None
            return frame
        if glare is None or self._glare_for != (layout, calibration):
            glare = self._glare = Glare([(edge.first.at, edge.last.at) for edge in layout.edges], calibration)
            self._glare_for, self._dark_since = (layout, calibration), None
        if glare.wants_dark:
            if self._dark_since is None:
                self._dark_since = time_s
            elif time_s - self._dark_since >= DARK_S:
                glare.hold(frame)
                self._dark_since = None
        return glare.taken_from(frame, tracker.scene.masks.hands if tracker.scene else None)

    def _go_on(self, search: StripSearch, now: float) -> None:
        try:
            if found := search.step(now, self.leds):
                self._adopt(found)
        except UserError as error:
            self._search, self._failure = None, error.text

    def _adopt(self, layout: StripLayout | None) -> None:
        with self._lock:
            self._settings.change(strip_layout=layout)
            self._recall()
            self._search, self._asked, self._shown, self._failure = None, False, None, ""

    def _recall(self) -> None:
        saved, calibration = self._settings.now.strip_layout, self._live.calibration
        layout: StripLayout | None = None
        outdated: Text = ""
        if saved and self.leds and saved.leds != self.leds:
            outdated = Message("strip-other-count", now=self.leds, before=saved.leds)
        elif saved and self.leds and not (layout := self._carried(saved, calibration)):
            # A camera that is starting or lost may yet bring the table that it was found on.
            outdated = Message("strip-other-table") if calibration or not self._live.camera.name else ""
        self.layout, self._outdated = layout, outdated

    def _carried(self, saved: StripLayout, calibration: Calibration | None) -> StripLayout | None:
        if saved.area == (area := self._area(calibration)):
            return saved
        if self.layout and self.layout.area == area:  # it has been carried, and could not be saved
            return self.layout
        known = {was.area: was.homography for was in calibration.earlier} if calibration else {}
        if not (homography := known.get(saved.area)):
            return None
        one, other = (
            Edge(*(Led(led.number, mapped(led.at, homography)) for led in (edge.first, edge.last)))
            for edge in saved.edges
        )
        carried = saved.model_copy(update={"area": area, "edges": (one, other)})
        with suppress(WriteError):  # the calibration will still know the old one next time
            self._settings.change(strip_layout=carried)
        return carried

    def _area(self, calibration: Calibration | None) -> Area:
        a, b, c, d = calibration.area if calibration else self._session.now.state.area
        return a, b, c, d

    def _check_strip(self) -> None:
        if self.leds < FEWEST_LEDS:
            raise UserError(Message("strip-too-few", least=FEWEST_LEDS))
