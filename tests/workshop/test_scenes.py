import math

import numpy as np
import pytest

from assistant.geometry import Point
from assistant.scenes import mix, shapes
from assistant.scenes.board_games import chess_stage, low_lamp, race_game_stage
from assistant.scenes.boards import printed_board
from assistant.scenes.generator import FIGURE_MM, Dresser, Supplies, any_stage
from assistant.scenes.mesh import ORIGIN, UP, Mesh, Slot, xyz
from assistant.scenes.paint import plastic
from assistant.scenes.stage import Stage, cloth_at
from assistant.scenes.tracer import Lamp, Light
from assistant.scenes.view import View
from assistant.scenes.wargames import regiment, scrum_stage, wargame_stage
from assistant.table import Pose

RED = plastic(np.array([0.02, 0.02, 0.7]), gloss=0)
ABOVE = View((120, 120), 120, tilt=0, lens=50)  # a millimetre to a pixel, with almost no perspective


def bare(view=ABOVE):
    light = Light(np.full(3, 0.2), (Lamp(xyz(1, 0, 1), np.full(3, 0.8), 0.01),))
    return Stage(view, light, [cloth_at(np.full((8, 8, 3), 200, np.uint8), Point(0, 0), 100, 0, True)])


def block(deep, wide, high):
    mesh = Mesh()
    mesh.block(ORIGIN, deep, wide, high, Slot.BODY)
    return shapes.Shape.standing(mesh.solid(), 1)


def put(stage, shape, at, pose=Pose.STANDING, seed=0, **how):
    return stage.put(shape, RED, FIGURE_MM, Point(*at), 0, np.random.default_rng(seed), pose, **how)


def test_a_label_and_a_shadow_are_where_geometry_puts_them():
    stage = bare()
    put(stage, block(0.4, 0.6, 1), (20, -10))
    light, labels = stage.render()
    assert labels[0].box == pytest.approx((74, 41, 86, 59), abs=0.6)
    assert labels[0].base == pytest.approx((79.5, 49.5), abs=0.01)
    assert light[50, 80].argmax() == 2 and light[50, 80, 0] < 0.05
    # The lamp is 45 degrees up in the east, so the shadow is as long as the block is tall.
    assert light[50, 48, 0] < 0.4 * light[50, 38, 0] and light[50, 95, 0] > 0.9 * light[50, 38, 0]


def test_things_do_not_pass_through_each_other_but_stand_on_floors_and_lie_in_heaps():
    stage, post = bare(), block(0.3, 0.3, 1)
    assert put(stage, block(2, 2, 0.5), (0, 0), None, floor=True)
    assert put(stage, post, (0, 0)) and stage.things[-1].at[2] == pytest.approx(15, abs=0.1)
    assert not put(stage, post, (3, 0))
    assert put(stage, post, (100, 0), Pose.FALLEN) and not put(stage, post, (100, 0), Pose.FALLEN)
    assert put(stage, post, (100, 0), Pose.FALLEN, heaped=True)
    assert stage.things[-1].solid.vertices[:, 2].min() > 3


def test_scenery_and_hidden_figures_get_no_label():
    stage = bare(View((120, 120), 120, tilt=60, lens=50))
    assert put(stage, block(0.3, 0.3, 0.5), (0, -10)) and put(stage, block(2, 0.2, 2), (0, 5), None)
    assert put(stage, block(0.4, 0.4, 1), (45, 0))
    assert list(stage.render()[1]) == [2]


@pytest.mark.parametrize("name", [name for name in shapes.TOYS if name not in shapes.LARGE])
def test_every_kind_of_toy_stands_on_its_base_and_lies_on_the_table(name):
    for number in range(4):
        shape, stage = shapes.sculpt(name, number), bare()
        assert put(stage, shape, (0, 0)) and put(stage, shape, (150, 0), Pose.FALLEN, number)
        standing, fallen = stage.things
        assert [t.solid.vertices[:, 2].min() for t in stage.things] == pytest.approx([0, 0], abs=0.01)
        assert 0.45 < (standing.top - standing.at) @ UP / FIGURE_MM < 2
        assert fallen.turn[2, 2] < 0.63


def test_beasts_fall_on_their_sides_and_on_their_backs():
    random = np.random.default_rng(0)
    ups = [shapes.sculpt("beast", 0).toppled(random)[2, 2] for _ in range(60)]
    assert 2 < sum(up < -0.7 for up in ups) < 30


@pytest.mark.parametrize(
    "kinds", [shapes.CLUTTER, shapes.DRINKS, shapes.TERRAIN, shapes.BATTLEFIELD, shapes.PLATFORMS]
)
def test_all_scenery_can_be_built(kinds):
    for name in kinds:
        solids = [shapes.sculpt(name, number).solid for number in range(6)]
        assert all(np.isfinite(s.vertices).all() and s.areas().sum() > 0.05 for s in solids), name


def test_the_strangers_are_never_in_a_training_scene(monkeypatch):
    asked, sculpt = set(), shapes.sculpt
    monkeypatch.setattr(shapes, "sculpt", lambda name, number: asked.add(name) or sculpt(name, number % 2))
    for seed in range(25):
        any_stage(np.random.default_rng(seed), 320, Supplies())
    for build in {*mix.BATTLES, *mix.OTHER_GAMES, *mix.FOR_OBJECTS} - {any_stage}:
        for seed in range(12):
            build(np.random.default_rng(seed), 160, Supplies())
    assert asked >= {*shapes.FIGURES, *shapes.TERRAIN, *shapes.TROOPS, *shapes.LARGE, *shapes.BATTLEFIELD}
    assert not asked & {*shapes.STRANGERS}


@pytest.mark.parametrize("form", ["ranks", "scrum", "heap", "rows"])
def test_a_crowd_is_packed(form):
    dresser = Dresser(np.random.default_rng(1), ABOVE, Supplies())
    dresser.crowd(10, form)
    places = [thing.solid.vertices[:, :2].mean(axis=0) for thing in dresser.stage.things]
    nearest = [sorted(math.dist(a, b) for b in places)[1] for a in places]
    assert len(places) >= 5 and np.median(nearest) < 1.2 * FIGURE_MM
    assert (Pose.FALLEN in dresser.stage.poses) == (form != "ranks")


@pytest.mark.parametrize("name", shapes.LARGE)
def test_a_large_figure_has_one_label_and_its_base_is_under_it(name):
    stage = bare(View((160, 160), 160, tilt=40, lens=50))
    assert put(stage, shapes.sculpt(name, 0), (0, 0))
    (label,) = stage.render()[1].values()
    assert label.base == pytest.approx((79.5, 79.5), abs=0.01) and label.box.holds(label.base)


def test_a_regiment_stands_base_to_base_on_its_tray_and_each_is_a_figure():
    dresser = Dresser(np.random.default_rng(0), View((160, 160), 320, tilt=35, lens=5), Supplies())
    regiment(dresser, 3, 5)
    tray, *rankers = dresser.stage.things
    places = [thing.at[:2] for thing in rankers]
    assert len(rankers) >= 12 and sorted(dresser.stage.render()[1]) == list(range(1, len(rankers) + 1))
    assert np.median([sorted(math.dist(a, b) for b in places)[1] for a in places]) < 0.9 * FIGURE_MM
    assert [thing.at[2] for thing in rankers] == pytest.approx([tray.top[2]] * len(rankers), abs=0.5)


def test_a_board_is_printed_in_the_colours_of_its_pieces():
    blue, _, red = printed_board(np.random.default_rng(0), [RED.palette[0]]).reshape(-1, 3).T
    assert np.mean((red > 160) & (blue < 90)) > 0.02


def test_a_low_lamp_casts_shadows_longer_than_the_pieces():
    for seed in range(10):
        ((x, y, z),) = (lamp.towards for lamp in low_lamp(np.random.default_rng(seed)).lamps)
        assert math.hypot(x, y) > z


@pytest.mark.parametrize("build", [race_game_stage, chess_stage, wargame_stage, scrum_stage])
def test_a_game_has_figures_some_of_them_cut_by_the_edge_and_its_seed_fixes_it(build):
    def labels(seed):
        return list(build(np.random.default_rng(seed), 192, Supplies()).render()[1].values())

    found = [labels(seed) for seed in range(4)]
    boxes = [label.box for scene in found for label in scene]
    assert len(boxes) >= 8 and any(min(box) == 0 or max(box) == 192 for box in boxes)
    assert labels(0) == found[0]


@pytest.mark.parametrize("shares", [mix.BATTLES, mix.OTHER_GAMES, mix.FOR_OBJECTS])
def test_a_mix_gives_a_stage(shares):
    assert mix.stage_from(shares, np.random.default_rng(0), 64, Supplies()).view.size == (64, 64)
