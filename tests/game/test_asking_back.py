"""After an undo, a redo or a correction, toys are asked back to where the game has them."""

import math
from dataclasses import replace
from random import Random

import pytest

from assistant.game import commands
from assistant.game.controls import Controls
from assistant.game.storage.codec import action_of
from assistant.geometry import INCH, Point
from assistant.presentation.overview import big_button
from assistant.rules.core.actions import Correct, Remove, SetSides, Start
from assistant.rules.core.distance import apart
from assistant.rules.core.phases import Begin
from assistant.rules.ed.movement import EndMove
from assistant.rules.ed.turn import Initiative
from assistant.rules.monkey.turn import RollRound
from assistant.situation import ComputerGo, SetUnits
from assistant.table import Pose
from tests.game.camera import Toys
from tests.game.playing import do, press, state
from tests.game.test_following_by_game import begin
from tests.rules.table import BLUE, RED, at, strike


class NoCamera:
    def catch_up(self):
        pass


def undo(toys, times=1):
    for _ in range(times):
        press(toys.session, commands.Undo)
        toys.show()


def set_side(session, side, **changes):
    sides = list(state(session).sides)
    sides[side] = replace(sides[side], **changes)
    do(session, SetSides(tuple(sides)))


def set_down(toys, number, spot):
    toys.toys[number] = replace(toys.toys[number], at=spot, pose=Pose.STANDING, head=None)
    toys.show()


def do_as_asked(toys, random=None):
    """With `random`, as roughly as a hand does."""
    for figure in list(state(toys.session).figures.values()):
        if not figure.down and toys.session.now.situation.is_away(figure):
            slip = [random.uniform(-9, 9) if random else 0 for _ in "xy"]
            set_down(toys, figure.id, Point(figure.at.x + slip[0], figure.at.y + slip[1]))


def labels(toys):
    return [str(offer.label) for alert in toys.alerts for offer in alert.offers]


@pytest.fixture
def toys(open_session):
    toys = Toys(open_session(), red=[(10, 10), (10, 14)], blue=[(25, 10), (25, 14)])
    do(toys.session, Start(), Initiative(RED), SetUnits("cm"))
    toys.move({1: (13, 10)})
    undo(toys)
    return toys


def test_a_toy_that_was_moved_since_makes_no_move_until_it_is_back(toys):
    assert toys.said == "Put Red warrior back on its ghost."
    assert [mark.kind for mark in toys.prompt.marks].count("ghost") == 1
    toys.move({1: (15, 12), 2: (12, 14)})
    assert (toys.figure(1).at, toys.figure(1).origin, toys.figure(2).at) == (at(10, 10), None, at(12, 14))
    toys.move({1: (10.3, 10.2)})
    assert (toys.figure(1).at, toys.figure(1).origin, toys.said) == (at(10, 10), None, "")
    toys.move({1: (14, 10)})
    assert (toys.figure(1).origin, toys.figure(1).at) == (at(10, 10), at(14, 10))


@pytest.mark.parametrize(("answer", "x"), [("Count it as a move", 13), ("Done", 10)])
def test_the_players_may_say_where_it_is(answer, x, toys):
    toys.answer(answer)
    assert (toys.figure(1).at, toys.said) == (at(x, 10), "")


def test_playing_on_is_no_answer(toys):
    do(toys.session, EndMove())
    toys.show()
    assert toys.figure(1).at == at(10, 10) and "back on its ghost" in toys.said


@pytest.mark.parametrize("put_back_meanwhile", [False, True])
def test_it_is_still_asked_for_after_a_restart(put_back_meanwhile, toys, open_session):
    toys.session = open_session()
    toys.move({1: (10, 10) if put_back_meanwhile else (13, 10)})
    assert toys.figure(1).at == at(10, 10) and bool(toys.said) != put_back_meanwhile


@pytest.mark.parametrize("put_back_first", [False, True])
def test_redo_asks_for_it_where_it_had_gone(put_back_first, toys):
    if put_back_first:
        toys.move({1: (10, 10)})
    press(toys.session, commands.Redo)
    toys.show()
    assert toys.figure(1).at == at(13, 10) and bool(toys.said) == put_back_first


@pytest.mark.parametrize("put_back", [False, True])
def test_undo_across_the_computers_move_gives_it_no_free_one(put_back, open_session):
    toys = Toys(session := open_session(), red=[(4, 10), (4, 14)], blue=[(40, 10), (40, 14)])
    set_side(session, BLUE, computer="hard")
    do(session, Correct((1,), tag="bow"), Start(), Initiative(BLUE))
    before, steps = state(session), session.now.history.top.number

    def computer_moves():
        Controls(session, NoCamera()).act(ComputerGo(), session.now.revision)
        do_as_asked(toys)
        return [toys.figure(n).at for n in (3, 4)]

    assert computer_moves() != [at(40, 10), at(40, 14)]
    do(session, EndMove())
    undo(toys, session.now.history.top.number - steps)
    assert state(session) == before and labels(toys) == ["Done"]
    if put_back:
        do_as_asked(toys)
    for number, spot in zip((3, 4), computer_moves(), strict=True):
        assert math.dist(before.figures[number].at, spot) <= 6.05 * INCH
        assert toys.toys[number].at == spot


def test_a_computers_toy_that_was_on_its_way_at_an_undo_is_asked_back(open_session):
    toys = Toys(session := open_session(), red=[(4, 10)], blue=[(20, 10)])
    set_side(session, BLUE, computer="hard")
    do(session, Start(), Initiative(RED), EndMove())
    Controls(session, NoCamera()).act(ComputerGo(), session.now.revision)
    ring = toys.figure(2).at
    undo(toys, 2)
    set_down(toys, 2, ring)
    assert (toys.figure(2).at, toys.said) == (at(20, 10), "Put Blue warrior back on its ghost.")


def test_a_computers_toy_that_is_put_back_roughly_is_measured_where_it_first_was(open_session):
    toys = Toys(session := open_session(), red=[(4, 10)], blue=[(20, 10)])
    set_side(session, BLUE, computer="hard")
    do(session, Start(), Initiative(RED), EndMove())
    Controls(session, NoCamera()).act(ComputerGo(), session.now.revision)
    do_as_asked(toys)
    undo(toys, 2)
    toys.move({2: (20.4, 10)})
    assert (toys.figure(2).at, toys.said) == (at(20, 10), "")


class TestACasualtyOfYazansThatComesBack:
    @pytest.fixture(params=["tipped", "lifted", "carried off", "ticked off"])
    def toys(self, request, open_session):
        toys = begin(open_session(), "yazan", red=[(10, 10), (10, 11.5)], blue=[(14, 10), (15.5, 10)])
        set_side(toys.session, RED, real_dice=True)
        do(toys.session, Begin(RED), strike("fire", (1, 3)))
        press(toys.session, commands.GiveDice, (6, 1))
        self.toy = toys.toys[3]
        {
            "tipped": lambda: toys.tip(3),
            "lifted": lambda: toys.lift(3),
            "carried off": lambda: toys.move({3: (14, -2)}),
            "ticked off": lambda: toys.answer("Done"),
        }[request.param]()
        assert not toys.said
        return toys

    def correct(self, toys, *faces):
        press(toys.session, commands.Amend, toys.session.now.correctable[0].request.key, faces)
        toys.show()

    @pytest.mark.parametrize("by", ["a corrected die", "undo", "the players' word"])
    def test_it_is_asked_for(self, by, toys):
        if by == "undo":
            undo(toys, 1 + (toys.session.now.history.top.act.row.name == "confirm"))
        else:
            self.correct(toys, 1, 1) if "die" in by else do(toys.session, Correct((3,), down=False))
        toys.show()
        was = toys.figure(3).at
        assert toys.figure(3).active
        if toys.toys.get(3) != self.toy or by != "undo":  # undoing Done takes back the word that it is off
            assert "Blue infantry back on its ghost" in toys.said
        assert math.dist(was, at(14, 10)) < 10
        toys.toys[3] = replace(self.toy, at=Point(was.x + 3, was.y))
        toys.show()
        assert (toys.figure(3).at, toys.figure(3).origin, toys.said) == (was, None, "")


def test_a_toy_that_was_taken_off_in_place_of_a_casualty_stays_off_through_a_correction(open_session):
    toys = begin(open_session(), "yazan", red=[(10, 10), (10, 11.5)], blue=[(14, 10), (15.5, 10)])
    set_side(toys.session, RED, real_dice=True)
    do(toys.session, Begin(RED), strike("fire", (1, 3)))
    press(toys.session, commands.GiveDice, (6, 1))
    toys.lift(4)
    press(toys.session, commands.Amend, toys.session.now.correctable[0].request.key, (5, 2))
    toys.show()
    assert (toys.figure(3).down, toys.figure(4).down, toys.said) == (False, True, "")


def test_a_figure_that_was_removed_is_asked_for_again(toys):
    toys.move({1: (10, 10)})
    do(toys.session, Remove((2,)))
    toy = toys.toys[2]
    toys.lift(2)
    undo(toys)
    assert [alert.figures for alert in toys.alerts] == [(2,)]
    toys.toys[2] = toy
    toys.show()
    assert not toys.said


@pytest.mark.parametrize("moved", [False, True])
def test_a_figure_whose_removal_is_undone_is_no_casualty_in_place_of_another(moved, open_session):
    toys = begin(open_session(), "yazan", red=[(10, 10), (10, 11.5)], blue=[(14, 10), (15.5, 10)])
    set_side(toys.session, RED, real_dice=True)
    do(toys.session, Begin(RED), strike("fire", (1, 3)))
    press(toys.session, commands.GiveDice, (6, 1))
    do(toys.session, Remove((4,)))
    toys.move({4: (18, 10)} if moved else {})
    press(toys.session, commands.Undo)
    assert (toys.figure(3).down, toys.figure(4).down, toys.figure(4).at) == (True, False, at(15.5, 10))
    assert toys.session.now.situation.is_away(toys.figure(4)) == moved


def test_a_casualty_that_stands_beside_the_table_is_set_aside_once_through_an_undo(open_session):
    toys = begin(open_session(), "yazan", red=[(10, 10), (10, 11.5)], blue=[(14, 10), (15.5, 10)])
    do(toys.session, Begin(RED), Correct((3,), down=True))
    toys.move({3: (-8, 10)})
    before = toys.session.now.situation
    do(toys.session, Remove((3,)))
    press(toys.session, commands.Undo)
    assert len(before.scenery) == 1 and toys.session.now.situation == before


def test_a_toy_that_was_placed_goes_back_into_reserve(open_session):
    toys = begin(open_session(), "monkey", red=[(-3, 10)], blue=[(51, 10)])
    do(toys.session, RollRound())
    for face in (6, 1):
        press(toys.session, commands.GiveDice, (face,))
    toys.move({1: (5, 10)})
    assert toys.figure(1).placed
    undo(toys)
    assert not toys.figure(1).placed and "back on its ghost" in toys.said
    toys.lift(1)
    assert not toys.said


@pytest.mark.parametrize("key", ["ed", "monkey", "yazan"])
def test_play_undo_and_the_same_play_again_use_the_same_distances(key, open_session):
    """The computer plays both sides, and a rough hand carries their toys."""
    asked = 0

    def distances():
        standing = [figure for figure in state(session).figures.values() if figure.active]
        return {(a.id, b.id): apart(a, b) for a in standing for b in standing}

    def tidy(random):
        do_as_asked(toys, random)
        for number, toy in session.now.situation.toys.items():
            if toys.figure(number).down and not toy.lying:
                toys.tip(number)

    for seed in range(6):
        random = Random(seed)
        (session := open_session(seed, f"{seed}")).submit(commands.NewGame(key))
        red, blue = ([(x + random.random(), 8 + 1.6 * n) for n in range(4)] for x in (12, 30))
        toys = Toys(session, red, blue)
        for side in (RED, BLUE):
            set_side(session, side, computer="hard")
        do(session, Start())
        played = []
        while len(played) < 24 and (offer := big_button(toys.guide)):
            before, steps = distances(), session.now.history.top.number
            Controls(session, NoCamera()).act(offer.action, session.now.revision)
            row = session.now.history.top.act.row
            assert session.now.history.top.number == steps + 1
            played.append(
                (before, row, [str(told.text) for told in session.now.position.latest if told.strike])
            )
            tidy(None)
        back = random.randint(len(played) // 2, len(played) - 1)
        undo(toys, back)
        asked += bool(toys.said)
        tidy(random)
        assert not toys.said
        for before, row, said in played[-back:]:
            assert distances() == pytest.approx(before)
            do(session, action_of(session.now.game.rules, row))
            assert [str(told.text) for told in session.now.position.latest if told.strike] == said
            tidy(None)
    assert asked > 3, "the games were too dull to show anything"


def test_redo_leaves_a_casualty_where_it_fell(toys):
    toys.move({1: (10, 10)})
    do(toys.session, Correct((3,), down=True))
    toys.tip(3)
    fell = toys.figure(3).at
    undo(toys)
    set_down(toys, 3, at(25, 10))
    toys.move({3: (29, 10)})
    press(toys.session, commands.Redo)
    toys.show()
    assert toys.figure(3).at == fell and toys.said == "Tip over Blue warrior."
    assert [str(mark.label) for mark in toys.prompt.marks if mark.kind == "ghost"] == ["it fell here"]
    toys.tip(3)
    assert toys.figure(3).at == fell and toys.said == "Put Blue warrior back on its ghost."
    toys.drag_lying(3, 25, 10)
    assert not toys.said


def test_a_body_keeps_its_length_through_a_correction(open_session):
    toys = begin(open_session(), "ed", red=[(10, 10), (2, 10)], blue=[(11.5, 10), (30, 10)])
    do(toys.session, Initiative(RED), EndMove(), EndMove(), strike("melee", (1, 3)))
    for face in (9, 2):
        press(toys.session, commands.GiveDice, (face,))
    toys.tip(3)
    body = toys.figure(3)
    press(toys.session, commands.Amend, toys.session.now.correctable[0].request.key, (8,))
    toys.show()
    assert body.head and toys.figure(3) == body and not toys.said
