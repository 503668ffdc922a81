"""Taught toys, taps, and the backbone that taps work best with."""

from typing import Annotated, Literal

from pydantic import Field

from assistant.web.contract.base import Body, Model, Text
from assistant.web.contract.camera import Coordinate
from assistant.web.contract.downloads import Download
from assistant.web.contract.limits import LIMITS

Did = Literal["added", "removed"]


class Tap(Model):
    picture: str
    toy: bool


class Collection(Model):
    key: str
    name: Text
    lesson: bool
    tuned: bool
    taps: tuple[Tap, ...]
    toys: int
    corrections: int
    damaged: int  # files that can be forgotten


class DamagedCollection(Model):
    key: str
    name: str
    problem: Text


class Draft(Model):
    taken: int
    found: tuple[int, ...]
    takes: int


class Toys(Model):
    collections: tuple[Collection | DamagedCollection, ...]
    in_use: str | None
    can_tune: bool
    draft: Draft
    refusal: Text  # why no lesson can be given now


class Teaching(Model):
    changes: int
    busy: Text
    said: Text
    warning: Text  # of damage to the collection in use
    under_way: bool  # a lesson is


class Backbone(Model):
    lacking: bool


class BackboneOffer(Backbone, Download):
    """For the laptop, while it lacks the backbone."""


class Keyed(Body):
    key: str | None


class Finger(Body):
    pixel: tuple[Coordinate, Coordinate]


class Rings(Body):
    figures: Annotated[tuple[int, ...], Field(max_length=LIMITS.figures)]


class Tapped(Model):
    did: Did | None
    surveying: bool


class Forgetting(Body):
    picture: str | None  # None for all
