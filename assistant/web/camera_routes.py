"""Choosing a camera and seeing its picture."""

from dataclasses import asdict
from typing import Annotated

import cv2
from flask import Blueprint, Response, abort, g, jsonify
from pydantic import Field

from assistant.vision.capture.pictures import encode
from assistant.vision.capture.sources import is_live, opener_of
from assistant.vision.capture.webcams import webcams
from assistant.web.guards import Body, body, host_only
from assistant.web.room import Room

WIDEST_PICTURE = 1920


class Choosing(Body):
    source: Annotated[str, Field(max_length=2000, pattern=r"^[^\x00]*$")]  # empty for no camera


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
            shrink = min(1, WIDEST_PICTURE / max(shot.frame.shape))
            small = cv2.resize(shot.frame, None, fx=shrink, fy=shrink, interpolation=cv2.INTER_AREA)
            latest = encoded = shot.number, encode(small)
        return Response(latest[1], mimetype="image/jpeg")

    @routes.get("/api/cameras")
    def cameras() -> Response:
        return jsonify(
            webcams=[asdict(webcam) for webcam in webcams() if g.role == "host"], marker_mm=live.marker_mm
        )

    @routes.post("/api/camera")
    @host_only
    def choose() -> Response:
        spec = body(Choosing).source.strip().strip('"')  # Windows copies a path in quotes
        webcam = next((w.name for w in webcams() if str(w.index) == spec and is_live(spec)), None)
        room.choose_camera(opener_of(spec) if spec else None, webcam, spec)
        return jsonify()

    return routes
