"""The order of a turn: initiative, movement, arrows, melee, and the check for victory."""

from dataclasses import dataclass, field
from enum import StrEnum

from assistant.errors import UserError
from assistant.geometry import Point
from assistant.rules.core.act import Act
from assistant.rules.core.actions import Action
from assistant.rules.core.distance import Reading, between
from assistant.rules.core.state import Figure, State
from assistant.rules.ed.contests import BOW_RANGE, reach

FAR_APART = 24.0
# A side with nobody this near to being in range is not asked; a near miss is left for players to allow.
NEARLY = 0.5


class Step(StrEnum):
    INITIATIVE = "initiative"
    MOVE = "move"
    ARROW = "arrow"
    MELEE = "melee"


@dataclass(frozen=True)
class Trip:
    mover: int
    body: int
    enemy: int
    at: Point


@dataclass
class Play:
    turn: int = 1
    step: Step = Step.INITIATIVE
    order: tuple[int, ...] = ()
    waiting: tuple[int, ...] = ()  # sides yet to finish this step; the first is at it now
    together: bool = False  # everyone moves at once
    trips: tuple[Trip, ...] = ()
    attacked: set[int] = field(default_factory=set)
    struck: set[int] = field(default_factory=set)  # by simultaneous arrows, and yet to fall
    beset: set[int] = field(default_factory=set)  # targets whose first attacker has come
    defence: dict[int, int] = field(default_factory=dict)  # when one roll serves against all attackers

    @property
    def acting(self) -> tuple[int, ...]:
        return self.waiting if self.step is Step.MOVE and self.together else self.waiting[:1]


@dataclass(frozen=True)
class Initiative(Action):
    first: int | None = None  # chosen instead of rolled


def closest_enemies(state: State[Play]) -> Reading | None:
    figures = [
        figure
        for figure in state.figures.values()
        if figure.active and not (figure.unseen and not state.started)
    ]
    gaps = (between(state, a, b) for a in figures for b in figures if a.id < b.id and state.foes(a, b))
    return min(gaps, key=lambda reading: reading.inches, default=None)


def initiative(act: Act[Play], first: int | None) -> None:
    state, play = act.state, act.state.play
    if play.step is not Step.INITIATIVE:
        raise UserError("Who goes first has been settled for this turn.")
    sides = [side for side in range(len(state.sides)) if state.army(side)]
    if first is None and state.options["initiative"] == "rotate":
        first = (play.turn - 1) % len(state.sides)
    if first is None:
        order = act.roll_off(sides, "Who goes first")[0]
    else:
        state.side(first)
        order = sorted(sides, key=lambda side: (side - first) % len(state.sides))
    play.order = play.waiting = tuple(order)
    play.step = Step.MOVE
    # A toy may have been moved already: what counts is where the armies stood as the turn began.
    before = state.fork()
    for figure in state.figures.values():
        before.change(figure.id, at=figure.origin or figure.at)
    apart = closest_enemies(before)
    play.together = apart is None or apart.inches >= FAR_APART
    if order:
        act.say(f"{state.sides[order[0]].name} goes first.", f"Turn {play.turn}")


def limit(step: Step, figure: Figure) -> float | None:
    """How far a figure can attack in a step, if it can at all."""
    if step is Step.ARROW:
        return BOW_RANGE if "bow" in figure.tags else None
    return reach(figure.tags) if step is Step.MELEE else None


def _has_business(state: State[Play], side: int) -> bool:
    play = state.play
    if play.step is Step.MOVE:
        return bool(state.army(side)) and len(state.teams_left()) > 1
    return any(
        between(state, figure, enemy).within(most + NEARLY)
        for figure in state.army(side)
        if figure.id not in play.attacked and (most := limit(play.step, figure))
        for enemy in state.enemies(figure)
    )


def finish_part(act: Act[Play]) -> None:
    """The acting side is done: on to the next that has anything to do."""
    state, play = act.state, act.state.play
    play.waiting = play.waiting[len(play.acting) :]
    state.plan = None
    while True:
        while play.waiting and not _has_business(state, play.waiting[0]):
            play.waiting = play.waiting[1:]
        if play.waiting:
            return
        for figure in sorted(play.struck & state.figures.keys()):
            act.fell(figure)
        play.struck = set()
        if play.step is Step.MELEE:
            state.play = Play(play.turn + 1)
            state.close_moves()
            return
        play.step = Step.ARROW if play.step is Step.MOVE else Step.MELEE
        play.waiting = play.order


def check_victory(act: Act[Play]) -> None:
    state = act.state
    teams = state.teams_left()
    if state.play.step is Step.INITIATIVE and len(teams) < 2:
        winners = state.members(teams)
        ruling = (
            "allies win together" if len(winners) > 1 else "" if winners else "with nobody left it is a draw"
        )
        act.finish(winners, ruling)
