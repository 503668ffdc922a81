"""A game as it stands on the table: what the rules say, and beside it what the toys are doing."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Generic, Literal

from assistant.geometry import Footprint, Outline, Point
from assistant.rules.core.actions import Action
from assistant.rules.core.distance import in_area
from assistant.rules.core.frozen import FrozenDict
from assistant.rules.core.state import Figure, Play, Side, State
from assistant.table import JITTER_MM, Hill, Pose, Sighting

# Local units are inches or centimetres, by where each reader lives.
Units = Literal["local", "inches", "cm", "hands"]
Grouping = Literal["auto", "colour", "end", "hand"]

# A toy this near where the rules sent its figure need not be moved.
NEAR_ENOUGH_MM = 10.0
# Markers lie at the corners, so armies on the edge of the table may stand somewhat outside them.
TABLE_MARGIN_MM = 100


@dataclass(frozen=True, slots=True)
class Toy:
    """What a figure's toy is doing, which may lag behind the rules. A figure added by hand may have none."""

    look: Sighting  # as the camera last saw it
    lying: bool
    unseen: bool = False
    errand: tuple[Point, Point] | None = None  # where it was, and where the rules then sent its figure
    asked_back: Pose | None = None  # its last errand is to be put back like this, as after an undo

    def is_away(self, figure: Figure) -> bool:
        """Whether it has yet to go where the game has its figure."""
        if self.errand is None or self.errand[1] != figure.at:
            return False
        return self.asked_back is not None or math.dist(*self.errand) > NEAR_ENOUGH_MM

    def was_handled(self, before: "Toy") -> bool:
        moved = math.dist(self.look.at, before.look.at) > JITTER_MM and not self.look.corrects(before.look)
        return moved or self.lying != before.lying


@dataclass(frozen=True)
class Situation(Generic[Play]):
    state: State[Play]
    units: Units  # that distances are shown in
    toys: Mapping[int, Toy] = field(default_factory=FrozenDict)  # by figure
    scenery: tuple[Sighting, ...] = ()  # things that the camera takes for figures
    typed_bases: frozenset[int] = (
        frozenset()
    )  # figures whose size a player gave, which no calibration changes
    line_up: Mapping[int, Sighting] = field(default_factory=FrozenDict)  # the toys as the battle began
    grouping: Grouping = "auto"  # how sides are guessed
    names: Mapping[int, str] = field(default_factory=FrozenDict)  # that players have given figures
    ordered: frozenset[int] = frozenset()  # sides whose moves the computer has made, in this step
    overlooked: tuple[Outline, ...] = ()  # where the game has the ground right, whatever the camera thinks

    @property
    def hills(self) -> tuple[Hill, ...]:
        return tuple(Hill(piece.outline, piece.top, piece.error) for piece in self.state.terrain if piece.top)

    def look(self, figure: int) -> Sighting | None:
        return toy.look if (toy := self.toys.get(figure)) else None

    def owners(self) -> dict[str, int]:
        """The figure that holds each of the tracker's keys."""
        return {toy.look.toy: figure for figure, toy in self.toys.items() if toy.look.toy}

    def is_unseen(self, figure: int) -> bool:
        return figure in self.toys and self.toys[figure].unseen

    def in_view(self, figure: int) -> bool:
        return figure in self.toys and not self.toys[figure].unseen

    def is_away(self, figure: Figure) -> bool:
        return figure.id in self.toys and self.toys[figure.id].is_away(figure)

    def is_asked_back(self, figure: Figure) -> bool:
        return self.is_away(figure) and self.toys[figure.id].asked_back is not None

    def is_computers(self, figure: Figure) -> bool:
        return bool(self.state.sides[figure.side].computer)

    def clutter(self) -> list[Footprint]:
        """What takes up room on the table though it does not play: scenery, and casualties still in view."""
        bodies = (toy.look for n, toy in self.toys.items() if self.state.figures[n].down and not toy.unseen)
        return [Footprint(seen.at, seen.radius, seen.head) for seen in (*self.scenery, *bodies)]

    def present(self) -> State[Play]:
        """The state without toys that were taken away again during set-up, which will not play."""
        state = self.state
        if state.started or not (gone := [figure for figure, toy in self.toys.items() if toy.unseen]):
            return state
        state = state.fork()
        for figure in gone:
            del state.figures[figure]
        return state


def on_table(state: State[Play], at: Point) -> bool:
    return in_area(state, at, TABLE_MARGIN_MM)


# What players can do that no rule is about. These are stored as the rules' actions are.


@dataclass(frozen=True)
class SetUnits(Action, name="set_units"):
    units: Units


@dataclass(frozen=True)
class NameToy(Action, name="name_toy"):
    figure: int
    called: str  # empty to take its name away


@dataclass(frozen=True)
class ComputerGo(Action, name="computer_go"):
    """It is never stored: what the computer chooses is done in its place."""


@dataclass(frozen=True)
class Regroup(Action, name="regroup"):
    """Deal the figures out to sides: `members` holds a tuple of figures for each."""

    sides: tuple[Side, ...]
    members: tuple[tuple[int, ...], ...]
    by: Grouping


@dataclass(frozen=True)
class AddToys(Action, name="add_toys"):
    """A figure for each of these."""

    side: int
    seen: tuple[Sighting, ...]
    tags: frozenset[str] | None = None


@dataclass(frozen=True)
class MarkScenery(Action, name="mark_scenery"):
    seen: tuple[Sighting, ...]


@dataclass(frozen=True)
class Overlook(Action, name="overlook"):
    """The ground here is as the game has it: flat though it looks raised, or a hill that is hard to see."""

    outline: Outline


@dataclass(frozen=True)
class Confirm(Action, name="confirm"):
    """The players say that these toys are as the game has them, whatever the camera thinks."""

    figures: tuple[int, ...]


@dataclass(frozen=True)
class CountMoves(Action, name="count_moves"):
    """The players say that these toys, which were asked back, stay where they are. So each has moved."""

    figures: tuple[int, ...]


ACTIONS: tuple[type[Action], ...] = (
    SetUnits,
    NameToy,
    ComputerGo,
    Regroup,
    AddToys,
    MarkScenery,
    Overlook,
    Confirm,
    CountMoves,
)
GO_ON = Confirm(())  # with things as they are, even if toys have not been put back
