"""What the rules offer to do, with the odds."""

from typing import Literal

from assistant.presentation.icons import Icon
from assistant.web.contract.base import Model, OfferedAction, Text


class Rule(Model):
    """A line of the rules card."""

    icon: Icon
    text: Text


class Chance(Model):
    label: Text
    share: float
    percent: Text
    exact: str | None  # None for a huge fight, whose odds are estimated


class Preview(Model):
    text: Text
    detail: Text
    odds: tuple[Chance, ...]
    ruling: Text
    dice: tuple[int, ...]


class Ask(Model):
    """A field of the action that the player fills in."""

    field: str
    kind: Literal["point", "words", "height"]
    prompt: Text


class Refusal(Model):
    reason: Text
    allowable: bool


class Offer(Model):
    label: Text
    action: OfferedAction
    preview: Preview
    figures: tuple[int, ...]
    ask: Ask | None
    primary: bool
    at_once: bool
    refusal: Refusal | None
    icon: Icon
    side: int | None  # that it is for, to picture by its crest
    predictable: bool  # it rolls an attack


class Alert(Model):
    text: Text
    figures: tuple[int, ...]
    offers: tuple[Offer, ...]
    kind: Literal["advice", "warning", "question", "task"]
    icon: Icon | None
    preview: Preview


class PlanRow(Model):
    kind: str
    attacker: int
    target: int
    allowed: bool
    preview: Preview


class Plan(Model):
    rows: tuple[PlanRow, ...]
    reset: OfferedAction | None  # goes back to what the game proposes


class Distance(Model):
    text: Text
    error: Text
    sight: Text
    secret: bool  # the text says why there is no number


class Chosen(Model):
    ids: tuple[int, ...]
    distance: Distance | None
    offers: tuple[Offer, ...]
