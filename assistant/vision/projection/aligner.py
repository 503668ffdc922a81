"""When a projector shows its dots, and when its alignment is no longer believed."""

import math

from assistant.vision.projection.alignment import Alignment

DOTS_S, LONGEST_REST_S = 5.0, 15.0
DOUBT_S, FIRST_DOUBT_S = 0.25, 4.0  # before lines that are not seen in place mean a bump


class Aligner:
    def __init__(self) -> None:
        self.alignment: Alignment | None = None
        self.failures = 0  # in a row
        self.rest_until = 0.0  # the dots stay off meanwhile
        self.proved = False  # its lines have been seen in place
        self._doubted_at = math.inf

    @property
    def doubted(self) -> bool:
        """Whether lines that were in place a moment ago no longer are."""
        return self.proved and self._doubted_at < math.inf

    def forget(self) -> None:
        self.alignment, self.failures, self.proved, self._doubted_at = None, 0, False, math.inf

    def looked(self, found: Alignment | None, shown_at: float, now_s: float) -> None:
        """For the dots."""
        self.alignment = found
        if not found and now_s > shown_at + DOTS_S:
            self._fail(now_s)

    def checked(self, in_place: bool | None, now_s: float) -> None:
        """Lines that have yet to be seen at all may only be late, so they are given longer."""
        self._doubted_at = min(self._doubted_at, now_s) if in_place is False else math.inf
        self.proved = in_place is not None and (self.proved or in_place)
        self.failures *= not in_place
        if self.proved and now_s - self._doubted_at >= DOUBT_S:
            self.forget()
        elif now_s - self._doubted_at >= FIRST_DOUBT_S:
            self._fail(now_s)

    def _fail(self, now_s: float) -> None:
        failures = self.failures + 1
        self.forget()
        self.failures, self.rest_until = failures, now_s + min(2 * failures, LONGEST_REST_S)
