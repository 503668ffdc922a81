"""What screens share: the chosen figures, the countdown, and a class's votes."""

from typing import Annotated

from pydantic import Field

from assistant.game.settings import Audience
from assistant.web.contract.base import Body, Model, OfferedAction, Text
from assistant.web.contract.limits import LIMITS
from assistant.web.contract.play import Turn
from assistant.web.screens.spotlight import Count


class Answer(Model):
    label: Text
    # These are kept back until the reveal.
    votes: int | None
    share: float | None
    percent: Text | None
    happened: bool


class Poll(Model):
    key: str
    question: Text
    figures: tuple[int, int]
    answers: tuple[Answer, ...]
    voters: int
    revealed: bool
    action: OfferedAction | None  # that rolls it, until the game moves on


class Spotlight(Model):
    chosen: tuple[int, ...]
    count: Count
    predicting: bool
    poll: Poll | None


class Choosing(Body):
    figures: Annotated[tuple[int, ...], Field(max_length=LIMITS.figures)]


class Counting(Turn):
    count: Count


class Predicting(Body):
    on: bool


class Vote(Body):
    voter: Annotated[str, Field(min_length=1, max_length=40)]
    answer: int


class Preferences(Body):
    audience: Audience
    moves_on: bool
