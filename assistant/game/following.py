"""Setting what the camera sees against what the game has."""

import math
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from typing import Any

from assistant.game.sides import likeliest_side
from assistant.geometry import INCH
from assistant.matching import Known, match
from assistant.rules.core.actions import Add, MarkScenery, See, Seen, Swap
from assistant.rules.core.game import Game
from assistant.rules.core.overview import on_table
from assistant.rules.core.prompt import Alert, Offer
from assistant.rules.core.state import Figure, State
from assistant.table import Pose, Sighting, Snapshot

SAME_SCENERY_MM = 15
SAME_SCENERY_COLOUR = 20
MOST_REMEMBERED = 50_000


@dataclass(frozen=True)
class Comparison:
    changes: See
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

    def of(self, figure: Figure) -> int | None:
        return self._ids.get(figure.look)


def compare(game: Game[Any], state: State[Any], snapshot: Snapshot, ids: TrackIds) -> Comparison:
    """The tracker says which toy is which, unless the rules make another matching far likelier."""
    # A casualty that has been lifted off may come back, but as a new figure.
    figures = [f for f in state.figures.values() if game.fallen_stay or not (f.down and f.unseen)]
    by_id = {tracked.id: tracked for tracked in snapshot.figures}
    tracks = {figure.id: by_id[number] for figure in figures if (number := ids.of(figure)) in by_id}
    figures = [figure for figure in figures if not (figure.id in tracks and tracks[figure.id].hidden)]
    toys = {figure: tracked.sighting for figure, tracked in tracks.items()}
    ours = {figure.look for figure in figures} | set(toys.values())
    sightings = [seen for seen in snapshot.sightings if seen in ours or not _is_scenery(state, seen)]
    inside = [seen for seen in sightings if on_table(state, seen.at)]
    matching = match([_known(game, state, figure, toys.get(figure.id)) for figure in figures], inside)
    # Only a figure that has just gone is looked for beyond the table's edge, where all sorts of things lie.
    missing = [
        _known(game, state, figure, toys.get(figure.id))
        for figure in figures
        if figure.id not in matching.pairs and not figure.unseen and figure.placed and state.started
    ]
    pairs = matching.pairs | match(missing, [seen for seen in sightings if seen not in inside]).pairs
    changes = []
    for figure in figures:
        if seen := pairs.get(figure.id):
            if seen != figure.look or figure.unseen:
                changes.append(Seen(figure.id, seen))
        elif figure.look and not figure.unseen:
            changes.append(Seen(figure.id, None))
    return Comparison(See(tuple(changes)), tuple(matching.newcomers), tuple(matching.doubts))


def _is_scenery(state: State[Any], seen: Sighting) -> bool:
    return any(
        math.dist(seen.at, thing.at) < SAME_SCENERY_MM
        and seen.colour.difference(thing.colour) < SAME_SCENERY_COLOUR
        for thing in state.scenery
    )


def _known(game: Game[Any], state: State[Any], figure: Figure, tracked: Sighting | None) -> Known:
    limit = None
    if state.started and figure.placed and not figure.sent:
        inches = game.farthest(state, figure) if figure.active else 0
        limit = (
            figure.origin or figure.at,
            max(2, inches + 0.1) * INCH,
        )  # a toy that is tipped shifts a little
    expected = None if figure.down == figure.lying else Pose.FALLEN if figure.down else Pose.STANDING
    kind = (figure.side, figure.tags, figure.down, game.bond(state, figure))
    return Known(figure.id, figure.at, figure.look, figure.unseen, expected, limit, kind, tracked)


def additions(state: State[Any], newcomers: Sequence[Sighting]) -> list[Add]:
    sides = [likeliest_side(state, seen.colour) for seen in newcomers]
    return [
        Add(side, seen=tuple(seen for seen, its in zip(newcomers, sides, strict=True) if its == side))
        for side in sorted(set(sides))
    ]


def newcomer_questions(game: Game[Any], state: State[Any], newcomers: Sequence[Sighting]) -> list[Alert]:
    questions = []
    for likely in additions(state, newcomers):
        many = len(likely.seen) > 1
        verb = game.arrival(state, likely.seen[0].at)
        sides = sorted(range(len(state.sides)), key=lambda side: side != likely.side)
        offers = (
            *(Offer(f"{verb} for {state.sides[side].name}", Add(side, seen=likely.seen)) for side in sides),
            Offer("Not figures" if many else "Not a figure", MarkScenery(likely.seen)),
        )
        text = f"There are {len(likely.seen)} new things" if many else "There is something new"
        questions.append(Alert(f"{text} on the table.", offers=offers, kind="question"))
    return questions


def doubt_question(game: Game[Any], state: State[Any], pair: tuple[int, int]) -> Alert:
    first, second = (game.name(state, state.figures[figure]) for figure in pair)
    text = (
        f"{first} and {second} look alike and both moved. If their rings are the wrong way round, swap them."
    )
    return Alert(text, pair, (Offer("Swap them", Swap(pair)),), "question")
