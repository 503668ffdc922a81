"""Telling from a sighting what has happened to a figure. It never changes how many have fallen."""

import math
from collections.abc import Iterable
from typing import Generic, NamedTuple, NoReturn

from assistant.game.sync.facts import (
    AskedBack,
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
from assistant.game.sync.places import BACK_MM
from assistant.geometry import UNMEASURED_MM
from assistant.rules.core.act import Act
from assistant.rules.core.dice import Request
from assistant.rules.core.distance import in_area
from assistant.rules.core.rules import Rules
from assistant.rules.core.state import Figure, Play
from assistant.situation import NEAR_ENOUGH_MM, Situation, Toy
from assistant.table import JITTER_MM, SAME_SPOT_MM, Pose, Sighting

# A toy is tipped or stood up within this many radii of its place.
BODY_RADII = 3


class Seen(NamedTuple):
    figure: int
    sighting: Sighting | None  # None: it has gone from view
    behind: bool = False  # and may be anywhere behind the scenery


def _no_dice(request: Request) -> NoReturn:
    raise AssertionError("nothing that is seen rolls dice")


class Interpreter(Generic[Play]):
    """Each fact is tried out as it is found, since the next may depend on it."""

    def __init__(self, rules: Rules[Play], situation: Situation[Play], as_it_is: bool = False) -> None:
        """With `as_it_is`, the players have said to go on with every toy where it stands."""
        self._as_it_is = as_it_is
        act = Act(situation.state, _no_dice)
        self._draft, self._state, self._combat = Draft(rules, situation, act), act.state, rules.combat
        self._facts: list[Fact] = []
        self._has_casualties = rules.combat.casualties != "none"

    def observe(self, changes: Iterable[Seen]) -> Observe:
        for change in changes:
            self._see(*change)
        return Observe(tuple(self._facts))

    def cleared(self, figures: Iterable[int]) -> Observe:
        """These toys seemed to be lying and so kept their places, but the players say that they stand."""
        for figure in map(self._state.figure, figures):
            if not self._in_place(figure, look := self._draft.toys[figure.id].look):
                self._note(Moved(figure.id, look.at))
        return Observe(tuple(self._facts))

    def settled(self) -> Observe:
        """Once players may move again, the computer's figures are where their toys really are.

        One that was put back after an undo stays where it was the first time.
        """
        state, rules = self._state, self._draft.rules
        players = [side for side in rules.turns.acting(state) if not state.sides[side].computer]
        if any(rules.movement.allowances(state, [f for side in players for f in state.army(side)])):
            for number, toy in self._draft.toys.items():
                figure = state.figures[number]
                loose = figure.active and not (
                    toy.lying or toy.unseen or toy.asked_back or toy.is_away(figure)
                )
                near = JITTER_MM < math.dist(figure.at, toy.look.at) <= SAME_SPOT_MM
                if state.sides[figure.side].computer and loose and near:
                    self._note(Shifted(number, toy.look.at))
        return Observe(tuple(self._facts))

    def _note(self, fact: Fact) -> None:
        self._facts.append(fact)
        self._draft.apply(fact)

    def _see(self, number: int, seen: Sighting | None, behind: bool = False) -> None:
        figure, toy = self._state.figure(number), self._draft.toys.get(number)
        leaving = figure.down and self._combat.casualties == "leave"
        if toy and toy.asked_back and toy.is_away(figure) and not leaving:
            self._await(figure, toy, seen)
            return
        if seen and toy and not toy.unseen and seen.corrects(toy.look):
            self._measure_again(figure, toy, seen)
        elif seen:
            self._follow(figure, toy, seen, self._sight(figure, toy, seen))
        elif toy:
            self._note(Handled(number, "vanished"))
            if behind:
                self._note(Measured(number, max(figure.error, UNMEASURED_MM), figure.radius))
        if self._state.in_play and self._combat.casualties == "leave" and number in self._draft.toys:
            self._take_off(number, toy)

    def _await(self, figure: Figure, toy: Toy, seen: Sighting | None) -> None:
        """Its figure stays just as the game has it, so the same play again has the same distances."""
        if seen:
            self._sight(figure, toy, seen)
        else:
            self._note(Handled(figure.id, "vanished"))
        if figure.down:  # a body is measured as it lies, once it is near enough
            if seen and self._in_place(figure, seen):
                self._note(Shifted(figure.id, seen.at, seen.head))
            if not seen or self._in_place(figure, seen):
                self._note(Handled(figure.id, "arrived"))
            return
        there = seen is not None and math.dist(seen.at, figure.at) <= BACK_MM
        if seen and there and toy.asked_back in (seen.pose, Pose.FALLEN):
            if self._draft.toys[figure.id].lying and seen.pose is Pose.STANDING:  # by the players' word
                self._note(Handled(figure.id, "stood_up"))
            self._note(Handled(figure.id, "arrived"))
        elif not figure.placed and self._idle(figure.id):
            self._note(Handled(figure.id, "arrived"))

    def _idle(self, number: int) -> bool:
        """Toys that are out of play are kept out of sight, beside the table or on their sides."""
        toy = self._draft.toys[number]
        return toy.unseen or toy.lying or self._beside_table(toy)

    def _sight(self, figure: Figure, toy: Toy | None, seen: Sighting) -> bool:
        """Says whether its pose changed. Only a change counts, so a player's word outlives later frames."""
        turned = toy is None or toy.look.pose is not seen.pose or (toy.unseen and figure.down)
        self._note(Sighted(figure.id, seen))
        if turned and (lying := seen.pose is Pose.FALLEN) != bool(toy and toy.lying):
            self._note(Handled(figure.id, "tipped" if lying else "stood_up"))
        return turned

    def _measure_again(self, figure: Figure, toy: Toy, seen: Sighting) -> None:
        """More is known of the ground or the camera. A figure that was where its toy seemed to be follows."""
        self._note(Sighted(figure.id, seen))
        if math.dist(figure.at, toy.look.at) <= NEAR_ENOUGH_MM:
            sized = seen.pose is Pose.STANDING and figure.id not in self._draft.situation.typed_bases
            self._note(Measured(figure.id, seen.error, seen.radius if sized else figure.radius))
            self._note(Shifted(figure.id, seen.at, figure.head and seen.head))

    def _follow(self, figure: Figure, toy: Toy | None, seen: Sighting, turned: bool) -> None:
        """`figure` and `toy` are as they were before this sighting."""
        state, was_lying = self._state, bool(toy and toy.lying)
        as_it_lies = figure.down or not self._has_casualties  # so its head counts too
        still = (
            toy
            and math.dist(toy.look.at, seen.at) <= JITTER_MM
            and not (turned and (figure.down or was_lying))
            and not (as_it_lies and math.dist(toy.look.head or seen.at, seen.head or seen.at) > JITTER_MM)
        )
        # A base cannot be measured while it lies.
        remeasured = not state.started and toy and (toy.look.pose, seen.pose) == (Pose.FALLEN, Pose.STANDING)
        as_sure = figure.measured == (seen.error < UNMEASURED_MM)
        sizes = (
            figure.error if still and as_sure else seen.error,
            seen.radius if remeasured else figure.radius,
        )
        measured = Measured(figure.id, *sizes) if sizes != (figure.error, figure.radius) else None
        if measured and as_sure:
            self._note(measured)
        if not still:
            self._follow_moved(figure, toy, seen, turned)
        if measured and not as_sure:  # only now, so that the move knows whether its start was measured
            self._note(measured)

    def _follow_moved(self, figure: Figure, toy: Toy | None, seen: Sighting, turned: bool) -> None:
        state = self._state
        was_lying, away = bool(toy and toy.lying), bool(toy and toy.is_away(figure))
        if figure.down:
            # One that is taken off keeps the place where it fell, in case it is brought back.
            if self._combat.casualties != "leave" or in_area(state, seen.at):
                self._note(Shifted(figure.id, seen.at, seen.head))
        elif (
            self._draft.toys[figure.id].lying
            and figure.placed
            and (state.started or not self._has_casualties)
        ):
            self._follow_lying(figure, seen, turned, away)
        elif was_lying and figure.placed and not away and self._in_place(figure, seen):
            self._note(Shifted(figure.id, seen.at))
        elif away or toy is None:
            if math.dist(seen.at, figure.at) <= SAME_SPOT_MM:
                # The computer's figure stays where it chose, so that no hand can spoil its attack.
                if not (away and state.sides[figure.side].computer):
                    self._note(Shifted(figure.id, seen.at))
                if away:
                    self._note(Handled(figure.id, "arrived"))
        elif not figure.placed or math.dist(seen.at, figure.at) > JITTER_MM:
            self._move(figure, seen)

    def _follow_lying(self, figure: Figure, seen: Sighting, turned: bool, away: bool) -> None:
        """Where the fallen stay, this is an accident: it keeps its place until it is stood up."""
        casualties = self._combat.casualties
        if casualties == "stay" or away:
            return
        if casualties == "leave":
            if not (self._in_place(figure, seen) or self._stand_in(figure.id)):
                self._move(figure, seen)
            return
        if not (turned and self._in_place(figure, seen)):
            self._move(figure, seen)
        self._note(Shifted(figure.id, seen.at, seen.head))

    def _move(self, figure: Figure, seen: Sighting) -> None:
        idle = not figure.placed and self._idle(figure.id)
        if idle or not self._state.in_play or self._stand_in(figure.id):  # a casualty may be carried anywhere
            self._note(Shifted(figure.id, seen.at))
        elif self._strays(figure, seen):
            self._note(AskedBack(figure.id, Pose.STANDING))
        else:
            self._note(Moved(figure.id, seen.at, "moved" if figure.placed else "placed"))

    def _strays(self, figure: Figure, seen: Sighting) -> bool:
        """The computer moves only by its orders, which may have been undone while a hand obeyed them."""
        ordered = figure.placed and self._draft.situation.is_computers(figure) and not self._as_it_is
        return ordered and math.dist(seen.at, figure.at) > SAME_SPOT_MM

    def _in_place(self, figure: Figure, seen: Sighting) -> bool:
        return math.dist(seen.at, figure.at) <= max(SAME_SPOT_MM, BODY_RADII * figure.radius)

    def _beside_table(self, toy: Toy | None) -> bool:
        return toy is not None and not toy.unseen and not in_area(self._state, toy.look.at)

    def _stand_in(self, number: int) -> Figure | None:
        """The casualty still standing in its unit, if this figure has been taken off instead."""
        state, toys, unit = self._state, self._draft.toys, self._combat.unit
        figure = state.figures[number]
        if self._combat.casualties != "leave" or figure.down or not self._idle(number):
            return None
        waiting = (f for f in state.figures.values() if f.down and f.id in toys and not toys[f.id].lying)
        return next((other for other in waiting if unit(state, other) == unit(state, figure)), None)

    def _take_off(self, number: int, before: Toy | None) -> None:
        toy = self._draft.toys[number]
        just_now = (toy.unseen, toy.lying) != ((before.unseen, before.lying) if before else (False, False))
        left_table = self._beside_table(toy) and not self._beside_table(before)
        if (just_now or left_table) and (spared := self._stand_in(number)):
            self._note(LostInstead(number, spared.id))
        if self._state.figures[number].down and left_table:
            self._note(Handled(number, "retired"))
