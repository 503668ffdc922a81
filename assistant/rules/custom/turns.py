"""The order of a turn in a game from a file, and the ways to win."""

from collections import Counter
from collections.abc import Hashable
from dataclasses import dataclass

from assistant.rules.core import neighbours
from assistant.rules.core.act import Act
from assistant.rules.core.actions import Action
from assistant.rules.core.dice import Purpose, Roll
from assistant.rules.core.moves import log_overruns
from assistant.rules.core.objections import RuleError
from assistant.rules.core.rules import Turns
from assistant.rules.core.state import Figure, State
from assistant.rules.custom import ground
from assistant.rules.custom.combat import CustomCombat
from assistant.rules.custom.design import Design
from assistant.rules.custom.events import CustomWhy, Scored, TurnBegan
from assistant.rules.custom.movement import CustomMovement
from assistant.rules.custom.play import Play

# Like figures that begin within this many inches of each other are a unit.
LINK = 2.0
ACTIONS = "actions"


@dataclass(frozen=True)
class Begin(Action, name="begin"):
    first: int | None = None  # chosen, in place of the file's way


@dataclass(frozen=True)
class EndStep(Action, name="end_step"):
    pass


class CustomTurns(Turns[Play]):
    actions = (Begin, EndStep)

    def __init__(self, design: Design) -> None:
        self.design, self._movement = design, CustomMovement(design)
        self.combat = CustomCombat(design, self._end_step)

    def new_play(self) -> Play:
        return Play()

    def start(self, act: Act[Play]) -> None:
        state = act.state
        if len(state.teams_left()) < 2:
            raise RuleError(CustomWhy.NO_ENEMY)
        if self.design.victory.points and not ground.objectives(state):
            state.terrain += ground.usual_objectives(state)
        for unit in self.units(state):
            state.play.units.update(dict.fromkeys((figure.id for figure in unit), unit[0].id))

    def units(self, state: State[Play]) -> list[list[Figure]]:
        """Until the game starts, those that would be made."""
        groups: dict[Hashable, list[Figure]] = {}
        for figure in (figure for figure in state.figures.values() if figure.active):
            key = state.play.unit(figure.id) if state.play.units else self.design.troop(figure.tags).key
            groups.setdefault((figure.side, key), []).append(figure)
        if state.play.units:
            return list(groups.values())
        return [unit for like in groups.values() for unit in neighbours.chains(like, LINK)]

    def perform(self, act: Act[Play], action: Action) -> None:
        act.require_play()
        if isinstance(action, Begin):
            self._begin(act, action.first)
        elif act.state.play.side is None:
            raise RuleError(CustomWhy.TURN_UNBEGUN)
        else:
            self._end_step(act)

    def turn(self, state: State[Play]) -> int:
        return state.play.turn

    def acting(self, state: State[Play]) -> tuple[int, ...]:
        return () if state.play.side is None else (state.play.side,)

    def condition(self, state: State[Play], figure: Figure) -> Hashable:
        return state.play.wounds.get(figure.id), self.design.turn.order == "units" and state.play.unit(
            figure.id
        )

    def review(self, act: Act[Play]) -> None:
        teams = act.state.teams_left()
        if not teams or (len(teams) < 2 and self.design.victory.last_standing):
            act.finish(act.state.members(teams))

    def _begin(self, act: Act[Play], first: int | None) -> None:
        state, play, turn = act.state, act.state.play, self.design.turn
        if play.steps:
            raise RuleError(CustomWhy.TURN_BEGUN)
        sides = [side for side in range(len(state.sides)) if state.army(side)]
        if first is None and turn.first == "roll":
            sides = act.roll_off(sides, Begin.name)[0]
        else:
            lead = play.turn - 1 if first is None else first
            sides.sort(key=lambda side: (side - lead) % len(state.sides))
        if turn.order == "actions":
            play.actions = {
                s: act.roll(Roll(turn.action_dice), s, Purpose(ACTIONS, parties=(str(s),))) for s in sides
            }
        act.log(TurnBegan((), play.turn, sides[0]))
        phases = turn.phases if turn.order == "phases" else (None,)
        play.steps = tuple((side, phase) for phase in phases for side in sides)
        self._skip_idle_steps(act)

    def _end_step(self, act: Act[Play]) -> None:
        """With units, a side that did nothing passes for one of them, and comes round again."""
        state, play = act.state, act.state.play
        log_overruns(self._movement, act, state.figures.values())
        state.close_moves()
        step, play.steps, state.plan = play.steps[0], play.steps[1:], None
        if self.design.turn.order == "units":
            active = play.active_unit
            play.spent |= {active} if active else {*sorted(self._fresh_units(state, step[0]))[:1]}
            play.steps += (step,)
        self._skip_idle_steps(act)

    def _fresh_units(self, state: State[Play], side: int) -> set[int]:
        return {state.play.unit(figure.id) for figure in state.army(side)} - state.play.spent

    def _skip_idle_steps(self, act: Act[Play]) -> None:
        state, play = act.state, act.state.play
        while (side := play.side) is not None:
            if play.phase in ("shoot", "fight"):
                if any(any(self.combat.attacks(state, figure)) for figure in state.army(side)):
                    return
            elif self._fresh_units(state, side):
                return
            play.steps = play.steps[1:]
        self._end_turn(act)

    def _end_turn(self, act: Act[Play]) -> None:
        state, play, victory = act.state, act.state.play, self.design.victory
        if victory.points:
            for objective in ground.objectives(state):
                team = ground.holder(self.design, state, objective)
                for side in () if team is None else state.members({team}):
                    play.points[side] = play.points.get(side, 0) + 1
            act.log(Scored((), tuple(play.points.get(side, 0) for side in range(len(state.sides)))))
        standing = Counter(state.sides[f.side].team for f in state.figures.values() if f.active)
        scores = {
            side.team: (play.points.get(n, 0), standing[side.team]) for n, side in enumerate(state.sides)
        }
        best = max(scores.values())
        leaders = {team for team, score in scores.items() if score == best}
        wiped_out = victory.last_standing and len(standing) < 2
        if not wiped_out and (play.turn == victory.turns or (victory.points and best[0] >= victory.points)):
            act.finish(state.members(leaders) if len(leaders) == 1 else ())
        else:
            state.play = Play(play.turn + 1, play.wounds, play.points, play.units)
