"""What the projector's page draws, and what the others are told of it."""

from typing import Annotated

from pydantic import Field

from assistant.shapes import Kind
from assistant.vision.projection.projector import State
from assistant.web.contract.base import Body, Model, Outline, Text

Side = Annotated[int, Field(ge=200, le=8192)]


class LightPage(Body):
    page: Annotated[str, Field(min_length=1, max_length=40)]  # that it has made up for itself


class Drawn(LightPage):
    drawn: int | None  # the number of the slide that it shows; None when it has just been opened
    size: tuple[Side, Side]


class Shape(Model):
    """In the window's pixels."""

    kind: Kind
    colour: str
    lines: tuple[Outline, ...]
    side: int | None
    width: float
    dashed: bool
    text: str  # fills the box of the one line, which goes round from the lettering's top left


class Slide(Model):
    number: int | None  # None if another page has taken over
    shapes: tuple[Shape, ...] | None  # None if they are as they were


class Light(Model):
    state: State
    note: Text
    virtual: bool | None  # whether the practice table's projector is on


class Clicked(Body):
    forward: bool  # or else it is the key that stops a count


class VirtualLight(Body):
    on: bool
