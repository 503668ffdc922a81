"""Tapping toys and wrong rings, the taps that are kept, and getting the backbone that they work best with."""

from pathlib import Path
from typing import Annotated

from flask import Blueprint, Response, abort, jsonify, request
from pydantic import Field

from assistant.game.codec import Json
from assistant.game.fetching import Fetcher
from assistant.rules.core.state import MAX_FIGURES
from assistant.table import Pixel
from assistant.vision.capture.pictures import encode
from assistant.vision.detection import download
from assistant.web.calibration_routes import Coordinate
from assistant.web.guards import Body, body, host_only
from assistant.web.room import Room


class Finger(Body):
    pixel: tuple[Coordinate, Coordinate]
    toggle: bool = False  # a toy that has a ring loses it


class Rings(Body):
    figures: Annotated[list[int], Field(max_length=MAX_FIGURES)]


class Forgetting(Body):
    picture: str | None  # None for all


class Fetching(Body):
    folder: (
        Annotated[str, Field(max_length=2000, pattern=r"^[^\x00]*[^\x00\s][^\x00]*$")] | None
    )  # None to download


def backbone_state(fetcher: Fetcher, host: bool) -> Json:
    state: Json = {"lacking": not (fetcher.in_use or fetcher.loading)}
    if host and state["lacking"]:
        progress = fetcher.progress
        state |= {"percent": None if progress is None else round(100 * progress), "problem": fetcher.problem}
        state |= {"name": download.REPOSITORY, "file": download.FILE, "mb": download.MEGABYTES}
    return state


def blueprint(room: Room) -> Blueprint:
    routes = Blueprint("taps", __name__, url_prefix="/api/taps")
    tapping = room.tapping

    def answer(did: str, found: bool) -> Response:
        return jsonify(did=did if found else None, surveying=room.live.surveying)

    @routes.post("/at")
    def tap() -> Response:
        asked = body(Finger)
        pixel = Pixel(*asked.pixel)
        if asked.toggle and tapping.has_ring(pixel):
            return answer("removed", tapping.remove(pixel))
        return answer("added", tapping.add(pixel))

    @routes.post("/wrong")
    def wrong() -> Response:
        return answer("removed", tapping.remove_figures(body(Rings).figures))

    @routes.get("/picture.jpg")
    @host_only
    def picture() -> Response:
        """The thing itself, without most of the table round it."""
        kept = room.teacher.shelf.open(request.args.get("key", ""))
        if (tap := next((t for t in kept.index.taps if t.picture == request.args.get("name")), None)) is None:
            abort(404, "There is no such tap.")
        example = kept.example(tap)
        near = example.picture[example.box.grown(example.box.size / 4 + 1).slices]
        return Response(encode(near), mimetype="image/jpeg")

    @routes.post("/forget")
    @host_only
    def forget() -> Response:
        tapping.forget(body(Forgetting).picture)
        return jsonify()

    @routes.post("/fetch")
    @host_only
    def fetch() -> Response:
        folder = body(Fetching).folder
        room.fetcher.fetch(
            Path(folder.strip().strip('"')) if folder else None
        )  # Windows copies a path in quotes
        return jsonify()

    return routes
