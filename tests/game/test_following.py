import pytest

from assistant.game import commands
from assistant.rules.core.actions import Correct, Remove, Start
from assistant.rules.ed.turn import Initiative
from tests.game.camera import BLUE_PLASTIC, GREEN_PLASTIC, Toys
from tests.game.playing import do, state
from tests.rules.table import BLUE, RED, at


@pytest.fixture
def toys(open_session):
    """Red is to move in a game of Ed's."""
    toys = Toys(open_session(), red=[(10, 10), (10, 14), (10, 18)], blue=[(25, 10), (25, 14)])
    do(toys.session, Start(), Initiative(RED))
    return toys


def test_toys_become_figures_on_the_side_of_their_colour(toys):
    assert [f.side for f in state(toys.session).figures.values()] == [RED] * 3 + [BLUE] * 2
    assert [side.name for side in state(toys.session).sides] == ["Red", "Blue"]


def test_a_move_is_measured_from_where_it_began(toys):
    toys.move({1: (20, 3)})
    toys.move({1: (14, 7)})
    assert [(mark.kind, str(mark.label)) for mark in toys.prompt.marks] == [("trail", "5.0 inches")]
    assert not toys.said


def test_a_move_too_far_is_warned_of_with_a_ring_until_it_is_put_right(toys):
    toys.move({1: (17, 10)})
    assert "went 7.0 inches; the limit is 6.0 inches" in toys.said
    assert {mark.kind for mark in toys.prompt.marks} == {"limit", "overrun"}
    toys.move({1: (16, 10)})
    assert not toys.said


@pytest.mark.parametrize(("by", "warned"), [((3.5, 3.5), 0), ((4, 3), 0), ((6.5, 0), 18), ((0, 1.25), 0)])
def test_an_army_that_moves_together_keeps_its_toys(by, warned, open_session):
    ranks = [(x, 5 + 1.25 * file) for x in (10, 11.25) for file in range(9)]
    toys = Toys(open_session(), red=ranks, blue=[(40, y) for _, y in ranks[:9]])
    do(toys.session, Start(), Initiative(toys.figure(1).side))
    toys.move({n: (x + by[0], y + by[1]) for n, (x, y) in enumerate(ranks, 1)})
    assert all(toys.figure(n).at == seen.at for n, seen in toys.toys.items())
    assert len(toys.alerts) == warned


def test_a_casualty_is_asked_to_be_tipped_until_it_is_seen_down(toys):
    do(toys.session, Correct((4,), down=True))
    assert toys.said == "Tip over Blue warrior."
    toys.tip(4)
    assert not toys.said and not toys.prompt.marks
    assert toys.figure(4).head


def test_the_camera_fells_nobody_and_asks_once(toys):
    toys.tip(2)
    assert not toys.figure(2).down and "Stand it up?" in toys.said
    toys.answer("It is fine")
    toys.move({2: (11, 14)})
    assert not toys.said


def test_a_toy_knocked_over_and_stood_up_has_not_moved(toys):
    toys.tip(5)
    assert toys.figure(5).at == at(25, 14)
    toys.stand(5)
    assert not toys.said


@pytest.mark.parametrize("how", ["hidden", "lifted"])
def test_a_figure_out_of_sight_keeps_its_state(how, toys):
    toys.show(hidden=[4]) if how == "hidden" else toys.lift(4)
    assert toys.figure(4).active and toys.figure(4).at == at(25, 10)
    assert toys.session.now.situation.is_unseen(4) == (how == "lifted")
    assert not toys.said


def test_a_corrected_place_outlives_later_frames(toys):
    do(toys.session, Correct((1,), at=at(10.5, 10)))
    toys.move({2: (12, 14)})
    assert toys.figure(1).at == at(10.5, 10)


def test_something_new_is_asked_about_and_scenery_stays_scenery(toys, open_session):
    toys.put(GREEN_PLASTIC, 30, 25)
    assert "something new" in toys.said
    toys.answer("Not a figure")
    toys.session = open_session()
    toys.move({6: (30.2, 25)})
    toys.move({6: (20, 25)})
    assert not toys.said
    assert [thing.at for thing in toys.session.now.situation.scenery] == [at(20, 25)]
    toys.session.submit(commands.NewGame("ed"))
    toys.show()
    assert len(state(toys.session).figures) == 5


def test_a_newcomer_is_offered_first_to_the_side_of_its_colour(toys):
    toys.put(BLUE_PLASTIC, 30, 25)
    toys.answer("Add")
    assert toys.figure(6).side == BLUE


def test_a_removed_figure_is_not_brought_back_by_the_camera(toys):
    do(toys.session, Remove((3,)))
    toys.show()
    assert 3 not in state(toys.session).figures and not toys.said
