"""Why the tracker thinks what it does. It is worked out only when a page asks."""

from collections.abc import Iterator

import numpy as np
from flask import Blueprint, Response, g
from numpy.typing import NDArray
from scipy.special import expit

from assistant.language import Message, Text
from assistant.table import Box
from assistant.vision.tracking.settings import SURE
from assistant.vision.tracking.tracker import Tracker
from assistant.vision.tracking.world import World
from assistant.web.contract.base import Outline
from assistant.web.contract.camera import RegionKind, Thing, ThingKind, Tracking
from assistant.web.contract.wire import reply
from assistant.web.room import Room

# Every table has many specks that are less likely than this to be figures.
LEAST_SHOWN = 0.1


def _regions(tracker: Tracker) -> dict[RegionKind, tuple[Outline, ...]]:
    if (scene := tracker.scene) is None:
        return {}
    masks = scene.masks

    def outlines(mask: NDArray[np.bool_]) -> tuple[Outline, ...]:
        return tuple(outline.round().tolist() for outline in scene.grid.outlines(mask))

    return {
        "waiting": outlines(masks.blocked),
        "changed": outlines(masks.changed & ~masks.hands),
        "covered": outlines(masks.hands),
    }


def _thing(kind: ThingKind, box: Box, text: Text) -> Thing:
    left, top, right, bottom = map(round, box)
    return Thing(kind=kind, box=(left, top, right, bottom), text=text)


def _things(world: World) -> Iterator[Thing]:
    for toy in world.listed:
        if not toy.in_view:
            yield _thing("hidden", toy.box, Message("tracking-hidden"))
        elif toy.unsure:
            percent, fallen = round(100 * toy.confidence), round(100 * expit(toy.fallen))
            yield _thing(
                "doubtful", toy.box, Message("tracking-chance-fallen", percent=percent, fallen=fallen)
            )
        elif toy.figure < SURE:
            yield _thing("doubtful", toy.box, Message("tracking-chance", percent=round(100 * toy.confidence)))
    for thing in tuple(world.things):
        if (chance := expit(thing.odds)) >= LEAST_SHOWN:
            yield _thing("candidate", thing.box, Message("tracking-chance", percent=round(100 * chance)))


def blueprint(room: Room) -> Blueprint:
    routes = Blueprint("tracking", __name__)

    @routes.get("/api/tracking")
    def tracking() -> Response:
        if (tracker := room.live.tracker) is None or g.role == "viewer":  # who has no picture to lay it on
            return reply(Tracking(regions={}, things=()))
        return reply(Tracking(regions=_regions(tracker), things=tuple(_things(tracker.world))))

    return routes
