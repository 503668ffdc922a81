"""Marks such as Archer stay with their toys when all the toys are set out again."""

import pytest

from assistant.game import commands
from assistant.rules.core.actions import Correct, Start
from assistant.rules.ed.turn import Initiative
from tests.game.camera import BLUE_PLASTIC, RED_PLASTIC, Toys, toy
from tests.game.playing import do, state
from tests.rules.table import RED, at

LINE_UP = {1: (5, 5), 2: (5, 10), 3: (5, 15)}
SHUFFLED = {1: (9, 16), 2: (9, 4), 3: (9, 9)}


@pytest.fixture
def toys(open_session):
    toys = Toys(open_session(), red=LINE_UP.values(), blue=[(40, 10)])
    do(toys.session, Correct((1,), tag="bow"), Correct((2,), tag="spear"))
    return toys


def marks(toys):
    return {figure.at: {*figure.tags} for figure in state(toys.session).figures.values() if figure.tags}


def one_by_one(toys, spots):
    for number, spot in spots.items():
        toys.move({number: spot})


class TestPlayingAgain:
    @pytest.fixture
    def toys(self, toys):
        do(toys.session, Start(), Initiative(RED))
        one_by_one(toys, SHUFFLED)
        toys.session.submit(commands.NewGame("ed"))
        toys.show()
        return toys

    def test_toys_that_go_back_all_at_once_get_their_own_parts(self, toys):
        assert [str(ghost.label) for ghost in toys.ghosts] == ["archer", "spearman"]
        toys.confuse(1, 3)
        toys.move(LINE_UP)
        assert marks(toys) == {at(5, 5): {"bow"}, at(5, 10): {"spear"}} and not toys.ghosts

    def test_a_part_that_the_players_change_stays_changed(self, toys):
        do(toys.session, Correct((1,), untag="bow"))
        one_by_one(toys, LINE_UP)
        assert marks(toys) == {at(5, 10): {"spear"}}

    def test_toys_that_are_set_out_in_another_way_are_followed(self, toys):
        one_by_one(toys, {1: (12, 20), 2: (12, 2)})
        do(toys.session, Start())
        assert marks(toys) == {at(12, 20): {"bow"}, at(12, 2): {"spear"}} and not toys.ghosts


class TestALessonInSetUp:
    @pytest.fixture
    def toys(self, toys):
        toys.lift(1, 2, 3, 4)
        toys.session.submit(commands.Lesson(True))
        toys.toys = {n: toy(RED_PLASTIC, *spot) for n, spot in SHUFFLED.items()} | {
            4: toy(BLUE_PLASTIC, 40, 10)
        }
        toys.show()
        assert not marks(toys)  # for they would be on the wrong toys
        toys.session.submit(commands.Lesson(False))
        toys.show()
        return toys

    def test_parts_wait_at_their_ghosts(self, toys):
        assert [str(ghost.label) for ghost in toys.ghosts] == ["archer", "spearman"]
        toys.move(LINE_UP)
        assert marks(toys) == {at(5, 5): {"bow"}, at(5, 10): {"spear"}} and not toys.ghosts

    def test_going_on_gives_no_part_to_a_toy_that_is_not_on_its_ghost(self, toys):
        toys.move({1: LINE_UP[1]})
        toys.answer("Go on")
        assert marks(toys) == {at(5, 5): {"bow"}} and not toys.ghosts


def test_a_toy_that_is_like_no_other_is_not_asked_back_to_its_place(toys):
    do(toys.session, Correct((4,), tag="bow"), Start(), Initiative(RED))
    one_by_one(toys, SHUFFLED | {4: (36, 20)})
    toys.session.submit(commands.NewGame("ed"))
    toys.show()
    assert set(toys.session.now.queries.missing) == {1, 2} and marks(toys)[at(36, 20)] == {"bow"}
