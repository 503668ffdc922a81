"""What the game tells the camera about each toy, and what it asks when the camera cannot tell a pose."""

import math

import pytest

from assistant.game import commands
from assistant.game.sync.priors import priors_of
from assistant.geometry import INCH
from assistant.rules.core.actions import Correct, Move, Orders, Start
from assistant.rules.ed.turn import Initiative
from assistant.situation import SetUnits
from assistant.table import Pose
from tests.game.camera import Toys
from tests.game.playing import do, press
from tests.rules.table import RED, at


@pytest.fixture
def set_out(open_session):
    return Toys(open_session(), red=[(10, 10), (10, 14)], blue=[(25, 10), (25, 14)])


@pytest.fixture
def toys(set_out):
    do(set_out.session, Start(), Initiative(RED))
    return set_out


def priors(toys, field):
    """Of those that have one, by toy."""
    given = priors_of(toys.session.now).toys
    return {n: value for n, key in toys.keys.items() if (value := getattr(given[key], field))}


def test_the_line_up_is_a_labelled_picture_until_a_toy_is_moved(set_out):
    assert not priors_of(set_out.session.now).begun and not priors(set_out, "pose")
    do(set_out.session, Start(), Initiative(RED))
    assert priors(set_out, "pose") == dict.fromkeys(set_out.toys, Pose.STANDING)
    set_out.move({1: (12, 10)})
    assert set(priors(set_out, "pose")) == {2, 3, 4}
    assert priors_of(set_out.session.now).begun


def test_a_casualty_is_expected_to_fall_and_is_a_label_once_it_has(toys):
    do(toys.session, Correct((3,), down=True))
    assert priors(toys, "asked") == {3: Pose.FALLEN} and 3 not in priors(toys, "pose")
    toys.tip(3)
    assert not priors(toys, "asked") and priors(toys, "pose")[3] is Pose.FALLEN


def test_the_players_word_is_a_label_until_it_is_undone(toys):
    toys.tip(3)
    assert 3 not in priors(toys, "pose") and priors(toys, "asked") == {3: Pose.STANDING}
    toys.answer("It is fine")
    assert priors(toys, "pose")[3] is Pose.STANDING
    press(toys.session, commands.Undo)
    assert 3 not in priors(toys, "pose")


def test_only_those_that_may_move_have_a_reach_and_it_runs_from_where_the_move_began(toys):
    toys.move({1: (12, 10)})
    assert priors(toys, "reach") == {1: (at(10, 10), 6 * INCH), 2: (at(10, 14), 6 * INCH)}
    do(toys.session, Correct((2,), down=True))
    assert set(priors(toys, "reach")) == {1}


@pytest.mark.parametrize(("game", "started"), [("ed", False), ("measure", True), ("monkey", True)])
def test_a_toy_may_go_anywhere_in_set_up_with_no_rules_or_from_reserve(game, started, set_out):
    set_out.session.submit(commands.NewGame(game))
    do(set_out.session, *[Start()] * started)
    assert [mm for _, mm in priors(set_out, "reach").values()] == [math.inf] * 4


def test_a_toy_is_expected_at_its_ghost(toys, open_session):
    do(toys.session, Orders(RED, (Move(1, at(14, 10)),)))
    assert priors(toys, "sent") == {1: at(14, 10)} and set(priors(toys, "reach")) == {2}
    toys.move({1: (14, 10)})
    assert not priors(toys, "sent")
    toys.session = open_session()
    toys.move({3: (2, 2)})
    assert priors(toys, "sent") == {3: at(25, 10)}


def test_each_unsure_toy_is_asked_about_once(toys):
    toys.show(unsure=[3, 4])
    assert toys.said.count("been knocked over?") == 2
    toys.answer("It is standing")
    toys.show(unsure=[3, 4])
    assert toys.said.count("been knocked over?") == 1
    do(toys.session, SetUnits("cm"))  # or anything else: playing on is an answer
    toys.show(unsure=[3, 4])
    assert not toys.said


def test_a_toy_that_the_players_say_has_fallen_need_not_be_tipped_over(toys):
    toys.show(unsure=[3])
    toys.answer("It has fallen")
    toys.show(unsure=[3])
    assert toys.figure(3).down and not toys.said
    assert priors(toys, "pose")[3] is Pose.FALLEN
    press(toys.session, commands.Undo)
    toys.show(unsure=[3])
    assert not toys.figure(3).down and not toys.session.now.situation.toys[3].lying


def test_an_unsure_toy_that_seems_to_lie_gets_one_question_and_not_two(toys):
    toys.tip(3)
    toys.show(unsure=[3])
    assert toys.said.count("?") == 1


def test_nothing_is_asked_before_the_game(set_out):
    set_out.show(unsure=[3])
    assert "knocked over" not in set_out.said
