"""Who won, and why a charge fell short, as the page is sent them to draw."""

import pytest

from assistant.game.commands import GiveDice
from assistant.rules.core.actions import Correct, Resolve
from assistant.rules.core.phases import Begin
from assistant.rules.custom.turns import EndStep
from assistant.rules.ed.movement import EndMove
from assistant.rules.ed.turn import Initiative
from assistant.web.play.results import result
from tests.game.duels import begin, facing_each_other, rolled
from tests.game.playing import do, melee, press
from tests.rules.table import BLUE, RED, at, strike


def rows(shown):
    return [(row.figure, row.dice.side, row.dice.faces, row.total, row.won) for row in shown.totals]


@pytest.mark.parametrize(
    ("parry", "won"), [((1, 2), (True, False)), ((6, 6), (False, True)), ((4, 3), (False, False))]
)
def test_the_winning_row_is_marked_and_neither_in_a_tie(room, parry, won):
    facing_each_other(room.session, 0)
    shown = rolled(room.session, strike("fight", (1, 2)), (2, 5), parry)
    assert rows(shown) == [(1, RED, (2, 5), 7, won[0]), (2, BLUE, parry, sum(parry), won[1])]
    assert not shown.shortfall


def test_only_the_dice_that_broke_a_tie_count(room):
    facing_each_other(room.session, 0, ties="reroll")
    shown = rolled(room.session, strike("fight", (1, 2)), (2, 5), (3, 4), (1, 1), (1, 2))
    assert rows(shown) == [(1, RED, (1, 1), 2, False), (2, BLUE, (1, 2), 3, True)]


def test_a_doubled_total_is_given_doubled(room):
    facing_each_other(room.session, 0, revival="total")
    do(room.session, Correct((2,), down=True))
    shown = rolled(room.session, strike("revive", (1, 2)), (3, 4), (2, 2))
    assert [(row.total, row.won) for row in shown.totals] == [(7, False), (8, True)]


def test_a_short_charge_says_how_far_it_got(room):
    facing_each_other(room.session, 10)
    shown = rolled(room.session, strike("charge", (1, 2)))
    assert (
        dict(shown.shortfall) == {"figure": 1, "target": 2, "share": pytest.approx(0.7)} and not shown.totals
    )


def test_eds_melee_has_totals(room):
    shown = rolled(room.session, melee(room.session, real_dice=(RED, BLUE)), (4,), (9,))
    assert rows(shown) == [(1, RED, (4,), 4, False), (3, BLUE, (9,), 9, True)]


def test_several_fights_at_once_have_none(room):
    begin(room.session, "ed", (at(5, 5), at(5, 15)), (at(6.5, 5), at(6.5, 15)))
    do(room.session, Initiative(RED), EndMove(), EndMove())
    do(room.session, strike("melee", (1, 3), (2, 4)))
    while pool := room.session.now.pool:
        press(room.session, GiveDice, (3 + pool.request.side,) * pool.roll.number)
    shown = result(room.session.now.name, room.session.now.position)
    assert len(shown.flights) == 2 and not shown.totals


def test_an_opposed_roll_of_a_game_file_leaves_out_the_save(room):
    session = room.session
    begin(session, "giants", (at(5, 5),), (at(6.5, 5),), frozenset({"giant"}))
    do(session, Begin())
    while pool := session.now.pool:
        press(session, GiveDice, (6 - pool.request.side,))
    while not (plan := session.now.game.guide(session.now.situation).plan) or "club" not in plan[0].kind:
        do(session, EndStep())
    shown = rolled(session, Resolve(plan), (9, 8), (1, 2), (6,))
    assert rows(shown) == [(1, RED, (9, 8), 17, True), (2, BLUE, (1, 2), 3, False)]
