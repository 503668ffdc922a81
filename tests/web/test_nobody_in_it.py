"""What is stored, or sent to another device, while there are people round the table and over it."""

from dataclasses import replace
from itertools import count
from random import Random

import cv2
import numpy as np
import pytest

from assistant.cli import rooms
from assistant.geometry import Point
from assistant.practice.line_ups import BLUE, RED
from assistant.practice.scene import MARKER_MM, Toy, draw
from assistant.scenes.view import View
from assistant.vision.calibration.fitting import from_markers
from assistant.vision.capture.camera import Shot
from assistant.vision.capture.pictures import read_picture
from tests.arms import Arm, with_arm
from tests.tools import until
from tests.web.test_access import every_route, joined
from tests.web.test_routes import act
from tests.web.test_teaching import Table

WIDE = View((1280, 720), 1400)  # it sees well beyond the markers
TOYS = [
    Toy("bow", RED, Point(-200, 0)),
    Toy("sword", BLUE, Point(0, 60), 160),
    Toy("spear", RED, Point(340, -150)),
]
PERSON = (255, 0, 255)  # nothing else is of this colour
ARM = Arm(PERSON, PERSON)


def scene(toys, hand=None):
    """Someone sits motionless just beyond the play area, as near as a tap's picture would reach."""
    picture, (x, y) = draw(WIDE, toys).copy(), WIDE.project([500, -150, 0])[:2].round().astype(int)
    cv2.rectangle(picture, (x, 0), (WIDE.size[0], y + 200), PERSON, -1)
    return with_arm(picture, WIDE, hand, ARM) if hand else picture


def person_in(picture):
    blue, green, red = cv2.split(picture.astype(np.int16))
    return bool(((blue - green > 90) & (red - green > 90)).any())


def decoded(answer):
    return cv2.imdecode(np.frombuffer(answer.data, np.uint8), cv2.IMREAD_COLOR)


@pytest.fixture
def show(room):
    """Gives the table so many frames, at eight a second on a clock of its own."""
    numbers, live = count(1), room.live
    live.camera.name = "webcam"

    def show(picture, frames=1):
        for _ in range(frames):
            live.camera.shot = Shot("webcam", (number := next(numbers)) / 8, picture, number)
            live.look(live.camera.shot, lambda *_: None)

    return show


def calibrate(room):
    room.live.calibrate(lambda frame, _: from_markers(frame, MARKER_MM))


def test_a_players_phone_gets_the_play_area_with_nobody_in_it(app, client, lan, room, show):
    phone = joined(app, lan, "player")

    def sent():
        return decoded(phone("GET", "/api/frame.jpg"))

    def shows(picture, toy):
        x, y = WIDE.project([*toy.at, 0])[:2].round().astype(int)
        near = np.s_[y - 25 : y + 25, x - 25 : x + 25]
        return abs(picture[near].astype(int) - draw(WIDE, [toy])[near]).mean() < 4

    show(scene(TOYS))
    assert phone("GET", "/api/frame.jpg").status_code == 404  # nobody knows yet where the play area is
    calibrate(room)
    show(scene(TOYS), 8)
    assert person_in(decoded(client.get("/api/frame.jpg")))  # the laptop's own screen has it all
    for y, frames in ((300, 1), (200, 1), (100, 1), (60, 16)):  # it comes to rest on a toy
        show(scene(TOYS, Point(0, y)), frames)
        assert not person_in(picture := sent()) and all(shows(picture, toy) for toy in TOYS)

    number, moved = phone("GET", "/api/pulse").json["frame"], replace(TOYS[0], at=Point(-280, -100))
    show(scene([moved, *TOYS[1:]], Point(0, 60)), 8)
    assert phone("GET", "/api/pulse").json["frame"] != number
    assert not person_in(picture := sent()) and shows(picture, moved) and not shows(picture, TOYS[0])


def test_a_viewer_gets_the_plan_and_no_picture(app, client, lan, room, show):
    room.settings.change(tray=(0, 0, 1, 1))
    show(scene(TOYS))
    calibrate(room)
    show(scene(TOYS), 8)
    viewer = joined(app, lan, "viewer")
    assert (
        client.get("/api/view").json["table"]["live"] and client.get("/api/dice/tray.jpg").status_code == 200
    )
    view, pulse = viewer("GET", "/api/view").json, viewer("GET", "/api/pulse").json
    assert not view["table"]["live"] and pulse["frame"] is None and pulse["version"] == view["version"]
    for path in (path for method, path in every_route(app) if method == "GET"):
        assert not viewer("GET", path).mimetype.startswith("image/"), path


class Crowded(Table):
    def show(self, toys, hand=None):
        self.frame = scene(toys, hand)
        until(lambda: (shot := self.room.live.camera.shot) and shot.frame is self.frame)
        self.room.live.catch_up()

    def tap(self, at):
        return self.client.post("/api/taps/at", json={"pixel": WIDE.project([*at, 0])[:2].tolist()}).json


@pytest.mark.long
def test_nobody_is_in_a_lesson_a_tap_a_correction_or_a_role(detector, tmp_path):
    room = rooms.real_room(tmp_path, detector, "none", Random(0))
    with rooms.running(room):
        table = Crowded(room)
        room.live.choose(lambda: table)
        table.show([])
        assert "Calibrate the camera first" in table.post("show/empty")
        calibrate(room)
        table.teach()
        table.show(toys := [*TOYS, Toy("sword", (150, 150, 150), Point(-100, -120))])
        figures = table.figures(4)

        table.show(toys, Point(90, 60))  # its thumb is beside one toy
        assert "in the way" in table.tap(Point(90, 80))["error"]
        assert table.tap(TOYS[1].at)["did"] == table.tap(TOYS[2].at)["did"] == "added"
        table.show(toys, Point(-10, -120))
        act(table.client, do="remove", figures=[figures[1].id])
        act(table.client, do="start")
        index = table.index
        assert index.has_lesson and len(index.taps) >= 2 and index.corrections and index.roles
    stored = list(tmp_path.rglob("*.png"))
    assert len(stored) >= 7 and not [path.name for path in stored if person_in(read_picture(path))]
