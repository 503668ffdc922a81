"""Asking toys back after an undo, a redo or a correction, which change the game and move no toy."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

from assistant.game.sync.facts import AskedBack, Handled, LostInstead, Observe, Shifted, Sighted
from assistant.game.sync.interpreter import Interpreter
from assistant.rules.core.state import Figure, Play
from assistant.situation import NEAR_ENOUGH_MM, Situation, Toy
from assistant.table import JITTER_MM, Pose, Snapshot


def same_toys(before: Situation[Any], after: Situation[Any]) -> Observe:
    """An undo may go back to before a figure took its present toy. It keeps that toy all the same."""
    return Observe(
        tuple(
            Sighted(number, replace(toy.look, toy=look.toy))
            for number, toy in after.toys.items()
            if (look := before.look(number)) and look.toy not in ("", toy.look.toy) and not toy.unseen
        )
    )


def by_key(before: Situation[Any], after: Situation[Any]) -> dict[int, Toy]:
    """Each figure's toy as it was `before`, when another figure may have had it."""
    owners = before.owners()
    had = {number: owners.get(toy.look.toy, number) for number, toy in after.toys.items()}
    return {number: before.toys[owner] for number, owner in had.items() if owner in before.toys}


def without_figure(
    before: Situation[Any], after: Situation[Any], snapshot: Snapshot | None
) -> dict[int, Toy]:
    """The toys of figures that were not in the game `before`, of which only the camera has kept track."""
    toys = {number: toy for number, toy in after.toys.items() if number not in before.toys}
    if snapshot is None:
        return toys
    in_view = {tracked.sighting.toy: tracked.sighting for tracked in snapshot.figures}
    for number, toy in toys.items():
        if toy.unseen and after.state.figures[number].down:
            continue  # it has been set aside already, even if it is still in view
        if seen := in_view.get(toy.look.toy):
            lying = toy.lying if seen.pose is toy.look.pose else seen.pose is Pose.FALLEN
            toys[number] = replace(toy, look=seen, lying=lying, unseen=False)
        else:
            toys[number] = replace(toy, unseen=True)
    return toys


def _untouched(then: Toy, now: Toy) -> bool:
    return then.unseen == now.unseen and (now.unseen or now.look == then.look or now.look.corrects(then.look))


class Rewinder(Interpreter[Play]):
    def rewound(self, real: Mapping[int, Toy], corrected: bool) -> Observe:
        """The toys are still as in `real`. Whatever was done to them since the game's moment is no move.

        Undo takes back the players' word that a toy is down, and a die that is `corrected` does not.
        """
        figures, toys, stay = self._state.figures, self._draft.toys, self._combat.casualties == "stay"
        # Casualties come first, since a toy that is missing may have been taken off in place of one.
        for number in sorted(toys, key=lambda number: not figures[number].down):
            figure, toy = figures[number], toys[number]
            now = real.get(number) or replace(toy, unseen=True)
            if _untouched(toy, now):
                if corrected and figure.active and now.lying and not toy.lying:
                    self._ask_back(figure, toy, now)
            elif (now.unseen or not stay) if figure.down else toy.is_away(figure):
                self._see(number, None if now.unseen else now.look)  # which is no move either
            else:
                self._ask_back(figure, toy, now)
        return Observe(tuple(self._facts))

    def revived(self, figures: Iterable[int]) -> Observe:
        """The players have brought these back into the game. Casualties that leave may be anywhere by now."""
        for number in figures if self._combat.casualties == "leave" else ():
            if (toy := self._draft.toys.get(number)) and (toy.lying or toy.unseen):
                self._note(AskedBack(number, Pose.STANDING))
        return Observe(tuple(self._facts))

    def _ask_back(self, figure: Figure, toy: Toy, now: Toy) -> None:
        if now.look != toy.look or toy.unseen:
            self._note(Sighted(figure.id, now.look))
        if now.lying != toy.lying:
            self._note(Handled(figure.id, "tipped" if now.lying else "stood_up"))
        if now.unseen:
            self._note(Handled(figure.id, "vanished"))
        if figure.down:
            if not self._in_place(figure, now.look):
                self._note(AskedBack(figure.id, Pose.FALLEN))
                return
            if now.look.head:
                self._note(Shifted(figure.id, now.look.at, now.look.head))
            self._note(Handled(figure.id, "arrived"))
            return
        unmoved = not toy.unseen and math.dist(now.look.at, toy.look.at) <= JITTER_MM
        near = unmoved or math.dist(now.look.at, figure.at) <= NEAR_ENOUGH_MM
        if not figure.placed and (near or self._idle(figure.id)):
            return
        if spared := self._stand_in(figure.id):
            self._note(LostInstead(figure.id, spared.id))
        elif now.unseen or not near or (now.lying and not toy.lying):
            stands = not toy.lying or (self._combat.casualties == "stay" and figure.placed)
            self._note(AskedBack(figure.id, Pose.STANDING if stands else Pose.FALLEN))
