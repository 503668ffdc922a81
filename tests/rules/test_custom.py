"""The turns, terrain and endings of a game from a file, and Just measure's dice and lines of sight."""

import pytest

from assistant.game.designs.game_file import game_of
from assistant.game.positions import Refused
from assistant.rules.core.actions import Move, Resolve
from assistant.rules.core.phases import Begin
from assistant.rules.custom.turns import EndStep
from assistant.rules.measure import RollPool
from tests.rules.table import BLUE, RED, Table, at, strike

GAME = """
version = 1
title = "Test"
turn = {{ {turn} }}
victory = {{ {victory} }}
terrain = {{ wood = {{ slows = 2, blocks_sight = true }}, fort = {{ cover = 1 }}, hill = {{ height = 1 }} }}
[[troops]]
name = "Man"
move = 6
wounds = 2
save = 5
attacks = [
  {{ name = "Gun", kind = "shoot", range = 20, dice = 2, needs = 4 }},
  {{ name = "Fist", kind = "fight", range = 1, opposed = true }},
]
"""
GUN, FIST = "attack:gun", "attack:fist"


def laid_out(turn="", victory="", reds=((5, 5),), blues=((15, 5),), terrain=(), faces=()):
    table = Table(game_of(GAME.format(turn=turn, victory=victory), "test"))
    for piece in terrain:
        table.terrain(*piece)
    figures = [table.add(side, *spot) for side, spots in ((RED, reds), (BLUE, blues)) for spot in spots]
    table.start()
    table.do(Begin(RED), *faces)
    return table, *figures


def test_hits_are_saved_and_wounds_add_up():
    table, red, blue = laid_out()
    table.attack(GUN, red, blue, 4, 6, 5, 1)
    assert table.down(blue) == [False] and "1 wound left" in table.badges(blue)
    table.refuses(strike(GUN, (red, blue)), "only one attack")
    table.refuses(Move(red, at(6, 5)), "cannot then move")
    for action in (EndStep(), EndStep(), Begin(RED)):
        table.do(action)
    table.attack(GUN, red, blue, 4, 1, 2)
    assert table.state.ending.winners == (RED,)


@pytest.mark.parametrize(
    ("terrain", "needs"),
    [
        (("fort", 14, 4, 16, 6), 5),
        (("hill", 4, 4, 6, 6), 3),
        (("hill", 4, 4, 16, 6), 4),
        (("wood", 14, 4, 16, 6), 4),
    ],
)
def test_cover_and_height_change_the_number_needed(terrain, needs):
    table, red, blue = laid_out(terrain=[terrain])
    assert table.peek(strike(GUN, (red, blue)))[0].roll.hit_on == needs


def test_a_wood_blocks_the_line_of_sight_and_slows():
    table, red, blue = laid_out(terrain=[("wood", 7, 3, 9, 7)])
    table.refuses(strike(GUN, (red, blue)), "The wood blocks the line of sight")
    clear, blocked = table.guide.sight(at(5, 5), at(15, 5))
    assert (clear.points[1], str(blocked.label), table.plan) == (
        pytest.approx(at(7, 5), abs=0.1),
        "hidden by the wood",
        (),
    )
    table.refuses(Move(red, at(9.5, 5)), "That counts as 6.5 inches")
    table.move(red, 8.9, 5)
    assert [attack.kind for attack in table.plan] == [GUN]


@pytest.mark.parametrize(
    ("wood_mm", "hill_mm", "seen"),
    [(25, None, True), (60, None, False), (60, 40, False), (60, 100, True), (None, 100, False)],
)
def test_terrain_with_a_height_is_seen_over_from_high_enough(wood_mm, hill_mm, seen):
    hill = [("hill", 4, 4, 6, 6, hill_mm)] if hill_mm else []
    table, _, _ = laid_out(terrain=[("wood", 7, 3, 9, 7, wood_mm), *hill])
    assert bool(table.plan) == seen == (str(table.guide.sight(at(5, 5), at(15, 5))[-1].label) == "in sight")


@pytest.mark.parametrize(("own_mm", "their_mm", "needs"), [(60, 30, 3), (30, 60, 4), (None, None, 4)])
def test_the_really_higher_attacker_gains(own_mm, their_mm, needs):
    table, red, blue = laid_out(terrain=[("hill", 4, 4, 6, 6, own_mm), ("hill", 14, 4, 16, 6, their_mm)])
    assert table.peek(strike(GUN, (red, blue)))[0].roll.hit_on == needs


def test_phases_go_side_by_side_and_skip_a_side_with_nothing_to_do():
    table, red, blue = laid_out('order = "phases"')
    table.refuses(strike(GUN, (red, blue)), "time to move")
    headlines = []
    for action in (EndStep(), EndStep(), Resolve(()), Resolve(())):
        headlines.append(str(table.prompt.headline))
        table.do(action)
    assert headlines == ["Red moves", "Blue moves", "Red shoots", "Blue shoots"] and table.play.turn == 2


def test_units_take_turns():
    table, first, its_friend, second, _ = laid_out('order = "units"', reds=((5, 5), (5, 7), (5, 20)))
    table.move(first, 6, 5)
    table.move(its_friend, 6, 7)
    table.refuses(Move(second, at(6, 20)), "Another unit")
    table.do(EndStep())
    assert table.play.side == BLUE
    table.do(EndStep())
    table.refuses(Move(first, at(7, 5)), "had its go")
    table.move(second, 6, 20)
    table.do(EndStep())
    assert table.play.turn == 2


def test_rolled_actions_are_spent_and_given_back():
    table, first, second, blue = laid_out('order = "actions"', reds=((5, 5), (5, 9)), faces=(2, 1))
    table.move(first, 6, 5)
    table.move(second, 6, 9)
    table.refuses(strike(GUN, (first, blue)), "no actions left")
    table.move(second, 5, 9)
    assert table.prompt.tokens == 1
    table.attack(GUN, first, blue, 1, 1)
    assert table.prompt.tokens == 0


@pytest.mark.parametrize(
    ("victory", "reds", "turns", "winners"),
    [
        ("points = 2", ((23, 15),), 2, (RED,)),
        ("points = 9, turns = 3", ((23, 15),), 3, (RED,)),
        ("turns = 2", ((5, 5), (5, 9)), 2, (RED,)),
        ("turns = 1", ((5, 5),), 1, ()),
    ],
)
def test_objectives_and_a_limit_of_turns(victory, reds, turns, winners):
    table, *_ = laid_out(victory=victory, reds=reds)
    while not table.state.ending:
        table.do(Begin(RED) if table.play.side is None else EndStep())
    assert (table.play.turn, table.state.ending.winners) == (turns, winners)


def test_just_measure_rolls_any_pool():
    table = Table("measure")
    table.start()
    table.do(RollPool(RED, 3, 6, 5), 6, 5, 1)
    assert table.told == "2 hits, needing 5" and table.rolls[0].side == RED
    table.do(RollPool(BLUE, 2, 20), 20, 3)
    assert table.told == "A total of 23" and table.rolls[0].side is None
    for pool in (RollPool(RED, 51), RollPool(RED, 1, 7), RollPool(RED, 1, 6, 7)):
        with pytest.raises(Refused, match="A pool is 1 to 50 dice"):
            table.do(pool)
