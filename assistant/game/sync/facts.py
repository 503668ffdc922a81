"""What happened on the table, as the journal keeps it.

Whatever judgement it took to tell was made before it was stored. Applying a fact needs no threshold, so
tuning the camera changes no saved game. Each `what` is stored, with its fields: never rename one.
"""

from dataclasses import dataclass, replace
from typing import Annotated, Generic, Literal

from pydantic import Field

from assistant.geometry import Point
from assistant.rules.core import roster
from assistant.rules.core.act import Act
from assistant.rules.core.actions import Action
from assistant.rules.core.frozen import FrozenDict
from assistant.rules.core.objections import RuleError, Why
from assistant.rules.core.rules import Rules
from assistant.rules.core.state import Play
from assistant.situation import Situation, Toy
from assistant.table import Pose, Sighting


@dataclass(frozen=True)
class Moved:
    """A player moved it, or brought it on from reserve. The rules judge that."""

    figure: int
    to: Point
    what: Literal["moved", "placed"] = "moved"


@dataclass(frozen=True)
class Shifted:
    """It is here now, which is no move: it has been tipped, stood up, or taken where the rules sent it."""

    figure: int
    at: Point
    head: Point | None = None
    what: Literal["shifted"] = "shifted"


@dataclass(frozen=True)
class Measured:
    figure: int
    error: float
    radius: float
    what: Literal["measured"] = "measured"


@dataclass(frozen=True)
class Sighted:
    """How its toy looks, to know it by again. No rule reads this."""

    figure: int
    look: Sighting
    what: Literal["sighted"] = "sighted"


@dataclass(frozen=True)
class Handled:
    """`arrived` is where the rules sent it. `retired` is a casualty stood beside the table."""

    figure: int
    what: Literal["tipped", "stood_up", "vanished", "arrived", "retired"]


@dataclass(frozen=True)
class LostInstead:
    """Its toy was taken off in place of a casualty of the same unit."""

    figure: int
    spared: int
    what: Literal["lost_instead"] = "lost_instead"


@dataclass(frozen=True)
class AskedBack:
    """Its toy is not as the game has it, after an undo or a correction. Until it is, it makes no move."""

    figure: int
    pose: Pose
    what: Literal["asked_back"] = "asked_back"


Fact = Annotated[
    Moved | Shifted | Measured | Sighted | Handled | LostInstead | AskedBack, Field(discriminator="what")
]


@dataclass(frozen=True)
class Observe(Action, name="observe"):
    facts: tuple[Fact, ...]


class Draft(Generic[Play]):
    """The toys beside an act in progress."""

    def __init__(self, rules: Rules[Play], situation: Situation[Play], act: Act[Play]) -> None:
        self.rules, self.act, self.state = rules, act, act.state
        self.situation, self.toys = situation, dict(situation.toys)

    def done(self) -> Situation[Play]:
        return replace(self.situation, state=self.state.freeze(), toys=FrozenDict(self.toys))

    def change(self, figure: int, **changes: object) -> None:
        if figure in self.toys:
            self.toys[figure] = replace(self.toys[figure], **changes)  # type: ignore[arg-type]

    def release(self, *seen: Sighting) -> None:
        """A key belongs to one figure or one piece of scenery, so whichever had one of these gives it up."""
        keys = {each.toy for each in seen if each.toy}
        scenery = tuple(thing for thing in self.situation.scenery if thing.toy not in keys)
        self.situation = replace(self.situation, scenery=scenery)
        for figure in [n for n, toy in self.toys.items() if toy.look.toy in keys]:
            self.change(figure, look=replace(self.toys[figure].look, toy=""))

    def add_scenery(self, *seen: Sighting) -> None:
        self.release(*seen)
        self.situation = replace(self.situation, scenery=self.situation.scenery + seen)

    def set_aside(self, look: Sighting) -> None:
        """A toy that has left the game is scenery only where it is. Brought back on, it is a newcomer."""
        self.add_scenery(replace(look, toy=""))

    def lay_down(self, figure: int) -> None:
        """A new casualty whose toy is lying already has its body there."""
        if (toy := self.toys.get(figure)) and toy.lying and toy.look.pose is Pose.FALLEN:
            self.state.change(figure, at=toy.look.at, head=toy.look.head)

    def apply(self, fact: Fact) -> None:
        state, act = self.state, self.act
        figure, toy = state.figure(fact.figure), self.toys.get(fact.figure)
        match fact:
            case Moved():
                act.done_already = True
                roster.move(self.rules.movement, act, figure.id, fact.to)
            case Shifted():
                state.change(figure.id, at=fact.at, head=fact.head)
            case Measured():
                state.change(figure.id, error=fact.error, radius=fact.radius)
            case Sighted():
                if not (toy and toy.look.toy == fact.look.toy):
                    self.release(fact.look)
                self.toys[figure.id] = (
                    replace(toy, look=fact.look, unseen=False) if toy else Toy(fact.look, False)
                )
            case LostInstead():
                act.stand(fact.spared)
                state.change(figure.id, down=True, origin=None)
                self.lay_down(figure.id)
                self.change(figure.id, lying=True)
            case Handled() | AskedBack() if toy is None:
                raise RuleError(Why.UNKNOWN_FIGURE)
            case AskedBack() if toy:
                self.change(figure.id, errand=(toy.look.at, figure.at), asked_back=fact.pose)
            case Handled(what="tipped" | "stood_up"):
                self.change(figure.id, lying=fact.what == "tipped")
            case Handled(what="arrived"):
                self.change(figure.id, errand=None)
            case Handled() if toy:
                # A casualty that is tidied away need not be tipped over too.
                self.change(figure.id, unseen=True, lying=toy.lying or figure.down)
                if fact.what == "retired":
                    self.set_aside(toy.look)
