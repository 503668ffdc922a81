"""The mouse as a hand on the practice table. These touch the toys, never the game."""

from flask import Blueprint, Response

from assistant.practice.table import PracticeTable
from assistant.table import Pixel
from assistant.web.contract.camera import Touch, Touched
from assistant.web.contract.wire import body, reply


def blueprint(table: PracticeTable) -> Blueprint:
    routes = Blueprint("practice", __name__, url_prefix="/api/practice")

    @routes.post("/<any(grab, raise, tip, fell):gesture>")
    def touch(gesture: str) -> Response:
        do = {"grab": table.grab, "raise": table.raise_up, "tip": table.tip, "fell": table.fell}[gesture]
        return reply(Touched(touched=do(Pixel(*body(Touch).pixel))))

    @routes.post("/<any(drag, drop, lay):gesture>")
    def carry(gesture: str) -> Response:
        table.drag(Pixel(*body(Touch).pixel))
        if gesture != "drag":
            table.drop(fallen=gesture == "lay")
        return reply()

    @routes.post("/march")
    def march() -> Response:
        table.march()
        return reply()

    @routes.post("/arrange/<any(empty, standing, fallen, 'as-left'):how>")
    def arrange(how: str) -> Response:
        table.arrange(how)
        return reply()

    return routes
