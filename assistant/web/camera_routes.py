"""Choosing a camera, seeing its picture, and calibrating it."""

import io
from dataclasses import asdict
from typing import Annotated

import cv2
from flask import Blueprint, Response, abort, g, jsonify, request
from pydantic import Field

from assistant.errors import UserError
from assistant.table import Pixel
from assistant.vision.calibration.markers import DEFAULT_MARKER_MM
from assistant.vision.capture.pictures import decode_picture, encode
from assistant.vision.capture.sources import is_live, opener_of, webcams
from assistant.web.guards import Body, body, host_only, upload
from assistant.web.room import Room

WIDEST_PICTURE = 1920

Coordinate = Annotated[float, Field(ge=-1e5, le=1e5)]


class Choosing(Body):
    source: Annotated[str, Field(max_length=2000, pattern=r"^[^\x00]*$")]  # empty for no camera


class Markers(Body):
    marker_mm: float
    span_mm: float | None = None


class Pixels(Body):
    pixels: Annotated[list[tuple[Coordinate, Coordinate]], Field(min_length=1, max_length=2000)]


class Corners(Pixels):
    width_mm: float
    depth_mm: float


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
        calibration = live.calibration
        marker_mm = (calibration and calibration.marker_mm) or DEFAULT_MARKER_MM
        return jsonify(
            webcams=[asdict(webcam) for webcam in webcams() if g.role == "host"], marker_mm=marker_mm
        )

    @routes.post("/api/photo")
    def photo() -> Response:
        if room.practice:
            raise UserError("This is the practice table. To use photos, run: tabletop play --lan")
        marker_mm = request.args.get("marker_mm", None, float)
        live.take_photo(decode_picture(io.BytesIO(upload()), "the photo"), marker_mm)
        return jsonify()

    @routes.post("/api/camera")
    @host_only
    def choose() -> Response:
        if room.practice:
            raise UserError("This is the practice table. For a real camera, run: tabletop play")
        spec = body(Choosing).source.strip().strip('"')  # Windows copies a path in quotes
        webcam = next((w.name for w in webcams() if str(w.index) == spec and is_live(spec)), None)
        if webcam and webcam == live.camera.name:
            live.choose(None)  # it, or its twin, would be busy with ourselves
            live.camera.wait_until_closed()
        live.choose(opener_of(spec) if spec else None)
        room.settings.change(webcam=webcam, source=None if webcam else spec)
        return jsonify()

    @routes.post("/api/calibrate/markers")
    def from_markers() -> Response:
        asked = body(Markers)
        live.calibrate_from_markers(asked.marker_mm, asked.span_mm)
        return jsonify()

    @routes.post("/api/calibrate/corners")
    def from_corners() -> Response:
        asked = body(Corners)
        live.calibrate_from_corners([Pixel(*pixel) for pixel in asked.pixels], asked.width_mm, asked.depth_mm)
        return jsonify()

    @routes.post("/api/locate")
    def locate() -> Response:
        return jsonify(points=room.mapping()[0].to_table(body(Pixels).pixels).round(1).tolist())

    @routes.get("/markers-<any(a4, letter):paper>.pdf")
    def sheets(paper: str) -> Response:
        from assistant.vision.calibration.sheets import (  # slow to import, and seldom wanted
            Paper,
            marker_sheets,
        )

        return Response(marker_sheets(Paper(paper), DEFAULT_MARKER_MM), mimetype="application/pdf")

    return routes
