"""Choosing a camera and seeing its picture."""

import cv2
from flask import Blueprint, Response, abort, g

from assistant.language import Message
from assistant.vision.capture.pictures import Frame, encode
from assistant.vision.capture.sources import is_live, opener_of
from assistant.vision.capture.webcams import webcams
from assistant.vision.plate import Plate
from assistant.web.contract.camera import Cameras, Source, Webcam
from assistant.web.contract.limits import LIMITS
from assistant.web.contract.wire import body, reply
from assistant.web.guards import host_only
from assistant.web.room import Room


def picture_number(room: Room) -> int | None:
    """Of the picture that whoever is asking may see. It changes when that is worth fetching again."""
    if g.role == "viewer":
        return None
    if room.practice and (shot := room.live.camera.shot):  # it has no noise, and its lights must be seen
        return shot.number
    if _sees_all(room):
        return room.live.picture_number
    return plate.number if (plate := room.live.plate) else None


def _sees_all(room: Room) -> bool:
    """The laptop needs the whole picture to calibrate. Nobody is in the practice table's."""
    return g.role == "host" or room.practice is not None


def _jpeg(frame: Frame) -> bytes:
    shrink = min(1, LIMITS.picture_px / max(frame.shape))
    return encode(cv2.resize(frame, None, fx=shrink, fy=shrink, interpolation=cv2.INTER_AREA))


def blueprint(room: Room) -> Blueprint:
    routes = Blueprint("camera", __name__)
    live = room.live
    encoded: dict[bool, tuple[int, bytes]] = {}  # the latest, whole and clean, however many ask for it

    @routes.get("/api/frame.jpg")
    def frame() -> Response:
        whole = _sees_all(room)
        if (newest := live.camera.shot if whole else live.plate) is None:
            abort(404, Message("source-no-picture-yet"))
        if (latest := encoded.get(whole)) is None or latest[0] != newest.number:
            picture = newest.picture if isinstance(newest, Plate) else newest.frame
            latest = encoded[whole] = newest.number, _jpeg(picture)
        return Response(latest[1], mimetype="image/jpeg")

    @routes.get("/api/cameras")
    def cameras() -> Response:
        found = webcams() if g.role == "host" else []
        listed = tuple(Webcam(index=webcam.index, name=webcam.name) for webcam in found)
        return reply(Cameras(webcams=listed))

    @routes.post("/api/camera")
    @host_only
    def choose() -> Response:
        spec = body(Source).source.strip().strip('"')  # Windows copies a path in quotes
        webcam = next((w.name for w in webcams() if str(w.index) == spec and is_live(spec)), None)
        room.choose_camera(opener_of(spec) if spec else None, webcam, spec)
        return reply()

    return routes
