import pytest

from assistant.errors import UserError
from assistant.game import commands
from assistant.rules.core.actions import Add, Correct
from tests.game.camera import BLUE_PLASTIC, GREEN_PLASTIC, Toys
from tests.game.playing import do, press, state
from tests.rules.table import at


def armies(session):
    return {frozenset(f.id for f in state(session).army(side)) for side in (0, 1)}


def test_by_colour_or_by_table_end(open_session):
    session = open_session()
    Toys(session, red=[(2, 5), (40, 5)], blue=[(2, 8), (40, 8)])
    assert armies(session) == {frozenset({1, 2}), frozenset({3, 4})}
    press(session, commands.GuessSides, "end")
    assert armies(session) == {frozenset({1, 3}), frozenset({2, 4})}


def test_armies_of_one_colour_are_told_apart_by_their_ends(open_session):
    session = open_session()
    Toys(session, red=[(x, y) for x in (5, 20) for y in range(2, 30, 3)])
    assert armies(session) == {frozenset(range(1, 11)), frozenset(range(11, 21))}


def test_sides_are_named_for_their_toys(open_session):
    session = open_session()
    toys = Toys(session, blue=[(2, 5), (2, 8)])
    toys.put(GREEN_PLASTIC, 40, 5)
    assert {side.name for side in state(session).sides} == {"Blue", "Green"}


def test_a_side_given_by_hand_is_not_guessed_again(open_session):
    session = open_session()
    toys = Toys(session, red=[(2, 5), (2, 8)], blue=[(40, 5)])
    do(session, Correct((2,), side=toys.figure(3).side))
    toys.put(BLUE_PLASTIC, 40, 8)
    assert toys.figure(2).side == toys.figure(3).side != toys.figure(1).side


def test_figures_added_by_hand_have_no_colour(open_session):
    session = open_session()
    do(session, Add(0, (at(1), at(30))))
    with pytest.raises(UserError, match="have no colour"):
        press(session, commands.GuessSides, "colour")
