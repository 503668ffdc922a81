"""Calibrating the table from markers, corners or a photo."""

import io

from flask import Blueprint, Response, request

from assistant.errors import UserError
from assistant.table import Pixel
from assistant.vision.calibration.markers import DEFAULT_MARKER_MM
from assistant.vision.calibration.proportions import doubt
from assistant.vision.capture.pictures import decode_picture
from assistant.web.contract.base import Failure
from assistant.web.contract.camera import Calibrated, Corners, Located, Markers, Pixels
from assistant.web.contract.wire import body, reply
from assistant.web.guards import upload
from assistant.web.room import Room


def _sentences(message: str) -> str:
    """Calibration words its errors to follow a file's name in a terminal: "the cause; the remedy"."""
    return " ".join(f"{part[:1].upper()}{part[1:].rstrip('.')}." for part in message.split("; "))


def blueprint(room: Room) -> Blueprint:
    routes = Blueprint("calibration", __name__)
    live = room.live

    @routes.errorhandler(UserError)
    def explain(error: UserError) -> tuple[Response, int]:
        return reply(Failure(error=_sentences(str(error)))), 400

    @routes.post("/api/photo")
    def photo() -> Response:
        if room.practice:
            raise UserError("This is the practice table. Change to a real one under Camera, on the laptop.")
        marker_mm = request.args.get("marker_mm", None, float)
        live.take_photo(decode_picture(io.BytesIO(upload().read()), "the photo"), marker_mm)
        return reply()

    @routes.post("/api/calibrate/markers")
    def from_markers() -> Response:
        asked = body(Markers)
        live.calibrate_from_markers(asked.marker_mm, asked.span_mm)
        return reply()

    @routes.post("/api/calibrate/corners")
    def from_corners() -> Response:
        asked = body(Corners)
        taps = [Pixel(*pixel) for pixel in asked.pixels]
        calibration = live.calibrate_from_corners(taps, asked.width_mm, asked.depth_mm)
        return reply(Calibrated(doubt=doubt(calibration)))

    @routes.post("/api/locate")
    def locate() -> Response:
        return reply(Located(points=room.mapping()[0].to_table(body(Pixels).pixels).round(1).tolist()))

    @routes.get("/markers-<any(a4, letter):paper>.pdf")
    def sheets(paper: str) -> Response:
        from assistant.vision.calibration.sheets import (  # slow to import, and seldom wanted
            Paper,
            marker_sheets,
        )

        return Response(marker_sheets(Paper(paper), DEFAULT_MARKER_MM), mimetype="application/pdf")

    return routes
