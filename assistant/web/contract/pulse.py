"""What the page polls."""

from assistant.table import Status
from assistant.web.contract.base import Model, Text
from assistant.web.contract.designs import Trial
from assistant.web.contract.dice import Rolling
from assistant.web.contract.light import Light
from assistant.web.contract.setup import Progress
from assistant.web.contract.spotlight import Spotlight
from assistant.web.contract.strip import StripState
from assistant.web.contract.toys import Backbone, BackboneOffer, Teaching
from assistant.web.contract.voice import Voice


class Camera(Model):
    name: Text | None
    declined: bool  # the players have said that they want none
    photos: bool
    webcam: bool
    trouble: Text
    browser_label: str | None
    practice: bool
    starting: bool
    calibrated: bool
    marker_mm: float  # the width last used
    in_doubt: bool  # it may have moved, and the players can say that it has not
    height_known: bool
    status: Status | None
    surveying: bool
    problem: Text
    notes: tuple[Text, ...]
    size: tuple[int, int] | None


class Pulse(Model):
    recording: int | None  # seconds so far
    version: str  # of the view
    frame: int | None
    rolling: Rolling
    strip: StripState
    teaching: Teaching | None  # for the laptop only
    backbone: BackboneOffer | Backbone
    voice: Voice
    camera: Camera
    light: Light
    spotlight: Spotlight
    trial: Trial | None
    set_up: Progress
