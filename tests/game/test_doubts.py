"""When the tracker cannot tell which of two toys is which."""

import pytest

from assistant.game import commands
from assistant.rules.core.actions import Correct, Start
from assistant.rules.ed.turn import Initiative
from assistant.situation import SetUnits
from tests.game.camera import Toys
from tests.game.playing import do, press
from tests.rules.table import RED, at

CROSSED = {1: (8, 12), 2: (12, 12)}


@pytest.fixture
def toys(open_session):
    """Figures 1 and 3 are archers."""
    toys = Toys(open_session(), red=[(10, y) for y in (10, 14, 18, 22)], blue=[(25, 10), (25, 14)])
    do(toys.session, Correct((1, 3), tag="bow"), Start(), Initiative(RED))
    return toys


def test_it_is_asked_only_when_it_changes_a_rule(toys):
    toys.move({2: (12, 18), 4: (8, 18)}, doubts=[(2, 4)])
    assert not toys.said
    toys.move(CROSSED, doubts=[(1, 2), (2, 1)])
    assert toys.said.count("look alike") == 1


def test_a_swap_lasts_and_can_be_undone(toys):
    toys.move(CROSSED, doubts=[(1, 2)])
    toys.answer("Swap")
    toys.move({1: (8, 13)})
    assert (toys.figure(1).at, toys.figure(2).at) == (at(12, 12), at(8, 13)) and not toys.said
    press(toys.session, commands.Undo)
    toys.show()
    assert [alert.figures for alert in toys.alerts] == [(1,)]  # only the toy that has moved since
    toys.answer("Count it")
    assert (toys.figure(1).at, toys.figure(2).at) == (at(8, 13), at(12, 12)) and not toys.said


def test_an_answer_about_one_pair_leaves_the_others(toys):
    toys.move(CROSSED | {3: (8, 20), 4: (12, 20)}, doubts=[(1, 2), (3, 4)])
    toys.answer("Swap")
    assert [alert.figures for alert in toys.alerts] == [(3, 4)]


@pytest.mark.parametrize("then", ["nothing", "undo", "restart"])
def test_playing_on_is_an_answer_until_they_move_again(then, toys, open_session):
    toys.move(CROSSED, doubts=[(1, 2)])
    do(toys.session, SetUnits("cm"))
    if then == "undo":
        press(toys.session, commands.Undo)
    elif then == "restart":
        toys.session = open_session()
    toys.show()
    toys.move({4: (11, 22)})
    assert not toys.said
    toys.move({1: (9, 11), 2: (11, 13)}, doubts=[(1, 2)])
    assert "look alike" in toys.said
