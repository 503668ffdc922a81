"""The page and its routes. Only those in docs/commands.md are public."""

from flask import Flask

from assistant.web import (
    calibration_routes,
    camera_routes,
    clip_routes,
    design_routes,
    dice_routes,
    game_routes,
    guards,
    page_routes,
    practice_routes,
    save_routes,
    sender_routes,
    share_routes,
    spotlight_routes,
    tap_routes,
    tape_routes,
    teaching_routes,
    terrain_routes,
    tracking_routes,
    trial_routes,
    venue_routes,
)
from assistant.web.guards import Lan
from assistant.web.room import Room


def create_app(room: Room, lan: Lan | None = None, venue: venue_routes.Venue | None = None) -> Flask:
    app = Flask(__name__)
    guards.install(app, lan)
    for routes in (
        spotlight_routes,
        game_routes,
        save_routes,
        camera_routes,
        calibration_routes,
        clip_routes,
        dice_routes,
        teaching_routes,
        tap_routes,
        tracking_routes,
        design_routes,
        tape_routes,
        terrain_routes,
        trial_routes,
        sender_routes,
    ):
        app.register_blueprint(routes.blueprint(room))
    app.register_blueprint(page_routes.blueprint(room, venue))
    app.register_blueprint(venue_routes.blueprint(venue))
    app.register_blueprint(share_routes.blueprint(lan, filming=not room.practice))
    if room.practice:
        app.register_blueprint(practice_routes.blueprint(room.practice))
    return app
