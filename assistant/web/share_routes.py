"""The links and QR codes that phones join by."""

import io

import segno
from flask import Blueprint, Response, abort

from assistant.web.contract.share import Links, Networks
from assistant.web.contract.wire import reply
from assistant.web.guards import Lan, host_only


def _links(lan: Lan) -> tuple[Links, ...]:
    cameras = dict(enumerate(lan.camera_links))
    return tuple(
        Links(player=lan.link(address, "player"), viewer=lan.link(address, "viewer"), camera=cameras.get(n))
        for n, address in enumerate(lan.addresses)
    )


def blueprint(lan: Lan | None) -> Blueprint:
    routes = Blueprint("share", __name__, url_prefix="/api/share")
    networks = _links(lan) if lan else ()

    @routes.get("")
    @host_only
    def links() -> Response:
        return reply(Networks(networks if lan else None))

    @routes.get("/<int:network>/<any(player, viewer, camera):role>.png")
    @host_only
    def code(network: int, role: str) -> Response:
        link = getattr(networks[network], role) if network < len(networks) else None
        if link is None:
            abort(404, "Let phones join first, under Share.")
        picture = io.BytesIO()
        segno.make_qr(link).save(picture, "png", scale=6)
        return Response(picture.getvalue(), mimetype="image/png")

    return routes
