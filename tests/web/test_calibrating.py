from contextlib import closing
from random import Random

import pytest

from assistant.cli import rooms
from assistant.practice.scene import MARKERS, draw
from assistant.vision.capture.pictures import encode
from assistant.web import create_app
from tests.scenes import SMALL


def send_photo(client, query="", markers=MARKERS):
    photo = encode(draw(SMALL, [], markers))
    return client.post(f"/api/photo{query}", data=photo, content_type="application/octet-stream")


def test_photos_keep_their_marker_width_across_a_restart(detector, tmp_path):
    calibrations = []
    for query in ("?marker_mm=80", ""):
        room = rooms.real_room(tmp_path, detector, "none", Random(0))
        with closing(room.session):
            offered = room.live.marker_mm
            assert send_photo(create_app(room).test_client(), query).status_code == 200
            calibrations.append(room.live.calibration)
    assert offered == calibrations[1].marker_mm == 80
    assert calibrations[1].area == calibrations[0].area


@pytest.mark.parametrize(
    ("query", "told"),
    [
        (
            "",
            "Found 2 of the 4 markers (missing: 2, 3). Lay all four flat, uncovered and wholly in view.",
        ),
        ("?marker_mm=5", "The side of a marker's black square must be from 10 to 1000 mm."),
    ],
)
def test_errors_are_whole_sentences(query, told, client):
    assert send_photo(client, query, MARKERS[:2]).json["error"] == told
