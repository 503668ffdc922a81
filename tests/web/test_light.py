"""The projector's routes, and calibrating with no press."""

from contextlib import closing

import cv2
import pytest

from assistant.cli import rooms
from assistant.errors import UserError
from assistant.practice.line_ups import opening_toys
from assistant.practice.scene import MARKER_MM, MARKERS, draw
from assistant.scenes.view import View
from assistant.vision.capture.camera import Shot


def poll(client, page, drawn=None, size=(1280, 720)):
    return client.post("/api/light/slide", json={"page": page, "drawn": drawn, "size": size})


def light(client):
    return client.get("/api/pulse").json["light"]


def test_it_is_black_and_says_why_until_the_camera_is_calibrated(client):
    assert light(client) == {"state": "off", "note": "", "virtual": None}
    assert poll(client, "a").json["shapes"] == []
    assert light(client)["state"] == "waiting" and "calibrated" in light(client)["note"]


def test_the_last_page_to_open_draws_and_an_earlier_one_goes_on_when_it_closes(client):
    poll(client, "a"), poll(client, "b")
    assert poll(client, "a", -1).json["number"] is None
    client.post("/api/light/leave", json={"page": "a"})
    assert light(client)["state"] == "waiting"
    client.post("/api/light/leave", json={"page": "b"})
    assert light(client) == {"state": "off", "note": "", "virtual": None}
    assert poll(client, "a", -1).json["number"] is not None


def test_a_page_that_falls_silent_is_told_of(client, room):
    poll(client, "a")
    room.projecting.projector.leave()
    assert "stopped answering" in light(client)["note"]


@pytest.mark.parametrize("size", [(0, 720), (100_000, 100_000), (1280,)])
def test_a_window_of_no_real_size_is_refused(client, size):
    assert poll(client, "a", size=size).status_code == 400


def test_a_press_that_is_refused_is_told_of_on_the_laptop(client):
    assert client.post("/api/light/press", json={"forward": True}).status_code == 200
    view = client.get("/api/view").json
    assert view["notice"] and not view["started"]


def test_the_clickers_other_key_stops_a_count(client):
    client.post("/api/light/press", json={"forward": False})
    assert client.get("/api/pulse").json["spotlight"]["count"] == "stopped"


def test_only_the_practice_table_has_a_projector_of_its_own(client):
    assert client.post("/api/light/virtual", json={"on": True}).status_code == 400


def test_given_their_size_markers_calibrate_whenever_they_come_into_view(detector, tmp_path):
    bare, marked = (draw(View(), opening_toys(), markers) for markers in ((), MARKERS))
    cv2.imwrite(name := str(tmp_path / "table.png"), bare)
    room = rooms.real_room(tmp_path / "data", detector, name, marker_mm=MARKER_MM)
    with closing(room.session):
        for second, frame in enumerate([bare] * 6 + [marked] * 2):
            assert (room.live.calibration is None) == (second < 7)
            room.live.look(Shot(name, 100.0 + second, frame, second), lambda *_: None)
        assert room.live.calibration.marker_mm == MARKER_MM


def test_a_size_that_no_marker_has_is_refused(detector, tmp_path):
    with pytest.raises(UserError, match="marker"):
        rooms.real_room(tmp_path, detector, "none", marker_mm=1)
