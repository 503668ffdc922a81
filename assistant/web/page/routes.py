"""The page itself, and what it polls."""

from flask import Blueprint, Response, g, render_template, request

from assistant.language import Message, Text
from assistant.vision.calibration.viewpoint import viewpoint
from assistant.vision.capture.names import LAPTOP, shown_name, unnamed
from assistant.vision.capture.sources import Photos
from assistant.web.camera.routes import picture_number
from assistant.web.contract.limits import LIMITS
from assistant.web.contract.pulse import Camera, Pulse
from assistant.web.contract.wire import reply
from assistant.web.dice.routes import rolling_state
from assistant.web.games.trial_routes import trial_state
from assistant.web.light.routes import light_state
from assistant.web.light.strip_routes import strip_state
from assistant.web.page.view import Viewer
from assistant.web.room import Room
from assistant.web.screens.spotlight_routes import spotlight_state
from assistant.web.setup.guide_routes import progress
from assistant.web.setup.venue_routes import Venue
from assistant.web.toys.tap_routes import backbone_state
from assistant.web.toys.teaching_routes import teaching_state
from assistant.web.voice.routes import voice_state


def _camera(room: Room, host: bool) -> Camera:
    live, shot, name = room.live, room.live.camera.shot, room.live.camera.name
    photos, calibration = name == Photos.name, live.calibration

    def told(text: Text) -> Text:
        return text if host else unnamed(text, name)

    return Camera(
        name=Message("source-practice") if room.practice else name and told(shown_name(name)),
        declined=room.camera_declined,
        photos=photos,
        webcam=live.camera.is_webcam,
        trouble=room.camera_trouble if host else "",
        browser_label=name.removeprefix(LAPTOP) if host and name and name.startswith(LAPTOP) else None,
        practice=room.practice is not None,
        starting=live.starting,
        calibrated=calibration is not None,
        marker_mm=live.marker_mm,
        in_doubt=live.in_doubt,
        height_known=calibration is None or viewpoint(calibration).height_known,
        status=live.status,
        surveying=live.surveying,
        problem=told(live.problem),
        notes=tuple(map(told, live.notes)),
        size=(shot.frame.shape[1], shot.frame.shape[0]) if shot else None,
    )


def blueprint(room: Room, venue: Venue | None) -> Blueprint:
    routes = Blueprint("page", __name__)
    on_picture, on_plan = Viewer(room), Viewer(room, plan=True)

    def viewer() -> Viewer:
        return on_plan if g.role == "viewer" else on_picture

    @routes.get("/")
    def page() -> str:
        return render_template("index.html", role=g.role, limits=LIMITS)

    @routes.get("/projector")
    def big_screen() -> str:
        return render_template("index.html", role="viewer", big_screen=True, limits=LIMITS)

    # Short polls, not streams: any number of tabs can then share a few server threads.
    @routes.get("/api/pulse")
    def pulse() -> Response:
        host, rolling = g.role == "host", rolling_state(room)
        return reply(
            Pulse(
                recording=room.recorder.seconds,
                version=viewer().stamp().version,
                frame=picture_number(room),
                rolling=rolling if host else rolling.model_copy(update={"frame": None}),
                strip=strip_state(room),
                teaching=teaching_state(room) if host else None,
                backbone=backbone_state(room.fetcher, host),
                voice=voice_state(room),
                camera=_camera(room, host),
                light=light_state(room),
                spotlight=spotlight_state(room),
                trial=trial_state(room),
                set_up=progress(room, venue),
            )
        )

    @routes.get("/api/view")
    def view() -> Response:
        chosen = tuple(dict.fromkeys(request.args.getlist("chosen", int)))
        return Response(
            viewer().view(chosen, request.args.get("step", None, int), "hint" in request.args),
            mimetype="application/json",
        )

    return routes
