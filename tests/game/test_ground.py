"""What a game asks, withholds and puts right when the camera is in doubt about the ground."""

from dataclasses import replace

import pytest

from assistant.game import commands
from assistant.game.positions import Refused
from assistant.game.sync.priors import priors_of
from assistant.rules.core.actions import AddTerrain, Move, Resolve, Start
from assistant.rules.core.state import Attack, Terrain
from assistant.rules.ed.turn import Initiative
from assistant.web.play import offers
from tests.game.camera import Toys
from tests.game.playing import do, press, state
from tests.rules.table import at

BOOK = (at(8, 8), at(14, 8), at(14, 14), at(8, 14))


@pytest.fixture
def session(open_session):
    return open_session()


@pytest.fixture
def toys(session):
    """Red's first stands on a book that the game knows nothing of."""
    toys = Toys(session, red=[(10, 10), (4, 20)], blue=[(20, 10), (24, 20)])
    toys.toys = {n: replace(seen, error=60 if n == 1 else 3, visit=1) for n, seen in toys.toys.items()}
    toys.undeclared = (BOOK,)
    toys.show()
    return toys


def begin(toys):
    do(toys.session, Start(), Initiative(toys.figure(1).side))


def read(toys, number, x, y, **how):
    toys.toys[number] = replace(toys.toys[number], at=at(x, y), **{"error": 3} | how)
    toys.show()


def distance(toys):
    return str(offers.chosen(toys.guide, [toys.figure(1), toys.figure(3)]).distance.text)


def test_it_is_asked_about_and_gives_no_length_and_no_roll(toys):
    begin(toys)
    assert "is on something raised" in toys.said and distance(toys) == "Not measured"
    assert [mark.points for mark in toys.ghosts] == [BOOK]
    with pytest.raises(Refused, match="cannot be measured yet") as refusal:
        do(toys.session, Resolve((Attack("arrow", 3, 1),)))
    assert refusal.value.allowable


def test_measuring_it_again_on_its_hill_is_no_move_and_nor_is_undoing_that(toys):
    begin(toys)
    do(toys.session, AddTerrain(Terrain("hill", BOOK, 60, 2)))
    assert [(hill.height, hill.error) for hill in priors_of(toys.session.now).hills] == [(60, 2)]
    toys.undeclared = ()
    read(toys, 1, 11.5, 10, height=60)
    assert (toys.figure(1).at, toys.figure(1).origin, toys.said) == (at(11.5, 10), None, "")
    assert distance(toys) == "7.5 inches"
    press(toys.session, commands.Undo)
    toys.show()
    read(toys, 1, 10, 10, error=60, height=0)
    assert (toys.figure(1).at, toys.figure(1).origin, distance(toys)) == (at(10, 10), None, "Not measured")


def test_a_move_from_a_place_that_was_not_measured_is_not_judged(toys):
    begin(toys)
    read(toys, 1, 17.5, 10, visit=2)
    read(toys, 2, 11.5, 20, visit=2)
    assert toys.figure(1).origin and [alert.figures for alert in toys.alerts] == [(2,)]


def test_a_move_onto_a_book_is_judged_once_the_book_is_measured(toys):
    begin(toys)
    read(toys, 2, 9, 12, visit=2, error=60)
    assert "too far" not in toys.said and len(toys.alerts) == 1
    read(toys, 2, 9.5, 12, height=60)
    assert toys.figure(2).origin == at(4, 20) and toys.alerts[-1].figures == (2,) and "9.7" in toys.said


def test_set_up_asks_about_an_empty_one_and_a_battle_does_not(toys):
    read(toys, 1, 4, 4, visit=2)
    assert "Can toys stand on it?" in toys.said
    toys.answer("No, it is in the way")
    assert [piece.kind for piece in state(toys.session).terrain] == [
        "obstacle"
    ] and "stand on" not in toys.said
    press(toys.session, commands.Undo)
    begin(toys)
    assert not toys.said


def test_what_is_called_flat_stays_so_in_the_next_game(toys):
    toys.answer("It is flat")
    toys.session.submit(commands.NewGame("yazan"))
    assert priors_of(toys.session.now).overlooked == (BOOK,)


def test_a_hill_that_seems_to_have_gone_is_asked_about(toys):
    do(toys.session, AddTerrain(Terrain("hill", BOOK, 60)))
    toys.undeclared, toys.cleared = (), (state(toys.session).terrain[0].outline,)
    toys.show()
    assert "moved or taken away" in toys.said
    toys.answer("It has gone")
    assert not state(toys.session).terrain


@pytest.mark.parametrize("height", [-1, 501])
def test_a_height_that_makes_no_sense_changes_nothing(height, session):
    with pytest.raises(Refused, match="from 0 to 500 mm"):
        do(session, AddTerrain(Terrain("hill", BOOK, height)))
    assert not state(session).terrain


@pytest.mark.parametrize("found_by", ["the camera", "a player"])
def test_a_toy_behind_the_scenery_stays_in_the_game_with_no_length_until_it_is_found(found_by, session):
    toys = Toys(session, red=[(10, 10), (4, 20)], blue=[(20, 10), (24, 20)])
    begin(toys)
    toys.show(behind=(1,))
    assert (
        toys.figure(1).active
        and "perhaps behind the scenery" in toys.said
        and distance(toys) == "Not measured"
    )
    if found_by == "a player":
        do(session, Move(1, at(13, 10)))
        toys.show(behind=(1,))
    else:
        toys.move({1: (13, 10)})
    assert (toys.figure(1).origin, distance(toys), toys.said) == (at(10, 10), "6.0 inches", "")
