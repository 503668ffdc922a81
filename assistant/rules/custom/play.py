"""What a game from a file remembers, and who may do what just now."""

from dataclasses import dataclass, field

from assistant.rules.core.frozen import Freezable
from assistant.rules.core.objections import Objection, Why
from assistant.rules.core.state import Figure, State
from assistant.rules.custom.design import Design, Phase
from assistant.rules.custom.events import CustomWhy


@dataclass
class Play(Freezable):
    turn: int = 1
    wounds: dict[int, int] = field(default_factory=dict)  # taken
    points: dict[int, int] = field(default_factory=dict)  # by side
    units: dict[int, int] = field(default_factory=dict)  # by figure, if it began in one with others
    # This turn.
    steps: tuple[tuple[int, Phase | None], ...] = ()  # whose go, and for what alone; the first is on now
    actions: dict[int, int] = field(default_factory=dict)  # that each side rolled
    moved: set[int] = field(default_factory=set)
    attacked: set[int] = field(default_factory=set)
    spent: set[int] = field(default_factory=set)  # units that have had their go

    @property
    def side(self) -> int | None:
        return self.steps[0][0] if self.steps else None

    @property
    def phase(self) -> Phase | None:
        return self.steps[0][1] if self.steps else None

    def unit(self, figure: int) -> int:
        return self.units.get(figure, figure)

    @property
    def active_unit(self) -> int | None:
        """The first figure to do anything chooses it."""
        return min({self.unit(figure) for figure in self.moved | self.attacked} - self.spent, default=None)


def wounds_left(design: Design, state: State[Play], figure: Figure) -> int:
    return max(1, design.troop(figure.tags).wounds - state.play.wounds.get(figure.id, 0))


def actions_left(state: State[Play], side: int) -> int:
    play = state.play
    used = sum(n in state.figures and state.figures[n].side == side for n in (*play.moved, *play.attacked))
    return max(0, play.actions.get(side, 0) - used)


def hindrance(design: Design, state: State[Play], figure: Figure, doing: Phase) -> Objection | None:
    play, order = state.play, design.turn.order
    if play.side is None:
        return Objection(CustomWhy.TURN_UNBEGUN)
    if figure.side != play.side:
        return Objection(Why.OTHERS_TURN, (play.side,))
    if play.phase not in (None, doing):
        return Objection(CustomWhy.OTHER_PHASE, key=str(play.phase))
    if figure.id in play.attacked and not (doing == "move" and play.phase):
        return Objection(CustomWhy.HAS_ATTACKED if doing == "move" else CustomWhy.ONE_ATTACK)
    if order == "units" and play.unit(figure.id) in play.spent:
        return Objection(CustomWhy.UNIT_SPENT)
    if order == "units" and play.active_unit not in (None, play.unit(figure.id)):
        return Objection(CustomWhy.OTHER_UNIT)
    paid = doing == "move" and figure.id in play.moved
    if order == "actions" and not (paid or actions_left(state, figure.side)):
        return Objection(CustomWhy.NO_ACTIONS, (figure.side,))
    return None
