"""What is said of toys as they are handled."""

import re
from dataclasses import replace

import pytest

from assistant.game import commands
from assistant.language import reader
from assistant.rules.core.actions import Correct, Start
from assistant.rules.core.phases import Begin
from assistant.rules.ed.movement import EndMove
from assistant.rules.ed.turn import Initiative
from assistant.situation import NameToy, SetUnits
from assistant.web.play import results
from tests.game.camera import RED_PLASTIC, Toys
from tests.game.playing import do, press
from tests.game.test_asking_back import set_down, set_side, undo
from tests.game.test_following_by_game import begin
from tests.game.test_opponent import against_the_computer
from tests.presentation.eyes import Eyes, Seen
from tests.rules.table import RED, at, strike


class Ear:
    """Hears each line once, as the page does."""

    def __init__(self, toys):
        self.toys, self.keys = toys, set()
        self.news()

    @property
    def lines(self):
        toys = self.toys
        return results.lines(toys.guide, toys.session.now, toys.prompt, toys.alerts)

    @property
    def troubled(self):
        return {figure for line in self.lines for figure in line.figures}

    def news(self):
        fresh = [line for line in self.lines if self.keys.isdisjoint(line.keys)]
        self.keys.update(key for line in fresh for key in line.keys)
        return [str(line.text) for line in fresh if line.text]


@pytest.fixture
def toys(open_session):
    toys = Toys(open_session(), *([(x, y) for y in (8, 11, 14, 17, 20)] for x in (10, 25)))
    do(toys.session, Start(), Initiative(RED))
    return toys


def test_each_fall_is_spoken_and_names_its_toy(toys):
    ear = Ear(toys)
    toys.tip(2)
    assert ear.news() == ["Stand up Red's fallen warrior. It is still in the game."]
    toys.tip(4)
    assert ear.news() == ["Stand up Red's fallen warrior on their far right. It is still in the game."]
    do(toys.session, NameToy(5, "Robin"))
    toys.tip(5)
    assert ear.news() == ["Stand up Robin. It is still in the game."]
    assert ear.troubled == {2, 4, 5} and str(ear.lines[0].mended) == "Robin is standing again."
    toys.stand(5)
    assert ear.news() == [] and ear.troubled == {2, 4}
    toys.tip(5)
    assert ear.news() == ["Stand up Robin. It is still in the game."]


def test_keys_depend_on_neither_language_nor_units(toys):
    toys.move({3: (18, 14)})
    warning, *_ = (line for line in Ear(toys).lines if line.sound == "bad")
    assert str(warning.text) == "Red's warrior farthest forward went two inches too far."
    keys, token = Ear(toys).keys, reader.set("de-DE")
    try:
        assert Ear(toys).keys == keys
    finally:
        reader.reset(token)
    do(toys.session, SetUnits("cm"))
    assert Ear(toys).keys >= set(warning.keys)


def test_a_line_that_goes_too_far_is_counted_and_then_named_a_few_at_a_time(toys):
    ear = Ear(toys)
    toys.move({n: (18, 5 + 3 * n) for n in range(1, 6)})
    assert ear.news() == [
        "Five toys went too far.",
        "Red's warrior on their far left went two inches too far.",
        "Red's warrior second from their left went two inches too far.",
    ]
    toys.move({1: (15, 8)})
    assert ear.news() == ["Red's warrior third from their left went two inches too far."]
    assert ear.troubled == {2, 3, 4, 5}


def test_the_toy_that_was_just_moved_is_called_so(toys):
    ear = Ear(toys)
    toys.move({3: (10, 21.5)})
    toys.move({2: (10, 18.5)})
    assert ear.news()[0].startswith("Red's warrior that you just moved went")
    toys.move({1: (10, 9)})
    assert "just moved" not in " ".join(str(line.text) for line in ear.lines)


def test_a_move_out_of_turn_names_its_toy_and_the_way_back(toys):
    ear = Ear(toys)
    toys.move({8: (22, 14)})
    remedy = "To put it right, move Blue's warrior farthest forward: three inches back."
    assert ear.news() == [f"It is Red's go to move. {remedy}"]
    toys.move({6: (25, 5)})
    assert len(ear.news()) == 1 and ear.troubled == {6, 8}
    toys.move({6: (25, 8), 8: (25, 14.2)})
    assert not ear.news() and not ear.troubled


def test_tipping_the_wrong_toy_names_the_right_one_again(toys):
    ear = Ear(toys)
    do(toys.session, Correct((8,), down=True))
    assert ear.news()[-1] == "Tip Blue's warrior third from their left."
    toys.tip(9)
    (line,) = ear.news()
    assert line.startswith("That is the wrong toy. Stand up Blue's fallen warrior. Then tip Blue's warrior")
    assert line.endswith("third from their right.")  # which holds both before and after the other is stood up


def test_a_ghost_is_told_by_how_far_and_which_way(toys):
    do(toys.session, SetUnits("inches"))
    toys.move({1: (13, 6)})
    undo(toys)
    assert Ear(toys).lines[0].figures == (1,)
    said = "Move Red's warrior on their far left: three inches back and two inches to their right."
    assert str(Ear(toys).lines[0].text) == said
    toys.lift(1)
    assert str(Ear(toys).lines[0].text) == (
        "Put one of Red's warriors on the table. "
        "From Red's warrior on their far left, go three inches to their left."
    )


def test_the_computer_asks_for_one_toy_at_a_time(open_session):
    toys = Toys(open_session(), red=[(5, 10)], blue=[(40, 10), (40, 16)])
    go, ear = against_the_computer(toys.session), Ear(toys)
    go()
    for ending in ". Then one more.", ".":
        (line,) = ear.news()
        who, way = re.fullmatch(f"Please move (my .*): (.*){ending}", line).groups()
        seen = {n: Seen("Blue" if n > 1 else "Red", "sword", toy.at) for n, toy in toys.toys.items()}
        eyes = Eyes(list(seen.values()))
        (number,) = (n for n in seen if seen[n] == eyes.find(who))
        set_down(toys, number, eyes.destination(seen[number], way))
    assert not toys.said and not ear.troubled


def test_a_toy_of_another_unit_is_the_wrong_one_to_take_off(open_session):
    toys = begin(open_session(), "yazan", red=[(10, 10)], blue=[(16, 10), (40, 25), (40, 3)])
    do(toys.session, Begin(toys.figure(1).side), strike("fire", (1, 2)))
    press(toys.session, commands.GiveDice, (6,))
    ear = Ear(toys)
    toys.tip(3)
    assert ear.news() == [
        "That is the wrong toy. Stand up Blue's fallen soldier. "
        "Then take off Blue's soldier farthest forward."
    ]
    toys.lift(2)
    assert ear.troubled == {3}


def test_a_unit_that_may_be_charging_is_named_by_one_of_its_toys(open_session):
    toys = begin(open_session(), "yazan", red=[(10, 10), (10, 11.5), (10, 20)], blue=[(40, 10)])
    do(toys.session, Begin(RED))
    ear = Ear(toys)
    toys.move({1: (14.5, 10), 2: (14.5, 11.5)})
    assert ear.news()[0] == "The unit of Red's soldier on their far left went a little far. Is it a charge?"


def test_the_cameras_doubts_name_their_toy(toys):
    ear = Ear(toys)
    toys.show(unsure=[2])
    assert ear.news() == [
        "Has Red's warrior second from their left been knocked over? The camera cannot tell."
    ]
    toys.show(behind=[10])
    assert ear.news()[0].startswith("Blue's warrior on their far left is out of sight")
    toys.toys[1] = replace(toys.toys[1], error=60)
    toys.undeclared = ((at(9, 7), at(11, 7), at(11, 9), at(9, 9)),)
    toys.show()
    assert ear.news() == ["Red's warrior on their far left is on something raised. Is it a hill?"]


def test_a_toy_that_is_off_the_table_is_named(toys):
    ear = Ear(toys)
    toys.move({1: (10, -4.5)})
    assert "Red's warrior on their far left is off the table. Will it be put back?" in ear.news()


def test_a_toy_that_is_missing_after_a_restart_is_given_its_place(toys, open_session):
    toys.session = open_session()
    toys.lift(1)
    assert str(next(line for line in Ear(toys).lines if line.sound == "ask").text) == (
        "A toy is out of place. Put one of Red's warriors on the table. "
        "From Red's warrior on their far left, go three inches to their left."
    )


def test_a_toy_that_is_taken_away_in_set_up_is_not_spoken_of(open_session):
    toys = Toys(open_session(), red=[(10, 10), (10, 14)], blue=[(25, 10)])
    ear = Ear(toys)
    toys.move({1: (12, 10)})
    toys.lift(1)
    assert ear.news() == []


def test_something_new_is_told_by_what_it_is_near(toys):
    ear = Ear(toys)
    toys.put(RED_PLASTIC, 10, 4)
    assert ear.news() == [
        "There is something new on the table. It is four inches from Red's warrior on their far left."
    ]


@pytest.mark.parametrize(
    ("targets", "lying", "said"),
    [
        ((6, 7, 8), (), "Three hits of three."),
        ((6, 6, 8), (), "Three hits of three. Two hit the same toy."),
        ((6, 6, 8, 8), (), "Four hits of four. Two toys were hit more than once."),
        ((6, 7, 8), (7,), "Three hits of three. One is lying down already."),
    ],
)
def test_hits_and_toys_to_tip_add_up(targets, lying, said, toys):
    session = toys.session
    do(session, Correct((1, 2, 3, 4), tags=frozenset({"bow"})))
    set_side(session, RED, real_dice=True)
    toys.move({n: (15.5, 5 + 3 * n) for n in range(1, 5)})
    do(session, EndMove(), EndMove())
    for figure in lying:
        toys.tip(figure)
    do(session, strike("arrow", *enumerate(targets, 1)))
    press(session, commands.GiveDice, (6,) * len(targets))
    assert str(Ear(toys).lines[0].text) == said
