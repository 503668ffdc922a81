"""What the guided set-up need not ask, and what it asks about the toys."""

from assistant.game.settings import Audience
from assistant.presentation.icons import Icon
from assistant.web.contract.base import Model, Text


class LastEvening(Model):
    """At the players' own table."""

    unfinished: bool
    audience: Audience


class Progress(Model):
    undecided: bool  # nobody has chosen between the practice table and a camera
    last_evening: LastEvening | None  # only while it is undecided
    played: bool  # this table has been set up before


class Question(Model):
    """Which toys have a tag."""

    tag: str
    otherwise: str | None  # the tag that it takes the place of
    icon: Icon
    text: Text
    usual: bool  # it is put to everyone. The others are a tap away
