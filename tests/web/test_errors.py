"""Errors and notes reach each screen in its own language, and give no more away in one than in another."""

import shutil
import threading

import pytest

from assistant import language
from assistant.game.commands import Notify
from assistant.language import Message, catalogue
from assistant.vision.capture.addresses import stream_name
from assistant.vision.capture.names import shown_name, unnamed
from assistant.vision.capture.sources import open_source
from assistant.vision.teaching.collection import Collection
from assistant.web import create_app
from tests.tools import until
from tests.web.test_access import SECURE_PHONE, joined

FRENCH = """
source-unnamed = La caméra
source-retrying = { $problem }. On réessaie.
picture-missing = { $name } : introuvable
error-nothing-to-undo = Rien à annuler.
refused-not-found = Rien ici.
live-no-picture = pas d'image; choisissez une caméra
collection-first = Mes jouets
design-blank-title = Mon jeu
game-file-wrong = { $problem } ; permis : { $allowed }
fault-missing = manque
"""
IN_FRENCH = {"headers": {"X-Language": "fr"}}


@pytest.fixture
def french(tmp_path, monkeypatch):
    (folder := tmp_path / "catalogues").mkdir()
    for path in catalogue.FOLDER.glob("en.*ftl"):
        shutil.copy(path, folder)
    (folder / "fr.ftl").write_text(FRENCH, "utf-8")
    monkeypatch.setattr(catalogue, "FOLDER", folder)
    yield
    for cached in (catalogue._parsed, catalogue.catalogue_for, language._rendered):
        cached.cache_clear()


@pytest.mark.parametrize(
    ("path", "sent", "said"),
    [
        ("/api/undo", {"json": {"revision": 0}}, "Rien à annuler."),
        ("/api/nowhere", {"json": {}}, "Rien ici."),
        ("/api/calibrate/markers", {"json": {"marker_mm": 100}}, "Pas d'image. Choisissez une caméra."),
        (
            "/api/designs/import?name=a.toml",
            {"data": b"title = 'A'", "content_type": "application/octet-stream"},
            "a.toml: version manque ; permis : 1",
        ),
    ],
)
def test_an_error_is_in_the_language_of_whoever_asked(path, sent, said, client, french):
    assert client.post(path, **sent, **IN_FRENCH).json["error"] == said
    assert client.post(path, **sent).json["error"] != said


def test_a_problem_that_another_thread_kept_is_worded_for_each_screen(app, lan, room, tmp_path, french):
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
    assert (
        laptop.get("/api/pulse", **IN_FRENCH).json["camera"]["problem"]
        == f"{name} : introuvable. On réessaie."
    )
    told = phone("GET", "/api/pulse", **IN_FRENCH).json["camera"]
    assert (told["name"], told["problem"]) == ("La caméra", "La caméra : introuvable. On réessaie.")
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


def test_what_we_name_is_named_in_the_readers_language(client, room, french):
    kept = room.teacher.keeper.begun()
    assert client.get("/api/toys", **IN_FRENCH).json["collections"][0]["name"] == "Mes jouets"
    assert (
        Collection(kept.folder).index.name
        == client.get("/api/toys").json["collections"][0]["name"]
        == "My toys"
    )
    assert client.get("/api/designs", **IN_FRENCH).json["title"] == "Mon jeu"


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
