"""Giving a side its list in set-up."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import count
from typing import Any

from assistant.errors import UserError
from assistant.game.commands import Do
from assistant.game.lists.army import Pick, suggested_picks
from assistant.game.lists.matching import Toys, matched
from assistant.game.published import Published
from assistant.game.session import Session, StaleError
from assistant.geometry import Point
from assistant.language import Message
from assistant.presentation.custom.narrator import CustomNarrator
from assistant.rules.core import neighbours, zones
from assistant.rules.core.actions import Action, Add, Remove
from assistant.rules.core.scenario import Zone
from assistant.rules.core.state import USUAL_RADIUS, Figure, State
from assistant.rules.custom.design import Design
from assistant.rules.custom.squads import Muster, Squad, squads_of
from assistant.vision.live import LiveTable

# Where figures are set out if no scenario says, in per cent of the table's length.
ENDS = Zone(along=(0, 25), across=(0, 100)), Zone(along=(75, 100), across=(0, 100))


def with_units(now: Published) -> CustomNarrator | None:
    """It has the game's design, and its names. Only a game with units has lists."""
    words = now.game.narrator(now.situation)
    return words if isinstance(words, CustomNarrator) and words.design.units else None


class Quartermaster:
    """Each change takes the revision that the player saw."""

    def __init__(self, session: Session, live: LiveTable) -> None:
        self._session, self._live = session, live

    def use(self, design: Design, side: int, picks: Sequence[Pick], revision: int) -> int:
        """Returns the new revision. With no camera, the figures are set out anew if their number is wrong."""
        now = self._at(revision)
        toys = self._toys(design, now, side)
        by_hand = not self._live.calibration and not any(now.situation.look(f.id) for f in toys.figures)
        if by_hand and not now.state.started and len(toys.figures) != sum(len(pick.troops) for pick in picks):
            actions = _set_out(design, now.state, side, picks)
        elif toys.figures:
            actions = [Muster(side, matched(design, picks, toys))]
        else:
            raise UserError(Message("lists-no-toys"))
        for action in actions:
            revision = self._session.submit(Do(revision, action)).revision
        return revision

    def squads(self, design: Design, now: Published, side: int) -> tuple[Sequence[Squad], list[int]]:
        """Those that it would begin with, and its spare toys."""
        toys, squads = self._toys(design, now, side), squads_of(design, now.state, mustered=True)[side]
        if self._awaits_list(design, now, side):
            squads = list(matched(design, suggested_picks(design, zones.role_of(now.state, side)), toys))
        squads = squads or squads_of(design, now.state)[side]
        taken = {figure for squad in squads for figure in squad.figures}
        return squads, [figure.id for figure in toys.figures if figure.id not in taken]

    def exchange(self, design: Design, figures: tuple[int, int], revision: int) -> None:
        """Each toy takes the other's unit and troop. One of them may be spare."""
        now, other = self._at(revision), dict([figures, figures[::-1]])
        sides = {now.state.figures[n].side if n in now.state.figures else None for n in figures}
        if (side := sides.pop()) is None or sides:
            raise UserError(Message("lists-one-side"))
        squads, _ = self.squads(design, now, side)
        changed = (replace(squad, figures=tuple(other.get(n, n) for n in squad.figures)) for squad in squads)
        self._session.submit(Do(revision, Muster(side, tuple(changed))))

    def set_out_computers(self, design: Design, revision: int) -> None:
        """With no camera, so that a player who has chosen a list sees whom it is to face."""
        now = self._session.now
        for side in range(len(now.state.sides)):
            if not (self._live.calibration or now.state.army(side)) and self._awaits_list(design, now, side):
                revision = self.use(
                    design, side, suggested_picks(design, zones.role_of(now.state, side)), revision
                )

    def before_start(self, revision: int) -> int:
        """Returns the new revision."""
        now = self._session.now
        if now.state.started or not (words := with_units(now)):
            return revision
        design = words.design
        for side in range(len(now.state.sides)):
            if self._awaits_list(design, now, side) and (now.state.army(side) or not self._live.calibration):
                picks = suggested_picks(design, zones.role_of(now.state, side))
                revision = self.use(design, side, picks, revision)
            elif squads := _regrouped(design, now.state, side):
                revision = self._session.submit(Do(revision, Muster(side, squads))).revision
        return revision

    def _awaits_list(self, design: Design, now: Published, side: int) -> bool:
        """The computer takes the suggested list, unless its toys are marked as troops that this lacks."""
        state, picks = now.state, suggested_picks(design, zones.role_of(now.state, side))
        if state.started or not state.sides[side].computer or squads_of(design, state, mustered=True)[side]:
            return False
        marked = Counter(design.troop(figure.tags).key for figure in state.army(side))
        del marked[design.troops[0].key]
        return marked <= Counter(troop for pick in picks for troop in pick.troops)

    def _at(self, revision: int) -> Published:
        if (now := self._session.now).revision != revision:
            raise StaleError
        return now

    def _toys(self, design: Design, now: Published, side: int) -> Toys:
        situation, tracker = now.situation, self._live.tracker
        seen, owners = tracker.snapshot.figures if tracker and tracker.snapshot else (), situation.owners()
        return Toys(
            [figure for figure in now.state.army(side) if not situation.is_unseen(figure.id)],
            {owners[each.sighting.toy]: each.mould for each in seen if each.sighting.toy in owners},
            {n for squad in squads_of(design, now.state, mustered=True)[side] for n in squad.figures},
        )


def is_scattered(design: Design, state: State[Any], squad: Squad) -> bool:
    link = design.army.coherency + state.number("tolerance")
    return len(neighbours.chains([state.figure(figure) for figure in squad.figures], link)) > 1


def _regrouped(design: Design, state: State[Any], side: int) -> tuple[Squad, ...]:
    """Look-alikes that are moved together end up in each other's units. Empty unless this mends all that."""
    squads = squads_of(design, state, mustered=True)[side]
    kinds = {kind.key: kind for kind in design.units}
    if not all(s.kind in kinds for s in squads) or not any(is_scattered(design, state, s) for s in squads):
        return ()
    picks = [Pick(kinds[squad.kind], Counter(squad.troops), squad.name) for squad in squads]
    troops = {n: troop for squad in squads for n, troop in zip(squad.figures, squad.troops, strict=True)}
    mended = matched(design, picks, Toys([state.figure(n) for n in troops], {}))
    unchanged = all(tuple(map(troops.get, squad.figures)) == squad.troops for squad in mended)
    return mended if unchanged and not any(is_scattered(design, state, squad) for squad in mended) else ()


def _set_out(design: Design, state: State[Any], side: int, picks: Sequence[Pick]) -> list[Action]:
    old = tuple(figure.id for figure in state.figures.values() if figure.side == side)
    cleared = state.fork()
    cleared.figures = {n: figure for n, figure in state.figures.items() if n not in old}
    ids = count(state.next_id)
    radii = {t.key: max(t.base.width, t.base.depth) / 2 if t.base else USUAL_RADIUS for t in design.troops}
    groups = [[Figure(next(ids), side, Point(0, 0), radii[troop]) for troop in pick.troops] for pick in picks]
    home = zones.zones_of(state, side) or [zones.outline(state, ENDS[state.sides[side].team % 2])]
    places = zones.lay_out(cleared, groups, home)
    if len(places) < sum(map(len, groups)):
        raise UserError(Message("lists-no-room"))
    squads = tuple(
        Squad(pick.kind.key, tuple(figure.id for figure in group), tuple(pick.troops), pick.name)
        for pick, group in zip(picks, groups, strict=True)
    )
    added = Add(side, tuple(places[number] for number in sorted(places)))
    return [*[Remove(old)] * bool(old), added, Muster(side, squads)]
