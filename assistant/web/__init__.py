"""The page and its routes. The routes serve the page alone, and are not yet a public interface."""

from flask import Flask

from assistant.web import camera_routes, dice_routes, game_routes, guards, page_routes, practice_routes
from assistant.web.room import Room

MAX_REQUEST_BYTES = 1_000_000


def create_app(room: Room) -> Flask:
    app = Flask(__name__)
    app.config["MAX_CONTENT_LENGTH"] = MAX_REQUEST_BYTES
    guards.install(app)
    for routes in (page_routes, game_routes, camera_routes, dice_routes):
        app.register_blueprint(routes.blueprint(room))
    if room.practice:
        app.register_blueprint(practice_routes.blueprint(room.practice))
    return app
