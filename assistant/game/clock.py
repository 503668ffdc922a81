"""How long a game has been played for."""

from typing import NamedTuple

# A longer pause is a break, unless a timer is running.
LONGEST_PAUSE_S = 600


class Clock(NamedTuple):
    played: float  # seconds, at `since`
    since: float  # the last entry, or when the game was opened
    running: bool
    limit: float | None  # in minutes

    def seconds(self, now: float) -> float:
        longest = max(LONGEST_PAUSE_S, 60 * (self.limit or 0))
        return round(self.played + self.running * min(longest, max(0, now - self.since)), 1)

    def minutes_left(self, now: float) -> int | None:
        """0 only once time is up."""
        if not (self.limit and self.running):
            return None
        left = self.limit - self.seconds(now) / 60
        return max(1, round(left)) if left > 0 else 0
