from contextlib import closing
from random import Random

import cv2
import pytest
from shapely import Polygon

from assistant.cli import rooms
from assistant.game.settings import SettingsFile
from assistant.geometry import Point
from assistant.practice.blocks import Block
from assistant.practice.scene import MARKERS, draw
from assistant.vision.capture import camera, video
from assistant.vision.capture.pictures import encode
from assistant.vision.capture.sources import opener_of
from assistant.web import create_app
from tests.scenes import SMALL, on_table, top_of
from tests.tools import until
from tests.vision.test_sources import streaming

BOOK = Block(Point(200, 60), (200, 150), 50)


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


@pytest.fixture
def looking(room, tmp_path):
    """At a table with a book on it."""
    cv2.imwrite(str(tmp_path / "table.png"), draw(SMALL, [], blocks=(BOOK,)))
    with rooms.running(room):
        room.choose_camera(opener_of(str(tmp_path / "table.png")))
        yield


def taps(wide, deep):
    return SMALL.project([(x * wide / 2, y * deep / 2, 0) for x, y in ((-1, -1), (1, -1), (1, 1), (-1, 1))])[
        :, :2
    ].tolist()


@pytest.mark.parametrize(("typed", "doubt"), [((450, 800), "swapped"), ((1100, 450), "misshapen")])
def test_lengths_that_do_not_fit_are_not_used_until_they_are_settled(typed, doubt, client, room, looking):
    asked = {"pixels": taps(800, 450), "width_mm": typed[0], "depth_mm": typed[1]}
    assert client.post("/api/calibrate/corners", json=asked).json["doubt"] == doubt
    assert room.live.calibration is None and not list(room.profiles.glob("*.json"))
    assert client.post("/api/calibrate/corners", json=asked | {"sure": True}).json["doubt"] is None
    assert room.live.calibration.slack_mm > 10


def test_a_small_rectangle_gives_the_scale_and_the_play_area_is_marked_apart(client, room, looking):
    client.post("/api/calibrate/corners", json={"pixels": taps(297, 210), "width_mm": 297, "depth_mm": 210})
    assert Polygon(room.live.calibration.area).area > 900 * 500
    client.post("/api/calibrate/area", json={"pixels": taps(600, 400)})
    until(lambda: Polygon(room.session.now.state.area).area == pytest.approx(600 * 400, rel=0.01))
    assert Polygon(room.live.calibration.rectangle).area == pytest.approx(297 * 210, rel=0.01)


def test_one_tap_outlines_a_book_and_a_bad_height_changes_nothing(client, room, looking):
    def raised(**how):
        asked = {"revision": room.session.now.revision, "kind": "hill", "pixels": pixels, **how}
        return client.post("/api/terrain/raise", json=asked).json

    client.post("/api/calibrate/markers", json={"marker_mm": 80})
    until(lambda: room.session.now.queries.undeclared)
    assert (
        "nothing raised there"
        in client.post("/api/terrain/outline", json={"kind": "hill", "pixel": [400, 500]}).json["error"]
    )
    middle = top_of(SMALL, BOOK).mean(axis=0).tolist()
    pixels = client.post("/api/terrain/outline", json={"kind": "hill", "pixel": middle}).json["pixels"]
    for height, told in ((-4, "must be above 0"), (900, "at most 500 mm"), (None, "Lay a marker")):
        assert told in raised(height_mm=height)["error"] and not room.session.now.state.terrain
    raised(height_mm=20)
    raised(height_mm=50, replaces=0)
    (hill,) = room.session.now.state.terrain
    assert (
        hill.height == 50
        and Polygon(hill.outline).hausdorff_distance(Polygon(map(on_table, BOOK.corners))) < 8
    )
    until(lambda: not room.session.now.queries.undeclared)


def test_a_camera_from_the_command_line_is_remembered(detector, tmp_path, monkeypatch):
    cv2.imwrite(str(tmp_path / "table.png"), draw(SMALL, []))
    monkeypatch.chdir(tmp_path)
    rooms.real_room(tmp_path / "data", detector, "table.png").session.close()
    monkeypatch.undo()
    with closing((room := rooms.real_room(tmp_path / "data", detector, None)).session):
        assert room.live.camera.name == str(tmp_path / "table.png")


def test_a_remembered_stream_that_is_off_is_told_of_and_tried_again(detector, tmp_path, monkeypatch):
    monkeypatch.setattr(camera, "RETRY_S", 0.05)
    on = []
    with streaming(lambda _: [encode(draw(SMALL, []))] * 50 if on else [b"no picture"]) as address:
        SettingsFile(tmp_path / "settings.json").change(source=address)
        monkeypatch.setattr(
            video,
            "STREAM_TIMEOUTS",
            [cv2.CAP_PROP_OPEN_TIMEOUT_MSEC, 1000, cv2.CAP_PROP_READ_TIMEOUT_MSEC, 1000],
        )
        with rooms.running(room := rooms.real_room(tmp_path, detector, None)):
            problem = until(lambda: str(room.live.problem))
            assert "tried again" in problem and "secret" not in problem + room.live.camera.name
            on.append(True)
            until(lambda: room.live.camera.shot)
