"""Who is offered the laptop's voice, and who may have it speak."""

import pytest

from assistant.voice.speaker import MOST_LETTERS
from assistant.web.voice import routes
from tests.published_voice import ENGLISH
from tests.tools import until
from tests.voice.test_speaker import running
from tests.web.test_access import joined


@pytest.fixture(autouse=True)
def models(tmp_path, monkeypatch):
    monkeypatch.setenv("TABLETOP_MODELS", str(tmp_path))
    return tmp_path


def test_the_laptop_is_offered_the_voice_of_its_pages_language_and_told_why_it_did_not_come(client, models):
    def offer(language):
        return client.get("/api/pulse", headers={"X-Language": language}).json["voice"]["download"]

    assert offer("en-GB")["file"] == f"{ENGLISH.model.name} and {ENGLISH.config.name}"
    client.post("/api/voice/fetch", json={"folder": f'"{models}"'}, headers={"X-Language": "es-MX"})
    assert "es_ES-davefx-medium.onnx" in until(lambda: offer("es")["problem"])
    assert not offer("en")["problem"]


def test_players_may_use_it_but_not_fetch_it_and_viewers_neither(app, lan, models):
    (models / ENGLISH.model.name).touch()
    for role, ready, status in (("player", True, 202), ("viewer", False, 403)):
        ask = joined(app, lan, role)
        assert ask("GET", "/api/pulse").json["voice"] == {"ready": ready, "download": None}
        assert ask("POST", "/api/voice/say", json={"text": "Hello"}).status_code == status
        assert ask("POST", "/api/voice/fetch", json={"folder": str(models)}).status_code == 403


def test_no_request_waits_for_its_sound_and_a_long_text_is_refused(client):
    """Nothing makes sounds here, so a request that waited would never end."""
    assert client.post("/api/voice/say", json={"text": "x" * MOST_LETTERS}).status_code == 202
    assert client.post("/api/voice/say", json={"text": "x" * (MOST_LETTERS + 1)}).status_code == 400


def test_a_missing_voice_and_a_damaged_one_are_named(client, room, models):
    def refusal():
        return until(lambda: client.post("/api/voice/say", json={"text": "Hello"}).json)["error"]

    with running(room.speaker):
        assert "no voice for this language" in refusal()
        (models / ENGLISH.model.name).write_text("junk")
        assert ENGLISH.model.name in (said := refusal()) and "checksum is wrong" in said


def test_none_is_offered_where_piper_cannot_be_installed(client, monkeypatch):
    monkeypatch.setattr(routes, "can_speak", lambda: False)
    assert client.get("/api/pulse").json["voice"] == {"ready": False, "download": None}
    assert client.post("/api/voice/say", json={"text": "Hello"}).status_code == 404
