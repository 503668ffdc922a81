"""What a projector is given to draw."""

import math
from dataclasses import replace
from importlib.resources import files
from random import Random
from types import SimpleNamespace

import numpy as np
import pytest
import shapely

from assistant.game.commands import NewGame
from assistant.game.controls import Controls
from assistant.game.hardware.projecting import shapes_of
from assistant.geometry import INCH, centre, circle
from assistant.presentation.projected import lit_colours
from assistant.rules import custom
from assistant.rules.core.actions import AddTerrain, Correct, End, Resolve, SetSides, Start
from assistant.rules.core.phases import Begin
from assistant.rules.core.state import Terrain
from assistant.rules.ed.movement import EndMove
from assistant.rules.ed.turn import Initiative
from assistant.situation import ComputerGo
from tests.game.camera import AREA, Toys
from tests.game.players import seated
from tests.game.playing import do, state
from tests.rules.table import at

EVERYWHERE = shapely.box(-1000, -1000, 3000, 3000)
SQUADS = (files("assistant.game.designs") / "examples" / "squads.toml").read_text()


@pytest.fixture
def session(open_session):
    return open_session()


def lit(session, kind=None, lifted=(), reach=EVERYWHERE):
    shapes = shapes_of(session.now, False, reach, frozenset(lifted))
    return [shape for shape in shapes if kind in (None, shape.kind)]


def middle(shape):
    return centre(shape.lines[0][:-1])


def archers(session):
    """Red's, in the west, are about to shoot from ten inches."""
    toys = Toys(session, [(14, 12), (14, 18)], [(25, 12), (25, 18)])
    red = toys.figure(1).side
    do(session, Correct((1, 2), tags=frozenset({"bow"})), Start(), Initiative(red), EndMove(), EndMove())
    return toys


def test_set_up_has_a_ring_round_each_base_in_its_sides_colour_and_nothing_else(session):
    toys = Toys(session, [(4, 4), (4, 9)], [(20, 6)])
    shapes = lit(session)
    assert [shape.kind for shape in shapes] == ["ring"] * 3
    for number, shape in enumerate(shapes, 1):
        red, _, blue = bytes.fromhex(shape.colour[1:])
        assert math.dist(middle(shape), toys.toys[number].at) < 0.1 and (red > blue) == (number < 3)


def test_no_side_is_black_or_like_another():
    colours = [bytes.fromhex(each[1:]) for each in lit_colours(("#111111", "#f5f5f5", "#8a5a2b", "#f08a24"))]
    assert all(max(colour) == 255 for colour in colours)
    assert min(math.dist(a, b) for n, a in enumerate(colours) for b in colours[:n]) > 70


def test_a_lifted_toy_is_shown_how_far_it_may_go_but_not_off_the_table_or_out_of_turn(session):
    toys = Toys(session, [(2, 15)], [(12, 15)])
    do(session, Start(), Initiative(toys.figure(1).side))
    assert not lit(session, "reach") and not lit(session, "reach", ["toy2"])
    (reach,) = lit(session, "reach", ["toy1"])
    points = np.concatenate(reach.lines)
    assert np.linalg.norm(points - at(2, 15), axis=1) == pytest.approx(6 * INCH, abs=0.5)
    assert points[:, 0].min() > -30


def test_an_attack_has_its_arrow_and_the_number_that_it_needs(session):
    toys = archers(session)
    assert [need.text for need in lit(session, "need")] == ["4+", "4+"]
    for number, arrow in enumerate(lit(session, "attack"), 1):
        start, tip = arrow.lines[0]
        assert math.dist(start, toys.figure(number).at) < 30 > math.dist(tip, toys.figure(number + 2).at)


def test_a_volley_of_yazans_needs_a_five(session):
    session.submit(NewGame("yazan"))
    toys = Toys(session, [(14, 12), (14, 13)], [(19, 12), (19, 13)])
    do(session, Start(), Begin(toys.figure(1).side))
    assert [need.text for need in lit(session, "need")] == ["5+"]


def test_each_player_has_the_dice_and_the_words_the_right_way_up_and_clear_of_the_toys(session):
    toys = archers(session)
    do(session, Resolve(toys.guide.plan))
    faces = [face for _, throw in session.now.position.summary.dice for face in throw.faces]
    for west in (True, False):
        own = [s for s in lit(session) if s.level and (s.level.x < 20 * INCH) == west]
        assert sum(len(s.lines) for s in own if s.kind == "die") == sum(faces) + len(faces)
        words = [s for s in own if s.text]
        assert any("of 2" in s.text for s in words)
        for top_left, top_right, _, bottom_left, _ in (s.lines[0] for s in words):
            assert (top_left.x > bottom_left.x) == west == (top_right.y > top_left.y)
    placed = shapely.MultiLineString(
        [line for s in lit(session) if s.text or s.kind == "die" for line in s.lines]
    )
    assert shapely.Polygon(AREA).contains(placed)
    assert min(placed.distance(shapely.Point(toy.at)) for toy in toys.toys.values()) > 30


def test_words_keep_to_where_the_projector_reaches(session):
    archers(session)
    reach = shapely.box(100, 0, 3000, 3000)
    words = lit(session, "prompt", reach=reach)
    assert len(words) >= 2 and all(reach.contains(shapely.LineString(s.lines[0])) for s in words)


def test_a_burst_stays_on_a_casualty_until_it_is_tipped(session):
    toys = archers(session)
    do(session, Correct((3,), down=True))
    (burst,) = lit(session, "burst")
    assert math.dist(middle(burst), toys.toys[3].at) < 0.1 and len(lit(session, "ring")) == 3
    toys.tip(3)
    assert not lit(session, "burst") and len(lit(session, "ring")) == 3


def test_the_computer_has_a_ring_where_it_wants_each_toy_and_an_arrow_from_the_toy(session):
    toys = Toys(session, [(4, 4)], [(28, 6)])
    sides, own = list(state(session).sides), toys.figure(2).side
    sides[own] = replace(sides[own], computer="hard")
    do(session, SetSides(tuple(sides)), Start(), Initiative(own))
    Controls(session, SimpleNamespace(catch_up=lambda: None)).act(ComputerGo(), session.now.revision)
    (ghost,), (arrow,) = lit(session, "ghost"), lit(session, "trail")
    assert ghost.dashed and math.dist(middle(ghost), toys.figure(2).at) < 0.1
    assert math.dist(arrow.lines[0][0], toys.toys[2].at) < 25 > math.dist(arrow.lines[0][1], middle(ghost))


def test_objectives_and_the_winner_are_lit(session):
    session.submit(NewGame(custom.KEY, SQUADS))
    toys = Toys(session, [(4, 4)], [(28, 6)])
    do(session, AddTerrain(Terrain("objective", tuple(circle(at(20, 20), 20, 8)))), Start())
    (objective,) = lit(session, "objective")
    assert math.dist(middle(objective), at(20, 20)) < 1
    do(session, End((toys.figure(1).side,)))
    assert {shape.text for shape in lit(session, "victory")} == {"", "Red wins!"}


def test_a_crowded_table_is_drawn_whole(session):
    random = Random(1)
    spots = [(2 + n % 20 * 2.2 + random.random() / 2, 2 + n // 20 * 2.8) for n in range(200)]
    toys = Toys(session, spots[:100], spots[100:])
    do(session, Start(), Initiative(toys.figure(1).side))
    assert len(lit(session, "ring")) == 200


@pytest.mark.parametrize("key", ["ed", "monkey", "yazan"])
def test_whatever_happens_in_a_game_can_be_drawn(key, session):
    players, kinds = seated(session, key, 1), set()
    for _ in range(50):
        if state(session).ending:
            break
        players.play_on()
        for shape in lit(session):
            assert all(len(line) > 1 and np.isfinite(line).all() for line in shape.lines) and shape.lines
            kinds.add(shape.kind)
    assert kinds >= {"ring", "turn", "prompt", "die", "attack"}
