import re
import threading
import time

import cv2
import numpy as np
import pytest

from assistant.cli.network import listen
from assistant.errors import UserError
from assistant.game.storage import codec
from assistant.web import create_app
from tests.game.playing import journal, melee

PHONE = {"base_url": "http://192.168.1.9:8077", "environ_base": {"REMOTE_ADDR": "192.168.1.20"}}
SECURE_PHONE = PHONE | {"base_url": "https://192.168.1.9:8078"}


def every_route(app):
    for rule in app.url_map.iter_rules():
        path = re.sub(r"<any\((\w+).*?>", r"\1", rule.rule).replace("<path:filename>", "main.js")
        yield "POST" if "POST" in rule.methods else "GET", re.sub("<int:.*?>", "0", path)


def joined(app, lan, role):
    phone, way = app.test_client(), PHONE if role == "viewer" else SECURE_PHONE
    assert phone.get(f"/?token={lan.tokens[role]}", **way).location == "/"
    return lambda method, path, **more: phone.open(path, method=method, buffered=True, **way, **more)


def answered(app, query="", **way):
    client = app.test_client()
    answers = {
        p: client.open(p + query, method=m, json={}, buffered=True, **way) for m, p in every_route(app)
    }
    return {path for path, answer in answers.items() if answer.status_code != 403}


def test_a_players_token_and_the_cameras_open_nothing_over_plain_http(app, lan):
    assert not answered(app, f"?token={lan.tokens['player']}", **PHONE)
    assert not answered(app, headers={"X-Camera-Token": lan.tokens["camera"]}, **PHONE)
    cookie = app.test_client().get(f"/?token={lan.tokens['player']}", **SECURE_PHONE).headers["Set-Cookie"]
    assert "Secure" in cookie.split("; ")


def test_the_cameras_token_opens_the_cameras_routes_and_no_other_token_does(app, lan):
    public = {"/camera", "/static/main.js"}
    for token in ("", "guess", lan.tokens["player"], lan.tokens["viewer"]):
        assert answered(app, headers={"X-Camera-Token": token}, **SECURE_PHONE) == public
    token = lan.tokens["camera"]
    opened = answered(app, f"?token={token}", headers={"X-Camera-Token": token}, **SECURE_PHONE)
    assert opened - public == {"/api/sender/start", "/api/sender/frame"}


@pytest.mark.parametrize("query", ["", "?token=", "?token=guess", "?token=%C3%A9"])
def test_on_the_lan_every_route_needs_the_token(query, app, client):
    for method, path in every_route(app):
        assert client.open(path + query, method=method, json={}, **PHONE).status_code == 403, path
    assert (
        client.get("/", environ_base=PHONE["environ_base"]).status_code == 403
    )  # it says that it is localhost


def test_without_lan_it_listens_on_loopback_and_answers_nobody_else(room):
    with listen(0) as listener:
        assert listener.getsockname()[0] == "127.0.0.1"
        with pytest.raises(UserError, match="is in use; give another with --port"):
            listen(listener.getsockname()[1])
    assert create_app(room).test_client().get("/", **PHONE).status_code == 403


def test_a_viewer_can_look_and_change_nothing(app, lan):
    viewer = joined(app, lan, "viewer")
    for method, path in every_route(app):
        answer = viewer(method, path, json={"revision": 0})
        assert answer.status_code == 403 or method == "GET" or path == "/api/poll/vote", path
        assert lan.tokens["player"].encode() not in answer.data
    assert viewer("GET", "/api/view").status_code == 200


def test_a_page_with_an_old_token_is_refused_in_words(client):
    for path in ("/", "/projector"):
        answer = client.get(f"{path}?token=old", **PHONE)
        assert (answer.status_code, answer.mimetype) == (
            403,
            "text/html",
        ) and "Scan the QR code" in answer.text


def test_a_player_plays_but_opens_nothing_on_the_laptop(app, lan, room, tmp_path):
    player = joined(app, lan, "player")
    assert (
        player(
            "POST", "/api/act", json={"revision": 0, "action": {"do": "set_units", "units": "cm"}}
        ).status_code
        == 200
    )
    cv2.imwrite(str(tmp_path / "private.png"), np.zeros((9, 9, 3), np.uint8))
    assert player("POST", "/api/camera", json={"source": str(tmp_path / "private.png")}).status_code == 403
    assert player("POST", "/api/dice/settings", json={"changes": {"tray_webcam": "any"}}).status_code == 403
    assert player("POST", "/api/venue/table", json={"table": "practice"}).status_code == 403
    assert player("POST", "/api/set-up/markers", json={}).status_code == 403
    assert player("POST", "/api/venue/phones", json={"on": False}).status_code == 403
    for way in ("sheet", "corners", "area"):  # or a player could make the whole room the play area
        assert player("POST", f"/api/calibrate/{way}", json={}).status_code == 403
    assert player("GET", "/api/dice/tray.jpg").status_code == 403
    assert player("GET", "/api/share/0/player.png").status_code == 403
    assert (
        player(
            "POST", "/api/undo", json={"revision": 1}, headers={"Origin": "http://elsewhere.test"}
        ).status_code
        == 403
    )
    assert room.live.camera.name is None


def test_the_qr_code_holds_the_link(client, lan):
    picture = cv2.imdecode(
        np.frombuffer(client.get("/api/share/0/viewer.png").data, np.uint8), cv2.IMREAD_COLOR
    )
    assert (
        cv2.QRCodeDetectorAruco().detectAndDecode(picture)[0]
        == f"http://192.168.1.9:8077/?token={lan.tokens['viewer']}"
    )


@pytest.mark.parametrize(("path", "limit"), [("/api/act", 1), ("/api/photo", 30), ("/api/games/import", 30)])
def test_too_large_is_refused_from_its_header(path, limit, client):
    claimed = {"CONTENT_LENGTH": str(limit * 1_000_000 + 1)}
    answer = client.post(path, data=b"x", content_type="application/octet-stream", environ_overrides=claimed)
    assert answer.status_code == 413 and f"limit is {limit} MB" in answer.json["error"]


def test_one_action_from_twenty_clients_at_once_rolls_once(app, room, monkeypatch):
    attack = codec.encode(melee(room.session))
    saved, statuses, ready = journal(room.session), [], threading.Barrier(20)
    before, append = room.session.now.history, saved.append
    monkeypatch.setattr(saved, "append", lambda *entry: time.sleep(0.05) or append(*entry))  # a slow disk

    def tap():
        ready.wait()
        statuses.append(
            app.test_client()
            .post("/api/act", json={"revision": before.revision, "action": attack})
            .status_code
        )

    threads = [threading.Thread(target=tap) for _ in range(20)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert sorted(statuses) == [200] + [409] * 19
    assert len(saved.rows()) == before.entries + 1
