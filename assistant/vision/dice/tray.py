"""Watching a dice tray for a throw that has come to rest."""

from collections.abc import Callable

import cv2
import numpy as np

from assistant.vision.calibration.mapping import Array
from assistant.vision.capture.pictures import Frame
from assistant.vision.dice.reader import Die, cut_out
from assistant.vision.tracking.background import largest_channel, log_levels, relit

GRID = 240
REST_S = 0.5
LEAST_CHANGE = 0.12
# Something this large a share of the tray that reaches in from its edge is a hand, until it has been still
# for so long that it is more likely a shadow.
HAND_SHARE, HAND_PATIENCE_S = 0.06, 5.0
SAME_DIE = 0.85


def _differs(old: Array, new: Array) -> Array:
    apart = largest_channel(cv2.absdiff(log_levels(new), log_levels(relit(old, new)))) > LEAST_CHANGE
    return np.asarray(cv2.medianBlur(apart.view(np.uint8), 3))


def _holds_a_hand(changed: Array) -> bool:
    joined = cv2.morphologyEx(changed, cv2.MORPH_CLOSE, np.ones((3, 3), np.uint8))
    return any(
        area > HAND_SHARE * changed.size
        and (min(x, y) == 0 or x + w == changed.shape[1] or y + h == changed.shape[0])
        for x, y, w, h, area in cv2.connectedComponentsWithStats(joined)[2][1:].tolist()
    )


def _was_there(die: Die, before: Frame, now: Frame) -> bool:
    old, new = (
        log_levels(cut_out(picture, die.box.grown(-die.box.size * 0.15), side=20))
        for picture in (before, now)
    )
    old, new = old - old.mean(axis=(0, 1)), new - new.mean(axis=(0, 1))
    return bool((old * new).sum() > SAME_DIE * np.linalg.norm(old) * np.linalg.norm(new))


class Tray:
    def __init__(self, read: Callable[[Frame], list[Die]]) -> None:
        self._read = read
        self._before: tuple[Frame, Array] | None = (
            None  # the tray as it was before this throw, and the same small
        )
        self._judged: tuple[Frame, Array] | None = None
        self._last: Array | None = None
        self._stirred_at = 0.0

    def take(self) -> None:
        """The dice last reported have been dealt with. From now on they are only lying there."""
        self._before = self._judged

    def look(self, time_s: float, picture: Frame, asked: bool) -> list[Die]:
        """The dice that have come since `take`, each time that the tray changes and comes to rest."""
        zoom = min(1, GRID / max(picture.shape))
        small = cv2.resize(picture, None, fx=zoom, fy=zoom, interpolation=cv2.INTER_AREA).astype(np.float32)
        last, self._last = self._last, small
        if not (self._before and self._judged) or last is None or self._before[0].shape != picture.shape:
            self._before = self._judged = picture, small
            return []
        if _differs(last, small).any():
            self._stirred_at = time_s
        if (still_for := time_s - self._stirred_at) < REST_S:
            return []
        if not asked:
            self._before = self._judged = picture, small
            return []
        if not _differs(self._judged[1], small).any():
            return []
        if still_for < HAND_PATIENCE_S and _holds_a_hand(_differs(self._before[1], small)):
            return []
        self._judged = picture, small
        fresh = [die for die in self._read(picture) if not _was_there(die, self._before[0], picture)]
        if not fresh:
            self.take()
        return fresh
