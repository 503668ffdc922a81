"""Why the tracker thinks what it does. It is worked out only when a page asks."""

from flask import Blueprint, Response, jsonify
from scipy.special import expit

from assistant.game.codec import Json
from assistant.vision.tracking.tracker import Tracker
from assistant.vision.tracking.tracks import Track
from assistant.web.room import Room

# Every table has many specks that are less likely than this to be figures.
LEAST_SHOWN = 0.1
# A pose that is surer than this is not remarked on.
SURE_POSE = 0.75


def _regions(tracker: Tracker) -> Json:
    if (scene := tracker.scene) is None:
        return {}
    masks = scene.masks
    covered = masks.covered | masks.hands
    shown = {"waiting": masks.blocked, "changed": masks.changed & ~covered, "covered": covered}
    return {
        kind: [outline.round().tolist() for outline in scene.grid.outlines(mask)]
        for kind, mask in shown.items()
    }


def _described(track: Track) -> Json:
    lying = float(expit(track.fallen))
    text = "hidden" if track.hidden else f"{track.belief:.0%}"
    if track.id and not track.hidden and 1 - SURE_POSE < lying < SURE_POSE:
        text += f", fallen {lying:.0%}"
    kind = "hidden" if track.hidden else "doubtful" if track.id else "candidate"
    return {"kind": kind, "box": [round(side) for side in track.box], "text": text}


def blueprint(room: Room) -> Blueprint:
    routes = Blueprint("tracking", __name__)

    @routes.get("/api/tracking")
    def tracking() -> Response:
        if (tracker := room.live.tracker) is None:
            return jsonify(regions={}, things=[])
        doubtful = tracker.identities.doubtful
        things = [
            _described(track)
            for track in tuple(tracker.identities.present)
            if (track.hidden or track in doubtful if track.id else track.belief >= LEAST_SHOWN)
        ]
        return jsonify(regions=_regions(tracker), things=things)

    return routes
