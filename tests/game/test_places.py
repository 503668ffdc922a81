"""When a key cannot say whose a toy is, its place does."""

from dataclasses import replace

import pytest

from assistant.game import commands
from assistant.geometry import Point
from assistant.rules.core.actions import Add, Correct, Remove, Start
from assistant.rules.ed.turn import Initiative
from assistant.situation import MarkScenery, SetUnits
from assistant.table import Pose
from assistant.vision.calibration.mapping import Earlier
from tests.game.camera import AREA, GREEN_PLASTIC, RED_PLASTIC, Toys, toy
from tests.game.playing import do, press, state
from tests.rules.table import RED, at


def begin(session, game="ed"):
    session.submit(commands.NewGame(game))
    toys = Toys(session, red=[(10, 10), (10, 14), (10, 18)], blue=[(25, 10), (25, 14)])
    do(session, Start())
    return toys


@pytest.fixture
def toys(open_session):
    toys = begin(open_session())
    do(toys.session, Initiative(RED))
    return toys


def places(toys):
    return {figure.id: figure.at for figure in state(toys.session).figures.values()}


@pytest.mark.parametrize("restart", ["never", "before it is seen", "after it is seen"])
def test_a_figure_that_is_added_back_by_hand_takes_its_toy_from_the_scenery(restart, toys, open_session):
    do(toys.session, Remove((2,)))
    toys.show()
    do(toys.session, Add(RED, (at(10.3, 14),)))
    if restart == "after it is seen":
        toys.show()
    if restart != "never":
        toys.session = open_session()
    toys.show()
    assert not toys.ghosts and not toys.session.now.situation.scenery
    toys.move({2: (13, 14)})
    assert places(toys) == {1: at(10, 10), 3: at(10, 18), 4: at(25, 10), 5: at(25, 14), 6: at(13, 14)}
    assert not toys.said


def test_a_figure_added_by_hand_takes_only_a_free_toy_on_its_spot(toys):
    do(toys.session, Add(RED, (at(10.5, 10),)))
    toys.put(RED_PLASTIC, 13, 10)
    assert toys.session.now.situation.look(6) is None and "something new" in toys.said


def test_scenery_with_no_key_is_known_by_its_place(toys):
    do(toys.session, MarkScenery((toy(GREEN_PLASTIC, 30, 25),)))
    toys.put(GREEN_PLASTIC, 30.2, 25)
    assert not toys.said


def test_a_toy_that_left_the_game_is_new_when_it_comes_back(toys):
    toys.move({1: (-6, 10)})
    toys.answer("It has left the game")
    toys.move({1: (3, 10)})
    assert "something new" in toys.said


@pytest.mark.parametrize("keys", ["unknown", "exchanged"])
def test_toys_that_are_put_back_are_followed_whatever_their_keys_even_through_undo(keys, toys, open_session):
    do(toys.session, SetUnits("cm"))
    toys.move({1: (13, 10)})
    toys.session = open_session()
    toys.forget() if keys == "unknown" else toys.confuse(1, 3)
    toys.show()
    toys.move({3: (12, 18)})
    for step in (commands.Undo, commands.Redo):
        press(toys.session, step)
        toys.show()
        if step is commands.Undo:
            assert [set(alert.figures) for alert in toys.alerts] == [{1, 3}]
    assert places(toys) == {n: seen.at for n, seen in toys.toys.items()} and not toys.said


def test_going_on_with_unknown_keys_takes_the_nearest_toys_of_each_colour(toys, open_session):
    toys.session = open_session()
    toys.forget()
    toys.move({1: (13, 13), 2: (13, 17), 3: (13, 21), 4: (11, 10)})
    toys.answer("Go on")
    assert places(toys) == {n: seen.at for n, seen in toys.toys.items()}


def test_going_on_keeps_the_toys_that_were_put_back_on_each_others_ghosts(toys, open_session):
    toys.session = open_session()
    toys.move({1: (10, 14), 2: (12, 10)})
    toys.answer("Go on")
    assert (toys.figure(1).at, toys.figure(2).at) == (at(12, 10), at(10, 14))


@pytest.mark.parametrize(("taken", "taker"), [(1, 2), (2, 1)])
def test_a_reserve_whose_toy_was_put_back_for_another_figure_gives_it_up(taken, taker, open_session):
    toys = begin(open_session(), "monkey")
    spot = (10, 6 + 4 * taker)
    toys.session = open_session()
    toys.move({taken: spot, taker: (2, 2)})
    situation = toys.session.now.situation
    assert (situation.look(taken).at, situation.look(taker).at) == (at(2, 2), at(*spot))


@pytest.mark.parametrize("game", ["ed", "yazan"])
@pytest.mark.parametrize("pause", ["restart", "recalibration"])
def test_a_fresh_reading_changes_no_pose_and_asks_nothing_again(game, pause, open_session):
    toys = begin(open_session(), game)
    do(toys.session, Correct((4,), down=True))
    toys.answer("Done")
    toys.toys[4] = replace(toys.toys[4], pose=Pose.FALLEN)  # the tracker takes the players' word
    toys.show(unsure=[2])
    do(toys.session, SetUnits("cm"))
    toys.toys[4] = replace(toys.toys[4], pose=Pose.STANDING)
    toys.toys[1] = replace(toys.toys[1], pose=Pose.FALLEN)
    calibration = {}
    if pause == "restart":
        toys.session = open_session()
    else:
        toys.toys = {n: replace(seen, at=Point(seen.at.x + 50, seen.at.y)) for n, seen in toys.toys.items()}
        shift = Earlier(area=AREA, homography=((1, 0, 50), (0, 1, 0), (0, 0, 1)))
        calibration = {"area": tuple(Point(x + 50, y) for x, y in AREA), "earlier": (shift,)}
    toys.show(unsure=[2], **calibration)
    assert [n for n, each in toys.session.now.situation.toys.items() if each.lying] == [4]
    assert not toys.said


def test_a_casualty_that_was_tipped_during_a_break_is_not_asked_for(toys, open_session):
    do(toys.session, Correct((4,), down=True))
    toys.session = open_session()
    toys.tip(4)
    assert not toys.said
