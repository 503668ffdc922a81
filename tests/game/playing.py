"""Driving a session as the page does."""

from dataclasses import replace

from assistant.game.commands import Do
from assistant.rules.core.actions import Add, SetSides, Start
from assistant.rules.ed.movement import EndMove
from assistant.rules.ed.turn import Initiative
from tests.rules.table import BLUE, RED, at, strike


def do(session, *actions, forced=False):
    for action in actions:
        press(session, Do, action, forced)


def press(session, command, *arguments, **named):
    session.submit(command(session.now.revision, *arguments, **named))


def state(session):
    return session.now.state


def told(session):
    return " ".join(str(each.text) for each in session.now.position.latest)


def throws(session):
    """Of the action that is waiting, or else of the last."""
    now = session.now
    return [throw for _, throw in now.positions.at(now.history.waiting or now.history.top.act).rolled]


def journal(session):
    return session._referee.journal


def melee(session, real_dice=()):
    """A game of Ed's in which Red is about to attack. Returns that attack."""
    sides = tuple(replace(s, real_dice=i in real_dice) for i, s in enumerate(state(session).sides))
    do(session, SetSides(sides), Add(RED, (at(5, 5), at(5, 20))), Add(BLUE, (at(6.5, 5), at(30, 20))))
    do(session, Start(), Initiative(RED), EndMove(), EndMove())
    return strike("melee", (1, 3))
