"""Taps, the tape and the rings measure from the same footprint."""

import pytest

from assistant.game import commands
from assistant.geometry import INCH, Footprint, gap
from assistant.presentation.overview import rings
from assistant.rules.core.actions import Move, SetOptions, Start
from tests.game.camera import RED_PLASTIC, Toys, toy
from tests.game.playing import do
from tests.rules.table import at

STANDS, LIES = 1, 2


@pytest.fixture(params=["from the first", "in set-up", "in play"])
def toys(request, room):
    """One toy lies with its head towards the other."""
    room.session.submit(commands.NewGame("measure"))
    toys = Toys(room.session, blue=[(20, 10)])
    toys.toys[LIES], toys.keys[LIES] = toy(RED_PLASTIC, 10, 10), "toy2"
    if request.param != "from the first":
        toys.show()
    if request.param != "in play":
        toys.drag_lying(LIES, 10, 10)
    do(room.session, SetOptions({"move": 4}), Start())
    if request.param == "in play":
        toys.drag_lying(LIES, 10, 10)
    return toys


def tape(client, room, *spots, figure=None):
    pixels = room.mapping()[0].to_pixels([at(*spot) for spot in spots]).tolist()
    return client.post("/api/tape", json={"pixels": pixels, "figure": figure}).json["text"]


def test_two_taps_and_the_tape_agree(toys, client, room):
    tapped = client.get(f"/api/view?chosen={LIES}&chosen={STANDS}").json["chosen"]["distance"]["text"]
    assert tapped == "7.5 inches"  # from the head at 11.5, less two half bases
    assert tape(client, room, (19.5, 10), figure=LIES) == tapped
    assert tape(client, room, (20.2, 10.2), figure=LIES) == tapped
    assert tape(client, room, (10.1, 10), (20, 10)) == tapped
    assert tape(client, room, *((10 + x / 4, 10) for x in range(41))) == tapped
    assert tape(client, room, (10.5, 10), figure=LIES) == "0.0 inches"


def test_rings_go_round_all_of_a_lying_toy(toys):
    figure = toys.figure(LIES)
    for ring, inches in zip(rings(toys.guide, figure), (1, 6, 12), strict=False):
        gaps = [gap(figure.footprint, Footprint(point, 0)) for point in ring.points]
        assert figure.head and gaps == pytest.approx([inches * INCH] * len(gaps))


def test_it_still_lies_when_its_ring_is_dragged(toys):
    do(toys.session, Move(LIES, at(10, 12)))
    assert toys.figure(LIES).head == pytest.approx(at(11.5, 12))


def test_its_move_leaves_a_trail_or_a_warning(toys):
    toys.drag_lying(LIES, 10, 13)
    assert [str(mark.label) for mark in toys.prompt.marks if mark.kind == "trail"] == ["3.0 inches"]
    toys.drag_lying(LIES, 10, 15)
    assert "went 5.0 inches" in toys.said
