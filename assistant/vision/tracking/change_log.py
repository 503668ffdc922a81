"""What has happened to each figure since it was last reported, for scripts."""

import math
from typing import NamedTuple

from assistant.table import JITTER_MM, Sighting, Tracked
from assistant.vision.tracking.tracker import Tracker


class Change(NamedTuple):
    id: int
    what: str
    mm: float | None = None


class ChangeLog:
    def __init__(self) -> None:
        self.listed: dict[int, Sighting] | None = None  # each as it was when it last counted as changed
        self._figures: tuple[Tracked, ...] = ()

    def update(self, tracker: Tracker) -> list[Change] | None:
        """None if there is nothing to report. The first table is reported even if it is empty."""
        if tracker.problem or tracker.snapshot is None or (self.listed is None and tracker.surveying):
            return None
        if self.listed is not None and tracker.snapshot.figures is self._figures:
            return None
        self._figures = tracker.snapshot.figures
        before, now = self.listed or {}, {toy.number: toy.sighting for toy in tracker.world.listed}
        changes = [
            c for n in sorted(now.keys() | before.keys()) if (c := _change(n, before.get(n), now.get(n)))
        ]
        # A better measurement is reported, though nothing has happened to its figure.
        changed = {
            n for n, seen in now.items() if n in before and seen.corrects(before[n]) and seen != before[n]
        }
        changed |= {change.id for change in changes}
        if not changed and self.listed is not None:
            return None
        self.listed = {number: seen if number in changed else before[number] for number, seen in now.items()}
        return changes


def _change(number: int, before: Sighting | None, now: Sighting | None) -> Change | None:
    if before is None or now is None:
        return Change(number, "placed" if now else "removed")
    if now.corrects(before):
        return None
    if now.pose is not before.pose:
        return Change(number, "tipped" if now.head else "stood up")
    mm = math.dist(now.at, before.at)
    return Change(number, "moved", round(mm, 1)) if mm > JITTER_MM else None
