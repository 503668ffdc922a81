"""Scenarios in the rules: zones, objectives, escorts, arrivals and who wins, on a table of 50 by 30."""

from dataclasses import replace
from random import Random

import pytest

from assistant.game.designs.library import game_at
from assistant.game.opponent.simulation import applied
from assistant.game.positions import Refused
from assistant.game.scenarios.scenario_file import SCENARIO_FILE
from assistant.geometry import Point
from assistant.rules.core import escorts, neighbours, score, zones
from assistant.rules.core.actions import (
    ChooseScenario,
    Correct,
    HoldBack,
    MarkFigure,
    Remove,
    Resolve,
    SetArea,
)
from assistant.rules.core.phases import Begin
from assistant.rules.core.scenario import Zone
from assistant.rules.custom.turns import EndStep
from assistant.rules.ed.movement import EndMove
from assistant.rules.ed.turn import Initiative, Step
from assistant.rules.monkey import turn as monkey
from assistant.rules.yazan import turn as yazan
from tests.rules.table import BLUE, GREEN, RED, Table, at

GAMES = ("ed", "monkey", "yazan", "squads", "warbands")
AREA = (at(0, 0), at(50, 0), at(50, 30), at(0, 30))
HILL = {"name": "Hill", "at": [50, 50]}
KING = {"escort": {"name": "King", "to": {"along": [20, 100]}}}
LATE = {"arrivals": [{"turn": 2, "share": 50, "zones": [{"along": [40, 60], "across": [0, 20]}]}]}


def scenario(red=None, blue=None, **keys):
    sides = [{"name": "West"} | (red or {}), {"name": "East"} | (blue or {})]
    return SCENARIO_FILE.checked({"version": 1, "title": "Test", "sides": sides} | keys)


def laid(name, red=(), blue=(), chosen=None, teams=(0, 1), **how):
    table = Table(game_at(name), teams)
    table.do(SetArea(AREA))
    table.do(ChooseScenario(chosen, **how))
    for side, spots in ((RED, red), (BLUE, blue)):
        for spot in spots:
            table.add(side, *spot)
    return table


def started(*arguments, **named):
    (table := laid(*arguments, **named)).start()
    return table


def step(table):
    """On with the game, with nobody doing anything."""
    state, key = table.state, table.rules.key
    if not table.rules.turns.acting(state):
        action = {"ed": Initiative(RED), "monkey": monkey.RollRound()}.get(key, Begin(RED))
    elif key == "ed":
        action = EndMove() if state.play.step is Step.MOVE else Resolve(())
    else:
        action = {"monkey": monkey.EndTurn(), "yazan": yazan.EndTurn()}.get(key, EndStep())
    table.state = applied(table.rules, state, action, Random(0))


def end_turn(table):
    turn = table.state.progress.turn
    while table.state.in_play and table.state.progress.turn == turn:
        step(table)
    return points(table)


def points(table):
    return [score.points(table.state, side) for side in range(len(table.state.sides))]


def result(table):
    return table.state.ending and (table.state.ending.winners, table.state.progress.decided)


def put(table, figure, x, y):
    table.do(Correct((figure,), at=at(x, y)))


@pytest.mark.parametrize("name", GAMES)
def test_every_side_has_its_go_in_the_last_turn(name):
    table, goes = started(name, [(25, 15)], [(49, 29)], scenario(turns=7, objectives=[HILL])), set()
    while table.state.in_play:
        goes |= {(table.state.progress.turn, side) for side in table.rules.turns.acting(table.state)}
        step(table)
    assert goes == {(turn, side) for turn in range(1, 8) for side in (RED, BLUE)}
    assert (result(table), points(table), table.state.progress.turn) == (((RED,), "points"), [7, 0], 7)
    assert not table.state.terrain  # a game file's own objectives are left out, like its six turns


@pytest.mark.parametrize("name", GAMES)
def test_a_scenario_with_a_goal_is_lost_with_the_last_figure(name):
    table = started(name, [(5, 5)], [(45, 5)], scenario(turns=5))
    step(table)
    table.do(Correct((1,), down=True))
    assert table.state.ending.winners == (BLUE,)


def test_a_scenario_with_no_goal_leaves_each_game_its_own_way():
    table = started("squads", [(25, 15)], [(45, 5)], scenario())
    while table.state.in_play:
        step(table)
    assert (result(table), len(table.state.terrain), table.state.progress.turn) == (((RED,), None), 3, 6)
    assert not started("monkey", [(5, 5)], [(45, 5)], scenario()).state.army(RED)


@pytest.mark.parametrize(
    ("keys", "blue", "scored"),
    [
        ({}, [(28.5, 15)], [1, 0]),
        ({}, [(28.5, 15), (25, 18.5)], [0, 0]),
        ({}, [(28.6, 15), (25, 18.5)], [1, 0]),
        ({"points": 3}, [(45, 5)], [3, 0]),
        ({"alone": True}, [(28.5, 15)], [0, 0]),
        ({"alone": True}, [(28.6, 15)], [1, 0]),
        ({"owner": "west"}, [(45, 5)], [0, 0]),
        ({"owner": "East"}, [(45, 5)], [1, 0]),
    ],
)
def test_who_scores_an_objective(keys, blue, scored):
    assert (
        end_turn(started("ed", [(22, 15), (23, 13)], blue, scenario(turns=3, objectives=[HILL | keys])))
        == scored
    )


def test_an_objective_stays_held_until_an_enemy_comes():
    table = started("ed", [(25, 14)], [(45, 5)], scenario(turns=9, objectives=[HILL | {"stay_held": True}]))
    end_turn(table)
    put(table, 1, 5, 5)
    assert end_turn(table) == [2, 0]
    put(table, 1, 25, 13)
    put(table, 2, 25, 17)
    assert end_turn(table) == [2, 0]
    put(table, 1, 5, 5)
    put(table, 2, 45, 5)
    assert end_turn(table) == [2, 0]


def test_a_chest_takes_a_whole_turn_and_the_game_ends_with_the_last():
    chests = [HILL | {"whole_turn": True, "once": True}, {"name": "Far", "at": [50, 0], "once": True}]
    table = started("ed", [(25, 14)], [(45, 5)], scenario(turns=9, objectives=chests))
    assert [end_turn(table) for _ in range(3)] == [[0, 0], [1, 0], [1, 0]]
    put(table, 1, 25, 1)
    assert (end_turn(table), result(table)) == ([2, 0], ((RED,), "points"))


def test_a_shaken_figure_holds_nothing():
    table = started("ed", [(25, 14)], [(45, 5)], scenario(turns=2, objectives=[HILL]))
    table.state.change(1, shaken=True)
    assert end_turn(table) == [0, 0]


def test_enough_points_win_at_once_for_allies_and_for_a_team_with_no_role():
    chosen = scenario(points=2, objectives=[HILL])
    for teams, winners in (((0, 1, 0), (RED, GREEN)), ((0, 1, 2), (GREEN,))):
        table = laid("ed", [(5, 5)], [(45, 5)], chosen, teams)
        table.add(GREEN, 25, 15)
        table.start()
        end_turn(table)
        assert not result(table)
        end_turn(table)
        assert result(table) == (winners, "points")


@pytest.mark.parametrize(
    ("blue", "fallen", "ended"),
    [
        ({}, (), ((), "army_left")),
        ({}, (1, 5), ((RED,), "army_left")),
        ({"wins_on_time": True}, (5,), ((BLUE,), "held_out")),
    ],
)
def test_when_time_runs_out_the_larger_share_of_an_army_breaks_a_tie(blue, fallen, ended):
    table = started("ed", [(5, y) for y in (5, 10, 15, 20)], [(45, 5), (45, 9)], scenario(blue=blue, turns=1))
    table.do(Correct(fallen, down=True))
    end_turn(table)
    assert result(table) == ended


def test_zones_lie_along_the_longer_edge_and_can_be_swapped_or_turned():
    chosen = scenario({"zones": [{"along": [0, 20]}]}, {"zones": [{"along": [50, 100], "across": [0, 50]}]})
    spots = [(11.2, 20), (11.4, 20), (45, 5), (45, 25)]

    def strays(**how):
        return [figure.id for figure in zones.strays(laid("ed", spots, (), chosen, **how).state, RED)]

    assert (strays(), strays(first=1), strays(turned=True)) == ([2, 3, 4], [1, 2, 4], [1, 2])
    (table := laid("ed", chosen=chosen)).do(SetArea((at(0, 0), at(30, 0), at(30, 50), at(0, 50))))
    assert zones.place(table.state, (20, 100)) == at(30, 10)


def test_a_place_on_a_crooked_table_has_its_shares():
    (table := laid("ed")).do(SetArea((Point(40, 10), Point(1300, -60), Point(1100, 800), Point(0, 700))))
    for shares in ((0, 0), (12.5, 80), (100, 33.3)):
        assert zones.shares_of(table.state, zones.place(table.state, shares)) == shares
    assert zones.shares_of(table.state, Point(-500, 2000)) == (0, 100)


def test_its_terrain_follows_the_play_area_and_goes_with_it():
    hill = {"kind": "hill", "outline": [[40, 40], [60, 40], [60, 60], [40, 60]]}
    table = laid("ed", chosen=scenario(terrain=[hill, hill | {"kind": "wood"}]))
    table.terrain("fort", 1, 1, 5, 5)
    table.do(SetArea((at(0, 0), at(100, 0), at(100, 50), at(0, 50))))
    assert [(piece.kind, min(piece.outline)) for piece in table.state.terrain] == [
        ("fort", at(1, 1)),
        ("hill", at(40, 20)),
    ]
    table.do(ChooseScenario(None))
    assert [piece.kind for piece in table.state.terrain] == ["fort"]
    table.terrain("hill", 41, 20, 61, 30, height_mm=30)
    for choice in (scenario(terrain=[hill]), None):
        table.do(ChooseScenario(choice))
        assert [piece.height for piece in table.state.terrain] == [None, 30]


def test_in_play_its_places_stay_and_it_cannot_be_changed():
    table = started("ed", [(25, 15)], [(45, 5)], scenario(turns=3, objectives=[HILL]))
    table.do(SetArea((at(20, 0), at(90, 0), at(90, 30), at(20, 30))))
    assert end_turn(table) == [1, 0]
    for action in (ChooseScenario(None), HoldBack((1,), None)):
        with pytest.raises(Refused, match="cannot be changed"):
            table.do(action)


def test_groups_are_laid_out_whole_even_in_a_cramped_zone():
    table = laid("yazan", [(-9, -9)] * 22)
    table.terrain("obstacle", 3, 12, 5, 18)
    army = table.state.army(RED)
    groups = [army[start:end] for start, end in ((0, 4), (4, 11), (11, 13), (13, 18), (18, 22))]
    spots = zones.lay_out(
        table.state, groups, [zones.outline(table.state, Zone(along=(0, 16), across=(20, 80)))]
    )
    assert len(set(spots.values())) == 22
    for group in groups:
        assert len(neighbours.chains([replace(figure, at=spots[figure.id]) for figure in group], 1)) == 1


def test_in_monkey_those_in_their_zones_begin_on_the_table():
    table = started(
        "monkey", [(5, 5), (20, 5)], [(45, 5)], scenario({"zones": [{"along": [0, 20]}]}, turns=3)
    )
    assert [figure.placed for figure in table.state.figures.values()] == [True, False, True]


def ambush(*guards):
    """Blue's archer is about to shoot at figure 1, the king."""
    table = laid("ed", [(5, 15), *guards], chosen=scenario(KING, turns=3))
    archer = table.add(BLUE, 11, 15, "bow")
    table.do(MarkFigure(1))
    table.start()
    while table.play.step is not Step.ARROW:
        step(table)
    return table, archer


def test_the_nearest_guard_falls_in_the_kings_place():
    table, archer = ambush((5, 18), (5, 13))
    table.attack("arrow", archer, 1, 6)
    assert (table.down(1, 2, 3), result(table)) == ([False, False, True], None)


def test_a_king_with_no_guard_near_loses_the_game():
    table, archer = ambush((5, 18.1))
    table.attack("arrow", archer, 1, 6)
    assert (table.down(1, 2), result(table)) == ([True, False], ((BLUE,), "marked_fell"))


def test_nobody_shields_a_king_that_the_players_say_has_fallen():
    table, _ = ambush((5, 13))
    table.do(Correct((1,), down=True))
    assert result(table) == ((BLUE,), "marked_fell")


@pytest.mark.parametrize("name", GAMES)
def test_the_king_wins_by_ending_a_turn_at_his_goal(name):
    chosen = scenario(KING | {"zones": [{"along": [0, 10]}]}, {"wins_on_time": True}, turns=2)
    table = started(name, [(2, 5), (2, 15)], [(45, 25)], chosen)
    put(table, 1, 30, 5)
    end_turn(table)
    put(table, 2, 9.6, 15)
    assert not result(table)
    end_turn(table)
    assert result(table) == ((RED,), "got_through")


def test_only_a_side_with_an_escort_marks_a_figure_and_a_removed_one_is_replaced():
    table = started("ed", [(2, 5), (2, 15)], [(45, 25)], scenario(KING))
    with pytest.raises(Refused, match="can be marked"):
        table.do(MarkFigure(3))
    table.do(MarkFigure(2))
    table.do(Remove((2,)))
    assert escorts.marked(table.state)[RED].id == 1 and not result(table)


@pytest.mark.parametrize("name", GAMES)
def test_the_rearmost_wait_and_arrive_in_their_zone(name):
    table = started(name, [(2, 5), (2, 6.5), (10, 15), (10, 16.5)], [(45, 25)], scenario(LATE, turns=3))
    assert [figure.id for figure in table.state.army(RED)] == [3, 4]
    table.move(1, -5, 5)  # off the table, which is no move
    end_turn(table)
    assert all(20 <= table.where(n)[0] <= 30 and 0 <= table.where(n)[1] <= 6 for n in (1, 2))
    assert len(table.state.army(RED)) == 4 and not table.state.progress.waiting


def test_players_choose_who_waits_and_its_unit_waits_with_it():
    table = laid("yazan", [(2, 5), (2, 6.5), (10, 15), (10, 16.5)], [(45, 25)], scenario(LATE, turns=3))
    for figures, turn in (((3,), 3), ((5,), 2)):
        with pytest.raises(Refused, match="nobody of that side arrives"):
            table.do(HoldBack(figures, turn))
    table.do(HoldBack((3,), 2))
    table.start()
    assert table.state.progress.waiting == {3: 2, 4: 2}


@pytest.mark.parametrize("name", GAMES)
def test_those_who_wait_come_at_once_if_nobody_else_is_left(name):
    table = started(name, [(2, 5), (10, 15)], [(45, 25)], scenario(LATE, turns=3))
    table.do(Correct((2,), down=True))
    assert [figure.id for figure in table.state.army(RED)] == [1] and not result(table)
