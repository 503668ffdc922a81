"""The computer against itself."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from itertools import chain, count, islice
from random import Random
from typing import Any

from assistant.errors import UserError
from assistant.game import throws
from assistant.game.opponent import tactics_for
from assistant.game.opponent.tactics import Level, Tactics
from assistant.game.position import FIRST_SIDES
from assistant.geometry import Point
from assistant.rules.core import engine, zones
from assistant.rules.core.act import Act
from assistant.rules.core.actions import (
    Action,
    Add,
    AddTerrain,
    ChooseScenario,
    Move,
    Resolve,
    Start,
    still_ordered,
)
from assistant.rules.core.rules import Rules
from assistant.rules.core.scenario import Role, Scenario, Zone
from assistant.rules.core.state import PLAIN_TABLE, State, Terrain
from assistant.rules.core.victory import VICTORY
from assistant.rules.monkey.catapults import Fire

# A game that is not over after this many goes for each figure has stalled.
MOST_STEPS_A_FIGURE, LEAST_STEPS = 60, 1200
# So has one in which nobody attacks for this many turns, and nothing else brings its end nearer.
QUIET_TURNS = 20
MOST_A_SIDE = 60  # a game of more takes too long
WIDTH, DEPTH = PLAIN_TABLE[2]
ENDS, OFF_TABLE = (Zone(along=(4, 24)), Zone(along=(76, 96))), Point(-1000, -1000)


def applied(rules: Rules[Any], state: State[Any], action: Action, dice: Random) -> State[Any]:
    act = Act(state, lambda request: throws.rolled(request.roll, dice))
    engine.perform(rules, act, action)
    return act.state


def equal_armies(rules: Rules[Any]) -> State[Any]:
    """Facing each other from the two ends."""
    army = tuple(tactics_for(rules, "easy", Random()).army())
    ends = tuple(
        Role(name=side.name, zones=(zone,), army=army) for side, zone in zip(FIRST_SIDES, ENDS, strict=True)
    )
    table = set_up(rules, ChooseScenario(Scenario(version=1, title="Equal armies", sides=ends)))
    return applied(rules, table, ChooseScenario(None), Random())


def set_up(rules: Rules[Any], choice: ChooseScenario) -> State[Any]:
    """A scenario's armies in their zones, with whatever terrain the game has laid out alike for both."""
    tactics, state, dice = tactics_for(rules, "easy", Random()), rules.new_state(FIRST_SIDES), Random()
    for side in range(2):
        for number, kind in enumerate(tactics.terrain()):
            x, y = 340 + 90 * (number % 2), 130 + 150 * number
            outline = tuple(_for(side, x + dx, y + dy) for dx, dy in ((0, 0), (90, 0), (90, 100), (0, 100)))
            state = applied(rules, state, AddTerrain(Terrain(kind, outline)), dice)
    state = applied(rules, state, choice, dice)
    for side, role in zones.roles(state).items():
        army = [group for troops in role.army for group in tactics.groups(troops)]
        if (size := sum(map(len, army))) > MOST_A_SIDE:
            raise UserError(
                f"a simulation has at most {MOST_A_SIDE} figures a side, and these counts add up to {size}"
            )
        for tags in chain(*army):
            state = applied(rules, state, Add(side, (OFF_TABLE,), tags), dice)
        figures = iter(state.army(side))
        groups = [[*islice(figures, len(group))] for group in army]
        where = zones.zones_of(state, side) or [zones.outline(state, ENDS[side])]
        for figure, at in zones.lay_out(state, groups, where).items():
            state = applied(rules, state, Move(figure, at), dice)
    return state


def _for(side: int, x: float, y: float) -> Point:
    return Point(WIDTH - x, DEPTH - y) if side else Point(x, y)


def play_out(
    rules: Rules[Any],
    state: State[Any],
    players: Sequence[Tactics[Any]],
    first: int,
    dice: Random,
    stopped: Callable[[], bool],
) -> State[Any]:
    """To its end, or until it has stalled. Every action is judged by the rules."""
    state, opener = state.fork(), None if state.started else first
    if VICTORY.key in state.options:
        state.options[VICTORY.key] = "last_standing"
    state = state if state.started else applied(rules, state, Start(), dice)
    ordered: frozenset[int] = frozenset()
    past: deque[State[Any]] = deque(maxlen=QUIET_TURNS)  # as each turn ended, newest first
    last_attack, timed = rules.turns.turn(state), state.scenario and state.scenario.turns
    for _ in range(max(LEAST_STEPS, MOST_STEPS_A_FIGURE * len(state.figures))):
        if state.ending or stopped():
            break
        if acting := rules.turns.acting(state):
            side = min(acting, key=ordered.__contains__)
            action = players[side].choose(state, side, side in ordered, past)
        else:
            action, opener = players[0].opening(opener), None
        before, state = state, applied(rules, state, action, dice)
        ordered = still_ordered(ordered, action, rules.turns.actions)
        turn, progress = rules.turns.turn(state), players[0].progress
        last_attack = turn if isinstance(action, Resolve | Fire) and action != Resolve(()) else last_attack
        if turn != rules.turns.turn(before):
            past.appendleft(before)
            if not timed and turn > last_attack + QUIET_TURNS and progress(past[-1]) == progress(before):
                break
    return state


def winners(
    rules: Rules[Any],
    state: State[Any],
    levels: Sequence[Level],
    seed: int,
    stopped: Callable[[], bool] = lambda: False,
) -> Iterator[tuple[int, ...] | None]:
    """Of one game after another, the sides going first by turns. A draw has none, and a stall is None."""
    for number in count():
        players = [
            tactics_for(rules, level, Random(f"{seed}/{number}/{side}")) for side, level in enumerate(levels)
        ]
        ended = play_out(rules, state, players, number % len(levels), Random(f"{seed}/{number}"), stopped)
        if stopped():
            return
        yield ended.ending.winners if ended.ending else None
