"""Who won, and why a charge fell short, as the page is sent them to draw."""

from dataclasses import replace

import pytest

from assistant.game.commands import GiveDice, NewGame
from assistant.game.designs.library import game_at
from assistant.rules.core.actions import Add, Correct, Move, Resolve, SetOptions, SetSides, Start
from assistant.rules.custom.turns import Begin, EndStep
from assistant.rules.ed.movement import EndMove
from assistant.rules.ed.turn import Initiative
from assistant.rules.monkey.turn import EndTurn, RollRound
from assistant.web.play.telling import result
from tests.game.playing import do, melee, press, state
from tests.rules.table import BLUE, RED, at, strike


def begin(session, name, red, blue, tags=None, **options):
    """With real dice, so that the test chooses them."""
    game = game_at(name)
    session.submit(NewGame(game.rules.key, game.source))
    do(session, SetSides(tuple(replace(side, real_dice=True) for side in state(session).sides)))
    do(session, SetOptions(options), Add(RED, red, tags), Add(BLUE, blue, tags), Start())


def rolled(session, action, *throws):
    do(session, action)
    for faces in throws:
        press(session, GiveDice, faces)
    return result(session.now.name, session.now.position)


def rows(shown):
    return [(row.figure, row.dice.side, row.dice.faces, row.total, row.won) for row in shown.totals]


def monkeys(session, gap, **options):
    begin(session, "monkey", (at(13, 5),), (at(40, 5),), frozenset({"two-footed", "magical"}), **options)
    rolled(session, RollRound(), (6,), (1,))
    do(session, Move(1, at(13, 5)), EndTurn(), Move(2, at(40, 5)), EndTurn())
    do(session, Correct((1, 2), radius=12.7), Correct((2,), at=at(14 + gap, 5)))
    rolled(session, RollRound(), (6,), (1,))


@pytest.mark.parametrize(
    ("parry", "won"), [((1, 2), (True, False)), ((6, 6), (False, True)), ((4, 3), (False, False))]
)
def test_the_winning_row_is_marked_and_neither_in_a_tie(room, parry, won):
    monkeys(room.session, 0)
    shown = rolled(room.session, strike("fight", (1, 2)), (2, 5), parry)
    assert rows(shown) == [(1, RED, (2, 5), 7, won[0]), (2, BLUE, parry, sum(parry), won[1])]
    assert not shown.shortfall


def test_only_the_dice_that_broke_a_tie_count(room):
    monkeys(room.session, 0, ties="reroll")
    shown = rolled(room.session, strike("fight", (1, 2)), (2, 5), (3, 4), (1, 1), (1, 2))
    assert rows(shown) == [(1, RED, (1, 1), 2, False), (2, BLUE, (1, 2), 3, True)]


def test_a_doubled_total_is_given_doubled(room):
    monkeys(room.session, 0, revival="total")
    do(room.session, Correct((2,), down=True))
    shown = rolled(room.session, strike("revive", (1, 2)), (3, 4), (2, 2))
    assert [(row.total, row.won) for row in shown.totals] == [(7, False), (8, True)]


def test_a_short_charge_says_how_far_it_got(room):
    monkeys(room.session, 10)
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
