"""Why the tracker thinks what it does. It is worked out only when a page asks."""

import numpy as np
from flask import Blueprint, Response
from numpy.typing import NDArray
from scipy.special import expit

from assistant.vision.tracking.tracker import Tracker
from assistant.vision.tracking.tracks import Track
from assistant.web.contract.base import Outline
from assistant.web.contract.camera import RegionKind, Thing, ThingKind, Tracking
from assistant.web.contract.wire import reply
from assistant.web.room import Room

# Every table has many specks that are less likely than this to be figures.
LEAST_SHOWN = 0.1
# A pose that is surer than this is not remarked on.
SURE_POSE = 0.75


def _regions(tracker: Tracker) -> dict[RegionKind, tuple[Outline, ...]]:
    if (scene := tracker.scene) is None:
        return {}
    masks = scene.masks
    covered = masks.covered | masks.hands

    def outlines(mask: NDArray[np.bool_]) -> tuple[Outline, ...]:
        return tuple(outline.round().tolist() for outline in scene.grid.outlines(mask))

    return {
        "waiting": outlines(masks.blocked),
        "changed": outlines(masks.changed & ~covered),
        "covered": outlines(covered),
    }


def _described(track: Track) -> Thing:
    lying = float(expit(track.fallen))
    text = "hidden" if track.hidden else f"{track.belief:.0%}"
    if track.id and not track.hidden and 1 - SURE_POSE < lying < SURE_POSE:
        text += f", fallen {lying:.0%}"
    kind: ThingKind = "hidden" if track.hidden else "doubtful" if track.id else "candidate"
    left, top, right, bottom = map(round, track.box)
    return Thing(kind=kind, box=(left, top, right, bottom), text=text)


def blueprint(room: Room) -> Blueprint:
    routes = Blueprint("tracking", __name__)

    @routes.get("/api/tracking")
    def tracking() -> Response:
        if (tracker := room.live.tracker) is None:
            return reply(Tracking(regions={}, things=()))
        doubtful = tracker.identities.doubtful
        things = [
            _described(track)
            for track in tuple(tracker.identities.present)
            if (track.hidden or track in doubtful if track.id else track.belief >= LEAST_SHOWN)
        ]
        return reply(Tracking(regions=_regions(tracker), things=tuple(things)))

    return routes
