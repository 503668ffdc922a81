"""Which toy in view is which figure's: the one with its key, or failing that the one in its place."""

import math
from collections import defaultdict
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from assistant.game.sync.interpreter import Seen
from assistant.game.sync.places import Place, filled
from assistant.rules.core.rules import Rules
from assistant.rules.core.state import Figure, State
from assistant.situation import Situation, on_table
from assistant.table import JITTER_MM, SAME_SPOT_MM, Sighting, Snapshot


@dataclass(frozen=True)
class Comparison:
    changes: tuple[Seen, ...]
    newcomers: tuple[Sighting, ...]
    scenery: tuple[Sighting, ...]  # that has been moved


def kind(rules: Rules[Any], state: State[Any], figure: Figure) -> Hashable:
    """All that the rules know a figure by. Those of one kind are interchangeable."""
    return figure.side, figure.tags, figure.down, rules.turns.condition(state, figure)


def compare(
    rules: Rules[Any], situation: Situation[Any], snapshot: Snapshot, anywhere: bool = False
) -> Comparison:
    """With `anywhere`, a figure whose key is not listed takes the nearest free toy of its colour."""
    state, look, unseen = situation.state, situation.look, situation.is_unseen
    # A casualty that has been lifted off may come back, but as a new figure.
    stay = rules.combat.casualties == "stay"
    figures = {n: f for n, f in state.figures.items() if stay or not (f.down and unseen(n))}
    owner = situation.owners()
    toys, hidden, behind, free = {}, set(), set(), []
    for tracked in snapshot.figures:
        seen, figure = tracked.sighting, figures.get(owner.get(tracked.sighting.toy, -1))
        if figure is None:
            free += [seen] if on_table(state, seen.at) and not tracked.hidden else []
        elif tracked.hidden:
            hidden.add(figure.id)
            behind |= {figure.id} if tracked.behind else set()
        # Beside the table, a toy counts only if it has been followed there from the battle.
        elif on_table(state, seen.at) or (state.started and figure.placed and not unseen(figure.id)):
            toys[figure.id] = seen
    # A figure that was added by hand takes whatever stands there, even if that was called scenery.
    toys |= filled({n: Place(f.at, None, SAME_SPOT_MM) for n, f in figures.items() if not look(n)}, free)
    free, moved = _without_scenery(situation.scenery, _unclaimed(free, toys))
    strays = {
        n: Place(
            f.at, look(n), math.inf if anywhere and (stay or not f.down) and not unseen(n) else SAME_SPOT_MM
        )
        for n, f in figures.items()
        if look(n) and n not in toys and n not in hidden
    }
    toys |= filled(strays, free)
    sent = defaultdict[Hashable, dict[int, Sighting]](dict)
    for number in (n for n in toys if situation.is_away(figures[n])):
        sent[kind(rules, state, figures[number])][number] = toys[number]
    for alike in sent.values():
        toys |= _traded(situation, alike)
    changes = []
    for number in figures:
        was = None if unseen(number) else look(number)
        if number in toys and toys[number] != was:
            changes.append(Seen(number, toys[number]))
        elif was and number in behind:
            changes.append(Seen(number, None, behind=True))
        elif was and number in strays and number not in toys and snapshot.is_read(was.at):
            changes.append(Seen(number, None))
    return Comparison(tuple(changes), tuple(_unclaimed(free, toys)), moved)


def _unclaimed(sightings: Sequence[Sighting], toys: Mapping[int, Sighting]) -> list[Sighting]:
    claimed = set(toys.values())
    return [seen for seen in sightings if seen not in claimed]


def _without_scenery(
    scenery: Sequence[Sighting], sightings: Sequence[Sighting]
) -> tuple[list[Sighting], tuple[Sighting, ...]]:
    """Also returns the scenery that is no longer where the game has it."""
    keys, listed = {thing.toy for thing in scenery if thing.toy}, {seen.toy for seen in sightings if seen.toy}
    rest = [seen for seen in sightings if seen.toy not in keys]
    places = {n: Place(thing.at, thing) for n, thing in enumerate(scenery) if thing.toy not in listed}
    moved = tuple(seen for seen in sightings if seen.toy in keys and seen not in scenery)
    return _unclaimed(rest, filled(places, rest)), moved


def _traded(situation: Situation[Any], toys: Mapping[int, Sighting]) -> dict[int, Sighting]:
    """Of interchangeable figures that were sent to ghosts, any toy will do for any ghost.

    A toy that nobody has moved counts only once another has taken its own ghost.
    """
    ghosts = {n: Place(situation.state.figures[n].at, None, SAME_SPOT_MM) for n in toys}
    starts = {n: errand[0] for n in toys if (errand := situation.toys[n].errand)}
    freed = [seen for n, seen in toys.items() if math.dist(starts[n], seen.at) > JITTER_MM]
    loose: list[Sighting] = []
    arrived: dict[int, Sighting] = {}
    while freed:
        loose += freed
        arrived = filled(ghosts, loose)
        freed = [toys[n] for n in arrived if toys[n] not in loose]
    spare = _unclaimed([toys[n] for n in arrived], arrived)
    robbed = (n for n in toys if n not in arrived and toys[n] in arrived.values())
    return arrived | filled({n: Place(ghosts[n].at, None, math.inf) for n in robbed}, spare)
