"""Calibrating the table from markers, a sheet of paper, corners or a photo."""

import io
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from flask import Blueprint, Response, request

from assistant.errors import UserError
from assistant.language import Message, Phrase, Text
from assistant.language.catalogue import Catalogue
from assistant.table import Pixel
from assistant.vision.calibration.fitting import from_corners, from_markers, play_area, with_play_area
from assistant.vision.calibration.mapping import Calibration
from assistant.vision.calibration.markers import DEFAULT_MARKER_MM
from assistant.vision.calibration.optics import Optics
from assistant.vision.calibration.paper import Paper, from_sheet
from assistant.vision.calibration.proportions import allowing_for_stretch, doubt
from assistant.vision.calibration.viewpoint import at_height
from assistant.vision.capture.pictures import Frame, decode_picture
from assistant.vision.live import PHOTO_PIXELS
from assistant.web.contract.camera import (
    Calibrated,
    CameraHeight,
    Corners,
    Located,
    Markers,
    Pixels,
    SheetTap,
)
from assistant.web.contract.wire import body, reply
from assistant.web.guards import host_only, upload
from assistant.web.room import Room


@dataclass(frozen=True)
class Sentences(Phrase):
    """Calibration words its errors to follow a file's name in a terminal: "the cause; the remedy"."""

    text: Text

    def render(self, catalogue: Catalogue, form: str = "") -> str:
        words = self.text if isinstance(self.text, str) else self.text.render(catalogue)
        return " ".join(f"{part[:1].upper()}{part[1:].rstrip('.')}." for part in words.split("; "))


@contextmanager
def in_sentences() -> Iterator[None]:
    try:
        yield
    except UserError as error:
        raise UserError(Sentences(error.text)) from error


def blueprint(room: Room) -> Blueprint:
    routes = Blueprint("calibration", __name__)
    live = room.live

    @routes.post("/api/photo")
    @in_sentences()
    def photo() -> Response:
        if room.practice:
            raise UserError(Message("source-practice-only"))
        marker_mm = request.args.get("marker_mm", None, float)
        live.take_photo(
            decode_picture(io.BytesIO(upload().read()), Message("source-photo"), enough=PHOTO_PIXELS),
            marker_mm,
        )
        return reply()

    @routes.post("/api/calibrate/markers")
    @in_sentences()
    def markers() -> Response:
        asked = body(Markers)
        live.calibrate(lambda frame, lens: from_markers(frame, asked.marker_mm, lens, asked.span_mm))
        return reply()

    @routes.post("/api/calibrate/sheet")
    @host_only
    @in_sentences()
    def sheet() -> Response:
        asked = body(SheetTap)
        live.calibrate(
            lambda frame, lens: with_play_area(
                from_sheet(frame, Pixel(*asked.pixel), Paper(asked.paper), lens)
            )
        )
        return reply()

    @routes.post("/api/calibrate/corners")
    @host_only
    @in_sentences()
    def corners() -> Response:
        asked = body(Corners)

        def fit(frame: Frame, lens: Optics | None = None) -> Calibration:
            taps = [Pixel(*pixel) for pixel in asked.pixels]
            return from_corners((frame.shape[1], frame.shape[0]), taps, asked.width_mm, asked.depth_mm, lens)

        if not (doubted := None if asked.sure else doubt(fit(live.shot().frame))):
            live.calibrate(lambda frame, lens: with_play_area(allowing_for_stretch(fit(frame, lens))))
        return reply(Calibrated(doubt=doubted))

    @routes.post("/api/calibrate/area")
    @host_only
    @in_sentences()
    def area() -> Response:
        taps = [Pixel(*pixel) for pixel in body(Pixels).pixels]
        live.amend(lambda calibration: play_area(calibration, taps))
        return reply()

    @routes.post("/api/calibrate/height")
    @in_sentences()
    def height() -> Response:
        asked = body(CameraHeight)
        live.amend(lambda calibration: at_height(calibration, asked.height_mm))
        return reply()

    @routes.post("/api/calibrate/unmoved")
    def unmoved() -> Response:
        live.amend(lambda calibration: calibration, vouched=True)
        return reply()

    @routes.post("/api/locate")
    def locate() -> Response:
        return reply(Located(points=room.mapping()[0].to_table(body(Pixels).pixels).round(1).tolist()))

    @routes.get("/markers-<any(a4, letter):paper>.pdf")
    def sheets(paper: str) -> Response:
        from assistant.vision.calibration.sheets import marker_sheets  # slow to import, and seldom wanted

        return Response(marker_sheets(Paper(paper), DEFAULT_MARKER_MM), mimetype="application/pdf")

    return routes
