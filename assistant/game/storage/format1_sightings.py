"""What a sighting of format 1 meant to the release that stored it, as the facts that format 2 stores.

This is part of the format. Never tune it, and share nothing with the interpreter of today's sightings.
"""

import math
from dataclasses import dataclass
from typing import Any, NoReturn

from assistant.game.sync.facts import (
    Draft,
    Fact,
    Handled,
    LostInstead,
    Measured,
    Moved,
    Observe,
    Shifted,
    Sighted,
)
from assistant.rules.core.act import Act
from assistant.rules.core.dice import Request
from assistant.rules.core.distance import in_area
from assistant.rules.core.rules import Rules
from assistant.rules.core.state import Figure
from assistant.situation import Situation, Toy
from assistant.table import Pose, Sighting

RULES = 1  # their version
JITTER_MM = 5
ERRAND_MM = 10  # a toy was not asked to go a shorter way than this
ARRIVED_MM = 30
BODY_RADII = 3  # a toy was stood up within this many radii of where it lay
AREA_MARGIN_MM = 20


@dataclass(frozen=True)
class Change:
    figure: int
    sighting: Sighting | None  # None: it has gone from view


@dataclass(frozen=True)
class See:
    changes: tuple[Change, ...]
    put_back: bool = False  # these are the same toys after a break, so nothing has moved


def observed(rules: Rules[Any], situation: Situation[Any], see: See) -> Observe:
    reader = _Reader(rules, situation)
    for change in see.changes:
        reader.read(change, see.put_back)
    return Observe(tuple(reader.facts))


def _no_dice(request: Request) -> NoReturn:
    raise AssertionError("nothing that is seen rolls dice")


class _Reader:
    """Each fact is tried out as it is found, since the next may depend on it."""

    def __init__(self, rules: Rules[Any], situation: Situation[Any]) -> None:
        act = Act(situation.state, _no_dice)
        act.state.version = RULES
        self._draft, self._state, self._unit = Draft(rules, situation, act), act.state, rules.combat.unit
        self._casualties_leave = rules.key == "yazan"
        self.facts: list[Fact] = []

    def read(self, change: Change, put_back: bool) -> None:
        figure, toy = self._state.figure(change.figure), self._draft.toys.get(change.figure)
        if seen := change.sighting:
            # Only a change of pose counts, so that a player's word outlives later frames.
            turned = toy is None or toy.look.pose is not seen.pose or (toy.unseen and figure.down)
            self._note(Sighted(figure.id, seen))
            if turned and (lying := seen.pose is Pose.FALLEN) != bool(toy and toy.lying):
                self._note(Handled(figure.id, "tipped" if lying else "stood_up"))
            if not put_back:
                self._follow(figure, toy, seen, turned)
        elif toy:
            self._note(Handled(figure.id, "vanished"))
        if self._casualties_leave and self._state.in_play and figure.id in self._draft.toys:
            self._take_off(figure.id, toy)

    def _note(self, fact: Fact) -> None:
        self.facts.append(fact)
        self._draft.apply(fact)

    def _follow(self, figure: Figure, toy: Toy | None, seen: Sighting, turned: bool) -> None:
        """`figure` and `toy` are as they were before this sighting."""
        still = (
            toy
            and math.dist(toy.look.at, seen.at) <= JITTER_MM
            and not (turned and (figure.down or toy.lying))
        )
        # A base could not be measured while it lay.
        stood = not self._state.started and toy and (toy.look.pose, seen.pose) == (Pose.FALLEN, Pose.STANDING)
        sizes = figure.error if still else seen.error, seen.radius if stood else figure.radius
        if sizes != (figure.error, figure.radius):
            self._note(Measured(figure.id, *sizes))
        if not still:
            self._follow_moved(figure, toy, seen)

    def _follow_moved(self, figure: Figure, toy: Toy | None, seen: Sighting) -> None:
        errand, mm = toy.errand if toy else None, math.dist(seen.at, figure.at)
        sent = errand is not None and errand[1] == figure.at and math.dist(*errand) > ERRAND_MM
        in_place = mm <= max(ARRIVED_MM, BODY_RADII * figure.radius)
        if figure.down:
            self._note(Shifted(figure.id, seen.at, seen.head))
        elif self._draft.toys[figure.id].lying and self._state.started and figure.placed:
            pass  # knocked over by accident: it kept its place until it was stood up
        elif toy and toy.lying and figure.placed and not sent and in_place:
            self._note(Shifted(figure.id, seen.at))
        elif sent or toy is None:
            if mm <= ARRIVED_MM:
                self._note(Shifted(figure.id, seen.at))
                if sent:
                    self._note(Handled(figure.id, "arrived"))
        elif not figure.placed or mm > JITTER_MM:
            self._move(figure, seen)

    def _move(self, figure: Figure, seen: Sighting) -> None:
        # Toys in reserve waited beside the table or on their sides, and a casualty could be carried anywhere.
        idle = not figure.placed and (self._draft.toys[figure.id].lying or not self._in_area(seen))
        if idle or not self._state.in_play or self._spared_by(figure.id):
            self._note(Shifted(figure.id, seen.at))
        else:
            self._note(Moved(figure.id, seen.at, "moved" if figure.placed else "placed"))

    def _in_area(self, seen: Sighting) -> bool:
        return in_area(self._state, seen.at, AREA_MARGIN_MM)

    def _beside_table(self, toy: Toy | None) -> bool:
        return toy is not None and not toy.unseen and not self._in_area(toy.look)

    def _spared_by(self, number: int) -> Figure | None:
        """The casualty still standing in its unit, if this figure has been taken off instead."""
        state, toys = self._state, self._draft.toys
        figure, toy = state.figures[number], toys[number]
        if not self._casualties_leave or figure.down:
            return None
        if not (toy.unseen or toy.lying or self._beside_table(toy)):
            return None
        waiting = (f for f in state.figures.values() if f.down and f.id in toys and not toys[f.id].lying)
        return next((f for f in waiting if self._unit(state, f) == self._unit(state, figure)), None)

    def _take_off(self, number: int, before: Toy | None) -> None:
        toy = self._draft.toys[number]
        just_now = (toy.unseen, toy.lying) != ((before.unseen, before.lying) if before else (False, False))
        left_table = self._beside_table(toy) and not self._beside_table(before)
        if (just_now or left_table) and (spared := self._spared_by(number)):
            self._note(LostInstead(number, spared.id))
        if self._state.figures[number].down and left_table:
            self._note(Handled(number, "retired"))
