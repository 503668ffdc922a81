"""A share of the cases of `benchmarks.moved_camera`, and a camera that cannot be followed."""

from dataclasses import replace

import pytest

from assistant.geometry import Point
from assistant.table import Status
from tests.moving_camera import CASES, Game
from tests.scenes import scattered

pytestmark = pytest.mark.long

# The last are hard: a pattern that a half turn leaves alike, twins that it exchanges, toys seen from behind.
SEEDS = [*range(2, 144, 11), 58, 1057, 144]


@pytest.mark.parametrize("seed", SEEDS, ids=lambda seed: ", ".join(CASES[seed % 1000]))
def test_a_moved_camera_is_followed_with_no_false_move_or_length(seed, detector, tmp_path):
    assert +Game(detector, tmp_path, seed, *CASES[seed % 1000]).played() == {"followed": 1}


@pytest.fixture
def game(detector, tmp_path):
    game = Game(detector, tmp_path, 0, "none", "plain", "corners", "in a game")
    game.played()
    return game


def test_a_bare_plain_table_at_a_start_is_not_measured_until_the_players_vouch_for_it(game):
    game.toys, game.keys = scattered(5, seed=9, fallen=0), {}
    game.start()
    game.show(3)
    assert game.live.status is Status.LOST and "where it was last time" in str(game.live.problem)
    assert game.live.calibration is None and game.snapshot is None
    game.live.amend(lambda calibration: calibration, vouched=True)
    game.show(5)
    assert game.live.status is Status.SETTLED and len(game.snapshot.sightings) == 5


def test_a_view_that_nothing_explains_stops_the_measuring_until_the_camera_is_back(game):
    view, before = game.view, game.sightings()
    game.view = replace(view, aim=Point(560, 0), tilt=45, roll=70)
    game.show(3)
    assert game.live.status is Status.LOST and game.live.calibration is None
    game.view = view
    game.show(3)
    assert game.live.status is Status.SETTLED and game.sightings() == before


@pytest.mark.parametrize("seed", range(3))
def test_an_army_that_moves_as_one_on_a_plain_table_is_no_moved_camera(seed, detector, tmp_path):
    game = Game(detector, tmp_path, seed, "none", "plain", "corners", "in a game")
    game.played()
    calibration, army = game.live.calibration, [n for n in range(12) if n % 4]
    before = game.sightings()
    for n in army:
        game.toys[n] = replace(game.toys[n], at=Point(game.toys[n].at.x, game.toys[n].at.y + 24))
    game.show(3, truth=False)
    moved = sorted(game.keys[key] for key, seen in game.sightings().items() if not seen.corrects(before[key]))
    assert game.live.calibration is calibration and moved == army
