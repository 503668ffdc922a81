"""The page and its routes.

Each feature has a folder here, and one in static/. Only routes in docs/commands.md are public.
"""

from flask import Flask

from assistant.web import guards, languages
from assistant.web.camera import calibration_routes, clip_routes, sender_routes
from assistant.web.camera import routes as camera_routes
from assistant.web.dice import devices
from assistant.web.dice import routes as dice_routes
from assistant.web.games import design_routes, save_routes, trial_routes
from assistant.web.guards import Lan
from assistant.web.light import routes as light_routes
from assistant.web.light import strip_routes
from assistant.web.lists import routes as list_routes
from assistant.web.page import routes as page_routes
from assistant.web.play import routes as game_routes
from assistant.web.room import Room
from assistant.web.scenarios import routes as scenario_routes
from assistant.web.screens import feed_routes, share_routes, spotlight_routes
from assistant.web.setup import guide_routes, venue_routes
from assistant.web.story import routes as story_routes
from assistant.web.table import practice_routes, tape_routes, terrain_routes, tracking_routes
from assistant.web.toys import tap_routes, teaching_routes
from assistant.web.voice import routes as voice_routes


def create_app(
    room: Room, lan: Lan | None = None, venue: venue_routes.Venue | None = None, language: str | None = None
) -> Flask:
    """A `language` takes the place of each browser's own."""
    app = Flask(__name__)
    languages.install(app, language)
    guards.install(app, lan)
    for routes in (
        spotlight_routes,
        feed_routes,
        game_routes,
        save_routes,
        camera_routes,
        calibration_routes,
        clip_routes,
        dice_routes,
        devices,
        strip_routes,
        teaching_routes,
        tap_routes,
        tracking_routes,
        design_routes,
        tape_routes,
        terrain_routes,
        trial_routes,
        sender_routes,
        guide_routes,
        light_routes,
        scenario_routes,
        list_routes,
        story_routes,
        voice_routes,
    ):
        app.register_blueprint(routes.blueprint(room))
    app.register_blueprint(page_routes.blueprint(room, venue))
    app.register_blueprint(venue_routes.blueprint(venue))
    app.register_blueprint(share_routes.blueprint(lan, filming=not room.practice))
    if room.practice:
        app.register_blueprint(practice_routes.blueprint(room.practice))
    return app
