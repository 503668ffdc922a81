"""What each JSON route takes and answers. An answer of None is JSON's null."""

from typing import NamedTuple

from pydantic import BaseModel

from assistant.rules.custom.design import Design
from assistant.web.contract import (
    camera,
    designs,
    devices,
    dice,
    games,
    light,
    play,
    share,
    spotlight,
    strip,
    terrain,
    toys,
)
from assistant.web.contract.base import Body, Named
from assistant.web.contract.feed import FeedPage
from assistant.web.contract.pulse import Pulse
from assistant.web.contract.view import View


class Post(NamedTuple):
    body: type[Body] | None = None
    answer: type[BaseModel] | None = None


GETS: dict[str, type[BaseModel]] = {
    "/api/view": View,
    "/api/pulse": Pulse,
    "/api/events": FeedPage,
    "/api/catalogue": games.Catalogue,
    "/api/games": games.Saves,
    "/api/dice/tally": dice.Tally,
    "/api/dice/settings": dice.DiceSettings,
    "/api/devices/ports": devices.Ports,
    "/api/cameras": camera.Cameras,
    "/api/clips": camera.Clips,
    "/api/tracking": camera.Tracking,
    "/api/share": share.Networks,
    "/api/toys": toys.Toys,
    "/api/designs": Design,
}

POSTS: dict[str, Post] = {
    "/api/act": Post(play.Doing),
    "/api/undo": Post(play.Turn),
    "/api/redo": Post(play.Redoing),
    "/api/guess": Post(play.Guessing),
    "/api/house-rules": Post(play.RulesFile),
    **{f"/api/games/{order}": Post(Named) for order in ("new", "resume", "delete")},
    "/api/preferences": Post(spotlight.Preferences),
    "/api/spotlight/choose": Post(spotlight.Choosing),
    "/api/spotlight/count": Post(spotlight.Counting),
    "/api/poll/predict": Post(spotlight.Predicting),
    "/api/poll/ask": Post(play.Doing),
    "/api/poll/vote": Post(spotlight.Vote),
    **{f"/api/poll/{step}": Post() for step in ("reveal", "close")},
    "/api/set-up/markers": Post(),
    "/api/set-up/side": Post(play.Turn),
    "/api/venue/table": Post(share.Switching),
    "/api/venue/phones": Post(share.Inviting),
    "/api/practice/march": Post(),
    "/api/designs/save": Post(designs.Drafting, designs.Kept),
    "/api/designs/delete": Post(Named),
    "/api/tape": Post(designs.Taping, designs.Tape),
    **{f"/api/trial/{step}": Post() for step in ("start", "stop")},
    "/api/dice": Post(dice.Dice),
    **{f"/api/dice/{step}": Post(play.Turn) for step in ("drop", "use", "again")},
    "/api/dice/settle": Post(dice.Settling),
    "/api/dice/amend": Post(dice.Amending),
    "/api/dice/settings": Post(dice.Setting),
    "/api/light/slide": Post(light.Drawn, light.Slide),
    "/api/light/leave": Post(light.LightPage),
    "/api/light/align": Post(),
    "/api/light/press": Post(light.Clicked),
    "/api/light/virtual": Post(light.VirtualLight),
    **{f"/api/devices/{role}": Post(devices.Address) for role in ("tower", "strip")},
    **{f"/api/devices/test/{role}": Post() for role in ("tower", "strip")},
    "/api/devices/leds": Post(devices.LedCount),
    "/api/devices/angles": Post(devices.GateAngles),
    **{f"/api/strip/{order}": Post() for order in ("find", "forget")},
    "/api/strip/show": Post(strip.ShowingLed),
    "/api/strip/tell": Post(strip.TellingStrip),
    "/api/strip/practice": Post(strip.LayingStrip),
    "/api/camera": Post(camera.Source),
    "/api/sender/start": Post(camera.Starting, camera.Admitted),
    "/api/calibrate/markers": Post(camera.Markers),
    "/api/calibrate/corners": Post(camera.Corners, camera.Calibrated),
    "/api/calibrate/sheet": Post(camera.SheetTap),
    "/api/calibrate/area": Post(camera.Pixels),
    "/api/calibrate/height": Post(camera.CameraHeight),
    "/api/calibrate/unmoved": Post(),
    "/api/terrain/outline": Post(terrain.Outlining, terrain.Outlined),
    "/api/terrain/raise": Post(terrain.Raising),
    "/api/locate": Post(camera.Pixels, camera.Located),
    **{f"/api/clips/{order}": Post() for order in ("start", "stop")},
    "/api/clips/delete": Post(Named),
    **{
        f"/api/practice/{touch}": Post(camera.Touch, camera.Touched)
        for touch in ("grab", "raise", "tip", "fell")
    },
    **{f"/api/practice/{carry}": Post(camera.Touch) for carry in ("drag", "drop", "lay")},
    **{f"/api/practice/arrange/{how}": Post() for how in ("empty", "standing", "fallen", "as-left")},
    "/api/taps/at": Post(toys.Finger, toys.Tapped),
    "/api/taps/wrong": Post(toys.Rings, toys.Tapped),
    "/api/taps/forget": Post(toys.Forgetting),
    "/api/taps/fetch": Post(toys.Fetching),
    **{f"/api/toys/show/{step}": Post() for step in ("empty", "standing", "fallen")},
    **{f"/api/toys/{order}": Post() for order in ("cancel", "save", "tune", "uncorrect", "discard")},
    **{f"/api/toys/{order}": Post(toys.Keyed) for order in ("use", "delete")},
}

# These are sent a file, and not JSON.
UPLOADS: dict[str, type[BaseModel] | None] = {
    "/api/games/import": games.Imported,
    "/api/designs/import": designs.Kept,
    "/api/photo": None,
    "/api/sender/frame": camera.FrameTaken,
}
