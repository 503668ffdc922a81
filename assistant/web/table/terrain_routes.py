"""Outlining terrain on the picture, and giving it a height."""

import numpy as np
from flask import Blueprint, Response
from shapely import Polygon

from assistant.errors import UserError
from assistant.game.commands import Do
from assistant.game.strokes import terrain_outline
from assistant.geometry import as_outline, coincide
from assistant.language import Message
from assistant.rules.core.actions import AddTerrain
from assistant.rules.core.state import STOOD_ON, Terrain
from assistant.table import Hill, Pixel
from assistant.vision.calibration.ground import hill_from
from assistant.vision.calibration.heights import height_of
from assistant.vision.detection.terrain import TOP, UPRIGHT, Relief
from assistant.web.camera.calibration_routes import in_sentences
from assistant.web.contract.terrain import Outlined, Outlining, Raising
from assistant.web.contract.wire import body, reply
from assistant.web.room import Room


def blueprint(room: Room) -> Blueprint:
    routes = Blueprint("terrain", __name__, url_prefix="/api/terrain")

    @routes.post("/outline")
    def outline() -> Response:
        """Of whatever was tapped."""
        asked, calibration = body(Outlining), room.live.calibration
        if calibration is None:
            raise UserError(Message("error-draw-round"))
        classes = (TOP,) if asked.kind == "hill" else (TOP, UPRIGHT)
        pixels = Relief.of(room.live.shot().frame, calibration).outline_at(Pixel(*asked.pixel), *classes)
        if pixels is None:
            raise UserError(Message("error-nothing-raised"))
        return reply(Outlined(pixels=pixels.round(1).tolist()))

    @routes.post("/raise")
    def raise_() -> Response:
        """Add a piece, or give one another height. Its outline is where the picture shows its top."""
        asked, (ground, live), terrain = body(Raising), room.mapping(), room.session.now.state.terrain
        calibration, pixels, height = ground.calibration, np.array(asked.pixels), asked.height_mm
        with in_sentences():
            if height is None and not live:
                raise UserError(Message("error-type-height"))
            if height is None:
                hill = hill_from(calibration, pixels, *height_of(room.live.shot().frame, calibration, pixels))
            elif live and height and asked.kind in STOOD_ON:
                hill = hill_from(calibration, pixels, height)
            else:
                hill = Hill(as_outline(calibration.to_table(pixels)), height)
        # A hill that was drawn with no height is the same hill.
        shape = Polygon(calibration.to_table(pixels)).convex_hull
        drawn = (
            (n, Polygon(p.outline).convex_hull)
            for n, p in enumerate(terrain)
            if p.kind == asked.kind and not p.height
        )
        same = (n for n, other in drawn if coincide(shape, other))
        replaces = next(same, None) if asked.replaces is None else asked.replaces
        piece = Terrain(asked.kind, terrain_outline(hill.outline), hill.height, hill.error)
        room.session.submit(Do(asked.revision, AddTerrain(piece, replaces)))
        return reply()

    return routes
