"""The big button of The Monkey's Rules."""

import math
from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from assistant.game.commands import NewGame
from assistant.geometry import INCH
from assistant.presentation.overview import big_button
from assistant.presentation.toys import to_carry
from assistant.rules.core.actions import End, Orders, Start
from assistant.rules.core.distance import apart, in_area
from assistant.rules.core.terrain import under
from assistant.rules.monkey.catapults import Fire
from assistant.rules.monkey.turn import EndTurn, RollRound
from tests import child
from tests.game.camera import Toys
from tests.game.playing import do, state
from tests.rules.table import BLUE, RED, Table, at, strike

FAIRY, MEDIC, WARRIOR = "two-footed armed magical", "two-footed medical", "two-footed armed"


def reds_turn(red, blue, fallen=(), actions=6, **options):
    """Everyone is on the table. They are numbered from 1: Red's, Blue's, and then Red's fallen."""
    table = Table("monkey", **options)
    for side, army in ((RED, red), (BLUE, blue), (RED, fallen)):
        for figure in army:
            table.add(side, *figure)
    table.start()
    for n, figure in table.state.figures.items():
        table.state.figures[n] = replace(figure, placed=True, down=n > len(red) + len(blue))
    table.do(RollRound(), actions, 1)
    return table


def step(table):
    return big_button(table.guide).action


@pytest.mark.long
def test_most_charges_arrive_and_revivals_and_catapults_are_offered():
    games = [
        child.played(table, army, seed) for table in child.TABLES for army in child.ARMIES for seed in (0, 1)
    ]
    counts = sum((counts for counts, _ in games), Counter())
    assert 2 / 3 <= child.arriving(counts) < 1  # by eye, so some fall short
    assert counts["revive"] and counts["fire"] and counts["end"] == len(games)


def test_a_game_on_a_carpet_is_soon_a_fight_and_mostly_fights():
    games = [child.played("carpet", "toy box", seed) for seed in range(12)]
    assert max(first for _, first in games) <= 8
    assert child.fighting(sum((counts for counts, _ in games), Counter())) > 1 / 2


def test_no_charge_falls_short_when_ranges_are_shown():
    assert all(
        child.arriving(child.played("books", "walkers", seed, ranges="shown")[0]) == 1 for seed in range(3)
    )


@pytest.mark.parametrize("seed", range(4))
def test_toys_are_sent_only_where_they_can_stand_under_any_house_rules(seed):
    random = Random(seed)
    options = {
        "after_placing": ("nothing", "one_more")[seed % 2],
        "revival": ("dice", "plain")[seed // 2],
        "revival_range": ("touching", "move")[seed % 2],
        "catapult_range": 2 * (seed // 2),
    }
    sent = 0
    for before, action, after, _ in child.steps(
        child.laid_out("books", "toy box", random, **options), random
    ):
        for move in action.moves if isinstance(action, Orders) else ():
            figure = after.figures[move.figure]
            if figure.at != before.figures[figure.id].at:
                sent += 1
                assert in_area(after, figure.at, 0) and not under(after.terrain, [figure.at])[0].obstacles
                assert all(apart(figure, other) for other in after.figures.values() if other is not figure)
    assert sent


def test_it_moves_closer_and_then_charges():
    table = reds_turn([(5, 10)], [(16, 10)])
    assert (str(big_button(table.guide).label), big_button(table.guide).figures) == ("Move closer", (1,))
    table.do(step(table))
    assert step(table) == strike("charge", (1, 2))


def test_it_goes_round_a_wall_by_the_way_that_is_on_the_table():
    table = reds_turn([(14, 3)], [(26, 3)])
    table.terrain("obstacle", 19, -1, 21, 22)
    for _ in range(8):
        if not isinstance(step(table), Orders):
            break
        table.do(step(table))
        assert in_area(table.state, table.state.figures[1].at, 0)
        table.do(EndTurn()), table.do(EndTurn()), table.do(RollRound(), 6, 1)
    assert step(table) == strike("charge", (1, 2))


def test_a_healer_walks_to_a_friend_whom_it_could_revive():
    table = reds_turn([(5, 10, FAIRY)], [(40, 10)], fallen=[(9, 14, WARRIOR)])
    table.do(step(table))
    assert step(table) == strike("revive", (1, 3))


@pytest.mark.parametrize(("patient", "offered"), [("two-footed", True), (WARRIOR, False)])
def test_a_revival_is_offered_only_if_it_has_a_chance(patient, offered):
    table = reds_turn([(5, 10, MEDIC)], [(40, 10)], fallen=[(6.2, 10, patient)])
    assert (step(table) == strike("revive", (1, 3))) == offered


def test_a_catapult_fires_once_and_clear_of_friends():
    table = reds_turn([(2, 10, "catapult"), (21, 10, "catapult")], [(20, 10), (40, 25)], actions=2)
    for catapult in (1, 2):
        chosen = [table.state.figures[catapult], table.state.figures[4]]
        assert table.guide.offers(chosen[:1]) and table.guide.offers(chosen)
        assert step(table) == Fire(catapult, at(40, 25))
        table.do(step(table), 1, 6, 3)
        assert not table.guide.offers(chosen[:1]) and not table.guide.offers(chosen)


def test_it_offers_a_draw_when_nobody_can_reach_anybody():
    ring = [(20 + 1.2 * math.cos(n * math.tau / 8), 10 + 1.2 * math.sin(n * math.tau / 8)) for n in range(8)]
    assert step(reds_turn([(20, 10)], [(30, 10)], ring)) == End()
    assert step(reds_turn([(20, 10)], [(40, 10, FAIRY)], ring)) == EndTurn()  # her spell will


def test_a_toy_is_sent_to_a_ghost_and_need_not_be_put_exactly_on_it(open_session):
    (session := open_session()).submit(NewGame("monkey"))
    toys, moved = Toys(session, red=[(3, 10), (3, 20)], blue=[(45, 10), (45, 20)]), 0
    do(session, Start())
    while moved < 2:
        offer = big_button(toys.guide)
        do(session, offer.action)
        if isinstance(offer.action, Orders):
            moved += offer.icon == "feet"
            away = [
                move for move in offer.action.moves if toys.guide.situation.is_away(toys.figure(move.figure))
            ]
            assert away and sum(mark.kind == "ghost" for mark in toys.prompt.marks) == len(away)
            left = state(session).play.left
            beyond = {
                move.figure: toys.toys[move.figure].at.towards(
                    move.to, math.dist(toys.toys[move.figure].at, move.to) + 20
                )
                for move in away
            }
            toys.move({n: (spot.x / INCH, spot.y / INCH) for n, spot in beyond.items()})
            assert not to_carry(toys.guide) and state(session).play.left == left
            assert "overrun" not in {mark.kind for mark in toys.prompt.marks}
    figures = state(session).figures
    assert state(open_session()).figures == figures
