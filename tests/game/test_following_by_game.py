"""What a table event means differs by game."""

from dataclasses import replace

import numpy as np
import pytest

from assistant.game import commands
from assistant.geometry import INCH
from assistant.rules.core.actions import Correct, Move, SetOptions, SetSides, Start
from assistant.rules.core.distance import between
from assistant.rules.core.phases import Begin
from assistant.rules.ed.movement import EndMove, RollTrips
from assistant.rules.ed.turn import Initiative
from assistant.rules.monkey.turn import EndTurn, RollRound
from assistant.situation import Confirm
from assistant.vision.calibration.mapping import plan_view
from assistant.web.table.drawing import drawing_for
from tests.game.camera import AREA, BLUE_PLASTIC, RED_PLASTIC, Toys, toy
from tests.game.playing import do, press, state
from tests.rules.table import RED, at, strike


def roll(session, action, *values):
    do(session, action)
    for value in values:
        press(session, commands.GiveDice, value=value)
    assert not session.now.position.waiting


def begin(session, key, red, blue):
    session.submit(commands.NewGame(key))
    toys = Toys(session, red, blue)
    do(session, SetSides(tuple(replace(side, real_dice=True) for side in state(session).sides)), Start())
    return toys


class TestMonkey:
    @pytest.fixture
    def toys(self, open_session):
        toys = begin(open_session(), "monkey", red=[(12, 10), (3, 20)], blue=[(40, 10)])
        roll(toys.session, RollRound(), 6, 5)
        return toys

    def left(self, toys):
        return state(toys.session).play.left

    def in_play(self, toys):
        """Red's first toy and Blue's, five inches apart, with Red to act."""
        do(toys.session, Correct((1,), tag="medical"), Move(1, at(12, 10)), EndTurn(), Move(3, at(40, 10)))
        do(toys.session, EndTurn(), Correct((3,), at=at(18, 10)))
        toys.move({3: (18, 10)})
        roll(toys.session, RollRound(), 6, 5)

    def test_a_toy_put_down_at_its_own_end_is_placed_and_one_beside_the_table_is_not(self, toys):
        toys.move({1: (-2, 10)})
        toys.move({3: (42, 12)})
        assert self.left(toys) == 6
        toys.move({1: (25, 10)})
        assert not toys.figure(1).placed
        toys.move({1: (10, 10)})
        assert toys.figure(1).placed and self.left(toys) == 5

    def test_a_new_toy_is_placed_with_one_tap(self, toys):
        toys.put(RED_PLASTIC, 5, 5)
        toys.answer("Place for Red")
        assert toys.figure(4).placed and self.left(toys) == 5

    def test_a_long_way_is_two_move_actions(self, toys):
        self.in_play(toys)
        toys.move({1: (12, 22)})
        assert self.left(toys) == 4 and not toys.said
        toys.move({1: (12, 26)})
        assert self.left(toys) == 4 and "the limit is 2 hands" in toys.said

    def test_a_charger_is_shown_where_to_go_and_going_there_is_free(self, toys):
        self.in_play(toys)
        roll(toys.session, strike("charge", (1, 3)), 4, 4)
        assert "ghost" in toys.said
        toys.move({1: (16.8, 10.2)})
        assert self.left(toys) == 5 and not toys.said

    def test_the_revived_are_stood_up_for_nothing(self, toys):
        self.in_play(toys)
        do(toys.session, Correct((3,), down=True))
        toys.tip(3)
        toys.move({1: (17.2, 10)})
        roll(toys.session, strike("revive", (1, 3)), 6, 2)
        assert "Stand it up" in toys.said
        toys.toys[3] = toy(BLUE_PLASTIC, 19.2, 10)
        toys.show()
        assert not toys.said and not toys.figure(3).origin


class TestYazan:
    @pytest.fixture
    def toys(self, open_session):
        toys = begin(open_session(), "yazan", red=[(10, 10), (10, 11.5)], blue=[(16, 10), (16.5, 11.5)])
        do(toys.session, Begin(RED))
        return toys

    def shoot(self, toys):
        roll(toys.session, strike("fire", (1, 3)), 1)
        assert toys.said == "Take Blue infantry off the table." and toys.figure(3).down

    @pytest.mark.parametrize("which", [3, 4])
    @pytest.mark.parametrize("how", ["lift", "tip", "park"])
    def test_any_figure_of_the_unit_may_be_taken_off(self, how, which, toys):
        self.shoot(toys)
        toys.move({which: (16, 32)}) if how == "park" else getattr(toys, how)(which)
        assert toys.figure(which).down and not toys.figure(7 - which).down
        toys.show()
        assert not toys.said

    def test_a_casualty_brought_back_to_an_edge_is_a_reinforcement(self, toys):
        self.shoot(toys)
        toys.move({3: (16, 32)})
        do(toys.session, toys.prompt.offers[-1].action)
        toys.move({3: (20, 28)})
        toys.answer("Reinforcements for Blue")
        assert toys.figure(5).active and toys.figure(3).down

    def test_a_long_move_is_a_charge_and_the_way_back_is_no_move(self, toys):
        toys.move({1: (15, 10), 2: (15.4, 11.5)})
        roll(toys.session, toys.prompt.offers[0].action, 0, 0)
        assert toys.said == "Move them to their ghosts."
        toys.move({1: (10.3, 10), 2: (10, 11.8)})
        assert not toys.said and not toys.figure(1).origin

    def test_a_toy_that_is_carried_off_on_its_side_is_followed(self, toys):
        toys.tip(1)
        assert toys.figure(1).at == at(10, 10)
        toys.drag_lying(1, 7, 10)
        assert toys.figure(1).at == at(7, 10) and not toys.figure(1).down


class TestJustMeasuring:
    def test_a_toy_that_is_tipped_and_then_dragged_is_measured_where_it_lies(self, open_session):
        toys = begin(open_session(), "measure", red=[(10, 10)], blue=[(28, 10)])
        toys.tip(2)
        assert not toys.prompt.marks  # tipping is no move
        toys.drag_lying(2, 19, 10)
        assert between(state(toys.session), toys.figure(1), toys.figure(2)).inches == 8
        toys.stand(2)
        assert toys.figure(2).head is None and not toys.said


def test_a_toy_that_seemed_to_lie_is_followed_once_the_players_say_that_it_stands(open_session):
    toys = begin(open_session(), "ed", red=[(10, 10)], blue=[(28, 10)])
    toys.tip(1)
    toys.drag_lying(1, 14, 10)
    assert toys.figure(1).at == at(10, 10)
    toys.answer("It is fine")
    assert (toys.figure(1).origin, toys.figure(1).at) == (at(10, 10), at(14, 10))


class TestASentToyIsRingedWhereItIs:
    def ring(self, toys, figure):
        """Where the page points, in inches."""
        calibration = plan_view(AREA)
        drawn = drawing_for(calibration, (), True).draw(toys.guide, [], []).figures[figure - 1]
        return tuple(round(mm / INCH) for mm in calibration.to_table(np.mean(drawn.ring, axis=0)))

    def test_after_a_trip(self, open_session):
        toys = begin(open_session(), "ed", red=[(10, 10), (3, 25)], blue=[(13, 10), (13, 11.8)])
        do(toys.session, Correct((3,), down=True), Confirm((3,)), Initiative(RED))
        toys.move({1: (16, 10)})
        do(toys.session, EndMove())
        roll(toys.session, RollTrips(), 6)
        assert toys.said == "Tip over Red warrior." and self.ring(toys, 1) == (16, 10)
        toys.tip(1)
        assert not toys.said and "ghost" not in {mark.kind for mark in toys.prompt.marks}

    def test_after_a_charge_that_was_declared_and_lost(self, open_session):
        toys = begin(open_session(), "monkey", red=[(12, 10), (3, 20)], blue=[(40, 10)])
        roll(toys.session, RollRound(), 6, 5)
        TestMonkey().in_play(toys)
        roll(toys.session, strike("charge", (1, 3)), 2, 6)
        assert toys.figure(1).down and (self.ring(toys, 1), self.ring(toys, 3)) == ((12, 10), (18, 10))

    def test_after_a_charge_in_which_the_chargers_stay_to_fight(self, open_session):
        toys = begin(open_session(), "yazan", red=[(10, 10), (10, 12)], blue=[(16, 10)])
        do(toys.session, SetOptions({"after_charge": "fight_on"}), Begin(RED))
        roll(toys.session, strike("charge", (1, 3)), 1, 0)
        assert toys.figure(1).down and (self.ring(toys, 1), self.ring(toys, 2)) == ((10, 10), (10, 12))
