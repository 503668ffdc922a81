"""The links and QR codes that phones join by."""

import io

import segno
from flask import Blueprint, Response, abort, jsonify

from assistant.web.guards import Lan, host_only


def _links(lan: Lan) -> list[dict[str, str]]:
    """For each of this machine's addresses, the links by what they join as."""
    links: list[dict[str, str]] = [
        {role: lan.link(address, role) for role in lan.tokens} for address in lan.addresses
    ]
    for network, link in enumerate(lan.camera_links):
        links[network]["camera"] = link
    return links


def blueprint(lan: Lan | None) -> Blueprint:
    routes = Blueprint("share", __name__, url_prefix="/api/share")
    networks = _links(lan) if lan else []

    @routes.get("")
    @host_only
    def links() -> Response:
        return jsonify(networks if lan else None)

    @routes.get("/<int:network>/<any(player, viewer, camera):role>.png")
    @host_only
    def code(network: int, role: str) -> Response:
        if network >= len(networks) or role not in networks[network]:
            abort(404, "Start it with --lan to let phones join.")
        picture = io.BytesIO()
        segno.make_qr(networks[network][role]).save(picture, "png", scale=6)
        return Response(picture.getvalue(), mimetype="image/png")

    return routes
