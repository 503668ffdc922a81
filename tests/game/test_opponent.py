"""The computer as a player. Its strength over 200 games is measured by tests/benchmarks/opponent.py."""

import json
import math
from collections import Counter
from dataclasses import replace
from itertools import islice
from random import Random
from types import SimpleNamespace

import numpy as np
import pytest
from typer.testing import CliRunner

from assistant.cli import app
from assistant.errors import UserError
from assistant.game.commands import Undo
from assistant.game.controls import Controls
from assistant.game.designs.game_file import game_of
from assistant.game.designs.library import game_at
from assistant.game.opponent import hints, tactics_for
from assistant.game.opponent.custom import COVERED
from assistant.game.opponent.simulation import applied, equal_armies, winners
from assistant.game.opponent.tactics import losses
from assistant.game.opponent.trial import Tally, Trial
from assistant.geometry import INCH, Point, circle
from assistant.presentation.overview import big_button
from assistant.rules.core.actions import (
    Add,
    AddTerrain,
    Move,
    Orders,
    Resolve,
    SetSides,
    Start,
)
from assistant.rules.core.dice import TARGET, Roll
from assistant.rules.core.odds import odds
from assistant.rules.core.state import Terrain
from assistant.rules.custom import ground
from assistant.rules.custom.contests import Body, Opposed, Volley
from assistant.rules.custom.odds import exact_odds, expected_wounds
from assistant.rules.ed.movement import EndMove
from assistant.rules.ed.turn import Initiative
from assistant.situation import ComputerGo, MarkScenery, Situation, Toy
from assistant.table import Pose, Sighting
from assistant.web.games.trial_routes import verdict
from tests.game.camera import GREEN_PLASTIC, RED_PLASTIC, Toys
from tests.game.playing import do, press, state
from tests.rules.table import BLUE, RED, at
from tests.test_formats import V1

GAMES = ["ed", "monkey", "yazan", "giants", "squads", "warbands"]


def game(name):
    if name in GAMES:
        return game_at(name)
    return game_of((V1 / "game.toml").read_text().replace('"actions"', f'"{name}"'), name)


@pytest.mark.long
@pytest.mark.parametrize("name", GAMES)
def test_hard_beats_the_others(name):
    """Too few games for the benchmark's targets, but enough to notice a computer that has lost its wits."""
    rules = game(name).rules
    for level, least in (("random", 22), ("easy", 17)):
        assert list(islice(winners(rules, equal_armies(rules), ["hard", level], 7), 30)).count((0,)) >= least


@pytest.mark.parametrize("seed", range(4))
def test_it_reckons_the_ground_as_the_rules_do(seed):
    """It works out many spots at once, apart from the rules. The pieces have bays, and some have heights."""
    rules, random = game("squads").rules, Random(seed)
    table, tactics, design = equal_armies(rules), tactics_for(rules, "hard", random), rules.turns.design
    for kind in ("wood", "obstacle", "hill", "fort") * 3:
        middle = Point(random.uniform(300, 900), random.uniform(150, 600))
        outline = tuple(middle.towards(spot, random.uniform(30, 120)) for spot in circle(middle, 1, 11))
        piece = Terrain(kind, outline, random.choice([None, 0, 20, 45, 70]))
        table = applied(rules, table, AddTerrain(piece), random)
    spots = [Point(random.uniform(250, 950), random.uniform(50, 700)) for _ in range(60)]
    for start in spots[:10]:
        slowed = [ground.slowed_mm(design, table, start, spot) for spot in spots]
        assert tactics.slowed(table, start, np.array(spots)) == pytest.approx(slowed)
        assert sum(slowed) > sum(math.dist(start, spot) for spot in spots)
    seen = [[not ground.block(design, table, spot, other) for other in spots[50:]] for spot in spots[:50]]
    assert tactics.in_sight(table, np.array(spots[:50]), np.array(spots[50:])).tolist() == seen
    assert 0.1 < np.mean(seen) < 0.9
    left = [COVERED ** ground.ground_at(design, table, spot).cover for spot in spots]
    assert tactics.exposure(table, np.array(spots)) == pytest.approx(left) and min(left) < 1


@pytest.mark.parametrize("seed", range(20))
def test_the_quick_odds_of_a_game_file_are_the_exact_ones(seed):
    random = Random(seed)
    own, theirs = (
        Body(random.randint(1, 6), random.choice([None, 2, 5]), random.randint(1, 3)) for _ in "ab"
    )
    sides, dice = random.choice([6, 10]), random.randint(1, 4)
    rolls = Roll(dice, sides), Roll(random.randint(1, 3), sides, role=TARGET)
    for contest in (
        Volley(Roll(dice, sides, random.randint(2, sides)), theirs),
        Opposed(*rolls, random.randint(-3, 1), theirs, random.choice([own, None])),
    ):
        assert list(exact_odds(contest).items()) == list(odds(contest).items())
        assert expected_wounds(contest) == pytest.approx(losses(contest))


def test_it_marches_a_body_as_one_and_says_why_in_a_hint():
    ed = game_at("ed")
    table = equal_armies(ed.rules)
    for action in (Start(), Initiative(RED)):
        table = applied(ed.rules, table, action, Random())
    moves = tactics_for(ed.rules, "hard", Random()).choose(table, RED, False).moves
    shifts = {
        (round(m.to.x - table.figures[m.figure].at.x), round(m.to.y - table.figures[m.figure].at.y))
        for m in moves
    }
    assert len(moves) >= 8 and len(shifts) <= 3
    alert, marks = hints.hint(ed.guide(Situation(table, "inches")), RED, 0)
    assert str(alert.text).startswith(f"Move these {len(moves)} to the rings. That") and len(
        marks
    ) == 2 * len(moves)


class NoCamera:
    def catch_up(self):
        pass


def against_the_computer(session, real_dice=False):
    sides = list(state(session).sides)
    blue = [side.name for side in sides].index("Blue")
    sides[blue] = replace(sides[blue], computer="hard", real_dice=real_dice)
    do(session, SetSides(tuple(sides)), Start(), Initiative(blue))
    return lambda: Controls(session, NoCamera()).act(ComputerGo(), session.now.revision)


def test_its_toy_is_asked_for_and_near_enough_is_good_enough(open_session):
    toys = Toys(open_session(), red=[(10, 10)], blue=[(16, 10), (16, 11.5)])
    go = against_the_computer(toys.session)
    go()
    wanted = {n: toys.figure(n).at for n in (2, 3)}
    assert (
        toys.said == "Move my 2 warriors to their rings, please."
        and big_button(toys.guide).action == ComputerGo()
    )
    toys.move(
        {2: (wanted[2].x / INCH + 0.8, wanted[2].y / INCH), 3: (wanted[3].x / INCH + 2, wanted[3].y / INCH)}
    )
    assert toys.said.endswith("warrior to the ring, please.") and toys.figure(2).at == wanted[2]
    toys.move({3: (wanted[3].x / INCH, wanted[3].y / INCH)})
    assert not toys.said
    go()
    toys.show()  # Red is to move, and measures to the toy itself
    assert math.dist(toys.figure(2).at, wanted[2]) == pytest.approx(0.8 * INCH, abs=0.5) and not toys.said


def test_done_does_not_overtake_a_toy_that_has_just_been_put_down(open_session):
    toys = Toys(open_session(), red=[(10, 10)], blue=[(16, 10)])
    against_the_computer(toys.session)()
    wanted, (task,) = toys.figure(2).at, toys.alerts
    camera = SimpleNamespace(catch_up=lambda: toys.move({2: (wanted.x / INCH, wanted.y / INCH + 2)}))
    Controls(toys.session, camera).act(task.offers[0].action, toys.session.now.revision)
    camera.catch_up()
    assert toys.figure(2).at == wanted and not toys.alerts


def test_toys_moved_all_at_once_are_known_by_their_rings(open_session):
    """Their paths cross, and the tracker takes each for the other."""
    toys = Toys(open_session(), red=[(5, 10)], blue=[(30, 10), (30, 13)])
    against_the_computer(toys.session)
    rings = {2: (26, 13), 3: (26, 10)}
    do(toys.session, Orders(toys.figure(2).side, tuple(Move(n, at(*ring)) for n, ring in rings.items())))
    assert "please" in toys.said
    toys.confuse(2, 3)
    toys.move(rings)
    assert not toys.said and toys.session.now.situation.look(2).at == at(26, 13)


def test_a_file_that_steps_into_its_own_places_has_arrived_and_so_has_a_twin(open_session):
    toys = Toys(open_session(), red=[(5, 10)], blue=[(30, 10), (32, 10), (34, 10)])
    against_the_computer(toys.session)

    def order(rings):
        do(toys.session, Orders(toys.figure(2).side, tuple(Move(n, at(*ring)) for n, ring in rings.items())))
        toys.show()

    order({2: (28, 10), 3: (30, 10), 4: (32, 10)})
    assert "3 warriors" in toys.said
    toys.move({4: (28, 10)})  # which is all that a camera can see of it
    assert not toys.said
    order({2: (28, 13), 3: (30, 7)})
    toys.move({2: (28, 13)})  # the toy that is now figure 3
    assert toys.said.endswith("warrior to the ring, please.")
    toys.move({4: (30, 7)})
    assert not toys.said


@pytest.mark.parametrize(("name", "thing"), [("yazan", "casualty"), *((name, "scenery") for name in GAMES)])
def test_it_sends_no_toy_onto_something_that_only_the_camera_knows_of(name, thing):
    presenter, dice = game(name), Random(0)
    rules = presenter.rules
    table = applied(rules, equal_armies(rules), Start(), dice)
    while not (acting := rules.turns.acting(table)):
        table = applied(rules, table, tactics_for(rules, "hard", dice).opening(RED), dice)

    def rings(situation):
        _, marks = hints.hint(presenter.guide(situation), acting[0], 0)
        return [mark.points[-1] for mark in marks if mark.kind == "trail"]

    seen = Sighting(rings(clear := Situation(table, "inches"))[0], 11, Pose.FALLEN, RED_PLASTIC)
    cluttered = replace(clear, scenery=(seen,))
    if thing == "casualty":  # tipped over where the rules would have it taken off
        fallen = table.fork()
        body = fallen.change(fallen.army(1 - acting[0])[-1].id, down=True, at=seen.at).id
        assert seen.at in rings(Situation(fallen, "inches", {body: Toy(seen, True, unseen=True)}))
        cluttered = Situation(fallen, "inches", {body: Toy(seen, True)})
    assert min(math.dist(ring, seen.at) for ring in rings(cluttered)) > 22


def test_its_own_go_steers_round_scenery_too(open_session):
    toys = Toys(open_session(), red=[(10, 10)], blue=[(16, 10)])
    go = against_the_computer(toys.session)
    go()
    tree = Sighting(toys.figure(2).at, 30, Pose.STANDING, GREEN_PLASTIC)
    press(toys.session, Undo)
    do(toys.session, MarkScenery((tree,)))
    go()
    assert toys.figure(2).at != at(16, 10) and math.dist(toys.figure(2).at, tree.at) > 41


def test_against_a_player_who_holds_their_ground_it_says_that_it_waits_and_soon_comes_on(open_session):
    """Spears outreach a sword, so caution alone would wait for a dozen turns."""
    session = open_session()
    do(session, Add(RED, (at(10, 9), at(10, 11)), frozenset({"spear"})), Add(BLUE, (at(22, 10),)))
    go, said = against_the_computer(session), []
    press(session, Undo)  # Red is to go first
    while not any(figure.down for figure in state(session).figures.values()):
        if session.now.game.guide(session.now.situation).computer is not None:
            go()
            said += [str(each.gist) for each in session.now.position.told]
        else:
            play = state(session).play
            do(
                session,
                Initiative(RED) if not play.acting else EndMove() if play.step == "move" else Resolve(()),
            )
        assert state(session).play.turn <= 7
    assert 1 <= said.count("Blue holds its ground.") <= 3


def test_it_waits_for_real_dice_like_anyone(open_session):
    session = open_session()
    do(session, Add(RED, (at(5, 5),)), Add(BLUE, (at(20, 5),), frozenset({"bow"})))
    go = against_the_computer(session, real_dice=True)
    while session.now.game.guide(session.now.situation).computer is not None:
        go()
    do(session, EndMove())
    go()
    assert session.now.pool.requests[0].side == BLUE and not session.now.position.tally


def test_simulate_is_repeatable_and_refuses_nonsense():
    def run(*words):
        return CliRunner().invoke(app, ["simulate", *words, "--games", "4", "--seed", "1", "--json"])

    first, second = (
        json.loads(run(str(V1 / "game.toml"), "--sides", "Hard, random").stdout) for _ in range(2)
    )
    assert first == second and sum(first["wins"]) + first["draws"] == first["games"] == 4
    for words, message in (
        (["ed", "--sides", "hard"], "give two of"),
        (["chess"], "choose from"),
        (["measure"], "no rules"),
    ):
        assert message in str(run(*words).exception)


def test_a_fight_too_large_to_try_is_refused_with_the_limit(open_session):
    session, trial = open_session(), Trial()
    for side, number in ((RED, 61), (BLUE, 60)):
        do(session, Add(side, tuple(at(2 + n % 20, 2 + n // 20 + 15 * side) for n in range(number))))
    with pytest.raises(UserError, match="at most 120 figures, and this has 121"):
        trial.start(session.now)
    assert trial.tally(session.now) is None


@pytest.mark.parametrize(
    ("red", "blue", "draws", "said"),
    [
        (4, 3, 0, "Too few games to tell."),
        (49, 48, 0, "So far it looks fair."),
        (80, 17, 0, "So far it favours Red."),
        (8, 4, 0, "Too close to call, on these games."),
        (60, 40, 0, "Yes, it is a fair fight."),
        (39, 61, 0, "No: it favours Blue."),
        (2, 1, 97, "Most games are draws."),
    ],
)
def test_the_verdict_on_a_fair_fight_says_what_the_games_so_far_show(red, blue, draws, said):
    tally = Tally("", ((RED,), (BLUE,)), Counter({(RED,): red, (BLUE,): blue, (): draws}))
    assert str(verdict(tally, lambda team: ("Red", "Blue")[team[0]])) == said
