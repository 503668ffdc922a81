"""What a game shows and offers. The page draws these and knows no rules."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal, NamedTuple

from assistant.geometry import Point
from assistant.language import Text
from assistant.presentation.icons import Icon
from assistant.rules.core.actions import Action
from assistant.rules.core.dice import Outcome

# Seconds to count down: before a roll that nobody chooses, one that could be changed, and the end of a turn.
AT_ONCE, SOON, AFTER_A_LOOK = 2.0, 4.0, 7.0


@dataclass(frozen=True)
class Preview:
    """What a roll would be, before it is made."""

    text: Text = ""
    odds: tuple[tuple[Text, Fraction | float], ...] = ()  # a float is an estimate
    ruling: Text = ""
    detail: Text = ""
    dice: tuple[int, ...] = ()  # how many each side would throw
    needs: int | None = None  # on each of the attacker's dice, unless the higher roll wins


class Predictions(NamedTuple):
    odds: tuple[tuple[Text, Fraction | float], ...]
    label_of: Callable[[Outcome], Text]


@dataclass(frozen=True)
class Ask:
    """A field of the action that the player fills in."""

    field: str
    kind: Literal["point", "words", "height"]
    prompt: Text


@dataclass(frozen=True)
class Offer:
    label: Text
    action: Action
    preview: Preview = Preview()
    figures: tuple[int, ...] = ()  # to picture beside it
    ask: Ask | None = None
    primary: bool = False
    at_once: bool = False  # choosing the figures is enough; it only changes the plan
    icon: Icon = "next"
    side: int | None = None  # that it is for, to picture by its crest


@dataclass(frozen=True)
class Spoken:
    """An alert for the ear: the message `say-` and its `topic`, in which its toy is pointed out."""

    topic: str
    detail: Text = ""
    subject: str = ""  # tells one such alert from another, if it points out no toy


@dataclass(frozen=True)
class Alert:
    text: Text
    figures: tuple[int, ...] = ()
    offers: tuple[Offer, ...] = ()
    kind: Literal["advice", "warning", "question", "task"] = "warning"
    preview: Preview = Preview()
    spoken: Spoken | None = None  # in place of the text
    icon: Icon | None = None
    optional: bool = False  # playing on answers it, so it is not spoken and holds up no countdown


MarkKind = Literal[
    "trail", "overrun", "limit", "reach", "zone", "unit", "ghost", "blast", "sight", "blocked", "query",
    "objective", "goal",
]  # fmt: skip


@dataclass(frozen=True)
class Mark:
    """A line on the table."""

    kind: MarkKind
    points: tuple[Point, ...]
    label: Text = ""
    side: int | None = None
    height: float | None = None  # or else it follows the ground
    icon: Icon | None = None  # in its middle


class Badge(NamedTuple):
    """What holds for a figure just now."""

    label: Text
    icon: Icon | None = None  # drawn beside it


class Rule(NamedTuple):
    """A line of the rules card."""

    icon: Icon
    text: Text


@dataclass(frozen=True)
class Prompt:
    headline: Text
    hint: Text = ""
    stage: Text = ""
    side: int | None = None  # whose go it is
    offers: tuple[Offer, ...] = ()
    alerts: tuple[Alert, ...] = ()
    marks: tuple[Mark, ...] = ()
    spoken: tuple[Text, ...] = ()  # in place of the headline; each sentence is said once a stage
    countdown: float = 0  # with nothing left to decide, the big button presses itself after so many seconds
    tokens: int | None = None  # actions left


@dataclass(frozen=True)
class Handful:
    """Real dice that a player is asked to throw."""

    order: Text  # who throws, and how many
    purpose: Text
    needs: Text


@dataclass(frozen=True)
class Tip:
    """For a newcomer at the practice table."""

    text: Text
    march: bool = False  # the page offers to make the first move
