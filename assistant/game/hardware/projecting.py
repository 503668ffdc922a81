"""The projector, kept in step with the game."""

import threading
import time
from collections.abc import Callable, Sequence
from functools import lru_cache

from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from assistant.game.cues import cues_of
from assistant.game.published import Published
from assistant.game.session import Session
from assistant.game.settings import SettingsFile
from assistant.geometry import Area
from assistant.language import Message, Text, reader
from assistant.presentation.overview import rings
from assistant.presentation.projected import Projected
from assistant.shapes import Shape, Slide
from assistant.table import Box
from assistant.vision.live import LiveTable
from assistant.vision.projection.alignment import Alignment
from assistant.vision.projection.projector import SILENCE_S, Projector, State
from assistant.vision.tracking.tracker import Tracker

MOST_UNREACHED = 0.02
VIRTUAL = "practice"


def shapes_of(
    now: Published, child: bool, area: BaseGeometry, lifted: frozenset[str], chosen: Sequence[int] = ()
) -> tuple[Shape, ...]:
    """In the reader's language."""
    guide, prompt, alerts, marks = cues_of(now, child, lifted)
    if len(chosen) == 1 and chosen[0] in guide.state.figures:
        marks += rings(guide, guide.state.figures[chosen[0]])
    position, summary = now.position, now.position.summary
    result = summary if summary and summary.last in position.latest and not now.pool else None
    rolled = position.rolled if now.pool else result.dice if result else ()
    order = guide.words.handful(now.pool.requests).order if now.pool else ""
    light = Projected(guide, prompt, alerts, area)
    return *light.rings(), *light.marks(marks), *light.story(marks, result, rolled, order)


@lru_cache(maxsize=1)
def _unreached(corners: Area, alignment: Alignment) -> float:
    """The share of the play area that it cannot light."""
    area = Polygon(corners)
    return (area - alignment.reach).area / area.area


class Projecting:
    """It has no thread: the page that draws waits here for each slide, and works it out as it wakes."""

    def __init__(self, session: Session, live: LiveTable, settings: SettingsFile) -> None:
        self.projector = Projector()
        self.showing: Slide | None = None  # as far as the page has said
        self._session, self._live, self._settings = session, live, settings
        self._changed, self._news = threading.Condition(), 0
        self._lifted: frozenset[str] = frozenset()
        self._page, self._sent = "", Slide(-1, (1, 1))
        self._shapes = lru_cache(maxsize=1)(lambda _language, *given: shapes_of(*given))
        session.subscribe(lambda _: self.wake())
        live.filters.insert(0, self.projector.remove_light)  # it needs the camera's own picture
        live.followers.append(self._follow)

    @property
    def state(self) -> State:
        return self.projector.state(time.monotonic())

    @property
    def note(self) -> Text:
        """What is wrong, if anything."""
        state = self.state
        if state == "off":
            return Message("light-stopped") if self._page else ""
        if not (calibration := self._live.calibration):
            return Message("light-uncalibrated")
        if state == "unseen":
            return Message("light-unseen")
        unreached = _unreached(calibration.area, own) if (own := self.projector.alignment) else 0
        return (
            Message("light-unreached", percent=round(100 * unreached)) if unreached > MOST_UNREACHED else ""
        )

    def wake(self) -> None:
        with self._changed:
            self._news += 1
            self._changed.notify_all()

    def claim(self, page: str, first: bool) -> bool:
        """One page draws at a time: the last to be opened, or any once that has fallen silent."""
        if page != self._page and (first or self.state == "off"):
            self._page = page
            self.projector.realign()
        return page == self._page

    def leave(self, page: str) -> None:
        """It has been closed on purpose, so nothing is wrong."""
        if page == self._page:
            self._page, self.showing = "", None
            self.projector.leave()

    def next_slide(
        self,
        drawn: int,
        size: tuple[int, int],
        chosen: Callable[[], tuple[int, ...]] = tuple,
        wait_s: float = SILENCE_S / 2,
    ) -> Slide:
        """One other than the page has `drawn`, if there is one in time."""
        began = time.monotonic()
        self.showing = self._sent if drawn == self._sent.number else self.showing
        self.projector.drawn(drawn, size, began)
        while True:
            news, now, alignment = self._news, self._session.now, self.projector.alignment
            shapes: Sequence[Shape] = ()
            # The game hears of new millimetres only once the table has been read.
            calibration = None if self._live.problem else self._live.calibration
            if alignment and calibration and calibration.area == now.state.area:
                child = self._settings.now.audience == "child"
                shapes = self._shapes(reader.get(), now, child, alignment.reach, self._lifted, chosen())
            may_align = calibration is not None and not now.pool  # dots in the tray could pass for pips
            self._sent = slide = self.projector.slide(shapes, time.monotonic(), self._tray(), may_align)
            left_s = began + wait_s - time.monotonic()
            with self._changed:
                if slide.number != drawn or left_s <= 0:
                    return slide
                if self._news == news:
                    self._changed.wait(left_s)

    def virtual_slide(self, size: tuple[int, int], language: str) -> Slide | None:
        """For the practice table's projector. It throws what a page shows, or else stands in for one."""
        if self._settings.now.virtual_projector and self.claim(VIRTUAL, first=not self._page):
            reader.set(language)
            self.showing = self.next_slide(self._sent.number, size, wait_s=0)
        elif self._page == VIRTUAL:
            self.leave(VIRTUAL)
        return self.showing

    def _tray(self) -> Box | None:
        """Where dice are read in the table's own picture, light could pass for pips."""
        tray, calibration = self._settings.now.tray, self._live.calibration
        if not (tray and calibration) or self._settings.now.tray_webcam:
            return None
        return Box(*(share * side for share, side in zip(tray, calibration.size * 2, strict=True)))

    def _follow(self, time_s: float, tracker: Tracker) -> None:
        lifted, self._lifted = self._lifted, self._live.lifted
        if self.projector.follow(time_s, tracker) or lifted != self._lifted:
            self.wake()
        if self.projector.watching:
            self._live.camera.wake()
