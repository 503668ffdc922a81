"""The public shapes of a figure, a die and an outcome, kept apart so that they are quick to import."""

from fractions import Fraction
from typing import NotRequired, TypedDict


class FigureJson(TypedDict):
    box: list[float]
    pose: str
    confidence: float
    base_px: list[float]
    # Only on a calibrated table.
    base_mm: NotRequired[list[float]]
    radius_mm: NotRequired[float]
    error_mm: NotRequired[float]
    height_mm: NotRequired[float]


class DieJson(TypedDict):
    box: list[float]
    sides: int
    value: int | None
    too_small: bool


class OutcomeJson(TypedDict):
    attacker_lost: int
    target_lost: int
    chance: Fraction
    label: str
