"""Games of the players' own, the fair-fight trial, and the tape."""

from typing import Annotated

from pydantic import JsonValue, WithJsonSchema

from assistant.web.contract.base import Body, Model, Outline, Text
from assistant.web.contract.camera import Pixels
from assistant.web.contract.table import Mark


class Drafting(Body):
    # The game file's own reader checks it, so that a mistake is worded as it is for a file.
    design: Annotated[dict[str, JsonValue], WithJsonSchema({"tsType": "Design"})]
    key: str | None  # of the game that it replaces


class Kept(Model):
    key: str


class Share(Model):
    label: Text
    side: int | None
    games: int


class Trial(Model):
    shares: tuple[Share, ...]
    played: int
    planned: int
    running: bool
    verdict: Text


class Taping(Pixels):
    figure: int | None  # from whose edge it runs


class Tape(Model):
    text: Text
    length: Text  # alone, to write beside it
    marks: tuple[Mark, ...]
    points: Outline  # where it lies, from edge to edge
