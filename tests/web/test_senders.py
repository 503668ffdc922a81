"""A page as the camera, from the laptop and, over HTTPS, from a phone."""

from contextlib import closing
from datetime import timedelta

import numpy as np
import pytest

from assistant.cli import certificate, rooms
from assistant.table import Pixel
from assistant.vision.calibration.fitting import from_corners
from assistant.vision.calibration.landmarks import Landmarks
from assistant.vision.calibration.profiles import profile_path, save_profile
from assistant.vision.capture import browser
from assistant.vision.capture.pictures import encode
from assistant.web import create_app
from tests.tools import until
from tests.web.test_access import SECURE_PHONE, joined

JPEG = encode(np.full((48, 64, 3), 200, np.uint8))


def start(client, label="Overhead"):
    return client.post("/api/sender/start", json={"label": label}).json["key"]


def send(client, key, content=JPEG):
    return client.post(f"/api/sender/frame?key={key}", data=content, content_type="application/octet-stream")


def test_the_table_says_when_the_pictures_stop_and_goes_on_when_they_return(client, room, monkeypatch):
    monkeypatch.setattr(browser, "SILENCE_S", 0.2)
    camera = room.live.camera
    with rooms.running(room):
        key = start(client)
        assert "No pictures are coming from the browser" in until(lambda: str(room.live.problem))
        until(lambda: send(client, key) and camera.shot and not camera.problem)
        assert (camera.name, camera.shot.frame.shape) == ("Browser: Overhead", (48, 64, 3))
        until(lambda: camera.problem)


def test_a_phone_turned_on_its_side_gets_the_calibration_saved_for_that_size_once_it_is_vouched_for(
    client, room
):
    upright, name = encode(np.zeros((64, 48, 3), np.uint8)), "Browser: Overhead"
    saved = from_corners((64, 48), [Pixel(2, 2), Pixel(62, 2), Pixel(62, 46), Pixel(2, 46)], 600, 440)
    save_profile(profile_path(room.profiles, name, saved.size), name, saved, Landmarks())
    with rooms.running(room):
        key = start(client)
        until(lambda: send(client, key, upright) and not room.live.starting)
        assert room.live.calibration is None
        until(lambda: send(client, key) and room.live.in_doubt)
        assert room.live.calibration is None
        client.post("/api/calibrate/unmoved", json={})
        assert room.live.calibration.size == (64, 48)


def test_only_the_last_page_to_start_is_heard_and_only_until_another_camera_is_chosen(client, room):
    first, camera = start(client), room.live.camera.browser
    second = start(client)
    assert room.live.camera.browser is camera  # so a reload loses nothing
    assert [send(client, key).status_code for key in (first, "", second)] == [409, 409, 200]
    client.post("/api/camera", json={"source": ""})
    assert send(client, second).status_code == 409


def test_a_bad_frame_is_refused_with_its_cause(client):
    key = start(client)
    for content, cause in (
        (JPEG[:300], "cut off"),
        (b"words", "not a picture"),
        (encode(np.zeros((3001, 3000), np.uint8)), "limit is 9 megapixels"),
        (bytes(8_000_001), "limit is 8 MB"),
    ):
        assert cause in send(client, key, content).json["error"]


def test_a_player_cannot_take_the_cameras_place(app, lan):
    assert joined(app, lan, "player")("POST", "/api/sender/start", json={"label": "x"}).status_code == 403


def test_after_a_restart_the_page_is_asked_for_the_same_camera(client, room, detector, tmp_path):
    start(client)
    room.session.close()
    again = rooms.real_room(tmp_path, detector, None)
    with closing(again.session):
        assert create_app(again).test_client().get("/api/pulse").json["camera"]["browser_label"] == "Overhead"


def test_a_remembered_webcam_that_will_not_open_is_told_to_the_page(room, detector, tmp_path):
    room.settings.change(webcam="Gone")
    room.session.close()
    again = rooms.real_room(tmp_path, detector, None)
    with closing(again.session):
        client = create_app(again).test_client()
        assert client.get("/api/pulse").json["camera"]["trouble"] == "Gone is not plugged in."
        start(client)
        assert client.get("/api/pulse").json["camera"]["trouble"] == ""


def test_a_phone_with_the_cameras_token_is_named_as_a_phone(client, lan, room):
    headers = {"X-Camera-Token": lan.tokens["camera"]}
    client.post("/api/sender/start", json={"label": "Back"}, headers=headers, **SECURE_PHONE)
    assert room.live.camera.name == "Phone: Back"


@pytest.mark.parametrize("spoilt", ["expired", "damaged"])
def test_a_certificate_is_kept_until_it_is_of_no_use(spoilt, tmp_path, monkeypatch):
    path = tmp_path / "https/certificate.pem"

    def kept():
        certificate.keep_certificate(path, ["127.0.0.1"])
        return path.read_bytes()

    with monkeypatch.context() as patch:
        if spoilt == "expired":
            patch.setattr(certificate, "LIFETIME", timedelta(hours=1))
        path.write_bytes(old := kept()[: 100 if spoilt == "damaged" else None])
    assert old != kept() == kept()
