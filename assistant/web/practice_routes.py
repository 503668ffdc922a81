"""The mouse as a hand on the practice table. These touch the toys, never the game."""

from flask import Blueprint, Response, jsonify

from assistant.practice.table import PracticeTable
from assistant.table import Pixel
from assistant.web.calibration_routes import Coordinate
from assistant.web.guards import Body, body


class Touch(Body):
    pixel: tuple[Coordinate, Coordinate]


def blueprint(table: PracticeTable) -> Blueprint:
    routes = Blueprint("practice", __name__, url_prefix="/api/practice")

    @routes.post("/<any(grab, drag, drop, tip):gesture>")
    def touch(gesture: str) -> Response:
        pixel = Pixel(*body(Touch).pixel)
        if gesture in ("grab", "tip"):
            return jsonify(touched=table.grab(pixel) if gesture == "grab" else table.tip(pixel))
        table.drag(pixel)
        if gesture == "drop":
            table.drop()
        return jsonify()

    @routes.post("/arrange/<any(empty, standing, fallen, 'as-left'):how>")
    def arrange(how: str) -> Response:
        table.arrange(how)
        return jsonify()

    return routes
