"""Which table is played on, and the links that phones join by."""

from typing import Literal

from pydantic import RootModel

from assistant.web.contract.base import Body, Model

Table = Literal["practice", "real"]


class Links(Model):
    """For one of this machine's addresses."""

    player: str
    viewer: str
    camera: str | None


class Networks(RootModel[tuple[Links, ...] | None], frozen=True):
    """None when phones may not join."""


class Switching(Body):
    table: Table
    afresh: bool = False  # with a new game, if one has been begun there


class Inviting(Body):
    on: bool
