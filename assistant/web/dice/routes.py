"""The dice tray, the tower, the lights and the tally."""

from functools import partial

from flask import Blueprint, Response, abort, g

from assistant.game import tally
from assistant.language import Message
from assistant.vision.capture.names import unnamed
from assistant.vision.capture.pictures import encode
from assistant.vision.capture.sources import open_webcam_named
from assistant.web.contract.dice import (
    Board,
    DiceSettings,
    Histogram,
    Rolling,
    Setting,
    Settling,
    Tally,
)
from assistant.web.contract.play import Turn
from assistant.web.contract.wire import body, reply
from assistant.web.dice import devices
from assistant.web.guards import host_only
from assistant.web.room import Room


def rolling_state(room: Room) -> Rolling:
    extras, board = room.accessories, room.board
    now, seen = extras.rolling.now, extras.tray_picture()
    typed = now.roll is not None and not now.is_legible
    note = (now.note or ("" if typed else extras.tray_note(now.roll.sides))) if now.roll else ""
    return Rolling(
        tray=extras.has_tray and not typed,
        frame=seen[0].number if now.roll and seen else None,
        # Nobody could read what the practice tower drops, since it has no such dice to draw.
        gate=bool(extras.tower and extras.tower.has_gate) and not (typed and room.practice),
        load=now.to_load,
        missing=now.missing,
        gathered=now.gathered,
        throw=now.throws,
        doubted=tuple(face.value for face in now.doubted),
        note=note if g.role == "host" else unnamed(note, extras.camera.name),
        devices=devices.devices_state(room) if g.role == "host" else None,
        board=Board(leds=tuple(board.leds), open=board.gate_open) if board else None,
    )


def blueprint(room: Room) -> Blueprint:
    routes = Blueprint("dice", __name__, url_prefix="/api/dice")
    extras, rolling = room.accessories, room.accessories.rolling

    @routes.post("/<any(drop, use, again):step>")
    def step(step: str) -> Response:
        {"drop": rolling.drop, "use": rolling.use, "again": rolling.again}[step](body(Turn).revision)
        return reply()

    @routes.post("/settle")
    def settle() -> Response:
        asked = body(Settling)
        rolling.settle(asked.revision, asked.throw, asked.index, asked.value)
        return reply()

    @routes.get("/tray.jpg")
    @host_only
    def tray() -> Response:
        return Response(
            encode((extras.tray_picture() or abort(404, Message("tray-none")))[1]), mimetype="image/jpeg"
        )

    @routes.get("/doubted/<int:index>.jpg")
    def doubted(index: int) -> Response:
        faces = rolling.now.doubted
        return Response(faces[index].crop if index < len(faces) else abort(404), mimetype="image/jpeg")

    @routes.get("/tally")
    def counts() -> Response:
        histograms = tally.histograms(room.session.saves.tally())
        return reply(Tally(tuple(Histogram(**vars(histogram)) for histogram in histograms)))

    @routes.get("/settings")
    @host_only
    def settings() -> Response:
        return reply(DiceSettings(**room.settings.now.model_dump(include=set(DiceSettings.model_fields))))

    @routes.post("/settings")
    @host_only
    def change_settings() -> Response:
        changes = body(Setting).changes
        remember = partial(room.settings.change, **changes.model_dump(exclude_unset=True))
        if "tray_webcam" in changes.model_fields_set and not room.practice:
            name = changes.tray_webcam
            extras.camera.choose((lambda: open_webcam_named(name)) if name else None, remember=remember)
        else:
            remember()
        return reply()

    return routes
