"""Moves in a game from a file."""

from collections.abc import Sequence

from assistant.geometry import Point
from assistant.rules.core.act import Act
from assistant.rules.core.distance import NUDGE_INCHES, moved
from assistant.rules.core.objections import Objection
from assistant.rules.core.rules import Movement
from assistant.rules.core.state import Figure, State
from assistant.rules.custom.design import Design
from assistant.rules.custom.events import CustomWhy
from assistant.rules.custom.ground import slowed_mm
from assistant.rules.custom.play import Play, hindrance


class CustomMovement(Movement[Play]):
    def __init__(self, design: Design) -> None:
        self._design = design

    def allowances(self, state: State[Play], figures: Sequence[Figure]) -> list[float]:
        design = self._design
        return [0 if hindrance(design, state, f, "move") else design.troop(f.tags).move for f in figures]

    def length(self, state: State[Play], figure: Figure, route: Sequence[Point]) -> float:
        return slowed_mm(self._design, state, route[0], route[-1])

    def judge(self, act: Act[Play], figure: Figure) -> None:
        """A toy that is put back has not moved, and gets its action back."""
        state = act.state
        if moved(state, figure).inches <= NUDGE_INCHES * act.done_already:
            if figure.id not in state.play.attacked:
                state.play.moved.discard(figure.id)
            return
        if objection := hindrance(self._design, state, figure, "move"):
            act.refuse(objection, figure.id)
            return
        gone, most = (
            moved(state, figure, self.length(state, figure, self.route(state, figure))),
            self._design.troop(figure.tags).move,
        )
        if not gone.within(most) and not (act.done_already and most):  # it can still be put right
            act.refuse(Objection(CustomWhy.LONG_MOVE, (figure.side,), gone, most), figure.id)
        state.play.moved.add(figure.id)
