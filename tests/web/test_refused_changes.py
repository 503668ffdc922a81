"""A change that a full disk refuses takes no effect."""

import numpy as np
import pytest

from assistant.cli import rooms
from assistant.errors import UserError
from assistant.vision.capture.pictures import write_picture
from assistant.vision.capture.sources import Photos
from assistant.web.dice import routes as dice_routes
from tests.tools import until


class Webcam(Photos):
    def __init__(self, name):
        super().__init__(np.zeros((48, 64, 3), np.uint8))
        self.name, self.closed = name, False

    def close(self):
        self.closed = True


@pytest.mark.parametrize(
    ("path", "body"),
    [
        ("/api/camera", {"source": "second.png"}),
        ("/api/camera", {"source": ""}),
        ("/api/sender/start", {"label": "Overhead"}),
        ("/api/dice/settings", {"changes": {"tray_webcam": "Tray"}}),
        ("/api/dice/settings", {"changes": {"d6": 9}}),
        ("/api/preferences", {"audience": "class", "moves_on": False}),
    ],
)
def test_a_camera_or_a_setting(path, body, client, room, disk, tmp_path, monkeypatch):
    def known():
        return room.live.camera.name, room.accessories.camera.name, room.settings.now

    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(dice_routes, "open_webcam_named", Webcam)
    for name in ("first.png", "second.png"):
        write_picture(tmp_path / name, np.zeros((48, 64, 3), np.uint8))
    client.post("/api/camera", json={"source": "first.png"})
    before = known()
    with disk.full():
        assert "cannot be written" in client.post(path, json=body).json["error"]
    assert known() == before
    assert client.post(path, json=body).status_code == 200 and known() != before


def test_a_webcam_that_was_closed_to_be_chosen_again_is_taken_back(room, disk):
    opened = []

    def opener():
        opened.append(Webcam("Overhead"))
        return opened[-1]

    room.live.choose(opener)
    with disk.full(), pytest.raises(UserError, match="cannot be written"):
        room.choose_camera(opener, webcam="Overhead")
    assert opened[-1].closed and room.live.camera.name == "Overhead"
    with rooms.running(room):
        assert until(lambda: room.live.camera.shot).camera == "Overhead"
