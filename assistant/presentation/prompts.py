"""What a game shows and offers. The page draws these and knows no rules."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from assistant.geometry import Point
from assistant.rules.core.actions import Action


@dataclass(frozen=True)
class Preview:
    """What a roll would be, before it is made."""

    text: str = ""
    odds: tuple[tuple[str, Fraction | float], ...] = ()  # a float is an estimate
    ruling: str = ""
    detail: str = ""


@dataclass(frozen=True)
class Ask:
    """A field of the action that the player fills in."""

    field: str
    kind: Literal["point", "words"]
    prompt: str


@dataclass(frozen=True)
class Offer:
    label: str
    action: Action
    preview: Preview = Preview()
    figures: tuple[int, ...] = ()  # to picture beside it
    ask: Ask | None = None
    primary: bool = False
    at_once: bool = False  # choosing the figures is enough; it only changes the plan


@dataclass(frozen=True)
class Alert:
    text: str
    figures: tuple[int, ...] = ()
    offers: tuple[Offer, ...] = ()
    kind: Literal["advice", "warning", "question", "task"] = "warning"
    preview: Preview = Preview()


@dataclass(frozen=True)
class Mark:
    """A line on the table."""

    kind: Literal["trail", "overrun", "limit", "reach", "zone", "unit", "ghost", "blast"]
    points: tuple[Point, ...]
    label: str = ""
    side: int | None = None


@dataclass(frozen=True)
class Prompt:
    headline: str
    hint: str = ""
    stage: str = ""
    side: int | None = None  # whose go it is
    offers: tuple[Offer, ...] = ()
    alerts: tuple[Alert, ...] = ()
    marks: tuple[Mark, ...] = ()
