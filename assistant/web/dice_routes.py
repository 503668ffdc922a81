"""The dice tray, the tower, the lights and the tally."""

from dataclasses import asdict
from typing import Annotated, Any

from flask import Blueprint, Response, abort, jsonify
from pydantic import Field

from assistant.errors import UserError
from assistant.game import tally
from assistant.game.codec import Json
from assistant.game.referee import StaleError
from assistant.vision.capture.pictures import encode
from assistant.vision.capture.sources import open_webcam_named
from assistant.web.game_routes import Turn
from assistant.web.guards import Body, body, host_only
from assistant.web.room import Room

SETTINGS = ("tray", "tray_webcam", "d6", "d10", "brightness")


class Settling(Turn):
    throw: int
    index: int
    value: int | None


class Amending(Turn):
    index: int
    faces: Annotated[tuple[int, ...], Field(max_length=2000)]


class Setting(Body):
    changes: dict[str, Any]


def rolling_state(room: Room) -> Json:
    """For the pulse."""
    extras = room.accessories
    rolling, seen = extras.rolling, extras.tray_picture()
    with room.session.lock:
        roll = rolling.roll
        return {
            "tray": extras.has_tray,
            "frame": roll and seen and seen[0].number,
            "gate": bool(extras.tower and extras.tower.has_gate),
            "load": rolling.to_load,
            "missing": rolling.missing,
            "gathered": rolling.gathered,
            "throw": rolling.throws,
            "doubted": [face.value for face in rolling.doubted],
            "note": (rolling.note or extras.tray_note(roll.sides)) if roll else "",
            "devices": [
                {"name": name, "problem": link.problem, "has": str(link.board or f"{link.leds} LEDs")}
                for name, link in extras.links.items()
            ],
            "board": room.board and {"leds": room.board.leds, "open": room.board.gate_open},
        }


def blueprint(room: Room) -> Blueprint:
    routes = Blueprint("dice", __name__, url_prefix="/api/dice")
    session, extras = room.session, room.accessories
    rolling = extras.rolling

    def expect(asked: Turn) -> None:
        session.referee.expect(asked.revision, while_waiting=True)

    @routes.post("/<any(drop, use, again):step>")
    def step(step: str) -> Response:
        with session.lock:
            expect(body(Turn))
            {"drop": rolling.drop, "use": rolling.use, "again": rolling.again}[step]()
        return jsonify()

    @routes.post("/settle")
    def settle() -> Response:
        with session.lock:
            expect(asked := body(Settling))
            if asked.throw != rolling.throws:
                raise StaleError
            rolling.settle(asked.index, asked.value)
        return jsonify()

    @routes.post("/amend")
    def amend() -> Response:
        asked = body(Amending)
        with session.lock:
            session.referee.amend(asked.revision, asked.index, asked.faces)
        return jsonify()

    @routes.get("/tray.jpg")
    def tray() -> Response:
        return Response(
            encode((extras.tray_picture() or abort(404, "There is no tray."))[1]), mimetype="image/jpeg"
        )

    @routes.get("/doubted/<int:index>.jpg")
    def doubted(index: int) -> Response:
        faces = rolling.doubted
        return Response(faces[index].crop if index < len(faces) else abort(404), mimetype="image/jpeg")

    @routes.get("/tally")
    def counts() -> Response:
        with session.lock:
            return jsonify([asdict(histogram) for histogram in tally.histograms(session.saves.tally())])

    @routes.get("/settings")
    @host_only
    def settings() -> Response:
        return jsonify(room.settings.now.model_dump(include=set(SETTINGS)))

    @routes.post("/settings")
    @host_only
    def change_settings() -> Response:
        changes = body(Setting).changes
        if not changes.keys() <= set(SETTINGS):
            raise UserError(f"The settings are {', '.join(SETTINGS)}.")
        if "tray_webcam" in changes and not room.practice:
            name = changes["tray_webcam"]
            extras.camera.choose((lambda: open_webcam_named(str(name))) if name else None)
        room.settings.change(**changes)
        return jsonify()

    return routes
