"""Tapping toys and wrong rings, the taps that are kept, and getting the backbone that they work best with."""

from flask import Blueprint, Response, abort, request

from assistant.game.teaching.fetching import BackboneFetcher
from assistant.language import Message
from assistant.table import Pixel
from assistant.vision.capture.pictures import encode
from assistant.vision.detection import download
from assistant.web.contract.downloads import Fetching
from assistant.web.contract.toys import (
    Backbone,
    BackboneOffer,
    Did,
    Finger,
    Forgetting,
    Rings,
    Tapped,
)
from assistant.web.contract.wire import body, reply
from assistant.web.guards import host_only
from assistant.web.room import Room


def backbone_state(fetcher: BackboneFetcher, host: bool) -> Backbone:
    lacking = not (fetcher.in_use or fetcher.loading)
    if host and lacking:
        return BackboneOffer.of(fetcher, download.WEIGHTS, lacking=True)
    return Backbone(lacking=lacking)


def blueprint(room: Room) -> Blueprint:
    routes = Blueprint("taps", __name__, url_prefix="/api/taps")
    tapping = room.tapping

    def answer(did: Did, found: bool) -> Response:
        return reply(Tapped(did=did if found else None, surveying=room.live.surveying))

    @routes.post("/at")
    def tap() -> Response:
        return answer("added", tapping.add(Pixel(*body(Finger).pixel)))

    @routes.post("/wrong")
    def wrong() -> Response:
        return answer("removed", tapping.remove(body(Rings).figures))

    @routes.get("/picture.jpg")
    @host_only
    def picture() -> Response:
        """The thing itself, without most of the table round it."""
        kept = room.teacher.keeper.shelf.open(request.args.get("key", ""))
        if (tap := next((t for t in kept.index.taps if t.picture == request.args.get("name")), None)) is None:
            abort(404, Message("tap-unknown"))
        example = tap.example(kept.folder / tap.picture)
        near = example.picture[example.box.grown(example.box.size / 4 + 1).slices]
        return Response(encode(near), mimetype="image/jpeg")

    @routes.post("/forget")
    @host_only
    def forget() -> Response:
        tapping.forget(body(Forgetting).picture)
        return reply()

    @routes.post("/fetch")
    @host_only
    def fetch() -> Response:
        room.fetcher.fetch(body(Fetching).path)
        return reply()

    return routes
