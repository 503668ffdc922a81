import time
from fractions import Fraction

import pytest

from assistant.web.play.offers import percent


def act(client, forced=False, **action):
    revision = client.get("/api/view").json["revision"]
    return client.post("/api/act", json={"revision": revision, "action": action, "forced": forced})


def test_a_refusal_says_why_and_can_be_allowed(client):
    act(client, do="add", side=0, at=[[0, 0]])
    act(client, do="add", side=1, at=[[900, 0]])
    act(client, do="start")
    refused = act(client, do="move", figure=1, to=[254, 0])
    assert refused.status_code == 400 and refused.json["allowable"]
    assert refused.json["error"] == "That is 10.0 inches; a figure moves at most 6.0 inches."
    assert act(client, forced=True, do="move", figure=1, to=[254, 0]).status_code == 200
    assert client.get("/api/view").json["latest"][0]["title"] == "Allowed anyway"


@pytest.mark.parametrize(
    ("units", "shown"), [("inches", "7.0 inches"), ("cm", "17.8 cm"), ("hands", "1 hand")]
)
def test_two_figures_give_their_distance(units, shown, client):
    act(client, do="add", side=0, at=[[0, 0], [199.8, 0]])
    act(client, do="set_units", units=units)
    assert client.get("/api/view?chosen=1&chosen=2").json["chosen"]["distance"]["text"] == shown


@pytest.mark.parametrize(
    ("action", "why"),
    [
        ({"do": "dance"}, "cannot be done"),
        ({"do": "add", "side": 7, "at": [[0, 0]]}, "no such side"),
        ({"do": "add", "side": 0, "at": [[1e300, 0]]}, "out of range"),
        ({"do": "add", "side": 0, "at": [[0, 0]] * 401}, "at most 400"),
        ({"do": "move", "figure": 1}, "to is missing"),
        ({"do": "observe", "facts": []}, "Only the camera"),
        ({"do": "add_terrain", "terrain": {"kind": "hill", "outline": [[0, 0], [9, 9]]}}, "right round"),
    ],
)
def test_a_bad_action_gets_its_cause_and_changes_nothing(action, why, client):
    answer = act(client, **action)
    assert answer.status_code == 400 and why in answer.json["error"]
    assert client.get("/api/view").json["revision"] == 0


def test_with_no_camera_discs_touch_when_the_bases_do(client):
    act(client, do="add", side=0, at=[[100, 100], [122, 100]])
    left, right = (
        [x for x, _ in figure["ring"]] for figure in client.get("/api/view").json["table"]["figures"]
    )
    assert max(left) == pytest.approx(min(right), abs=0.11)


def test_the_page_is_told_when_time_is_up(client, room, monkeypatch):
    client.post("/api/games/new", json={"name": "yazan"})
    act(client, do="set_options", options={"minutes": 20})
    act(client, do="start")
    version = client.get("/api/pulse").json["version"]
    monkeypatch.setattr(room.session, "time_now", lambda: time.time() + 21 * 60)
    assert client.get("/api/pulse").json["version"] != version
    assert client.get("/api/view").json["alerts"][-1]["text"].startswith("Time is up")


def test_a_tap_on_an_old_view_is_not_counted(client):
    act(client, do="set_units", units="cm")
    assert client.post("/api/undo", json={"revision": 0}).status_code == 409


def test_another_site_can_neither_look_nor_act(client):
    assert client.get("/api/frame.jpg", headers={"Host": "elsewhere.test"}).status_code == 403
    undo = {"path": "/api/undo", "json": {"revision": 0}}
    assert client.post(**undo, headers={"Origin": "http://elsewhere.test"}).status_code == 403
    assert client.post("/api/undo", data={"revision": 0}).status_code == 415
    assert "default-src 'self'" in client.get("/").headers["Content-Security-Policy"]


def test_a_camera_that_does_not_open_is_explained(client, tmp_path):
    answer = client.post("/api/camera", json={"source": str(tmp_path / "gone.mp4")})
    assert answer.status_code == 400 and "gone.mp4: no such file" in answer.json["error"]


def test_a_chance_is_never_rounded_to_a_certainty():
    chances = (Fraction(n, 1000) for n in (0, 1, 445, 999, 1000))
    assert [str(percent(c)) for c in chances] == ["0%", "under 1%", "45%", "over 99%", "100%"]
