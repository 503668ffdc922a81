"""A projector's alignment, and what its light does to the tracker, in a rendered closed loop."""

from dataclasses import replace
from itertools import pairwise

import numpy as np
import pytest

from assistant.geometry import Point
from assistant.practice.line_ups import BLUE, RED, opening_toys
from assistant.practice.scene import Toy
from assistant.table import Status
from assistant.vision.projection.projector import SILENCE_S
from tests.arms import Arm
from tests.projection import HILL, TELEVISION, Projector, Rig
from tests.vision.lit_table import LitTable, ring

ON_THE_HILL = Point(-40, -160), Point(50, -130)
long = pytest.mark.long


def lit(detector, toys=None, *rig, delay=3, **parts):
    table = LitTable(detector, Rig(toys or opening_toys(), *rig, **parts), delay)
    table.until(table.is_ringed)
    table.wait(2)
    return table


def scrum(gap_mm=27):
    return [
        Toy("sword", colour, Point(way * gap_mm * (rank + 0.5), gap_mm * (file - 1)), 70 * file + 30 * rank)
        for colour, way in ((RED, -1), (BLUE, 1))
        for rank in range(2)
        for file in range(3)
    ]


def happened(table):
    changes, table.changes = table.changes, []
    return sorted(change.what for change in changes)


@pytest.mark.parametrize(
    "projector",
    [
        Projector(turn=183, slant=30, bearing=120, mirrored=True),
        pytest.param(Projector(span_mm=2000, turn=70, slant=35), marks=long),
        pytest.param(Projector(brightness=0.4), marks=long),
        pytest.param(Projector(brightness=6), marks=long),
    ],
)
def test_it_rings_toys_on_a_busy_cloth_and_an_undeclared_hill_and_the_table_stays_settled(
    detector, projector
):
    toys = opening_toys()
    toys[0], toys[5] = (replace(toy, at=at) for toy, at in zip(toys[::5], ON_THE_HILL, strict=True))
    table = LitTable(detector, Rig(toys, projector, cloth="patterned", hills=[HILL]))
    began = len(table.statuses)
    assert table.until(table.is_ringed) < 3
    table.wait(2)
    assert table.is_ringed() and set(table.statuses[began:]) == {Status.SETTLED} and not table.changes


@long
@pytest.mark.parametrize("bump", [(5, 0.3), (18, 2), (90, 8)])
def test_it_aligns_again_when_it_is_bumped_a_little_or_a_lot(detector, bump):
    table = lit(detector)
    table.rig.bump_projector(*bump)
    assert not table.is_ringed()
    assert table.until(table.is_ringed) < 4 and not table.changes


@long
def test_a_bumped_camera_is_followed_with_the_light_on(detector):
    table = lit(detector, cloth="patterned")
    table.rig.bump_camera()
    table.wait(5)
    assert table.is_ringed() and not table.changes


@pytest.mark.parametrize(
    "projector", [Projector(), *(pytest.param(p, marks=long) for p in (TELEVISION, Projector(brightness=5)))]
)
def test_toys_under_its_lines_are_seen_to_move_and_fall_and_no_others_do(detector, projector):
    table = LitTable(detector, Rig(scrum(), projector))
    table.until(table.is_ringed_as_seen)
    goal = Point(-200, 90)
    table.more = [
        ring(table.rig.place(goal), 18, "#ffffff", "ghost"),
        ring(table.rig.place((0, 0)), 50, kind="reach"),
    ]
    table.wait(2)
    table.rig.move(1, (goal.x + 9, goal.y))  # from among the rest, and on to the line
    table.step()
    assert table.until(table.is_ringed_as_seen) < 2 and happened(table) == ["moved"]
    table.rig.tip(1)
    table.wait(2)
    assert happened(table) == ["tipped"] and table.is_ringed_as_seen()


@pytest.mark.parametrize("wait_s", [0.4, pytest.param(0, marks=long)])
def test_a_toy_that_leaves_a_scrum_before_the_light_is_steady_is_seen_to_go(detector, wait_s):
    table = LitTable(detector, Rig(scrum(), Projector(brightness=3, slant=35, bearing=90)))
    table.until(table.rings)
    table.wait(wait_s)
    table.rig.move(1, (-200, 90))
    table.wait(2)
    assert happened(table) == ["moved"]


@long
def test_a_toy_that_a_hand_takes_as_the_light_comes_on_is_seen_to_go(detector):
    table = LitTable(detector, rig := Rig(scrum()), delay=6)
    table.until(table.rings)
    table.wait(0.6)
    for rig.hand in (Point(-13, 150), Point(-13, 70), Point(-13, 0)):
        table.step()
    rig.move(1, (-200, 90))
    for rig.hand in (Point(-100, 60), Point(-200, 90), Point(-200, 250), None):
        table.step()
    table.wait(4)
    assert happened(table) == ["moved"]


@pytest.mark.parametrize("wait_s", [0, *(pytest.param(each, marks=long) for each in (0.1, 0.2))])
def test_a_hand_that_comes_just_as_the_dots_go_is_a_hand_and_fells_nothing(detector, wait_s):
    toys = [
        Toy("sword", c, Point(x, 36 * n - 54), 20) for c, x in ((RED, -110), (BLUE, 110)) for n in range(4)
    ]
    table = LitTable(detector, rig := Rig(toys, Projector(brightness=3, slant=35, bearing=90)), delay=1)
    table.until(table.rings)
    table.wait(wait_s)
    rig.arm, rig.hand, began = Arm(edge="bottom"), toys[2].at, len(table.statuses)
    table.wait(0.8)
    assert set(table.statuses[began:]) == {Status.HAND}
    rig.hand = None
    table.wait(1.5)
    assert not table.changes


@long
@pytest.mark.parametrize("index", [1, 4])
def test_a_white_toy_that_a_bright_light_burns_out_is_seen_to_leave(detector, index):
    toys = [replace(toy, colour=(225, 225, 225)) if toy.colour == RED else toy for toy in scrum()]
    table = LitTable(detector, Rig(toys, Projector(brightness=4, slant=30), cloth="patterned"))
    table.until(table.rings)
    table.wait(2)
    table.rig.move(index, (-200, 90))
    table.wait(2.5)
    assert happened(table) == ["moved"]


@long
def test_a_bump_that_comes_before_any_ring_has_been_seen_is_noticed_too(detector):
    table = LitTable(detector, Rig(opening_toys(), cloth="patterned"))
    table.until(table.rings)
    table.rig.bump_projector()
    table.wait(0.5)
    assert table.until(table.is_ringed) < 6 and not table.changes


@long
def test_a_toy_that_is_hardly_darker_than_the_table_is_seen_to_leave_its_ring(detector):
    toys = [*opening_toys()[1:], Toy("sword", (112, 148, 175), Point(0, 0))]
    table = lit(detector, toys)
    table.rig.move(len(toys) - 1, (120, 60))
    table.wait(2)
    assert happened(table) == ["moved"]


@long
def test_light_that_comes_far_later_than_it_did_is_still_not_taken_for_a_change(detector):
    table = lit(detector, delay=1)
    table.lag(12)
    table.more, began = [ring(table.rig.place((0, 0)), 18, "#ffffff")], len(table.statuses)
    table.wait(4)
    assert set(table.statuses[began:]) == {Status.SETTLED}
    table.rig.move(2, (8, 0))
    table.wait(6)
    assert happened(table) == ["moved"] and table.is_ringed()


def test_a_page_that_has_frozen_is_not_waited_for_and_its_light_changes_nothing(detector):
    table = lit(detector)
    table.answering = False
    table.wait(SILENCE_S + 0.5)
    table.rig.move(2, (-200, 0))
    table.step()
    assert table.state == "off" and table.until(lambda: table.changes) <= 0.5
    table.wait(1)
    table.switched_on = False
    table.wait(2)
    assert happened(table) == ["moved"] and table.tracker.status is Status.SETTLED


@long
def test_it_says_when_its_light_is_not_seen_and_aligns_once_it_is(detector):
    table = lit(detector)
    table.switched_on = False
    table.until(lambda: table.state == "unseen")
    table.until(lambda: not table.slide.shapes)
    table.until(lambda: table.slide.shapes)  # the dots again
    table.rig.move(2, (-200, 0))
    assert table.until(lambda: table.changes) <= 0.5 and happened(table) == ["moved"]
    table.switched_on = True
    table.until(table.is_ringed)


@long
def test_nothing_flashes_however_a_hand_fidgets(detector):
    table, random = lit(detector), np.random.default_rng(1)
    for step in range(60):
        table.rig.hand = Point(*random.uniform(-60, 60, 2) - (300, 0)) if step % 5 < 2 else None
        table.step()
    table.until(table.is_ringed)
    for shape in {shape for slide in table.slides for shape in slide.shapes}:
        shown = [shape in slide.shapes for slide in table.slides]
        comings = [step for step, (was, now) in enumerate(pairwise(shown)) if now > was]
        assert all(later - earlier > 10 / 3 for earlier, later in pairwise(comings))
    assert not table.changes
