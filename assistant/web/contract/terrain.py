"""Outlining terrain, and giving it a height."""

from typing import Annotated

from pydantic import Field

from assistant.rules.core.state import TerrainKind
from assistant.web.contract.base import Body, Model, Outline
from assistant.web.contract.camera import Coordinate
from assistant.web.contract.limits import LIMITS
from assistant.web.contract.play import Turn


class Outlining(Body):
    pixel: tuple[Coordinate, Coordinate]
    kind: TerrainKind


class Outlined(Model):
    pixels: Outline


class Raising(Turn):
    kind: TerrainKind
    pixels: Annotated[
        tuple[tuple[Coordinate, Coordinate], ...], Field(min_length=3, max_length=LIMITS.stroke_points)
    ]
    height_mm: float | None  # None: measure it by what lies on it
    replaces: int | None = None
