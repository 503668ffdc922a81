"""Lines as sound, for a browser that has no voice, and getting the voice that says them."""

from flask import Blueprint, Response, abort, g

from assistant.language import Message, reader
from assistant.voice.voices import VOICES, can_speak
from assistant.web.contract import voice
from assistant.web.contract.downloads import Download, Fetching
from assistant.web.contract.wire import body, reply
from assistant.web.guards import host_only
from assistant.web.room import Room


def _language() -> str | None:
    """The reader's, if there could be a voice for it."""
    language = reader.get().partition("-")[0]
    return language if language in VOICES and can_speak() else None


def voice_state(room: Room) -> voice.Voice:
    """Viewers get none: a class of them would keep the players' own lines waiting."""
    if g.role == "viewer" or not (language := _language()):
        return voice.Voice(ready=False)
    ours = VOICES[language]
    download = (
        Download.of(room.voice_fetchers[language], ours.model, ours.config) if g.role == "host" else None
    )
    return voice.Voice(ready=ours.is_fetched(), download=download)


def blueprint(room: Room) -> Blueprint:
    routes = Blueprint("voice", __name__, url_prefix="/api/voice")

    @routes.post("/say")
    def say() -> Response | tuple[Response, int]:
        """It never waits for the sound, so speech keeps none of the server's few threads from the game."""
        text = body(voice.Saying).text
        sound = room.speaker.sound(_language() or abort(404, Message("voice-missing")), text)
        return (reply(), 202) if sound is None else Response(sound, mimetype="audio/wav")

    @routes.post("/fetch")
    @host_only
    def fetch() -> Response:
        folder = body(Fetching).path
        room.voice_fetchers[_language() or abort(404, Message("voice-missing"))].fetch(folder)
        return reply()

    return routes
