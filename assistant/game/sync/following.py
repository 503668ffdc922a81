"""Which toy in view is which figure's."""

import math
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from typing import Any

from assistant.game.sync.interpreter import Seen
from assistant.game.sync.sides import likeliest_side
from assistant.geometry import INCH
from assistant.matching import Known, match
from assistant.rules.core.rules import Rules
from assistant.rules.core.state import Figure
from assistant.situation import AddToys, Situation, on_table
from assistant.table import Pose, Sighting, Snapshot

SAME_SCENERY_MM = 15
SAME_SCENERY_COLOUR = 20
MOST_REMEMBERED = 50_000


@dataclass(frozen=True)
class Comparison:
    changes: tuple[Seen, ...]
    newcomers: tuple[Sighting, ...]
    doubts: tuple[tuple[int, int], ...]


class TrackIds:
    """Which track each recent sighting was of. A figure keeps its last sighting, and so finds its toy again
    after an undo or a swap, though no id is ever saved."""

    def __init__(self) -> None:
        self._tracker: Hashable = None
        self._ids: dict[Sighting | None, int] = {}

    def note(self, snapshot: Snapshot) -> None:
        if snapshot.tracker != self._tracker or len(self._ids) > MOST_REMEMBERED:
            self._tracker, self._ids = snapshot.tracker, {}
        self._ids.update((tracked.sighting, tracked.id) for tracked in snapshot.figures)

    def of(self, look: Sighting | None) -> int | None:
        return self._ids.get(look)


def compare(rules: Rules[Any], situation: Situation[Any], snapshot: Snapshot, ids: TrackIds) -> Comparison:
    """The tracker says which toy is which, unless the rules make another matching far likelier."""
    state, look, unseen = situation.state, situation.look, situation.is_unseen
    # A casualty that has been lifted off may come back, but as a new figure.
    stay = rules.combat.casualties == "stay"
    figures = [f for f in state.figures.values() if stay or not (f.down and unseen(f.id))]
    by_id = {tracked.id: tracked for tracked in snapshot.figures}
    tracks = {f.id: by_id[number] for f in figures if (number := ids.of(look(f.id))) in by_id}
    figures = [figure for figure in figures if not (figure.id in tracks and tracks[figure.id].hidden)]
    toys = {figure: tracked.sighting for figure, tracked in tracks.items()}
    ours = {look(figure.id) for figure in figures} | set(toys.values())
    sightings = [seen for seen in snapshot.sightings if seen in ours or not _is_scenery(situation, seen)]
    inside = dict.fromkeys(seen for seen in sightings if on_table(state, seen.at))
    reaches = rules.movement.farthest(state, figures) if state.started else [0.0] * len(figures)
    known = [
        _known(rules, situation, f, far, toys.get(f.id)) for f, far in zip(figures, reaches, strict=True)
    ]
    matching = match(known, list(inside))
    # Only a figure that has just gone is looked for beyond the table's edge, where all sorts of things lie.
    missing = [
        each
        for each, figure in zip(known, figures, strict=True)
        if each.id not in matching.pairs and not each.unseen and figure.placed and state.started
    ]
    pairs = matching.pairs | match(missing, [seen for seen in sightings if seen not in inside]).pairs
    changes = []
    for each in known:
        if seen := pairs.get(each.id):
            if seen != each.look or each.unseen:
                changes.append(Seen(each.id, seen))
        elif each.look and not each.unseen:
            changes.append(Seen(each.id, None))
    return Comparison(tuple(changes), tuple(matching.newcomers), tuple(matching.doubts))


def _is_scenery(situation: Situation[Any], seen: Sighting) -> bool:
    return any(
        math.dist(seen.at, thing.at) < SAME_SCENERY_MM
        and seen.colour.difference(thing.colour) < SAME_SCENERY_COLOUR
        for thing in situation.scenery
    )


def _known(
    rules: Rules[Any], situation: Situation[Any], figure: Figure, farthest: float, tracked: Sighting | None
) -> Known:
    state, toy, limit = situation.state, situation.toys.get(figure.id), None
    if state.started and figure.placed and not situation.is_away(figure):
        inches = max(2, farthest + 0.1) if figure.active else 2  # a toy that is tipped shifts a little
        limit = figure.origin or figure.at, inches * INCH
    lagging = toy is not None and figure.down != toy.lying
    expected = None if not lagging else Pose.FALLEN if figure.down else Pose.STANDING
    kind = (figure.side, figure.tags, figure.down, rules.turns.condition(state, figure))
    return Known(
        figure.id,
        figure.at,
        situation.look(figure.id),
        bool(toy and toy.unseen),
        expected,
        limit,
        kind,
        tracked,
        situation.is_away(figure),
    )


def additions(situation: Situation[Any], newcomers: Sequence[Sighting]) -> list[AddToys]:
    sides = [likeliest_side(situation, seen.colour) for seen in newcomers]
    return [
        AddToys(side, tuple(seen for seen, its in zip(newcomers, sides, strict=True) if its == side))
        for side in sorted(set(sides))
    ]
