"""Moves in a game from a file. How far a figure goes says whether it advances, rushes or charges."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from assistant.geometry import Point
from assistant.rules.core import neighbours
from assistant.rules.core.abilities import effect_of
from assistant.rules.core.act import Act
from assistant.rules.core.distance import NUDGE_INCHES, moved
from assistant.rules.core.objections import Objection
from assistant.rules.core.rules import Movement
from assistant.rules.core.state import Figure, State
from assistant.rules.custom import bases, squads
from assistant.rules.custom.design import Design
from assistant.rules.custom.events import CustomWhy
from assistant.rules.custom.ground import slowed_mm
from assistant.rules.custom.play import Play, hindrance
from assistant.rules.custom.special import Party


class Pace(NamedTuple):
    """In inches. A kind of move that the game lacks is 0."""

    advance: float
    rush: float
    charge: float
    slowed: bool  # by terrain

    @property
    def farthest(self) -> float:
        return max(self.advance, self.rush, self.charge)


class Paces:
    """Of the figures of one party, as they stood before they moved."""

    def __init__(self, party: Party) -> None:
        self.party, self._design, self._own = party, party.design, dict[frozenset[str], Pace]()
        self.tray = bool(party.unit and squads.on_tray(party.design, party.state, party.unit))

    def of(self, figure: Figure) -> Pace:
        """A tray goes as its slowest figure does."""
        return self.slowest if self.tray else self._alone(figure)

    @cached_property
    def slowest(self) -> Pace:
        every = [*map(self._alone, self.party.figures)]
        return min(every)._replace(slowed=any(pace.slowed for pace in every))

    @cached_property
    def _before(self) -> Party:
        party = self.party
        figures = [replace(f, at=f.origin) if f.origin else f for f in party.figures]
        return Party(party.design, party.state, figures, party.unit)

    def _alone(self, figure: Figure) -> Pace:
        if figure.tags not in self._own:
            troop, times = self._design.troop(figure.tags), self._design.moves
            effect = effect_of(self._before.rules("move", troop.rules))
            inches = max(0, troop.move + effect.move)
            rush, charge = (inches * (each or 0) for each in (times.rush, times.charge))
            self._own[figure.tags] = Pace(inches, rush, charge, not effect.ignore_terrain)
        return self._own[figure.tags]

    @cached_property
    def in_reach(self) -> bool:
        """Whether any of them could fight from where they are now."""
        party = self.party
        reach = max(
            (w.range for troop in party.troops for w in troop.attacks if w.kind == "fight"), default=0
        )
        enemies = party.state.enemies(party.figures[0].side)
        return bool(reach) and neighbours.any_within(party.state, party.figures, enemies, reach)


class CustomMovement(Movement[Play]):
    def __init__(self, design: Design) -> None:
        self._design, self._units = design, squads.units_of(design)

    def paces(self, state: State[Play], figure: Figure) -> Paces:
        return Paces(Party.of(self._design, state, figure))

    def allowances(self, state: State[Play], figures: Sequence[Figure]) -> list[float]:
        """A charge must end within reach of an enemy."""
        found = []
        for figure, paces in zip(figures, self._open(state, figures), strict=True):
            pace = paces.of(figure) if paces else Pace(0, 0, 0, True)
            charging = paces and pace.charge > pace.rush and figure.origin and paces.in_reach
            found.append(pace.farthest if charging else max(pace.advance, pace.rush))
        return found

    def farthest(self, state: State[Play], figures: Sequence[Figure]) -> list[float]:
        pairs = zip(figures, self._open(state, figures), strict=True)
        return [paces.of(figure).farthest if paces else 0 for figure, paces in pairs]

    def _open(self, state: State[Play], figures: Sequence[Figure]) -> list[Paces | None]:
        """None for a figure that may not move. A unit's figures share the answer."""
        known: dict[int, Paces | None] = {}
        for figure in figures:
            if figure.id not in known:
                paces, barred = self.paces(state, figure), hindrance(self._design, state, figure, "move")
                party = paces.party.figures if figure.active else (figure,)
                known |= dict.fromkeys((each.id for each in party), None if barred else paces)
        return [known[figure.id] for figure in figures]

    def length(self, state: State[Play], figure: Figure, route: Sequence[Point]) -> float:
        mm = slowed_mm(self._design, state, route[0], route[-1])
        straight = math.dist(route[0], route[-1])
        return mm if mm == straight or self.paces(state, figure).of(figure).slowed else straight

    def judge(self, act: Act[Play], figure: Figure) -> None:
        """A figure that is moved in the page takes its tray with it. The camera sees each for itself."""
        state = act.state
        if self._design.units:
            self._units.fix_before(state, figure)
        paces = self.paces(state, figure)
        self._pay(act, figure, paces)
        if paces.tray and figure.origin and not act.done_already:
            dx, dy = figure.at.x - figure.origin.x, figure.at.y - figure.origin.y
            for other in paces.party.figures:
                start = other.origin or other.at
                if math.dist(other.at, to := Point(start.x + dx, start.y + dy)) > 1:
                    self._pay(act, state.change(other.id, origin=start, at=to), paces)

    def _pay(self, act: Act[Play], figure: Figure, paces: Paces) -> None:
        """A toy that is put back has not moved, and gets its action back."""
        state, play, pace = act.state, act.state.play, paces.of(figure)
        if moved(state, figure).inches <= NUDGE_INCHES * act.done_already:
            if figure.id not in play.attacked:
                play.moved.discard(figure.id)
                play.hurried.pop(figure.id, None)
            return
        if objection := hindrance(self._design, state, figure, "move"):
            act.refuse(objection, figure.id)
            return
        assert figure.origin
        gone = moved(
            state, figure, slowed_mm(self._design, state, figure.origin, figure.at) if pace.slowed else None
        )
        if not gone.within(most := pace.farthest) and not (
            act.done_already and most
        ):  # it can still be put right
            act.refuse(Objection(CustomWhy.LONG_MOVE, (figure.side,), gone, most), figure.id)
        play.moved.add(figure.id)
        play.hurried.pop(figure.id, None)
        if most > pace.advance and not gone.within(pace.advance):
            # One that goes too far is warned of that, as the longest kind of move.
            play.hurried[figure.id] = "charge" if gone.within(pace.charge) or pace.charge == most else "rush"
        bases.face(state, [] if paces.tray else [figure], figure.origin, figure.at)  # a tray slides
