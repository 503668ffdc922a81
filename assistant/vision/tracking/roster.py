"""Lasting ids for the figures in view, for scripts. A game keeps its own, with the rules' help."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from assistant.matching import Known, match
from assistant.table import JITTER_MM
from assistant.vision.tracking.tracks import Track

# A figure is in the air, not gone, until the whole table has been in view without it for this long.
GONE_AFTER_S = 3.0
MOST_REMEMBERED = 1000


@dataclass
class Entry:
    track: Track
    reported: Track  # as it was when it last counted as changed
    unseen: bool = False
    missed_s: float = 0

    @property
    def listed(self) -> bool:
        return self.missed_s < GONE_AFTER_S


class Roster:
    def __init__(self) -> None:
        # A figure that has been removed is remembered, and gets its id again if it comes back.
        self.entries: dict[int, Entry] = {}
        self._next_id = 1
        self._time_s: float | None = None

    def update(self, time_s: float, tracks: Sequence[Track], whole: bool) -> bool:
        """True if the list has changed. `whole`: no part of the table is waiting to be read."""
        changed = self._time_s is None
        elapsed, self._time_s = 0 if self._time_s is None else time_s - self._time_s, time_s
        in_view = {track.sighting: track for track in tracks if not track.hidden}
        hidden = {track.sighting for track in tracks if track.hidden}
        known = [
            Known(n, e.track.sighting.at, e.track.sighting, not e.listed) for n, e in self.entries.items()
        ]
        matching = match(known, list(in_view))
        for number, entry in self.entries.items():
            was_listed = entry.listed
            entry.unseen = number not in matching.pairs
            if not entry.unseen:
                entry.track, entry.missed_s = in_view[matching.pairs[number]], 0
                now, before = entry.track.sighting, entry.reported.sighting
                if now.pose is not before.pose or math.dist(now.at, before.at) > JITTER_MM:
                    entry.reported, changed = entry.track, True
            elif whole and entry.track.sighting not in hidden:
                entry.missed_s += elapsed
            changed |= was_listed != entry.listed
        # Until the hand has gone, a newcomer may be a figure whose old place is still covered.
        for sighting in matching.newcomers if whole else ():
            self.entries[self._next_id] = Entry(in_view[sighting], in_view[sighting])
            self._next_id, changed = self._next_id + 1, True
        for number in [n for n, entry in self.entries.items() if not entry.listed][:-MOST_REMEMBERED]:
            del self.entries[number]
        return changed
