"""Driving a session as the page does."""

from dataclasses import replace

from assistant.rules.core.actions import Add, SetSides, Start
from assistant.rules.ed.movement import EndMove
from assistant.rules.ed.turn import Initiative
from tests.rules.table import BLUE, RED, at, strike


def do(session, *actions):
    for action in actions:
        session.act(action, session.referee.history.revision)


def press(session, method, *arguments):
    getattr(session.referee, method)(session.referee.history.revision, *arguments)


def state(session):
    return session.referee.history.state


def melee(session, real_dice=()):
    """A game of Ed's in which Red is about to attack. Returns that attack."""
    sides = tuple(replace(s, real_dice=i in real_dice) for i, s in enumerate(state(session).sides))
    do(session, SetSides(sides), Add(RED, (at(5, 5), at(5, 20))), Add(BLUE, (at(6.5, 5), at(30, 20))))
    do(session, Start(), Initiative(RED), EndMove(), EndMove())
    return strike("melee", (1, 3))
