import io
import json
import zipfile
from contextlib import closing

import cv2
import numpy as np
import pytest
from typer.testing import CliRunner

from assistant.cli import app as command
from assistant.cli import rooms
from assistant.geometry import Point
from assistant.practice.line_ups import BLUE, RED
from assistant.practice.scene import Toy, draw
from assistant.table import Pixel
from assistant.vision.capture import clips
from assistant.vision.capture.camera import Shot
from assistant.vision.capture.sources import frames, open_source
from tests.scenes import SMALL
from tests.tools import until
from tests.web.test_access import joined


def shot(time_s, level=0, size=(48, 64)):
    return Shot("camera", time_s, np.full((*size, 3), level, np.uint8), 0)


def test_a_clip_is_recorded_downloaded_replayed_and_deleted(client, room, detector, tmp_path):
    toys = [Toy("sword", RED, Point(-138, 0), 20), Toy("bow", BLUE, Point(138, 0), 160)]
    cv2.imwrite(str(tmp_path / "table.png"), draw(SMALL, toys))
    corners = [
        Pixel(*SMALL.project([x, y, 0])[:2]) for x, y in ((-350, -200), (350, -200), (350, 200), (-350, 200))
    ]
    with rooms.running(room):
        assert "choose a camera" in client.post("/api/clips/start", json={}).json["error"]
        client.post("/api/camera", json={"source": str(tmp_path / "table.png")})
        client.post("/api/calibrate/corners", json={"pixels": corners, "width_mm": 700, "depth_mm": 400})
        assert not (tmp_path / "clips").exists()
        client.post("/api/clips/start", json={})
        until(lambda: client.get("/api/pulse").json["recording"])
        assert client.get("/api/clips").json["clips"] == []
        client.post("/api/clips/stop", json={})
        calibration = room.live.calibration
    name = client.get("/api/clips").json["clips"][0]["name"]
    download = client.get(f"/api/clips/download?name={name}", buffered=True)
    zipfile.ZipFile(io.BytesIO(download.data)).extractall(tmp_path / "sent")
    video, profile = sorted(map(str, (tmp_path / "sent").iterdir()))

    watched = CliRunner().invoke(command, ["watch", video, "--profile", profile, "--json"])
    assert len(json.loads(watched.stdout.splitlines()[-1])["figures"]) == 2
    elsewhere = rooms.real_room(tmp_path / "elsewhere", detector, video)
    with rooms.running(elsewhere):
        assert np.allclose(until(lambda: elsewhere.live.calibration).area, calibration.area, atol=1)

    assert client.post("/api/clips/delete", json={"name": "../settings.json"}).status_code == 400
    client.post("/api/clips/delete", json={"name": name})
    assert list((tmp_path / "clips").iterdir()) == []


@pytest.mark.parametrize("size", [(48, 64), (49, 65)])
def test_a_clip_keeps_true_time_and_size_whatever_the_camera_gives(size, tmp_path):
    with closing(clips.ClipWriter(tmp_path / "a.avi", shot(7, 0, size))) as writer:
        for time_s, level in ((7, 0), (7.3, 100), (7.32, 150), (7.5, 200)):
            assert writer.add(shot(time_s, level, size)) == ""
    with closing(open_source(str(writer.path))) as source:
        read = [frame for _, frame in frames(source)]
    assert [frame.mean() for frame in read] == pytest.approx([0, 0, 0, 100, 150, 200], abs=5)
    assert read[0].shape[:2] == size


@pytest.mark.parametrize(
    ("limit", "then", "why"),
    [
        (("MOST_SECONDS", 2), shot(5), "limit"),
        (("MOST_MB", 0), shot(1), "limit"),
        (None, shot(1, size=(64, 48)), "camera changed"),
        (None, shot(3600), "pictures stopped"),
    ],
)
def test_a_clip_ends_by_itself(limit, then, why, tmp_path, monkeypatch):
    if limit:
        monkeypatch.setattr(clips, *limit)
    with closing(clips.ClipWriter(tmp_path / "a.avi", shot(0))) as writer:
        assert why in str(writer.add(then))
        assert writer.seconds <= 2


def test_a_phone_sees_that_it_is_recording_and_can_do_nothing_with_clips(app, lan, room):
    player = joined(app, lan, "player")
    for method, path in (("GET", ""), ("GET", "/download"), ("POST", "/start"), ("POST", "/delete")):
        assert player(method, f"/api/clips{path}", json={}).status_code == 403
    room.live.camera.shot = shot(0)
    room.recorder.start()
    assert player("GET", "/api/pulse").json["recording"] == 0
    room.recorder.stop()
    assert player("GET", "/api/pulse").json["recording"] is None
