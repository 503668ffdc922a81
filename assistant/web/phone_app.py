"""All that is served over HTTPS: the page that makes a phone the camera.

It is an app of its own, so that nothing arriving this way can see the game or act as the laptop.
"""

from flask import Flask, abort, render_template, request

from assistant.vision.capture.browser import PHONE
from assistant.web import guards, sender_routes
from assistant.web.contract.limits import LIMITS
from assistant.web.room import Room


def create_phone_app(room: Room, token: str) -> Flask:
    app = Flask(__name__)

    # The page and its scripts hold nothing private. The link gives the token after a #, for them to send.
    @app.before_request
    def need_token() -> None:
        given = request.headers.get("X-Camera-Token", "")
        if request.endpoint not in ("page", "static") and not guards.same_token(given, token):
            abort(403, "Scan the code that the laptop shows under Camera. It is new at each start.")

    @app.get("/")
    def page() -> str:
        return render_template("phone.html", limits=LIMITS)

    guards.install_basics(app)
    app.register_blueprint(sender_routes.blueprint(room, PHONE))
    return app
