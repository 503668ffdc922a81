"""What a game from a file remembers, and who may do what just now."""

from dataclasses import dataclass, field
from typing import Literal

from assistant.geometry import Point
from assistant.rules.core.objections import Objection
from assistant.rules.core.phases import InSteps, Phase
from assistant.rules.core.state import Figure, State
from assistant.rules.core.units import InUnits
from assistant.rules.custom.design import Design
from assistant.rules.custom.events import CustomWhy

# A move that is longer than an advance. After a charge it may still fight.
Haste = Literal["rush", "charge"]


@dataclass
class Play(InUnits, InSteps):
    wounds: dict[int, int] = field(default_factory=dict)  # taken
    points: dict[int, int] = field(default_factory=dict)  # by side
    holders: dict[Point, int] = field(default_factory=dict)  # each objective's team, as the last turn ended
    mustered: dict[int, tuple[str, str]] = field(default_factory=dict)  # a unit's type and its own name
    rallies: dict[int, int] = field(
        default_factory=dict
    )  # the turn in which each shaken unit is itself again
    # This turn.
    actions: dict[int, int] = field(default_factory=dict)  # that each side rolled
    moved: set[int] = field(default_factory=set)
    hurried: dict[int, Haste] = field(default_factory=dict)
    attacked: set[int] = field(default_factory=set)
    spent: set[int] = field(default_factory=set)  # units that have had their go

    def unit(self, figure: int) -> int:
        return self.numbers.get(figure, -figure)

    @property
    def active_unit(self) -> int | None:
        """The first figure to do anything chooses it."""
        return min({self.unit(figure) for figure in self.moved | self.attacked} - self.spent, default=None)

    def next_turn(self) -> None:
        self.turn += 1
        self.actions, self.moved, self.hurried, self.attacked, self.spent = {}, set(), {}, set(), set()


def wounds_left(design: Design, state: State[Play], figure: Figure) -> int:
    return max(1, design.troop(figure.tags).wounds - state.play.wounds.get(figure.id, 0))


def _actors(design: Design, state: State[Play], figures: set[int], side: int) -> set[int]:
    """What an action is paid for: a unit in a game that has them, and otherwise a figure."""
    own = {n for n in figures if n in state.figures and state.figures[n].side == side}
    return set(map(state.play.unit, own)) if design.units else own


def actions_left(design: Design, state: State[Play], side: int) -> int:
    play = state.play
    used = sum(len(_actors(design, state, done, side)) for done in (play.moved, play.attacked))
    return max(0, play.actions.get(side, 0) - used)


def hindrance(design: Design, state: State[Play], figure: Figure, doing: Phase) -> Objection | None:
    play, order = state.play, design.order
    if objection := play.not_now(figure.side, CustomWhy.TURN_UNBEGUN):
        return objection
    if play.phase not in (None, doing):
        return Objection(CustomWhy.OTHER_PHASE, key=str(play.phase))
    if figure.shaken:
        return Objection(CustomWhy.SHAKEN)
    if figure.id in play.attacked and not (doing == "move" and play.phase):
        return Objection(CustomWhy.HAS_ATTACKED if doing == "move" else CustomWhy.ONE_ATTACK)
    if order.by_unit and play.unit(figure.id) in play.spent:
        return Objection(CustomWhy.UNIT_SPENT)
    if order.by_unit and play.active_unit not in (None, play.unit(figure.id)):
        return Objection(CustomWhy.OTHER_UNIT)
    if order.action_dice and not actions_left(design, state, figure.side):
        own, movers = (_actors(design, state, each, figure.side) for each in ({figure.id}, play.moved))
        if not (doing == "move" and own <= movers):
            return Objection(CustomWhy.NO_ACTIONS, (figure.side,))
    return haste_objection(play, figure, doing)


def haste_objection(play: Play, figure: Figure, doing: Phase) -> Objection | None:
    haste = play.hurried.get(figure.id)
    stopped = haste and (doing == "shoot" or (doing == "fight" and haste == "rush"))
    return Objection(CustomWhy.HURRIED, key=doing) if stopped else None
