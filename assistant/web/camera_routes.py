"""Source a camera and seeing its picture."""

import cv2
from flask import Blueprint, Response, abort, g

from assistant.vision.capture.pictures import encode
from assistant.vision.capture.sources import is_live, opener_of
from assistant.vision.capture.webcams import webcams
from assistant.web.contract.camera import Cameras, Source, Webcam
from assistant.web.contract.limits import LIMITS
from assistant.web.contract.wire import body, reply
from assistant.web.guards import host_only
from assistant.web.room import Room


def blueprint(room: Room) -> Blueprint:
    routes = Blueprint("camera", __name__)
    live = room.live
    encoded = (0, b"")

    @routes.get("/api/frame.jpg")
    def frame() -> Response:
        nonlocal encoded
        if (shot := live.camera.shot) is None:
            abort(404, "There is no picture yet.")
        if (latest := encoded)[0] != shot.number:
            shrink = min(1, LIMITS.picture_px / max(shot.frame.shape))
            small = cv2.resize(shot.frame, None, fx=shrink, fy=shrink, interpolation=cv2.INTER_AREA)
            latest = encoded = shot.number, encode(small)
        return Response(latest[1], mimetype="image/jpeg")

    @routes.get("/api/cameras")
    def cameras() -> Response:
        found = webcams() if g.role == "host" else []
        listed = tuple(Webcam(index=webcam.index, name=webcam.name) for webcam in found)
        return reply(Cameras(webcams=listed, marker_mm=live.marker_mm))

    @routes.post("/api/camera")
    @host_only
    def choose() -> Response:
        spec = body(Source).source.strip().strip('"')  # Windows copies a path in quotes
        webcam = next((w.name for w in webcams() if str(w.index) == spec and is_live(spec)), None)
        room.choose_camera(opener_of(spec) if spec else None, webcam, spec)
        return reply()

    return routes
