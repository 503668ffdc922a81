"""What a player's action says about things in the picture."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from assistant.geometry import Point
from assistant.rules.core import actions
from assistant.rules.core.actions import Action
from assistant.rules.core.rules import Rules
from assistant.situation import Confirm, MarkScenery, Situation, on_table
from assistant.table import ARMY_COLOUR, Box, Pose, Sighting
from assistant.vision.capture.pictures import Frame
from assistant.vision.detection.figures import Example
from assistant.vision.teaching.lesson import toy_at
from assistant.vision.teaching.taught_model import TaughtModel, cut_out
from assistant.vision.tracking.glance import Glance

MOST_MISSED = 5  # looked for in one action


class Glimpse(NamedTuple):
    """A small picture of one thing."""

    picture: Frame
    box: Box
    scale: float


Fix = tuple[Glimpse, Pose | None]  # None: it is not a toy


def glimpse_of(glance: Glance, seen: Sighting | None) -> Glimpse | None:
    shown = glance.showing(seen)
    return Glimpse(*cut_out(*shown, glance.scale), glance.scale) if shown else None


def not_toys(before: Situation[Any], action: Action) -> list[Sighting]:
    if isinstance(action, actions.Remove):  # one that is off the table has left the game, and is still a toy
        figures = [before.state.figures[figure] for figure in action.figures if figure in before.toys]
        return [before.toys[figure.id].look for figure in figures if on_table(before.state, figure.at)]
    return list(action.seen) if isinstance(action, MarkScenery) else []


def counterexamples(glance: Glance, situation: Situation[Any], wrong: Sequence[Sighting]) -> list[Example]:
    """Pictures of things that are no toys. One with a figure's colour is left out, or its army would go."""
    colours = [toy.look.colour for toy in situation.toys.values() if toy.look not in wrong]
    return [
        Example.cut(*shown, toy=False)
        for seen in wrong
        if all(seen.colour.difference(colour) >= ARMY_COLOUR for colour in colours)
        and (shown := glance.showing(seen))
    ]


def misread(
    rules: Rules[Any], earlier: Situation[Any], before: Situation[Any], action: Action
) -> Iterator[tuple[Sighting, Pose]]:
    """Toys whose pose the camera had wrong. `earlier` is the situation after the previous action."""
    if not (isinstance(action, Confirm) and rules.combat.casualties == "stay"):
        return
    for number in (number for number in action.figures if number in before.toys):
        toy, down = before.toys[number], before.state.figures[number].down
        # "Done" about a toy that nobody has touched means only that nobody will tip it over.
        if toy.lying != down and (toy.lying or toy.look != (earlier.look(number) or toy.look)):
            yield toy.look, Pose.FALLEN if down else Pose.STANDING


def missed(taught: TaughtModel, glance: Glance, action: Action) -> Iterator[Glimpse]:
    """Toys that were added by hand, and that differ from the empty table."""
    spots: tuple[Point, ...] = action.at[:MOST_MISSED] if isinstance(action, actions.Add) else ()
    frame, ground, scale = glance.frame, glance.ground, glance.scale
    if frame is None or ground is None or taught.empty is None:
        return
    for at in spots:
        if box := toy_at(taught.empty, frame, ground.pixel(at), taught.model, scale):
            yield Glimpse(*cut_out(frame, box, scale), scale)
