"""Outlines as fingers draw them, and as older games have them."""

import math
from random import Random

import pytest
from shapely import LinearRing, Polygon, get_parts, make_valid

from assistant.errors import UserError
from assistant.game.controls import Controls
from assistant.geometry import Point, circle
from assistant.rules.core import outlines
from assistant.rules.core.actions import AddTerrain
from assistant.rules.core.state import Terrain
from tests.benchmarks.scaling import scribble, shaky
from tests.game.playing import do, state
from tests.game.test_opponent import NoCamera

ROUND = circle(Point(600, 375), 100)


def drawn(session, stroke):
    action = AddTerrain(Terrain("hill", tuple(Point(*at) for at in stroke)))
    Controls(session, NoCamera()).act(action, session.now.revision)
    return Polygon(state(session).terrain[-1].outline)


def test_going_round_twice_outlines_the_whole_piece(open_session):
    twice = [*ROUND, *circle(Point(604, 375), 97)]
    assert drawn(open_session(), twice).hausdorff_distance(Polygon(ROUND)) < 4


def test_a_scribble_is_all_that_it_covers_and_is_saved_as_a_plain_outline(open_session):
    piece, stroke = drawn(open_session(), scribble(2000)), LinearRing(scribble(2000))
    assert piece.buffer(3).contains(stroke) and stroke.convex_hull.buffer(1).contains(piece)
    session = open_session()
    assert Polygon(state(session).terrain[0].outline) == piece and len(session.now.rows[-1].action) < 3000


def test_a_shaky_outline_is_smoothed_and_a_ragged_one_is_refused_with_the_limit(open_session):
    session = open_session()
    piece = drawn(session, shaky(2000))
    assert len(piece.exterior.coords) <= 101 and piece.hausdorff_distance(Polygon(shaky(2000))) < 10
    star = [
        Point(600, 375).towards(at, 100 + 200 * (n % 2))
        for n, at in enumerate(circle(Point(600, 375), 1, 400))
    ]
    with pytest.raises(UserError, match="at most 100 corners"):
        drawn(session, star)
    with pytest.raises(UserError, match="at most 2000 points"):
        drawn(session, scribble(2001))
    assert len(state(session).terrain) == 1


def test_an_older_games_scribble_keeps_the_patch_that_it_had(open_session):
    """These corners are those that the first releases found, in 24 seconds."""
    stroke = tuple(Point(x - 300, y - 235) for x, y in scribble(2000))
    do(open_session(), AddTerrain(Terrain("hill", stroke)))
    corners = (659.8, 279.7), (681.2, 293.4), (695.4, 297.4), (707.3, 305.2), (690.1, 286.8), (674.0, 279.3)
    assert state(open_session()).terrain[0].outline == corners


@pytest.mark.parametrize("seed", range(30))
def test_the_quick_way_to_mend_an_outline_finds_the_patch_that_shapely_does(seed, monkeypatch):
    """On a coarse grid, lines are often drawn over again."""
    random = Random(seed)
    place = (lambda: 40 * random.randint(0, 8)) if seed % 2 else (lambda: random.uniform(0, 400))
    points = [Point(place(), place()) for _ in range(random.randint(8, 25))]
    largest = max(get_parts(make_valid(Polygon(points)).buffer(0)), key=lambda patch: patch.area)
    monkeypatch.setattr(outlines, "FEW_CROSSINGS", 0)
    monkeypatch.setattr(outlines, "WOBBLE_MM", 0)
    assert math.isclose(Polygon(outlines.tidied(points)).area, Polygon(largest.exterior).area, rel_tol=0.01)
