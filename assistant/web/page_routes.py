"""The page itself, and what it polls."""

from flask import Blueprint, Response, g, render_template, request

from assistant.vision.calibration.viewpoint import viewpoint
from assistant.vision.capture.browser import LAPTOP
from assistant.vision.capture.sources import Photos
from assistant.web.contract.limits import LIMITS
from assistant.web.contract.pulse import Camera, Pulse
from assistant.web.contract.wire import reply
from assistant.web.dice_routes import rolling_state
from assistant.web.room import Room
from assistant.web.spotlight_routes import spotlight_state
from assistant.web.tap_routes import backbone_state
from assistant.web.teaching_routes import teaching_state
from assistant.web.trial_routes import trial_state
from assistant.web.venue_routes import Venue
from assistant.web.view import Viewer


def _camera(room: Room, host: bool) -> Camera:
    live, shot, name = room.live, room.live.camera.shot, room.live.camera.name
    photos, calibration = name == Photos.name, live.calibration
    return Camera(
        name=name if host or photos else name and "The camera",
        photos=photos,
        webcam=live.camera.is_webcam,
        trouble=room.camera_trouble if host else "",
        browser_label=name.removeprefix(LAPTOP) if host and name and name.startswith(LAPTOP) else None,
        practice=room.practice is not None,
        starting=live.starting,
        calibrated=calibration is not None,
        in_doubt=live.in_doubt,
        height_known=calibration is None or viewpoint(calibration).height_known,
        status=live.status,
        surveying=live.surveying,
        problem=live.problem,
        notes=tuple(live.notes),
        size=(shot.frame.shape[1], shot.frame.shape[0]) if shot else None,
    )


def blueprint(room: Room, venue: Venue | None) -> Blueprint:
    routes = Blueprint("page", __name__)
    viewer = Viewer(room)

    @routes.get("/")
    def page() -> str:
        return render_template("index.html", role=g.role, limits=LIMITS)

    @routes.get("/projector")
    def projector() -> str:
        return render_template("index.html", role="viewer", projector=True, limits=LIMITS)

    # Short polls, not streams: any number of tabs can then share a few server threads.
    @routes.get("/api/pulse")
    def pulse() -> Response:
        host = g.role == "host"
        return reply(
            Pulse(
                recording=room.recorder.seconds,
                version=viewer.stamp().version,
                frame=room.live.picture_number,
                rolling=rolling_state(room),
                teaching=teaching_state(room) if host else None,
                backbone=backbone_state(room.fetcher, host),
                camera=_camera(room, host),
                spotlight=spotlight_state(room),
                trial=trial_state(room),
                undecided=bool(venue and venue.undecided),
            )
        )

    @routes.get("/api/view")
    def view() -> Response:
        chosen = tuple(dict.fromkeys(request.args.getlist("chosen", int)))
        return Response(
            viewer.view(chosen, request.args.get("step", None, int), "hint" in request.args),
            mimetype="application/json",
        )

    return routes
