"""Taps on toys and on wrong rings. Each is stored before it is answered."""

import math
from collections.abc import Sequence
from typing import Any

from assistant.errors import UserError
from assistant.game.commands import Tapped
from assistant.game.session import Session
from assistant.game.teaching.keeper import CollectionKeeper
from assistant.language import Message
from assistant.situation import Situation, on_table
from assistant.table import Pixel
from assistant.vision.live import LiveTable


class Tapping:
    def __init__(self, keeper: CollectionKeeper, session: Session, live: LiveTable) -> None:
        self._keeper, self._session, self._live = keeper, session, live

    def add(self, pixel: Pixel) -> bool:
        """Find the toy under a finger, and all like it. Says whether there was one."""
        state, calibration = self._setting_up().state, self._live.calibration
        if calibration and not on_table(state, calibration.point(pixel)):
            raise UserError(Message("tap-off-table"))
        if found := self._tap(pixel, toy=True):
            boxes = self._live.glance().boxes
            touched = (seen for seen, box in boxes.items() if box.grown(box.size / 8).holds(pixel))
            toy = min(touched, key=lambda seen: math.dist(boxes[seen].middle, pixel), default=None)
            self._session.submit(Tapped(toy))
        return found

    def remove(self, figures: Sequence[int]) -> bool:
        """Take the rings from these, and from all like them."""
        situation, found = self._setting_up(), False
        for figure in figures:  # one tap may take the rings of the rest, which then need none
            if shown := self._live.glance().showing(situation.look(figure)):
                found |= self._tap(shown[1].middle, toy=False)
        self._session.submit(Tapped())
        return found

    def forget(self, picture: str | None) -> None:
        """The tap that has this picture, or all of them."""
        self._setting_up()
        with self._keeper.lock:
            if kept := self._keeper.collection:
                kept.change(taps=tuple(tap for tap in kept.index.taps if picture not in (None, tap.picture)))
                self._live.remember(kept.examples())

    def _setting_up(self) -> Situation[Any]:
        if (situation := self._session.now.situation).state.started:
            raise UserError(Message("tap-too-late"))
        return situation

    def _tap(self, pixel: Pixel, toy: bool) -> bool:
        live = self._live
        with self._keeper.lock:
            before = list(live.examples)
            if found := live.tap(pixel, toy):
                try:
                    self._keeper.keep(live.examples, tapped=live.examples[-1])
                except UserError as error:
                    live.remember(before)
                    raise UserError(Message("tap-unstored", problem=error.text)) from error
        return found
