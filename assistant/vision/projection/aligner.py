"""When a projector shows its dots, and when its alignment is no longer believed."""

import math

from assistant.vision.projection.alignment import Alignment

DOTS_S, LONGEST_REST_S = 5.0, 15.0
# Before lines that are not seen in place mean a bump. If none has been seen yet, they may only be late.
DOUBT_S, FIRST_DOUBT_S = 0.25, 3.0
FORGIVEN_S = 120.0  # after which false alarms no longer count


class Aligner:
    def __init__(self) -> None:
        self.alignment: Alignment | None = None
        self.failures = 0  # in a row, to see the dots
        self.rest_until = 0.0  # the dots stay off meanwhile
        self.proved = False  # its lines have been seen in place
        self.doubted = False  # and a moment ago they ceased to be
        self._doubted_at = math.inf
        self._dropped: Alignment | None = None
        self._false_alarms, self._alarmed_at = 0, -math.inf

    def forget(self) -> None:
        self.alignment = self._dropped = None
        self.failures, self.proved, self.doubted, self._doubted_at = 0, False, False, math.inf

    def looked(self, found: Alignment | None, shown_at: float, now_s: float) -> None:
        """For the dots."""
        if found:
            same = self._dropped is not None and found.agrees_with(self._dropped)
            self.alignment, self.failures, self._alarmed_at = found, 0, now_s
            self._false_alarms = (self._false_alarms + 1) * same
        elif now_s > shown_at + DOTS_S:
            self.failures += 1
            self.rest_until = now_s + min(2 * self.failures, LONGEST_REST_S)

    def checked(self, in_place: bool | None, now_s: float) -> None:
        """Lines may be too faint for the camera, so each false alarm makes it slower to give another."""
        if in_place and now_s > self._alarmed_at + FORGIVEN_S:
            self._false_alarms = 0
        if in_place is not None:
            self._doubted_at = math.inf if in_place else min(self._doubted_at, now_s)
            self.proved |= in_place
        self.doubted = self.proved and 0 <= now_s - self._doubted_at < 2 * DOUBT_S
        if now_s - self._doubted_at >= (DOUBT_S if self.proved else FIRST_DOUBT_S) * 3**self._false_alarms:
            self._drop()

    def disturbed(self) -> None:
        """Many of its shapes bring changes with them, as after a bump that came too soon to be seen."""
        if not self._false_alarms:
            self._drop()

    def _drop(self) -> None:
        dropped = self.alignment
        self.forget()
        self._dropped = dropped

    @property
    def sure(self) -> bool:
        return self.proved and self._doubted_at == math.inf
