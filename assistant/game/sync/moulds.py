"""In set-up, a part that is given to one figure goes to the others from its mould."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from assistant.game.history import History, Step
from assistant.rules.core.actions import Correct
from assistant.rules.core.rules import Rules
from assistant.situation import Situation
from assistant.table import Snapshot

# The figure that the players marked, and then those that were marked with it.
Group = tuple[int, ...]


class Moulds:
    def __init__(self, rules: Rules[Any]) -> None:
        self._default = rules.default_tags
        self._moulds: dict[str, int] = {}  # by key
        self._groups: dict[int, Group] = {}  # by the entry that marked each, so that undo takes it back

    def note(self, snapshot: Snapshot) -> None:
        self._moulds = {tracked.sighting.toy: tracked.mould for tracked in snapshot.figures}

    def group(self, situation: Situation[Any], history: History, marking: Correct) -> Group:
        """All that this marks. It is empty if this marks only those that it names."""
        figures = situation.state.figures
        only_marks = replace(marking, tags=None, tag=None, untag=None) == Correct(marking.figures) != marking
        if situation.state.started or not only_marks or len(marking.figures) != 1:
            return ()
        if (first := figures.get(marking.figures[0])) is None:
            return ()
        alike = [
            n for n, f in figures.items() if (f.side, f.tags) == (first.side, first.tags) and f is not first
        ]
        groups = list(self._standing(history))
        if own := next((group for group in groups if group[0] == first.id), None):
            return first.id, *(n for n in alike if n in own)
        # Whoever has been marked with another is corrected alone from then on.
        grouped = {n for group in groups for n in group}
        if first.tags != self._default or first.id in grouped or not self._gives_a_part(marking):
            return ()
        mould = self._mould(situation, first.id)
        others = [n for n in alike if mould and n not in grouped and self._mould(situation, n) == mould]
        return (first.id, *others) if others else ()

    def marked(self, history: History, group: Group) -> None:
        """By the newest entry."""
        self._groups[history.entries] = group

    def to_confirm(self, situation: Situation[Any], history: History) -> Group:
        """Only that of the last step: playing on is an answer."""
        row = history.top.act.row
        group = self._groups.get(row.number, ()) if row else ()
        return group if len(group) > 1 and situation.state.figures[group[0]].tags != self._default else ()

    def _standing(self, history: History) -> Iterator[Group]:
        """Those that have not been undone, newest first."""
        step: Step | None = history.top
        while step and step.act.row:
            if group := self._groups.get(step.act.row.number):
                yield group
            step = step.before

    def _gives_a_part(self, marking: Correct) -> bool:
        tags = self._default if marking.tags is None else marking.tags
        return (tags | {marking.tag}) - {None, marking.untag} != self._default

    def _mould(self, situation: Situation[Any], figure: int) -> int:
        return self._moulds.get(look.toy, 0) if (look := situation.look(figure)) else 0
