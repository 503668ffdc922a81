"""The links and QR codes that phones join by."""

import io

import segno
from flask import Blueprint, Response, abort, jsonify

from assistant.web.guards import Lan, Role, host_only


def blueprint(lan: Lan | None) -> Blueprint:
    routes = Blueprint("share", __name__, url_prefix="/api/share")

    @routes.get("")
    @host_only
    def links() -> Response:
        return jsonify(
            lan and [{role: lan.link(address, role) for role in lan.tokens} for address in lan.addresses]
        )

    @routes.get("/<int:network>/<any(player, viewer):role>.png")
    @host_only
    def code(network: int, role: Role) -> Response:
        if lan is None or network >= len(lan.addresses):
            abort(404, "Start it with --lan to let phones join.")
        picture = io.BytesIO()
        segno.make_qr(lan.link(lan.addresses[network], role)).save(picture, "png", scale=6)
        return Response(picture.getvalue(), mimetype="image/png")

    return routes
