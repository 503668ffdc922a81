"""Rolls, the tray, the tower, the lights and the tally."""

from typing import Annotated

from pydantic import ConfigDict, Field, RootModel

from assistant.web.contract.base import Body, Model, Text
from assistant.web.contract.devices import Devices
from assistant.web.contract.play import Turn

Faces = Annotated[tuple[int, ...], Field(max_length=2000)]
TrayBox = tuple[float, float, float, float]  # left, top, right and bottom, as shares of the picture


class Roll(Model):
    number: int
    sides: int
    hit_on: int | None
    side: int | None
    purpose: Text


class Rolled(Roll):
    faces: tuple[int, ...]  # none when a player gave only the total or the number of hits
    value: int
    source: str


class Handful(Roll):
    """The real dice that are waited for."""

    order: Text
    needs: Text
    figures: tuple[int, ...]
    summable: bool  # its total, or its number of hits, will do
    so_far: tuple[Rolled, ...]  # of the same action


class RealRoll(Roll):
    """One that can still be corrected."""

    faces: tuple[int, ...]  # none when a player gave only the total or the number of hits
    value: int
    key: str


class Board(Model):
    """The practice table's own tower and strip."""

    leds: tuple[tuple[int, int, int], ...]
    open: bool


class Rolling(Model):
    tray: bool
    frame: int | None
    gate: bool
    load: int
    missing: int
    gathered: tuple[int, ...]
    throw: int
    doubted: tuple[int | None, ...]
    note: Text
    devices: Devices | None  # only for the laptop
    board: Board | None


class Histogram(Model):
    source: str
    sides: int
    counts: tuple[int, ...]
    verdict: Text


class Tally(RootModel[tuple[Histogram, ...]], frozen=True):
    pass


class DiceSettings(Model):
    tray: TrayBox | None
    tray_webcam: str | None
    d6: int
    d10: int
    brightness: int


class SettingChanges(Body):
    """Only the fields that were sent are changed."""

    model_config = ConfigDict(extra="forbid")

    tray: TrayBox | None = None
    tray_webcam: str | None = None
    d6: int | None = None
    d10: int | None = None
    brightness: int | None = None


class Setting(Body):
    changes: SettingChanges


class Dice(Turn):
    """With neither faces nor a value, the app rolls."""

    faces: Faces = ()
    value: int | None = None


class Amending(Turn):
    key: str
    faces: Faces = ()
    value: int | None = None


class Settling(Turn):
    throw: int
    index: int
    value: int | None
