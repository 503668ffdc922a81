"""Errors and notes reach each screen in its own language, and give no more away in one than in another."""

import threading

import pytest

from assistant.game.commands import Notify
from assistant.language import Message, catalogue
from assistant.vision.capture.addresses import stream_name
from assistant.vision.capture.names import shown_name, unnamed
from assistant.vision.capture.sources import open_source
from assistant.vision.teaching.collection import Collection
from assistant.web import create_app
from tests.language.pseudo import CODE, LETTERS, stray
from tests.tools import until
from tests.web.test_access import SECURE_PHONE, joined

DISGUISED = {"headers": {"X-Language": CODE}}
FILE = {"content_type": "application/octet-stream"}


@pytest.mark.parametrize(
    ("path", "sent", "english"),
    [
        ("/api/undo", {"json": {"revision": 0}}, "There is nothing to undo."),
        ("/api/undo", {"json": []}, "The request is not well formed (it should be a set of named fields)."),
        ("/api/undo", {"data": "1"}, "Send JSON, or a file as application/octet-stream."),
        ("/api/nowhere", {"json": {}}, "There is nothing at this address."),
        (
            "/api/calibrate/markers",
            {"json": {"marker_mm": 100}},
            "There is no picture. Choose a camera first.",
        ),
        ("/api/photo", {"data": b"", **FILE}, "The photo: the file is empty."),
        ("/api/games/import", {"data": b"\xff", **FILE}, "the file: is not UTF-8 text; save it with"),
        (
            "/api/designs/import?name=1",
            {"data": b"#" * 50_001, **FILE},
            "1: is larger than a game file may be",
        ),
        ("/api/camera", {"json": {"source": "/0/0"}}, ": no such file"),
    ],
)
def test_an_error_is_in_the_language_of_whoever_asked(path, sent, english, client, pseudo):
    assert not stray([client.post(path, **sent, **DISGUISED).json["error"]])
    assert english in client.post(path, **sent).json["error"]


def test_a_problem_that_another_thread_kept_is_worded_for_each_screen(app, lan, room, tmp_path, pseudo):
    name, stop, camera = str(tmp_path / "gone.png"), threading.Event(), room.live.camera
    camera.choose(lambda: open_source(name), awaited=name)
    (reader := threading.Thread(target=camera.run, args=(stop,))).start()
    try:
        until(lambda: camera.problem)
    finally:
        stop.set()
        reader.join()
    laptop, phone = app.test_client(), joined(app, lan, "player")
    assert laptop.get("/api/pulse").json["camera"]["problem"].startswith(f"{name}: no such file. Play on")
    problem = laptop.get("/api/pulse", **DISGUISED).json["camera"]["problem"]
    assert problem.startswith(name) and not stray([problem.removeprefix(name)])
    told = phone("GET", "/api/pulse", **DISGUISED).json["camera"]
    assert told["problem"].startswith(told["name"]) and not stray([told["name"], told["problem"]])
    tap = phone("POST", "/api/taps/at", json={"pixel": [1, 1]})
    assert tap.json["error"].startswith("The camera: no such file")


@pytest.mark.parametrize("tag", catalogue.languages())
@pytest.mark.parametrize(
    "name", ["/home/secret", "/secret" * 500, stream_name("rtsp://secret/1"), "Phone: secret"]
)
def test_a_cameras_name_is_taken_out_wherever_it_is(name, tag):
    for named in (shown_name(name), f"{name}/1.png"):
        problem = Message("source-retrying", problem=Message("picture-missing", name=named))
        assert "secret" in problem.render(catalogue.catalogue_for(tag))
        assert "secret" not in unnamed(problem, name).render(catalogue.catalogue_for(tag))


@pytest.mark.parametrize("tag", catalogue.languages())
def test_a_files_name_that_no_utf_8_can_hold_is_still_sent(tag, client, room):
    room.session.submit(Notify(Message("save-not-ours", name="caf\udce9.sqlite")))
    assert "caf?.sqlite" in client.get("/api/view", headers={"X-Language": tag}).json["notice"]


def test_what_we_name_is_named_in_the_readers_language(client, room, pseudo):
    kept = room.teacher.keeper.begun()
    assert client.get("/api/toys", **DISGUISED).json["collections"][0]["name"] == "My toys".translate(LETTERS)
    assert (
        Collection(kept.folder).index.name
        == client.get("/api/toys").json["collections"][0]["name"]
        == "My toys"
    )
    assert client.get("/api/designs", **DISGUISED).json["title"] == "My game".translate(LETTERS)


def test_the_servers_own_english_never_reaches_the_page(room, monkeypatch):
    client = create_app(room).test_client()
    monkeypatch.setattr(room.library, "paths", lambda: 1 / 0)
    answers = client.get("/api/nowhere"), client.get("/api/undo"), client.get("/api/catalogue")
    assert {answer.status_code: answer.json["error"] for answer in answers} == {
        404: str(Message("refused-not-found")),
        405: str(Message("refused-request")),
        500: str(Message("refused-server-fault")),
    }


def test_a_phone_is_told_that_phones_are_no_longer_let_in(room):
    phone = create_app(room, lan=None).test_client()
    assert "not letting phones join" in phone.get("/api/pulse", **SECURE_PHONE).json["error"]
    assert "not letting phones join" in phone.get("/", **SECURE_PHONE).text
