"""Whole battles, played in a session by the computer."""

from dataclasses import replace
from random import Random

from assistant.game.commands import GiveDice, NewGame
from assistant.game.opponent import tactics_for
from assistant.game.opponent.simulation import equal_armies, set_up
from assistant.rules.core.actions import Add, AddTerrain, End, SetSides, Start
from assistant.rules.core.victory import survivors
from tests.game.playing import do, melee, press, state


def line_up(session, game, choice=None):
    """The suggested armies, in a new game. A rematch has them already."""
    session.submit(NewGame(game.rules.key, game.source))
    armies = set_up(game.rules, choice) if choice else equal_armies(game.rules)
    if not state(session).figures:
        drawn = len(choice.scenario.terrain) if choice else 0  # by the scenario itself
        do(session, *map(AddTerrain, armies.terrain[: len(armies.terrain) - drawn]), *[choice] * bool(choice))
        do(session, *(Add(f.side, (f.at,), f.tags) for f in armies.figures.values()))


def step(session, seed=0):
    now = session.now
    rules, ordered = now.game.rules, now.situation.ordered
    tactics = tactics_for(rules, "hard", Random(f"{seed}/{now.revision}"))
    if not now.state.started:
        do(session, Start())
    elif (winners := survivors(now.state)) is not None:
        do(session, End(winners))
    elif acting := rules.turns.acting(now.state):
        side = min(acting, key=ordered.__contains__)
        do(session, tactics.choose(now.state, side, side in ordered, []))
    else:
        do(session, tactics.opening(None))


def fight(session, steps=400, seed=0):
    for _ in range(steps):
        if not state(session).ending:
            step(session, seed)


def real_dice(session):
    do(session, SetSides(tuple(replace(side, real_dice=True) for side in state(session).sides)))


def roll(session, action, *faces):
    """With real dice, each thrown by itself."""
    do(session, action)
    for face in faces:
        press(session, GiveDice, [face])


def duel(session, blow, parry):
    """A game of Ed's in which Red's figure 1 has attacked Blue's figure 3."""
    roll(session, melee(session, real_dice=(0, 1)), blow, parry)
