"""Taps on toys and on wrong rings, and keeping them in the collection in use."""

import math
from collections.abc import Sequence
from functools import partial
from typing import Any

from assistant.errors import UserError
from assistant.game.commands import Tapped
from assistant.game.session import Session
from assistant.game.teaching.teacher import Teacher
from assistant.situation import Situation, on_table
from assistant.table import Pixel, Sighting
from assistant.vision.detection.inference import Example, Request, Study
from assistant.vision.detection.likeness import Exemplar
from assistant.vision.live import LiveTable
from assistant.vision.teaching.taught_model import TaughtModel
from assistant.vision.tracking.glance import Glance
from assistant.vision.tracking.tracks import Track

# Toys whose colours are this near, in CIELAB, may be of one army.
ARMY_COLOUR = 12


class Tapping:
    def __init__(self, teacher: Teacher, session: Session, live: LiveTable) -> None:
        self._teacher, self._session, self._live = teacher, session, live
        live.on_example = lambda example: teacher.later(partial(self._learned, example))

    def has_ring(self, pixel: Pixel) -> bool:
        return _under(pixel, self._ringed()) is not None

    def add(self, pixel: Pixel) -> bool:
        """Find the toy under a finger, and all like it. Says whether there was one."""
        state, calibration = self._setting_up().state, self._live.calibration
        if calibration and not on_table(state, calibration.point(pixel)):
            raise UserError("That is off the table. Tap a toy inside the dashed outline.")
        if found := self._tap(pixel, toy=True):
            track = _under(pixel, [track for track in self._live.figures if track.said])
            self._session.submit(Tapped(track.sighting if track else None))
        return found

    def remove(self, pixel: Pixel) -> bool:
        """Take the ring from the thing under a finger, and from all like it."""
        self._setting_up()
        track = _under(pixel, self._ringed())
        return self._remove([track] if track else [])

    def remove_figures(self, figures: Sequence[int]) -> bool:
        situation, glance = self._setting_up(), self._live.glance()
        return self._remove(
            [track for figure in figures if (track := glance.track_of(situation.look(figure)))]
        )

    def forget(self, picture: str | None) -> None:
        """The tap that has this picture, or all of them."""

        def work(taught: TaughtModel) -> None:
            kept = taught.collection
            kept.change(taps=tuple(tap for tap in kept.index.taps if picture not in (None, tap.picture)))
            self._live.remember(kept.examples())

        self._setting_up()
        self._teacher.later_with_taught(work)

    def _setting_up(self) -> Situation[Any]:
        if (situation := self._session.now.situation).state.started:
            raise UserError("Taps are for setting up. Start a new game first; this one stays under Games.")
        return situation

    def _ringed(self) -> list[Track]:
        looks = {toy.look for toy in self._session.now.situation.toys.values()}
        return [track for track in self._live.figures if track.sighting in looks]

    def _remove(self, tracks: Sequence[Track]) -> bool:
        # One tap may take the rings of the rest, which then need none.
        found = [self._tap(track.box.middle, toy=False) for track in tracks if track.id]
        self._session.submit(Tapped())
        return any(found)

    def _tap(self, pixel: Pixel, toy: bool) -> bool:
        if found := self._live.tap(pixel, toy):
            self._teacher.later(partial(self._keep, asked=True))
        return found

    # The rest is for the teacher's thread.

    def amend(self, add: Sequence[Example] = (), drop: Sequence[Example] = ()) -> None:
        self._live.amend(add, drop)
        self._keep()

    def _keep(self, asked: bool = False) -> None:
        """Only a tap begins a collection: until players ask, no picture is stored."""
        if taught := self._teacher.taught or (self._teacher.begin_collection() if asked else None):
            taught.collection.keep_examples(self._live.examples)

    def _learned(self, new: Example) -> None:
        """An earlier tap that said the opposite of the same thing was a mistake, and is not kept."""
        examples = self._live.examples
        earlier = examples[: examples.index(new)] if new in examples else ()
        if opposite := [example for example in earlier if example.toy is not new.toy]:
            own, *others = self._live.networks.read(Request(new.picture, Study([new, *opposite]))).exemplars
            mistakes = [
                example for example, other in zip(opposite, others, strict=True) if own.resembles(other)
            ]
            self._live.amend(drop=mistakes, study=False)
        self._keep()


def counterexamples(glance: Glance, situation: Situation[Any], wrong: Sequence[Sighting]) -> list[Example]:
    """Pictures of things that are no toys. One like a figure is left out, or its army would go."""
    looks = {toy.look for toy in situation.toys.values()}
    others = [track for seen, track in glance.tracks if seen in looks and seen not in wrong]
    return [
        Example.cut(*shown, toy=False)
        for seen in wrong
        if (shown := glance.showing(seen))
        and (track := glance.track_of(seen))
        and not any(_alike(track, other) for other in others if other is not track)
    ]


def _under(pixel: Pixel, tracks: Sequence[Track]) -> Track | None:
    touched = (track for track in tracks if track.box.grown(track.box.size / 8).holds(pixel))
    return min(touched, key=lambda track: math.dist(track.box.middle, pixel), default=None)


def _alike(one: Track, other: Track) -> bool:
    same_colour = one.sighting.colour.difference(other.sighting.colour) < ARMY_COLOUR
    return same_colour or Exemplar.of(one.candidate, False).resembles(Exemplar.of(other.candidate, True))
