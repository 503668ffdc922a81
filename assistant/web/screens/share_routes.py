"""The links and QR codes that phones join by."""

import io

import segno
from flask import Blueprint, Response, abort

from assistant.language import Message
from assistant.web.contract.share import Links, Networks
from assistant.web.contract.wire import reply
from assistant.web.guards import Lan, host_only


def _links(lan: Lan, filming: bool) -> tuple[Links, ...]:
    return tuple(
        Links(
            player=lan.link(network, "player"),
            viewer=lan.link(network, "viewer"),
            camera=lan.link(network, "camera") if filming else None,
        )
        for network in lan.networks
    )


def blueprint(lan: Lan | None, filming: bool) -> Blueprint:
    """With `filming`, a phone may be the camera."""
    routes = Blueprint("share", __name__, url_prefix="/api/share")
    networks = _links(lan, filming) if lan else ()

    @routes.get("")
    @host_only
    def links() -> Response:
        return reply(Networks(networks if lan else None))

    @routes.get("/<int:network>/<any(player, viewer, camera):role>.png")
    @host_only
    def code(network: int, role: str) -> Response:
        link = getattr(networks[network], role) if network < len(networks) else None
        if link is None:
            abort(404, Message("refused-no-codes"))
        picture = io.BytesIO()
        segno.make_qr(link).save(picture, "png", scale=6)
        return Response(picture.getvalue(), mimetype="image/png")

    return routes
