"""A distance as the rules judge it."""

from typing import NamedTuple

# How a house rule counts the error of a measurement against a limit.
DOUBT = {"measured": 0, "generous": -1, "strict": 1}


class Reading(NamedTuple):
    """In inches, each to a tenth."""

    inches: float
    error: float
    tolerance: float
    policy: str

    @property
    def judged(self) -> float:
        """The number to hold against a limit, after the leeway and the policy for close calls."""
        return max(0, round(self.inches - self.tolerance + DOUBT[self.policy] * self.error, 2))

    def within(self, limit: float) -> bool:
        return self.judged <= round(limit, 2)

    def too_close(self, *limits: float) -> bool:
        """Whether the truth could be on either side of a limit."""
        shown = self.inches - self.tolerance
        least, most = round(shown - self.error, 2), round(shown + self.error, 2)
        return any(least <= limit < most for limit in limits)
