import math

import numpy as np
import pytest

from assistant.geometry import Point
from assistant.scenes import shapes
from assistant.scenes.generator import FIGURE_MM, Dresser, Supplies, any_stage
from assistant.scenes.mesh import ORIGIN, UP, Mesh, Slot, xyz
from assistant.scenes.paint import plastic
from assistant.scenes.stage import Stage, cloth_at
from assistant.scenes.tracer import Lamp, Light
from assistant.scenes.view import View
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


@pytest.mark.parametrize("name", [*shapes.FIGURES, *shapes.STRANGERS])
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


@pytest.mark.parametrize("kinds", [shapes.CLUTTER, shapes.TERRAIN, shapes.PLATFORMS])
def test_all_scenery_can_be_built(kinds):
    for name in kinds:
        solids = [shapes.sculpt(name, number).solid for number in range(6)]
        assert all(np.isfinite(s.vertices).all() and s.areas().sum() > 0.05 for s in solids), name


def test_the_strangers_are_never_in_a_training_scene(monkeypatch):
    asked, sculpt = set(), shapes.sculpt
    monkeypatch.setattr(shapes, "sculpt", lambda name, number: asked.add(name) or sculpt(name, number % 2))
    for seed in range(25):
        any_stage(np.random.default_rng(seed), 320, Supplies())
    assert asked >= {*shapes.FIGURES, *shapes.TERRAIN} and not asked & {*shapes.STRANGERS}


@pytest.mark.parametrize("form", ["ranks", "scrum", "heap", "rows"])
def test_a_crowd_is_packed(form):
    dresser = Dresser(np.random.default_rng(1), ABOVE, Supplies())
    dresser.crowd(10, form)
    places = [thing.solid.vertices[:, :2].mean(axis=0) for thing in dresser.stage.things]
    nearest = [sorted(math.dist(a, b) for b in places)[1] for a in places]
    assert len(places) >= 5 and np.median(nearest) < 1.2 * FIGURE_MM
    assert (Pose.FALLEN in dresser.stage.poses) == (form != "ranks")
