"""Choosing and testing the tower and the strip."""

from typing import Annotated

from pydantic import Field, RootModel

from assistant.devices.protocol import MOST_DEGREES
from assistant.web.contract.base import Body, Model, Text

Degrees = Annotated[int, Field(ge=0, le=MOST_DEGREES)]


class SerialPort(Model):
    name: str
    kind: str  # its USB maker, or else what the system calls it


class Ports(RootModel[tuple[SerialPort, ...]], frozen=True):
    pass


class Device(Model):
    address: str  # a port, a host, "none", "auto", or "tower" for a strip on the tower's board
    problem: Text
    found: Text  # what is there, once there is no problem
    old_firmware: bool  # it can be told neither angles nor a number of LEDs
    test: Text  # what the test shows now, or how it ended


class Tower(Device):
    gate: bool
    angles: tuple[int, int] | None  # closed and open


class Strip(Device):
    leds: int
    brightness: int


class Devices(Model):
    faults: tuple[Text, ...]  # worth telling of in the middle of a game
    tower: Tower
    strip: Strip


class Address(Body):
    address: str


class LedCount(Body):
    count: int


class GateAngles(Body):
    closed: Degrees
    open: Degrees
