"""The order of a turn: initiative, movement, arrows, melee, and the check for victory."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from enum import StrEnum

from assistant.geometry import Point
from assistant.rules.core.act import Act
from assistant.rules.core.actions import Action
from assistant.rules.core.distance import between
from assistant.rules.core.frozen import Freezable
from assistant.rules.core.neighbours import any_within, closest
from assistant.rules.core.objections import RuleError
from assistant.rules.core.reading import Reading
from assistant.rules.core.state import Figure, State
from assistant.rules.ed.contests import BOW_RANGE, reach
from assistant.rules.ed.events import EdWhy, TurnBegan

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
class Play(Freezable):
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
class Initiative(Action, name="initiative"):
    first: int | None = None  # chosen instead of rolled


def closest_enemies(state: State[Play], figures: Iterable[Figure]) -> Reading | None:
    teams: dict[int, list[Figure]] = {}
    for figure in (figure for figure in figures if figure.active):
        teams.setdefault(state.sides[figure.side].team, []).append(figure)
    pairs = (closest(ours, theirs) for a, ours in teams.items() for b, theirs in teams.items() if a < b)
    return min((between(state, *pair) for pair in pairs), key=lambda reading: reading.inches, default=None)


def fielded(state: State[Play]) -> list[int]:
    return [side for side in range(len(state.sides)) if state.army(side)]


def initiative(act: Act[Play], first: int | None) -> None:
    state, play = act.state, act.state.play
    if play.step is not Step.INITIATIVE:
        raise RuleError(EdWhy.INITIATIVE_SETTLED)
    sides = fielded(state)
    if first is None and state.options["initiative"] == "rotate":
        first = (play.turn - 1) % len(state.sides)
    if first is None:
        order = act.roll_off(sides, Initiative.name)[0]
    else:
        state.side(first)
        order = sorted(sides, key=lambda side: (side - first) % len(state.sides))
    play.order = play.waiting = tuple(order)
    play.step = Step.MOVE
    # A toy may have been moved already: what counts is where the armies stood as the turn began.
    apart = closest_enemies(
        state, (replace(f, at=f.origin) if f.origin else f for f in state.figures.values())
    )
    play.together = apart is None or apart.inches >= FAR_APART
    if order:
        act.log(TurnBegan((), play.turn, order[0]))


def limit(step: Step, figure: Figure) -> float | None:
    """How far a figure can attack in a step, if it can at all."""
    if step is Step.ARROW:
        return BOW_RANGE if "bow" in figure.tags else None
    return reach(figure.tags) if step is Step.MELEE else None


def _has_business(state: State[Play], side: int) -> bool:
    play = state.play
    if play.step is Step.MOVE:
        return bool(state.army(side)) and len(state.teams_left()) > 1
    by_reach: dict[float, list[Figure]] = {}
    for figure in state.army(side):
        if figure.id not in play.attacked and (most := limit(play.step, figure)):
            by_reach.setdefault(most, []).append(figure)
    enemies = state.enemies(side)
    return any(any_within(state, ready, enemies, most + NEARLY) for most, ready in by_reach.items())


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
    if state.play.step is Step.INITIATIVE and len(teams := state.teams_left()) < 2:
        act.finish(state.members(teams))
