"""What the game tells the camera about poses, and what it asks when the camera cannot tell."""

import pytest

from assistant.game import commands
from assistant.game.teaching.poses import known_poses
from assistant.rules.core.actions import Correct, Start
from assistant.rules.ed.turn import Initiative
from assistant.situation import SetUnits
from assistant.table import Pose
from tests.game.camera import Toys
from tests.game.playing import do, press
from tests.rules.table import RED


@pytest.fixture
def set_out(open_session):
    return Toys(open_session(), red=[(10, 10), (10, 14)], blue=[(25, 10), (25, 14)])


@pytest.fixture
def toys(set_out):
    do(set_out.session, Start(), Initiative(RED))
    return set_out


def known(toys):
    return known_poses(toys.session.now.situation)


def test_the_line_up_is_a_labelled_picture_until_a_toy_is_moved(set_out):
    assert known(set_out).setting_up and not known(set_out).labels
    do(set_out.session, Start(), Initiative(RED))
    assert known(set_out).labels == dict.fromkeys(set_out.toys.values(), Pose.STANDING)
    set_out.move({1: (12, 10)})
    assert set(known(set_out).labels) == {set_out.toys[n] for n in (2, 3, 4)}
    assert not known(set_out).setting_up


def test_a_casualty_is_expected_to_fall_and_is_a_label_once_it_has(toys):
    do(toys.session, Correct((3,), down=True))
    assert known(toys).doomed == {toys.toys[3]} and toys.toys[3] not in known(toys).labels
    toys.tip(3)
    assert not known(toys).doomed and known(toys).labels[toys.toys[3]] is Pose.FALLEN


def test_the_players_word_is_a_label_until_it_is_undone(toys):
    toys.tip(3)
    assert toys.toys[3] not in known(toys).labels
    toys.answer("It is fine")
    assert known(toys).labels[toys.toys[3]] is Pose.STANDING
    press(toys.session, commands.Undo)
    assert toys.toys[3] not in known(toys).labels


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
    assert known(toys).labels[toys.toys[3]] is Pose.FALLEN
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
