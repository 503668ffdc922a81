"""The page itself, and what it polls."""

from flask import Blueprint, Response, g, jsonify, render_template, request

from assistant.vision.capture.browser import LAPTOP
from assistant.vision.capture.sources import Photos
from assistant.web.dice_routes import rolling_state
from assistant.web.room import Room
from assistant.web.tap_routes import backbone_state
from assistant.web.teaching_routes import teaching_state
from assistant.web.view import Viewer


def blueprint(room: Room) -> Blueprint:
    routes = Blueprint("page", __name__)
    viewer = Viewer(room)

    @routes.get("/")
    def page() -> str:
        return render_template("index.html", role=g.role)

    @routes.get("/projector")
    def projector() -> str:
        return render_template("index.html", role="viewer", projector=True)

    # Short polls, not streams: any number of tabs can then share a few server threads.
    @routes.get("/api/pulse")
    def pulse() -> Response:
        live, shot = room.live, room.live.camera.shot
        photos = live.camera.name == Photos.name
        host, name = g.role == "host", live.camera.name or ""
        return jsonify(
            recording=room.recorder.seconds,
            version=viewer.version(),
            frame=live.picture_number,
            rolling=rolling_state(room),
            teaching=teaching_state(room.teacher) if host else None,
            backbone=backbone_state(room.fetcher, host),
            camera={
                "name": live.camera.name if host or photos else live.camera.name and "The camera",
                "photos": photos,
                "webcam": live.camera.is_webcam,
                "trouble": room.camera_trouble if host else "",
                "browser_label": name.removeprefix(LAPTOP) if host and name.startswith(LAPTOP) else None,
                "practice": room.practice is not None,
                "starting": live.starting,
                "calibrated": live.calibration is not None,
                "status": live.status,
                "surveying": live.surveying,
                "problem": live.problem,
                "notes": live.notes,
                "size": shot and shot.frame.shape[1::-1],
            },
        )

    @routes.get("/api/view")
    def view() -> Response:
        chosen = tuple(dict.fromkeys(request.args.getlist("chosen", int)))
        return Response(viewer.view(chosen, request.args.get("step", None, int)), mimetype="application/json")

    return routes
