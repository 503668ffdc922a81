"""The tower's template is true to size, and what it builds lets a die through."""

import math
from itertools import combinations

import cv2
import numpy as np
import pypdfium2
import pytest
from shapely import LineString, Point, affinity, box
from typer.testing import CliRunner

from assistant.cli import app
from assistant.devices import tower_shape as shape
from assistant.devices import tower_template

PX = 6  # to a millimetre
DIE = 20 * math.sqrt(3)  # across its corners
CARD = 1
# An SG90 seen along its shaft: the largest of three published drawings.
SERVO = affinity.translate(box(-6.3, -6.3, 6.3, 16.6), *shape.SHAFT)
SERVO_LUGS, SERVO_ABOVE_LUGS = 32.2, 8.4

RAMPS = [LineString(ramp) for ramp in shape.RAMPS]
BACK = LineString([(0, 0), (0, shape.HEIGHT)])
FRONT = LineString([(shape.WIDTH, shape.DOORWAY), (shape.WIDTH, shape.HEIGHT)])


def door(degrees, tail=shape.DOOR_TAIL):
    """From the side, with its flap, once it has swung down so far."""
    shut = box(-shape.DOOR_REACH, -shape.DOOR_RISE, tail, shape.DOOR_RISE)
    return affinity.translate(affinity.rotate(shut, degrees, (0, 0)), *shape.SHAFT)


def test_a_large_die_passes_every_gap():
    fixed = [(RAMPS[0], FRONT), (RAMPS[1], BACK), (RAMPS[2], FRONT), *combinations(RAMPS, 2)]
    assert min(a.distance(b) for a, b in fixed + [(door(90), r) for r in RAMPS]) == pytest.approx(39, abs=0.5)
    assert min(door(80).distance(other) for other in (BACK, *RAMPS)) > DIE + CARD  # a servo may stop short


def test_the_trapdoor_swings_clear_of_everything_and_holds_a_small_die_when_shut():
    for degrees in range(91):
        assert min(door(degrees).distance(other) for other in (BACK, FRONT, *RAMPS)) > CARD
        assert door(degrees, tail=-shape.NOTCH_REACH).distance(SERVO) > CARD / 2
    assert shape.NOTCH_DEPTH > SERVO_ABOVE_LUGS + CARD
    assert max(door(0).distance(BACK), door(0).distance(FRONT), shape.DOOR_GAP, shape.NOTCH_DEPTH) < 12


def test_dice_slide_and_even_a_small_one_breaks_the_beam():
    assert all(abs(top.y - foot.y) / abs(top.x - foot.x) > 0.55 for top, foot in shape.RAMPS)
    height = Point(shape.BEAM).distance(RAMPS[-1])
    assert shape.BEAM_HOLE / 2 + CARD < height < 12 - shape.BEAM_HOLE / 2


def test_the_servo_fits_its_slot_and_the_two_side_walls_match():
    left, right = (sheet[0][1] for sheet in tower_template.sheets()[:2])
    slot, beam = (affinity.affine_transform(h, [-1, 0, 0, -1, shape.WIDTH, shape.HEIGHT]) for h in left.holes)
    pin, facing = (affinity.affine_transform(h, [1, 0, 0, -1, 0, shape.HEIGHT]) for h in right.holes)
    assert slot.contains(SERVO) and slot.bounds[3] - slot.bounds[1] < SERVO_LUGS - 6
    assert pin.centroid.distance(Point(shape.SHAFT)) < 0.01 and beam.centroid.distance(facing.centroid) < 0.01
    for ours, theirs in zip(left.guides[:3], right.guides[:3], strict=True):
        assert [(shape.WIDTH - x, y) for x, y in ours] == list(theirs)


@pytest.fixture(scope="module", params=[("a4", (297, 210)), ("letter", (279.4, 215.9))], ids=lambda p: p[0])
def sheets(request, tmp_path_factory):
    """As the command writes them, in shades of grey."""
    (paper, size), out = request.param, tmp_path_factory.mktemp("tower") / "tower.pdf"
    done = CliRunner().invoke(app, ["tower-template", "--out", str(out), "--paper", paper])
    assert "actual size" in done.stdout
    with pypdfium2.PdfDocument(out) as document:
        assert all("15 cm" in page.get_textpage().get_text_bounded() for page in document)
        pages = [page.render(scale=PX * 25.4 / 72).to_numpy()[..., 0].copy() for page in document]
    assert np.divide(pages[0].shape, PX) == pytest.approx(size, abs=0.3)
    return pages


def test_nothing_is_printed_within_half_an_inch_of_the_edge(sheets):
    margin = round(12.7 * PX)
    for sheet in sheets:
        assert (sheet < 250).sum() == (sheet[margin:-margin, margin:-margin] < 250).sum() > 0


def test_each_part_and_the_ruler_print_apart_and_at_their_true_size(sheets):
    def sizes(sheet):
        """Of each joined-up piece of ink."""
        stats = cv2.connectedComponentsWithStats((sheet < 128).astype(np.uint8))[2]
        return stats[1:, [cv2.CC_STAT_WIDTH, cv2.CC_STAT_HEIGHT]] / PX - 0.3  # less the line's own width

    ruler, walls, beam = (10, 150), (170, 250), (5, 5)
    wanted = [
        [walls, (13, 23.5), beam, ruler],
        [walls, (2, 2), beam, ruler],
        [(99, 58.8), (99, 102.3), ruler],
        [(100, 90), (84, 74), (40, 18), ruler],
    ]
    for sheet, parts in zip(sheets, wanted, strict=True):
        found = sizes(sheet)
        assert [part for part in parts if np.abs(found - part).max(axis=1).min() > 0.4] == []
