"""The order of a turn in a game from a file."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass

from assistant.rules.core import score
from assistant.rules.core.act import Act
from assistant.rules.core.actions import Action
from assistant.rules.core.dice import Purpose, Roll
from assistant.rules.core.moves import log_overruns
from assistant.rules.core.objections import RuleError
from assistant.rules.core.phases import Begin, round_from
from assistant.rules.core.rules import Turns
from assistant.rules.core.state import Figure, State
from assistant.rules.core.units import March
from assistant.rules.custom import bases, ground, morale, scoring, squads
from assistant.rules.custom.combat import CustomCombat
from assistant.rules.custom.design import Design
from assistant.rules.custom.events import CustomWhy, TurnBegan
from assistant.rules.custom.movement import CustomMovement
from assistant.rules.custom.play import Play
from assistant.rules.custom.unit_combat import UnitCombat

ACTIONS = "actions"


@dataclass(frozen=True)
class EndStep(Action, name="end_step"):
    pass


class CustomTurns(Turns[Play]):
    actions = (Begin, EndStep, squads.Muster, March, bases.Face)

    def __init__(self, design: Design) -> None:
        self.design, self.movement, self.units = design, CustomMovement(design), squads.units_of(design)
        self.combat = (UnitCombat if design.units else CustomCombat)(design, self._end_step)

    def new_play(self) -> Play:
        return Play()

    def start(self, act: Act[Play]) -> None:
        state, design = act.state, self.design
        if len(state.teams_left()) < 2:
            raise RuleError(CustomWhy.NO_ENEMY)
        if design.victory.points and not (score.decides(state) or ground.objectives(design, state)):
            state.terrain += ground.usual_objectives(state)
        squads.form(design, state)
        bases.fit(design, state, state.figures.values())

    def admit(self, act: Act[Play], figures: Sequence[Figure]) -> None:
        """With units, newcomers are left loose until something is done, so that they can come one by one."""
        bases.fit(self.design, act.state, figures)
        for figure in () if self.design.units else figures:
            act.state.play.enrol([figure.id])

    def described(self, act: Act[Play], figure: Figure) -> None:
        bases.fit(self.design, act.state, [act.state.figure(figure.id)])

    def perform(self, act: Act[Play], action: Action) -> None:
        state = act.state
        if isinstance(action, squads.Muster):
            squads.muster(self.design, act, action)
            bases.fit(self.design, state, state.figures.values())
            return
        act.require_play()
        self.units.fix(state)
        match action:
            case Begin():
                self._begin(act, action.first)
            case March():
                self.units.march(self.movement, act, action)
            case bases.Face():
                paces = self.movement.paces(state, figure := state.figure(action.figure))
                bases.face(state, paces.party.figures if paces.tray else [figure], figure.at, action.to)
            case _ if state.play.side is None:
                raise RuleError(CustomWhy.TURN_UNBEGUN)
            case _:
                self._end_step(act)

    def turn(self, state: State[Play]) -> int:
        return state.play.turn

    def acting(self, state: State[Play]) -> tuple[int, ...]:
        return () if state.play.side is None else (state.play.side,)

    def condition(self, state: State[Play], figure: Figure) -> Hashable:
        in_units = self.design.order.by_unit or bool(self.design.units)
        return state.play.wounds.get(figure.id), in_units and state.play.unit(figure.id)

    def review(self, act: Act[Play]) -> None:
        if self.design.units:
            squads.part_from_foes(act.state)
        teams = act.state.teams_left()
        if not teams or (len(teams) < 2 and self.design.victory.last_standing):
            act.finish(act.state.members(teams))

    def fresh_units(self, state: State[Play], side: int) -> set[int]:
        """Those that have yet to have their go."""
        return {state.play.unit(f.id) for f in state.army(side) if not f.shaken} - state.play.spent

    def _begin(self, act: Act[Play], first: int | None) -> None:
        state, play, order = act.state, act.state.play, self.design.order
        if play.steps:
            raise RuleError(CustomWhy.TURN_BEGUN)
        morale.rally(act)
        sides = [side for side in range(len(state.sides)) if state.army(side)]
        if first is None and self.design.turn.first == "roll":
            sides = act.roll_off(sides, Begin.name)[0]
        else:
            sides = round_from((play.turn - 1 if first is None else first) % len(state.sides), sides)
        if order.action_dice:
            play.actions = {
                s: act.roll(Roll(order.action_dice), s, Purpose(ACTIONS, parties=(str(s),))) for s in sides
            }
        act.log(TurnBegan((), play.turn, sides[0]))
        play.steps = order.steps(sides)
        self._skip_idle_steps(act)

    def _end_step(self, act: Act[Play]) -> None:
        """Unit by unit, a side that did nothing passes for one of them, and comes round again."""
        state, play, by_unit = act.state, act.state.play, self.design.order.by_unit
        log_overruns(self.movement, act, state.figures.values())
        state.close_moves()
        state.plan = None
        if by_unit:
            active = play.active_unit
            play.spent |= {active} if active else {*sorted(self.fresh_units(state, play.steps[0].side))[:1]}
        play.step_on(again=by_unit)
        self._skip_idle_steps(act)

    def _skip_idle_steps(self, act: Act[Play]) -> None:
        state, play = act.state, act.state.play
        while (side := play.side) is not None:
            if self.combat.propose(state) if play.attacking else self.fresh_units(state, side):
                return
            play.step_on()
        scoring.end_turn(self.design, act)
