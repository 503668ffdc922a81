"""Asking once about two toys that the tracker may have taken for each other."""

from collections.abc import Collection
from typing import Any

from assistant.game.sync.following import kind
from assistant.geometry import Point
from assistant.rules.core.rules import Rules
from assistant.situation import Situation
from assistant.table import Snapshot

MOST_DOUBTS = 3

# Each toy's key and place. After another move, a doubt about the same two is a new one.
Doubt = frozenset[tuple[str, Point]]


class Doubts:
    def __init__(self) -> None:
        self._unanswered: dict[Doubt, bool] = {}

    def note(self, snapshot: Snapshot, ask: bool) -> None:
        """Without `ask`, those that are new here are never put to the players."""
        at = {tracked.sighting.toy: tracked.sighting.at for tracked in snapshot.figures}
        listed = (
            frozenset((key, at[key]) for key in pair) for pair in snapshot.doubts if at.keys() >= {*pair}
        )
        self._unanswered = {doubt: self._unanswered.get(doubt, ask) for doubt in listed}

    def answer(self, keys: Collection[str] | None = None) -> None:
        """The doubt between these two, or all of them."""
        for doubt in self._unanswered:
            if keys is None or all(key in keys for key, _ in doubt):
                self._unanswered[doubt] = False

    def to_ask(self, rules: Rules[Any], situation: Situation[Any]) -> tuple[tuple[int, int], ...]:
        """Only where it matters to the rules which is which."""
        doubts = [doubt for doubt, unanswered in self._unanswered.items() if unanswered]
        state, owner = situation.state, situation.owners() if doubts else {}
        pairs = (sorted(owner[key] for key, _ in doubt if key in owner) for doubt in doubts)
        unlike = (p for p in pairs if len({kind(rules, state, state.figures[n]) for n in p}) == 2)
        return tuple((a, b) for a, b in unlike)[:MOST_DOUBTS]
