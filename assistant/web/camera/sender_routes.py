"""Taking frames from a page that is the camera: the laptop's own, or a phone's."""

import io
import threading

from flask import Blueprint, Response, abort, g, render_template, request

from assistant.language import Message
from assistant.vision.capture.browser import BrowserCamera
from assistant.vision.capture.names import LAPTOP, PHONE
from assistant.vision.capture.pictures import decode_picture
from assistant.web.contract.camera import Admitted, FrameTaken, Starting
from assistant.web.contract.limits import LIMITS
from assistant.web.contract.wire import body, reply
from assistant.web.guards import host_only
from assistant.web.room import Room

MAX_FRAME_MEGAPIXELS = 9  # 4K; our own page sends 1080p


def blueprint(room: Room) -> Blueprint:
    """The camera's token opens these routes, and no others."""
    routes = Blueprint("sender", __name__)
    starting = threading.Lock()

    @routes.get("/camera")
    def page() -> str:
        return render_template("phone.html", limits=LIMITS)

    @routes.post("/api/sender/start")
    @host_only
    def start() -> Response:
        name = (PHONE if g.role == "camera" else LAPTOP) + body(Starting).label
        with starting:
            camera = room.live.camera.browser
            if camera is None or camera.name != name:  # after a reload, the table is not read afresh
                camera = fresh = BrowserCamera(name)
                room.choose_camera(lambda: fresh, source=name)
            return reply(Admitted(key=camera.admit()))

    @routes.post("/api/sender/frame")
    @host_only
    def frame() -> Response:
        picture = decode_picture(
            io.BytesIO(request.get_data()), Message("source-frame"), MAX_FRAME_MEGAPIXELS
        )
        camera, last = room.live.camera.browser, room.live.camera.shot
        if camera is None or not camera.is_sender(request.args.get("key", "")):
            abort(409, Message("source-replaced"))
        if last and last.frame.shape != picture.shape:
            # The phone has been turned on its side, and that size may have a calibration saved.
            room.live.choose(lambda: camera)
        camera.put(picture)
        return reply(FrameTaken(recording=room.recorder.seconds is not None))

    return routes
