import json
import shutil

import pytest

from assistant.geometry import Point
from assistant.practice.blocks import TERRAIN
from assistant.practice.line_ups import opening_toys, opening_units
from assistant.practice.table import Layout, PracticeTable, footprint
from assistant.scenes.view import View
from assistant.table import Pixel, Pose
from tests.test_formats import V1

FIRST = opening_toys()[0].at


@pytest.fixture
def file(tmp_path):
    return tmp_path / "toys.json"


def toys(file):
    return Layout.model_validate_json(file.read_text()).toys


def pixel(at):
    return Pixel(*View().project([(*at, 0)])[0, :2])


def carry(table, start, end):
    assert table.grab(pixel(start))
    table.drag(pixel(end))
    table.drop()


def test_felling_twice_leaves_a_toy_down_and_a_tip_stands_it_up(file):
    table = PracticeTable(file)
    assert table.fell(pixel(FIRST))
    once = toys(file)
    assert table.fell(pixel(FIRST)) and not table.fell(pixel(Point(0, 0)))
    assert toys(file) == once and [toy.fallen for toy in once] == [True] + [False] * 9
    assert table.tip(pixel(FIRST)) and not toys(file)[0].fallen


def test_a_toy_is_carried_onto_the_hill_and_not_into_the_wall(file):
    table, (hill, wall) = PracticeTable(file), TERRAIN
    assert table.grab(pixel(FIRST))
    table.drag(Pixel(*View().project([*hill.middle, hill.height])[:2]))
    table.drop()
    assert toys(file)[0].at == pytest.approx(hill.middle, abs=0.1)
    carry(table, toys(file)[1].at, wall.middle)
    assert wall.room(footprint(toys(file)[1])) > 0


def test_the_line_up_outlasts_play_and_a_restart(file):
    table = PracticeTable(file)
    carry(table, FIRST, Point(-100, 0))
    table.keep_line_up()
    kept = toys(file)
    assert kept != opening_toys()
    for _ in range(2):
        carry(table, kept[0].at, Point(100, 0))
        table.tip(pixel(kept[1].at))
        table.reset(opening_toys(), line_up=True)
        assert toys(file) == kept
    table.reset(opening_toys())
    assert toys(file) == opening_toys()
    PracticeTable(file).reset(opening_toys(), line_up=True)
    assert toys(file) == kept and json.loads(file.read_text())["version"] == 1


def test_the_first_march_adds_nothing_to_a_move_that_was_made(file):
    (table := PracticeTable(file)).keep_line_up()
    carry(table, FIRST, Point(FIRST.x + 100, FIRST.y))
    before = toys(file)
    table.march()
    marched = toys(file)
    assert before[0].mould == "bow" and marched[0] == before[0]
    assert [now.mould for now, then in zip(marched, before, strict=True) if now != then] == ["bow"] * 3
    table.march()
    assert toys(file) == marched


def test_units_are_set_out_whatever_line_up_was_kept_of_other_toys(file):
    table = PracticeTable(file)
    table.keep_line_up()
    table.reset(opening_units(), line_up=True)
    assert toys(file) == opening_units() and PracticeTable(file).has_the_like_of(opening_units())


def test_the_camera_can_tell_whether_each_toy_of_the_units_has_fallen(file, detector):
    table = PracticeTable(file)
    table.reset(opening_units())
    assert [seen.pose for seen in detector.detect(table.read()[1])] == [Pose.STANDING] * 14
    for toy in opening_units():
        table.fell(pixel(toy.at))
    assert [seen.pose for seen in detector.detect(table.read()[1])] == [Pose.FALLEN] * 14


def test_an_old_file_has_no_line_up_so_the_opening_one_is_used(file):
    shutil.copy(V1 / "toys.json", file)
    table = PracticeTable(file)
    assert not table.terrain()
    carry(table, toys(file)[0].at, Point(0, 0))
    assert toys(file) != opening_toys()
    table.reset(opening_toys(), line_up=True)
    assert toys(file) == opening_toys()


def test_it_knows_what_stands_at_a_place_after_the_toys_have_changed(file):
    table, there = PracticeTable(file), Point(0, 0)
    assert [table.kind_at(pixel(at)) for at in (FIRST, there)] == ["bow", None]
    carry(table, FIRST, there)
    assert [table.kind_at(pixel(at)) for at in (FIRST, there)] == [None, "bow"]
