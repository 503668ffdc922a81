"""Taking the toys' portraits, and a photograph of each turn. Both are cut from the clean plate."""

import math
import threading
from collections.abc import Collection
from typing import Any

import cv2
import numpy as np
from shapely import Polygon, box
from shapely.geometry.base import BaseGeometry

from assistant.game.history import Moment
from assistant.game.published import Published
from assistant.game.session import Session
from assistant.game.story.album import Album, Photograph
from assistant.game.story.chronicle import Stamp, changes_the_table, stamp_of
from assistant.rules.core.state import State
from assistant.situation import Situation
from assistant.table import SAME_SPOT_MM, Box, Sighting, Status
from assistant.vision.calibration.mapping import Array, Calibration
from assistant.vision.capture.pictures import Frame
from assistant.vision.live import LiveTable
from assistant.vision.tracking.glance import Glance
from assistant.vision.tracking.tracker import Tracker

PORTRAIT_PX, PHOTOGRAPH_PX, QUALITY = 112, 1100, 72
PORTRAIT_ROOM = 1.25  # its width, in lengths of the toy
EDGE_STEP_MM = 50  # a lens bends the play area's sides
BLANK = (224, 246, 255)  # the story's paper
LEAST_IN_VIEW = 0.8  # of the standing toys; the rest may be behind scenery
MOST_TURNS = 100
MOST_ALBUMS = 4  # in memory
MOST_LOOKED_BACK = 200  # entries


def outline_of(calibration: Calibration) -> Array:
    """The play area, in the camera's pixels."""
    edge = Polygon(calibration.area).segmentize(EDGE_STEP_MM).exterior
    return calibration.to_pixels(np.array(edge.coords))


def _play_area(frame: Frame, outline: Array) -> Frame:
    """All else is blank."""
    mask, picture = np.zeros(frame.shape[:2], np.uint8), np.full_like(frame, BLANK)
    cv2.fillPoly(mask, [outline.round().astype(np.int32)], (1,))
    cv2.copyTo(frame, mask, picture)
    return picture


def _jpeg(picture: Frame, longest: int) -> bytes:
    shrink = min(1, longest / max(picture.shape))
    small = cv2.resize(picture, None, fx=shrink, fy=shrink, interpolation=cv2.INTER_AREA)
    return cv2.imencode(".jpg", small, [cv2.IMWRITE_JPEG_QUALITY, QUALITY])[1].tobytes()


def _portrait(picture: Frame, toy: Box) -> bytes:
    side = round(toy.size * PORTRAIT_ROOM)
    return _jpeg(cv2.getRectSubPix(picture, (side, side), toy.middle), PORTRAIT_PX)


def _last_change(now: Published) -> Moment | None:
    moment = now.history.now
    for _ in range(MOST_LOOKED_BACK):
        if not moment.parent:
            break
        if changes_the_table(moment, now.positions.at(moment.parent), now.positions.at(moment)):
            return moment
        moment = moment.parent
    return None


def _is_set_out(now: Situation[Any], then: State[Any], seen: Collection[Sighting]) -> bool:
    """Whether the toys are where the game had them then: not yet to be moved there, nor being put away.

    What is `seen` is asked too, since a game that has just been reopened has not heard what is on the table.
    """
    figures = [figure for figure in then.figures.values() if figure.active and figure.id in now.toys]
    if any(now.is_away(f) or math.dist(now.toys[f.id].look.at, f.at) > SAME_SPOT_MM for f in figures):
        return False
    there = sum(any(math.dist(toy.at, f.at) < SAME_SPOT_MM for toy in seen) for f in figures)
    return there > 0 and there >= LEAST_IN_VIEW * len(figures)


def _photograph(picture: Frame, area: BaseGeometry, calibration: Calibration, stamp: Stamp) -> Photograph:
    rows, columns = Box(*area.intersection(box(0, 0, *calibration.size)).bounds).slices
    cut = picture[rows, columns]
    place = columns.start, rows.start, cut.shape[1], cut.shape[0]
    return Photograph(stamp, calibration.model_copy(update={"earlier": ()}), place, _jpeg(cut, PHOTOGRAPH_PX))


class Photographer:
    def __init__(self, session: Session, live: LiveTable) -> None:
        self._session, self._live, self._lock = session, live, threading.RLock()
        self._albums: dict[object, Album] = {}  # the last used is last
        self._seen: object = None
        # Of the last photograph: who had fallen, and how many of their toys still stood.
        self._last: tuple[Stamp | None, set[int], int] = None, set(), 0
        live.followers.append(self._follow)

    def album(self, now: Published) -> Album:
        with self._lock:
            key = now.name, *(row.time for row in now.rows[:1])  # a deleted game's name may be used again
            kept = self._albums.pop(key) if key in self._albums else None
            self._albums[key] = kept or Album(self._session.saves.album(now.name))
            self._albums = dict(list(self._albums.items())[-MOST_ALBUMS:])
            return self._albums[key]

    def ask(self, wanted: bool) -> None:
        """For photographs in the story of the game in play."""
        with self._lock:
            self.album(self._session.now).ask(wanted)

    def _follow(self, _: float, tracker: Tracker) -> None:
        """In the frame loop. It works only once after each change to the game, when the table is at rest."""
        now, plate = self._session.now, self._live.plate
        seen = now.name, now.history.entries
        if seen == self._seen or tracker.busy or tracker.status is not Status.SETTLED or plate is None:
            return
        if now.history.waiting or now.state.area != tracker.calibration.area:
            return
        self._seen = seen
        with self._lock:
            album = self.album(now)
            # Undo frees a figure's number for another toy.
            album.portraits = {
                n: jpeg for n, jpeg in album.portraits.items() if now.state.started and n in now.state.figures
            }
            if now.state.started:
                self._take(now, album, self._live.glance(), tracker.calibration)

    def _take(self, now: Published, album: Album, glance: Glance, calibration: Calibration) -> None:
        if glance.frame is None:
            return
        outline = outline_of(calibration)
        picture, area, portraits = _play_area(glance.frame, outline), Polygon(outline).buffer(0), {}
        for figure in now.state.figures.keys() - album.portraits.keys():
            shown = glance.showing(now.situation.look(figure))
            if shown and area.contains(box(*shown[1])):
                portraits[figure] = _portrait(picture, shown[1])
        photographs = {}
        if (moment := _last_change(now)) and (turn := self._turn_due(now, moment, album, glance)) is not None:
            photographs[turn] = _photograph(picture, area, calibration, stamp_of(moment))
        album.add(portraits, photographs)

    def _turn_due(self, now: Published, moment: Moment, album: Album, glance: Glance) -> int | None:
        """The turn that the table shows, unless it has a photograph as good as this would be.

        A better one has more casualties laid down, or follows a correction, so tidying up spoils none.
        """
        assert moment.parent
        before, then = (now.positions.at(each).situation for each in (moment.parent, moment))
        turn, stamp = now.game.narrator(before).turn() if before.state.started else 0, stamp_of(moment)
        down = {number for number, figure in now.state.figures.items() if figure.down}
        upright = sum(now.situation.in_view(n) and not now.situation.toys[n].lying for n in down)
        kept = turn in album.photographs and album.photographs[turn].stamp == stamp
        last, down_then, upright_then = self._last
        better = last == stamp and (down != down_then or upright < upright_then)
        if turn > MOST_TURNS or (kept and not better):
            return None
        if not _is_set_out(now.situation, then.state, glance.boxes.keys()):
            return None
        self._last = stamp, down, upright
        return turn
